#include "ui/chart/drawing_tools.h"

#include "charts/candle_chart.h"
#include "ui/chart/drawing_editor.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QToolBar>

namespace gb::ui {

DrawingTools::DrawingTools(charts::CandleChart* chart, const Preferences& preferences, JobBar& jobs)
    : chart_(chart),
      book_(DrawingBook::of(preferences, jobs)),
      editor_(new DrawingEditor(chart, book_)),
      strip_(new QToolBar(tr("Drawing tools"))),
      banner_(new Banner("drawingProblem", Tone::Down, {})) {
    setObjectName(QStringLiteral("drawingTools"));
    setFocusProxy(chart);
    strip_->setObjectName(QStringLiteral("drawingStrip"));
    strip_->setAccessibleName(strip_->windowTitle());
    strip_->setOrientation(Qt::Vertical);
    strip_->setIconSize(buttonIconSize);
    strip_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    const std::array<ActionSpec, 4> kinds{{{"drawLevel", tr("Horizontal line"), tr("H"), "draw-level"},
                                           {"drawTrend", tr("Trend line"), tr("T"), "draw-trend"},
                                           {"drawRectangle", tr("Rectangle"), tr("R"), "draw-rectangle"},
                                           {"drawFibonacci", tr("Fibonacci retracement"), tr("F"), "draw-fibonacci"}}};
    for (const ActionSpec& spec : kinds) {
        kinds_.push_back(addTool(spec, [this, kind = static_cast<Drawing::Kind>(kinds_.size())] {
            editor_->setTool(editor_->tool() == kind ? std::nullopt : std::optional(kind));
        }));
        kinds_.back()->setCheckable(true);
    }
    strip_->addSeparator();
    QUndoStack* history = &editor_->history();
    delete_ = addTool({"deleteDrawing", tr("Delete the selected drawing"), Qt::Key_Delete, "draw-delete"},
                      [this] { editor_->deleteSelected(); });
    undo_ = addTool({"undoDrawing", tr("Undo the last change to a drawing"), QKeySequence::Undo, "draw-undo"},
                    [history] { history->undo(); });
    redo_ = addTool({"redoDrawing", tr("Redo the change to a drawing"), tr("Ctrl+Shift+Z"), "draw-redo"},
                    [history] { history->redo(); });
    hide_ = addTool({"hideDrawings", tr("Hide the drawings"), tr("D"), "draw-hide"},
                    [this] { editor_->setHidden(!editor_->hidden()); });
    hide_->setCheckable(true);
    retry_ = addTool({"retryDrawings", tr("Try again to read and save the drawings"), tr("S"), "warning"}, [this] {
        shownProblem_.clear();
        book_.refresh(editor_->symbol());
    });
    retry_->setIcon(themedIcon(QStringLiteral("warning"), Tone::Down));
    cancel_ = addTool({"cancelDrawing", tr("Stop drawing"), Qt::Key_Escape}, [this] { editor_->cancel(); });

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->addWidget(banner_, 0, 0, 1, 2);
    grid->addWidget(strip_, 1, 0);
    grid->addWidget(chart, 1, 1);
    grid->setRowStretch(1, 1);

    chart->installEventFilter(this);
    connect(editor_, &DrawingEditor::stateChanged, this, &DrawingTools::showState);
    connect(history, &QUndoStack::canUndoChanged, undo_, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo_, &QAction::setEnabled);
    connect(&preferences, &Preferences::themeChanged, banner_, &Banner::restyle);
    undo_->setEnabled(false);
    redo_->setEnabled(false);
    showState();
}

QAction* DrawingTools::addTool(const ActionSpec& spec, const std::function<void()>& triggered) {
    QAction* action = makeAction(this, spec, [this, triggered] {
        triggered();
        chart_->setFocus();
    });
    action->setShortcutContext(Qt::WidgetShortcut);
    if (spec.icon != nullptr) {
        strip_->addAction(action);
        QWidget* button = strip_->widgetForAction(action);
        button->setObjectName(action->objectName() + QStringLiteral("Button"));
        button->setAccessibleName(spec.text);
        button->setFocusPolicy(Qt::TabFocus);
    }
    return action;
}

/// The keys are taken here, and not as shortcuts, so that they never clash with a view's own Undo or Esc.
bool DrawingTools::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* key = static_cast<QKeyEvent*>(event);
    const QKeySequence pressed(key->key() == Qt::Key_Backspace ? QKeyCombination(Qt::Key_Delete)
                                                               : key->keyCombination());
    for (QAction* action : actions()) {
        if (action->isEnabled() && action->shortcut() == pressed) {
            event->accept();
            if (event->type() == QEvent::KeyPress) {
                action->trigger();
            }
            return true;
        }
    }
    return false;
}

void DrawingTools::showState() {
    const bool hasSymbol = !editor_->symbol().isEmpty();
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
        kinds_[kind]->setEnabled(hasSymbol);
        kinds_[kind]->setChecked(editor_->tool() == static_cast<Drawing::Kind>(kind));
    }
    delete_->setEnabled(editor_->selected().has_value());
    hide_->setEnabled(hasSymbol);
    hide_->setChecked(editor_->hidden());
    cancel_->setEnabled(editor_->tool() || editor_->selected());
    showProblem();
}

void DrawingTools::showProblem() {
    const DrawingBook::Page& page = book_.page(editor_->symbol());
    retry_->setVisible(page.problem.has_value());
    if (!page.problem) {
        shownProblem_.clear();
        banner_->hide();
        return;
    }
    const QString summary =
        (page.unsaved ? tr("Your changes to the drawings of %1 are not saved. The warning button tries again.")
                      : tr("The drawings of %1 could not be read. They are left as they are."))
            .arg(editor_->symbol());
    // A banner that the user has closed stays closed until there is something new to say.
    const QString whole = summary + toQt(page.problem->describe());
    if (std::exchange(shownProblem_, whole) != whole) {
        banner_->showProblem(summary, *page.problem);
    }
}

} // namespace gb::ui
