#pragma once

#include "core/indicators/parts/formula.h"
#include "core/indicators/structure/mark_log.h"

namespace gb::indicators {

/// A band of prices that a move left behind: an order block or a gap.
struct Zone {
    Side side = Side::bull();
    std::size_t bar = 0;
    double entry = 0; ///< The edge that a pullback meets first: the top of a bullish zone.
    double exit = 0;
    MarkLog::Id mark = 0;

    /// The full range of one candle.
    static Zone ofCandle(Side side, const Bars& bars, std::size_t bar) {
        return {side, bar, side.highs(bars)[bar], side.lows(bars)[bar]};
    }

    /// The gap from one bar's high up to a later bar's low, if there is one.
    static std::optional<Zone> between(Side side, const Bars& bars, std::size_t earlier, std::size_t later) {
        const Zone gap{side, earlier, side.lows(bars)[later], side.highs(bars)[earlier]};
        return side.over(gap.entry, gap.exit) ? std::optional(gap) : std::nullopt;
    }

    [[nodiscard]] double top() const { return std::max(entry, exit); }
    [[nodiscard]] double bottom() const { return std::min(entry, exit); }
    [[nodiscard]] double pullbackOf(const Candle& candle) const { return side.bullish() ? candle.low : candle.high; }
    [[nodiscard]] bool holds(double price) const { return price >= bottom() && price <= top(); }
    /// Whether a pullback went at least `share` of the way through.
    [[nodiscard]] bool reachedBy(double price, double share) const {
        return atMost(side.sign() * price, side.sign() * (entry + (exit - entry) * share));
    }

    void openMark(MarkKind kind, std::size_t now, MarkLog& log) { mark = log.open(kind, side, bar, now, entry, exit); }

    void markAsBreaker(std::size_t now, MarkLog& log) {
        log.close(mark, now);
        openMark(MarkKind::Breaker, now, log);
    }
};

/// The candle two or three bars back whose low is under both its neighbours' and which this bar has left behind.
inline std::optional<Zone> displacementBlock(Side side, const Candle& candle) {
    const Column& lows = side.lows(*candle.bars);
    for (std::size_t back = 2; back <= 3 && candle.index >= back + 2; ++back) {
        const std::size_t bar = candle.index - back;
        if (Zone::between(side, *candle.bars, bar, candle.index) && side.under(lows[bar], lows[bar - 1]) &&
            side.under(lows[bar], lows[bar + 1])) {
            return Zone::ofCandle(side, *candle.bars, bar);
        }
    }
    return std::nullopt;
}

/// Picks the zone whose middle is nearest a price, the first offered on ties.
template <typename ZoneType>
class Nearest {
public:
    explicit Nearest(double price) : price_(price) {}

    void offer(const ZoneType& zone) {
        const double distance = std::abs((zone.entry + zone.exit) / 2 - price_);
        if (distance < distance_ && (zone_ == nullptr || below(distance, distance_))) {
            distance_ = distance;
            zone_ = &zone;
        }
    }

    /// Null when none was offered.
    [[nodiscard]] const ZoneType* zone() const { return zone_; }

private:
    double price_;
    double distance_ = std::numeric_limits<double>::infinity();
    const ZoneType* zone_ = nullptr;
};

/// Calls `age` once on each zone, oldest first, and takes out those for which it answers false.
template <typename ZoneType, typename Age>
void keepWhile(std::vector<ZoneType>& zones, Age age) {
    auto kept = zones.begin();
    for (ZoneType& zone : zones) {
        if (age(zone)) {
            if (&*kept != &zone) {
                *kept = zone;
            }
            ++kept;
        }
    }
    zones.erase(kept, zones.end());
}

} // namespace gb::indicators
