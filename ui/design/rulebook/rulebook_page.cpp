#include "ui/design/rulebook/rulebook_page.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/document/yaml_edit.h"
#include "core/rulebook/keys.h"
#include "ui/design/inspector/section.h"
#include "ui/design/inspector/text_box.h"
#include "ui/design/source/finding_notes.h"

#include <QCheckBox>
#include <QComboBox>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QWheelEvent>

namespace gb::ui {
namespace {

namespace held = rulebook::holds;
using RuleKey = rulebook::Key;

/// The keys over a copy of some rules, so that they can be changed and spelt.
class KeyedRules {
public:
    explicit KeyedRules(rulebook::Rules rules) : rules_(std::move(rules)), root_(rulebook::keysOf(rules_)) {}
    explicit KeyedRules(const PlaybookDocument& document) : KeyedRules(document.rulesAsRead()) {}
    KeyedRules(const KeyedRules&) = delete;
    KeyedRules& operator=(const KeyedRules&) = delete;

    /// For a pointer into a list, the list's key. `own` is given that key's pointer.
    [[nodiscard]] const RuleKey& at(const std::string& pointer, std::string* own = nullptr) const {
        const RuleKey* key = &root_;
        for (const std::string& step : document::pointerSteps(pointer)) {
            if (key->as<held::Section>() == nullptr) {
                break;
            }
            key = key->find(step);
            if (own != nullptr) {
                *own = document::childPointer(*own, step);
            }
        }
        return *key;
    }

    /// A single value, as a field shows it.
    [[nodiscard]] std::string shown(const std::string& pointer) const {
        const RuleKey& key = at(pointer);
        const std::vector<std::string> steps = document::pointerSteps(pointer);
        if (const auto* range = key.as<held::Range>()) {
            return document::jsonNumber(range->ends->at(std::stoul(steps.back())));
        }
        std::string spelt = key.spelt();
        if (const auto* windows = key.as<held::Windows>()) {
            const std::size_t index = std::stoul(steps[steps.size() - 2]);
            rulebook::Window window = index < windows->all->size() ? (*windows->all)[index] : rulebook::Window();
            spelt = rulebook::keysOf(window).find(steps.back())->spelt();
        }
        std::erase(spelt, '"');
        return spelt;
    }

private:
    rulebook::Rules rules_;
    RuleKey root_;
};

/// A list that the text leaves out is written whole, before a part of it changes.
Result<std::string> withItsList(const PlaybookDocument& document, const std::string& pointer) {
    const KeyedRules rules(document);
    std::string list;
    const RuleKey& key = rules.at(pointer, &list);
    const document::Node* node = document.find(list);
    const bool isWhole = node != nullptr && node->is(document::Node::Kind::Array) &&
                         (key.as<held::Range>() == nullptr || node->children.size() == 2);
    return list == pointer || isWhole ? document.text() : document::withYamlValue(document.text(), list, key.spelt());
}

/// What is no number yet is written in quotes, so that it is kept and lint says what is wrong.
std::string asYamlScalar(const std::string& typed, bool isNumber) {
    static const QRegularExpression number(QStringLiteral(R"(^[0-9.]+%?\z)"));
    const QString pointed = toQt(typed).trimmed().replace(QLocale().decimalPoint(), QStringLiteral("."));
    return isNumber && number.match(pointed).hasMatch() ? pointed.toStdString() : document::jsonString(typed);
}

QString translated(const char* words) {
    return toQt(Text::tr(words));
}

void nameField(QWidget* field, const RuleKey& key, const std::string& name) {
    field->setObjectName(toQt("rules:" + name));
    field->setAccessibleName(translated(key.label));
    field->setToolTip(tipText(translated(key.meaning)));
}

/// The wheel scrolls the form, and must not change a rule on its way.
class RuleChoice : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

RulebookPage::RulebookPage(PlaybookDocument& document, std::vector<std::string_view> keys, QWidget* parent)
    : QWidget(parent), document_(document), keys_(std::move(keys)), column_(new QVBoxLayout(this)) {
    setRole(this, "form");
    column_->setContentsMargins(10, 8, 10, 10);
    column_->setSpacing(6);
    for (const std::string_view key : keys_) {
        addKey(*rulebook::defaultKeys().find(key), document::childPointer({}, key), 0);
    }
    column_->addStretch(1);
    refresh();
}

void RulebookPage::addKey(const RuleKey& key, const std::string& pointer, int depth) {
    if (key.as<held::Windows>() != nullptr) {
        addWindows(key, pointer);
        return;
    }
    if (key.find("start") != nullptr) {
        addRow(key, {makeText(key.members[0], pointer + "/start"), makeText(key.members[1], pointer + "/end")});
    } else if (key.as<held::Section>() != nullptr) {
        const RuleKey* enabled = key.find("enabled");
        if (depth > 0 || keys_.size() > 1) {
            addHeading(translated(key.label), translated(key.meaning),
                       enabled != nullptr ? makeFlag(*enabled, pointer + "/enabled") : nullptr);
        }
        addNotes(pointer);
        for (const RuleKey& member : key.members) {
            if (&member != enabled) {
                addKey(member, document::childPointer(pointer, member.name), depth + 1);
            }
        }
        return;
    } else if (key.as<held::Flag>() != nullptr) {
        column_->addWidget(makeFlag(key, pointer));
    } else if (key.as<held::Choice>() != nullptr) {
        addRow(key, {makeChoice(key, pointer)});
    } else if (key.as<held::Choices>() != nullptr) {
        addRow(key, {makeChip(key, pointer, 0), makeChip(key, pointer, 1), makeChip(key, pointer, 2)});
    } else if (key.as<held::Range>() != nullptr) {
        addRow(key, {makeText(key, pointer + "/0"), makeText(key, pointer + "/1")});
    } else {
        addRow(key, {makeText(key, pointer)});
    }
    addNotes(pointer);
}

void RulebookPage::addWindows(const RuleKey& key, const std::string& pointer) {
    windows_ = document_.rulesAsRead().environment.silverBullet.windows.size();
    for (std::size_t index = 0; index < *windows_; ++index) {
        const std::string item = document::childPointer(pointer, index);
        auto* line = new QHBoxLayout;
        column_->addLayout(line);
        for (const RuleKey& member : key.members) {
            QWidget* field = makeText(member, document::childPointer(item, member.name));
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            line->addWidget(field, member.as<held::Zone>() != nullptr ? 5 : 2);
        }
        QAction* remove = makeAction(this, {"removeWindow", tr("Remove this window"), {}, "close"}, [this, item] {
            change(tr("Remove a window"), item,
                   [&](const std::string& text) { return document::withoutYamlItem(text, item); });
        });
        QToolButton* button = makeButton(remove, "tiny");
        button->setObjectName(toQt("rules:" + item + ":remove"));
        line->addWidget(button);
        addNotes(item);
    }
    QAction* add = makeAction(this, {"addWindow", tr("+ Window")}, [this, pointer] {
        change(tr("Add a window"), pointer + "/-", [&](const std::string& text) {
            return document::withYamlValue(text, pointer + "/-",
                                           R"({start: "03:00", end: "04:00", timezone: America/New_York})");
        });
    });
    QToolButton* button = makeButton(add, "link", Qt::ToolButtonTextOnly);
    button->setObjectName(toQt("rules:" + pointer + ":add"));
    column_->addWidget(button, 0, Qt::AlignLeft);
    addNotes(pointer);
}

void RulebookPage::addHeading(const QString& title, const QString& tip, QWidget* beside) {
    if (findChild<QLabel*>({}, Qt::FindDirectChildrenOnly) != nullptr) {
        auto* divider = new QFrame;
        setRole(divider, "divider");
        divider->setFixedHeight(1);
        column_->addSpacing(4);
        column_->addWidget(divider);
    }
    auto* line = new QHBoxLayout;
    column_->addLayout(line);
    QLabel* label = makeTitle(title);
    label->setToolTip(tipText(tip));
    line->addWidget(label, 1);
    if (beside != nullptr) {
        line->addWidget(beside);
    }
}

void RulebookPage::addRow(const RuleKey& key, const std::vector<QWidget*>& fields) {
    QLabel* caption = makeParagraph(translated(key.label));
    caption->setFixedWidth(caption->fontMetrics().averageCharWidth() * (fields.size() > 2 ? 9 : 17));
    caption->setToolTip(tipText(translated(key.meaning)));
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    column_->addLayout(line);
    line->addWidget(caption);
    for (QWidget* field : fields) {
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        line->addWidget(field, 1);
    }
}

void RulebookPage::addNotes(const std::string& pointer) {
    FindingNotes*& notes = notes_[pointer];
    notes = new FindingNotes(document_);
    notes->setObjectName(toQt("rules:" + pointer + ":notes"));
    column_->addWidget(notes);
}

QWidget* RulebookPage::makeText(const RuleKey& key, const std::string& pointer) {
    auto* box = new TextBox;
    nameField(box, key, pointer);
    const bool isWords = key.as<held::Words>() != nullptr;
    const bool isNumber = !isWords && key.as<held::TimeOfDay>() == nullptr && key.as<held::Zone>() == nullptr;
    const bool inWindow = pointer.find("/windows/") != std::string::npos;
    const bool hasDefault = !isWords && (!inWindow || key.as<held::Zone>() != nullptr);
    const std::string fallback = hasDefault ? KeyedRules(rulebook::Rules()).shown(pointer) : std::string();
    if (isWords) {
        box->takeLines();
    }
    // What is typed stays as it is, such as nothing for the default, until the field is left or the text changes.
    const auto show = [this, box, pointer, fallback] {
        const document::Node* node = document_.find(pointer);
        if (!writing_ || !box->hasFocus()) {
            box->showText(node != nullptr ? node->text : std::string());
        }
        box->setPlaceholderText(toQt(node != nullptr ? fallback : KeyedRules(document_).shown(pointer)));
        std::vector<TextBox::Mark> marks;
        for (const document::Finding& finding : document_.findings()) {
            if (document_.parses() && finding.pointer == pointer) {
                const bool isError = finding.severity == document::Severity::Error;
                marks.push_back({{0, box->text().size()}, isError ? Tone::Down : Tone::Warning});
            }
        }
        box->setMarks(std::move(marks));
    };
    followers_.emplace_back(show);
    connect(box, &TextBox::edited, this, [this, box, label = key.label, pointer, fallback, isNumber] {
        write(label, pointer, asYamlScalar(box->text().empty() ? fallback : box->text(), isNumber), true);
    });
    connect(box, &TextBox::finished, this, [this, show] {
        document_.endMerging();
        show();
    });
    connect(box, &TextBox::fixRequested, this, [this, pointer] {
        const auto own = notes_.find(pointer);
        (own != notes_.end() ? own->second : notes_.at(document::parentPointer(pointer)))->fixFirst();
    });
    return box;
}

QWidget* RulebookPage::makeFlag(const RuleKey& key, const std::string& pointer) {
    auto* box = new QCheckBox(translated(key.label));
    nameField(box, key, pointer);
    connect(box, &QCheckBox::clicked, this,
            [this, label = key.label, pointer](bool on) { write(label, pointer, on ? "true" : "false"); });
    followers_.emplace_back(
        [this, box, pointer] { box->setChecked(*KeyedRules(document_).at(pointer).as<held::Flag>()->value); });
    return box;
}

QWidget* RulebookPage::makeChoice(const RuleKey& key, const std::string& pointer) {
    auto* picker = new RuleChoice;
    nameField(picker, key, pointer);
    setRole(picker, "pick");
    picker->setFocusPolicy(Qt::StrongFocus);
    for (const std::string& name : key.as<held::Choice>()->names) {
        picker->addItem(toQt(name));
    }
    connect(picker, &QComboBox::activated, this,
            [this, picker, label = key.label, pointer] { write(label, pointer, picker->currentText().toStdString()); });
    followers_.emplace_back([this, picker, pointer, choice = key.as<held::Choice>()] {
        const document::Node* node = document_.find(pointer);
        const auto chosen = node != nullptr ? rulebook::findChoice(choice->names, node->text) : choice->chosen;
        picker->setCurrentIndex(chosen ? static_cast<int>(*chosen) : -1);
    });
    return picker;
}

QWidget* RulebookPage::makeChip(const RuleKey& key, const std::string& pointer, std::size_t index) {
    const std::string& value = key.as<held::Choices>()->names[index];
    auto* chip = new QToolButton;
    nameField(chip, key, pointer + ':' + value);
    chip->setText(toQt(value));
    chip->setAccessibleName(chip->text());
    chip->setCheckable(true);
    setRole(chip, "chip");
    connect(chip, &QToolButton::clicked, this, [this, pointer, index](bool on) {
        const KeyedRules rules(document_);
        const RuleKey& list = rules.at(pointer);
        (*list.as<held::Choices>()->chosen)[index] = on;
        write(list.label, pointer, list.spelt());
    });
    followers_.emplace_back([this, chip, pointer, index] {
        chip->setChecked((*KeyedRules(document_).at(pointer).as<held::Choices>()->chosen)[index]);
    });
    return chip;
}

void RulebookPage::change(const QString& step, const std::string& pointer, const PlaybookDocument::TextEdit& edit,
                          bool merges) {
    const QScopedValueRollback writing(writing_, merges);
    const auto whole = [&](const std::string& /*text*/) { return withItsList(document_, pointer).and_then(edit); };
    if (!document_.edit(step, whole,
                        {.mergeKey = merges ? pointer : std::string(), .select = pointer, .origin = this})) {
        writing_ = false;
        refresh();
    }
}

void RulebookPage::write(const char* label, const std::string& pointer, const std::string& yaml, bool merges) {
    change(
        tr("Change %1").arg(translated(label)), pointer,
        [&](const std::string& text) { return document::withYamlValue(text, pointer, yaml); }, merges);
}

void RulebookPage::refresh() {
    for (const auto& show : followers_) {
        show();
    }
    std::map<std::string, std::vector<document::Finding>> routed;
    for (const document::Finding& finding : document_.findings()) {
        std::string pointer = finding.pointer;
        while (!pointer.empty() && !notes_.contains(pointer)) {
            pointer = document::parentPointer(pointer);
        }
        if (document_.parses()) {
            routed[pointer].push_back(finding);
        }
    }
    for (const auto& [pointer, notes] : notes_) {
        notes->setFindings(std::move(routed[pointer]));
    }
}

bool RulebookPage::isOutdated() const {
    return windows_ && *windows_ != document_.rulesAsRead().environment.silverBullet.windows.size();
}

QWidget* RulebookPage::fieldAt(std::string pointer) const {
    const QList<QWidget*> all = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    for (; !pointer.empty(); pointer = document::parentPointer(pointer)) {
        const auto found = std::ranges::find_if(all, [name = toQt("rules:" + pointer)](const QWidget* each) {
            return !each->isHidden() && each->objectName().startsWith(name);
        });
        if (found != all.end()) {
            return *found;
        }
    }
    return nullptr;
}

} // namespace gb::ui
