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
    const auto found = std::ranges::find(scene_.trades, id, &TradeMark::id);
    return found == scene_.trades.end() ? nullptr : &*found;
}

} // namespace gb::charts
