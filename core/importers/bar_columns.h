#pragma once

#include "core/market/bars.h"

namespace gb::importers {

template <typename Action>
void forEachColumn(Bars& bars, Action action) {
    action(bars.time);
    for (Column* column : {&bars.open, &bars.high, &bars.low, &bars.close, &bars.volume}) {
        action(*column);
    }
    action(bars.spreadPoints);
}

inline void keepFirst(Bars& bars, std::size_t count) {
    forEachColumn(bars, [count](auto& column) { column.resize(count); });
}

} // namespace gb::importers
