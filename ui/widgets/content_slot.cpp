#include "ui/widgets/content_slot.h"

#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gb::ui {

ContentSlot::ContentSlot(QWidget* content) : hint_(makeLabel({}, Tone::Dim)) {
    hint_->setObjectName(content->objectName() + QStringLiteral("Hint"));
    hint_->setWordWrap(true);
    hint_->setAlignment(Qt::AlignCenter);
    auto* page = new QWidget;
    // However long the hint is, it must not push other panels aside.
    page->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(24, 6, 24, 6);
    column->setSpacing(10);
    column->addStretch();
    column->addWidget(hint_);
    column->addStretch();
    addWidget(page);
    addWidget(content);
}

void ContentSlot::showHint(const QString& hint, QAction* action) {
    hint_->setText(hint);
    if (button_ != nullptr && button_->defaultAction() != action) {
        // This may be the very button whose click led here.
        button_->hide();
        std::exchange(button_, nullptr)->deleteLater();
    }
    if (action != nullptr && button_ == nullptr) {
        button_ = makeButton(action, "primary", Qt::ToolButtonTextOnly);
        button_->setObjectName(hint_->objectName() + QStringLiteral("Button"));
        static_cast<QBoxLayout*>(widget(0)->layout())->insertWidget(2, button_, 0, Qt::AlignHCenter);
    }
    setCurrentIndex(0);
}

} // namespace gb::ui
