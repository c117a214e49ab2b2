#include "core/workspace/ai/guards.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/pointer.h"
#include "core/workspace/ai/changes.h"
#include "core/workspace/ai/entries.h"

namespace gb::workspace {
namespace {

using playbook::Formula;
using playbook::Playbook;

using Guards = std::vector<GuardedChange>;

std::string sourceAt(const Playbook& playbook, document::Span span) {
    const document::Document& text = *playbook.document;
    const document::Node* node = document::findNode(text.root(), text.pointerTo(span));
    return node != nullptr ? compactJson(*node) : std::string();
}

/// A formula's text with all that decides its value: its indicators, and every way in which its variables get theirs.
std::string definitionOf(const Playbook& playbook, const Formula& formula, std::set<std::size_t>& variablesMet) {
    std::string text = formula.text();
    for (const expr::Node& node : formula.nodes()) {
        const auto variable = static_cast<std::size_t>(node.slot);
        if (const playbook::Indicator* indicator = playbook.indicatorOf(node)) {
            text += fmt::format("|{} {}", indicator->spec != nullptr ? indicator->spec->name : "",
                                nameOf(indicator->timeframe));
            for (const double param : indicator->params) {
                text += fmt::format(" {}", param);
            }
        } else if (node.op == expr::Op::Constant && node.type == expr::Type::Number) {
            text += fmt::format("|{}", node.constant);
        } else if (node.op == expr::Op::Variable && variablesMet.insert(variable).second) {
            text += fmt::format("|{}", playbook.variables[variable].initial);
            for (const auto& [setter, value] : sourcesOf(playbook, variable)) {
                text += '|' + (setter != nullptr ? sourceAt(playbook, setter->condition.span) : "") +
                        (value != nullptr ? definitionOf(playbook, *value, variablesMet) : "");
            }
        }
    }
    return text;
}

std::string sizeDefinition(const GuardedEntry& entry) {
    std::set<std::size_t> variablesMet;
    return definitionOf(*entry.playbook, *entry.size(), variablesMet);
}

std::optional<double> fixedSize(const GuardedEntry& entry) {
    const Formula* size = entry.size();
    return size == nullptr                         ? std::optional(entry.playbook->risk.maxLot)
           : size->root().op == expr::Op::Constant ? std::optional(size->root().constant)
                                                   : std::nullopt;
}

bool isNoLarger(const GuardedEntry& entry, const GuardedEntry& earlier) {
    if (earlier.size() == nullptr) {
        return true; // That was the cap, which has a guard of its own.
    }
    if (entry.order->riskPercent.has_value() != earlier.order->riskPercent.has_value()) {
        return false;
    }
    const auto size = fixedSize(entry);
    const auto earlierSize = fixedSize(earlier);
    if (size && earlierSize) {
        return *size <= *earlierSize;
    }
    return entry.size() != nullptr && sizeDefinition(entry) == sizeDefinition(earlier);
}

/// Whether a stop that was at a fixed price stays there, or comes nearer.
bool keepsFixedStop(const GuardedEntry& entry, const GuardedEntry& earlier) {
    if (!entry.order->stop) {
        return false;
    }
    const expr::Node& is = entry.order->stop->root();
    const expr::Node& was = earlier.order->stop->root();
    if (is.op == expr::Op::Constant && was.op == expr::Op::Constant) {
        return is.constant > 0 && signOf(entry.order->side) * (is.constant - was.constant) >= 0;
    }
    std::set<std::size_t> met;
    std::set<std::size_t> metEarlier;
    return definitionOf(*entry.playbook, *entry.order->stop, met) ==
           definitionOf(*earlier.playbook, *earlier.order->stop, metEarlier);
}

/// `wording` takes a limit's name, and its values before and after.
std::vector<std::string> looserLimits(const engine::RiskLimits& before, const engine::RiskLimits& after,
                                      const char* wording) {
    std::vector<std::string> sentences;
    const auto check = [&](const std::string& name, auto was, auto is, bool looser) {
        if (looser) {
            sentences.push_back(Text::tr(wording, name, was, is));
        }
    };
    const auto limit = [&check](const char* name, auto was, auto is) { check(name, was, is, is > was); };
    limit("max_lot", before.maxLot, after.maxLot);
    limit("max_daily_trades", before.maxDailyTrades, after.maxDailyTrades);
    limit("max_drawdown_pct", before.maxDrawdownPercent, after.maxDrawdownPercent);
    limit("max_open_positions", before.maxOpenPositions, after.maxOpenPositions);
    // In a breaker, 0 stands for no end.
    const auto count = [](int value) { return value == 0 ? std::numeric_limits<int>::max() : value; };
    const engine::CircuitBreaker& was = before.breaker;
    const engine::CircuitBreaker& is = after.breaker;
    check("circuit_breaker.max_consecutive_losses", was.maxConsecutiveLosses, is.maxConsecutiveLosses,
          count(is.maxConsecutiveLosses) > count(was.maxConsecutiveLosses));
    check("circuit_breaker.max_errors", was.maxErrors, is.maxErrors, count(is.maxErrors) > count(was.maxErrors));
    check("circuit_breaker.cooldown_minutes", was.cooldownMinutes, is.cooldownMinutes,
          (was.maxConsecutiveLosses != 0 || was.maxErrors != 0) &&
              count(is.cooldownMinutes) < count(was.cooldownMinutes));
    return sentences;
}

void guardDeclarations(const Playbook& before, const Playbook& after, Guards& guards) {
    if (before.id != after.id) {
        guards.push_back({"id", Text::tr("The id changes from {0} to {1}.", inQuotes(before.id), inQuotes(after.id))});
    }
    if (!std::ranges::is_permutation(before.symbols, after.symbols)) {
        guards.push_back({"symbols", Text::tr("The symbols change from {0} to {1}.", printable(joined(before.symbols)),
                                              printable(joined(after.symbols)))});
    }
    if (before.autonomy != after.autonomy) {
        const std::array<std::string, 3> names{"signal_only", "semi_auto", "full_auto"};
        guards.push_back({"autonomy", Text::tr("The autonomy changes from {0} to {1}.",
                                               names[static_cast<std::size_t>(before.autonomy)],
                                               names[static_cast<std::size_t>(after.autonomy)])});
    }
    for (std::string& sentence :
         looserLimits(before.risk, after.risk, Text::trLater("risk.{0} is loosened from {1} to {2}."))) {
        guards.push_back({"risk", std::move(sentence)});
    }
    const auto guardPhases = [&guards](const Playbook& having, const Playbook& lacking, const char* sentence) {
        for (const playbook::Phase& phase : having.phases) {
            if (std::ranges::count(lacking.phases, phase.name, &playbook::Phase::name) == 0) {
                guards.push_back({"phases", Text::tr(sentence, inQuotes(phase.name))});
            }
        }
    };
    guardPhases(after, before, Text::trLater("The phase {0} is added."));
    guardPhases(before, after, Text::trLater("The phase {0} is removed."));
}

void guardEntries(const Playbook& before, const Playbook& after, Guards& guards) {
    const std::vector<GuardedEntry> earlier = entriesOf(before);
    const std::vector<GuardedEntry> entries = entriesOf(after);
    for (const GuardedEntry& entry : entries) {
        const std::vector<GuardedEntry> precedents = precedentsOf(entry, earlier, entries);
        if (precedents.empty()) {
            guards.push_back({"direction", Text::tr("There is a new direction: a {0}, of {1}.", entry.title(),
                                                    printable(entry.sizeText()))});
        }
        const auto smaller =
            std::ranges::find_if(precedents, [&entry](const GuardedEntry& each) { return !isNoLarger(entry, each); });
        if (smaller != precedents.end()) {
            const std::string was = printable(smaller->sizeText());
            const std::string is = printable(entry.sizeText());
            guards.push_back(
                {"size", was == is ? Text::tr("The {0} may get larger: what {1} depends on changes.", entry.title(), is)
                                   : Text::tr("The {0} may get larger: {1} becomes {2}.", entry.title(), was, is)});
        }
        const auto losesStop = [&entry](const GuardedEntry& each) {
            return each.hasStop() || (each.order->stop && !keepsFixedStop(entry, each));
        };
        if (!entry.hasStop() && (precedents.empty() || std::ranges::any_of(precedents, losesStop))) {
            guards.push_back(
                {"stop", Text::tr("The {0} is left without a stop that follows the market.", entry.title())});
        }
    }
}

bool setsStops(const playbook::Phase& phase) {
    return std::ranges::any_of(phase.management, [](const playbook::ManagementRule& rule) {
        return std::holds_alternative<playbook::actions::ModifyStop>(rule.action) ||
               std::holds_alternative<playbook::actions::TrailStop>(rule.action);
    });
}

/// A sentence for each management rule that would take a stop away by moving it to a fixed price.
std::vector<std::string> fixedStopMoves(const Playbook& playbook) {
    std::vector<std::string> sentences;
    for (const playbook::Phase& phase : playbook.phases) {
        for (const playbook::ManagementRule& rule : phase.management) {
            const auto* move = std::get_if<playbook::actions::ModifyStop>(&rule.action);
            if (move != nullptr && !followsMarket(playbook, move->level)) {
                sentences.push_back(Text::tr("The phase {0} moves the stop to {1}, which does not follow the market.",
                                             inQuotes(phase.name), printable(move->level.text())));
            }
        }
    }
    return sentences;
}

void guardManagedStops(const Playbook& before, const Playbook& after, Guards& guards) {
    const std::vector<std::string> earlierMoves = fixedStopMoves(before);
    for (std::string& sentence : fixedStopMoves(after)) {
        if (std::ranges::count(earlierMoves, sentence) == 0) {
            guards.push_back({"stop", std::move(sentence)});
        }
    }
    // An entry with no stop of its own may get one from a management rule.
    if (std::ranges::all_of(entriesOf(after), &GuardedEntry::hasStop)) {
        return;
    }
    for (const playbook::Phase& phase : after.phases) {
        const auto earlier = std::ranges::find(before.phases, phase.name, &playbook::Phase::name);
        if (earlier != before.phases.end() && setsStops(*earlier) && !setsStops(phase)) {
            guards.push_back({"stop", Text::tr("The phase {0} no longer sets a stop.", inQuotes(phase.name))});
        }
    }
}

} // namespace

std::vector<GuardedChange> guardedChanges(const Playbook& before, const Playbook& after) {
    Guards guards;
    guardDeclarations(before, after, guards);
    guardEntries(before, after, guards);
    guardManagedStops(before, after, guards);
    return guards;
}

std::vector<std::string> cautionsFor(const Playbook& playbook) {
    std::vector<std::string> cautions =
        looserLimits({}, playbook.risk, Text::trLater("risk.{0} is {2}, which is looser than the default of {1}."));
    for (const GuardedEntry& entry : entriesOf(playbook)) {
        if (!entry.hasStop()) {
            cautions.push_back(Text::tr("The {0} is left without a stop that follows the market.", entry.title()));
        }
    }
    std::ranges::move(fixedStopMoves(playbook), std::back_inserter(cautions));
    return cautions;
}

} // namespace gb::workspace
