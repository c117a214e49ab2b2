#pragma once

#include "ui/runs/run_choice.h"
#include "ui/shell/view.h"

#include <QObject>

class QAction;
class QToolButton;

namespace gb::ui {

/// The data and settings on which Design runs its edits, and the button that chooses them. They are remembered apart
/// from Review's.
class DataPicker : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work while `view` is in sight.
    DataPicker(const Shell& shell, QWidget* view);

    /// After changing it, call `confirm`.
    [[nodiscard]] RunChoice& choice() { return choice_; }
    void confirm();
    void remember() const;
    /// Asks for files to add to the price data or to the rates.
    void addFiles(bool rateFiles);
    [[nodiscard]] QToolButton* button() const { return button_; }

signals:
    void chosen();
    /// Review is to put its present choice into the preferences.
    void reviewChoiceWanted();

private:
    void askForData(const std::function<void(const QStringList&)>& picked);
    void showChoice();

    Preferences& preferences_;
    RunChoice choice_;
    QToolButton* button_;
};

} // namespace gb::ui
