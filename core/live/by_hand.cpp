#include "core/base/text.h"
#include "core/live/live_engine.h"
#include "core/live/reload.h"
#include "core/playbook/load.h"

// The user's own orders. Each is kept by a trader whose playbook decides nothing, so that it is stored, sent, found
// again and journalled just as a playbook's is.
namespace gb::live {
namespace {

using engine::Answer;
using engine::Holding;
using Owner = HoldingStatus::Owner;

constexpr UtcMillis longestWaitMillis = 15'000;
constexpr std::size_t mostNonces = 1'000;
constexpr engine::Ticket onlyTicket = 1;

const std::shared_ptr<const playbook::Playbook>& idlePlaybook() {
    static const auto idle = playbook::load(R"({"$schema": "playbook-v1", "id": "manual", "name": "By hand", )"
                                            R"("indicators": [], "initial_phase": "manual", )"
                                            R"("phases": {"manual": {"evaluate_on": ["W1"]}}})",
                                            "manual", {})
                                 .playbook;
    return idle;
}

engine::Levels levelsInTicks(const PriceLevels& levels, const SymbolInfo& info) {
    const auto ticks = [&](double price) {
        const double rounded = info.tickSize > 0 ? std::round(price / info.tickSize) * info.tickSize : price;
        return price > 0 ? std::optional(info.spec.toTicks(rounded)) : std::nullopt;
    };
    return {ticks(levels.stop), ticks(levels.target)};
}

/// Makes a fresh record hold a position that was made in the terminal. Its deals are journalled apart from it.
void takeOver(InstanceRecord& record, const HoldingStatus& held, const Prices& prices, const std::deque<Deal>& deals) {
    const SymbolSpec& spec = prices.spec();
    const engine::Order order{.side = held.side,
                              .price = spec.toTicks(held.price),
                              .lots = spec.toLotSteps(held.lots),
                              .levels = levelsInTicks(held.levels, prices.info()),
                              .origin = "manual"};
    record.engine.lastRequest = onlyTicket;
    record.engine.holding = Holding{
        .ticket = onlyTicket,
        .stage = Holding::Stage::Open,
        .order = order,
        .trade = {
            .lots = order.lots, .entryTime = held.opened, .entryPrice = order.price, .initialLevels = order.levels}};
    record.dealing = {.stage = Dealing::Stage::Taken,
                      .ticket = onlyTicket,
                      .order = order,
                      .sentAt = record.armedAt,
                      .position = held.ticket,
                      .stopSeen = true,
                      .targetSeen = true,
                      .filled = order.lots,
                      .filledTickLots = static_cast<double>(order.price * order.lots)};
    for (const Deal& deal : deals) {
        if (deal.position == held.ticket) {
            record.dealing.deals.push_back(deal.id);
        }
    }
}

/// Makes a fresh record go on with what another has held.
void inherit(InstanceRecord& record, InstanceRecord earlier) {
    record.barTime = earlier.barTime;
    record.engine.lastRequest = earlier.engine.lastRequest;
    record.engine.holding = std::move(earlier.engine.holding);
    record.dealing = std::move(earlier.dealing);
    record.paper = std::move(earlier.paper);
    record.journal = std::move(earlier.journal);
}

/// As if the playbook had just opened it. Where it had no level at first, its present one stands in.
void startIn(InstanceRecord& record, const std::string& phase, const SymbolSpec& spec) {
    Holding& holding = record.engine.holding.value();
    engine::Levels& initial = holding.trade.initialLevels;
    initial.stop = initial.stop ? initial.stop : holding.order.levels.stop;
    initial.target = initial.target ? initial.target : holding.order.levels.target;
    playbook::Memento::Place& place = record.engine.machine.place;
    place.phase = phase;
    place.variables[playbook::initialStopVariable].second = spec.toPrice(initial.stop.value_or(0));
    place.variables[playbook::initialTargetVariable].second = spec.toPrice(initial.target.value_or(0));
}

std::optional<Problem> objectToKeeping(const Status& status, const HoldingStatus& held, const Trader* keeper,
                                       bool toPlaybook) {
    const auto problem = [](std::string cause, std::string remedy) {
        return Problem{.cause = std::move(cause), .remedy = std::move(remedy)};
    };
    const bool handed = keeper != nullptr && keeper->team().standing == Standing::Handed;
    if (!handed && (!toPlaybook || held.owner == Owner::Playbook || held.owner == Owner::Stray)) {
        return problem(toPlaybook ? Text::tr("That position was not opened by hand.")
                                  : Text::tr("That position has not been handed to a playbook."),
                       Text::tr("You can move its levels, or close it."));
    }
    const bool busy =
        keeper != nullptr && (keeper->holding().value().needsFollowUp() || !keeper->record().answers.empty());
    if (held.stage != HoldingStatus::Stage::Open || busy || status.killSwitch) {
        return problem(Text::tr("Only an open position that waits for nothing can be handed over."),
                       Text::tr("Try again once the broker has answered."));
    }
    if (toPlaybook && held.levels.stop == 0) {
        return problem(Text::tr("The position has no stop, which a playbook measures its risk by."),
                       Text::tr("Give it one first."));
    }
    if (const QuoteStatus* quote = status.findQuote(held.symbol); quote == nullptr || !quote->isWarm) {
        return problem(Text::tr("The history of {0} has not been loaded.", held.symbol),
                       Text::tr("Add it to the watchlist, and try again."));
    }
    return std::nullopt;
}

Result<void> hasEnded() {
    return fail(Text::tr("That position or order has ended."), Text::tr("Nothing has been sent."));
}

} // namespace

Team& LiveEngine::addUsersTeam(std::shared_ptr<const playbook::Playbook> playbook) {
    constexpr int many = std::numeric_limits<int>::max();
    const Cents balance = money().value_or(Money{}).balance;
    const bool handed = playbook != nullptr;
    if (handed) {
        versions_.push_back(std::move(playbook));
    }
    Team& team = teams_.emplace_back(
        Team{.key = context_.newKey(),
             .playbook = handed ? versions_.back() : idlePlaybook(),
             .autonomy = playbook::Autonomy::FullAuto,
             .standing = handed ? Standing::Handed : Standing::ByHand,
             .ledger = {.limits = {.maxDailyTrades = many, .maxDrawdownPercent = many, .maxOpenPositions = many},
                        .balance = balance,
                        .peakEquity = balance,
                        .lowSincePeak = balance}});
    saveTeam(team);
    return team;
}

void LiveEngine::place(const ManualOrder& order, Done done) {
    if (order.nonce != 0 && std::ranges::find(nonces_, order.nonce) != nonces_.end()) {
        done(fail(Text::tr("That order has been sent already."), Text::tr("It has not been sent again.")));
        return;
    }
    const Status now = status();
    const auto checked = checkOrder(now, order);
    if (!checked) {
        done(fail(checked.error()));
        return;
    }
    nonces_.push_back(order.nonce);
    if (nonces_.size() > mostNonces) {
        nonces_.pop_front();
    }
    const QuoteStatus& quote = *now.findQuote(order.symbol);
    const Prices& prices = symbols_.at(quote.symbol);
    Team& team = addUsersTeam(nullptr);
    InstanceRecord record = Trader::fresh(team, prices, context_);
    record.engine.lastRequest = onlyTicket;
    record.engine.holding = Holding{.ticket = onlyTicket, .order = *checked};
    record.journal.orderPrice = checked->price;
    record.journal.ordered = {
        .setup = manualSetup(prices, context_), .signalTime = context_.seconds(), .bid = quote.bid, .ask = quote.ask};
    Trader& trader = addTrader(context_.newKey(), std::move(record), team);
    trader.sendOwnEntry();
    waits_.push_back({Wait::For::Answer, trader.key(), onlyTicket, std::move(done), {}, context_.now});
}

void LiveEngine::setLevels(HoldingId id, const PriceLevels& levels, Done done) {
    const Status now = status();
    if (const auto checked = checkLevels(now, id, levels); !checked) {
        done(checked);
        return;
    }
    const HoldingStatus& held = *now.findHolding(id);
    Trader* trader = findTrader(id);
    if (levels == held.levels) {
        done({});
    } else if (held.stage == HoldingStatus::Stage::Pending) {
        endHolding(held, std::move(done), {{held.symbol, held.side, held.type, held.lots, held.price, levels}});
    } else if (trader != nullptr) {
        changeHolding(*trader, levelsInTicks(levels, trader->prices().info()), 0, std::move(done));
    } else {
        sendDirectly(SetLevels{held.ticket, levels, held.owner == Owner::Foreign}, std::move(done));
    }
}

void LiveEngine::breakEven(HoldingId id, Done done) {
    const Status now = status();
    const HoldingStatus* held = now.findHolding(id);
    if (held == nullptr) {
        done(hasEnded());
    } else if (held->stage != HoldingStatus::Stage::Open) {
        done(fail(Text::tr("The order has not filled."), Text::tr("Only a position has a breakeven.")));
    } else if (held->levels.stop > 0 && signOf(held->side) * (held->levels.stop - held->price) >= 0) {
        done(fail(Text::tr("The stop is at breakeven or better already."), Text::tr("It has been left there.")));
    } else {
        setLevels(id, {held->price, held->levels.target}, std::move(done));
    }
}

void LiveEngine::moveOrder(HoldingId id, double price, Done done) {
    const Status now = status();
    if (const auto checked = checkMove(now, id, price); !checked) {
        done(checked);
        return;
    }
    const HoldingStatus& held = *now.findHolding(id);
    endHolding(held, std::move(done), {{held.symbol, held.side, held.type, held.lots, price, held.levels}});
}

void LiveEngine::closePosition(HoldingId id, double lots, Done done) {
    const Status now = status();
    const auto remaining = checkClose(now, id, lots);
    if (!remaining) {
        done(fail(remaining.error()));
        return;
    }
    const HoldingStatus& held = *now.findHolding(id);
    if (*remaining == 0) {
        endHolding(held, std::move(done));
    } else if (Trader* trader = findTrader(id)) {
        changeHolding(*trader, std::nullopt, trader->prices().spec().toLotSteps(*remaining), std::move(done));
    } else {
        sendDirectly(ClosePosition{held.ticket, *remaining, context_.settings.deviation, held.owner == Owner::Foreign},
                     std::move(done));
    }
}

void LiveEngine::cancelOrder(HoldingId id, Done done) {
    const Status now = status();
    const HoldingStatus* held = now.findHolding(id);
    if (held == nullptr) {
        done(hasEnded());
    } else if (held->stage == HoldingStatus::Stage::Open) {
        done(fail(Text::tr("The order has filled."), Text::tr("Close the position, if it is not wanted.")));
    } else {
        endHolding(*held, std::move(done));
    }
}

void LiveEngine::endHolding(const HoldingStatus& held, Done done, std::optional<ManualOrder> then) {
    const bool foreign = held.owner == Owner::Foreign;
    if (Trader* trader = findTrader(held.id)) {
        const engine::Ticket ticket = trader->holding().value().ticket;
        trader->input(engine::Input::ManualClose{ticket});
        waits_.push_back({Wait::For::End, held.id, ticket, std::move(done), std::move(then), context_.now});
    } else if (held.stage == HoldingStatus::Stage::Pending) {
        sendDirectly(CancelOrder{held.ticket, foreign}, std::move(done));
    } else {
        sendDirectly(ClosePosition{held.ticket, 0, context_.settings.deviation, foreign}, std::move(done));
    }
}

void LiveEngine::changeHolding(Trader& trader, std::optional<engine::Levels> levels, LotSteps lotsToRemain, Done done) {
    if (const engine::RequestId request = trader.change(levels, lotsToRemain); request != 0) {
        waits_.push_back({Wait::For::Answer, trader.key(), request, std::move(done), {}, context_.now});
    } else {
        done(fail(Text::tr("That has been asked for already."), Text::tr("Wait for the broker's answer.")));
    }
}

void LiveEngine::sendDirectly(TradeRequest request, Done done) {
    waits_.push_back({Wait::For::Outcome, 0, context_.post(std::move(request)), std::move(done), {}, context_.now});
}

std::optional<Result<void>> LiveEngine::resultOf(const Wait& wait) const {
    const bool ends = wait.what == Wait::For::End;
    for (const auto& [key, answer] : context_.heard) {
        const auto* refused = std::get_if<Answer::Refused>(&answer.what);
        if (key != wait.trader) {
            continue;
        }
        if (!ends && answer.request == wait.request) {
            return refused != nullptr ? fail(refused->reason, {}) : Result<void>();
        }
        if (ends && refused != nullptr && answer.request != answer.ticket) {
            return fail(refused->reason, Text::tr("Glassbox keeps trying to close it."));
        }
        if (wait.then && std::holds_alternative<Answer::Filled>(answer.what)) {
            return fail(Text::tr("The order filled before it could be moved."), Text::tr("It is being closed."));
        }
    }
    const Trader* trader = findTrader(wait.trader);
    if (wait.trader != 0 &&
        (trader == nullptr || !trader->holding() || (ends && trader->holding()->ticket != wait.request))) {
        return ends ? Result<void>() : fail(Text::tr("The position has ended meanwhile."), {});
    }
    if (ends && !context_.settings.paper && !context_.takesExits()) {
        return fail(Text::tr("It is not closed yet: the terminal cannot be reached."),
                    Text::tr("It will be closed as soon as it can."));
    }
    if (context_.now - wait.since >= longestWaitMillis) {
        return fail(Text::tr("The broker has not answered, and may yet carry it out."),
                    Text::tr("Do not send it again before you have looked at the positions."));
    }
    return wait.result;
}

void LiveEngine::settleWaits() {
    for (Wait& wait : waits_) {
        wait.result = wait.result ? wait.result : resultOf(wait);
    }
    context_.heard.clear();
    for (Wait& wait : std::exchange(waits_, {})) {
        if (!wait.result) {
            waits_.push_back(std::move(wait));
        } else if (*wait.result && wait.then) {
            place(*wait.then, [done = wait.done](const Result<void>& placed) {
                done(placed.map_error([](const Problem& problem) {
                    return Problem{.cause = Text::tr("The order was cancelled, and could not be placed again."),
                                   .remedy = problem.describe()};
                }));
            });
        } else {
            wait.done(*wait.result);
        }
    }
}

Result<void> LiveEngine::handOver(HoldingId id, std::shared_ptr<const playbook::Playbook> playbook,
                                  const std::string& phase) {
    const Status now = status();
    const HoldingStatus* held = now.findHolding(id);
    if (held == nullptr) {
        return hasEnded();
    }
    Trader* keeper = findTrader(id);
    const Prices* prices = symbols_.find(held->symbol);
    if (auto problem = objectToKeeping(now, *held, keeper, playbook != nullptr)) {
        return fail(std::move(*problem));
    }
    if (playbook) {
        auto problem = playbook::needsFinerBars(*playbook, prices->history());
        if (problem = problem ? problem : objectToHandOver(*playbook, phase, held->side); problem) {
            return fail(std::move(*problem));
        }
    }
    Team& team = addUsersTeam(std::move(playbook));
    InstanceRecord record = Trader::fresh(team, *prices, context_);
    if (keeper == nullptr) {
        takeOver(record, *held, *prices, terminalTrades_.latestDeals());
    } else {
        inherit(record, keeper->wholeRecord());
        drop(*keeper);
        for (Team& each : teams_) {
            std::erase_if(each.traders, [&](const auto& trader) { return trader.get() == keeper; });
        }
    }
    const bool handed = team.standing == Standing::Handed;
    if (handed) {
        startIn(record, phase, prices->spec());
    }
    addTrader(context_.newKey(), std::move(record), team);
    context_.tell(Notice::Level::Info,
                  handed ? Text::tr("It manages the position from {0} on.", phase)
                         : Text::tr("The position is yours again."),
                  handed ? team.playbook->id : "", held->symbol);
    return {};
}

} // namespace gb::live
