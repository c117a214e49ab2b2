#pragma once

#include "charts/extremes.h"
#include "charts/palette.h"

#include <QWidget>

#include <optional>

namespace gb::charts {

/// Bars that stand on or hang from zero, under a title. The pointer, or Left and Right, read one out.
class BarPlot : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        double value = 0;
        int sign = 0;      ///< Positive for a gain and negative for a loss.
        QString label;     ///< Under it, if there is room.
        int labelRank = 0; ///< Higher ones get room first.
        QString readout;
    };
    /// All texts are plain.
    struct Content {
        std::vector<Bar> bars;
        QString summary;      ///< Shown while no bar is read out, and in place of the bars if there are none.
        QString unit;         ///< After each number on the axis.
        double leastStep = 0; ///< Between those numbers.
    };

    explicit BarPlot(const QString& title, QWidget* parent = nullptr);

    void setContent(Content content);
    void setColors(const Palette& palette);
    [[nodiscard]] const Content& content() const { return content_; }

    [[nodiscard]] QSize minimumSizeHint() const override { return {150, 100}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double lineHeight() const;
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QRectF columnOf(std::size_t bar) const;
    [[nodiscard]] double yOf(double value) const;
    void readOut(std::optional<std::size_t> bar);
    void paintAxis(QPainter& painter) const;
    void paintBars(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    Content content_;
    Range range_;
    Palette palette_;
    std::optional<std::size_t> current_;
};

} // namespace gb::charts
