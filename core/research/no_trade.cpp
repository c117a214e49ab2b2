#include "core/research/no_trade.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/regime.h"
#include "core/sim/wording.h"

namespace gb::research {
namespace {

using playbook::Phase;
using playbook::Playbook;
using playbook::Transition;

std::string times(std::int64_t count) {
    return grouped(static_cast<double>(count));
}

/// The phases from which some path leads to an `open_trade`.
std::vector<bool> leadsToEntry(const Playbook& playbook) {
    std::vector<bool> leads(playbook.phases.size());
    for (bool grew = true; grew;) {
        grew = false;
        for (std::size_t index = 0; index < leads.size(); ++index) {
            const Phase& phase = playbook.phases[index];
            const bool found = (phase.timeout && leads[phase.timeout->to]) ||
                               std::ranges::any_of(phase.transitions, [&](const Transition& each) {
                                   return each.entry() != nullptr || leads[each.to];
                               });
            grew = grew || (found && !leads[index]);
            leads[index] = found;
        }
    }
    return leads;
}

std::string whyItNeverFired(const Playbook& playbook, const Transition& transition, const Census& census) {
    const playbook::Condition& condition = transition.condition;
    const Census::ConditionCounts& counts = census.conditions[condition.id];
    if (counts.voidedByNoValue > 0) {
        return Text::tr("its rules held, but an action needed `{0}`, which had no value (times: {1}).",
                        printable(counts.lacking), times(counts.voidedByNoValue));
    }
    if (counts.evaluations == 0) {
        return Text::tr(
            "it was never tried: no bar of its evaluate_on closed in time, or another transition always came first.");
    }
    if (condition.firstRule == condition.endRule) {
        return Text::tr("it has no rules, and an empty condition is false.");
    }
    const auto rules = std::span(census.rules).subspan(condition.firstRule, condition.endRule - condition.firstRule);
    const auto worst = std::ranges::min_element(
        rules, {}, [](const Census::RuleCounts& each) { return std::pair(each.passed, -each.soleBlocker); });
    const std::string rule =
        quoteRule(playbook.rules[condition.firstRule + static_cast<std::size_t>(worst - rules.begin())]);
    if (worst->withoutValue == worst->evaluations) {
        return Text::tr("in the rule {0}, `{1}` never had a value (evaluations: {2}).", rule, printable(worst->lacking),
                        times(worst->evaluations));
    }
    if (worst->passed == 0) {
        return Text::tr("the rule {0} was never true (evaluations: {1}).", rule, times(worst->evaluations));
    }
    return Text::tr("its rules never held together. The rarest is {0}, true on {1} of {2} evaluations.", rule,
                    times(worst->passed), times(worst->evaluations));
}

} // namespace

std::vector<std::string> explainNoTrade(const sim::Scenario& scenario, const Census& census) {
    const Playbook& playbook = scenario.playbook();
    std::vector<std::string> reasons;
    reasons.reserve(census.refusals.size());
    for (const Census::RefusalCounts& refusal : census.refusals) {
        reasons.push_back(Text::tr("Entries refused as {0}: {1}. The first: {2}", refusal.first.code,
                                   times(refusal.count),
                                   sim::refusalSentence(refusal.first, scenario.histories()[refusal.symbol]->symbol)));
    }
    if (census.unfilledOrders > 0) {
        reasons.push_back(Text::tr("Pending orders that the price never reached: {0}.", times(census.unfilledOrders)));
    }
    constexpr std::size_t mostReasons = 8;
    const std::vector<bool> leads = leadsToEntry(playbook);
    for (std::size_t index = 0; index < playbook.phases.size(); ++index) {
        const Phase& phase = playbook.phases[index];
        for (const Transition& transition : phase.transitions) {
            const Census::ConditionCounts& counts = census.conditions[transition.condition.id];
            const bool onTheWay =
                transition.entry() != nullptr || (leads[transition.to] && !census.phasesVisited[transition.to]);
            if (census.phasesVisited[index] && onTheWay && counts.passed == counts.voidedByNoValue &&
                reasons.size() < mostReasons) {
                reasons.push_back(Text::tr("{0} -> {1}: {2}", printable(phase.name),
                                           printable(playbook.phases[transition.to].name),
                                           whyItNeverFired(playbook, transition, census)));
            }
        }
    }
    if (reasons.empty() && scenario.rules() && scenario.rules()->tradesAlone) {
        reasons.push_back(Text::tr("No enabled model found a setup before the data ended."));
    } else if (reasons.empty()) {
        reasons.push_back(leads[playbook.initialPhase]
                              ? Text::tr("No phase with an open_trade was reached before the data ended.")
                              : Text::tr("No path leads from the first phase to an open_trade."));
    }
    return reasons;
}

} // namespace gb::research
