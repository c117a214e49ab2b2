#include "ui/design/source/source_editor.h"

#include "core/playbook/assist/source_help.h"
#include "core/workspace/design/rulebook_help.h"
#include "ui/design/source/code_editor.h"
#include "ui/design/source/find_bar.h"
#include "ui/design/source/finding_notes.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QUndoStack>

namespace gb::ui {
namespace {

using document::Finding;
using document::Span;

constexpr SourceLanguage playbookJson{assist::completeSource, assist::explainSource, assist::inkSource};
constexpr SourceLanguage rulebookYaml{workspace::completeRulebook, workspace::explainRulebook, workspace::inkRulebook};

std::vector<Finding> touching(const std::vector<Finding>& findings, Span span) {
    std::vector<Finding> found;
    std::ranges::copy_if(findings, std::back_inserter(found), [span](const Finding& finding) {
        return finding.span.begin <= span.end && finding.span.end >= span.begin;
    });
    return found;
}

} // namespace

SourceEditor::SourceEditor(PlaybookDocument& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      editor_(new CodeEditor(document.isRulebook() ? rulebookYaml : playbookJson)),
      findBar_(new FindBar(*editor_)),
      card_(new QFrame(this)),
      notes_(new FindingNotes(document)) {
    setObjectName(QStringLiteral("sourceEditor"));
    editor_->setObjectName(QStringLiteral("sourceText"));
    editor_->setAccessibleName(tr("Source"));
    editor_->setContextMenuPolicy(Qt::CustomContextMenu);
    setFocusProxy(editor_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(findBar_);
    column->addWidget(editor_, 1);

    card_->setObjectName(QStringLiteral("sourceFindings"));
    setRole(card_, "floating");
    auto* inCard = new QVBoxLayout(card_);
    inCard->setContentsMargins(10, 8, 10, 8);
    inCard->addWidget(notes_);
    card_->hide();
    pause_.setSingleShot(true);
    pause_.setInterval(700);
    connect(&pause_, &QTimer::timeout, this, [this] { showCard(false); });

    makeActions();
    followDocument();
    followEditor();
    editor_->applyChange({0, {}, document.text()});
    editor_->markFindings(document.findings());
}

void SourceEditor::makeActions() {
    makeAction(this, {"findInSource", tr("Find"), QKeySequence::Find}, [this] { findBar_->open(false); });
    makeAction(this, {"replaceInSource", tr("Replace"), Qt::CTRL | Qt::Key_H}, [this] { findBar_->open(true); });
    makeAction(this, {"findNext", tr("Find next"), Qt::Key_F3}, [this] { findBar_->step(true); });
    makeAction(this, {"findPrevious", tr("Find previous"), Qt::SHIFT | Qt::Key_F3}, [this] { findBar_->step(false); });
    makeAction(this, {"foldSource", tr("Fold to an outline")}, [this] { editor_->foldToOutline(); });
    makeAction(this, {"unfoldSource", tr("Unfold all")}, [this] { editor_->unfoldAll(); });
    for (QAction* action : actions()) {
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
}

void SourceEditor::followDocument() {
    connect(&document_, &PlaybookDocument::textChanged, this, &SourceEditor::takeChange);
    connect(&document_, &PlaybookDocument::flushRequested, editor_, &CodeEditor::flush);
    connect(&document_, &PlaybookDocument::findingsChanged, this, [this] {
        editor_->markFindings(document_.findings());
        if (card_->isVisible()) {
            showCard(false);
        }
    });
    connect(&document_, &PlaybookDocument::selectionChanged, this, [this](const QObject* origin) {
        const document::Node* node = document_.find(document_.selection());
        if (origin != this && !stepping_ && node != nullptr && document_.parses() && !document_.selection().empty()) {
            card_->hide();
            editor_->goTo({node->anchor().begin, node->anchor().begin});
        }
    });
    connect(&document_, &PlaybookDocument::revealRequested, this, [this](Span span) {
        editor_->goTo(span);
        editor_->setFocus();
        showCard(false);
    });
    connect(&document_, &PlaybookDocument::wasReset, this, [this] {
        editor_->setLanguage(document_.isRulebook() ? rulebookYaml : playbookJson);
        editor_->unfoldAll();
        editor_->setScrollWidth(1);
        editor_->goTo({});
    });
}

void SourceEditor::followEditor() {
    connect(editor_, &CodeEditor::typed, this, [this](Span span, const std::string& text) {
        document_.type(span, text, this);
        pause_.start();
    });
    connect(editor_, &CodeEditor::caretMoved, this, [this] {
        selectAtCaret();
        if (!pause_.isActive()) {
            showCard(false);
        }
    });
    connect(editor_, &CodeEditor::hovered, this, [this](std::size_t at, QStringList& lines) {
        for (const Finding& finding : touching(document_.findings(), {at, at})) {
            lines << toQt(finding.message());
        }
    });
    connect(editor_, &CodeEditor::undoRequested, this, [this] { stepHistory(false); });
    connect(editor_, &CodeEditor::redoRequested, this, [this] { stepHistory(true); });
    connect(editor_, &CodeEditor::fixRequested, this, [this] {
        if (gatherNotes(true) && !notes_->fixFirst()) {
            showCard(true);
        }
    });
    connect(editor_, &QsciScintilla::marginClicked, this, [this](int /*margin*/, int line) {
        const auto start = static_cast<std::size_t>(editor_->positionFromLineIndex(line, 0));
        if (const auto found = touching(document_.findings(), editor_->lineAround(start)); !found.empty()) {
            document_.reveal({found.front().span.begin, found.front().span.begin});
        }
    });
    connect(editor_, &QWidget::customContextMenuRequested, this, &SourceEditor::showMenu);
    connect(editor_->verticalScrollBar(), &QScrollBar::valueChanged, card_, &QWidget::hide);
    connect(findBar_, &FindBar::replaceRequested, this,
            [this](Span span, const std::string& text) { document_.replace(tr("Replace"), span, text); });
}

void SourceEditor::takeChange(const document::Splice& splice, const QObject* origin) {
    card_->hide();
    if (origin != this) {
        editor_->applyChange(splice);
    }
    if (stepping_) { // The user must see what was undone.
        const std::size_t end =
            splice.inserted.find('\n') == std::string::npos ? splice.at + splice.inserted.size() : splice.at;
        editor_->goTo({end, end});
    }
    findBar_->search();
}

void SourceEditor::stepHistory(bool forward) {
    const QScopedValueRollback stepping(stepping_, true);
    forward ? document_.undoStack().redo() : document_.undoStack().undo();
}

void SourceEditor::selectAtCaret() {
    if (!document_.parses()) {
        return;
    }
    // In the indentation or after the comma, the user still means what is on that line.
    const Span line = editor_->lineAround(editor_->caret());
    const std::size_t last = document_.text().find_last_not_of(", \t", std::max<std::size_t>(line.end, 1) - 1);
    const std::size_t at = std::max(line.begin, std::min(editor_->caret(), last));
    document_.select(document_.tree().pointerTo({at, at}), this);
}

bool SourceEditor::gatherNotes(bool wholeLine) {
    std::vector<Finding> found = touching(document_.findings(), {editor_->caret(), editor_->caret()});
    if (found.empty() && wholeLine) {
        found = touching(document_.findings(), editor_->lineAround(editor_->caret()));
    }
    notes_->setFindings(found);
    return !found.empty();
}

void SourceEditor::showCard(bool wholeLine) {
    if (editor_->isSuggesting() || !gatherNotes(wholeLine)) {
        card_->hide();
        return;
    }
    const int right = editor_->viewport()->width() - 6;
    const int wide = std::min(right - 40, 400);
    card_->ensurePolished();
    card_->layout()->invalidate();
    const int tall = card_->heightForWidth(wide);
    const QRect line = editor_->rectAt(editor_->caret()).translated(editor_->pos());
    const bool below = line.bottom() + tall + 4 <= height() || line.center().y() < height() / 2;
    card_->setGeometry(std::clamp(line.left() - 12, 0, std::max(right - wide, 0)),
                       below ? line.bottom() + 4 : line.top() - tall - 3, wide, tall);
    card_->raise();
    card_->show();
}

void SourceEditor::showMenu(const QPoint& at) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const QKeySequence& keys, bool enabled,
                         const std::function<void()>& work) {
        menu->addAction(text + u'\t' + keys.toString(QKeySequence::NativeText), this, work)->setEnabled(enabled);
    };
    const QUndoStack& history = document_.undoStack();
    add(tr("Undo"), QKeySequence::Undo, history.canUndo(), [this] { stepHistory(false); });
    add(tr("Redo"), QKeySequence::Redo, history.canRedo(), [this] { stepHistory(true); });
    menu->addSeparator();
    add(tr("Cut"), QKeySequence::Cut, editor_->hasSelectedText(), [this] { editor_->cut(); });
    add(tr("Copy"), QKeySequence::Copy, editor_->hasSelectedText(), [this] { editor_->copy(); });
    add(tr("Paste"), QKeySequence::Paste, true, [this] { editor_->paste(); });
    menu->addSeparator();
    add(tr("Suggest"), Qt::CTRL | Qt::Key_Space, true, [this] { editor_->suggest(); });
    add(tr("Quick fix"), Qt::CTRL | Qt::Key_Period, gatherNotes(true), [this] { emit editor_->fixRequested(); });
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(editor_->mapToGlobal(at));
}

bool SourceEditor::event(QEvent* event) {
    return claimsEscape(event) || QWidget::event(event);
}

void SourceEditor::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
    } else if (card_->isVisible()) {
        card_->hide();
    } else if (findBar_->isVisible()) {
        findBar_->dismiss();
    } else {
        focusNextChild(); // Tab indents, so this is the keyboard's way out.
    }
}

void SourceEditor::resizeEvent(QResizeEvent* /*event*/) {
    card_->hide();
}

} // namespace gb::ui
