#pragma once

#include "core/market/bars.h"

#include <span>

namespace gb::indicators {

/// An incremental computation over closed bars. A backtest passes long ranges and live trading one bar at a time;
/// the values are the same bytes either way.
class Indicator {
public:
    virtual ~Indicator() = default;

    /// Writes `outputs[o][i]` for every bar i in [from, to), with `noValue` during the warm-up. `from` is where the
    /// last call ended, and no bar at or after `to` is read. Outputs are in catalog order; one not in use is null.
    virtual void append(const Bars& bars, std::size_t from, std::size_t to, std::span<double* const> outputs) = 0;
};

} // namespace gb::indicators
