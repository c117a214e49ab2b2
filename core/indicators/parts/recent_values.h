#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace gb::indicators {

/// The last `length` inputs, or fewer at first, side by side in memory with the newest first.
class RecentValues {
public:
    explicit RecentValues(std::size_t length) : length_(length), twice_(2 * length) {}

    std::span<const double> next(double input) {
        newest_ = (newest_ == 0 ? length_ : newest_) - 1;
        twice_[newest_] = twice_[newest_ + length_] = input;
        count_ = std::min(count_ + 1, length_);
        return {&twice_[newest_], count_};
    }

private:
    std::size_t length_;
    std::vector<double> twice_; ///< A ring and its copy, so that no window wraps around.
    std::size_t newest_ = 0;
    std::size_t count_ = 0;
};

} // namespace gb::indicators
