#include "core/rulebook/rulebook.h"

namespace gb::rulebook {

std::string_view nameOf(KillZone zone) {
    constexpr std::array<std::string_view, 3> names{"ASIA", "LONDON", "NEW_YORK"};
    return names[static_cast<std::size_t>(zone)];
}

std::string_view nameOf(Model model) {
    constexpr std::array<std::string_view, 4> names{"ICT_2022", "OTE", "FVG_ONLY", "SILVERBULLET"};
    return names[static_cast<std::size_t>(model)];
}

std::string_view nameOf(Impact impact) {
    constexpr std::array<std::string_view, 3> names{"LOW", "MEDIUM", "HIGH"};
    return names[static_cast<std::size_t>(impact)];
}

} // namespace gb::rulebook
