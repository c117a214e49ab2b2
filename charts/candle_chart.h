#pragma once

#include "charts/layers/layers.h"

#include <QPixmap>
#include <QWidget>

namespace gb::charts {

/// The price chart of every view. It turns the mouse and the keyboard into a `ChartState`, which the layers paint.
class CandleChart : public QWidget {
    Q_OBJECT

public:
    explicit CandleChart(QWidget* parent = nullptr);

    /// Stays at the same time where the new scene has it, and otherwise shows its end. Null clears the chart.
    void setScene(std::shared_ptr<const IndexedScene> scene);
    /// Hides all that came after the base bar that opens at this time, which is itself shown whole. The newest candle
    /// stays in view unless the user has panned away from it. It is cheap enough to call for every frame.
    void setHorizon(std::optional<UtcSeconds> horizon);
    /// A later picture of the same market. The zoom, the scales and a drag go on, and the same candles stay in view,
    /// unless the newest was among them: that one is followed.
    void growScene(std::shared_ptr<const IndexedScene> scene);
    /// The scene's last bar is still forming, and now looks like this. A bar of another time is ignored.
    void setLiveBar(const Bar& bar);
    /// The fitted scale includes these prices, unless they are so far off that they would squash the candles.
    void keepInView(std::vector<double> prices);
    /// Stops the price's scale from moving, so that a place keeps its price while something is dragged to it.
    void holdPriceScale(bool held);
    /// Paints over the picture and earlier foregrounds, and under the crosshair, also in a snapshot. Call `update` when
    /// it would change.
    void addForeground(std::function<void(Canvas&)> paint);
    void setColors(const Palette& palette);
    void setZone(const ZoneClock& clock, const QString& name);
    void setOverlayShown(Overlay overlay, bool shown);
    void setStudyShown(const QString& name, bool shown);
    void selectTrade(std::optional<std::size_t> id);
    void pickTime(std::optional<UtcSeconds> time);

    /// Brings all of the selected trade into view.
    void showSelectedTrade();
    /// Centres the bar of this time and puts the crosshair on it.
    void showTime(UtcSeconds time);
    /// Centres the bar of this time if it is out of view.
    void revealTime(UtcSeconds time);
    void zoom(double factor);
    /// Usual candles, and every scale fitted to what is in view.
    void resetView();

    [[nodiscard]] const ChartState& state() const { return state_; }
    /// There is a scene, and not all of it is beyond the horizon.
    [[nodiscard]] bool showsBars() const { return state_.visible && !state_.visible->empty(); }
    /// There must be a scene for these two.
    [[nodiscard]] const Frame& frame();
    [[nodiscard]] UtcSeconds centreTime() const;
    /// What the hotspot under the pointer says; empty when there is none.
    [[nodiscard]] QString explanation();
    /// The chart without its crosshair, at the screen's resolution.
    [[nodiscard]] QImage snapshot();

    [[nodiscard]] QSize minimumSizeHint() const override { return {320, 200}; }

signals:
    void sceneChanged();
    void tradeClicked(std::size_t id);
    /// By a click, after `tradeClicked` if a trade was under it too, or by Enter.
    void candleChosen(std::size_t bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Part { Plot, TimeAxis, ValueAxis, Divider };

    struct Drag {
        Part part = Part::Plot;
        std::size_t pane = pricePane;
        QPointF start;
        QPointF last;
        bool moved = false;
    };

    void invalidate();
    void cutAtHorizon();
    const QPixmap& picture();
    [[nodiscard]] Part partAt(QPointF point);
    [[nodiscard]] const Hotspot* hotspotAt(QPointF point);
    void dragTo(QPointF point);
    void scalePane(std::size_t pane, double factor, double shiftPixels);
    void pointAt(QPointF point);
    void setCrosshair(std::optional<Crosshair> crosshair);
    void stepCrosshair(int bars);

    ChartState state_;
    std::vector<std::function<void(Canvas&)>> foregrounds_;
    // These three are made when needed, and dropped together when the state changes.
    std::optional<Frame> frame_;
    QPixmap picture_;
    std::vector<Hotspot> hotspots_;
    bool pictureIsStale_ = true;

    std::optional<Crosshair> crosshair_;
    std::optional<QPointF> pointer_;
    std::optional<Drag> drag_;
};

} // namespace gb::charts
