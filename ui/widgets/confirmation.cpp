#include "ui/widgets/confirmation.h"

#include <QMessageBox>
#include <QPushButton>

namespace gb::ui {

void askToConfirm(QWidget* parent, const Confirmation& confirmation, const std::function<void()>& confirmed) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, confirmation.title, {}, QMessageBox::Cancel, parent);
    box->setObjectName(QStringLiteral("confirmation"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(confirmation.question);
    box->setDefaultButton(QMessageBox::Cancel);
    QPushButton* button = box->addButton(confirmation.verb, QMessageBox::DestructiveRole);
    button->setObjectName(QStringLiteral("confirmButton"));
    QObject::connect(button, &QPushButton::clicked, parent, confirmed);
    box->open();
}

} // namespace gb::ui
