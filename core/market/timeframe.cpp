#include "core/market/timeframe.h"

#include "core/base/strings.h"

namespace gb {
namespace {
constexpr PerTimeframe<std::string_view> names{"M1", "M5", "M15", "M30", "H1", "H4", "D1", "W1"};
constexpr PerTimeframe<std::string_view> numberFirstNames{"1M", "5M", "15M", "30M", "1H", "4H", "1D", "1W"};
} // namespace

std::string_view nameOf(Timeframe timeframe) {
    return names[indexOf(timeframe)];
}

std::vector<std::string> timeframeNames() {
    return {names.begin(), names.end()};
}

std::optional<Timeframe> parseTimeframe(std::string_view text) {
    for (const Timeframe timeframe : allTimeframes) {
        if (sameIgnoringCase(text, nameOf(timeframe)) || sameIgnoringCase(text, numberFirstNames[indexOf(timeframe)])) {
            return timeframe;
        }
    }
    return std::nullopt;
}

} // namespace gb
