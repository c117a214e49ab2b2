#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/narration.h"
#include "core/workspace/html/parts.h"

namespace gb::workspace::html {
namespace {

using namespace playbook;

Html code(std::string_view text) {
    return element("code", text);
}

Html dim(const std::string& text) {
    return element("span class=dim", " " + text + " ");
}

class PlaybookWriter {
public:
    explicit PlaybookWriter(const Playbook& playbook) : playbook_(playbook) {}

    [[nodiscard]] Html write() const {
        Html content = limits();
        for (const Phase& each : playbook_.phases) {
            content += element("div class=phase", phase(each));
        }
        return content;
    }

private:
    [[nodiscard]] Html limits() const {
        Html list;
        for (const Indicator& indicator : playbook_.indicators) {
            list += element("li", code(indicator.id) + " " + describe(indicator));
        }
        const engine::RiskLimits& risk = playbook_.risk;
        const Html breaker = risk.breaker.maxConsecutiveLosses == 0
                                 ? Html()
                                 : element("p", Text::tr("The circuit breaker trips after {0} losses in a row.",
                                                         risk.breaker.maxConsecutiveLosses));
        return (list.empty() ? list : element("h3", Text::tr("Indicators")) + element("ul", list)) +
               element("h3", Text::tr("Limits")) +
               element("p",
                       Text::tr("Largest lot {0}; trades a day {1}; open positions {2}; drawdown {3}%.", risk.maxLot,
                                risk.maxDailyTrades, risk.maxOpenPositions, risk.maxDrawdownPercent)) +
               breaker;
    }

    static std::string describe(const Indicator& indicator) {
        std::vector<std::string> parts{Text::tr("{0} on {1}", indicator.spec->name, nameOf(indicator.timeframe))};
        for (std::size_t index = 0; index < indicator.params.size(); ++index) {
            const indicators::ParamSpec& param = indicator.spec->params[index];
            const double value = indicator.params[index];
            parts.push_back(param.choices.empty()
                                ? fmt::format("{} {}", param.name, value)
                                : fmt::format("{} {}", param.name, param.choices[static_cast<std::size_t>(value)]));
        }
        return joined(parts);
    }

    [[nodiscard]] Html phase(const Phase& phase) const {
        std::string note = Text::tr("decides on {0}", research::namesOf(phase.evaluateOn));
        if (&phase == &playbook_.phases[playbook_.initialPhase]) {
            note += " · " + Text::tr("the first phase");
        }
        Html steps;
        for (const Transition& transition : phase.transitions) {
            Html actions;
            for (const Action& action : transition.actions) {
                actions += element("div", dim(Text::tr("then")) + describe(action));
            }
            steps += step(Text::tr("To {0}", playbook_.phases[transition.to].name), transition.condition, actions);
        }
        for (const ManagementRule& rule : phase.management) {
            steps += step(rule.once ? Text::tr("Manage once: {0}", rule.name) : Text::tr("Manage: {0}", rule.name),
                          rule.when, element("div", dim(Text::tr("then")) + describe(rule.action)));
        }
        for (const HoldRule& rule : phase.holdRules) {
            steps += step(Text::tr("Hold: {0}", playbook_.holdNames[rule.name]), rule.when, {});
        }
        if (const auto& timeout = phase.timeout) {
            steps +=
                element("li", element("b", Text::tr("To {0}", playbook_.phases[timeout->to].name)) +
                                  dim(Text::tr("after {0} bars of {1}", timeout->bars, nameOf(timeout->timeframe))));
        }
        if (phase.onTradeClosed) {
            steps += element("li", element("b", Text::tr("To {0}", playbook_.phases[*phase.onTradeClosed].name)) +
                                       dim(Text::tr("when the trade has closed")));
        }
        return element("h3", phase.name + dim(note)) +
               (phase.description.empty() ? Html() : element("p class=dim", phase.description)) + element("ul", steps);
    }

    [[nodiscard]] Html step(const std::string& title, const Term& condition, const Html& actions) const {
        return element("li", element("b", title) + dim(Text::tr("when")) + describe(condition) + actions);
    }

    [[nodiscard]] Html describe(const Term& term) const {
        if (term.kind == Term::Kind::Rule) {
            const Rule& rule = playbook_.rules[term.rule];
            return code(rule.text()) + dim(rule.description);
        }
        if (term.terms.size() < 2) {
            return term.terms.empty() ? Html(Text::tr("never")) : describe(term.terms.front());
        }
        Html list;
        for (const Term& each : term.terms) {
            list += element("li", describe(each));
        }
        return element("span class=dim", term.kind == Term::Kind::All ? Text::tr("all of") : Text::tr("any of")) +
               element("ul", list);
    }

    static Html part(const std::string& name, const std::optional<Formula>& formula) {
        return formula ? dim(name) + code(formula->text()) : Html();
    }

    static Html describe(const actions::OpenTrade& open) {
        const std::string price = open.type == engine::OrderType::Limit ? Text::tr("limit") : Text::tr("stop order");
        return element("b", open.side == engine::Side::Buy ? Text::tr("Buy") : Text::tr("Sell")) +
               part(price, open.price) + part(Text::tr("stop loss"), open.stop) +
               part(Text::tr("target"), open.target) + part(Text::tr("lot"), open.lot) +
               part(Text::tr("risk %"), open.riskPercent) +
               (open.expiry ? dim(Text::tr("for {0} bars of {1}", open.expiry->bars, nameOf(open.expiry->timeframe)))
                            : Html());
    }

    [[nodiscard]] Html describe(const Action& action) const {
        if (const auto* set = std::get_if<actions::SetVariable>(&action)) {
            return code(playbook_.variables[set->variable].name + " = " + set->value.text());
        }
        if (const auto* open = std::get_if<actions::OpenTrade>(&action)) {
            return describe(*open);
        }
        if (const auto* log = std::get_if<actions::Log>(&action)) {
            return Text::tr("log “{0}”", log->message);
        }
        return element("b", Text::tr("Close the trade"));
    }

    static Html describe(const ManagementAction& action) {
        if (const auto* stop = std::get_if<actions::ModifyStop>(&action)) {
            return Text::tr("move the stop to") + " " + code(stop->level.text());
        }
        if (const auto* target = std::get_if<actions::ModifyTarget>(&action)) {
            return Text::tr("move the target to") + " " + code(target->level.text());
        }
        if (const auto* trail = std::get_if<actions::TrailStop>(&action)) {
            return Text::tr("trail the stop by") + " " + code(trail->distance.text()) +
                   part(Text::tr("in steps of"), trail->step);
        }
        return Text::tr("close {0}% of it", std::get<actions::PartialClose>(action).percent);
    }

    const Playbook& playbook_;
};

} // namespace

Html playbookCard(const Playbook& playbook) {
    return card(Text::tr("The playbook's rules"), PlaybookWriter(playbook).write(), "long");
}

} // namespace gb::workspace::html
