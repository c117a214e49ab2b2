#pragma once

#include "core/indicators/series.h"
#include "core/market/history.h"
#include "core/market/resampler.h"

#include <deque>
#include <memory>

namespace gb::engine {

/// One symbol's history with the slower timeframes and indicator columns made from it. Each is made once and kept,
/// so that reruns share them. What it hands out lasts as long as the feed.
class Feed {
public:
    explicit Feed(std::shared_ptr<const History> history) : history_(std::move(history)) {}
    virtual ~Feed() = default;

    [[nodiscard]] const History& history() const { return *history_; }

    /// `timeframe` must not be finer than the history's.
    virtual const Bars& bars(Timeframe timeframe);

    /// A series that stores at least `outputs`; null when the work was cancelled.
    virtual const indicators::Series* series(const indicators::IndicatorSpec& spec, const indicators::Params& params,
                                             Timeframe timeframe, indicators::OutputSet outputs,
                                             const Progress& progress);

    /// For a history that its owner appends to. From the first call on, indicators take in only the bars that have
    /// closed, since the last of a slower timeframe may still change.
    void grow(const PerTimeframe<std::int32_t>& closedBars);

    /// The memory that its indicator columns take.
    [[nodiscard]] std::size_t columnBytes() const { return columnBytes_; }

private:
    std::shared_ptr<const History> history_;
    PerTimeframe<std::unique_ptr<Resampler>> slowerBars_;
    PerTimeframe<std::deque<indicators::Series>> series_;
    std::optional<PerTimeframe<std::int32_t>> closedBars_;
    std::size_t columnBytes_ = 0;
};

} // namespace gb::engine
