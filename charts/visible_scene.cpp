#include "charts/visible_scene.h"

#include "charts/rulebook_marks.h"

#include <algorithm>

namespace gb::charts {
namespace {

template <typename T, typename TimeOf>
std::span<const T> until(const std::vector<T>& items, UtcSeconds horizon, TimeOf timeOf) {
    return {items.begin(), std::ranges::upper_bound(items, horizon, {}, timeOf)};
}

} // namespace

VisibleScene::VisibleScene(const IndexedScene& scene, std::optional<UtcSeconds> horizon, std::optional<Bar> liveBar)
    : all_(scene), horizon_(horizon.value_or(never)), closedCount_(scene.bars().size()) {
    if (horizon) {
        cutBars();
        cutOpenTrades();
    } else if (liveBar) {
        forming_ = liveBar;
        --closedCount_;
    }
}

void VisibleScene::cutBars() {
    const Bars& shown = all_.bars();
    const Bars& base = content().baseBars ? *content().baseBars : shown;
    const std::size_t end = until(base.time, horizon_, std::identity()).size();
    empty_ = end == 0;
    if (empty_) {
        closedCount_ = 1;
        return;
    }
    const std::size_t newest = all_.barAt(base.time[end - 1]);
    const UtcSeconds opens = shown.time[newest];
    // Daylight saving can make a candle longer than its timeframe.
    const bool goesOn = end < base.size() && all_.barAt(base.time[end]) == newest;
    if (!goesOn && base.time[end - 1] + secondsOf(base.timeframe) >= opens + secondsOf(shown.timeframe)) {
        closedCount_ = newest + 1;
        return;
    }
    closedCount_ = newest;
    const std::size_t first = std::min(base.firstAtOrAfter(opens), end - 1);
    Bar& formed = forming_.emplace(base.at(first));
    formed.time = opens;
    formed.close = base.close[end - 1];
    for (std::size_t index = first + 1; index < end; ++index) {
        formed.high = std::max(formed.high, base.high[index]);
        formed.low = std::min(formed.low, base.low[index]);
        formed.volume += base.volume[index];
    }
}

void VisibleScene::cutOpenTrades() {
    const auto past = [this](const std::vector<PriceAt>& all) {
        const std::span<const PriceAt> kept = until(all, horizon_, &PriceAt::time);
        return std::vector(kept.begin(), kept.end());
    };
    for (std::size_t index = 0; const IndexedScene::TradeSpan& span : all_.tradeSpans()) {
        const TradeMark& trade = content().trades[index++];
        if (hasHappened(span.entry) && !hasHappened(span.exit)) {
            openTrades_.push_back({.id = trade.id,
                                   .buy = trade.buy,
                                   .entry = trade.entry,
                                   .exit = {horizon_, bar(barCount() - 1).close},
                                   .stops = past(trade.stops),
                                   .targets = past(trade.targets),
                                   .partialCloses = past(trade.partialCloses),
                                   .description = trade.descriptionWhileOpen,
                                   .stopRules = trade.stopRules,
                                   .open = true});
        }
    }
    // The order in which they will close is of the future too.
    std::ranges::stable_sort(openTrades_, {}, [](const TradeMark& trade) { return trade.entry.time; });
}

UtcSeconds VisibleScene::closeOf(std::size_t bar) const {
    if (bar + 1 < barCount()) {
        return timeOf(bar + 1);
    }
    return std::max(timeOf(bar) + secondsOf(timeframe()), horizon_ == never ? timeOf(bar) : horizon_ + 1);
}

double VisibleScene::positionOf(UtcSeconds time) const {
    const auto end = static_cast<double>(barCount());
    return hasHappened(time) ? std::min(all_.positionOf(time), end) : end;
}

Range VisibleScene::prices(std::size_t first, std::size_t end) const {
    Range range = all_.prices().over(first, std::min(end, closedCount_));
    if (forming_ && first <= closedCount_ && closedCount_ < end) {
        range.include(Range{forming_->low, forming_->high});
    }
    return range;
}

Range VisibleScene::volumes(std::size_t first, std::size_t end) const {
    Range range = all_.volumes().over(first, std::min(end, closedCount_));
    if (forming_ && first <= closedCount_ && closedCount_ < end) {
        range.include(forming_->volume);
    }
    return range;
}

void VisibleScene::visitMarks(std::size_t structure, unsigned kinds, UtcSeconds from, UtcSeconds before,
                              const std::function<bool(const StructureMark&)>& visit) const {
    constexpr std::size_t blockSize = IndexedScene::MarkBlock::size;
    const auto marks =
        until(content().structures[structure].marks, std::min(horizon_, before - 1), &StructureMark::known);
    for (std::size_t end = marks.size(); end > 0;) {
        const std::size_t first = (end - 1) / blockSize * blockSize;
        const IndexedScene::MarkBlock& block = all_.markBlocks(structure)[first / blockSize];
        for (; end > first && block.drawnUntil >= from && (block.kinds & kinds) != 0; --end) {
            const StructureMark& mark = marks[end - 1];
            if ((bitOf(mark.kind) & kinds) != 0 && mark.drawnUntil() >= from && !visit(mark)) {
                return;
            }
        }
        end = first;
    }
}

std::vector<const TradeMark*> VisibleScene::tradesBetween(UtcSeconds from, UtcSeconds before) const {
    std::vector<const TradeMark*> found;
    for (std::size_t index = 0; const IndexedScene::TradeSpan& span : all_.tradeSpans()) {
        if (hasHappened(span.exit) && span.exit >= from && span.entry < before) {
            found.push_back(&content().trades[index]);
        }
        ++index;
    }
    for (const TradeMark& trade : openTrades_) {
        if (trade.entry.time < before) {
            found.push_back(&trade);
        }
    }
    return found;
}

const TradeMark* VisibleScene::findTrade(std::optional<std::size_t> id) const {
    if (const auto open = std::ranges::find(openTrades_, id, &TradeMark::id); open != openTrades_.end()) {
        return &*open;
    }
    const TradeMark* trade = id ? all_.findTrade(id) : nullptr;
    return trade != nullptr && hasHappened(trade->exit.time) ? trade : nullptr;
}

std::span<const OrderMark> VisibleScene::orders() const {
    return until(content().orders, horizon_, [](const OrderMark& order) { return order.placed.time; });
}

std::span<const RefusalMark> VisibleScene::refusals() const {
    return until(content().refusals, horizon_, &RefusalMark::time);
}

std::span<const PhaseChange> VisibleScene::phaseChanges() const {
    return until(content().phaseChanges, horizon_, &PhaseChange::time);
}

VisibleRulebook VisibleScene::rulebook() const {
    if (!hasRulebook()) {
        return {};
    }
    const RulebookMarks& all = *content().rulebook;
    return {until(all.windows, horizon_, &WindowMark::from),
            until(all.news, horizon_, &NewsMark::from),
            until(all.levels, horizon_, &LevelMark::from),
            until(all.setups, horizon_, &SetupMark::from),
            all.partsOf,
            all.storyOf};
}

} // namespace gb::charts
