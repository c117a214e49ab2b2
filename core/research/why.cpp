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
        : playbook_(playbook),
          moment_(moment),
          phase_(moment.phaseBefore),
          timeoutBars_(moment.timeoutBarsBefore),
          spent_(moment.spentBefore) {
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
                spent_.assign(spent_.size(), false);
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
            parts.push_back(Text::tr("timeout: {0} of {1} {2} bars used", std::min(bars, timeout->bars), timeout->bars,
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
        if (movedBy(Cause::EntryRefused) != nullptr) {
            return Text::tr("The entry came to nothing");
        }
        if (movedBy(Cause::Timeout) != nullptr) {
            return Text::tr("Timed out");
        }
        if (first<events::OrderEnded>() != nullptr) {
            return Text::tr("The pending order ended without a fill");
        }
        if (const auto* moved = first<events::PhaseChanged>()) {
            return Text::tr("Moved to {0}", playbook_.phases[moved->to].name);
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
        // When all have failed their order decided nothing, and the one that the headline names should be in sight.
        if (const playbook::Transition* nearest = nearestTransition();
            nearest != nullptr && !moment_.heldBefore &&
            std::ranges::count(all, Verdict::Failed, &Why::Check::verdict) == std::ssize(all)) {
            const auto own = all.begin() + (nearest - phase().transitions.data());
            std::rotate(all.begin(), own, own + 1);
        }
        for (const playbook::HoldRule& rule : phase().holdRules) {
            Why::Check& added = all.emplace_back(check(Text::tr("Hold rule {0}", playbook_.holdNames[rule.name]),
                                                       rule.when, Text::tr("No position is open")));
            if (added.verdict == Verdict::Passed) {
                settleHold(added);
            }
        }
        for (const playbook::ManagementRule& rule : phase().management) {
            Why::Check& added = all.emplace_back(check(rule.name, rule.when, whyNotManaged(rule)));
            if (added.verdict == Verdict::Passed) {
                settleManagement(added, rule);
            }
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

    template <typename What>
    [[nodiscard]] std::ptrdiff_t count() const {
        return std::ranges::count_if(
            moment_.events, [](const engine::Event& event) { return std::holds_alternative<What>(event.what); });
    }

    [[nodiscard]] const events::PhaseChanged* movedBy(Cause cause) const {
        return first<events::PhaseChanged>([cause](const auto& moved) { return moved.cause == cause; });
    }

    [[nodiscard]] bool wasOpen() const { return moment_.heldBefore == engine::Holding::Stage::Open; }

    [[nodiscard]] std::string holding() const {
        return wasOpen() ? Text::tr("Holding") : Text::tr("The order is waiting for a fill");
    }

    [[nodiscard]] std::string waiting() const {
        const bool hasRules =
            !phase().transitions.empty() || (wasOpen() && (!phase().management.empty() || !phase().holdRules.empty()));
        if (hasRules && !phase().evaluateOn.empty() && !moment_.cursor.justClosed.overlaps(phase().evaluateOn)) {
            return Text::tr("Waiting for a close of {0}", namesOf(phase().evaluateOn));
        }
        return wasOpen()            ? Text::tr("Holding, with no rule to try")
               : moment_.heldBefore ? holding()
                                    : Text::tr("This phase has no rule to try");
    }

    [[nodiscard]] std::size_t shortfall(const playbook::Transition& transition) const {
        return shortfallOf(transition.condition, std::bind_front(&Explainer::passed, this)).value_or(0);
    }

    /// Of the entries that failed, else of the transitions that lead on, else of those that start over. It may be null.
    [[nodiscard]] const playbook::Transition* nearestTransition() const {
        const auto distance = [this](const playbook::Transition& transition) {
            const bool enters = transition.entry() != nullptr;
            const std::size_t lacking = shortfall(transition);
            return std::tuple(lacking == 0, !enters, !enters && transition.to == playbook_.initialPhase, lacking);
        };
        const auto nearest = std::ranges::min_element(phase().transitions, {}, distance);
        return nearest == phase().transitions.end() || shortfall(*nearest) == 0 ? nullptr : &*nearest;
    }

    [[nodiscard]] std::string nearestMiss() const {
        const playbook::Transition* nearest = nearestTransition();
        if (moment_.heldBefore || nearest == nullptr) {
            return moment_.heldBefore ? holding() : Text::tr("No change");
        }
        const std::size_t lacking = shortfall(*nearest);
        const std::string rules = lacking == 1 ? Text::tr("1 rule") : Text::tr("{0} rules", lacking);
        if (const auto* entry = nearest->entry()) {
            return entry->side == engine::Side::Buy ? Text::tr("No entry: {0} short of a buy", rules)
                                                    : Text::tr("No entry: {0} short of a sell", rules);
        }
        return Text::tr("No change: {0} short of {1}", rules, playbook_.phases[nearest->to].name);
    }

    [[nodiscard]] bool passed(std::size_t rule) const {
        const auto checked = rules_.find(rule);
        return checked == rules_.end() || checked->second.passed;
    }

    [[nodiscard]] std::string whyNotManaged(const playbook::ManagementRule& rule) const {
        if (movedBy(Cause::Transition) != nullptr) {
            return Text::tr("A transition ended the step");
        }
        return rule.once && spent_[static_cast<std::size_t>(&rule - phase().management.data())]
                   ? Text::tr("It has acted once")
                   : Text::tr("No position is open");
    }

    /// What came of a transition whose rules held.
    void settle(Why::Check& check, std::size_t index) const {
        if (const auto* moved = movedBy(Cause::Transition); moved != nullptr && moved->transition == index) {
            const bool undone = movedBy(Cause::EntryRefused) != nullptr;
            check.verdict = undone ? Verdict::Stopped : Verdict::Passed;
            check.outcome = undone ? Text::tr("Taken back") : Text::tr("Taken");
            return;
        }
        const auto* voided = first<events::TransitionVoid>([&](const auto& each) { return each.transition == index; });
        check.verdict = Verdict::Stopped;
        check.outcome = voided == nullptr         ? Text::tr("Held back")
                        : voided->lacking.empty() ? Text::tr("Refused")
                                                  : Text::tr("No value");
    }

    /// Why a true hold rule let an exit through.
    void settleHold(Why::Check& check) const {
        if (const auto* moved = movedBy(Cause::Transition)) {
            if (const playbook::Transition& taken = playbook_.phases[moved->from].transitions[moved->transition];
                taken.closes) {
                check.verdict = Verdict::Stopped;
                check.outcome = taken.emergency ? Text::tr("An emergency overrides it") : Text::tr("Expired");
            }
        }
    }

    /// What came of a management rule whose rules held. A close, or a request with no answer yet, names no rule.
    void settleManagement(Why::Check& check, const playbook::ManagementRule& rule) const {
        const auto isOwn = [&rule](const auto& event) { return event.rule == rule.name; };
        if (first<events::LevelsChanged>(isOwn) != nullptr || first<events::PartClosed>(isOwn) != nullptr) {
            check.outcome = Text::tr("Acted");
        } else if (first<events::ActionSkipped>(isOwn) != nullptr) {
            check.verdict = Verdict::Stopped;
            check.outcome = Text::tr("Skipped");
        } else if (count<events::RequestSent>() <= count<events::LevelsChanged>() + count<events::PartClosed>()) {
            check.outcome = Text::tr("Nothing to change");
        }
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
    std::vector<bool> spent_;
    std::map<std::size_t, events::RuleChecked> rules_;
    std::map<std::size_t, bool> conditions_;
};

/// Empty unless the event is the broker's refusal of a request.
std::string brokersRefusalIn(const engine::Event& event) {
    const auto* received = std::get_if<events::InputReceived>(&event.what);
    const auto* answer = received != nullptr ? std::get_if<engine::Answer>(&received->input.what) : nullptr;
    const auto* refused = answer != nullptr ? std::get_if<engine::Answer::Refused>(&answer->what) : nullptr;
    return refused != nullptr ? Text::tr("The broker refused: {0}", refused->reason) : std::string();
}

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
        const std::string sentence = narrate(event, playbook, symbol) + brokersRefusalIn(event);
        // A refused exit is asked for again and again.
        if (!sentence.empty() && (why.events.empty() || why.events.back() != sentence)) {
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
