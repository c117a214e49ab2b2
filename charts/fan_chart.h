#pragma once

#include "charts/palette.h"

#include <QChartView>

#include <optional>

namespace gb::charts {

/// How far profit may spread as trades go by, and the one way that it went.
class FanChart : public QChartView {
    Q_OBJECT

public:
    struct Step {
        double trades = 0;
        std::array<double, 5> profits{}; ///< The percentiles 5, 25, 50, 75 and 95, as money.
        std::optional<double> actual;
    };

    FanChart();

    void setFan(const std::vector<Step>& steps, std::optional<double> lossLimit, const Palette& palette);

    [[nodiscard]] QSize minimumSizeHint() const override { return {260, 160}; }

private:
    void addAxes(const std::vector<Step>& steps, std::optional<double> lossLimit, const Palette& palette);
};

} // namespace gb::charts
