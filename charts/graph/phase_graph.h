#pragma once

#include "charts/graph/graph_picture.h"

#include <QTransform>
#include <QWidget>

namespace gb::charts {

/// A playbook's phases and edges, laid out to fit. The wheel zooms and a drag pans. The arrows walk the phases,
/// Page Down and Page Up walk the edges, Enter is a click, + and - zoom, and 0 fits.
class PhaseGraph : public QWidget {
    Q_OBJECT

public:
    explicit PhaseGraph(QWidget* parent = nullptr);

    /// Clears the lit phase and edge, the counts and the selection. It stays as the user zoomed it, until `fit`.
    void setGraph(Graph graph);
    void setColors(const Palette& palette);
    /// Shown while there is no phase.
    void setEmptyText(const QString& text);

    /// These only repaint, and only on a change, so they can be called for every frame.
    void setLitPhase(std::optional<std::size_t> phase);
    void setLitEdge(std::optional<std::size_t> edge);
    /// One for each edge, or none.
    void setCounts(std::vector<std::int64_t> counts);
    void setSelected(std::optional<GraphItem> item);

    /// Shows all of it, now and after each resize, until the user zooms or pans.
    void fit();
    void zoom(double factor);
    /// Pans as little as brings the item into view.
    void reveal(GraphItem item);

    [[nodiscard]] const Graph& graph() const { return graph_; }
    [[nodiscard]] std::optional<std::size_t> litPhase() const { return marks_.litPhase; }
    [[nodiscard]] std::optional<std::size_t> litEdge() const { return marks_.litEdge; }
    [[nodiscard]] const std::vector<std::int64_t>& counts() const { return marks_.counts; }
    [[nodiscard]] std::optional<GraphItem> selected() const { return marks_.selected; }

    /// In its own pixels, which `view` maps to the widget's.
    [[nodiscard]] const GraphLayout& arrangement();
    [[nodiscard]] QTransform view();
    /// Whether it shows only names and counts, for want of space.
    [[nodiscard]] bool isBrief();
    /// These are in the widget's pixels. A click at an item's position hits it.
    [[nodiscard]] QPoint positionOf(GraphItem item);
    [[nodiscard]] std::optional<GraphItem> itemAt(QPointF position);
    /// An item's tooltip, as plain text.
    [[nodiscard]] QString describe(GraphItem item) const;

    [[nodiscard]] QSize sizeHint() const override { return {400, 220}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {180, 110}; }

signals:
    /// By a click or by Enter.
    void phaseClicked(std::size_t phase);
    void edgeClicked(std::size_t edge);
    /// The user changed the selection, by mouse or keyboard.
    void selectionChosen();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// In the widget's pixels, under the graph.
    virtual void paintBackdrop(QPainter& /*painter*/) {}

    /// Never the brief picture, and never downwards, so that places mean the same at any size.
    void keepInFull() { alwaysFull_ = true; }
    /// Stops fitting, and keeps the view as it is.
    void holdView();
    [[nodiscard]] bool isFitting() const { return !heldView_; }
    void setCentres(const std::vector<std::optional<QPointF>>& centres);
    void setHovered(std::optional<GraphItem> item);
    void choose(std::optional<GraphItem> item);
    [[nodiscard]] std::optional<GraphItem> hovered() const { return marks_.hovered; }
    [[nodiscard]] const Palette& colors() const { return palette_; }

private:
    enum Style : std::uint8_t { Full, BriefAcross, BriefDown, StyleCount };

    struct Arranged {
        LayoutRequest request;
        GraphLayout layout;
        bool stale = true;
    };
    struct Pan {
        QPointF last;
        bool moved = false;
    };

    void invalidate();
    const GraphLayout& arranged(Style style);
    [[nodiscard]] Style shownStyle();
    [[nodiscard]] double fittingScale(const GraphLayout& layout) const;
    void zoomAbout(QPointF position, double factor);
    void panBy(QPointF pixels);
    void announceClick(GraphItem item);
    void stepToPhase(QPointF direction);
    void stepToEdge(bool next);

    Graph graph_;
    GraphMarks marks_;
    Palette palette_;
    QString emptyText_;
    bool alwaysFull_ = false;
    std::array<Arranged, StyleCount> arranged_;
    Style style_ = Full;
    std::optional<QTransform> heldView_;
    std::optional<Pan> pan_;
};

} // namespace gb::charts
