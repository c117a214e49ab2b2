#include "core/research/conversation/analysis.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/market/session.h"
#include "core/research/conversation/setups.h"
#include "core/research/narration.h"
#include "core/research/rule_words.h"
#include "core/research/verdicts.h"
#include "core/sim/wording.h"

namespace gb::research {
namespace {

namespace events = engine::events;
using Type = MessageType;

void tellContext(const Speaker& speaker, const playbook::Binding& binding, const Outlook& outlook) {
    const playbook::Playbook& playbook = speaker.playbook;
    const playbook::Phase& phase = playbook.phases[outlook.phase];
    std::vector<std::string> readings;
    Details indicators = speaker.details();
    for (std::size_t slot = 0; slot < binding.columns.size(); ++slot) {
        const expr::ColumnSource& source = playbook.tables.columns[slot];
        if (source.indicator) {
            const playbook::Indicator& indicator = playbook.indicators[*source.indicator];
            const auto closed = static_cast<std::size_t>(outlook.cursor.closedBars[indexOf(source.timeframe)]);
            const double value = closed > 0 ? (*binding.columns[slot])[closed - 1] : noValue;
            const indicators::OutputSpec& output = indicator.spec->outputs[source.field];
            const std::string name = fmt::format("{}.{}", indicator.id, output.name);
            readings.push_back(name + ' ' +
                               (output.zeroIsAbsent && value == 0 ? Text::tr("absent") : valueText(value)));
            indicators.number(name, value);
        }
    }
    const std::string_view session = nameOf(sessionAt(outlook.cursor.quote.time));
    const OrderWords words{speaker.symbol};
    const std::string holding = !outlook.held    ? Text::tr("no position")
                                : outlook.isOpen ? Text::tr("holding: {0}", words.order(*outlook.held))
                                                 : Text::tr("pending: {0}", words.order(*outlook.held));
    Details facts = speaker.details().text("phase", phase.name).text("session", session);
    facts.json("position", outlook.held ? speaker.details().order(*outlook.held, speaker.symbol).object() : "null")
        .json("indicators", indicators.object());
    speaker.say(Type::ContextRequested, Text::tr("Asks how the market stands."), speaker.details());
    speaker.say(Type::ContextDelivered,
                Text::tr("Phase {0}; session: {1}; {2}.", phase.name, sim::groupLabel(session), holding), facts,
                joined(readings, " · "));
}

/// The words for one condition's rules.
class Findings {
public:
    Findings(const Speaker& speaker, const playbook::Condition& condition, std::span<const events::RuleChecked> rules)
        : speaker_(speaker), rules_(rules), inTheWay_(rulesInTheWay(condition, [&](std::size_t rule) {
              return rules[rule - condition.firstRule].passed;
          })) {}

    /// "2 of 4 rules failed"
    [[nodiscard]] std::string tally() const {
        const auto passed = std::ranges::count_if(rules_, &events::RuleChecked::passed);
        if (rules_.size() <= 1) {
            return rules_.empty() ? Text::tr("it has no rules")
                   : passed == 1  ? Text::tr("its rule holds")
                                  : Text::tr("its rule failed");
        }
        if (!inTheWay_.empty()) {
            return Text::tr("{0} of {1} rules failed", inTheWay_.size(), rules_.size());
        }
        if (passed < std::ssize(rules_)) {
            return Text::tr("{0} of {1} rules hold", passed, rules_.size());
        }
        return passed == 2 ? Text::tr("both rules hold") : Text::tr("all {0} rules hold", passed);
    }

    /// The rules that decided it, one a line.
    [[nodiscard]] std::string rationale() const {
        std::vector<std::string> lines;
        for (const events::RuleChecked& rule : rules_) {
            if (inTheWay_.empty() ? rule.passed : std::ranges::count(inTheWay_, rule.rule) > 0) {
                lines.push_back(lineFor(accountFor(speaker_.playbook, rule)));
            }
        }
        return joined(lines, "\n");
    }

    /// Adds every rule, with both its expressions, both their values and its verdict.
    const Details& addTo(Details& facts) const {
        std::vector<std::string> all;
        for (const events::RuleChecked& checked : facts.wanted() ? rules_ : rules_.first(0)) {
            const playbook::Rule& rule = speaker_.playbook.rules[checked.rule];
            Details one;
            one.text("left", rule.left.text())
                .number("left_value", checked.left)
                .text("operator", rule.operatorName())
                .text("right", rule.right.text())
                .number("right_value", checked.right)
                .flag("passed", checked.passed);
            if (rule.crosses) {
                one.number("left_before", checked.leftBefore).number("right_before", checked.rightBefore);
            }
            all.push_back(one.object());
        }
        return facts.list("rules", all);
    }

private:
    const Speaker& speaker_;
    std::span<const events::RuleChecked> rules_;
    std::vector<std::size_t> inTheWay_;
};

std::string verdictOn(const playbook::Transition& transition, const std::string& to, bool passed,
                      const std::string& tally) {
    if (const auto* entry = transition.entry()) {
        if (entry->side == engine::Side::Buy) {
            return passed ? Text::tr("Buy setup: {0}.", tally) : Text::tr("No buy setup: {0}.", tally);
        }
        return passed ? Text::tr("Sell setup: {0}.", tally) : Text::tr("No sell setup: {0}.", tally);
    }
    if (transition.closes) {
        return passed ? Text::tr("Exit signal: {0}.", tally) : Text::tr("No exit signal: {0}.", tally);
    }
    return passed ? Text::tr("Ready for {0}: {1}.", to, tally) : Text::tr("Not ready for {0}: {1}.", to, tally);
}

} // namespace

void tellSnapshot(const Speaker& speaker, const engine::Cursor& cursor, TimeframeSet wanted) {
    std::vector<std::string> names;
    std::vector<std::string> counts;
    Details delivered = speaker.details();
    for (const Timeframe timeframe : allTimeframes) {
        if (wanted.contains(timeframe)) {
            const std::int32_t bars = cursor.closedBars[indexOf(timeframe)];
            names.push_back(fmt::format("\"{}\"", nameOf(timeframe)));
            counts.push_back(Text::tr("{0} of {1}", grouped(bars), nameOf(timeframe)));
            delivered.whole(nameOf(timeframe), bars);
        }
    }
    const OrderWords words{speaker.symbol};
    const engine::Quote& quote = cursor.quote;
    speaker.say(Type::SnapshotRequested, Text::tr("Asks for the closed bars of {0}.", namesOf(wanted)),
                speaker.details().list("timeframes", names));
    speaker.say(Type::SnapshotDelivered,
                Text::tr("Bid {0}, Ask {1}; the spread in points is {2}.", words.price(quote.bid),
                         words.price(quote.ask), quote.spread()),
                delivered.price("bid", quote.bid, speaker.symbol).price("ask", quote.ask, speaker.symbol),
                Text::tr("Closed bars in sight: {0}.", joined(counts)));
}

void tellOutlook(const Speaker& speaker, const playbook::Binding& binding, const Outlook& outlook,
                 const RulebookView* rulebook) {
    const playbook::Phase& phase = speaker.playbook.phases[outlook.phase];
    tellSnapshot(speaker, outlook.cursor, speaker.playbook.timeframes());
    tellContext(speaker, binding, outlook);
    if (rulebook != nullptr) {
        tellEnvironment(speaker, *rulebook);
    }
    speaker.say(Type::SetupScanRequested, Text::tr("Asks to try the rules of {0}.", phase.name),
                speaker.details().text("phase", phase.name).whole("transitions", std::ssize(phase.transitions)),
                phase.timeout ? Text::tr("Timeout: {0} of {1} {2} bars used.", outlook.timeoutBars, phase.timeout->bars,
                                         nameOf(phase.timeout->timeframe))
                              : "");
}

void tellCondition(const Speaker& speaker, const playbook::Phase& phase, const events::ConditionChecked& checked,
                   std::span<const events::RuleChecked> rules) {
    Details facts = speaker.details().text("phase", phase.name).flag("passed", checked.passed);
    for (const playbook::Transition& transition : phase.transitions) {
        if (transition.condition.id == checked.condition) {
            const Findings findings(speaker, transition.condition, rules);
            const std::string& to = speaker.playbook.phases[transition.to].name;
            speaker.say(checked.passed ? Type::SetupFound : Type::NoSetupFound,
                        verdictOn(transition, to, checked.passed, findings.tally()),
                        findings.addTo(facts.text("to", to)), findings.rationale());
        }
    }
    for (const playbook::ManagementRule& rule : phase.management) {
        if (rule.when.id == checked.condition) {
            const Findings findings(speaker, rule.when, rules);
            speaker.say(Type::ManagementChecked,
                        checked.passed ? Text::tr("{0} applies: {1}.", rule.name, findings.tally())
                                       : Text::tr("{0} does not apply: {1}.", rule.name, findings.tally()),
                        findings.addTo(facts.text("rule", rule.name)), findings.rationale());
        }
    }
    for (const playbook::HoldRule& rule : phase.holdRules) {
        if (rule.when.id == checked.condition) {
            const Findings findings(speaker, rule.when, rules);
            const std::string& name = speaker.playbook.holdNames[rule.name];
            speaker.say(Type::HoldChecked,
                        checked.passed ? Text::tr("The hold rule {0} is true: {1}.", name, findings.tally())
                                       : Text::tr("The hold rule {0} is false: {1}.", name, findings.tally()),
                        findings.addTo(facts.text("rule", name)), findings.rationale());
        }
    }
}

} // namespace gb::research
