#include "core/base/text.h"
#include "core/live/live_engine.h"
#include "core/sim/wording.h"

// The whole account as the engine sees it, other people's trades included, and what its guard does about it.
namespace gb::live {
namespace {

using Owner = HoldingStatus::Owner;

constexpr UtcMillis closeAgainMillis = 5'000;

template <typename Item>
HoldingStatus unkeptHolding(const Item& item, HoldingStatus::Stage stage) {
    return {.id = -item.id,
            .ticket = item.id,
            .stage = stage,
            .owner = item.entry == 0 ? Owner::Foreign : Owner::Stray,
            .symbol = item.symbol,
            .side = item.side,
            .lots = item.lots,
            .price = item.price,
            .levels = item.levels};
}

} // namespace

/// The snapshot's is up to five seconds old, so the latest quote is used where there is one.
Cents LiveEngine::profitOf(const Position& position) const {
    const QuoteStatus quote = symbols_.quote(position.symbol);
    if (!quote.info || quote.stale) {
        return position.profit;
    }
    return profitAt(*quote.info, context_.accountInfo().currency, position.side, position.lots, position.price,
                    position.side == engine::Side::Buy ? quote.bid : quote.ask);
}

std::optional<Money> LiveEngine::money() const {
    if (context_.settings.paper) {
        Money paper{context_.account.paperBalance, context_.account.paperBalance};
        forEachTrader([&](const Trader& trader) { paper.equity += trader.floatingProfit(); });
        return paper;
    }
    if (!context_.snapshot) {
        return std::nullopt;
    }
    Money real{context_.snapshot->balance, context_.snapshot->equity};
    for (const Position& position : context_.snapshot->positions) {
        real.equity += profitOf(position) - position.profit;
    }
    return real;
}

std::vector<HoldingStatus> LiveEngine::holdings() const {
    std::vector<HoldingStatus> all;
    forEachTrader([&](const Trader& trader) {
        if (auto held = trader.isPaper() == context_.settings.paper ? trader.holdingStatus() : std::nullopt) {
            all.push_back(std::move(*held));
        }
    });
    if (context_.settings.paper || !context_.snapshot) {
        return all;
    }
    for (const Position& position : context_.snapshot->positions) {
        const Trader* keeper = keeperOf(position.entry, position.id);
        const auto kept = keeper != nullptr ? std::ranges::find(all, keeper->key(), &HoldingStatus::id) : all.end();
        HoldingStatus& held =
            kept != all.end() ? *kept : all.emplace_back(unkeptHolding(position, HoldingStatus::Stage::Open));
        held.profit = profitOf(position) + position.swap;
        held.opened = position.opened;
    }
    for (const PendingOrder& order : context_.snapshot->orders) {
        if (keeperOf(order.entry, order.id) == nullptr) {
            all.emplace_back(unkeptHolding(order, HoldingStatus::Stage::Pending)).type = order.type;
        }
    }
    return all;
}

Cents LiveEngine::marginInUse(const Trader* without) const {
    const bool atBroker = !context_.settings.paper && context_.snapshot;
    Cents margin = atBroker ? context_.snapshot->equity - context_.snapshot->freeMargin : 0;
    forEachTrader([&](const Trader& trader) {
        if (trader.isPaper() != context_.settings.paper || !trader.holding()) {
            return;
        }
        const auto isOwn = [&](const Position& position) { return trader.owns(position.entry, position.id); };
        const bool counted = atBroker && std::ranges::any_of(context_.snapshot->positions, isOwn);
        margin += (&trader == without ? 0 : trader.margin()) - (counted ? trader.margin() : 0);
    });
    return std::max<Cents>(margin, 0);
}

GuardStatus LiveEngine::guardStatus(const std::vector<HoldingStatus>& held) const {
    const std::string currency = context_.accountInfo().currency;
    Cents atStops = 0;
    int withoutStop = 0;
    for (const HoldingStatus& each : held) {
        const QuoteStatus quote = symbols_.quote(each.symbol);
        if (each.levels.stop == 0 || !quote.info) {
            ++withoutStop;
            continue;
        }
        const auto profitTo = [&](double price) {
            return profitAt(*quote.info, currency, each.side, each.lots, each.price, price);
        };
        const double closing = each.side == engine::Side::Buy ? quote.bid : quote.ask;
        const Cents soFar = each.stage == HoldingStatus::Stage::Open && closing > 0 ? profitTo(closing) : 0;
        atStops += std::max<Cents>(soFar - profitTo(each.levels.stop), 0);
    }
    GuardStatus status = guard_.status(money(), atStops);
    status.withoutStop = withoutStop;
    return status;
}

engine::Room LiveEngine::roomFor(const Trader& trader) const {
    if (trader.isPaper() != context_.settings.paper) {
        return {}; // A signal costs the account nothing.
    }
    engine::Room room{marginInUse(&trader)};
    if (guard_.isOn()) {
        std::vector<HoldingStatus> others = holdings();
        std::erase_if(others, [&](const HoldingStatus& each) { return each.id == trader.key(); });
        room.mostLoss = guardStatus(others).mostLoss;
    }
    return room;
}

/// Those that are this workspace's are strays; the user's own go to the journal.
void LiveEngine::findUnkept(const Snapshot& snapshot) {
    std::map<BrokerId, Stray> strays;
    const auto look = [&](const auto& held, bool isOrder) {
        if (held.entry == 0 || keeperOf(held.entry, held.id) != nullptr) {
            return;
        }
        Stray& stray = strays[held.id] = strays_[held.id];
        stray = {isOrder, std::min(stray.sightings + 1, 3), stray.closeAt};
        if (stray.sightings == 2) {
            context_.tell(
                Notice::Level::Alert,
                Text::tr("The position or order {0} is this workspace's, but no playbook manages it. Close it "
                         "in MetaTrader, or with the kill switch.",
                         held.id),
                {}, held.symbol);
        }
    };
    for (const Position& position : snapshot.positions) {
        look(position, false);
        const Trader* keeper = keeperOf(position.entry, position.id);
        if (position.entry == 0 && (!keeper || keeper->record().dealing.entry == 0)) {
            terminalTrades_.take(position);
        }
    }
    for (const PendingOrder& order : snapshot.orders) {
        look(order, true);
    }
    strays_ = std::move(strays);
}

void LiveEngine::watchStrays() {
    if (!context_.killSwitch && !guard_.closesAll()) {
        return;
    }
    for (auto& [id, stray] : strays_) {
        if (context_.takesExits() && context_.now >= stray.closeAt) {
            stray.closeAt = context_.now + closeAgainMillis;
            context_.post(stray.isOrder ? TradeRequest(CancelOrder{id})
                                        : ClosePosition{id, 0, context_.settings.deviation});
        }
    }
    bool holds = !strays_.empty();
    forEachTrader([&](const Trader& trader) { holds = holds || trader.holds(); });
    if (context_.killSwitch && !std::exchange(killReported_, !holds) && !holds) {
        context_.tell(Notice::Level::Alert, Text::tr("The kill switch has closed everything."));
    }
}

void LiveEngine::watchGuard() {
    if (const auto now = guard_.isOn() && context_.isLinked() ? money() : std::nullopt) {
        guard_.watch(*now, terminalTrades_.latestDeals());
    }
    if (!guard_.closesAll()) {
        return;
    }
    forEachTrader([this](Trader& trader) {
        const auto& held = trader.holding();
        if (trader.isPaper() == context_.settings.paper && trader.holds() && held &&
            !(held->exit && held->exit->reason)) {
            trader.dropProposal(sim::refusalSentence({engine::refusals::accountGuard}, trader.prices().spec()));
            trader.input(engine::Input::GuardClose{});
        }
    });
    if (context_.now < closeForeignAt_ || !context_.takesExits()) {
        return;
    }
    for (const HoldingStatus& held : holdings()) {
        if (held.owner == Owner::Foreign) {
            closeForeignAt_ = context_.now + closeAgainMillis;
            context_.post(held.stage == HoldingStatus::Stage::Pending
                              ? TradeRequest(CancelOrder{held.ticket, true})
                              : ClosePosition{held.ticket, 0, context_.settings.deviation, true});
        }
    }
}

} // namespace gb::live
