#include "charts/extremes.h"

#include <algorithm>

namespace gb::charts {

Extremes::Extremes(std::span<const double> lows, std::span<const double> highs) : lows_(lows), highs_(highs) {
    for (std::size_t count = lows.size() / blockSize; count > 0; count /= blockSize) {
        std::vector<Range> summary(count);
        for (std::size_t i = 0; i < count * blockSize; ++i) {
            summary[i / blockSize].include(at(summaries_.size(), i));
        }
        summaries_.push_back(std::move(summary));
    }
}

Range Extremes::over(std::size_t first, std::size_t end) const {
    Range range;
    end = std::min(end, lows_.size());
    for (std::size_t level = 0; first < end; ++level, first /= blockSize, end /= blockSize) {
        while (first < end && first % blockSize != 0) {
            range.include(at(level, first++));
        }
        while (first < end && end % blockSize != 0) {
            range.include(at(level, --end));
        }
    }
    return range;
}

} // namespace gb::charts
