#include "core/research/why.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/narration.h"
#include "core/research/rulebook_view.h"
#include "core/research/verdicts.h"
#include "core/sim/wording.h"

#include <functional>
#include <map>

namespace gb::research {
namespace {

namespace events = engine::events;
using playbook::Term;
using Cause = events::PhaseChanged::Cause;
using Verdict = Why::Check::Verdict;

class Explainer {
public:
    Explainer(const playbook::Playbook& playbook, const Moment& moment)
        : playbook_(playbook), moment_(moment), phase_(moment.phaseBefore), timeoutBars_(moment.timeoutBarsBefore) {
        std::size_t now = phase_;
        bool moved = false;
        for (const engine::Event& event : moment.events) {
            const auto* change = std::get_if<events::PhaseChanged>(&event.what);
            // A gap or an expiry can move the phase before the step, and it is the new phase that decides.
            if (moved && conditions_.empty() &&
                (std::holds_alternative<events::ConditionChecked>(event.what) ||
                 (change != nullptr && change->cause == Cause::Timeout))) {
                phase_ = now;
                timeoutBars_ = 0;
            }
            if (change != nullptr) {
                now = change->to;
                moved = true;
            } else if (const auto* rule = std::get_if<events::RuleChecked>(&event.what)) {
                rules_[rule->rule] = *rule;
            } else if (const auto* condition = std::get_if<events::ConditionChecked>(&event.what)) {
                conditions_[condition->condition] = condition->passed;
            }
        }
    }

    [[nodiscard]] std::string context() const {
        std::vector<std::string> parts{Text::tr("Phase {0}", phase().name)};
        if (const std::string closed = namesOf(TimeframeSet::common(moment_.cursor.justClosed, phase().evaluateOn));
            !closed.empty() && !conditions_.empty()) {
            parts.push_back(Text::tr("{0} closed", closed));
        }
        if (const auto& timeout = phase().timeout) {
            const int bars = timeoutBars_ + (moment_.cursor.justClosed.contains(timeout->timeframe) ? 1 : 0);
            parts.push_back(Text::tr("{0} of {1} {2} bars to its timeout", std::min(bars, timeout->bars), timeout->bars,
                                     nameOf(timeout->timeframe)));
        }
        return joined(parts, " · ");
    }

    [[nodiscard]] std::string headline() const {
        if (const auto* opened = first<events::PositionOpened>()) {
            return opened->order.type != engine::OrderType::Market ? Text::tr("The pending order filled")
                   : opened->order.side == engine::Side::Buy       ? Text::tr("Bought")
                                                                   : Text::tr("Sold");
        }
        if (first<events::OrderPlaced>() != nullptr) {
            return Text::tr("Placed a pending order");
        }
        if (const auto* refused = first<events::EntryRefused>()) {
            return Text::tr("Entry refused: {0}", sim::refusalLabel(refused->refusal.code));
        }
        if (const auto* closed = first<events::TradeClosed>()) {
            return Text::tr("Trade closed: {0}", sim::exitLabel(closed->trade));
        }
        if (const auto* withdrawn = first<events::OrderWithdrawn>()) {
            return Text::tr("Order withdrawn: {0}", sim::refusalLabel(withdrawn->cause.code));
        }
        if (const auto* moved = first<events::PhaseChanged>()) {
            return moved->cause == Cause::Timeout ? Text::tr("Timed out")
                                                  : Text::tr("Moved to {0}", playbook_.phases[moved->to].name);
        }
        if (const auto* attempt = first<events::ExitAttempted>(); attempt != nullptr && attempt->blockedBy) {
            return Text::tr("Exit held back by {0}", playbook_.holdNames[*attempt->blockedBy]);
        }
        if (first<events::TransitionVoid>() != nullptr) {
            return Text::tr("An action had no value");
        }
        if (first<events::LevelsChanged>() != nullptr || first<events::PartClosed>() != nullptr) {
            return Text::tr("Managed the position");
        }
        if (moment_.rulebook && moment_.rulebook->tradesAlone()) {
            return moment_.rulebook->quietHeadline();
        }
        return conditions_.empty() ? waiting() : nearestMiss();
    }

    [[nodiscard]] std::vector<Why::Check> checks() const {
        std::vector<Why::Check> all;
        if (conditions_.empty()) {
            return all;
        }
        for (const playbook::Transition& transition : phase().transitions) {
            Why::Check& added = all.emplace_back(
                check(titleOf(transition, playbook_), transition.condition, Text::tr("An earlier one ended the step")));
            if (added.verdict == Verdict::Passed) {
                settle(added, all.size() - 1);
            }
        }
        for (const playbook::HoldRule& rule : phase().holdRules) {
            all.push_back(check(Text::tr("Hold rule {0}", playbook_.holdNames[rule.name]), rule.when,
                                Text::tr("No position is open")));
        }
        for (const playbook::ManagementRule& rule : phase().management) {
            all.push_back(check(rule.name, rule.when, whyNotManaged(rule)));
        }
        return all;
    }

private:
    [[nodiscard]] const playbook::Phase& phase() const { return playbook_.phases[phase_]; }

    template <typename What, typename Test = bool (*)(const What&)>
    [[nodiscard]] const What* first(Test test = [](const What&) { return true; }) const {
        for (const engine::Event& event : moment_.events) {
            if (const auto* what = std::get_if<What>(&event.what); what != nullptr && test(*what)) {
                return what;
            }
        }
        return nullptr;
    }

    [[nodiscard]] std::string waiting() const {
        const bool hasRules = !phase().transitions.empty() ||
                              (moment_.heldBefore && (!phase().management.empty() || !phase().holdRules.empty()));
        if (hasRules && !phase().evaluateOn.empty() && !moment_.cursor.justClosed.overlaps(phase().evaluateOn)) {
            return Text::tr("Waiting for a close of {0}", namesOf(phase().evaluateOn));
        }
        return moment_.heldBefore ? Text::tr("Holding, with no rule to try")
                                  : Text::tr("This phase has no rule to try");
    }

    /// Of the entries, or else of all the transitions, the one with the fewest failed rules.
    [[nodiscard]] std::string nearestMiss() const {
        const bool canEnter =
            !moment_.heldBefore && std::ranges::any_of(phase().transitions, &playbook::Transition::entry);
        std::optional<std::pair<std::size_t, std::size_t>> nearest;
        for (const playbook::Transition& transition : phase().transitions) {
            const playbook::Condition& condition = transition.condition;
            const auto miss = std::pair(rulesInTheWay(condition, std::bind_front(&Explainer::passed, this)).size(),
                                        condition.endRule - condition.firstRule);
            if ((!canEnter || transition.entry() != nullptr) && miss.first > 0 && (!nearest || miss < *nearest)) {
                nearest = miss;
            }
        }
        if (moment_.heldBefore || !nearest) {
            return moment_.heldBefore ? Text::tr("Holding") : Text::tr("No change");
        }
        return canEnter ? Text::tr("No entry: {0} of {1} rules failed", nearest->first, nearest->second)
                        : Text::tr("No change: {0} of {1} rules failed", nearest->first, nearest->second);
    }

    [[nodiscard]] bool passed(std::size_t rule) const {
        const auto checked = rules_.find(rule);
        return checked == rules_.end() || checked->second.passed;
    }

    [[nodiscard]] std::string whyNotManaged(const playbook::ManagementRule& rule) const {
        const bool stepEnded =
            first<events::PhaseChanged>([](const auto& moved) { return moved.cause == Cause::Transition; }) != nullptr;
        if (stepEnded) {
            return Text::tr("A transition ended the step");
        }
        return rule.once && moment_.spentBefore[static_cast<std::size_t>(&rule - phase().management.data())]
                   ? Text::tr("It has acted once")
                   : Text::tr("No position is open");
    }

    /// What came of a transition whose rules held.
    void settle(Why::Check& check, std::size_t index) const {
        if (first<events::PhaseChanged>([&](const auto& moved) {
                return moved.cause == Cause::Transition && moved.transition == index;
            }) != nullptr) {
            check.outcome = Text::tr("Taken");
            return;
        }
        const auto* voided = first<events::TransitionVoid>([&](const auto& each) { return each.transition == index; });
        check.verdict = Verdict::Stopped;
        check.outcome = voided == nullptr         ? Text::tr("Held back")
                        : voided->lacking.empty() ? Text::tr("Refused")
                                                  : Text::tr("No value");
    }

    [[nodiscard]] Why::Check check(std::string title, const playbook::Condition& condition,
                                   std::string whyNotTried) const {
        const auto verdict = conditions_.find(condition.id);
        if (verdict == conditions_.end()) {
            return {std::move(title), Verdict::NotTried, std::move(whyNotTried)};
        }
        Why::Check result{std::move(title), verdict->second ? Verdict::Passed : Verdict::Failed,
                          verdict->second ? Text::tr("True") : Text::tr("False")};
        if (condition.kind == Term::Kind::All && !condition.terms.empty()) {
            for (const Term& term : condition.terms) {
                addLines(term, 0, result.lines);
            }
        } else {
            addLines(condition, 0, result.lines);
        }
        return result;
    }

    void addLines(const Term& term, int depth, std::vector<Why::Line>& lines) const {
        if (term.kind == Term::Kind::Rule) {
            lines.push_back({accountFor(playbook_, rules_.at(term.rule)), depth});
            return;
        }
        lines.push_back({{.passed = termHolds(term, std::bind_front(&Explainer::passed, this)),
                          .description = term.terms.empty()             ? Text::tr("No rules, which is false")
                                         : term.kind == Term::Kind::Any ? Text::tr("Any of")
                                                                        : Text::tr("All of")},
                         depth});
        for (const Term& each : term.terms) {
            addLines(each, depth + 1, lines);
        }
    }

    const playbook::Playbook& playbook_;
    const Moment& moment_;
    std::size_t phase_;
    int timeoutBars_;
    std::map<std::size_t, events::RuleChecked> rules_;
    std::map<std::size_t, bool> conditions_;
};

} // namespace

Why explain(const playbook::Playbook& playbook, const SymbolSpec& symbol, const Moment& moment) {
    const Explainer explainer(playbook, moment);
    Why why{.time = moment.time,
            .headline = explainer.headline(),
            .context = explainer.context(),
            .checks = explainer.checks()};
    const RulebookView* view = moment.rulebook.get();
    for (const engine::Event& event : moment.events) {
        const auto* model = view != nullptr && event.instance ? &view->seats[*event.instance] : nullptr;
        if (const std::string sentence = narrate(event, playbook, symbol); !sentence.empty()) {
            why.events.push_back(model != nullptr && *model ? labelOf(**model) + ": " + sentence : sentence);
        }
        const auto* opened = std::get_if<engine::events::PositionOpened>(&event.what);
        if (auto card =
                opened != nullptr && model != nullptr && *model ? view->setupOfFill(opened->order) : std::nullopt) {
            why.checks.push_back(std::move(*card));
        }
    }
    if (view != nullptr) {
        why.context = view->tradesAlone() ? view->context() : why.context + " · " + view->context();
        std::ranges::move(view->checks(), std::back_inserter(why.checks));
    }
    return why;
}

} // namespace gb::research
