#pragma once

#include "core/base/progress.h"
#include "core/indicators/catalog.h"

namespace gb::indicators {

/// An indicator with the columns that it has filled so far. Only the outputs in use are stored.
class Series {
public:
    Series(const IndicatorSpec& spec, Params params, OutputSet stored);

    /// Computes the first `closedBars` of `bars`, going on from the last call. False when it was cancelled.
    bool catchUp(const Bars& bars, std::size_t closedBars, const Progress& progress = {});

    [[nodiscard]] const IndicatorSpec& spec() const { return *spec_; }
    [[nodiscard]] const Params& params() const { return params_; }
    [[nodiscard]] OutputSet stored() const { return stored_; }
    /// Empty for an output that is not stored. The reference lasts as long as the series.
    [[nodiscard]] const Column& column(std::size_t output) const { return columns_[output]; }

private:
    const IndicatorSpec* spec_;
    Params params_;
    OutputSet stored_;
    std::unique_ptr<Indicator> indicator_;
    std::vector<Column> columns_;
    std::vector<double*> destinations_; ///< Kept, so that a live bar allocates nothing.
    std::size_t computed_ = 0;
};

} // namespace gb::indicators
