#include "core/document/json.h"
#include "core/playbook/refactor/phases.h"
#include "ui/design/inspector/pages.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

using document::JsonEdit;
using document::jsonString;

const std::string noRules = R"({"type": "AND", "rules": []})";

/// A condition's first rule, and how many more terms it has.
QString describeCondition(const Section& condition) {
    const Section terms = condition / "rules";
    if (terms.count() == 0) {
        return Form::tr("no rules");
    }
    const Section first = terms / std::size_t{0};
    const QString words =
        (first / "rules").node() != nullptr ? describeCondition(first)
        : (first / "description").text().empty()
            ? toQt((first / "left").text() + ' ' + (first / "operator").text() + ' ' + (first / "right").text())
            : toQt((first / "description").text());
    return terms.count() > 1 ? Form::tr("%1, and %2 more").arg(words).arg(terms.count() - 1) : words;
}

Summary summarisePhase(const Section& phase) {
    QStringList timeframes;
    for (std::size_t index = 0; index < (phase / "evaluate_on").count(); ++index) {
        timeframes << toQt((phase / "evaluate_on" / index).text());
    }
    const bool starts = phase.label() == toQt(phase.form().declared().start);
    return {phase.label(), dotted({starts ? Form::tr("start") : QString(),
                                   timeframes.isEmpty() ? QString() : Form::tr("on %1").arg(timeframes.join(u' ')),
                                   toQt((phase / "description").text())})};
}

Summary summariseTransition(const Section& transition) {
    QStringList parts;
    const Section actions = transition / "actions";
    for (std::size_t index = 0; index < actions.count(); ++index) {
        if (!(actions / index).firstOf({"open_trade", "close_trade"}).empty()) {
            parts << describeAction(actions / index);
        }
    }
    const workspace::Measure* measure = transition.document().measure(transition.pointer());
    const std::string priority = (transition / "priority").text();
    return {
        dotted({Form::tr("→ %1").arg(toQt((transition / "to").text())),
                measure != nullptr ? Form::tr("%1×").arg(countText(measure->taken)) : QString()}),
        dotted(parts << (priority.empty() || priority == "0" ? QString() : Form::tr("priority %1").arg(toQt(priority)))
                     << describeCondition(transition / "conditions"))};
}

Summary summariseRule(const Section& rule) {
    return {toQt((rule / "name").text()), dotted({describeAction(rule), describeCondition(rule / "when")})};
}

/// The phase after this one, or the first.
std::string nextPhase(const Section& phase) {
    const auto& phases = phase.form().declared().phases;
    const auto self = std::ranges::find(phases, phase.label().toStdString(), &assist::Declared::Name::name);
    return jsonString((phases.end() - self > 1 ? self[1] : phases.front()).name);
}

void addList(const Section& list, const QString& button, const QString& step, std::function<std::string()> json,
             Summary (*summarise)(const Section&)) {
    const auto add = [list, step, json = std::move(json)] { append(list, step, json()); };
    list.addHeading({makeTitle(list.label()), nullptr, makeLinkButton(list, ":add", button, add)});
    list.addNotes();
    addLinks(list, toQt(list.key().meaning()), summarise);
}

/// A heading that switches the value on; true if it is.
bool addSwitch(const Section& value, std::function<std::string()> json) {
    QWidget* box = makePresenceField(value, std::move(json));
    box->setFont(scaledFont(1, QFont::DemiBold));
    value.addHeading({box, makeTally(value, [](const workspace::Measure& measure) {
                          return Form::tr("taken %1×").arg(countText(measure.taken));
                      })});
    value.addNotes();
    return value.isPresent();
}

void addTimeoutClose(const Section& close) {
    const auto options = [] {
        return std::vector<Option>{{"", Form::tr("Close unless it is managed next")},
                                   {"true", Form::tr("Close it")},
                                   {"false", Form::tr("Keep it open")}};
    };
    const auto pick = [close](const std::string& picked) {
        close.edit(Form::tr("Change %1").arg(close.label()), [&](JsonEdit& json, const std::string& at) {
            picked.empty() ? json.remove(at) : json.set(at, picked);
        });
    };
    close.addRow(close.label(), makePicker(close, {options, [close] { return close.text(); }, pick}));
}

} // namespace

void fillPhases(const Section& list) {
    const auto add = [list] {
        append(list, Form::tr("Add phase"), R"({"evaluate_on": [)" + jsonString(usualTimeframe(list)) + "]}",
               freeName(list, list.count() == 0 ? "idle" : "phase"));
    };
    list.addLine({makeTitle(list.label()), nullptr, makeLinkButton(list, ":add", Form::tr("+ Phase"), add)});
    addLinks(list, toQt(list.key().meaning()), summarisePhase, [](const Section& phase) {
        const std::string name = phase.label().toStdString();
        phase.document().edit(Form::tr("Remove %1").arg(phase.label()),
                              [&](const std::string& text) { return playbook::withoutPhase(text, name); });
    });
}

void fillPhase(const Section& phase) {
    addNameRow(phase, playbook::NameKind::Phase);
    addField(phase / "description");
    const Section timeframes = phase / "evaluate_on";
    phase.addHint(Form::tr("Evaluate when a bar closes on"));
    phase.add(makeTimeframesField(timeframes));
    timeframes.addNotes();

    addList(
        phase / "transitions", Form::tr("+ Transition"), Form::tr("Add transition"),
        [phase] { return R"({"to": )" + nextPhase(phase) + R"(, "conditions": )" + noRules + '}'; },
        summariseTransition);

    const auto toStart = [phase] { return R"("to": )" + jsonString(phase.form().declared().start) + '}'; };
    const auto newTimeout = [phase, toStart] {
        return R"({"bars": 20, "timeframe": )" + jsonString(usualTimeframe(phase)) + ", " + toStart();
    };
    if (addSwitch(phase / "timeout", newTimeout)) {
        addFields(phase / "timeout", {"bars", "timeframe", "to"});
        addTimeoutClose(phase / "timeout" / "close");
    }
    if (addSwitch(phase / "on_trade_closed", [toStart] { return '{' + toStart(); })) {
        addField(phase / "on_trade_closed" / "to");
    }

    const auto newRule = [](const Section& list, const char* stem, const char* more) {
        return [=] {
            return R"({"name": )" + jsonString(freeName(list, stem, "name")) + R"(, "when": )" + noRules + more + '}';
        };
    };
    const Section management = phase / "position_management";
    addList(management, Form::tr("+ Rule"), Form::tr("Add management rule"),
            newRule(management, "manage", R"(, "modify_sl": {"expr": "trade.open_price"})"), summariseRule);
    addList(phase / "hold_rules", Form::tr("+ Rule"), Form::tr("Add hold rule"),
            newRule(phase / "hold_rules", "hold", ""), summariseRule);
}

void fillTransition(const Section& transition) {
    addField(transition / "to");
    addCondition(transition / "conditions");
    addActions(transition / "actions");
    transition.addHeading({});
    addFields(transition, {"priority", "emergency"});
}

void fillManagementRule(const Section& rule) {
    addFields(rule, {"name", "once"});
    if ((rule / "continuous").isPresent()) { // It changes nothing, so no new rule is offered it.
        addField(rule / "continuous");
    }
    addCondition(rule / "when");
    addManagementAction(rule);
}

void fillHoldRule(const Section& rule) {
    addFields(rule, {"name", "warn_after", "expire_after"});
    rule.addHint(toQt((rule / "when").key().meaning()));
    addCondition(rule / "when");
}

} // namespace gb::ui
