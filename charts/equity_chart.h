#pragma once

#include "charts/extremes.h"
#include "charts/palette.h"
#include "core/market/zone_clock.h"

#include <QChartView>
#include <QTimer>

#include <optional>

namespace gb::charts {

/// Both amounts are money.
struct EquitySample {
    UtcSeconds time = 0;
    double equity = 0;
    double drawdown = 0; ///< Under the peak so far; positive.
};

/// The equity curve over its drawdown, on one time axis.
class EquityChart : public QChartView {
    Q_OBJECT

public:
    explicit EquityChart(QWidget* parent = nullptr);

    /// `samples` are in time order.
    void setCurve(std::vector<EquitySample> samples, double firstBalance);
    /// Hides the samples that are later. It is cheap enough to call for every frame.
    void setHorizon(std::optional<UtcSeconds> horizon);
    void setColors(const Palette& palette);
    void setZone(const ZoneClock& clock);
    /// Draws a line at this time, such as the selected trade's.
    void markTime(std::optional<UtcSeconds> time);

    [[nodiscard]] QSize minimumSizeHint() const override { return {220, 110}; }

signals:
    void timeClicked(gb::UtcSeconds time);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] std::span<const EquitySample> samplesUntilHorizon() const;
    void rebuild();
    void fitRanges();
    void addAxes();
    void addSeries();
    /// Both curves share one axis from 0 to 1: equity has the top of it, and drawdown the bottom.
    [[nodiscard]] double heightOfEquity(double equity) const;
    [[nodiscard]] double heightOfDrawdown(double drawdown) const;
    [[nodiscard]] double xOf(UtcSeconds time) const;
    [[nodiscard]] const EquitySample* sampleAt(double x) const;

    std::vector<EquitySample> allSamples_;
    std::optional<UtcSeconds> horizon_;
    std::span<const EquitySample> samples_; ///< Those that are drawn.
    QTimer catchUp_;
    double firstBalance_ = 0;
    Range equityRange_;
    double deepestDrawdown_ = 0;
    Palette palette_;
    ZoneClock clock_;
    std::optional<UtcSeconds> marked_;
    const EquitySample* hovered_ = nullptr;
};

} // namespace gb::charts
