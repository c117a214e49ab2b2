#include "core/document/json.h"
#include "core/playbook/refactor/phases.h"
#include "ui/design/inspector/pages.h"
#include "ui/design/inspector/text_box.h"

namespace gb::ui {
namespace {

using document::childPointer;
using document::JsonEdit;
using Keys = std::vector<std::string>;

const Keys actionKinds{"open_trade", "close_trade", "set_var", "log"};
const Keys managementKinds{"modify_sl", "modify_tp", "trail_sl", "partial_close"};

/// The value that a key starts with.
std::string startOf(const std::string& key, const Form& form) {
    const std::map<std::string_view, std::string> starts{
        {"open_trade", R"({"direction": "BUY"})"},
        {"close_trade", "true"},
        {"set_var", document::jsonString(form.declared().variables.front().name)},
        {"log", R"("")"},
        {"trail_sl", R"({"distance": {"expr": ""}})"},
        {"partial_close", R"({"pct": 50})"},
        {"risk_pct", "1"}};
    const auto found = starts.find(key);
    return found != starts.end() ? found->second : R"({"expr": ""})";
}

std::vector<Option> optionsFor(const Section& object, const Keys& keys) {
    std::vector<Option> options;
    for (const std::string& key : keys) {
        options.push_back({key, (object / key).label(), toQt((object / key).key().meaning())});
    }
    return options;
}

/// Picks which one of some keys an object has. The option with an empty value stands for none of them.
QWidget* makeKindPicker(const Section& object, const char* suffix, const QString& label,
                        const std::vector<Option>& options) {
    Keys keys;
    for (const Option& option : options) {
        if (!option.value.empty()) {
            keys.push_back(option.value);
        }
    }
    const auto current = [object, keys] { return object.firstOf(keys); };
    const auto pick = [object, keys, label, current](const std::string& picked) {
        object.edit(Form::tr("Change %1").arg(label), [&](JsonEdit& json, const std::string& at) {
            const std::string old = current();
            const bool wasPending = old == "limit" || old == "stop";
            if (!picked.empty()) { // A pending order keeps its price.
                json.set(childPointer(at, picked),
                         wasPending ? json.sourceOf(childPointer(at, old)) : startOf(picked, object.form()));
            } else if (wasPending) {
                json.remove(at + "/expires");
            }
            if (picked == "set_var") {
                json.set(at + "/expr", R"("")");
            } else if (old == "set_var") {
                json.remove(at + "/expr");
            }
            for (const std::string& key : keys) {
                if (key != picked && (object / key).node() != nullptr) {
                    json.remove(childPointer(at, key));
                }
            }
        });
    };
    QWidget* picker = makePicker(object, {[options] { return options; }, current, pick});
    object.name(picker, label, suffix);
    picker->setToolTip({});
    return picker;
}

void addExpiry(const Section& expires) {
    expires.add(makePresenceField(
        expires, [expires] { return R"({"bars": 12, "timeframe": ")" + usualTimeframe(expires) + R"("})"; }));
    expires.addNotes();
    if (expires.isPresent()) {
        addFields(expires, {"bars", "timeframe"});
    }
}

void addOrder(const Section& order) {
    const auto addIfPresent = [&](std::string_view key, TextKind kind) {
        const Section value = order / key;
        const bool present = value.isPresent();
        if (present) {
            value.addRow(value.label(), makeTextField(value, kind, true));
        }
        return present;
    };
    order.addLabelled(Form::tr("Order"), makeKindPicker(order, ":type", Form::tr("Order"),
                                                        {{"", Form::tr("At market")},
                                                         {"limit", Form::tr("Limit order")},
                                                         {"stop", Form::tr("Stop order")}}));
    const bool isLimit = addIfPresent("limit", TextKind::Computed);
    const bool isStop = addIfPresent("stop", TextKind::Computed);
    if (isLimit || isStop || (order / "expires").isPresent()) {
        addExpiry(order / "expires");
    }
    for (const Section& level : {order / "sl", order / "tp"}) {
        TextBox* box = makeTextField(level, TextKind::Computed);
        box->setPlaceholderText(Form::tr("none, or a price"));
        level.addRow(level.label(), box);
    }
    order.addLabelled(Form::tr("Size"), makeKindPicker(order, ":size", Form::tr("Size"),
                                                       {{"", Form::tr("The largest lot")},
                                                        {"lot", Form::tr("In lots")},
                                                        {"risk_pct", Form::tr("By risk at the stop")}}));
    addIfPresent("lot", TextKind::Computed);
    addIfPresent("risk_pct", TextKind::ComputedOrNumber);
    order.addNotes(); // Last, or the warnings of a new order would push its stop out of sight.
}

void addAction(const Section& action) {
    const std::string kind = action.form().dependOn([action] { return action.firstOf(actionKinds); });
    QWidget* picker = makeKindPicker(action, ":kind", Form::tr("Action"), optionsFor(action, actionKinds));
    if (kind == "open_trade") {
        action.addLine({picker, makeChoiceField(action / kind / "direction"), nullptr, makeItemMenu(action)});
        addOrder(action / kind);
    } else {
        action.addLine({picker, nullptr, makeItemMenu(action)});
    }
    if (kind == "set_var") {
        (action / kind).addRow(Form::tr("Variable"), makeChoiceField(action / kind));
        addField(action / "expr");
    } else if (kind == "log") {
        (action / kind).addRow(Form::tr("Note"), makeTextField(action / kind, TextKind::Text, true));
    } else if (kind.empty()) {
        action.addHint(Form::tr("This does nothing. Pick an action."));
    }
    action.addNotes();
}

} // namespace

void addActions(const Section& list) {
    list.addHeading({makeTitle(list.label()), nullptr});
    list.addNotes();
    for (const Section& action : list.items()) {
        addAction(action.inFrame("card"));
    }
    const auto add = [list](const std::string& kind) {
        append(list, Form::tr("Add action"),
               "{\"" + kind + "\": " + startOf(kind, list.form()) + (kind == "set_var" ? R"(, "expr": ""})" : "}"));
    };
    list.addLine({makeAddMenu(list, Form::tr("+ Action"), optionsFor(list / list.count(), actionKinds), add), nullptr});
}

void addManagementAction(const Section& rule) {
    rule.addHeading({makeTitle(Form::tr("Then")),
                     makeKindPicker(rule, ":kind", Form::tr("Action"), optionsFor(rule, managementKinds)), nullptr});
    const std::string kind = rule.form().dependOn([rule] { return rule.firstOf(managementKinds); });
    if (kind == "trail_sl") {
        addFields(rule / kind, {"distance", "step"});
    } else if (kind == "partial_close") {
        addField(rule / kind / "pct");
    } else if (!kind.empty()) {
        (rule / kind).addRow(Form::tr("To"), makeTextField(rule / kind, TextKind::Computed, true));
    }
}

QString describeAction(const Section& action) {
    const std::string kind = action.firstOf(actionKinds) + action.firstOf(managementKinds);
    if (kind == "open_trade") {
        return toQt((action / kind / "direction").text()).toUpper();
    }
    return kind.empty() ? QString() : (action / kind).label();
}

std::string usualTimeframe(const Section& within) {
    const std::vector<std::string> steps = document::pointerSteps(within.pointer());
    return playbook::usualTimeframe(within.document().tree().root(), steps.size() > 1 ? steps[1] : "");
}

} // namespace gb::ui
