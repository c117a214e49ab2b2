#include "core/indicators/series.h"

#include "core/indicators/parts/batches.h"

#include <stdexcept>

namespace gb::indicators {

Series::Series(const IndicatorSpec& spec, Params params, OutputSet stored)
    : spec_(&spec),
      params_(std::move(params)),
      stored_(stored),
      indicator_(spec.create(params_)),
      columns_(spec.outputs.size()),
      destinations_(spec.outputs.size()) {}

bool Series::catchUp(const Bars& bars, std::size_t closedBars, const Progress& progress) {
    if (closedBars > bars.size()) {
        throw std::out_of_range("more closed bars than bars");
    }
    for (std::size_t output = 0; output < columns_.size(); ++output) {
        if (Column& column = columns_[output]; stored_[output] && column.capacity() < closedBars) {
            column.reserve(std::max(closedBars, column.capacity() * 3 / 2));
        }
    }
    return inBatches(*indicator_, computed_, closedBars, progress, [&](std::size_t from, std::size_t to) {
        for (std::size_t output = 0; output < columns_.size(); ++output) {
            if (stored_[output]) {
                columns_[output].resize(to);
                destinations_[output] = columns_[output].data();
            }
        }
        indicator_->append(bars, from, to, destinations_);
        computed_ = to;
    });
}

} // namespace gb::indicators
