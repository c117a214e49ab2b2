#include "core/live/ticket.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/engine/gate.h"
#include "core/sim/models.h"
#include "core/sim/wording.h"

namespace gb::live {
namespace {

using engine::OrderType;
using engine::Side;
using Held = HoldingStatus;

std::string moneyIn(const Status& status, Cents cents) {
    return grouped(toMoney(cents), 2) + " " + printable(status.currency);
}

Result<void> checkLink(const Status& status, bool isEntry) {
    const LinkStatus& link = status.link;
    const bool takesExits = link.state == LinkStatus::State::Ready || link.state == LinkStatus::State::Syncing;
    if (status.paper || (isEntry ? link.takesEntries() : takesExits)) {
        return {};
    }
    return fail(Text::tr("Nothing can be sent now."), link.advice);
}

Result<const QuoteStatus*> freshQuote(const Status& status, const std::string& symbol) {
    const QuoteStatus* quote = status.findQuote(symbol);
    if (quote == nullptr || !quote->problem.empty()) {
        return fail(Text::tr("There is no price of {0}.", inQuotes(symbol)),
                    quote == nullptr ? Text::tr("Add it to the watchlist.") : quote->problem);
    }
    if (!quote->info || quote->bid <= 0) {
        return fail(Text::tr("No price of {0} has come yet.", inQuotes(symbol)), Text::tr("Wait a moment."));
    }
    if (quote->stale) {
        return fail(Text::tr("The price of {0} is stale.", quote->symbol),
                    Text::tr("Wait for the market to open, or for the link to come back."));
    }
    return quote;
}

Result<const Held*> heldWith(const Status& status, HoldingId id) {
    const Held* held = status.findHolding(id);
    if (held == nullptr) {
        return fail(Text::tr("That position or order has ended."), Text::tr("Nothing has been sent."));
    }
    if (held->stage == Held::Stage::Sending || held->isClosing) {
        return fail(held->isClosing ? Text::tr("It is being closed.") : Text::tr("The broker has yet to answer it."),
                    Text::tr("Wait for the broker's answer."));
    }
    return held;
}

Result<LotSteps> lotStepsOf(double lots, const SymbolSpec& spec) {
    const double least = spec.toLots(spec.minimumLots);
    if (!std::isfinite(lots) || below(lots, least)) {
        return fail(Text::tr("{0:g} lots is under the least that {1} is traded in.", lots, spec.name),
                    Text::tr("Use {0:g} or more.", least));
    }
    const LotSteps steps = spec.toLotSteps(lots);
    if (!nearlyEqual(spec.toLots(steps), lots)) {
        return fail(Text::tr("{0} is traded in steps of {1:g} lots.", spec.name, spec.lotStep),
                    Text::tr("Use {0:g} or {1:g}.", spec.toLots(steps), spec.toLots(steps + 1)));
    }
    return steps;
}

/// A digit too many or too few is a slip, even on the right side of the market.
Result<Ticks> ticksOf(double price, const QuoteStatus& quote) {
    const SymbolInfo& info = *quote.info;
    if (!(price > quote.bid / 2 && price < quote.bid * 2)) {
        return fail(Text::tr("{0:g} is far from the price of {1}, which is {2}.", price, quote.symbol,
                             info.spec.formatPrice(quote.bid)),
                    Text::tr("Check its digits."));
    }
    return info.spec.toTicks(info.tickSize > 0 ? std::round(price / info.tickSize) * info.tickSize : price);
}

/// `way` is 1 if the level must be above `edge`, and -1 if below.
Result<Ticks> levelBeyond(double level, int way, Ticks edge, const QuoteStatus& quote, const std::string& what) {
    return ticksOf(level, quote).and_then([&](Ticks ticks) -> Result<Ticks> {
        const SymbolSpec& spec = quote.info->spec;
        if (engine::clears(ticks, way, edge, spec)) {
            return ticks;
        }
        const std::string nearest = spec.formatPrice(spec.toPrice(edge + way * std::max<Ticks>(spec.stopsLevel, 1)));
        return fail(way * (ticks - edge) > 0
                        ? Text::tr("{0} of {1} is nearer than the broker allows.", what, spec.formatPrice(level))
                        : Text::tr("{0} of {1} is on the wrong side.", what, spec.formatPrice(level)),
                    way > 0 ? Text::tr("Use {0} or higher.", nearest) : Text::tr("Use {0} or lower.", nearest));
    });
}

/// A level that stays as it is in `kept` is not judged, since the price may be near it by now.
Result<engine::Levels> levelsOf(const PriceLevels& levels, Side side, const engine::Quote& edges,
                                const QuoteStatus& quote, const PriceLevels& kept = {}) {
    if (levels != PriceLevels{} && !quote.info->takesLevels) {
        return fail(Text::tr("The broker allows no stop or no target on {0}.", quote.symbol),
                    Text::tr("Leave them out."));
    }
    const auto judge = [&](double level, double before, int way,
                           const std::string& what) -> Result<std::optional<Ticks>> {
        if (level == 0 || level == before) {
            return level == 0 ? std::nullopt : std::optional(quote.info->spec.toTicks(level));
        }
        return levelBeyond(level, way, way > 0 ? edges.ask : edges.bid, quote, what).map([](Ticks ticks) {
            return std::optional(ticks);
        });
    };
    const auto stop = judge(levels.stop, kept.stop, -signOf(side), Text::tr("A stop"));
    const auto target = judge(levels.target, kept.target, signOf(side), Text::tr("A target"));
    if (!stop || !target) {
        return fail(stop ? target.error() : stop.error());
    }
    return engine::Levels{*stop, *target};
}

Result<void> checkSymbolTakes(const Status& status, const QuoteStatus& quote, const ManualOrder& order) {
    using Trading = SymbolInfo::Trading;
    const SymbolInfo& info = *quote.info;
    if (!quote.isWarm) {
        return fail(Text::tr("The history of {0} is still loading.", quote.symbol), Text::tr("Wait a moment."));
    }
    if (info.mostLots > 0 && above(order.lots, info.mostLots)) {
        return fail(Text::tr("{0:g} lots is more than the broker takes in one order.", order.lots),
                    Text::tr("Use {0:g} or less.", info.mostLots));
    }
    if (status.paper) {
        return {};
    }
    if (info.trading != Trading::Full &&
        info.trading != (order.side == Side::Buy ? Trading::LongOnly : Trading::ShortOnly)) {
        return fail(Text::tr("The broker takes no such entry on {0} now.", quote.symbol),
                    Text::tr("See the symbol's specification in MetaTrader."));
    }
    if (!status.link.account.value_or(AccountInfo{}).hedging &&
        std::ranges::find(status.holdings, quote.symbol, &Held::symbol) != status.holdings.end()) {
        return fail(Text::tr("On this netting account it would merge with the position or order in {0}.", quote.symbol),
                    Text::tr("Close that first."));
    }
    return {};
}

Result<void> checkAffordable(const Status& status, const SymbolInfo& info, const engine::Order& order) {
    const SymbolSpec& spec = info.spec;
    const double lots = spec.toLots(order.lots);
    const double price = spec.toPrice(order.price);
    const Cents margin = marginFor(info, status.link.account.value_or(AccountInfo{}), lots, price);
    if (margin > status.freeMargin) {
        return fail(Text::tr("It needs a margin of {0}, and {1} is free.", moneyIn(status, margin),
                             moneyIn(status, status.freeMargin)),
                    Text::tr("Use fewer lots."));
    }
    const std::optional<Ticks>& stop = order.levels.stop;
    const std::optional<Cents>& most = status.guard.mostLoss;
    const Cents loss = stop ? -profitAt(info, status.currency, order.side, lots, price, spec.toPrice(*stop)) : 0;
    if (most && (!stop || loss >= *most)) {
        const std::string fitting = stop ? Text::tr("Use fewer lots, or a nearer stop.") : Text::tr("Give it a stop.");
        return fail(sim::refusalSentence({engine::refusals::accountGuard, toMoney(loss), toMoney(*most)}, spec),
                    *most > 0 ? fitting : Text::tr("Wait for the reset, or lessen the risk of what is held."));
    }
    return {};
}

/// Whether the order could be placed once the one that it replaces is gone.
Result<void> checkReplacement(Status status, Held held, double price, const PriceLevels& levels) {
    if (held.stage != Held::Stage::Pending || held.owner != Held::Owner::Manual) {
        return fail(Text::tr("Only a pending order from the ticket can be moved."),
                    Text::tr("Cancel it, and place another."));
    }
    const QuoteStatus* quote = status.findQuote(held.symbol);
    if (quote != nullptr && quote->info) {
        status.freeMargin +=
            status.paper ? marginFor(*quote->info, status.link.account.value_or(AccountInfo{}), held.lots, held.price)
                         : 0;
        if (status.guard.mostLoss && !status.guard.tripped && held.levels.stop > 0) {
            *status.guard.mostLoss -=
                profitAt(*quote->info, status.currency, held.side, held.lots, held.price, held.levels.stop);
        }
    }
    std::erase_if(status.holdings, [&](const Held& each) { return each.id == held.id; });
    return checkOrder(status, {held.symbol, held.side, held.type, held.lots, price, levels}).map([](const auto&) {});
}

Result<void> checkWiderStop(const Status& status, const Held& held, const QuoteStatus& quote, double stop) {
    if (!status.guard.mostLoss || held.levels.stop == 0) {
        return {};
    }
    const Cents more = -profitAt(*quote.info, status.currency, held.side, held.lots, held.levels.stop, stop);
    if (stop == 0 || (more > 0 && more >= *status.guard.mostLoss)) {
        return fail(stop == 0 ? Text::tr("The account guard lets no stop be taken off.")
                              : Text::tr("That stop would lose {0} more, and the account guard has room for {1}.",
                                         moneyIn(status, more), moneyIn(status, *status.guard.mostLoss)),
                    Text::tr("Keep the stop nearer, or close a part first."));
    }
    return {};
}

} // namespace

Cents profitAt(const SymbolInfo& info, const std::string& currency, Side side, double lots, double from, double to) {
    const SymbolSpec& spec = info.spec;
    const double move = signOf(side) * (to - from) * lots;
    if (spec.baseCurrency == currency && spec.quoteCurrency != currency && to > 0) {
        return roundCents(100 * move * spec.contractSize / to);
    }
    return info.tickSize > 0 ? roundCents(100 * move / info.tickSize * info.tickValueLoss) : 0;
}

double lotsForRisk(const SymbolInfo& info, const std::string& currency, Cents risk, double entry, double stop) {
    constexpr double manyLots = 10'000; // So that rounding to cents costs no precision.
    const auto loss =
        static_cast<double>(-profitAt(info, currency, stop < entry ? Side::Buy : Side::Sell, manyLots, entry, stop));
    return loss > 0 && risk > 0 ? info.spec.toLots(info.spec.toLotSteps(static_cast<double>(risk) * manyLots / loss))
                                : 0;
}

Cents marginFor(const SymbolInfo& info, const AccountInfo& account, double lots, double price) {
    const Cents worth = profitAt(info, account.currency, Side::Buy, lots, 0, price);
    return roundCents(static_cast<double>(worth) / std::max(1.0, static_cast<double>(account.leverage)));
}

Result<engine::Order> checkOrder(const Status& status, const ManualOrder& order) {
    if (status.killSwitch) {
        return fail(Text::tr("The kill switch is on."), Text::tr("Reset it to trade again."));
    }
    if (status.storeFailed) {
        return fail(Text::tr("The order could not be stored first."), Text::tr("Make room on the workspace's disk."));
    }
    const auto found = checkLink(status, true).and_then([&] { return freshQuote(status, order.symbol); });
    const auto lots = found.and_then([&](const QuoteStatus* each) {
        return checkSymbolTakes(status, *each, order).and_then([&] {
            return lotStepsOf(order.lots, each->info->spec);
        });
    });
    if (!lots) {
        return fail(lots.error());
    }
    const QuoteStatus& quote = **found;
    engine::Quote edges{0, quote.info->spec.toTicks(quote.bid), quote.info->spec.toTicks(quote.ask)};
    engine::Order checked{.side = order.side,
                          .type = order.type,
                          .price = edges.openingPrice(order.side),
                          .lots = *lots,
                          .origin = "manual"};
    if (order.type != OrderType::Market) {
        const bool isStop = order.type == OrderType::Stop;
        const auto price = levelBeyond(order.price, signOf(order.side) * (isStop ? 1 : -1), checked.price, quote,
                                       isStop ? Text::tr("A stop order's price") : Text::tr("A limit order's price"));
        if (!price) {
            return fail(price.error());
        }
        edges.bid = edges.ask = checked.price = *price;
    }
    return levelsOf(order.levels, order.side, edges, quote).and_then([&](const engine::Levels& levels) {
        checked.levels = levels;
        return checkAffordable(status, *quote.info, checked).map([&] { return checked; });
    });
}

Result<void> checkLevels(const Status& status, HoldingId id, const PriceLevels& levels) {
    const auto found = checkLink(status, false).and_then([&] { return heldWith(status, id); });
    const auto quoted = found.and_then([&](const Held* each) { return freshQuote(status, each->symbol); });
    if (!quoted) {
        return fail(quoted.error());
    }
    const Held& held = **found;
    const QuoteStatus& quote = **quoted;
    if (held.stage == Held::Stage::Pending) {
        return checkReplacement(status, held, held.price, levels);
    }
    const Ticks closing = quote.info->spec.toTicks(held.side == Side::Buy ? quote.bid : quote.ask);
    return levelsOf(levels, held.side, {0, closing, closing}, quote, held.levels).and_then([&](const auto&) {
        return checkWiderStop(status, held, quote, levels.stop);
    });
}

Result<void> checkMove(const Status& status, HoldingId id, double price) {
    return heldWith(status, id).and_then([&](const Held* held) {
        return checkReplacement(status, *held, price, held->levels);
    });
}

Result<double> checkClose(const Status& status, HoldingId id, double lots) {
    const Held* held = status.findHolding(id);
    if (held != nullptr && (lots == 0 || nearlyEqual(lots, held->lots))) {
        return 0;
    }
    const auto found = checkLink(status, false).and_then([&] { return heldWith(status, id); });
    const auto quote = found.and_then([&](const Held* each) { return freshQuote(status, each->symbol); });
    const auto steps = quote.and_then([&](const QuoteStatus* each) { return lotStepsOf(lots, each->info->spec); });
    if (!steps) {
        return fail(steps.error());
    }
    const SymbolSpec& spec = (*quote)->info->spec;
    const Held& open = **found;
    const LotSteps remaining = spec.toLotSteps(open.lots) - *steps;
    if (open.stage != Held::Stage::Open) {
        return fail(Text::tr("An order cannot be closed in part."), Text::tr("Cancel it, and place a smaller one."));
    }
    if (remaining < spec.minimumLots) {
        return fail(remaining < 0 ? Text::tr("The position has only {0:g} lots.", open.lots)
                                  : Text::tr("That would leave less than the least of {0:g} lots.",
                                             spec.toLots(spec.minimumLots)),
                    Text::tr("Close less, or all of it."));
    }
    return spec.toLots(remaining);
}

std::string worstCase(const playbook::Playbook& playbook, const Status& status) {
    const AccountInfo account = status.link.account.value_or(AccountInfo{});
    const engine::RiskLimits& risk = playbook.risk;
    const double balance = toMoney(status.balance.value_or(0));
    return Text::tr("{0} can lose {1} {2} ({3}% of the balance) before its entries pause, and then whatever up to {4} "
                    "open positions of {5} lots go on to lose. A gap, or a position without a stop, can take the whole "
                    "balance of {6}.",
                    inQuotes(playbook.id), grouped(balance * risk.maxDrawdownPercent / 100, 2),
                    printable(account.currency), risk.maxDrawdownPercent, risk.maxOpenPositions, risk.maxLot,
                    grouped(balance, 2));
}

std::string worstCase(const rulebook::Rulebook& rules, const Status& status) {
    const double balance = toMoney(status.balance.value_or(0));
    return Text::tr(
        "{0} can lose {1} {2} ({3:g}% of the balance) each day before its entries stop, and then whatever up "
        "to {4} open positions go on to lose, at {5:g}% each. A gap can take the whole balance of {6}.",
        inQuotes(sim::standInId(rules.file)), grouped(balance * rules.risk.maxDailyLoss, 2),
        printable(status.link.account.value_or(AccountInfo{}).currency), 100 * rules.risk.maxDailyLoss,
        rules.risk.maxOpenPositions, 100 * rules.risk.riskPerTrade, grouped(balance, 2));
}

std::vector<std::string> managingPhases(const playbook::Playbook& playbook, Side side) {
    std::vector<std::size_t> holding;
    const auto add = [&](std::size_t phase) {
        if (phase != playbook.initialPhase && std::ranges::find(holding, phase) == holding.end()) {
            holding.push_back(phase);
        }
    };
    for (const playbook::Phase& phase : playbook.phases) {
        for (const playbook::Transition& transition : phase.transitions) {
            if (const auto* entry = transition.entry(); entry != nullptr && entry->side == side) {
                add(transition.to);
            }
        }
    }
    std::vector<std::string> names;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is walked.
    for (std::size_t next = 0; next < holding.size(); ++next) {
        const playbook::Phase& phase = playbook.phases[holding[next]];
        if (!phase.management.empty() || phase.timeout || !phase.transitions.empty()) {
            names.push_back(phase.name);
        }
        for (const playbook::Transition& transition : phase.transitions) {
            if (!transition.closes && transition.entry() == nullptr && playbook.phases[transition.to].managesTrades()) {
                add(transition.to);
            }
        }
    }
    return names;
}

} // namespace gb::live
