#pragma once

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace gb::charts {

struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    [[nodiscard]] bool empty() const { return low > high; }
    [[nodiscard]] double span() const { return high - low; }

    /// NaN leaves it as it is.
    void include(double value) { include(Range{value, value}); }
    void include(const Range& other) {
        low = other.low < low ? other.low : low;
        high = other.high > high ? other.high : high;
    }

    bool operator==(const Range&) const = default;
};

/// The lowest and highest value over any stretch of bars in logarithmic time, so that a frame costs the same at
/// every zoom. It refers to the columns, which must outlive it.
class Extremes {
public:
    /// Stretches that start and end on multiples of this are the quickest.
    static constexpr std::size_t blockSize = 16;

    Extremes(std::span<const double> lows, std::span<const double> highs);
    explicit Extremes(std::span<const double> values) : Extremes(values, values) {}

    /// `end` is exclusive.
    [[nodiscard]] Range over(std::size_t first, std::size_t end) const;

private:
    [[nodiscard]] Range at(std::size_t level, std::size_t index) const {
        return level == 0 ? Range{lows_[index], highs_[index]} : summaries_[level - 1][index];
    }

    std::span<const double> lows_;
    std::span<const double> highs_;
    std::vector<std::vector<Range>> summaries_; ///< Each entry covers one block of the level below.
};

} // namespace gb::charts
