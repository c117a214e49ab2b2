#pragma once

#include <QKeyEvent>
#include <QPushButton>

namespace gb::ui {

/// A button that moves money. It takes neither the second click of a double click, even if the first was on a button
/// that stood here a moment ago, nor a key that is held down.
class OrderButton : public QPushButton {
public:
    OrderButton(const char* name, const QString& text) : QPushButton(text) {
        setObjectName(QLatin1String(name));
        setProperty("role", QStringLiteral("order"));
        setAutoDefault(false);
        setFocusPolicy(Qt::TabFocus);
    }

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->accept(); }
    void keyPressEvent(QKeyEvent* event) override {
        if (!event->isAutoRepeat()) {
            QPushButton::keyPressEvent(event);
        }
    }
};

} // namespace gb::ui
