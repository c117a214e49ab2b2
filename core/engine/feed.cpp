#include "core/engine/feed.h"

#include "core/market/resampler.h"

namespace gb::engine {

const Bars& Feed::bars(Timeframe timeframe) {
    if (timeframe == history_->bars.timeframe) {
        return history_->bars;
    }
    auto& slower = slowerBars_[indexOf(timeframe)];
    if (!slower) {
        slower = std::make_unique<const Bars>(resample(history_->bars, timeframe, history_->clock));
    }
    return *slower;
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
    if (!kept.emplace_back(spec, params, outputs).catchUp(source, source.size(), progress)) {
        kept.pop_back();
        return nullptr;
    }
    columnBytes_ += outputs.count() * source.size() * sizeof(double);
    return &kept.back();
}

} // namespace gb::engine
