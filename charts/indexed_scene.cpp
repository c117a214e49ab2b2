#include "charts/indexed_scene.h"

#include <algorithm>

namespace gb::charts {

IndexedScene::IndexedScene(Scene scene)
    : scene_(std::move(scene)), prices_(bars().low, bars().high), volumes_(bars().volume) {
    for (const Study& study : scene_.studies) {
        std::vector<Extremes>& extremes = lines_.emplace_back();
        for (const StudyLine& studyLine : study.lines) {
            extremes.emplace_back(*studyLine.values);
        }
    }
    for (const TradeMark& trade : scene_.trades) {
        tradeSpans_.push_back({trade.id, trade.entry.time, trade.exit.time});
    }
    for (const Structure& structure : scene_.structures) {
        std::vector<MarkBlock>& blocks = markBlocks_.emplace_back(structure.marks.size() / MarkBlock::size + 1);
        for (std::size_t index = 0; index < structure.marks.size(); ++index) {
            MarkBlock& block = blocks[index / MarkBlock::size];
            block.drawnUntil = std::max(block.drawnUntil, structure.marks[index].drawnUntil());
            block.kinds |= bitOf(structure.marks[index].kind);
        }
    }
}

std::size_t IndexedScene::barAt(UtcSeconds time) const {
    const std::vector<UtcSeconds>& times = bars().time;
    return std::max<std::size_t>(std::ranges::upper_bound(times, time) - times.begin(), 1) - 1;
}

double IndexedScene::positionOf(UtcSeconds time) const {
    const std::size_t bar = barAt(time);
    const double elapsed = static_cast<double>(time) - static_cast<double>(bars().time[bar]);
    return static_cast<double>(bar) + std::clamp(elapsed / static_cast<double>(secondsOf(bars().timeframe)), 0.0, 1.0);
}

const TradeMark* IndexedScene::findTrade(std::optional<std::size_t> id) const {
    const auto found = std::ranges::find(tradeSpans_, id, &TradeSpan::id);
    return found == tradeSpans_.end() ? nullptr : &scene_.trades[static_cast<std::size_t>(found - tradeSpans_.begin())];
}

} // namespace gb::charts
