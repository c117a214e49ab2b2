#include "core/indicators/parts/formula.h"
#include "core/indicators/sessions/session_levels.h"

namespace gb::indicators {
namespace {

class Sessions {
public:
    explicit Sessions(const Params& /*params*/) : tracker_(newYorkClock(), {}) {}

    static std::size_t firstValueIndex(const Params& /*params*/) { return 0; }

    Row<11> next(const Candle& candle) {
        const Bar bar = candle.bars->at(candle.index);
        const std::int64_t seconds = secondsOf(candle.bars->timeframe);
        take(tracker_.open(bar.time));
        take(tracker_.close(bar, seconds));
        // A playbook reads a bar at its close, so that is the time which the flags are of.
        const std::int64_t hour = secondOfDay(newYorkClock().toLocal(bar.time + seconds)) / secondsPerHour;
        constexpr std::size_t flags = SessionLevels::kinds;
        row_[flags] = flag(hour >= 20);
        row_[flags + 1] = flag(hour >= 2 && hour < 5);
        row_[flags + 2] = flag(hour >= 7 && hour < 10);
        row_[flags + 3] = flag(hour == 10 || hour == 14);
        return row_;
    }

private:
    void take(std::span<const SessionLevels::Level> levels) {
        for (const SessionLevels::Level& level : levels) {
            row_[static_cast<std::size_t>(level.kind)] = level.price;
        }
    }

    SessionLevels tracker_;
    Row<11> row_{};
};

} // namespace

IndicatorSpec describeSessions() {
    return computedBy<Sessions>({
        .name = "Sessions",
        .summary = Text::trLater("The previous day's, Asian and London ranges, the midnight open, and the kill zones."),
        .outputs = {levelOutput("pdh", Plot::Steps), levelOutput("pdl", Plot::Steps),
                    levelOutput("asian_high", Plot::Steps), levelOutput("asian_low", Plot::Steps),
                    levelOutput("london_high", Plot::Steps), levelOutput("london_low", Plot::Steps),
                    levelOutput("midnight_open", Plot::Steps), flagOutput("in_asia"), flagOutput("in_london"),
                    flagOutput("in_new_york"), flagOutput("in_silver_bullet")},
    });
}

} // namespace gb::indicators
