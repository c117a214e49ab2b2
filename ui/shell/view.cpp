#include "ui/shell/view.h"

#include "ui/shell/panel_title.h"

#include <QBoxLayout>
#include <QDataStream>
#include <QTabBar>
#include <QToolBar>

namespace gb::ui {
namespace {

/// Whether a panel or toolbar is open in a saved layout; nothing if the layout does not know it. Qt cannot be asked,
/// but its format, which it keeps readable, has each name followed by a byte whose lowest bit says so.
std::optional<bool> isOpenIn(const QByteArray& layout, const QWidget* part) {
    QByteArray name;
    QDataStream stream(&name, QIODevice::WriteOnly);
    stream << part->objectName();
    const qsizetype at = layout.indexOf(name);
    if (at < 0 || at + name.size() == layout.size()) {
        return std::nullopt;
    }
    return (layout[at + name.size()] & 1) != 0;
}

} // namespace

View::View(const char* name, const QString& title) {
    setObjectName(QLatin1String(name));
    setWindowTitle(title);
    setWindowFlags(Qt::Widget);
    setContentsMargins(8, 6, 8, 0);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
}

View::~View() {
    // A panel reports being hidden while the window around it is destroyed.
    for (const QDockWidget* panel : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        panel->disconnect(this);
    }
}

void View::resetLayout() {
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        panel->setFloating(false);
        removeDockWidget(panel);
    }
    arrangePanels();
    laidOut_ = true;
}

void View::restoreLayout(const QByteArray& saved) {
    resetLayout();
    const auto panels = findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly);
    const auto isKnown = [&saved](const QWidget* part) { return isOpenIn(saved, part).has_value(); };
    if (std::ranges::all_of(panels, isKnown) &&
        std::ranges::all_of(findChildren<QToolBar*>(Qt::FindDirectChildrenOnly), isKnown)) {
        restoreState(saved);
        return;
    }
    for (QDockWidget* panel : panels) {
        if (!isOpenIn(saved, panel).value_or(true)) {
            panel->close();
        }
    }
}

QDockWidget* View::addPanel(const ActionSpec& spec, QWidget* content) {
    auto* body = new QFrame;
    setRole(body, "panelBody");
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(1, 0, 1, 3);
    column->addWidget(content);

    auto* panel = new QDockWidget(spec.text, this);
    panel->setObjectName(QLatin1String(spec.name) + QStringLiteral("Panel"));
    panel->setTitleBarWidget(new PanelTitle(panel));
    panel->setWidget(body);
    connect(panel, &QDockWidget::visibilityChanged, this, &View::showStacksSoon);
    connect(panel, &QDockWidget::topLevelChanged, this, &View::showStacksSoon);
    connect(panel, &QDockWidget::dockLocationChanged, this, &View::showStacksSoon);
    connect(panel, &QDockWidget::windowTitleChanged, this, &View::showStacksSoon);

    QAction* toggle = panel->toggleViewAction();
    toggle->setObjectName(QLatin1String(spec.name));
    toggle->setShortcut(spec.shortcut);
    // Qt's own would close a panel that is only behind another, which it keeps out of sight to the left.
    disconnect(toggle, &QAction::triggered, panel, nullptr);
    connect(toggle, &QAction::triggered, panel, [panel, toggle] {
        if (panel->isHidden() || (!panel->isFloating() && panel->geometry().right() < 0)) {
            panel->show();
            panel->raise();
        } else {
            panel->close();
        }
        toggle->setChecked(!panel->isHidden());
    });
    addAction(toggle);
    panelToggles_.append(toggle);
    return panel;
}

void View::showStacksSoon() {
    if (!std::exchange(stacksAreStale_, true)) {
        QMetaObject::invokeMethod(this, &View::showStacks, Qt::QueuedConnection);
    }
}

void View::showStacks() {
    stacksAreStale_ = false;
    QStringList order;
    for (const QTabBar* bar : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly)) {
        for (int tab = 0; !bar->isHidden() && tab < bar->count(); ++tab) {
            order.append(bar->tabText(tab));
        }
    }
    for (QDockWidget* panel : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        QList<QDockWidget*> stack = panel->isFloating() ? QList<QDockWidget*>() : tabifiedDockWidgets(panel);
        stack.removeIf([](const QDockWidget* other) { return other->isHidden() || other->isFloating(); });
        stack.append(panel);
        std::ranges::sort(stack, {}, [&order](const QDockWidget* each) {
            return std::pair(order.indexOf(each->windowTitle()), each->objectName());
        });
        static_cast<PanelTitle*>(panel->titleBarWidget())->showStack(stack);
    }
}

void View::setStatus(const QString& status) {
    status_ = status;
    emit statusChanged();
}

} // namespace gb::ui
