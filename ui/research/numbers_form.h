#pragma once

#include "ui/research/experiment.h"

#include <QScrollArea>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolButton;

namespace gb::ui {

class Preferences;

/// The numbers to vary, each with its range.
class NumbersForm : public QScrollArea {
    Q_OBJECT

public:
    /// The shortcuts work in `view`.
    explicit NumbersForm(QWidget* view);

    /// Keeps the rows whose numbers are among these; if there is none, it offers the first two.
    void setKnobs(std::vector<research::Knob> knobs);
    [[nodiscard]] Result<Experiment> experimentOn(const Candidate& subject) const;

    void remember(Preferences& preferences) const;
    /// The rows appear with the first knobs.
    void restore(const Preferences& preferences);

    QAction* const addNumber;

signals:
    void runRequested();

private:
    struct Row {
        QWidget* box = nullptr;
        QComboBox* knob = nullptr;
        QLineEdit* range = nullptr;
    };

    void addRow(std::size_t knob, const QString& range);
    void addUnused();
    void showCount();
    [[nodiscard]] const research::Knob& knobOf(const Row& row) const;
    /// Each is `PATH=RANGE`.
    [[nodiscard]] QStringList typed() const;
    [[nodiscard]] Result<workspace::StudyRequest> study() const;

    std::vector<research::Knob> knobs_;
    std::vector<Row> rows_;
    QStringList waiting_; ///< As `typed`, while there are no knobs.
    QBoxLayout* rowBox_;
    QLineEdit* sample_;
    QLineEdit* seed_;
    QLabel* count_;
};

} // namespace gb::ui
