#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/live_engine.h"
#include "core/rulebook/changes.h"
#include "core/rulebook/load.h"
#include "core/rulebook/reading.h"
#include "core/sim/models.h"

// How traders read an armed rulebook, and how it takes new rules and news.
namespace gb::live {

std::optional<RulesRecord> Team::rulesRecord() const {
    if (!rules) {
        return std::nullopt;
    }
    const rulebook::Rulebook& book = rules->first();
    return RulesRecord{book.file, std::string(book.document->source()), rules->tradesAlone, rules->calendar};
}

void Trader::findReading() {
    const auto isPresent = [this](const Trader& trader) {
        return trader.reading_ && &trader.reading_->regime() == team_.rules.get() && &trader.prices_ == &prices_;
    };
    if (!team_.rules || isPresent(*this)) {
        return;
    }
    const auto sibling = std::ranges::find_if(team_.traders, [&](const auto& other) { return isPresent(*other); });
    reading_ = sibling != team_.traders.end() ? (*sibling)->reading_
                                              : std::make_shared<rulebook::Reading>(team_.rules, prices_.feed());
    reading_->catchUp(prices_.closedBars());
}

void Trader::takeRules(bool differs) {
    endDay();
    record_ = wholeRecord();
    record_.engine.rules.changed = record_.engine.rules.changed || differs;
    build();
    unsaved_ = true;
}

std::optional<rulebook::Model> Trader::model() const {
    return team_.tradesModels() ? sim::modelNamed(record_.engine.machine.place.phase) : std::nullopt;
}

bool Trader::isBenched() const {
    const auto own = model();
    return own && !holds() && std::ranges::count(reading_->scanner(0).models(), *own) == 0;
}

std::shared_ptr<const rulebook::Regime> LiveEngine::regimeFor(std::shared_ptr<const rulebook::Rulebook> rules,
                                                              bool tradesAlone,
                                                              std::shared_ptr<const rulebook::Calendar> known) const {
    auto latest = news_.calendar();
    return std::make_shared<const rulebook::Regime>(rulebook::Regime{{{.rulebook = std::move(rules)}},
                                                                     latest ? std::move(latest) : std::move(known),
                                                                     tradesAlone,
                                                                     !context_.settings.replay});
}

Result<std::shared_ptr<const rulebook::Regime>> LiveEngine::restoreRules(const RulesRecord& record) const {
    const rulebook::Loaded loaded = rulebook::load(record.source, record.file, context_.settings.findZone);
    if (const auto problem = document::errorsAsProblem(loaded.findings, record.file)) {
        return fail({.cause = Text::tr("An armed rulebook cannot be read by this version of Glassbox."),
                     .remedy = Text::tr("Disarm it with the version that armed it."),
                     .others = {*problem}});
    }
    return regimeFor(loaded.rulebook, record.tradesAlone, record.calendar);
}

Result<void> LiveEngine::checkRules(const Team& team, const std::shared_ptr<const rulebook::Rulebook>& rules) const {
    const auto regime = regimeFor(rules, team.tradesModels());
    for (const auto& trader : team.traders) {
        if (auto problem = needsFinerBars(*regime, trader->prices().history())) {
            return fail(std::move(*problem));
        }
    }
    return {};
}

void LiveEngine::putUnder(Team& team, std::shared_ptr<const rulebook::Rulebook> rules) {
    team.waiting.reset();
    const auto before = team.rules;
    if (before && before->first().document->source() == rules->document->source() &&
        before->first().file == rules->file) {
        return;
    }
    const std::vector<std::string> changes =
        before ? changesBetween(before->first(), *rules) : std::vector<std::string>();
    const bool differs = !before || !changes.empty();
    for (const auto& trader : team.traders) {
        if (differs) {
            trader->dropProposal(Text::tr("The rulebook has changed."));
        }
    }
    if (team.tradesModels()) {
        team.playbook = versions_.emplace_back(sim::standInFor(*rules));
    }
    team.rules = regimeFor(std::move(rules), team.tradesModels(), before ? before->calendar : nullptr);
    saveTeam(team);
    for (const auto& trader : team.traders) {
        trader->takeRules(differs);
    }
    if (!changes.empty()) {
        context_.tell(Notice::Level::Info,
                      Text::tr("The rulebook has changed, and applies from the next bar: {0}.", joined(changes, "; ")),
                      team.playbook->id);
    }
}

Result<void> LiveEngine::reloadRules(const std::shared_ptr<const rulebook::Rulebook>& rules) {
    Result<void> result;
    for (Team& team : teams_) {
        if (!team.rules || team.rules->first().file != rules->file) {
            continue;
        }
        team.waiting.reset();
        const std::vector<std::string> looser = loosenings(team.rules->first(), *rules);
        if (auto fit = checkRules(team, rules); !fit) {
            result = std::move(fit);
        } else if (looser.empty() || context_.settings.paper || team.autonomy == playbook::Autonomy::SignalOnly) {
            putUnder(team, rules);
        } else {
            std::vector<std::string> changes = changesBetween(team.rules->first(), *rules);
            // What allows more is what the user must not miss, so it comes first.
            std::ranges::stable_partition(changes, [&](const std::string& change) {
                const std::string key = change.substr(0, change.find(' '));
                return std::ranges::any_of(looser, [&](const std::string& each) { return each.starts_with(key); });
            });
            team.waiting = {context_.newKey(), team.playbook->id, std::move(changes), rules};
            context_.tell(Notice::Level::Alert,
                          Text::tr("Proposal {0}: the saved rulebook allows more ({1}). The rules in force stay until "
                                   "you approve it.",
                                   team.waiting->number, joined(looser, "; ")),
                          team.playbook->id);
        }
    }
    return result;
}

bool LiveEngine::answerRules(Key number, bool approved) {
    const auto team = std::ranges::find_if(
        teams_, [number](const Team& each) { return each.waiting && each.waiting->number == number; });
    if (team == teams_.end()) {
        return false;
    }
    if (const auto waiting = std::exchange(team->waiting, std::nullopt); waiting && approved) {
        putUnder(*team, waiting->rules);
    }
    return true;
}

void LiveEngine::refuseRules(const std::string& file, const Problem& problem) {
    for (Team& team : teams_) {
        if (team.rules && team.rules->first().file == file) {
            team.waiting.reset();
            context_.tell(Notice::Level::Alert, Text::tr("The rules in force stay. {0}", problem.describe()),
                          team.playbook->id);
        }
    }
}

std::vector<std::string> LiveEngine::rulesFiles() const {
    std::vector<std::string> files;
    for (const Team& team : teams_) {
        if (team.rules && std::ranges::count(files, team.rules->first().file) == 0) {
            files.push_back(team.rules->first().file);
        }
    }
    return files;
}

void LiveEngine::followNews() {
    for (Team& team : teams_) {
        if (!team.rules || !team.rules->first().environment.news.enabled) {
            continue;
        }
        news_.work();
        if (news_.outdates(*team.rules)) {
            team.rules = regimeFor(team.rules->versions.front().rulebook, team.tradesModels());
            saveTeam(team);
            for (const auto& trader : team.traders) {
                trader->takeRules(false);
            }
        }
    }
}

/// As in a backtest, the bar ends for all the models before any decides, and they decide by priority.
void LiveEngine::lineUpModels(Team& team) {
    const rulebook::EntryModels& models = team.rules->first().models;
    std::ranges::sort(team.traders, {}, [&](const std::unique_ptr<Trader>& trader) {
        const rulebook::Model model = trader->model().value_or(rulebook::Model{});
        return std::tuple(models.of(model).priority, model, trader->key());
    });
    for (const auto& trader : team.traders) {
        trader->finishBar();
    }
}

} // namespace gb::live
