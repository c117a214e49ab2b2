#include "core/live/reload.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/live/ticket.h"

namespace gb::live {
namespace {

using playbook::Phase;
using playbook::Playbook;
using playbook::Variable;

std::vector<std::string> onceRules(const Phase& phase) {
    std::vector<std::string> names;
    for (std::size_t rule = 0; rule < phase.management.size(); ++rule) {
        if (phase.management[rule].once) {
            names.push_back(ruleName(phase, rule));
        }
    }
    return names;
}

std::optional<std::string> firstNotIn(const std::vector<std::string>& names, const std::vector<std::string>& others) {
    const auto found =
        std::ranges::find_if(names, [&](const auto& name) { return std::ranges::find(others, name) == others.end(); });
    return found == names.end() ? std::nullopt : std::optional(*found);
}

bool looksAfterPosition(const Phase& phase) {
    return !phase.management.empty() || phase.timeout || !phase.transitions.empty();
}

bool isSet(const Playbook& playbook, std::size_t variable, const std::vector<std::string>& apartFrom = {}) {
    for (const Phase& phase : playbook.phases) {
        if (std::ranges::find(apartFrom, phase.name) != apartFrom.end()) {
            continue;
        }
        for (const playbook::Transition& transition : phase.transitions) {
            for (const playbook::Action& action : transition.actions) {
                const auto* set = std::get_if<playbook::actions::SetVariable>(&action);
                if (set != nullptr && set->variable == variable) {
                    return true;
                }
            }
        }
    }
    return false;
}

std::string objectToPhase(const Playbook& now, const Playbook& next, const playbook::Memento::Place& place) {
    const Phase* before = findPhase(now, place.phase);
    const Phase* after = findPhase(next, place.phase);
    if (before == nullptr || after == nullptr) {
        return Text::tr("The position is in the phase {0}, which the new version lacks.", inQuotes(place.phase));
    }
    if ((looksAfterPosition(*before) && !looksAfterPosition(*after)) ||
        (before->onTradeClosed && !after->onTradeClosed)) {
        return Text::tr("In the new version, the phase {0} would no longer see the position to its end.",
                        inQuotes(place.phase));
    }
    const auto gone = firstNotIn(place.spentRules, onceRules(*after));
    const auto added = firstNotIn(onceRules(*after), onceRules(*before));
    if (gone && added) {
        return Text::tr("The rule {0} has fired once, and if {1} is its new name, it would fire again.",
                        inQuotes(*gone), inQuotes(*added));
    }
    return {};
}

std::string objectToVariables(const Playbook& now, const Playbook& next) {
    for (std::size_t index = 0; index < next.variables.size(); ++index) {
        const Variable& variable = next.variables[index];
        const auto before = std::ranges::find(now.variables, variable.name, &Variable::name);
        if (before != now.variables.end() && before->type != variable.type) {
            return Text::tr("The variable {0} would change its type, and lose its value.", inQuotes(variable.name));
        }
        if (before == now.variables.end() && variable.isRead && isSet(next, index)) {
            return Text::tr("The new variable {0} has not been set for this position, yet rules would read it.",
                            inQuotes(variable.name));
        }
    }
    return {};
}

bool reads(const Playbook& playbook, const Phase& phase, const Variable& variable) {
    const std::string text = playbook.document->source().substr(phase.span.begin, phase.span.end - phase.span.begin);
    const std::string name = "var." + variable.name;
    for (std::size_t at = text.find(name); at != std::string_view::npos; at = text.find(name, at + 1)) {
        const auto next = static_cast<unsigned char>(text[at + name.size()]); // The phase ends with a brace.
        if (std::isalnum(next) == 0 && next != '_') {
            return true;
        }
    }
    return false;
}

} // namespace

std::optional<Problem> objectToHandOver(const Playbook& playbook, const std::string& phase, engine::Side side) {
    const std::vector<std::string> managing = managingPhases(playbook, side);
    if (std::ranges::find(managing, phase) == managing.end()) {
        return Problem{.cause =
                           side == engine::Side::Buy
                               ? Text::tr("{0} is not a phase in which the playbook manages a buy.", inQuotes(phase))
                               : Text::tr("{0} is not a phase in which the playbook manages a sell.", inQuotes(phase)),
                       .remedy = managing.empty() ? Text::tr("Choose another playbook.") : suggestion(phase, managing)};
    }
    for (std::size_t index = playbook::initialTargetVariable + 1; index < playbook.variables.size(); ++index) {
        const Variable& variable = playbook.variables[index];
        const auto readsIt = [&](const std::string& name) {
            return reads(playbook, *findPhase(playbook, name), variable);
        };
        if (isSet(playbook, index, managing) && std::ranges::any_of(managing, readsIt)) {
            return Problem{.cause = Text::tr("The playbook manages by the variable {0}, which it sets as it enters.",
                                             inQuotes(variable.name)),
                           .remedy = Text::tr("Choose one that reads trade.open_price, var.initial_sl and the like.")};
        }
    }
    return std::nullopt;
}

bool loosens(const engine::RiskLimits& now, const engine::RiskLimits& next) {
    // In a breaker, 0 stands for no end.
    const auto count = [](int value) { return value == 0 ? std::numeric_limits<int>::max() : value; };
    const bool hasBreaker = now.breaker.maxConsecutiveLosses != 0 || now.breaker.maxErrors != 0;
    return next.maxLot > now.maxLot || next.maxDailyTrades > now.maxDailyTrades ||
           next.maxDrawdownPercent > now.maxDrawdownPercent || next.maxOpenPositions > now.maxOpenPositions ||
           count(next.breaker.maxConsecutiveLosses) > count(now.breaker.maxConsecutiveLosses) ||
           count(next.breaker.maxErrors) > count(now.breaker.maxErrors) ||
           (hasBreaker && count(next.breaker.cooldownMinutes) < count(now.breaker.cooldownMinutes));
}

std::optional<Problem> objectToReload(const Playbook& now, const Playbook& next, const sim::SavedInstance& instance) {
    if (instance.machine.move) {
        return Problem{.file = next.file,
                       .cause = Text::tr("The broker has yet to answer an entry."),
                       .remedy = Text::tr("The armed version goes on. Reload when it has answered.")};
    }
    if (!instance.holding) {
        return std::nullopt;
    }
    std::string cause = objectToPhase(now, next, instance.machine.place);
    cause = cause.empty() ? objectToVariables(now, next) : cause;
    if (cause.empty()) {
        return std::nullopt;
    }
    return Problem{.file = next.file,
                   .cause = std::move(cause),
                   .remedy = Text::tr("The armed version goes on. Undo that change, or reload once nothing is held.")};
}

} // namespace gb::live
