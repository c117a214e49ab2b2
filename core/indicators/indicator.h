#pragma once

#include "core/market/bars.h"

#include <bitset>
#include <span>

namespace gb::indicators {

struct Mark;

/// Bit n stands for an indicator's output n.
using OutputSet = std::bitset<32>;

/// An incremental computation over closed bars. A backtest passes long ranges and live trading one bar at a time;
/// the values are the same bytes either way.
class Indicator {
public:
    virtual ~Indicator() = default;

    /// Writes `outputs[o][i]` for every bar i in [from, to), with `noValue` during the warm-up. `from` is where the
    /// last call ended, and no bar at or after `to` is read. Outputs are in catalog order; one not in use is null,
    /// in every call.
    virtual void append(const Bars& bars, std::size_t from, std::size_t to, std::span<double* const> outputs) = 0;

    /// Roughly how many values one bar can make it read. Long work is cut into blocks by this.
    [[nodiscard]] virtual std::size_t workPerBar() const = 0;

    /// Before the first `append`: has it add what it finds to `marks`. False for an indicator that has only lines.
    virtual bool recordMarksIn(std::vector<Mark>& marks) = 0;
};

} // namespace gb::indicators
