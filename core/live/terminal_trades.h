#pragma once

#include "core/live/symbols.h"

namespace gb::live {

/// The setup of every trade that the user makes on this symbol.
std::shared_ptr<const journal::Setup> manualSetup(const Prices& prices, const Context& context);

/// Follows the trades that the user makes in the terminal through their deals, and hands each to the journal.
class TerminalTrades {
public:
    /// Deals from this time on are wanted, by a desk that was stored like this.
    static UtcSeconds horizon(const DeskRecord& desk, UtcSeconds now);

    /// The context has its desk record and its time.
    explicit TerminalTrades(Context& context)
        : context_(context), trades_(context.desk.terminalTrades), horizon_(horizon(context.desk, context.seconds())) {}

    /// Every deal of the account.
    void take(const Deal& deal);
    /// For each of a snapshot's positions that is not this workspace's own.
    void take(const Position& position);
    /// Hands over those that have ended, and adds the symbols of those that wait for their bars to `needs`.
    void work(Symbols& symbols, Symbols::Needs& needs);

    /// The account's, over the last two days at least.
    [[nodiscard]] const std::deque<Deal>& latestDeals() const { return latest_; }

private:
    void book(const Deal& deal);

    Context& context_;
    std::map<BrokerId, TerminalTrade>& trades_;
    UtcSeconds horizon_;
    std::deque<Deal> latest_;
};

} // namespace gb::live
