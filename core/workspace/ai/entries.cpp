#include "core/workspace/ai/entries.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::workspace {
namespace {

using playbook::Formula;
using playbook::Playbook;
using playbook::actions::OpenTrade;

bool readsMarket(const Playbook& playbook, const Formula& level, std::set<std::size_t>& variablesMet) {
    return std::ranges::any_of(level.nodes(), [&](const expr::Node& node) {
        if (node.op != expr::Op::Variable) {
            return node.readsColumn() || node.op == expr::Op::Fact;
        }
        const auto variable = static_cast<std::size_t>(node.slot);
        return variablesMet.insert(variable).second &&
               std::ranges::any_of(sourcesOf(playbook, variable), [&](const VariableSource& source) {
                   return source.value != nullptr && readsMarket(playbook, *source.value, variablesMet);
               });
    });
}

} // namespace

std::vector<VariableSource> sourcesOf(const Playbook& playbook, std::size_t variable) {
    std::vector<VariableSource> sources;
    for (const playbook::Phase& phase : playbook.phases) {
        for (const playbook::Transition& transition : phase.transitions) {
            for (const playbook::Action& action : transition.actions) {
                const auto* set = std::get_if<playbook::actions::SetVariable>(&action);
                const auto* order = std::get_if<OpenTrade>(&action);
                if (set != nullptr && set->variable == variable) {
                    sources.push_back({&transition, &set->value});
                } else if (order != nullptr && variable <= playbook::initialTargetVariable) {
                    const auto& level = variable == playbook::initialStopVariable ? order->stop : order->target;
                    sources.push_back({nullptr, level ? &*level : nullptr});
                }
            }
        }
    }
    return sources;
}

bool followsMarket(const Playbook& playbook, const Formula& level) {
    std::set<std::size_t> variablesMet;
    return readsMarket(playbook, level, variablesMet);
}

std::string GuardedEntry::title() const {
    return Text::tr("{0} in {1}", order->side == engine::Side::Buy ? std::string("BUY") : std::string("SELL"),
                    inQuotes(phase->name));
}

std::vector<GuardedEntry> entriesOf(const Playbook& playbook) {
    std::vector<GuardedEntry> entries;
    for (const playbook::Phase& phase : playbook.phases) {
        for (const playbook::Transition& transition : phase.transitions) {
            for (const playbook::Action& action : transition.actions) {
                if (const auto* order = std::get_if<OpenTrade>(&action)) {
                    entries.push_back({&playbook, &phase, order, transition.to});
                }
            }
        }
    }
    return entries;
}

std::vector<GuardedEntry> precedentsOf(const GuardedEntry& entry, std::vector<GuardedEntry> before,
                                       std::vector<GuardedEntry> after) {
    const auto isUnlike = [&entry](const GuardedEntry& other) {
        return other.phase->name != entry.phase->name || other.order->side != entry.order->side;
    };
    std::erase_if(before, isUnlike);
    std::erase_if(after, isUnlike);
    if (before.size() == after.size()) {
        return {before[std::ranges::find(after, entry.order, &GuardedEntry::order) - after.begin()]};
    }
    return before;
}

} // namespace gb::workspace
