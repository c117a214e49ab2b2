#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace gb::ui {

/// Shows a prompt, to be read or copied, under `note`. With `pasted`, it also takes the reply of any other chat.
void showPrompt(QWidget* parent, const QString& prompt, const QString& note,
                const std::function<void(const QString& reply)>& pasted = {});

} // namespace gb::ui
