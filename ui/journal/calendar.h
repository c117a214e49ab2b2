#pragma once

#include "ui/journal/journal_words.h"

#include <QDate>

class QLabel;

namespace gb::ui {

/// A month of profit by the day of the close, with each week's total. Trades in several currencies are shown in R.
class ProfitCalendar : public QWidget {
    Q_OBJECT

public:
    using Days = std::optional<std::pair<std::int64_t, std::int64_t>>;

    ProfitCalendar();

    /// `chosen` are the filter's days, which it marks. It stays on its month if that still has trades.
    void setExtract(SharedExtract extract, const Days& chosen);
    void restyle();

    QAction* previousMonth;
    QAction* nextMonth;

signals:
    /// A day or a week; nothing when the chosen one is clicked again.
    void daysChosen(const gb::ui::ProfitCalendar::Days& days);

private:
    class Grid;

    void step(int direction);
    [[nodiscard]] journal::Tally tallyOf(std::int64_t first, std::int64_t last) const;
    [[nodiscard]] std::optional<double> gainOf(const journal::Tally& tally) const;
    [[nodiscard]] QString gainText(const journal::Tally& tally) const;
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> daysAt(int row, int column) const;

    SharedExtract extract_;
    Days chosen_;
    std::int64_t firstDay_ = 0; ///< Of the month that is shown.
    std::int64_t lastDay_ = 0;
    QLabel* title_;
    QLabel* total_;
    Grid* grid_;
};

} // namespace gb::ui
