#pragma once

#include "core/engine/market.h"
#include "core/engine/trade.h"

#include <string>
#include <variant>
#include <vector>

namespace gb::engine {

using RequestId = std::int64_t;

/// Requests state where a position should end up, not a change to it, so that a retry cannot act twice.
struct Request {
    struct Open {
        Order order;
    };
    struct Modify {
        Levels levels;
    };
    struct Close {
        LotSteps lotsToRemain = 0;
    };
    struct Cancel {};

    RequestId id = 0;
    Ticket ticket = 0;
    std::size_t symbol = 0;
    std::variant<Open, Modify, Close, Cancel> what;
};

/// Answers likewise state totals, so that a repeated one changes nothing. One ticket's answers come in order.
struct Answer {
    struct Placed {};
    struct Filled {
        LotSteps lots = 0; ///< All that has filled so far, which may be less than was asked.
        Ticks price = 0;   ///< Their mean price.
        Ticks slippage = 0;
    };
    struct Modified {
        Levels levels;
    };
    struct Closed {
        LotSteps lotsRemaining = 0;
        Ticks price = 0;
        Ticks slippage = 0;
        Cents priceProfit = 0;
        Cents commission = 0;
        std::optional<ExitReason> reason; ///< Set when it was not asked for: a stop, a target, a manual close.
        bool bothLevelsReached = false;
    };
    struct Cancelled {};
    struct Refused {
        std::string reason;
        bool isError = true; ///< False for a closed market or a user's "no", which the circuit breaker ignores.
    };
    struct SwapBooked {
        Cents total = 0;
    };

    Ticket ticket = 0;
    RequestId request = 0; ///< 0 when nothing was asked.
    std::variant<Placed, Filled, Modified, Closed, Cancelled, Refused, SwapBooked> what;
};

using Answers = std::vector<Answer>;

/// The Bid prices of a base bar after its opening.
struct BarRange {
    std::size_t symbol = 0;
    Ticks high = 0;
    Ticks low = 0;
    Ticks close = 0;
};

/// Holds the orders and positions. It may append its answer to any of these calls, or deliver it later as an input.
class Broker {
public:
    virtual ~Broker() = default;

    virtual void submit(const Request& request, const Market& market, Answers& answers) = 0;
    /// A bar has opened; its quote may be past a level.
    virtual void onQuote(std::size_t symbol, const Market& market, Answers& answers) = 0;
    virtual void onBar(const BarRange& bar, const Market& market, Answers& answers) = 0;
    /// By how much a market order is expected to fill worse than the quote.
    [[nodiscard]] virtual Ticks expectedSlippage() const = 0;
};

} // namespace gb::engine
