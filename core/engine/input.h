#pragma once

#include "core/engine/broker.h"

namespace gb::engine {

/// Something from outside the engine, stamped with the tick at whose opening it applies.
/// A run is fixed by its bars and its inputs.
struct Input {
    struct KillSwitch {
        bool on = true;
    };
    /// Lifts a strategy's drawdown pause and circuit breaker. Its drawdown is measured afresh.
    struct Resume {
        std::size_t strategy = 0;
    };
    struct ManualClose {
        Ticket ticket = 0;
    };

    Tick tick = 0;
    std::variant<Answer, KillSwitch, Resume, ManualClose> what;
};

} // namespace gb::engine
