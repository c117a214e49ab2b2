#pragma once

#include "ui/chart/drawing_book.h"
#include "ui/chart/drawing_shapes.h"

#include <QUndoStack>

class QMouseEvent;

namespace gb::charts {
class CandleChart;
}

namespace gb::ui {

/// Shows the drawings of a chart's symbol, and takes from the chart the mouse gestures that make and change them.
class DrawingEditor : public QObject {
    Q_OBJECT

public:
    /// It belongs to the chart.
    DrawingEditor(charts::CandleChart* chart, DrawingBook& book);

    /// The next gesture draws one of this kind.
    void setTool(std::optional<Drawing::Kind> tool);
    void setHidden(bool hidden);
    void deleteSelected();
    /// Drops the gesture, the tool and the selection.
    void cancel();

    [[nodiscard]] std::optional<Drawing::Kind> tool() const { return tool_; }
    [[nodiscard]] bool hidden() const { return hidden_; }
    [[nodiscard]] const std::optional<Drawing>& selected() const { return selected_; }
    /// What the chart's drawings are kept under; empty while it has no scene.
    [[nodiscard]] const QString& symbol() const { return symbol_; }
    [[nodiscard]] QUndoStack& history() { return history_; }

signals:
    void stateChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A new drawing, or the selected one, following the pointer.
    struct Gesture {
        Drawing draft;
        std::optional<Handle> handle; ///< Without one, all of it moves.
        QPointF start;
        Drawing::Point grabbed;
        bool moved = false;
    };

    void followScene();
    void noticeChange(const QString& symbol);
    bool press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void commit(const DrawingChange& change);
    [[nodiscard]] std::optional<Drawing> drawingAt(QPointF pixel) const;
    void paint(charts::Canvas& canvas) const;
    void announce();

    charts::CandleChart* chart_;
    DrawingBook& book_;
    QString symbol_;
    QUndoStack history_;
    std::optional<Drawing::Kind> tool_;
    std::optional<Drawing> selected_;
    std::optional<Gesture> gesture_;
    bool hidden_ = false;
};

} // namespace gb::ui
