#include "ui/design/inspector/form.h"

#include "ui/design/source/finding_notes.h"
#include "ui/widgets/controls.h"

namespace gb::ui {

std::string pageOf(std::string_view pointer) {
    const std::vector<std::string> steps = document::pointerSteps(pointer);
    const auto stepIs = [&](std::size_t index, std::initializer_list<std::string_view> keys) {
        return index < steps.size() && std::ranges::count(keys, steps[index]) > 0;
    };
    std::size_t depth = stepIs(0, {"risk"}) ? 1 : stepIs(0, {"phases", "indicators", "variables"}) ? 2 : 0;
    if (steps.size() >= 4 && stepIs(0, {"phases"}) && stepIs(2, {"transitions", "position_management", "hold_rules"})) {
        depth = 4;
    }
    std::string page;
    for (std::size_t index = 0; index < std::min(depth, steps.size()); ++index) {
        page = document::childPointer(page, steps[index]);
    }
    return page;
}

Form::Form(PlaybookDocument& document, PendingNames& pendingNames, std::string page, Navigate navigate)
    : document_(document),
      pendingNames_(pendingNames),
      page_(std::move(page)),
      navigate_(std::move(navigate)),
      declared_(document.tree().root()) {
    setRole(this, "form");
}

void Form::movePage(const std::string& page) {
    const QString from = toQt(std::exchange(page_, page));
    for (QObject* child : findChildren<QObject*>()) {
        if (child->objectName().startsWith(from)) {
            child->setObjectName(toQt(page_) + child->objectName().mid(from.size()));
        }
    }
}

std::string Form::dependOn(std::function<std::string()> question) {
    std::string answer = question();
    answers_.emplace_back(std::move(question), answer);
    return answer;
}

bool Form::isOutdated() const {
    return std::ranges::any_of(answers_, [](const auto& each) { return each.first() != each.second; });
}

void Form::refresh() {
    declared_ = assist::Declared(document_.tree().root());
    for (const auto& show : followers_) {
        show();
    }
    std::map<FindingNotes*, std::vector<document::Finding>> routed;
    for (const document::Finding& finding : document_.findings()) {
        if (document_.parses() && pageOf(finding.pointer) == page_) {
            routed[notesFor(finding.pointer.substr(page_.size()))].push_back(finding);
        }
    }
    for (const auto& [part, notes] : notes_) {
        notes->setFindings(std::move(routed[notes]));
    }
}

FindingNotes* Form::makeNotes(const std::string& part) {
    auto* notes = new FindingNotes(document_);
    notes->setObjectName(toQt(page_ + part + ":notes"));
    return notes_[part] = notes;
}

FindingNotes* Form::notesFor(std::string part) const {
    while (!part.empty() && !notes_.contains(part)) {
        part = document::parentPointer(part);
    }
    return notes_.at(part);
}

void Form::fix(const std::string& part) {
    notesFor(part)->fixFirst();
}

void Form::act(const std::function<void()>& work) {
    emit flushRequested();
    work();
}

void Form::enterLeftovers() {
    left_ = true;
    blockSignals(false);
    emit flushRequested();
    blockSignals(true);
}

QWidget* Form::fieldAt(std::string_view pointer) const {
    QWidget* found = nullptr;
    for (QWidget* widget = nextInFocusChain(); widget != this; widget = widget->nextInFocusChain()) {
        const std::string name = widget->objectName().toStdString();
        if (isAncestorOf(widget) && widget->focusPolicy() != Qt::NoFocus && name.starts_with('/') &&
            (document::isWithin(name, pointer) || name == std::string(pointer) + ":name")) {
            if (widget->property("role").toString() != QLatin1String("caption")) {
                return widget;
            }
            found = widget;
        }
    }
    return found;
}

} // namespace gb::ui
