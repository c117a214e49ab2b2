#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/lint/checks.h"
#include "core/playbook/lint/truth.h"

namespace gb::playbook {
namespace {

/// Pairs are tried only among this many, so that a generated giant is still linted quickly.
constexpr std::size_t mostCompared = 64;

class ConditionChecker {
public:
    ConditionChecker(const Playbook& playbook, const Flow& flow, document::Findings& findings)
        : playbook_(playbook), flow_(flow), findings_(findings) {
        for (const Rule& rule : playbook.rules) {
            truths_.push_back(truthOf(playbook, rule));
            claims_.push_back(claimOf(rule));
        }
    }

    void run() {
        playbook_.forEachCondition([&](const Phase& phase, const Condition& condition) {
            checkGroup(condition, flow_.neverHolds(static_cast<std::size_t>(&phase - playbook_.phases.data())));
        });
        for (const Phase& phase : playbook_.phases) {
            checkShadows(phase);
        }
    }

private:
    [[nodiscard]] std::int64_t lineOf(Span span) const { return playbook_.document->locate(span.begin).line; }

    void checkGroup(const Term& group, bool neverHolds) {
        if (group.terms.empty() && group.span != Span{}) {
            findings_.warn(codes::emptyConditions, group.span,
                           Text::tr("This has no rules, and an empty condition is always false."),
                           Text::tr("Add a rule; _price > 0 is always true."));
        }
        for (std::size_t index = 0; index < group.terms.size(); ++index) {
            const Term& term = group.terms[index];
            if (term.kind != Term::Kind::Rule) {
                checkGroup(term, neverHolds);
            } else if (!checkRule(term.rule, neverHolds) && index < mostCompared) {
                checkAgainstEarlier(group, index);
            }
        }
    }

    /// Whether it warned.
    bool checkRule(std::size_t index, bool neverHolds) {
        const Rule& rule = playbook_.rules[index];
        const std::string written = inQuotes(rule.text());
        if (truths_[index] == Truth::Always) {
            findings_.warn(codes::alwaysTrue, rule.span,
                           Text::tr("{0} is true for every value that it can have.", written),
                           Text::tr("Check its threshold, or remove it; to mean \"always\", write _price > 0."));
        } else if (truths_[index] == Truth::Never) {
            findings_.warn(
                codes::neverTrue, rule.span, Text::tr("{0} is false for every value that it can have.", written),
                rule.crosses ? Text::tr("A cross needs an ind., prev. or bar. value that can be on both sides.")
                             : Text::tr("Check it against the values that these names can take."));
        } else if (neverHolds && needsPosition(rule)) {
            findings_.warn(codes::neverTrue, rule.span,
                           Text::tr("{0} reads trade.*, but no position can be open in this phase.", written),
                           Text::tr("Move it to a phase that follows an open_trade."));
        } else {
            return false;
        }
        return true;
    }

    void checkAgainstEarlier(const Term& group, std::size_t index) {
        const Term& term = group.terms[index];
        const auto& claim = claims_[term.rule];
        for (const Term& earlier : std::span(group.terms).first(index)) {
            if (earlier.kind != Term::Kind::Rule || !claim || !claims_[earlier.rule] ||
                truths_[earlier.rule] != Truth::Maybe) {
                continue;
            }
            const std::string first = inQuotes(playbook_.rules[earlier.rule].text());
            if (group.kind == Term::Kind::All && claim->contradicts(*claims_[earlier.rule])) {
                findings_.warn(codes::neverTrue, term.span,
                               Text::tr("This rule and {0} cannot both hold, so their AND is never true.", first),
                               Text::tr("Check their directions, or make the group an OR."));
                return;
            }
            if (group.kind == Term::Kind::Any && claim->completes(*claims_[earlier.rule])) {
                findings_.warn(codes::alwaysTrue, term.span,
                               Text::tr("Either this rule or {0} always holds, so their OR is always true.", first),
                               Text::tr("Check their directions, or make the group an AND."));
                return;
            }
        }
    }

    [[nodiscard]] bool implies(const Term& given, const Term& wanted) const {
        const auto follows = [&](const Term& each) { return implies(given, each); };
        const auto suffices = [&](const Term& each) { return implies(each, wanted); };
        if (wanted.kind == Term::Kind::All) {
            return !wanted.terms.empty() && std::ranges::all_of(wanted.terms, follows);
        }
        if (given.kind == Term::Kind::Any) {
            return !given.terms.empty() && std::ranges::all_of(given.terms, suffices);
        }
        if (wanted.kind == Term::Kind::Any) {
            return std::ranges::any_of(wanted.terms, follows) ||
                   (given.kind == Term::Kind::All && std::ranges::any_of(given.terms, [&](const Term& each) {
                        return each.kind == Term::Kind::Any && sameRules(each, wanted);
                    }));
        }
        if (given.kind == Term::Kind::All) {
            return std::ranges::any_of(given.terms, suffices);
        }
        return truths_[wanted.rule] == Truth::Always || playbook_.rules[wanted.rule].isUnconditional() ||
               (claims_[given.rule] && claims_[wanted.rule] && claims_[given.rule]->implies(*claims_[wanted.rule]));
    }

    [[nodiscard]] bool sameRules(const Term& a, const Term& b) const {
        return std::ranges::equal(a.terms, b.terms, [&](const Term& x, const Term& y) {
            return x.kind == Term::Kind::Rule && y.kind == Term::Kind::Rule && implies(x, y);
        });
    }

    /// A later transition is still of use when the earlier one can be held, or can be refused where it cannot.
    static bool mayStepAside(const Phase& phase, const Transition& earlier, const Transition& later) {
        return (earlier.closes && !earlier.emergency && !phase.holdRules.empty() &&
                (later.emergency || !later.closes)) ||
               (earlier.entry() != nullptr && later.entry() == nullptr && later.closes);
    }

    void checkShadows(const Phase& phase) {
        const auto small = [](const Transition& transition) {
            return transition.condition.endRule - transition.condition.firstRule <= mostCompared;
        };
        const auto transitions = std::span(phase.transitions).first(std::min(phase.transitions.size(), mostCompared));
        for (auto later = transitions.begin(); later != transitions.end(); ++later) {
            const auto earlier = std::find_if(transitions.begin(), later, [&](const Transition& each) {
                return small(each) && small(*later) && !mayStepAside(phase, each, *later) &&
                       implies(later->condition, each.condition);
            });
            if (earlier != later) {
                findings_.warn(codes::shadowedTransition, later->span,
                               Text::tr("Whenever this transition's rules hold, so do those of the one at line {0}, "
                                        "which is tried first.",
                                        lineOf(earlier->span)),
                               Text::tr("Give this one a higher priority, or make the other's rules stricter."));
            }
        }
    }

    const Playbook& playbook_;
    const Flow& flow_;
    document::Findings& findings_;
    std::vector<Truth> truths_;
    std::vector<std::optional<Claim>> claims_;
};

} // namespace

void checkConditions(const Playbook& playbook, const Flow& flow, document::Findings& findings) {
    ConditionChecker(playbook, flow, findings).run();
}

} // namespace gb::playbook
