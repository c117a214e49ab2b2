#include "core/indicators/marks.h"

#include "core/indicators/parts/batches.h"

#include <stdexcept>

namespace gb::indicators {

Result<std::vector<Mark>> findMarks(const IndicatorSpec& spec, const Params& params, const Bars& bars,
                                    std::size_t closedBars, const Progress& progress) {
    if (closedBars > bars.size()) {
        throw std::out_of_range("more closed bars than bars");
    }
    std::vector<Mark> marks;
    const std::unique_ptr<Indicator> indicator = spec.create(params);
    const std::vector<double*> noOutputs(spec.outputs.size());
    const auto compute = [&](std::size_t from, std::size_t to) { indicator->append(bars, from, to, noOutputs); };
    if (indicator->recordMarksIn(marks) && !inBatches(*indicator, 0, closedBars, progress, compute)) {
        return cancelled();
    }
    return marks;
}

} // namespace gb::indicators
