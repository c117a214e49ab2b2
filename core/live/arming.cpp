#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/live_engine.h"
#include "core/live/reload.h"
#include "core/rulebook/reading.h"
#include "core/sim/models.h"

// How a playbook comes to be armed, and how an armed one is changed.
namespace gb::live {

using Level = Notice::Level;
using playbook::Autonomy;

void LiveEngine::arm(ArmRequest request, Done done) {
    const bool tradesModels = !request.playbook;
    if (tradesModels) {
        request.playbook = sim::standInFor(*request.rules);
    }
    armings_.push_back({std::move(request), std::move(done), {}, tradesModels});
    noteArmings();
}

void LiveEngine::noteArmings() {
    for (Team& team : teams_) {
        team.awaitsArming = std::ranges::any_of(
            armings_, [&](const Arming& each) { return each.request.playbook->id == team.playbook->id; });
    }
}

void LiveEngine::advanceArmings() {
    if (armings_.empty() || !symbols_.isReady() || !money()) {
        return;
    }
    if (const auto result = advance(armings_.front())) {
        stirred_ = true;
        const Done done = std::move(armings_.front().done);
        armings_.pop_front();
        noteArmings();
        storeAndSend();
        done(*result);
    }
}

std::optional<Result<void>> LiveEngine::advance(Arming& arming) {
    if (arming.symbols.empty()) {
        auto names = checkAccount(arming).and_then([&] { return brokerNames(arming.request); });
        if (!names) {
            return fail(names.error());
        }
        arming.symbols = std::move(*names);
    }
    for (const std::string& symbol : arming.symbols) {
        if (const auto isWarm = symbols_.warm(symbol); !isWarm || !*isWarm) {
            return isWarm ? std::nullopt : std::optional<Result<void>>(fail(isWarm.error()));
        }
    }
    for (const std::string& symbol : arming.symbols) {
        if (auto fit = checkSymbol(arming, symbols_.at(symbol)); !fit) {
            return fit;
        }
    }
    return finish(arming);
}

Result<void> LiveEngine::checkAccount(const Arming& arming) const {
    const ArmRequest& request = arming.request;
    const AccountInfo account = context_.link.account.value_or(AccountInfo{});
    if (context_.settings.paper || request.autonomy == Autonomy::SignalOnly ||
        account.kind != AccountInfo::Kind::Real || request.confirmedLogin == account.id.login) {
        return {};
    }
    return fail(
        Text::tr("Account {0} at {1} is REAL. {2}", account.id.login, printable(account.id.server),
                 arming.tradesModels ? worstCase(*request.rules, status()) : worstCase(*request.playbook, status())),
        Text::tr("To accept that, arm it again with --confirm-real {0}.", account.id.login));
}

Result<std::vector<std::string>> LiveEngine::brokerNames(const ArmRequest& request) const {
    std::vector<std::string> names;
    for (const std::string& wanted : request.symbols.empty() ? request.playbook->symbols : request.symbols) {
        const auto& name = symbols_.brokerName(wanted);
        if (!name) {
            return fail(name.error());
        }
        if (std::ranges::find(names, *name) == names.end()) {
            names.push_back(*name);
        }
    }
    if (names.empty()) {
        return fail(Text::tr("{0} names no symbol.", inQuotes(request.playbook->id)), Text::tr("Give one with --on."));
    }
    return names;
}

Result<void> LiveEngine::checkSymbol(const Arming& arming, const Prices& prices) {
    const ArmRequest& request = arming.request;
    const playbook::Playbook& playbook = *request.playbook;
    const SymbolInfo& info = prices.info();
    if (auto problem = arming.tradesModels ? needsFinerBars(*regimeFor(request.rules, true), prices.history())
                                           : playbook::needsFinerBars(playbook, prices.history())) {
        return fail(std::move(*problem));
    }
    if (!context_.settings.paper && request.autonomy != Autonomy::SignalOnly &&
        !(info.takesLevels && info.keepsLevels)) {
        return fail(info.takesLevels ? Text::tr("The broker deletes the stops of {0} each night.", info.spec.name)
                                     : Text::tr("The broker allows no stop or no target on {0}.", info.spec.name),
                    Text::tr("Arm it as signal_only, or trade another symbol."));
    }
    const auto warn = [&](std::string text) {
        context_.tell(context_.settings.synthetic ? Level::Info : Level::Alert, std::move(text), playbook.id,
                      info.spec.name);
    };
    if (!info.bidBars) {
        warn(Text::tr("Its bars are of last prices, not Bid, so they differ from the quotes that it trades at."));
    }
    for (const Timeframe timeframe : allTimeframes) {
        if (!playbook.timeframes().contains(timeframe)) {
            continue;
        }
        if (const std::size_t bars = prices.feed()->bars(timeframe).size(); bars < context_.settings.warmBars) {
            warn(Text::tr("It warms up on {0} {1} bars, not {2}. Slow averages and structure can differ from a "
                          "backtest's with more.",
                          bars, nameOf(timeframe), context_.settings.warmBars));
        }
    }
    return {};
}

Result<void> LiveEngine::finish(const Arming& arming) {
    const ArmRequest& request = arming.request;
    Team* team = findTeam(request.playbook->id).value_or(nullptr);
    if (team == nullptr) {
        const Cents balance =
            context_.settings.paper ? context_.account.paperBalance : context_.snapshot.value_or(Snapshot{}).balance;
        versions_.push_back(request.playbook);
        team = &teams_.emplace_back(Team{
            .key = context_.newKey(),
            .playbook = request.playbook,
            .ledger = {
                .limits = request.playbook->risk, .balance = balance, .peakEquity = balance, .lowSincePeak = balance}});
        team->rules = request.rules ? regimeFor(request.rules, arming.tradesModels) : nullptr;
    } else if (auto again = rearm(*team, arming); !again) {
        return again;
    }
    team->autonomy = request.autonomy;
    team->standing = Standing::Armed;
    saveTeam(*team);
    std::vector<std::string> symbols;
    for (const auto& trader : team->traders) {
        if (trader->record().role == Trader::Role::Own && std::ranges::count(symbols, trader->record().symbol) == 0) {
            symbols.push_back(trader->record().symbol);
        }
    }
    for (const std::string& symbol : arming.symbols) {
        if (std::ranges::find(symbols, symbol) == symbols.end()) {
            symbols.push_back(symbol);
        }
        seat(*team, symbols_.at(symbol));
    }
    context_.tell(Level::Info, Text::tr("Armed as {0} on {1}.", nameOf(team->autonomy), joined(symbols)),
                  team->playbook->id);
    if (request.rules && request.rules->environment.news.enabled && context_.settings.replay && !news_.calendar()) {
        context_.tell(Level::Info, Text::tr("This replay has no calendar, so the news filter blocks nothing."),
                      team->playbook->id);
    }
    return {};
}

Result<void> LiveEngine::rearm(Team& team, const Arming& arming) {
    const ArmRequest& request = arming.request;
    if (team.tradesModels() != arming.tradesModels) {
        return fail(Text::tr("A playbook and a rulebook cannot both be armed as {0}.", inQuotes(team.playbook->id)),
                    Text::tr("Disarm it first."));
    }
    if ((team.autonomy == Autonomy::SignalOnly) != (request.autonomy == Autonomy::SignalOnly)) {
        return fail(Text::tr("{0} is armed as {1}, and signals keep other books than trades do.",
                             inQuotes(request.playbook->id), nameOf(team.autonomy)),
                    Text::tr("Disarm it first."));
    }
    Result<void> taken = request.rules ? checkRules(team, request.rules) : Result<void>();
    if (taken && !arming.tradesModels) {
        taken = replace(team, request.playbook);
    }
    if (taken && request.rules) {
        for (const auto& trader : team.traders) {
            trader->dropProposal(Text::tr("It has been armed again."));
        }
        putUnder(team, request.rules);
    }
    return taken;
}

/// Adds the traders that the symbol lacks: one, or one for each model, since a saved rulebook may enable any.
void LiveEngine::seat(Team& team, const Prices& prices) {
    for (const rulebook::Model model : rulebook::allModels) {
        const auto wanted = team.tradesModels() ? std::optional(model) : std::nullopt;
        const auto isSeated = [&](const auto& trader) {
            return trader->record().role == Trader::Role::Own && &trader->prices() == &prices &&
                   trader->model() == wanted;
        };
        if (std::ranges::none_of(team.traders, isSeated)) {
            InstanceRecord record = Trader::fresh(team, prices, context_);
            if (wanted) {
                record.engine.machine = sim::seatOf(model);
            }
            addTrader(context_.newKey(), std::move(record), team);
        }
    }
}

Result<void> LiveEngine::reload(std::shared_ptr<const playbook::Playbook> playbook) {
    const auto found = findTeam(playbook->id);
    if (!found) {
        return fail(found.error());
    }
    if ((*found)->tradesModels()) {
        return fail(Text::tr("{0} is a rulebook, which is reloaded as it is saved.", inQuotes(playbook->id)),
                    Text::tr("Give the playbook another id."));
    }
    const auto& account = context_.account.bound;
    const bool real = !context_.settings.paper && (*found)->autonomy != Autonomy::SignalOnly && account &&
                      account->kind == AccountInfo::Kind::Real;
    if (real && loosens((*found)->playbook->risk, playbook->risk)) {
        return fail(
            {.file = playbook->file,
             .cause = Text::tr("The new version loosens the risk limits that were confirmed for this REAL account."),
             .remedy = Text::tr("The armed version goes on. To accept them, arm it again with --confirm-real.")});
    }
    return replace(**found, std::move(playbook));
}

Result<void> LiveEngine::replace(Team& team, std::shared_ptr<const playbook::Playbook> playbook) {
    for (const auto& trader : team.traders) {
        auto problem = playbook::needsFinerBars(*playbook, trader->prices().history());
        if (!problem && trader->record().role != Trader::Role::Dormant && !trader->record().proposal &&
            playbook->document->source() != team.playbook->document->source()) {
            problem = objectToReload(*team.playbook, *playbook, trader->saved());
        }
        if (problem) {
            return fail(std::move(*problem));
        }
    }
    for (const auto& trader : team.traders) {
        trader->dropProposal(Text::tr("The playbook has been reloaded."));
    }
    if (playbook->document->source() == team.playbook->document->source()) {
        return {};
    }
    team.playbook = versions_.emplace_back(std::move(playbook));
    team.ledger.limits = team.playbook->risk;
    saveTeam(team);
    for (const auto& trader : team.traders) {
        trader->reload();
    }
    context_.tell(Level::Info, Text::tr("The new version has taken over."), team.playbook->id);
    return {};
}

} // namespace gb::live
