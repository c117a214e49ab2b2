#include "core/engine/trade.h"

#include <array>

namespace gb::engine {

std::string_view nameOf(ExitReason reason) {
    constexpr std::array<std::string_view, 9> names{
        "tp_hit",  "sl_hit",      "manual",      "signal_exit",  "structure_reversal",
        "timeout", "kill_switch", "end_of_data", "account_guard"};
    return names[static_cast<std::size_t>(reason)];
}

std::string_view nameOf(StopKind kind) {
    constexpr std::array<std::string_view, 3> names{"initial", "moved", "trailed"};
    return names[static_cast<std::size_t>(kind)];
}

std::optional<double> Trade::rMultiple() const {
    if (!initialLevels.stop || *initialLevels.stop == entryPrice) {
        return std::nullopt;
    }
    return gainTicks() / static_cast<double>(std::abs(entryPrice - *initialLevels.stop));
}

} // namespace gb::engine
