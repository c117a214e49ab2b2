#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/playbook/assist/meanings.h"
#include "ui/design/inspector/pages.h"
#include "ui/design/inspector/text_box.h"

namespace gb::ui {
namespace {

using document::JsonEdit;
using document::jsonString;
using document::Node;
using indicators::IndicatorSpec;
using indicators::ParamKind;
using indicators::ParamSpec;

void addParam(const Section& params, const ParamSpec& spec) {
    // The value stays under whichever of its names the file uses.
    const Section value = params / params.form().dependOn([params, &spec] {
        const auto alias = std::ranges::find_if(spec.aliases, [&](std::string_view name) {
            return params.document().find((params / name).pointer()) != nullptr;
        });
        return std::string(alias != spec.aliases.end() ? *alias : spec.name);
    });
    QString label = toQt(spec.name).replace(u'_', u' ');
    label.front() = label.front().toUpper();
    QWidget* field = nullptr;
    if (spec.kind == ParamKind::Flag) {
        field = makeFlagField(value, {}, spec.defaultValue != 0);
    } else if (spec.kind == ParamKind::Choice) {
        std::vector<Option> options;
        options.reserve(spec.choices.size());
        for (const std::string_view choice : spec.choices) {
            options.push_back({std::string(choice), toQt(choice)});
        }
        const auto current = [value, &spec] {
            const auto index = value.node() != nullptr ? indicators::readParam(spec, value.text()) : spec.defaultValue;
            return index ? std::string(spec.choices[static_cast<std::size_t>(*index)]) : value.text();
        };
        field = makePicker(value, {[options] { return options; }, current, pickingOf(value).pick});
    } else {
        TextBox* box = makeTextField(value, TextKind::Number);
        box->setPlaceholderText(toQt(assist::defaultOf(spec)));
        field = box;
    }
    field->setAccessibleName(label);
    field->setToolTip(tipText(toQt(assist::meaningOf(spec))));
    value.addRow(label, field);
}

/// The parameters that only the old indicator had go with it.
void changeIndicator(const Section& indicator, const std::string& name) {
    const IndicatorSpec* old = indicators::findIndicator((indicator / "name").text());
    const Section params = indicator / "params";
    indicator.edit(Form::tr("Change the indicator"), [&](JsonEdit& json, const std::string& at) {
        json.set(at + "/name", jsonString(name));
        for (std::size_t index = 0; old != nullptr && index < params.count(); ++index) {
            const std::string& key = params.node()->children[index].key;
            if (old->findParam(key) && !indicators::findIndicator(name)->findParam(key)) {
                json.remove((params / key).pointer());
            }
        }
    });
}

void addOutputs(const Section& indicator, const IndicatorSpec& spec) {
    indicator.addHeading({makeTitle(Form::tr("Outputs")), nullptr});
    for (const indicators::OutputSpec& output : spec.outputs) {
        const Section entry = indicator.inFrame("form");
        QLabel* name = makeParagraph({}, Tone::Plain);
        name->setFont(codeFont());
        name->setTextInteractionFlags(Qt::TextSelectableByMouse);
        entry.add(name);
        if (output.name != "value") { // That means what the indicator does, which is said above.
            entry.addHint(toQt(assist::meaningOf(spec, output)));
        }
        indicator.form().follow([name, id = indicator / "id", &output] {
            name->setText(toQt("ind." + id.text() + '.').append(toQt(output.name)));
        });
    }
}

/// A start value that the new type cannot take goes.
void changeType(const Section& variable, const std::string& type) {
    const Node* initial = (variable / "default").node();
    variable.edit(Form::tr("Change the type"), [&](JsonEdit& json, const std::string& at) {
        json.set(at + "/type", jsonString(type));
        if (initial != nullptr && initial->is(type == "string" ? Node::Kind::Bool : Node::Kind::String)) {
            const auto number = parseNumber(initial->text);
            number ? json.set(at + "/default", document::jsonNumber(*number)) : json.remove(at + "/default");
        }
    });
}

} // namespace

void fillPlaybook(const Section& playbook) {
    addFields(playbook, {"name", "id", "symbols", "initial_phase", "autonomy", "$schema"});
    const Section description = playbook / "description";
    playbook.addHeading({makeTitle(description.label()), nullptr});
    playbook.add(makeTextField(description, TextKind::Text));
    description.addNotes();
}

void fillIndicators(const Section& list) {
    std::vector<Option> catalog;
    for (const IndicatorSpec* spec : indicators::catalog()) {
        catalog.push_back({std::string(spec->name), toQt(spec->name), toQt(Text::tr(spec->summary))});
    }
    const auto add = [list](const std::string& name) {
        append(list, Form::tr("Add indicator"),
               R"({"id": )" + jsonString(freeName(list, lowered(name), "id")) + R"(, "name": )" + jsonString(name) +
                   R"(, "timeframe": )" + jsonString(usualTimeframe(list)) + '}');
    };
    list.addLine({makeTitle(list.label()), nullptr, makeAddMenu(list, Form::tr("+ Indicator"), catalog, add)});
    addLinks(list, Form::tr("Add an indicator, and rules can read its outputs."), [](const Section& item) {
        return Summary{toQt((item / "id").text()),
                       item.node() ? toQt(assist::describeIndicator(*item.node())) : QString()};
    });
}

void fillIndicator(const Section& indicator) {
    addNameRow(indicator / "id", playbook::NameKind::Indicator);
    const Section name = indicator / "name";
    Picking kind = pickingOf(name);
    kind.pick = std::bind_front(changeIndicator, indicator);
    name.addRow(name.label(), makePicker(name, kind));
    addField(indicator / "timeframe");
    const IndicatorSpec* spec = indicators::findIndicator(indicator.form().dependOn([name] { return name.text(); }));
    if (spec == nullptr) {
        return;
    }
    indicator.addHint(toQt(Text::tr(spec->summary)));
    const Section params = indicator / "params";
    indicator.addHeading({makeTitle(params.label()), nullptr});
    params.addNotes();
    for (const ParamSpec& param : spec->params) {
        addParam(params, param);
    }
    addOutputs(indicator, *spec);
}

void fillVariables(const Section& list) {
    const auto add = [list] {
        append(list, Form::tr("Add variable"), R"({"type": "float", "default": 0})", freeName(list, "variable"));
    };
    list.addLine({makeTitle(list.label()), nullptr, makeLinkButton(list, ":add", Form::tr("+ Variable"), add)});
    addLinks(list, Form::tr("A variable carries a value, such as a level, from one phase to the next."),
             [](const Section& item) {
                 const auto& variables = item.form().declared().variables;
                 const auto found =
                     std::ranges::find(variables, item.label().toStdString(), &assist::Declared::Name::name);
                 return Summary{item.label(), found != variables.end() ? toQt(found->meaning) : QString()};
             });
}

void fillVariable(const Section& variable) {
    addNameRow(variable, playbook::NameKind::Variable);
    Picking type = pickingOf(variable / "type");
    type.pick = std::bind_front(changeType, variable);
    (variable / "type").addRow((variable / "type").label(), makePicker(variable / "type", type));
    const std::string holds = variable.form().dependOn(type.current);
    const Section initial = variable / "default";
    initial.addRow(initial.label(),
                   holds == "bool" ? makeFlagField(initial, Form::tr("True"))
                                   : makeTextField(initial, holds == "string" ? TextKind::Text : TextKind::Number));
}

void fillRisk(const Section& risk) {
    addFields(risk, {"max_lot", "max_daily_trades", "max_open_positions", "max_drawdown_pct"});
    const Section breaker = risk / "circuit_breaker";
    risk.addHeading({makeTitle(breaker.label()), nullptr});
    risk.addHint(toQt(breaker.key().meaning()));
    addFields(breaker, {"max_consecutive_losses", "max_errors", "cooldown_minutes"});
}

} // namespace gb::ui
