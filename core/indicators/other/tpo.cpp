#include "core/indicators/parts/formula.h"
#include "core/indicators/parts/rolling.h"

#include <numeric>
#include <utility>

namespace gb::indicators {
namespace {

enum Param { Lookback, Bins, ValueAreaPercent };

class Tpo {
public:
    explicit Tpo(const Params& params)
        : lookback_(whole(params[Lookback])),
          valueAreaPercent_(params[ValueAreaPercent]),
          window_(lookback_),
          counts_(whole(params[Bins])),
          steps_(counts_.size() + 1) {}

    static std::size_t firstValueIndex(const Params&) { return 1; }
    [[nodiscard]] std::size_t workPerBar() const { return 2 * (lookback_ + counts_.size()); }

    Row<3> next(const Candle& candle) {
        const auto range = window_.next(candle.high, candle.low);
        const bool sameBins = std::exchange(range_, range) == range;
        if (range.flat()) {
            return {candle.close, candle.close, candle.close};
        }
        const std::size_t oldest = candle.index + 1 - std::min(lookback_, candle.index + 1);
        if (sameBins) {
            tally(*candle.bars, candle.index, 1);
            if (oldest > 0) {
                tally(*candle.bars, oldest - 1, -1);
            }
        } else {
            width_ = (range.highest - range.lowest) / static_cast<double>(counts_.size());
            std::ranges::fill(steps_, 0);
            for (std::size_t bar = oldest; bar <= candle.index; ++bar) {
                tally(*candle.bars, bar, 1);
            }
        }
        std::partial_sum(steps_.begin(), steps_.end() - 1, counts_.begin());
        return levels();
    }

private:
    [[nodiscard]] int bins() const { return static_cast<int>(counts_.size()); }

    [[nodiscard]] int binOf(double price) const {
        return static_cast<int>(std::clamp((price - range_.lowest) / width_ + 1e-7, 0.0, bins() - 1.0));
    }

    void tally(const Bars& bars, std::size_t bar, int change) {
        steps_[binOf(bars.low[bar])] += change;
        steps_[binOf(bars.high[bar]) + 1] -= change;
    }

    [[nodiscard]] int fullestBin() const {
        const auto offCentre = [&](int bin) { return std::abs(2 * bin + 1 - bins()); };
        const int most = std::ranges::max(counts_);
        int fullest = -1;
        for (int bin = 0; bin < bins(); ++bin) {
            if (counts_[bin] == most && offCentre(bin) < offCentre(fullest)) {
                fullest = bin;
            }
        }
        return fullest;
    }

    [[nodiscard]] Row<3> levels() const {
        const int poc = fullestBin();
        const double wanted = valueAreaPercent_ * std::accumulate(counts_.begin(), counts_.end(), 0);
        int lowest = poc;
        int highest = poc;
        int inside = counts_[poc];
        while (below(100.0 * inside, wanted)) {
            const bool up = lowest == 0 || (highest + 1 < bins() && counts_[highest + 1] >= counts_[lowest - 1]);
            inside += counts_[up ? ++highest : --lowest];
        }
        const auto priceAt = [&](double bin) { return range_.lowest + bin * width_; };
        return {priceAt(poc + 0.5), priceAt(highest + 1), priceAt(lowest)};
    }

    std::size_t lookback_;
    double valueAreaPercent_;
    RollingRange window_;
    RollingRange::Range range_;
    double width_ = 0;
    std::vector<int> counts_;
    std::vector<int> steps_; ///< Each bin's count less that of the bin under it, so that a bar changes only two.
};

} // namespace

IndicatorSpec describeTpo() {
    return computedBy<Tpo>({
        .name = "TPO",
        .summary = Text::trLater("The price at which the last bars spent most time, and the value area around it."),
        .params = {barsParam("lookback", 50), wholeParam("num_bins", 24, 1, 10'000),
                   numberParam("value_area_pct", 70, 0, 100)},
        .outputs = {priceOutput("poc", Plot::Steps), priceOutput("vah", Plot::Steps), priceOutput("val", Plot::Steps)},
    });
}

} // namespace gb::indicators
