#pragma once

#include "charts/extremes.h"
#include "charts/scene.h"

namespace gb::charts {

/// A scene with the indexes that keep drawing fast. Making one reads every bar, so do that on a worker thread.
/// Places along the chart are positions: bar n covers n to n + 1, which leaves no hole for a weekend.
class IndexedScene {
public:
    /// `scene.bars` holds at least one bar.
    explicit IndexedScene(Scene scene);
    IndexedScene(const IndexedScene&) = delete;
    IndexedScene& operator=(const IndexedScene&) = delete;

    [[nodiscard]] const Scene& content() const { return scene_; }
    [[nodiscard]] const Bars& bars() const { return *scene_.bars; }
    [[nodiscard]] const Extremes& prices() const { return prices_; }
    [[nodiscard]] const Extremes& volumes() const { return volumes_; }
    [[nodiscard]] const Extremes& line(std::size_t study, std::size_t index) const { return lines_[study][index]; }

    /// The last bar that opened at or before `time`, or the first.
    [[nodiscard]] std::size_t barAt(UtcSeconds time) const;
    [[nodiscard]] double positionOf(UtcSeconds time) const;
    /// Null when no trade has this id.
    [[nodiscard]] const TradeMark* findTrade(std::optional<std::size_t> id) const;

private:
    Scene scene_;
    Extremes prices_;
    Extremes volumes_;
    std::vector<std::vector<Extremes>> lines_;
};

} // namespace gb::charts
