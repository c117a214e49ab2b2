#include "ui/design/inspector/section.h"

#include "core/base/text.h"
#include "ui/design/source/finding_notes.h"

#include <QBoxLayout>

namespace gb::ui {

using document::Node;

Section Section::operator/(std::string_view key) const {
    Section inner = *this;
    inner.part_ = document::childPointer(part_, key);
    return inner;
}

Section Section::parent() const {
    Section outer = *this;
    outer.part_ = document::parentPointer(part_);
    return outer;
}

const assist::Key& Section::key() const {
    static const assist::Key blank{.shape = &assist::shapeAt("/ui")};
    const std::vector<std::string> steps = document::pointerSteps(pointer());
    const assist::Key* found =
        steps.empty() ? nullptr : assist::shapeAt(document::parentPointer(pointer())).find(steps.back());
    return found != nullptr ? *found : blank;
}

QString Section::label() const {
    return toQt(key().name.empty() ? document::pointerSteps(pointer()).back() : Text::tr(key().label));
}

const Node* Section::node() const {
    const Node* found = document().find(pointer());
    return found != nullptr && !found->is(Node::Kind::Null) ? found : nullptr;
}

std::string Section::text() const {
    return node() != nullptr ? node()->text : std::string();
}

std::size_t Section::count() const {
    return node() != nullptr ? node()->children.size() : 0;
}

std::string Section::firstOf(const std::vector<std::string>& keys) const {
    const auto found = std::ranges::find_if(keys, [this](const std::string& each) {
        const Node* member = (*this / each).node();
        return member != nullptr && (!member->is(Node::Kind::Bool) || member->number != 0);
    });
    return found != keys.end() ? *found : std::string();
}

bool Section::isPresent() const {
    return !form_->dependOn([*this] { return node() != nullptr ? "present" : ""; }).empty();
}

std::vector<Section> Section::items() const {
    const auto all = [*this] {
        std::vector<Section> found;
        found.reserve(count());
        for (std::size_t index = 0; index < count(); ++index) {
            found.push_back(node()->is(Node::Kind::Object) ? *this / node()->children[index].key : *this / index);
        }
        return found;
    };
    form_->dependOn([all] {
        std::string parts;
        for (const Section& item : all()) {
            parts += item.part();
        }
        return parts;
    });
    return all();
}

void Section::edit(const QString& name, const std::function<void(document::JsonEdit&, const std::string&)>& change,
                   const std::string& mergeKey) const {
    const std::string at = pointer();
    document().editJson(
        name, [&](document::JsonEdit& json) { change(json, at); },
        {.mergeKey = mergeKey, .select = form_->isLeft() ? std::nullopt : std::optional(at), .origin = form_});
}

void Section::set(const std::string& json, const std::string& mergeKey) const {
    edit(
        Form::tr("Change %1").arg(label()),
        [&](document::JsonEdit& edit, const std::string& at) { edit.set(at, json); }, mergeKey);
}

void Section::name(QWidget* widget, const QString& accessibleName, const char* suffix) const {
    widget->setObjectName(toQt(pointer() + suffix));
    widget->setAccessibleName(accessibleName);
    if (*suffix == '\0' && !key().name.empty()) {
        widget->setToolTip(tipText(toQt(key().meaning())));
    }
}

void Section::add(QWidget* widget) const {
    column_->addWidget(widget);
}

void Section::addLine(std::initializer_list<QWidget*> widgets) const {
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    column_->addLayout(line);
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            line->addWidget(widget);
        } else {
            line->addStretch();
        }
    }
}

void Section::addHeading(std::initializer_list<QWidget*> widgets) const {
    auto* divider = new QFrame;
    setRole(divider, "divider");
    divider->setFixedHeight(1);
    column_->addSpacing(4);
    add(divider);
    addLine(widgets);
}

void Section::addHint(const QString& text) const {
    add(makeParagraph(text));
}

void Section::addLabelled(const QString& label, QWidget* field) const {
    QLabel* caption = makeParagraph(label);
    const int wide = caption->fontMetrics().averageCharWidth() * (form_->page().starts_with("/phases/") ? 13 : 21);
    caption->setFixedWidth(wide);
    caption->setToolTip(field->toolTip());
    field->setSizePolicy(QSizePolicy::Expanding, field->sizePolicy().verticalPolicy());
    addLine({caption, field});
}

void Section::addRow(const QString& label, QWidget* field) const {
    addLabelled(label, field);
    if (!part_.empty()) {
        addNotes();
    }
}

void Section::addNotes() const {
    add(form_->makeNotes(part_));
}

Section Section::inFrame(const char* role) const {
    auto* frame = new QFrame;
    setRole(frame, role);
    add(frame);
    Section framed = *this;
    framed.column_ = new QVBoxLayout(frame);
    const std::string_view look = role;
    framed.column_->setContentsMargins(look == "card"    ? QMargins(8, 8, 8, 8)
                                       : look == "group" ? QMargins(8, 0, 0, 0)
                                                         : QMargins(0, 0, 0, 3));
    framed.column_->setSpacing(look == "form" ? 2 : 6);
    return framed;
}

QLabel* makeTitle(const QString& text) {
    return makeLabel(text, Tone::Plain, scaledFont(1, QFont::DemiBold));
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // A long word must not widen the form.
    return label;
}

} // namespace gb::ui
