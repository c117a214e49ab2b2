#pragma once

#include "charts/extremes.h"
#include "charts/scene.h"

namespace gb::charts {

constexpr unsigned bitOf(StructureKind kind) {
    return 1U << static_cast<unsigned>(kind);
}

/// A scene with the indexes that keep drawing fast. Making one reads every bar, so do that on a worker thread.
/// Places along the chart are positions: bar n covers n to n + 1, which leaves no hole for a weekend.
class IndexedScene {
public:
    /// A trade's times, kept apart so that going through all of them reads little memory.
    struct TradeSpan {
        std::size_t id = 0;
        UtcSeconds entry = 0;
        UtcSeconds exit = 0;
    };
    /// What a run of a structure's marks holds, so that a search can pass over it.
    struct MarkBlock {
        static constexpr std::size_t size = 64;

        UtcSeconds drawnUntil = std::numeric_limits<UtcSeconds>::min();
        unsigned kinds = 0; ///< A bit for each `StructureKind`.
    };

    /// `scene.bars` holds at least one bar.
    explicit IndexedScene(Scene scene);
    IndexedScene(const IndexedScene&) = delete;
    IndexedScene& operator=(const IndexedScene&) = delete;

    [[nodiscard]] const Scene& content() const { return scene_; }
    [[nodiscard]] const Bars& bars() const { return *scene_.bars; }
    [[nodiscard]] const Extremes& prices() const { return prices_; }
    [[nodiscard]] const Extremes& volumes() const { return volumes_; }
    [[nodiscard]] const Extremes& line(std::size_t study, std::size_t index) const { return lines_[study][index]; }
    [[nodiscard]] std::span<const TradeSpan> tradeSpans() const { return tradeSpans_; }
    [[nodiscard]] std::span<const MarkBlock> markBlocks(std::size_t structure) const { return markBlocks_[structure]; }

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
    std::vector<TradeSpan> tradeSpans_;
    std::vector<std::vector<MarkBlock>> markBlocks_;
};

} // namespace gb::charts
