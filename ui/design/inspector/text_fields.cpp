#include "core/base/strings.h"
#include "core/document/json.h"
#include "core/playbook/assist/outline.h"
#include "ui/design/inspector/fields.h"
#include "ui/design/inspector/text_box.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace gb::ui {
namespace {

using document::jsonString;
using document::Node;

/// As it was typed, if JSON allows that.
std::optional<std::string> asJsonNumber(const std::string& typed, bool strictly) {
    static const QRegularExpression json(QStringLiteral(R"(^-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][-+]?[0-9]+)?\z)"));
    const QString text =
        strictly ? toQt(typed) : toQt(trimmed(typed)).replace(QLocale().decimalPoint(), QStringLiteral("."));
    const auto number = parseNumber(text.toStdString());
    if (number && json.match(text).hasMatch()) {
        return text.toStdString();
    }
    return number && !strictly ? std::optional(document::jsonNumber(*number)) : std::nullopt;
}

std::string asJsonList(const std::string& typed) {
    std::vector<std::string> words;
    for (const QString& word : toQt(typed).split(u',')) {
        if (!word.trimmed().isEmpty()) {
            words.push_back(jsonString(word.trimmed().toStdString()));
        }
    }
    return '[' + joined(words) + ']';
}

class TextBinding : public QObject {
public:
    TextBinding(TextBox* box, Section value, TextKind kind, bool required)
        : QObject(box), box_(box), value_(std::move(value)), kind_(kind), required_(required) {
        connect(box, &TextBox::edited, this, &TextBinding::write);
        connect(box, &TextBox::finished, this, &TextBinding::finish);
        connect(&value_.form(), &Form::flushRequested, this, &TextBinding::finish);
        connect(box, &TextBox::fixRequested, this, [this] { value_.form().fix(value_.part()); });
        value_.form().follow([this] { show(); });
    }

private:
    [[nodiscard]] bool isComputed() const { return kind_ == TextKind::Computed || kind_ == TextKind::ComputedOrNumber; }
    [[nodiscard]] bool isWrapped() const {
        return isComputed() && value_.node() != nullptr && value_.node()->is(Node::Kind::Object);
    }
    [[nodiscard]] Section inner() const { return isWrapped() ? value_ / "expr" : value_; }

    [[nodiscard]] std::string stored() const {
        if (kind_ != TextKind::Words || value_.count() == 0) {
            return inner().text();
        }
        std::vector<std::string> words;
        std::ranges::transform(value_.node()->children, std::back_inserter(words), &Node::text);
        return joined(words);
    }

    void show() {
        // What is typed stays as it is, such as "1." for 1, until the value becomes another.
        if (std::string now = stored(); now != seen_ || !shown_) {
            seen_ = std::move(now);
            if (!writing_) {
                box_->showText(seen_);
                emptied_ = false;
            }
        }
        if (!writing_ && !typing_) {
            const Node* node = inner().node();
            wasNumber_ = node != nullptr && node->is(Node::Kind::Number);
            wasWrapped_ = isWrapped();
        }
        shown_ = true;
        box_->setMarks(marks());
    }

    [[nodiscard]] std::vector<TextBox::Mark> marks() const {
        std::vector<TextBox::Mark> found;
        const PlaybookDocument& document = value_.document();
        const Node* node = inner().node();
        const std::string pointer = value_.pointer();
        for (const document::Finding& finding : document.findings()) {
            if (document.parses() && document::isWithin(finding.pointer, pointer)) {
                document::Span span{0, box_->text().size()};
                if (node != nullptr && node->is(Node::Kind::String) && finding.span.begin > node->span.begin &&
                    finding.span.end < node->span.end) {
                    const assist::Unquoted string(document.text(), node->span);
                    span = {string.inText(finding.span.begin), string.inText(finding.span.end)};
                }
                found.push_back({span, finding.severity == document::Severity::Error ? Tone::Down : Tone::Warning});
            }
        }
        return found;
    }

    [[nodiscard]] std::string json() const {
        const std::string& typed = box_->text();
        switch (kind_) {
        case TextKind::Text: return jsonString(typed);
        case TextKind::Words: return asJsonList(typed);
        // What is no number yet is stored as a text, so that it is kept and lint says what is wrong.
        case TextKind::Number: return typed.empty() ? "null" : asJsonNumber(typed, false).value_or(jsonString(typed));
        default: return (wasNumber_ ? asJsonNumber(typed, true) : std::nullopt).value_or(jsonString(typed));
        }
    }

    void write() {
        const QScopedValueRollback writing(writing_, true);
        typing_ = true;
        emptied_ = box_->text().empty() && !required_;
        const std::string mergeKey = value_.pointer();
        const auto plainNumber =
            kind_ == TextKind::ComputedOrNumber && !wasWrapped_ ? asJsonNumber(box_->text(), false) : std::nullopt;
        if (emptied_) {
            value_.set("null", mergeKey); // The key keeps its place, in case typing goes on.
        } else if (plainNumber || !isComputed()) {
            value_.set(plainNumber.value_or(json()), mergeKey);
        } else if (isWrapped()) {
            (value_ / "expr").set(json(), mergeKey);
        } else {
            value_.set("{\"expr\": " + json() + '}', mergeKey);
        }
    }

    void finish() {
        if (value_.form().signalsBlocked() || !std::exchange(typing_, false)) {
            return;
        }
        if (std::exchange(emptied_, false) && value_.node() == nullptr && value_.document().parses()) {
            value_.edit(
                Form::tr("Remove %1").arg(value_.label()),
                [](document::JsonEdit& edit, const std::string& at) { edit.remove(at); }, value_.pointer());
        }
        value_.document().endMerging();
    }

    TextBox* box_;
    Section value_;
    TextKind kind_;
    bool required_;
    std::string seen_;
    bool shown_ = false;
    bool writing_ = false;
    bool typing_ = false;
    bool emptied_ = false;
    bool wasNumber_ = false; ///< These two are from before the typing, whose spelling it keeps where it can.
    bool wasWrapped_ = false;
};

class NameBinding : public QObject {
public:
    NameBinding(TextBox* box, QLabel* refusal, Section value, playbook::NameKind kind)
        : QObject(box), box_(box), refusal_(refusal), value_(std::move(value)), kind_(kind) {
        Form& form = value_.form();
        connect(box, &TextBox::edited, this, [this] {
            value_.form().pendingNames()[pendingKey()] = {box_->text()};
            refusal_->hide();
        });
        connect(box, &TextBox::finished, this, &NameBinding::finish);
        connect(&form, &Form::flushRequested, this, &NameBinding::finish);
        connect(&form, &Form::revertRequested, this, [this](bool& reverted) {
            reverted = value_.form().pendingNames().erase(pendingKey()) > 0;
            show();
        });
        form.follow([this] { show(); });
    }

private:
    [[nodiscard]] bool isKey() const { return value_.part().empty(); }
    [[nodiscard]] std::string name() const { return isKey() ? value_.label().toStdString() : value_.text(); }
    [[nodiscard]] std::string pendingKey() const { return value_.pointer() + '\n' + name(); }

    void show() {
        const auto pending = value_.form().pendingNames().find(pendingKey());
        const bool isPending = pending != value_.form().pendingNames().end();
        box_->showText(isPending ? pending->second.text : name());
        refusal_->setText(isPending ? pending->second.refusal : QString());
        refusal_->setVisible(!refusal_->text().isEmpty());
    }

    [[nodiscard]] Result<std::string> textWith(const std::string& newName) const {
        const std::string& text = value_.document().text();
        if (newName == name()) {
            return text;
        }
        // No reference can follow an id that is missing or shared, and this is where that is mended.
        if (!isKey() &&
            std::ranges::count(value_.form().declared().indicators, name(), &assist::Declared::Name::name) != 1) {
            return document::JsonEdit(text).set(value_.pointer(), jsonString(newName)).result();
        }
        return playbook::renamed(text, kind_, name(), newName);
    }

    void finish() {
        Form& form = value_.form();
        PlaybookDocument& document = form.document();
        if (!form.pendingNames().contains(pendingKey()) || form.signalsBlocked() || !document.parses()) {
            return;
        }
        const std::string to(trimmed(box_->text()));
        Result<std::string> renamed = textWith(to);
        if (!renamed) {
            form.pendingNames()[pendingKey()].refusal =
                Form::tr("Not renamed: %1").arg(toQt(renamed.error().cause + ' ' + renamed.error().remedy));
            show();
            return;
        }
        form.pendingNames().erase(pendingKey());
        const QString step = Form::tr("Rename %1").arg(toQt(name()));
        std::string selection = document.selection();
        if (isKey()) {
            const std::string page = document::childPointer(document::parentPointer(form.page()), to);
            if (document::isWithin(selection, form.page())) {
                selection.replace(0, form.page().size(), page);
            }
            form.movePage(page);
        }
        document.edit(step, [&](const std::string&) { return renamed; }, {.select = selection, .origin = &form});
        show();
    }

    TextBox* box_;
    QLabel* refusal_;
    Section value_;
    playbook::NameKind kind_;
};

} // namespace

TextBox* makeTextField(const Section& value, TextKind kind, bool required) {
    auto* box = new TextBox;
    value.name(box, value.label());
    box->setPlaceholderText(toQt(value.key().fallback));
    if (kind == TextKind::Expression || kind == TextKind::Computed || kind == TextKind::ComputedOrNumber) {
        box->assistWith(value.form().declared());
    } else if (value.key().name == "description") {
        box->takeLines();
    }
    new TextBinding(box, value, kind, required || value.key().required);
    return box;
}

void addNameRow(const Section& value, playbook::NameKind kind) {
    auto* box = new TextBox;
    const QString label = value.part().empty() ? Form::tr("Name") : value.label();
    value.name(box, label, value.part().empty() ? ":name" : "");
    box->setToolTip(Form::tr("Enter renames it, and every reference to it."));
    QLabel* refusal = makeParagraph({}, Tone::Down);
    value.name(refusal, {}, ":refusal");
    value.addRow(label, box);
    value.add(refusal);
    new NameBinding(box, refusal, value, kind);
}

} // namespace gb::ui
