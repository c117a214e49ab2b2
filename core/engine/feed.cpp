#include "core/engine/feed.h"

namespace gb::engine {

const Bars& Feed::bars(Timeframe timeframe) {
    if (timeframe == history_->bars.timeframe) {
        return history_->bars;
    }
    auto& slower = slowerBars_[indexOf(timeframe)];
    if (!slower) {
        slower = std::make_unique<Resampler>(timeframe);
        slower->catchUp(history_->bars, history_->clock);
    }
    return slower->bars();
}

void Feed::grow(const PerTimeframe<std::int32_t>& closedBars) {
    closedBars_ = closedBars;
    for (const Timeframe timeframe : allTimeframes) {
        if (const auto& slower = slowerBars_[indexOf(timeframe)]) {
            slower->catchUp(history_->bars, history_->clock);
        }
        for (indicators::Series& series : series_[indexOf(timeframe)]) {
            series.catchUp(bars(timeframe), static_cast<std::size_t>(closedBars[indexOf(timeframe)]));
        }
    }
}

const indicators::Series* Feed::series(const indicators::IndicatorSpec& spec, const indicators::Params& params,
                                       Timeframe timeframe, indicators::OutputSet outputs, const Progress& progress) {
    auto& kept = series_[indexOf(timeframe)];
    for (const indicators::Series& series : kept) {
        if (&series.spec() == &spec && series.params() == params && (outputs & ~series.stored()).none()) {
            return &series;
        }
    }
    const Bars& source = bars(timeframe);
    const auto closed = closedBars_ ? static_cast<std::size_t>((*closedBars_)[indexOf(timeframe)]) : source.size();
    if (!kept.emplace_back(spec, params, outputs).catchUp(source, closed, progress)) {
        kept.pop_back();
        return nullptr;
    }
    columnBytes_ += outputs.count() * source.size() * sizeof(double);
    return &kept.back();
}

} // namespace gb::engine
