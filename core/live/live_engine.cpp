#include "core/live/live_engine.h"

#include "core/base/text.h"
#include "core/playbook/load.h"
#include "core/sim/models.h"

namespace gb::live {
namespace {

using Level = Notice::Level;
using State = LinkStatus::State;

constexpr RequestId spareRequests = 1'000;
constexpr UtcSeconds firstSecondOf2020 = 1'577'836'800;
constexpr std::size_t mostUnclaimedDeals = 2'000;
constexpr UtcMillis storeAgainMillis = 1'000;
constexpr UtcMillis followAgainMillis = 500;

} // namespace

UtcSeconds dealsSince(const Records& records, UtcSeconds now) {
    UtcSeconds since = TerminalTrades::horizon(records.desk, now);
    for (const auto& [key, instance] : records.instances) {
        if (instance.engine.holding && instance.dealing.stage != Dealing::Stage::None) {
            // A day's margin covers a server's clock that has been read in the wrong zone.
            since = std::min(since, instance.dealing.sentAt - secondsPerDay);
        }
    }
    return since;
}

LiveEngine::LiveEngine(Settings settings, DeskRecord desk, Link& link, Store& store, UtcMillis now)
    : context_{.settings = std::move(settings), .desk = std::move(desk), .now = now}, link_(link), store_(store) {
    context_.roomFor = [this](const Trader& trader) { return roomFor(trader); };
}

Result<std::unique_ptr<LiveEngine>> LiveEngine::open(Settings settings, Records stored, Link& link, Store& store,
                                                     UtcMillis now) {
    std::unique_ptr<LiveEngine> engine(new LiveEngine(std::move(settings), std::move(stored.desk), link, store, now));
    return engine->restore(std::move(stored)).map([&] { return std::move(engine); });
}

Result<void> LiveEngine::restore(Records stored) {
    context_.account = std::move(stored.account);
    // The terminal answers a number that it knows from memory. Exits may have gone with numbers that were never
    // stored, and the database may be an old backup, so the numbers also keep pace with the clock.
    RequestId& last = context_.account.lastRequest;
    last = static_cast<RequestId>(std::max<std::int64_t>(last + spareRequests, context_.seconds() - firstSecondOf2020));
    context_.link = link_.status();
    trades_ = std::move(stored.trades);
    symbols_.restore(std::move(stored.symbols));
    for (auto& [key, record] : stored.playbooks) {
        auto restored = restoreTeam(key, record);
        if (!restored) {
            return fail(restored.error());
        }
        versions_.push_back(restored->playbook);
        Team& team = teams_.emplace_back(std::move(*restored));
        for (auto& [instanceKey, instance] : stored.instances) {
            if (instance.playbook == key) {
                addTrader(instanceKey, std::move(instance), team);
            }
        }
    }
    forEachTrader([this](Trader& trader) {
        trader.dropProposal(Text::tr("Glassbox has been restarted."));
        if (const Dealing& dealing = trader.record().dealing; dealing.stage == Dealing::Stage::Sent) {
            link_.follow(dealing.entry);
        }
    });
    return guard_.restore();
}

Result<Team> LiveEngine::restoreTeam(Key key, const PlaybookRecord& record) const {
    Team team{key, nullptr, record.autonomy, record.standing, context_.account.ledgers.at(key)};
    if (record.rules) {
        const auto rules = restoreRules(*record.rules);
        if (!rules) {
            return fail(rules.error());
        }
        team.rules = *rules;
    }
    if (team.tradesModels()) {
        team.playbook = sim::standInFor(team.rules->first());
        return team;
    }
    const playbook::Loaded loaded = playbook::load(record.source, record.file, context_.settings.findZone);
    if (const auto problem = document::errorsAsProblem(loaded.findings, record.file)) {
        return fail({.cause = Text::tr("An armed playbook cannot be read by this version of Glassbox."),
                     .remedy = Text::tr("Disarm it with the version that armed it."),
                     .others = {*problem}});
    }
    team.playbook = loaded.playbook;
    return team;
}

Trader& LiveEngine::addTrader(Key key, InstanceRecord record, Team& team) {
    const Prices& prices = symbols_.at(record.symbol);
    return *team.traders.emplace_back(std::make_unique<Trader>(key, std::move(record), team, teams_, prices, context_));
}

bool LiveEngine::turn(UtcMillis now) {
    context_.now = now;
    const std::size_t toldBefore = context_.notices.size();
    const std::vector<LinkEvent> events = link_.poll();
    for (const LinkEvent& event : events) {
        std::visit([this](const auto& what) { take(what); }, event);
        stirred_ = stirred_ || !std::holds_alternative<PriceTick>(event);
    }
    watchGuard();
    runTraders();
    watchStrays();
    settleWaits();
    const bool changed = context_.changed;
    storeAndSend();
    // Only now, since binding a playbook computes its indicators.
    advanceArmings();
    alerts_.work();
    const bool stirred = std::exchange(stirred_, false) || changed;
    if (stirred || now >= followAgainAt_) {
        followSymbols();
        followNews();
    }
    return stirred || !events.empty() || context_.notices.size() != toldBefore;
}

void LiveEngine::flush() {
    context_.changed = context_.changed || guard_.isOn(); // Its latest peak may have been waiting.
    storeAndSend();
}

void LiveEngine::take(const LinkStatus& status) {
    const LinkStatus before = std::exchange(context_.link, status);
    if (status.advice != before.advice && status.state != State::Syncing) {
        context_.tell(status.advice.empty() ? Level::Info : Level::Alert,
                      status.advice.empty() ? Text::tr("The link is ready.") : status.advice);
    }
    for (Team& team : teams_) {
        if (status.state == State::OtherAccount && team.standing == Standing::Armed) {
            team.standing = Standing::Suspended;
            saveTeam(team);
            context_.tell(
                Level::Alert,
                Text::tr("Disarmed, since the terminal is on another account. Its state is kept; arm it again "
                         "when the account is back."),
                team.playbook->id);
            for (const auto& trader : team.traders) {
                trader->dropProposal(Text::tr("The terminal is on another account."));
            }
        }
    }
}

void LiveEngine::take(const PriceTick& tick) {
    symbols_.take(tick);
    alerts_.take(tick);
    forEachTrader([&](Trader& trader) {
        if (trader.record().symbol == tick.symbol) {
            trader.onTick();
        }
    });
}

void LiveEngine::take(const ClosedBar& bar) {
    alerts_.take(bar);
    Prices* prices = symbols_.find(bar.symbol);
    if (prices == nullptr || bar.timeframe != prices->history().bars.timeframe) {
        return;
    }
    if (bar.afterHole) {
        context_.tell(Level::Alert,
                      Text::tr("The terminal lacks some bars before {0}, so indicators go on without them.",
                               isoTime(bar.bar.time)),
                      {}, bar.symbol);
    }
    prices->add(bar, context_.now, context_.changes);
    context_.changed = true;
}

void LiveEngine::take(const Deal& deal) {
    if (!context_.settings.paper) {
        terminalTrades_.take(deal);
    }
    bool claimed = false;
    forEachTrader([&](Trader& trader) {
        if (!claimed && trader.take(deal)) {
            claimed = true;
            offerUnclaimedDeals(trader);
        }
    });
    if (!claimed) {
        unclaimed_.push_back(deal);
    }
    if (unclaimed_.size() > mostUnclaimedDeals) {
        unclaimed_.pop_front();
    }
}

void LiveEngine::offerUnclaimedDeals(Trader& trader) {
    while (std::erase_if(unclaimed_, [&](const Deal& deal) { return trader.take(deal); }) > 0) {
    }
}

void LiveEngine::take(const EndedOrder& ended) {
    forEachTrader([&](Trader& trader) { trader.take(ended); });
}

void LiveEngine::take(const Snapshot& snapshot) {
    context_.snapshot = snapshot;
    context_.desk.seenAt = context_.seconds();
    for (Wait& wait : waits_) {
        if (wait.what == Wait::For::Snapshot) {
            wait.result.emplace();
        }
    }
    forEachTrader([&](Trader& trader) { trader.take(snapshot); });
    if (!context_.settings.paper) {
        findUnkept(snapshot);
    }
}

void LiveEngine::take(const Outcome& outcome) {
    for (Wait& wait : waits_) {
        if (wait.what == Wait::For::Outcome && wait.request == outcome.request) {
            // The next snapshot shows what it did.
            wait.what = Wait::For::Snapshot;
            if (outcome.kind != Outcome::Kind::Done) {
                wait.result = fail(outcome.reason, {});
            }
        }
    }
    forEachTrader([&](Trader& trader) {
        if (trader.take(outcome)) {
            offerUnclaimedDeals(trader);
        }
    });
}

void LiveEngine::take(const Reply& reply) {
    symbols_.take(reply);
    alerts_.take(reply);
    news_.take(reply);
}

Trader* LiveEngine::findTrader(Key key) const {
    Trader* found = nullptr;
    forEachTrader([&](Trader& trader) { found = trader.key() == key ? &trader : found; });
    return found;
}

const Trader* LiveEngine::keeperOf(RequestId entry, BrokerId id) const {
    const Trader* keeper = nullptr;
    forEachTrader([&](const Trader& trader) {
        const bool minds = trader.holds() || trader.record().role == Trader::Role::Dormant;
        keeper = minds && trader.owns(entry, id) ? &trader : keeper;
    });
    return keeper;
}

void LiveEngine::drop(Trader& trader) {
    trader.endDay();
    context_.changes.instances.erase(trader.key());
    context_.changes.dropped.push_back(trader.key());
    context_.changed = true;
}

void LiveEngine::runTraders() {
    for (Team& team : teams_) {
        // By index, since a lost entry adds one.
        for (std::size_t index = 0; index < team.traders.size(); ++index) {
            if (auto dormant = team.traders[index]->giveUpLostEntry()) {
                addTrader(context_.newKey(), std::move(*dormant), team);
            }
        }
        if (team.tradesModels()) {
            lineUpModels(team);
        }
        for (const auto& trader : team.traders) {
            trader->work();
        }
        std::erase_if(team.traders, [this](const auto& trader) {
            const bool spent = trader->isSpent();
            if (spent) {
                drop(*trader);
            }
            return spent;
        });
    }
    std::erase_if(teams_, [this](const Team& team) {
        if (team.traders.empty()) {
            context_.changes.playbooks.erase(team.key);
            context_.changes.dropped.push_back(team.key);
            context_.changed = true;
        }
        if (team.traders.empty() && !isUsers(team.standing)) {
            context_.tell(Level::Info, Text::tr("Disarmed, with nothing held."), team.playbook->id);
        }
        return team.traders.empty();
    });
}

void LiveEngine::storeAndSend() {
    forEachTrader([](Trader& trader) { trader.save(); });
    if (context_.changed && (!context_.storeFailed || context_.now >= storeAgainAt_)) {
        context_.account.ledgers.clear();
        for (const Team& team : teams_) {
            context_.account.ledgers[team.key] = team.ledger;
        }
        context_.changes.account = context_.account;
        context_.changes.desk = context_.desk;
        context_.changes.urgent = !context_.outgoing.empty();
        const Result<void> saved = store_.save(context_.changes);
        if (std::exchange(context_.storeFailed, !saved) != !saved) {
            context_.tell(Level::Alert,
                          saved ? Text::tr("The state is being stored again, and entries go on.")
                                : Text::tr("Entries have stopped; exits go on. {0}", saved.error().describe()));
        }
        if (saved) {
            trades_.merge(context_.changes.trades);
            context_.changes = {};
            context_.changed = false;
        } else {
            storeAgainAt_ = context_.now + storeAgainMillis;
        }
    }
    for (const auto& [id, request] : std::exchange(context_.outgoing, {})) {
        if (context_.storeFailed && std::holds_alternative<OpenOrder>(request)) {
            take(Outcome{id, Outcome::Kind::Refused, "not_stored", Text::tr("The order could not be stored first.")});
        } else {
            link_.send(id, request);
        }
    }
}

void LiveEngine::followSymbols() {
    Symbols::Needs needs;
    forEachTrader([&](const Trader& trader) { needs.traded.insert(trader.record().symbol); });
    if (context_.snapshot && !context_.settings.paper) {
        for (const Position& position : context_.snapshot->positions) {
            needs.quoted.insert(position.symbol);
        }
        for (const PendingOrder& order : context_.snapshot->orders) {
            needs.quoted.insert(order.symbol);
        }
    }
    terminalTrades_.work(symbols_, needs);
    symbols_.work(std::move(needs));
    followAgainAt_ = context_.now + followAgainMillis;
}

void LiveEngine::saveTeam(const Team& team) {
    context_.changes.playbooks[team.key] = {team.playbook->file, std::string(team.playbook->document->source()),
                                            team.autonomy, team.standing, team.rulesRecord()};
    context_.changed = true;
}

void LiveEngine::markJournalled(Key trade) {
    trades_.erase(trade);
    context_.changes.dropped.push_back(trade);
    context_.changed = true;
}

} // namespace gb::live
