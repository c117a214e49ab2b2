#pragma once

#include "core/base/cloned.h"
#include "core/engine/broker.h"
#include "core/engine/overseer.h"
#include "core/engine/refusal.h"
#include "core/engine/risk.h"
#include "core/engine/strategy.h"

namespace gb::engine {

/// An order or position as the broker has confirmed it, and what has been asked for it since.
struct Holding {
    enum class Stage : std::uint8_t { Unanswered, Resting, Open };

    struct Exit {
        std::optional<ExitReason> reason; ///< Nothing to cancel an order but keep it should it fill first.
        RequestId request = 0;            ///< 0 while it has yet to be sent, or sent again.
    };
    /// New levels or a partial close that the broker has not answered.
    struct Change {
        RequestId request = 0; ///< 0 while it waits to be sent again.
        std::optional<Levels> levels;
        LotSteps lotsBefore = 0;
        LotSteps lotsToRemain = 0;
        StopKind stopKind = StopKind::Moved;
        RuleTag rule;
    };

    /// What is left at the broker of a pending order that filled in part. It is cancelled, never topped up.
    struct Remainder {
        LotSteps lots = 0;
        RequestId cancel = 0; ///< 0 while it has yet to be sent, or sent again.
    };

    Ticket ticket = 0;
    Stage stage = Stage::Unanswered;
    Order order; ///< Once open: the lots that remain, the fill price and the present levels.
    std::int64_t placedOnDay = 0;
    Trade trade; ///< So far.
    double closedTickLots = 0;
    std::optional<Exit> exit;
    std::vector<Change> changes;
    Remainder remainder;
    /// What had filled and closed again before the remainder was gone, since a broker's fills are totals.
    LotSteps earlierLots = 0;
    double earlierTickLots = 0;

    [[nodiscard]] bool needsFollowUp() const { return exit || order.expiry || remainder.lots > 0 || !changes.empty(); }
};

struct Instance {
    std::size_t strategy = 0; ///< An index into the ledgers.
    std::size_t symbol = 0;
    Cloned<Strategy> logic;
    std::optional<Holding> holding;

    /// A reversal's entry, which waits for its close.
    struct QueuedEntry {
        Order order;
        Tick approvedAt = 0;
        std::optional<ExitReason> exitAtOnce;
    };
    std::optional<QueuedEntry> queued;
    bool ended = false; ///< A holding has ended, and the strategy has yet to hear of it.

    [[nodiscard]] bool awaitsEntry() const {
        return queued || (holding && holding->stage == Holding::Stage::Unanswered);
    }
};

/// One strategy's books and stops, over all its symbols.
struct Ledger {
    RiskLimits limits;
    Cents balance = 0; ///< The account's first balance plus this strategy's own results.
    Cents peakEquity = 0;
    Cents lowSincePeak = 0;
    std::int64_t day = std::numeric_limits<std::int64_t>::min();
    int entriesThatDay = 0;
    int lossesInARow = 0;
    int errorsInARow = 0;
    std::optional<UtcSeconds> breakerTrippedAt;

    struct Drawdown {
        UtcSeconds time = 0;
        double percent = 0;

        bool operator==(const Drawdown&) const = default;
    };
    std::optional<Drawdown> drawdownReached; ///< When the limit was first reached, whether or not it pauses.

    [[nodiscard]] int entriesOn(std::int64_t feedDay) const { return feedDay > day ? 0 : entriesThatDay; }
    bool operator==(const Ledger&) const = default;
};

/// Live, each instance has an engine of its own. This is what it must know of the rest of its strategy.
struct Elsewhere {
    int positions = 0;
    Cents floatingProfit = 0;
    std::string_view obstacle; ///< A refusal's code, while no entry may be made.

    bool operator==(const Elsewhere&) const = default;
};

/// Live, what the rest of the account leaves for an entry.
struct Room {
    Cents othersMargin = 0;
    std::optional<Cents> mostLoss; ///< Its stop must lose less. Nothing without an account guard.

    bool operator==(const Room&) const = default;
};

struct Tallies {
    std::vector<std::pair<std::string_view, std::int64_t>> refusals; ///< By code, in order of first occurrence.
    std::int64_t cappedRiskSizes = 0;
    std::int64_t cappedStatedLots = 0;
    std::int64_t unfilledOrders = 0;

    void countRefusal(std::string_view code);
};

/// Everything that changes as the engine runs. A checkpoint is a copy of it.
struct State {
    AccountSettings account;
    Market market;
    Tick tick = -1;
    UtcSeconds time = 0;
    Cents balance = 0;
    bool killSwitch = false;
    RequestId lastRequest = 0;
    std::vector<Ledger> ledgers;
    std::vector<Instance> instances;
    std::optional<Cloned<Overseer>> overseer;
    Tallies tallies;
    Elsewhere elsewhere;
    Cents othersProfit = 0; ///< Floating, on the positions of the account that this engine does not hold.
    Room room;

    State(AccountSettings settings, std::vector<SymbolSetup> symbols);

    /// Returns the strategy's index, for its instances.
    std::size_t addStrategy(const RiskLimits& limits);
    void addInstance(std::size_t strategy, std::size_t symbol, std::unique_ptr<Strategy> logic);

    /// What closing the instance's position at the latest price would make, before costs.
    [[nodiscard]] Cents floatingProfit(const Instance& instance) const {
        if (!instance.holding || instance.holding->stage != Holding::Stage::Open) {
            return 0;
        }
        const Order& open = instance.holding->order;
        return market.profit(instance.symbol, open.side, open.lots, open.price,
                             market.quote(instance.symbol).closingPrice(open.side));
    }
    [[nodiscard]] Cents equity() const;
    [[nodiscard]] double marginCents(std::size_t symbol, const Order& order) const;
    /// The kill switch, circuit breaker or drawdown pause that stops this strategy's entries now.
    [[nodiscard]] std::optional<Refusal> halt(std::size_t strategy) const;
};

} // namespace gb::engine
