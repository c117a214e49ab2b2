#pragma once

#include "core/live/context.h"

namespace gb::live {

/// Watches the desk record's price alerts, and pushes every alert to the phone.
class Alerts {
public:
    Alerts(Link& link, Context& context) : link_(link), context_(context) {}

    Result<void> add(const QuoteStatus& quote, double price, std::string note);
    void remove(std::int64_t id);

    void take(const PriceTick& tick) { meet(tick.symbol, floorDiv(tick.time, 1'000), tick.bid, tick.bid); }
    /// For what came between two ticks, or while Glassbox was closed.
    void take(const ClosedBar& closed) { meet(closed.symbol, closed.bar.time - 1, closed.bar.low, closed.bar.high); }
    void take(const Reply& reply);
    /// Pushes the next one, as often as MetaTrader allows.
    void work();

private:
    void meet(const std::string& symbol, UtcSeconds time, double low, double high);

    Link& link_;
    Context& context_;
    std::deque<UtcMillis> pushedAt_;
    std::optional<QueryId> push_;
    bool pushFailed_ = false;
};

} // namespace gb::live
