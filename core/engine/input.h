#pragma once

#include "core/engine/state.h"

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
    /// The first strategy's books, as its instances in other engines have left them.
    struct Books {
        Ledger ledger;
        Elsewhere elsewhere;
    };
    /// The account as its broker has it.
    struct Funds {
        Cents balance = 0;
        Cents othersProfit = 0;
        double quoteRate = 1; ///< For the first symbol, if it is converted at a fixed rate.

        bool operator==(const Funds&) const = default;
    };
    /// Sends refused exits again, without waiting for the next bar.
    struct Retry {};
    /// The user's new levels for an open position, or without them a partial close.
    struct ManualChange {
        Ticket ticket = 0;
        std::optional<Levels> levels;
        LotSteps lotsToRemain = 0;
    };
    /// The account guard closes everything.
    struct GuardClose {};

    Tick tick = 0;
    std::variant<Answer, KillSwitch, Resume, ManualClose, Books, Funds, Retry, Room, ManualChange, GuardClose> what;
};

} // namespace gb::engine
