#pragma once

#include "core/live/status.h"

/// The sums and checks of trading by hand. They read only a status, so a window can make them as the user types; the
/// engine makes them again before it sends anything.
namespace gb::live {

struct ManualOrder {
    std::string symbol;
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market;
    double lots = 0;
    double price = 0; ///< Of a limit or a stop order.
    PriceLevels levels;
    std::uint64_t nonce = 0; ///< An order with that of one already sent is not sent. 0 is none.
};

/// What a move from one price to another makes, before costs.
Cents profitAt(const SymbolInfo& info, const std::string& currency, engine::Side side, double lots, double from,
               double to);
/// The most lots that lose no more than `risk` from `entry` to `stop`. It may be under the least that can be traded.
double lotsForRisk(const SymbolInfo& info, const std::string& currency, Cents risk, double entry, double stop);
/// By the account's leverage. The broker may ask for more.
Cents marginFor(const SymbolInfo& info, const AccountInfo& account, double lots, double price);

/// The order in ticks and lot steps, or why it would be refused. Prices are rounded to the symbol's tick size.
Result<engine::Order> checkOrder(const Status& status, const ManualOrder& order);
/// For a position or a pending order.
Result<void> checkLevels(const Status& status, HoldingId id, const PriceLevels& levels);
/// For a pending order, whose levels stay where they are.
Result<void> checkMove(const Status& status, HoldingId id, double price);
/// The lots that would remain. `lots` of 0 closes all.
Result<double> checkClose(const Status& status, HoldingId id, double lots);

/// What a playbook, or a rulebook's models, can lose on the account, as sentences.
std::string worstCase(const playbook::Playbook& playbook, const Status& status);
std::string worstCase(const rulebook::Rulebook& rules, const Status& status);
/// The phases that a position of that side can be handed to.
std::vector<std::string> managingPhases(const playbook::Playbook& playbook, engine::Side side);

} // namespace gb::live
