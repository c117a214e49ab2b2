#pragma once

#include "core/journal/analytics.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;

namespace gb::ui {

/// The first figures of the trades that are shown, and under them what changes their meaning.
class Totals : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Totals)

public:
    Totals();

    void setFigures(const journal::Analytics& analytics);

private:
    enum Figure : std::uint8_t { Net, Trades, WinRate, AverageR, ProfitFactor, Held, FigureCount };

    QLabel* netTitle_ = nullptr;
    std::array<QLabel*, FigureCount> values_{};
    QLabel* notices_;
};

} // namespace gb::ui
