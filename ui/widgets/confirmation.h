#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace gb::ui {

struct Confirmation {
    QString title;
    QString question; ///< Plain text.
    QString verb;     ///< On the button that goes ahead. Enter and Esc both cancel.
};

/// For what cannot be undone. It returns at once, and calls back only if the user goes ahead.
void askToConfirm(QWidget* parent, const Confirmation& confirmation, const std::function<void()>& confirmed);

} // namespace gb::ui
