#include "ui/shell/panel_title.h"

#include "ui/shell/view.h"

#include <QBoxLayout>
#include <QTabBar>

namespace gb::ui {

PanelTitle::PanelTitle(QDockWidget* panel)
    : panel_(panel),
      title_(makeLabel(panel->windowTitle(), Tone::Plain, scaledFont(1, QFont::DemiBold))),
      tabs_(new QTabBar) {
    setRole(this, "panelTitle");
    title_->setMinimumWidth(1);
    title_->setIndent(9);
    connect(panel, &QWidget::windowTitleChanged, title_, &QLabel::setText);
    tabs_->setObjectName(QStringLiteral("panelTabs"));
    tabs_->setAccessibleName(tr("Panels"));
    tabs_->setFont(title_->font());
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideRight);
    tabs_->setUsesScrollButtons(false);

    tabs_->setMinimumWidth(1);
    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        QDockWidget* chosen = stack_[index];
        chosen->raise();
        if (tabs_->hasFocus()) {
            static_cast<PanelTitle*>(chosen->titleBarWidget())->tabs_->setFocus();
        }
        showStack(stack_);
    });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 0, 6, 0);
    row->setSpacing(0);
    row->addStrut(fontMetrics().height() + 14);
    row->addWidget(title_);
    row->addWidget(tabs_, 0, Qt::AlignBottom);
    row->addStretch();
    tabs_->hide();
    QAction* toggleFloating = makeAction(this, {"float", View::tr("Float or dock %1").arg(panel->windowTitle())},
                                         [panel] { panel->setFloating(!panel->isFloating()); });
    QAction* close =
        makeAction(this, {"close", View::tr("Close %1").arg(panel->windowTitle())}, [panel] { panel->close(); });
    for (QAction* action : {toggleFloating, close}) {
        action->setIcon(themedIcon(action->objectName(), Tone::Dim));
        row->addWidget(makeButton(action, "tiny"));
    }
}

void PanelTitle::showStack(const QList<QDockWidget*>& stack) {
    const QSignalBlocker quiet(tabs_);
    stack_ = stack;
    while (tabs_->count() > stack.size()) {
        tabs_->removeTab(0);
    }
    for (int index = 0; index < stack.size(); ++index) {
        if (index == tabs_->count()) {
            tabs_->addTab({});
        }
        tabs_->setTabText(index, captionText(stack[index]->windowTitle()));
    }
    tabs_->setCurrentIndex(static_cast<int>(stack.indexOf(panel_)));
    tabs_->setVisible(stack.size() > 1);
    title_->setVisible(stack.size() <= 1);
}

} // namespace gb::ui
