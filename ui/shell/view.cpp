#include "ui/shell/view.h"

#include <QBoxLayout>
#include <QDataStream>
#include <QToolBar>

namespace gb::ui {
namespace {

QWidget* makeTitleBar(QDockWidget* panel) {
    auto* bar = new QFrame;
    setRole(bar, "panelTitle");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(12, 4, 6, 4);
    row->setSpacing(0);
    QLabel* title = makeLabel(panel->windowTitle(), Tone::Plain, scaledFont(1, QFont::DemiBold));
    title->setMinimumWidth(1);
    QObject::connect(panel, &QWidget::windowTitleChanged, title, &QLabel::setText);
    row->addWidget(title, 1);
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
