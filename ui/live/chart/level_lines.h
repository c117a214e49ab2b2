#pragma once

#include "ui/theme/theme.h"

#include <QObject>
#include <QRectF>

#include <functional>
#include <optional>
#include <vector>

class QMouseEvent;

namespace gb::charts {
class CandleChart;
class Canvas;
} // namespace gb::charts

namespace gb::ui {

/// A price that matters to the account, as a line across a chart.
struct ChartLevel {
    enum class Kind : std::uint8_t { Entry, Stop, Target, Alert };

    std::int64_t owner = 0; ///< The position, order or alert; 0 for the ticket.
    Kind kind = Kind::Entry;
    double price = 0;
    QString text;
    Tone tone = Tone::Plain;
    bool movable = false;
    bool firm = true; ///< The broker has it, so it is not dashed.

    bool operator==(const ChartLevel&) const = default;
};

/// Draws Bid, Ask and the levels over a chart, and takes from it the gestures that drag a level.
class LevelLines : public QObject {
    Q_OBJECT

public:
    /// What a level would be if it were dropped at this price.
    using Preview = std::function<ChartLevel(const ChartLevel& level, double price)>;

    struct Market {
        double bid = 0; ///< 0 without a quote.
        double ask = 0;
        QString warning; ///< If there is one, it veils the chart.

        bool operator==(const Market&) const = default;
    };

    /// It belongs to the chart. Make it after the drawing tools, so that a level is grabbed before a drawing.
    LevelLines(charts::CandleChart* chart, Preview preview);

    void show(const Market& market, std::vector<ChartLevel> levels);

    [[nodiscard]] const Market& market() const { return market_; }
    [[nodiscard]] const std::vector<ChartLevel>& levels() const { return levels_; }
    /// The level under the pointer while it is dragged, as it is drawn.
    [[nodiscard]] std::optional<ChartLevel> dragged() const { return drag_ ? drag_->shown : std::nullopt; }

signals:
    void dropped(const gb::ui::ChartLevel& shown);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Drag {
        ChartLevel grabbed;
        double startY = 0;
        std::optional<ChartLevel> shown; ///< Once it has moved.
    };

    bool press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void endDrag();
    [[nodiscard]] const ChartLevel* movableAt(QPointF point) const;
    void paint(charts::Canvas& canvas);
    QRectF paintLevel(charts::Canvas& canvas, const ChartLevel& level, bool lit) const;
    /// Its lines go under the levels' labels, and its tags over theirs.
    enum class QuotePart : std::uint8_t { Lines, Tags };
    void paintQuote(charts::Canvas& canvas, QuotePart part) const;
    void paintWarning(charts::Canvas& canvas) const;

    charts::CandleChart* chart_;
    Preview preview_;
    Market market_;
    std::vector<ChartLevel> levels_;
    std::vector<QRectF> labels_; ///< Of `levels_`, as last painted.
    std::optional<Drag> drag_;
};

} // namespace gb::ui
