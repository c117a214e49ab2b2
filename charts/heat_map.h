#pragma once

#include "charts/palette.h"

#include <QWidget>

#include <optional>

namespace gb::charts {

/// Gains and losses over two numbers. The pointer reads a cell out; a click or the arrow keys choose one.
class HeatMap : public QWidget {
    Q_OBJECT

public:
    enum class Mark : std::uint8_t { None, Plateau, LonePeak };

    struct Cell {
        std::optional<double> gain; ///< Over breaking even.
        Mark mark = Mark::None;
        QString text;    ///< In the cell, if there is room.
        QString readout; ///< Empty for a cell that holds nothing.
    };
    struct Side {
        QString title;
        QStringList labels;
    };
    /// All texts are plain.
    struct Content {
        Side across;
        Side up;
        std::vector<Cell> cells; ///< Row by row, from the bottom.
        QString summary;         ///< Shown while no cell is read out.
    };

    HeatMap();

    void setContent(Content content);
    void setColors(const Palette& palette);
    /// It sends no signal.
    void select(std::optional<std::size_t> cell);
    [[nodiscard]] const Content& content() const { return content_; }
    [[nodiscard]] QRectF placeOf(std::size_t cell) const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {300, 150}; }

signals:
    void cellChosen(std::size_t cell);
    void cellOpened();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] std::optional<std::size_t> cellAt(QPointF point) const;
    void readOut(std::optional<std::size_t> cell);
    void paintHeading(QPainter& painter) const;
    void paintAxes(QPainter& painter) const;
    void paintCell(QPainter& painter, const Cell& cell, const QRectF& place) const;

    Content content_;
    Palette palette_;
    double largestGain_ = 0; ///< Or loss.
    double labelWidth_ = 0;
    std::optional<std::size_t> selected_;
};

} // namespace gb::charts
