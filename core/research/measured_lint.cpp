#include "core/research/measured_lint.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/playbook/codes.h"

namespace gb::research {
namespace {

namespace codes = playbook::codes;

constexpr double broadPercent = 50;
constexpr double bindingPercent = 20;

struct Measurer {
    const playbook::Playbook& playbook;
    const Census& census;
    const std::vector<document::Finding>& known;
    document::Findings findings;

    /// A rule that was seldom evaluated may well be the same each time.
    [[nodiscard]] bool enough(std::int64_t evaluations) const {
        return evaluations >= std::clamp<std::int64_t>(census.ticks / 4, 1, 100);
    }

    [[nodiscard]] bool provedAlready(const playbook::Rule& rule) const {
        return std::ranges::any_of(known, [&](const document::Finding& finding) {
            return finding.span == rule.span && (finding.code == codes::alwaysTrue || finding.code == codes::neverTrue);
        });
    }

    /// `isSafeguard`: it is there for the rare case, so it is no fault that the case did not come.
    void checkRules(const playbook::Condition& condition, bool isSafeguard) {
        for (std::size_t index = condition.firstRule; index < condition.endRule; ++index) {
            const playbook::Rule& rule = playbook.rules[index];
            const Census::RuleCounts& counts = census.rules[index];
            if (counts.passedOnAbsent > 0) {
                findings.warn(codes::absentLevel, rule.span,
                              Text::tr("This rule passed only because {0} was absent, and so 0, and its condition then "
                                       "held (times: {1}).",
                                       counts.absent, counts.passedOnAbsent),
                              Text::tr("Add the rule {0} > 0.", counts.absent));
            }
            if (!provedAlready(rule)) {
                checkVariety(rule, counts, isSafeguard);
            }
        }
    }

    void checkVariety(const playbook::Rule& rule, const Census::RuleCounts& counts, bool isSafeguard) {
        const std::int64_t withValues = counts.evaluations - counts.withoutValue;
        if (enough(counts.evaluations) && withValues == 0) {
            findings.warn(
                codes::measuredNeverTrue, rule.span,
                Text::tr("{0} never had a value on this data (evaluations: {1}).", counts.lacking, counts.evaluations),
                Text::tr("Use more data or a shorter period, or check that a position can be open here."));
        } else if (enough(withValues) && counts.passed == 0 && !isSafeguard) {
            findings.warn(codes::measuredNeverTrue, rule.span,
                          Text::tr("This rule was never true on this data (evaluations: {0}).", counts.evaluations),
                          Text::tr("Check its threshold and its units."));
        } else if (enough(withValues) && counts.passed == withValues && !guardsAgainstAbsence(rule)) {
            findings.warn(
                codes::measuredAlwaysTrue, rule.span,
                Text::tr("This rule was true whenever it had values on this data (evaluations: {0}).", withValues),
                Text::tr("It filters nothing: tighten it or remove it."));
        }
    }

    /// `level > 0` is what `absent-level` asks for, and `_price > 0` is how to write "always".
    [[nodiscard]] bool guardsAgainstAbsence(const playbook::Rule& rule) const {
        const expr::Node& left = rule.left.root();
        const expr::Node& right = rule.right.root();
        const indicators::OutputSpec* output = playbook.outputOf(left.readsColumn() ? left : right);
        return (playbook::testsPresence(left, right) && output != nullptr && output->zeroIsAbsent) ||
               rule.isUnconditional();
    }

    void checkHoldRule(const playbook::HoldRule& rule, const sim::HoldFigures::Rule& figures) {
        if (const double percent = figures.counts.truePercent().value_or(0); percent > broadPercent) {
            findings.warn(
                codes::broadHoldRule, rule.span,
                Text::tr("The hold rule {0} was true on {1:.1f}% of {2} evaluations with a position open.",
                         inQuotes(figures.name), percent, figures.counts.evaluations),
                Text::tr("Narrow it to when the trade is clearly in your favour, so that it is true on at most half."));
        }
        if (const double percent = figures.counts.bindingPercent().value_or(0); percent >= bindingPercent) {
            findings.warn(codes::bindingHoldRule, rule.span,
                          Text::tr("The hold rule {0} blocked {1} of {2} exit attempts ({3:.1f}%).",
                                   inQuotes(figures.name), figures.counts.blocked, figures.counts.exitAttempts,
                                   percent),
                          Text::tr("Narrow it until it blocks under 20%, or change the exit itself."));
        }
    }
};

} // namespace

std::vector<document::Finding> measuredLint(const playbook::Playbook& playbook, const Census& census,
                                            const sim::HoldFigures& holds, std::vector<document::Finding> known) {
    Measurer measurer{playbook, census, known};
    std::vector<bool> holdsChecked(holds.rules.size());
    for (const playbook::Phase& phase : playbook.phases) {
        for (const playbook::Transition& transition : phase.transitions) {
            // One that gives up a setup or a trade, among other ways on, is there for the rare case.
            const bool givesUp = transition.to == playbook.initialPhase && transition.entry() == nullptr &&
                                 (phase.transitions.size() > 1 || phase.onTradeClosed);
            measurer.checkRules(transition.condition,
                                transition.emergency || (givesUp && &phase != &playbook.phases[playbook.initialPhase]));
        }
        for (const playbook::ManagementRule& rule : phase.management) {
            measurer.checkRules(rule.when, false);
            if (const std::int64_t widened = census.stopsWidened[rule.when.id]; widened > 0) {
                measurer.findings.warn(
                    codes::stopWidened, rule.span,
                    Text::tr("{0} moved a stop away from the price (times: {1}).", inQuotes(rule.name), widened),
                    Text::tr("Use trail_sl, which only tightens, or compare the new level with trade.sl first."));
            }
        }
        for (const playbook::HoldRule& rule : phase.holdRules) {
            measurer.checkRules(rule.when, false);
            if (!holdsChecked[rule.name]) {
                holdsChecked[rule.name] = true;
                measurer.checkHoldRule(rule, holds.rules[rule.name]);
            }
        }
    }
    std::ranges::move(measurer.findings.placed(*playbook.document), std::back_inserter(known));
    std::ranges::stable_sort(known, {}, [](const document::Finding& finding) { return finding.span.begin; });
    return known;
}

} // namespace gb::research
