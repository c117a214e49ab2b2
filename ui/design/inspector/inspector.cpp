#include "ui/design/inspector/inspector.h"

#include "core/base/text.h"
#include "core/playbook/refactor/tree.h"
#include "ui/design/inspector/pages.h"
#include "ui/widgets/retire.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTextEdit>

namespace gb::ui {
namespace {

constexpr std::array<std::string_view, 5> tabPages{"", "/phases", "/indicators", "/variables", "/risk"};

void fill(const Section& page) {
    using Fill = void (*)(const Section&);
    static const std::map<std::string_view, Fill> lists{
        {"phases", fillPhases}, {"indicators", fillIndicators}, {"variables", fillVariables}, {"risk", fillRisk}};
    static const std::map<std::string_view, Fill> items{
        {"phases", fillPhase},           {"indicators", fillIndicator}, {"variables", fillVariable},
        {"transitions", fillTransition}, {"hold_rules", fillHoldRule},  {"position_management", fillManagementRule}};
    const std::vector<std::string> steps = document::pointerSteps(page.pointer());
    page.addNotes();
    (steps.empty() ? fillPlaybook : steps.size() == 1 ? lists.at(steps[0]) : items.at(steps[steps.size() - 2]))(page);
}

/// What the trail calls a page.
QString titleOf(const std::string& page, const PlaybookDocument& document) {
    const document::Node* node = document.find(page);
    const std::vector<std::string> steps = document::pointerSteps(page);
    if (steps.size() == 1) {
        return toQt(Text::tr(assist::playbookShape().find(steps[0])->label));
    }
    if (node == nullptr || !node->key.empty()) {
        return toQt(steps.back());
    }
    return steps[steps.size() - 2] == "transitions" ? Inspector::tr("to %1").arg(toQt(playbook::textOf(*node, "to")))
                                                    : toQt(playbook::textOf(*node, steps.size() == 2 ? "id" : "name"));
}

/// Where the focus is in a form, in terms that outlive its widgets.
struct Focus {
    bool within = false;
    QString part;
    int anchor = 0;
    int caret = 0;

    explicit Focus(const Form* form) {
        QWidget* widget = form != nullptr ? form->window()->focusWidget() : nullptr;
        within = widget != nullptr && form->isAncestorOf(widget);
        part = within ? widget->objectName().mid(toQt(form->page()).size()) : QString();
        if (const auto* box = qobject_cast<QTextEdit*>(widget)) {
            anchor = box->textCursor().anchor();
            caret = box->textCursor().position();
        }
    }

    void restore(const Form& form) const {
        auto* widget = part.isEmpty() ? nullptr : form.findChild<QWidget*>(toQt(form.page()) + part);
        if (widget != nullptr) {
            widget->setFocus();
        }
        if (auto* box = qobject_cast<QTextEdit*>(widget)) {
            const int end = box->document()->characterCount() - 1;
            QTextCursor cursor(box->document());
            cursor.setPosition(std::min(anchor, end));
            cursor.setPosition(std::min(caret, end), QTextCursor::KeepAnchor);
            box->setTextCursor(cursor);
        }
    }
};

} // namespace

Inspector::Inspector(PlaybookDocument& document, QWidget* parent)
    : FormPane(document.undoStack(), parent), document_(document), trail_(new QWidget), notice_(new QFrame) {
    setObjectName(QStringLiteral("inspector"));
    setAccessibleName(tr("Inspector"));
    tabs()->setObjectName(QStringLiteral("inspectorTabs"));
    tabs()->setAccessibleName(tr("Parts of the playbook"));

    for (const std::string_view page : tabPages) {
        tabs()->addTab(page.empty() ? tr("Playbook") : titleOf(std::string(page), document));
    }
    const auto openTab = [this](int index) {
        if (index >= 0) {
            form_->act([&] { showPointer(std::string(tabPages[index])); });
        }
    };
    connect(tabs(), &QTabBar::currentChanged, this, openTab);
    connect(tabs(), &QTabBar::tabBarClicked, this, openTab);

    auto* trail = new QHBoxLayout(trail_);
    trail->setContentsMargins(4, 5, 10, 2);
    trail->setSpacing(0);

    setRole(notice_, "banner");
    notice_->setObjectName(QStringLiteral("inspectorNotice"));
    auto* notice = new QHBoxLayout(notice_);
    notice->setContentsMargins(8, 4, 4, 4);
    notice->addWidget(makeParagraph(tr("The forms wait until the source is valid JSON."), Tone::Plain), 1);
    QAction* reveal = makeAction(notice_, {"showSourceError", tr("Show the error")}, [this] {
        if (!document_.findings().empty()) {
            document_.reveal(document_.findings().back().span);
        }
    });
    notice->addWidget(makeButton(reveal, "plain", Qt::ToolButtonTextOnly));

    // The notice comes and goes as the source is typed, and below the form it moves nothing.
    stack({tabs(), trail_, area(), notice_});

    connect(&document, &PlaybookDocument::findingsChanged, this, &Inspector::follow);
    connect(&document, &PlaybookDocument::measurementsChanged, this, &Inspector::follow);
    connect(&document, &PlaybookDocument::selectionChanged, this, [this](const QObject* origin) {
        if (origin != form_ && origin != this) {
            follow();
            scrollToSelection();
        }
    });
    connect(&document, &PlaybookDocument::flushRequested, this, [this] { emit form_->flushRequested(); });
    connect(&document, &PlaybookDocument::wasReset, this, [this] {
        pendingNames_.clear();
        rebuild({});
    });
    rebuild(pageOf(document.selection()));
}

Inspector::~Inspector() {
    form_->blockSignals(true); // Losing the focus must not edit a document that may be gone.
}

void Inspector::showPointer(const std::string& pointer, bool toEdit) {
    document_.select(pointer, this);
    const bool isTab = std::ranges::count(tabPages, pointer) > 0;
    if (const std::string page = isTab ? pointer : pageOf(document_.selection()); page != form_->page()) {
        rebuild(page);
    }
    if (QWidget* field = toEdit ? form_->fieldAt(pointer) : nullptr) {
        field->setFocus(Qt::TabFocusReason);
        // As much of a new item as there is room for, and then its first field.
        if (const QWidget* frame = field->parentWidget(); frame != form_) {
            area()->ensureVisible(0, frame->mapTo(form_, frame->rect().bottomLeft()).y(), 0, 0);
        }
    }
    scrollToSelection();
}

QStringList Inspector::namesNotEntered() const {
    QStringList names;
    for (const auto& [place, pending] : pendingNames_) {
        const std::size_t split = place.rfind('\n');
        const document::Node* node = document_.find(place.substr(0, split));
        const std::string name = place.substr(split + 1);
        const bool stands = node != nullptr && (node->key == name || node->text == name);
        if (stands && !pending.text.empty() && pending.text != name) {
            names.append(toQt(pending.text));
        }
    }
    return names;
}

void Inspector::follow() {
    if (document_.isRulebook()) {
        return;
    }
    const std::string& shown = form_->page();
    const bool awaitsValue = std::ranges::count(tabPages, shown) > 0 &&
                             document::nearestPointer(document_.tree().root(), shown) == document_.selection();
    if (const std::string page = awaitsValue ? shown : pageOf(document_.selection());
        page != shown || form_->isOutdated()) {
        rebuild(page);
    } else {
        form_->refresh();
        showTrail();
    }
}

void Inspector::rebuild(const std::string& page) {
    const Focus focus(form_);
    const int scrolled = form_ != nullptr && form_->page() == page ? area()->verticalScrollBar()->value() : 0;
    if (form_ != nullptr) {
        form_->blockSignals(true); // Its fields must not write when they lose the focus.
        if (focus.within) {
            area()->setFocus();
        }
        if (form_->page() != page) { // Later, since the document may be amid a change.
            QMetaObject::invokeMethod(form_, &Form::enterLeftovers, Qt::QueuedConnection);
        }
        retire(form_);
    }
    form_ = new Form(document_, pendingNames_, page, std::bind_front(&Inspector::showPointer, this));
    form_->setParent(area()->widget());
    auto* column = new QVBoxLayout(form_);
    column->setContentsMargins(10, 8, 10, 10);
    column->setSpacing(6);
    fill(Section(*form_, column));
    column->addStretch(1);
    form_->refresh();
    showForm(form_);
    showTrail();
    settleLayout();
    area()->verticalScrollBar()->setValue(scrolled);
    focus.restore(*form_);
}

void Inspector::showTrail() {
    notice_->setVisible(!document_.parses());
    form_->setEnabled(document_.parses());
    std::vector<std::string> pages;
    QStringList words;
    for (std::string page = form_->page(); !page.empty(); page = pageOf(document::parentPointer(page))) {
        pages.insert(pages.begin(), page);
        words.prepend(titleOf(page, document_));
    }
    const QSignalBlocker quiet(tabs());
    tabs()->setCurrentIndex(
        pages.empty() ? 0 : static_cast<int>(std::ranges::find(tabPages, pages.front()) - tabPages.begin()));
    trail_->setVisible(pages.size() > 1);
    if (words == std::exchange(trailWords_, words)) {
        return;
    }
    auto* line = static_cast<QHBoxLayout*>(trail_->layout());
    retireAll(*line);
    for (std::size_t index = 0; index + 1 < pages.size(); ++index) {
        auto* step = new QAction(captionText(words.takeFirst(), 130), trail_);
        step->setObjectName(QStringLiteral("trail%1").arg(index));
        connect(step, &QAction::triggered, this,
                [this, page = pages[index]] { form_->act([&] { showPointer(page); }); });
        QToolButton* button = makeButton(step, "link", Qt::ToolButtonTextOnly);
        step->setParent(button);
        line->addWidget(button);
        line->addWidget(makeLabel(QStringLiteral("›"), Tone::Dim));
    }
    QLabel* title = makeTitle(words.value(0).simplified());
    title->setObjectName(QStringLiteral("inspectorTitle"));
    title->setIndent(7);
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    line->addWidget(title, 1);
}

void Inspector::scrollToSelection() {
    for (std::string pointer = document_.selection(); pointer.size() > form_->page().size();
         pointer = document::parentPointer(pointer)) {
        if (QWidget* field = form_->fieldAt(pointer)) {
            scrollTo(*field);
            return;
        }
    }
}

bool Inspector::revertTyping() {
    bool reverted = false;
    emit form_->revertRequested(reverted);
    return reverted;
}

void Inspector::keyPressEvent(QKeyEvent* event) {
    if (event->keyCombination() == (Qt::ALT | Qt::Key_Left)) {
        form_->act([this] { showPointer(pageOf(document::parentPointer(form_->page()))); });
    } else {
        FormPane::keyPressEvent(event);
    }
}

void Inspector::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && form_ != nullptr) {
        form_->refresh();
    }
}

} // namespace gb::ui
