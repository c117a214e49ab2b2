#pragma once

#include "core/workspace/backtest.h"

#include <QCoreApplication>
#include <QWidget>

class QGridLayout;
class QLabel;

namespace gb::ui {

class ContentSlot;
class EquitySpark;
struct DisplayZone;

/// The headline figures of the last valid edit, each with its change from the saved version.
class ResultsPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ResultsPanel)

public:
    ResultsPanel();

    /// `action` may be null.
    void showHint(const QString& hint, QAction* action);
    /// With no `saved` run, no change is shown.
    void showRun(const std::shared_ptr<const workspace::Backtest>& edited,
                 const std::shared_ptr<const workspace::Backtest>& saved, const DisplayZone& zone);

private:
    struct Figure {
        QLabel* title = nullptr;
        QLabel* value = nullptr;
        QLabel* change = nullptr;
    };

    Figure addFigure(const QString& name, const QString& title);
    void showChanges(const sim::Metrics& edited, const sim::Metrics& saved);
    void showNote(const workspace::Backtest& run, const DisplayZone& zone);

    QGridLayout* grid_;
    Figure profit_;
    Figure trades_;
    Figure winRate_;
    Figure drawdown_;
    EquitySpark* spark_;
    ContentSlot* sparkSlot_;
    QLabel* note_;
    ContentSlot* slot_ = nullptr;
};

} // namespace gb::ui
