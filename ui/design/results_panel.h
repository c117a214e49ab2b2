#pragma once

#include "core/workspace/backtest.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QStackedWidget;

namespace gb::ui {

class ContentSlot;
class EquitySpark;
class Sheet;
struct DisplayZone;

/// The headline figures of the last valid edit, each with its change from the saved version.
class ResultsPanel : public QWidget {
    Q_OBJECT

public:
    ResultsPanel();

    /// `action` may be null.
    void showHint(const QString& hint, QAction* action);
    void showProblem(const Problem& problem);
    /// With no `saved` run, no change is shown.
    void showRun(const std::shared_ptr<const workspace::Backtest>& edited,
                 const std::shared_ptr<const workspace::Backtest>& saved, const DisplayZone& zone);

signals:
    /// A message names a setting by its flag, as a link.
    void flagClicked(const QString& flag);

private:
    struct Figure {
        QLabel* title = nullptr;
        QLabel* value = nullptr;
        QLabel* change = nullptr;
    };

    Figure addFigure(const QString& name, const QString& title);
    Sheet* makeSheet(const char* name, const QString& title);
    void showChanges(const sim::Metrics& edited, const sim::Metrics& saved);
    void showNote(const workspace::Backtest& run, const DisplayZone& zone);

    QGridLayout* grid_;
    Figure profit_;
    Figure trades_;
    Figure winRate_;
    Figure drawdown_;
    EquitySpark* spark_;
    Sheet* whyNoTrade_;
    QStackedWidget* sparkOrWhy_;
    Sheet* problem_;
    QLabel* note_;
    ContentSlot* slot_ = nullptr;
};

} // namespace gb::ui
