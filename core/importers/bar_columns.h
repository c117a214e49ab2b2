#pragma once

#include "core/market/bars.h"

namespace gb::importers {

/// `bars` are `Bars`, constant or not.
void forEachColumn(auto& bars, auto action) {
    action(bars.time);
    for (auto* column : {&bars.open, &bars.high, &bars.low, &bars.close, &bars.volume}) {
        action(*column);
    }
    action(bars.spreadPoints);
}

inline void keepFirst(Bars& bars, std::size_t count) {
    forEachColumn(bars, [count](auto& column) { column.resize(count); });
}

} // namespace gb::importers
