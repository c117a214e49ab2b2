#include "ui/design/inspector/form_pane.h"

#include "ui/design/source/editing_keys.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QScrollArea>
#include <QTabBar>
#include <QUndoStack>

namespace gb::ui {

FormPane::FormPane(QUndoStack& history, QWidget* parent)
    : QWidget(parent), history_(history), tabs_(new QTabBar), area_(new QScrollArea) {
    tabs_->setUsesScrollButtons(false);
    tabs_->setElideMode(Qt::ElideRight);
    setRole(area_, "form");
    area_->setWidgetResizable(true);
    area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area_->setFocusPolicy(Qt::ClickFocus);
    area_->setMinimumWidth(280);
    auto* holder = new QWidget;
    setRole(holder, "form");
    (new QVBoxLayout(holder))->setContentsMargins({});
    area_->setWidget(holder);
    holder->setAutoFillBackground(false);
}

void FormPane::stack(std::initializer_list<QWidget*> parts) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
}

void FormPane::showForm(QWidget* form) {
    area_->widget()->layout()->addWidget(form);
    form->show();
}

void FormPane::scrollTo(const QWidget& field) {
    area_->ensureVisible(0, field.mapTo(area_->widget(), field.rect().center()).y(), 0, 70);
}

void FormPane::keyPressEvent(QKeyEvent* event) {
    if (asksForRedo(*event)) {
        history_.redo();
    } else if (!event->matches(QKeySequence::Undo)) {
        QWidget::keyPressEvent(event);
    } else if (!revertTyping()) {
        history_.undo();
    }
}

void settleLayout() {
    for (int round = 0; round < 4; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

} // namespace gb::ui
