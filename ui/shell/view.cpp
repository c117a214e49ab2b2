#include "ui/shell/view.h"

#include <QBoxLayout>

namespace gb::ui {
namespace {

QWidget* makeTitleBar(QDockWidget* panel) {
    auto* bar = new QFrame;
    setRole(bar, "panelTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 6, 4);
    row->setSpacing(0);
    row->addWidget(makeLabel(panel->windowTitle(), Tone::Plain, scaledFont(1, QFont::DemiBold)), 1);
    QAction* toggleFloating = makeAction(bar, {"float", View::tr("Float or dock %1").arg(panel->windowTitle())},
                                         [panel] { panel->setFloating(!panel->isFloating()); });
    QAction* close =
        makeAction(bar, {"close", View::tr("Close %1").arg(panel->windowTitle())}, [panel] { panel->close(); });
    for (QAction* action : {toggleFloating, close}) {
        action->setIcon(themedIcon(action->objectName(), Tone::Dim));
        row->addWidget(makeButton(action, "tiny"));
    }
    return bar;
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

void View::resetLayout() {
    for (QDockWidget* panel : findChildren<QDockWidget*>()) {
        panel->setFloating(false);
        removeDockWidget(panel);
    }
    arrangePanels();
}

QDockWidget* View::addPanel(const ActionSpec& spec, QWidget* content) {
    auto* body = new QFrame;
    setRole(body, "panelBody");
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(1, 0, 1, 3);
    column->addWidget(content);

    auto* panel = new QDockWidget(spec.text, this);
    panel->setObjectName(QLatin1String(spec.name) + QStringLiteral("Panel"));
    panel->setTitleBarWidget(makeTitleBar(panel));
    panel->setWidget(body);

    QAction* toggle = panel->toggleViewAction();
    toggle->setObjectName(QLatin1String(spec.name));
    toggle->setShortcut(spec.shortcut);
    addAction(toggle);
    panelToggles_.append(toggle);
    return panel;
}

void View::setStatus(const QString& status) {
    status_ = status;
    emit statusChanged();
}

} // namespace gb::ui
