#pragma once

#include "tests/support/terminal/instrument.h"

#include <utility>

namespace gb::terminal {

using Ticket = std::uint64_t;

struct Position {
    Ticket ticket = 0;
    Ticket identifier = 0;
    std::uint64_t magic = 0;
    mql::string symbol;
    int sign = 1; ///< 1 for a buy, -1 for a sell.
    LocalSeconds time = 0;
    double lots = 0;
    double price = 0;
    double stop = 0;
    double target = 0;
};

struct Order {
    Ticket ticket = 0;
    mql::MqlTradeRequest request{};
    mql::ENUM_ORDER_STATE state = mql::ORDER_STATE_PLACED;
    LocalSeconds done = 0;
};

struct Deal {
    Ticket order = 0;
    Ticket position = 0;
    std::uint64_t magic = 0;
    mql::string symbol;
    mql::ENUM_DEAL_TYPE type = mql::DEAL_TYPE_BUY;
    mql::ENUM_DEAL_ENTRY entry = mql::DEAL_ENTRY_IN;
    mql::ENUM_DEAL_REASON reason = mql::DEAL_REASON_EXPERT;
    LocalSeconds time = 0;
    double lots = 0;
    double price = 0;
    double profit = 0;
    double commission = 0;
    Millis shownFrom = 0; ///< A deal can reach the terminal's history late.
};

struct Account {
    std::int64_t login = 1001;
    std::string server = "Glassbox-Simulated";
    std::string currency = "USD";
    mql::ENUM_ACCOUNT_TRADE_MODE kind = mql::ACCOUNT_TRADE_MODE_DEMO;
    bool hedging = true;
    bool mayTrade = true;
    bool expertsMayTrade = true;
    std::int64_t leverage = 100;
    double balance = 100'000;
    std::vector<Position> positions;
    std::vector<Order> orders;
    std::map<Ticket, Order> pastOrders;
    std::map<Ticket, Deal> deals;
};

/// What goes wrong with one request.
struct Mishap {
    std::uint32_t answer = 0;        ///< A return code in place of the true one; the request does nothing, unless…
    std::optional<Millis> actsAfter; ///< …it is carried out all the same, this much later.
    bool fillsHalf = false;          ///< Where the filling mode allows it.
    bool dropsLevels = false;
    bool dropsMagic = false;
    Millis dealShownAfter = 0;
    bool crashes = false; ///< The terminal dies after the broker has acted, and before it has answered.
};

/// Thrown through the Expert Advisor when the terminal dies under it.
struct Crash {};

/// The broker's trade server. It books no swap, and converts profits only where a symbol holds the account's currency.
class Server {
public:
    /// The server keeps the first history's clock.
    Server(const std::vector<std::shared_ptr<const History>>& histories, UtcSeconds start);

    void advanceTo(Millis time);
    /// Makes the price jump.
    void quote(const std::string& symbol, double bid);
    /// From an Expert Advisor, and subject to `mishap`.
    mql::MqlTradeResult submit(const mql::MqlTradeRequest& request);

    /// A market order of the user's own; gives its ticket.
    Ticket openByHand(const std::string& symbol, int sign, double lots);
    void closeByHand(Ticket identifier, mql::ENUM_DEAL_REASON reason = mql::DEAL_REASON_CLIENT);
    /// Closes and reopens every position, under a new ticket.
    void rollOver();
    void skipTickets(Ticket count) { lastTicket_ += count; }

    [[nodiscard]] Millis now() const { return now_; }
    [[nodiscard]] LocalSeconds localNow() const { return clock_.toLocal(now_ / 1'000); }
    [[nodiscard]] const ZoneClock& clock() const { return clock_; }
    [[nodiscard]] const std::vector<Instrument>& instruments() const { return instruments_; }
    Instrument* find(const mql::string& symbol);
    Instrument& instrument(const std::string& symbol);
    /// In the account's currency.
    [[nodiscard]] double worth(const Instrument& instrument, Ticks points, double lots) const;
    double profitOf(const Position& position);
    double equity();
    double freeMargin();
    /// True once after the account has changed.
    bool takeChange() { return std::exchange(changed_, false); }

    Account account;
    std::function<Mishap(const mql::MqlTradeRequest&)> mishap;

private:
    std::uint32_t check(const mql::MqlTradeRequest& request);
    std::uint32_t checkOrder(const mql::MqlTradeRequest& request, const Instrument& instrument);
    std::uint32_t checkRoom(const mql::MqlTradeRequest& request, const Instrument& instrument);
    mql::MqlTradeResult carryOut(mql::MqlTradeRequest request, const Mishap& fault);

    void trigger(Instrument& instrument, bool jumped);
    Ticket fill(const Order& order, Ticks price, mql::ENUM_DEAL_REASON reason);
    void close(const Position& position, Ticks price, mql::ENUM_DEAL_REASON reason);
    void retire(Order order, mql::ENUM_ORDER_STATE state);
    Position* positionWith(Ticket ticket);
    [[nodiscard]] double marginFor(const Instrument& instrument, double lots) const;

    ZoneClock clock_;
    Millis now_;
    std::vector<Instrument> instruments_;
    std::multimap<Millis, std::pair<mql::MqlTradeRequest, Mishap>> late_;
    /// Past 2^53, so that a ticket which went through a double shows.
    Ticket lastTicket_ = 9'007'199'254'741'000;
    bool changed_ = false;
};

inline int signOf(mql::ENUM_ORDER_TYPE type) {
    return type == mql::ORDER_TYPE_BUY || type == mql::ORDER_TYPE_BUY_LIMIT || type == mql::ORDER_TYPE_BUY_STOP ? 1
                                                                                                                : -1;
}

/// How far the market has yet to move to reach a pending order; 0 or less once it has.
Ticks distanceToGo(const mql::MqlTradeRequest& order, const Instrument& instrument);

} // namespace gb::terminal
