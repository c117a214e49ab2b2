#include "core/base/strings.h"
#include "core/document/json.h"
#include "ui/design/inspector/fields.h"
#include "ui/design/inspector/text_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QListView>
#include <QWheelEvent>

namespace gb::ui {
namespace {

using assist::Holds;
using document::JsonEdit;
using document::Node;

class Picker : public QComboBox {
public:
    Picker() {
        setRole(this, "pick");
        setFocusPolicy(Qt::StrongFocus);
        setMaxVisibleItems(20);
    }

    void showOptions(std::vector<Option> options, const std::string& current) {
        if (std::ranges::count(options, current, &Option::value) == 0) {
            options.push_back({current, toQt(current)});
        }
        if (!std::ranges::equal(options, options_, {}, &Option::value, &Option::value)) {
            options_ = std::move(options);
            clear();
            for (const Option& option : options_) {
                addItem(option.label, toQt(option.value));
                setItemData(count() - 1, tipText(option.tip), Qt::ToolTipRole);
            }
        }
        if (const int index = findData(toQt(current)); index != currentIndex()) {
            setCurrentIndex(index);
        }
        if (current != std::exchange(current_, current)) {
            updateGeometry();
        }
    }

    /// As wide as what it shows, not as its widest option.
    [[nodiscard]] QSize sizeHint() const override {
        return {fontMetrics().horizontalAdvance(currentText()) + 34, QComboBox::sizeHint().height()};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return {42, QComboBox::sizeHint().height()}; }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 30, 500));
        QComboBox::showPopup();
    }

protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    std::vector<Option> options_;
    std::string current_;
};

QString wordsFor(const std::string& choice) {
    const std::map<std::string_view, QString> words{{"<=", QStringLiteral("≤")},
                                                    {">=", QStringLiteral("≥")},
                                                    {"==", QStringLiteral("=")},
                                                    {"!=", QStringLiteral("≠")},
                                                    {"crosses_above", Form::tr("crosses above")},
                                                    {"crosses_below", Form::tr("crosses below")},
                                                    {"AND", Form::tr("all")},
                                                    {"OR", Form::tr("any")},
                                                    {"BUY", Form::tr("Buy")},
                                                    {"SELL", Form::tr("Sell")},
                                                    {"signal_only", Form::tr("Signals only")},
                                                    {"semi_auto", Form::tr("Ask before entries")},
                                                    {"full_auto", Form::tr("Automatic")},
                                                    {"float", Form::tr("Number")},
                                                    {"int", Form::tr("Whole number")},
                                                    {"bool", Form::tr("True or false")},
                                                    {"string", Form::tr("Text")}};
    const auto found = words.find(choice);
    return found != words.end() ? found->second : toQt(choice);
}

QCheckBox* makeCheckBox(const Section& value, const QString& text, std::function<bool()> isOn,
                        std::function<void(bool)> turn) {
    auto* box = new QCheckBox(captionText(text));
    value.name(box, text);
    QObject::connect(box, &QCheckBox::clicked, box,
                     [value, turn = std::move(turn)](bool on) { value.form().act([&] { turn(on); }); });
    value.form().follow([box, isOn = std::move(isOn)] { box->setChecked(isOn()); });
    return box;
}

void switchTimeframe(const Section& list, Timeframe timeframe, bool on) {
    list.edit(Form::tr("Change %1").arg(list.label()), [&](JsonEdit& json, const std::string& at) {
        if (on) {
            json.insert(at + "/-", document::jsonString(nameOf(timeframe)));
        }
        for (std::size_t index = list.count(); !on && index-- > 0;) {
            if (parseTimeframe((list / index).text()) == timeframe) {
                json.remove(document::childPointer(at, index));
            }
        }
    });
}

} // namespace

QWidget* makePicker(const Section& value, Picking picking) {
    auto* picker = new Picker;
    value.name(picker, value.label());
    QObject::connect(picker, &QComboBox::activated, picker, [picker, value, picking] {
        if (const std::string picked = picker->currentData().toString().toStdString(); picked != picking.current()) {
            value.form().act([&] { picking.pick(picked); });
        }
    });
    value.form().follow(
        [picker, picking = std::move(picking)] { picker->showOptions(picking.options(), picking.current()); });
    return picker;
}

Picking pickingOf(const Section& value) {
    const assist::Shape* shape = value.key().shape;
    const auto options = [value, shape] {
        std::vector<Option> all;
        for (const assist::Declared::Name& choice : assist::choicesOf(*shape, value.form().declared())) {
            all.push_back({choice.name, shape->holds == Holds::Choice ? wordsFor(choice.name) : toQt(choice.name),
                           toQt(choice.meaning)});
        }
        return all;
    };
    const auto current = [value, shape] {
        std::string text = value.node() != nullptr ? value.text() : value.key().fallback;
        if (const auto timeframe = parseTimeframe(text); timeframe && shape->holds == Holds::Timeframe) {
            return std::string(nameOf(*timeframe));
        }
        if (shape->holds == Holds::Choice || shape->holds == Holds::Indicator) {
            for (const assist::Declared::Name& choice : assist::choicesOf(*shape, value.form().declared())) {
                text = sameIgnoringCase(choice.name, text) ? choice.name : text;
            }
        }
        return text;
    };
    return {options, current, [value](const std::string& picked) { value.set(document::jsonString(picked)); }};
}

QWidget* makeChoiceField(const Section& value) {
    return makePicker(value, pickingOf(value));
}

QWidget* makeFlagField(const Section& value, const QString& text, bool fallback) {
    const auto isOn = [value, fallback] {
        const Node* node = value.node();
        return node == nullptr ? fallback
                               : node->number != 0 || sameIgnoringCase(node->text, "true") || node->text == "1";
    };
    return makeCheckBox(value, text, isOn, [value](bool on) { value.set(on ? "true" : "false"); });
}

QWidget* makePresenceField(const Section& value, std::function<std::string()> json) {
    const auto turn = [value, json = std::move(json)](bool on) {
        value.edit((on ? Form::tr("Add %1") : Form::tr("Remove %1")).arg(value.label()),
                   [&](JsonEdit& edit, const std::string& at) { on ? edit.set(at, json()) : edit.remove(at); });
    };
    return makeCheckBox(value, value.label(), [value] { return value.node() != nullptr; }, turn);
}

QWidget* makeTimeframesField(const Section& list) {
    auto* chips = new QWidget;
    list.name(chips, list.label());
    auto* line = new QHBoxLayout(chips);
    line->setContentsMargins({});
    line->setSpacing(3);
    for (const Timeframe timeframe : allTimeframes) {
        auto* chip = new QToolButton;
        chip->setText(toQt(nameOf(timeframe)));
        list.name(chip, chip->text(), (':' + std::string(nameOf(timeframe))).c_str());
        setRole(chip, "chip");
        chip->setCheckable(true);
        chip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(chip, 1);
        QObject::connect(chip, &QToolButton::clicked, chip, [list, timeframe](bool on) {
            list.form().act([&] { switchTimeframe(list, timeframe, on); });
        });
        list.form().follow([chip, list, timeframe] {
            chip->setChecked(list.count() > 0 && std::ranges::any_of(list.node()->children, [&](const Node& item) {
                                 return parseTimeframe(item.text) == timeframe;
                             }));
        });
    }
    return chips;
}

void addField(const Section& value) {
    const assist::Shape& shape = *value.key().shape;
    if (shape.holds == Holds::Flag) {
        value.add(makeFlagField(value, value.label()));
        value.addNotes();
    } else if (shape.holds >= Holds::Choice && shape.holds <= Holds::Variable) {
        value.addRow(value.label(), makeChoiceField(value));
    } else {
        const TextKind kind = shape.isComputed()                 ? TextKind::Computed
                              : shape.holds == Holds::Expression ? TextKind::Expression
                              : shape.holds == Holds::Number     ? TextKind::Number
                              : shape.holds == Holds::List       ? TextKind::Words
                                                                 : TextKind::Text;
        value.addRow(value.label(), makeTextField(value, kind));
    }
}

void addFields(const Section& object, std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        addField(object / key);
    }
}

} // namespace gb::ui
