#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/live_engine.h"

// What the user does to armed playbooks and to the desk, and sees of them.
namespace gb::live {

using Level = Notice::Level;

Result<Team*> LiveEngine::findTeam(const std::string& id) {
    std::vector<std::string> ids;
    for (Team& team : teams_) {
        if (isUsers(team.standing)) {
            continue;
        }
        if (team.playbook->id == id) {
            return &team;
        }
        ids.push_back(team.playbook->id);
    }
    return fail(Text::tr("No playbook with the id {0} is armed.", inQuotes(id)),
                ids.empty() ? Text::tr("Arm it first.") : suggestion(id, ids));
}

Result<void> LiveEngine::disarm(const std::string& id) {
    return findTeam(id).map([this](Team* team) {
        team->standing = Standing::Leaving;
        saveTeam(*team);
        for (const auto& trader : team->traders) {
            trader->dropProposal(Text::tr("The playbook has been disarmed."));
            const auto holding = trader->holds() ? trader->saved().holding : std::nullopt;
            if (holding && holding->stage != engine::Holding::Stage::Open) {
                trader->input(engine::Input::ManualClose{holding->ticket});
            } else if (holding) {
                context_.tell(Level::Info, Text::tr("It opens nothing more, and manages this position to its end."),
                              team->playbook->id, trader->record().symbol);
            }
        }
    });
}

Result<void> LiveEngine::resume(const std::string& id) {
    return findTeam(id).map([](Team* team) {
        const auto awake = std::ranges::find_if(
            team->traders, [](const auto& trader) { return trader->record().role != Trader::Role::Dormant; });
        if (awake != team->traders.end()) {
            (*awake)->input(engine::Input::Resume{});
        }
    });
}

Result<void> LiveEngine::close(const std::string& id) {
    return findTeam(id).map([](Team* team) {
        for (const auto& trader : team->traders) {
            trader->dropProposal(Text::tr("The user rejected it."));
            if (const auto holding = trader->holds() ? trader->saved().holding : std::nullopt) {
                trader->input(engine::Input::ManualClose{holding->ticket});
            }
        }
    });
}

Result<Trader*> LiveEngine::findProposal(Key number) {
    Trader* found = nullptr;
    forEachTrader([&](Trader& trader) {
        const auto& proposal = trader.record().proposal;
        found = proposal && proposal->number == number ? &trader : found;
    });
    if (found == nullptr) {
        return fail(Text::tr("There is no proposal {0}; it may have expired.", number),
                    Text::tr("The status shows those that are waiting."));
    }
    return found;
}

Result<void> LiveEngine::approve(Key proposal) {
    if (answerRules(proposal, true)) {
        return {};
    }
    return findProposal(proposal).and_then([](Trader* trader) { return trader->approve(); });
}

Result<void> LiveEngine::reject(Key proposal) {
    if (answerRules(proposal, false)) {
        return {};
    }
    return findProposal(proposal).map([](Trader* trader) { trader->dropProposal(Text::tr("The user rejected it.")); });
}

void LiveEngine::setKillSwitch(bool on) {
    if (std::exchange(context_.killSwitch, on) == on) {
        return;
    }
    bool waits = false;
    forEachTrader([&](const Trader& trader) { waits = waits || (trader.holds() && !trader.isPaper()); });
    if (on && waits && !context_.takesExits()) {
        context_.tell(Level::Alert, Text::tr("The kill switch is on, but nothing is closed yet: the terminal cannot be "
                                             "reached. Everything will be closed as soon as it can."));
    } else {
        context_.tell(Level::Alert, on ? Text::tr("The kill switch is on.") : Text::tr("The kill switch is reset."));
    }
    killReported_ = status().held().empty();
}

Result<void> LiveEngine::watch(const std::vector<std::string>& symbols) {
    constexpr std::size_t mostWatched = 100;
    std::vector<std::string> watched;
    for (const std::string& symbol : symbols) {
        if (const std::string_view name = trimmed(symbol);
            !name.empty() && std::ranges::find(watched, name) == watched.end()) {
            watched.emplace_back(name);
        }
    }
    if (watched.size() > mostWatched) {
        return fail(Text::tr("The watchlist holds up to {0} symbols.", mostWatched), Text::tr("Remove some."));
    }
    context_.desk.watched = std::move(watched);
    context_.changed = true;
    return {};
}

void LiveEngine::chart(std::vector<std::pair<std::string, Timeframe>> shown) {
    symbols_.show(std::move(shown));
    stirred_ = true;
}

void LiveEngine::useSymbolNames(SymbolNames names) {
    symbols_.useNames(std::move(names));
    stirred_ = true;
}

Result<void> LiveEngine::setGuard(const engine::LossLimits& limits) {
    return guard_.set(limits).map([this] {
        context_.tell(Level::Info, guard_.isOn() ? Text::tr("The account guard's limits are set.")
                                                 : Text::tr("The account guard is off."));
    });
}

Result<void> LiveEngine::addAlert(const std::string& symbol, double price, std::string note) {
    return alerts_.add(symbols_.quoteOfAsked(symbol), price, std::move(note));
}

void LiveEngine::removeAlert(std::int64_t id) {
    alerts_.remove(id);
}

void LiveEngine::setPushToPhone(bool on) {
    context_.desk.pushesToPhone = on;
    context_.changed = true;
    context_.forPhone.clear();
    if (on && !context_.settings.replay) {
        context_.forPhone.push_back({.time = context_.seconds(), .text = Text::tr("Alerts will come to this phone.")});
    }
}

Status LiveEngine::status() const {
    Status status{context_.link, context_.settings.paper, context_.killSwitch, armings_.size()};
    for (const Team& team : teams_) {
        // With every model off, they are all shown, so that the rulebook can be seen to be armed.
        const bool allBenched = std::ranges::all_of(team.traders, &Trader::isBenched);
        for (const auto& trader : team.traders) {
            if (trader->record().role != Trader::Role::Dormant && team.standing != Standing::ByHand &&
                (allBenched || !trader->isBenched())) {
                status.instances.push_back(trader->status());
            }
        }
        if (team.waiting) {
            status.waitingRules.push_back(*team.waiting);
        }
    }
    status.now = context_.now;
    status.replay = context_.settings.replay;
    status.synthetic = context_.settings.synthetic;
    status.storeFailed = context_.storeFailed;
    status.currency = context_.accountInfo().currency;
    if (const std::optional<Money> now = money()) {
        status.balance = now->balance;
        status.equity = now->equity;
        status.freeMargin = now->equity - marginInUse(nullptr);
    }
    symbols_.describe(status);
    status.holdings = holdings();
    status.guard = guardStatus(status.holdings);
    status.alerts = context_.desk.alerts;
    status.pushesToPhone = context_.desk.pushesToPhone;
    return status;
}

} // namespace gb::live
