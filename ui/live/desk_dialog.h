#pragma once

#include "core/base/problem.h"
#include "ui/theme/theme.h"

#include <QDialog>

#include <functional>

class QFormLayout;
class QLabel;
class QLineEdit;

namespace gb::ui {

class LiveDesk;

/// A form whose button is on only while what it would do is allowed. Under the fields it says what that is, or why
/// not, afresh at each keystroke and each quote. It closes when the session changes.
class DeskDialog : public QDialog {
    Q_OBJECT

public:
    DeskDialog(const char* name, const QString& title, const QString& verb, LiveDesk& desk, QWidget* parent);

    [[nodiscard]] QFormLayout& form() const { return *form_; }
    QLineEdit* addField(const char* name, const QString& title, const QString& text);
    /// Opens it. `verdict` gives a sentence on what would happen.
    void ask(std::function<Result<QString>()> verdict, std::function<void()> confirmed);
    void judge();

private:
    QFormLayout* form_;
    QLabel* words_;
    QPushButton* go_;
    std::function<Result<QString>()> verdict_;
};

} // namespace gb::ui
