#include "core/market/bars.h"

#include <algorithm>

namespace gb {

std::size_t Bars::firstAtOrAfter(UtcSeconds when) const {
    return static_cast<std::size_t>(std::ranges::lower_bound(time, when) - time.begin());
}

void Bars::append(const Bar& bar) {
    time.push_back(bar.time);
    open.push_back(bar.open);
    high.push_back(bar.high);
    low.push_back(bar.low);
    close.push_back(bar.close);
    volume.push_back(bar.volume);
    spreadPoints.push_back(bar.spreadPoints);
}

void Bars::reserve(std::size_t count) {
    time.reserve(count);
    for (Column* column : {&open, &high, &low, &close, &volume}) {
        column->reserve(count);
    }
    spreadPoints.reserve(count);
}

} // namespace gb
