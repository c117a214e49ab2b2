#pragma once

#include "core/workspace/backtest.h"

#include <QCoreApplication>
#include <QWidget>

namespace gb::ui {

/// A small equity curve over that of the saved version, with a mark where the drawdown pause would have tripped.
class EquitySpark : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(EquitySpark)

public:
    EquitySpark();

    /// `saved` may be null.
    void setRuns(std::shared_ptr<const workspace::Backtest> edited, std::shared_ptr<const workspace::Backtest> saved);

    [[nodiscard]] QSize minimumSizeHint() const override { return {120, 44}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::shared_ptr<const workspace::Backtest> edited_;
    std::shared_ptr<const workspace::Backtest> saved_;
};

} // namespace gb::ui
