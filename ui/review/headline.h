#pragma once

#include "core/sim/report.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace gb::ui {

/// The five figures that a run is judged by first.
class Headline : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Headline)

public:
    Headline();

    void setCurrency(const QString& currency);
    /// Null when the figures are not known.
    void setMetrics(const sim::Metrics* metrics);

private:
    QLabel* addFigure(const char* name, QLabel* title);

    QLabel* profitTitle_;
    QLabel* profit_;
    QLabel* trades_;
    QLabel* winRate_;
    QLabel* profitFactor_;
    QLabel* drawdown_;
};

} // namespace gb::ui
