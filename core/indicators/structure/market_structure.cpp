#include "core/indicators/structure/market_structure.h"

namespace gb::indicators {
namespace {

double equilibriumOf(const MarketStructure::State& state) {
    return (state.strong.price + state.ref.price) / 2;
}

} // namespace

MarketStructure::MarketStructure(std::size_t swingLength, bool breakOnClose)
    : swingLength_(swingLength), breakOnClose_(breakOnClose), pivotWindow_(2 * swingLength + 1) {}

void MarketStructure::next(const Candle& candle, MarkLog& log) {
    const Bars& bars = *candle.bars;
    const std::size_t now = candle.index;
    breaks_.clear();
    if (state_.trend && breaksLevel(state_.trend->opposite(), bars, now, state_.strong)) {
        changeCharacter(now);
    }
    if (state_.trend && stage_ == Stage::Ready && breaksLevel(*state_.trend, bars, now, state_.ref)) {
        breakStructure(bars, now);
    }
    const auto window = pivotWindow_.next(candle.high, candle.low);
    if (now >= 2 * swingLength_) {
        const std::size_t pivot = now - swingLength_;
        for (const Side side : bothSides) {
            const Swing swing{{side.highs(bars)[pivot], pivot}, side};
            if (swing.price == (side.bullish() ? window.highest : window.lowest) && store(swing, now, log)) {
                followSwing(swing, candle);
            }
        }
    }
    for (const Break& found : breaks_) {
        log.open(found.kind, found.side, found.level.bar, now, found.level.price, found.level.price);
    }
}

const MarketStructure::Swing* MarketStructure::latestSwing(Side side) const {
    const auto latest = std::ranges::find(swings_.rbegin(), swings_.rend(), side, &Swing::side);
    return latest == swings_.rend() ? nullptr : &*latest;
}

bool MarketStructure::breaksLevel(Side side, const Bars& bars, std::size_t bar, const Level& level) const {
    return side.over(breakOnClose_ ? bars.close[bar] : side.highs(bars)[bar], level.price);
}

void MarketStructure::changeCharacter(std::size_t now) {
    const Side old = *state_.trend;
    breaks_.push_back({MarkKind::ChangeOfCharacter, old.opposite(), state_.strong, now});
    Level strong = state_.ref;
    if (stage_ == Stage::Broken) {
        for (auto swing = std::ranges::upper_bound(swings_, state_.ref.bar, {}, &Swing::bar); swing != swings_.end();
             ++swing) {
            if (swing->side == old && old.over(swing->price, strong.price)) {
                strong = {swing->price, swing->bar};
            }
        }
    }
    startTrend(old.opposite(), strong, *latestSwing(old.opposite()));
    stage_ = Stage::AwaitingSwing;
}

void MarketStructure::breakStructure(const Bars& bars, std::size_t bar) {
    breaks_.push_back({MarkKind::BreakOfStructure, *state_.trend, state_.ref, bar});
    stage_ = Stage::Broken;
    state_.strong = dipBetween(*state_.trend, bars, state_.ref.bar, bar).value_or(state_.strong);
    state_.equilibrium = equilibriumOf(state_);
    placeOte();
}

/// True for a swing that is new or more extreme than the one it replaces.
bool MarketStructure::store(const Swing& swing, std::size_t now, MarkLog& log) {
    bool news = true;
    if (!swings_.empty() && swings_.back().side == swing.side) {
        if (swing.side.under(swing.price, swings_.back().price)) {
            return false;
        }
        news = swing.price != swings_.back().price;
        swings_.pop_back();
        log.close(lastSwingMark_, now);
    }
    swings_.push_back(swing);
    lastSwingMark_ = log.open(swing.side.bullish() ? MarkKind::SwingHigh : MarkKind::SwingLow, swing.side.opposite(),
                              swing.bar, now, swing.price, swing.price);
    return news;
}

void MarketStructure::followSwing(const Swing& swing, const Candle& candle) {
    if (!state_.trend) {
        findFirstTrend();
        return;
    }
    const Side trend = *state_.trend;
    const Level level{swing.price, swing.bar};
    if (swing.side != trend) {
        if (stage_ == Stage::AwaitingSwing && trend.under(level.price, state_.strong.price)) {
            state_.strong = level;
        }
        return;
    }
    if (stage_ != Stage::AwaitingSwing) {
        if (!trend.over(level.price, state_.ref.price)) {
            return;
        }
        if (stage_ == Stage::Ready) {
            std::size_t bar = state_.ref.bar + 1;
            while (bar <= candle.index && !breaksLevel(trend, *candle.bars, bar, state_.ref)) {
                ++bar;
            }
            breakStructure(*candle.bars, bar <= candle.index ? bar : level.bar);
        }
        state_.strong = dipBetween(trend, *candle.bars, state_.ref.bar, level.bar).value_or(state_.strong);
    }
    state_.ref = level;
    stage_ = Stage::Ready;
    state_.equilibrium = equilibriumOf(state_);
    placeOte();
}

void MarketStructure::findFirstTrend() {
    if (swings_.size() < 4) {
        return;
    }
    const Swing* high = latestSwing(Side::bull());
    const Swing* low = latestSwing(Side::bear());
    const Swing* earlierHigh = high - 2;
    const Swing* earlierLow = low - 2;
    constexpr std::size_t swingsToForceATrend = 8;
    const bool forced = swings_.size() >= swingsToForceATrend;
    if (high->price < earlierHigh->price && low->price < earlierLow->price) {
        startTrend(Side::bear(), *earlierHigh, swings_.back());
    } else if ((high->price > earlierHigh->price && low->price > earlierLow->price) ||
               (forced && swings_.back().price > swings_.front().price)) {
        startTrend(Side::bull(), *low, *high);
    } else if (forced) {
        startTrend(Side::bear(), *high, *low);
    }
}

void MarketStructure::startTrend(Side side, Level strong, Level ref) {
    state_ = {.trend = side, .strong = strong, .ref = ref};
    state_.equilibrium = equilibriumOf(state_);
}

void MarketStructure::placeOte() {
    const double leg = state_.ref.price - state_.strong.price;
    const double shallow = state_.ref.price - 0.618 * leg;
    const double deep = state_.ref.price - 0.786 * leg;
    const bool exists = state_.trend->over(state_.ref.price, state_.strong.price);
    state_.oteTop = exists ? std::max(shallow, deep) : 0;
    state_.oteBottom = exists ? std::min(shallow, deep) : 0;
}

} // namespace gb::indicators
