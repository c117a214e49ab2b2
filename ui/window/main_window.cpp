#include "ui/window/main_window.h"

#include "ui/api/api_host.h"
#include "ui/help/help_menu.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/confirmation.h"
#include "ui/window/language_menu.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

namespace gb::ui {
namespace {

constexpr QLatin1String geometryKey("geometry");
constexpr int announcementMilliseconds = 6'000;

QString layoutKey(const View* view) {
    return view->objectName() + QStringLiteral("/layout");
}

/// Each view keeps its number, whichever others there are.
QKeySequence shortcutOf(const View* view) {
    const QStringList names{"live", "design", "review", "research", "journal", "data"};
    return MainWindow::tr("Ctrl+%1").arg(names.indexOf(view->objectName()) + 1);
}

QStringList droppedFiles(const QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.append(url.toLocalFile());
        }
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(Preferences& preferences)
    : preferences_(preferences),
      jobs_(new JobBar),
      zone_(new ZonePicker(preferences, *jobs_)),
      pages_(new QStackedWidget),
      tabs_(new QActionGroup(this)),
      status_(makeLabel({}, Tone::Dim)),
      resetLayout_(makeAction(this, {"resetLayout", tr("Reset the layout"), tr("Ctrl+Shift+0")},
                              [this] { currentView()->resetLayout(); })) {
    applyTheme(preferences.theme());
    setWindowTitle(QStringLiteral("Glassbox"));
    setWindowIcon(themedIcon(QStringLiteral("logo"), Tone::Accent));
    setAcceptDrops(true);

    auto* notice = new Banner("windowNotice", Tone::Warning, {});
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addWidget(notice);
    column->addWidget(pages_, 1);
    setCentralWidget(body);
    if (!preferences.refusal().isEmpty()) {
        notice->showSentences({preferences.refusal()});
    }

    status_->setObjectName(QStringLiteral("status"));
    status_->setIndent(10);
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setFixedHeight(fontMetrics().height() + 12);
    statusBar()->addWidget(status_, 1);
    statusBar()->addPermanentWidget(jobs_);

    makeAction(this, {"cancelJobs", tr("Cancel running jobs"), QKeySequence::Cancel}, [this] { jobs_->cancelAll(); });
    windowActions_.append(addApiControls(*new ApiHost(preferences, jobs_->storage(), this), *this));
    const auto tell = [notice](const QString& sentence) { notice->showSentences({sentence}); };
    windowActions_.append(makeLanguageMenu(*this, preferences, tell)->menuAction());
    windowActions_.append(makeHelpMenu(*this, preferences, *jobs_)->menuAction());
    windowActions_.append(makeAction(this, {"quit", tr("Quit"), tr("Ctrl+Q")}, [this] { close(); }));
    connect(zone_, &ZonePicker::failed, notice, tell);
    connect(&preferences, &Preferences::themeChanged, notice, &Banner::restyle);
    const auto finishClosing = [this] {
        if (closing_) {
            close();
        }
    };
    connect(&jobs_->storage(), &workspace::JobQueue::drained, this, finishClosing, Qt::QueuedConnection);

    if (!restoreGeometry(preferences.value(geometryKey).toByteArray())) {
        resize(QSize(1600, 900).boundedTo(screen()->availableSize()));
    }
}

QWidget* MainWindow::makeTopBar() {
    QLabel* logo = makeLabel({});
    QAction* theme = makeAction(this, {"theme", tr("Switch between dark and light"), tr("Ctrl+L")}, [this] {
        preferences_.setTheme(preferences_.theme() == Theme::Dark ? Theme::Light : Theme::Dark);
    });
    theme->setIconVisibleInMenu(false);
    windowActions_.append(theme);
    const auto restyle = [this, logo, theme] {
        logo->setPixmap(windowIcon().pixmap(QSize(24, 24), devicePixelRatioF()));
        theme->setIcon(themedIcon(QLatin1String(preferences_.theme() == Theme::Dark ? "sun" : "moon")));
    };
    connect(&preferences_, &Preferences::themeChanged, this, restyle);
    restyle();

    QToolButton* menuButton = makeMenuButton({"main", tr("Menu"), tr("F10"), "menu"}, "quiet");
    menu_ = menuButton->menu();
    tabRow_ = new QHBoxLayout;
    partRow_ = new QHBoxLayout;
    auto* bar = new QFrame;
    setRole(bar, "topBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 7, 8, 7);
    row->setSpacing(6);
    row->addWidget(logo);
    row->addWidget(makeLabel(windowTitle(), Tone::Plain, scaledFont(1.2, QFont::DemiBold)));
    row->addSpacing(24);
    row->addLayout(tabRow_);
    row->addStretch();
    row->addLayout(partRow_);
    row->addWidget(zone_);
    row->addWidget(makeButton(theme, "quiet"));
    row->addWidget(menuButton);
    return bar;
}

void MainWindow::adopt(View* view) {
    pages_->addWidget(view);
    QAction* tab = makeAction(this, {"viewTab", view->windowTitle(), shortcutOf(view)},
                              [this, view] { showView(view->objectName()); });
    tab->setCheckable(true);
    tabRow_->addWidget(makeButton(tabs_->addAction(tab), "tab", Qt::ToolButtonTextOnly));
    if (QWidget* part = view->topBarPart()) {
        partRow_->addWidget(part);
    }
    connect(view, &QWidget::windowTitleChanged, tab, &QAction::setText);
    connect(view, &View::statusChanged, this, [this] { status_->setText(currentView()->status()); });
    connect(view, &View::announced, this,
            [this](const QString& message) { statusBar()->showMessage("  " + message, announcementMilliseconds); });
    viewChanged();
}

bool MainWindow::showView(const QString& name) {
    auto* view = pages_->findChild<View*>(name, Qt::FindDirectChildrenOnly);
    if (view != nullptr) {
        pages_->setCurrentWidget(view);
        viewChanged();
        if (isVisible()) {
            layOutCurrentView();
        }
    }
    return view != nullptr;
}

View* MainWindow::currentView() const {
    return static_cast<View*>(pages_->currentWidget());
}

void MainWindow::layOutCurrentView() {
    // Panels are sized in proportion to their view, whose size is known only once it is shown.
    if (View* view = currentView(); !view->isLaidOut()) {
        view->setGeometry(pages_->contentsRect());
        view->restoreLayout(preferences_.value(layoutKey(view)).toByteArray());
        view->setFocus();
    }
}

void MainWindow::viewChanged() {
    auto* view = currentView();
    tabs_->actions().at(pages_->currentIndex())->setChecked(true);
    status_->setText(view->status());
    menu_->clear();
    qDeleteAll(menu_->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    view->fillMenu(*menu_);
    QMenu* panels = menu_->addMenu(tr("Panels"));
    panels->addActions(view->panelToggles());
    panels->addSeparator();
    panels->addAction(resetLayout_);
    menu_->addSeparator();
    menu_->addActions(windowActions_);
}

QList<View*> MainWindow::views() const {
    return pages_->findChildren<View*>(Qt::FindDirectChildrenOnly);
}

void MainWindow::showEvent(QShowEvent* event) {
    QMainWindow::showEvent(event);
    layOutCurrentView();
}

void MainWindow::saveSettings() {
    preferences_.setValue(geometryKey, saveGeometry());
    for (View* view : views()) {
        if (view->isLaidOut()) {
            preferences_.setValue(layoutKey(view), view->saveState());
        }
        view->remember();
    }
    if (!preferences_.save()) {
        qWarning().noquote() << tr("The settings could not be written to %1.").arg(preferences_.path());
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    jobs_->cancelAll();
    if (!std::exchange(closing_, false)) {
        for (View* view : views()) {
            view->prepareToClose();
        }
    }
    saveSettings();
    event->ignore();
    if (jobs_->storage().busy()) {
        closing_ = true;
        return;
    }
    for (const View* view : views()) {
        if (const QString work = view->workAtRisk(); !work.isEmpty() && !quitConfirmed_.contains(view)) {
            showView(view->objectName());
            askToQuit(view, work);
            return;
        }
    }
    event->accept();
}

void MainWindow::askToQuit(const View* view, const QString& workAtRisk) {
    // If the user cancels, the next attempt asks everything again.
    const QList<const View*> confirmed = std::exchange(quitConfirmed_, {}) << view;
    askToConfirm(this, {tr("Quit"), workAtRisk, view->quitVerb()}, [this, confirmed] {
        quitConfirmed_ = confirmed;
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(event).empty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QStringList paths = droppedFiles(event);
    QList<View*> candidates = views();
    View* review = pages_->findChild<View*>(QStringLiteral("review"), Qt::FindDirectChildrenOnly);
    const bool hasRun =
        std::ranges::any_of(paths, [](const QString& path) { return path.endsWith(u".gbrun", Qt::CaseInsensitive); });
    candidates = QList<View*>{hasRun ? review : currentView(), review} + candidates;
    candidates.removeAll(nullptr);
    for (View* view : std::as_const(candidates)) {
        if (view->openFiles(paths)) {
            showView(view->objectName());
            // Accepting a move would let the file manager delete the files.
            event->setDropAction(Qt::CopyAction);
            event->accept();
            return;
        }
    }
}

} // namespace gb::ui
