#pragma once

#include "ui/theme/theme.h"

#include <QTableView>

namespace gb::ui {

/// A table of figures that change many times a second. Rows are known by a key, so the selection and a click stay
/// with their row while others come and go.
class DeskTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        Qt::Alignment alignment = Qt::AlignRight;
        int expendable = 0; ///< In a narrow table the highest goes first, and 0 never.
    };
    struct Cell {
        QString text;
        Tone tone = Tone::Plain;
        QString tip;
        bool isButton = false;

        bool operator==(const Cell&) const = default;
    };
    struct Row {
        QString key;
        std::vector<Cell> cells;

        bool operator==(const Row&) const = default;
    };

    DeskTable(const char* name, const QString& accessibleName, std::vector<Column> columns);

    /// Repaints only the rows that differ.
    void setRows(std::vector<Row> rows);
    [[nodiscard]] const std::vector<Row>& rows() const;
    /// Empty when no row is selected.
    [[nodiscard]] QString selectedKey() const;
    void selectKey(const QString& key);

signals:
    /// By the user.
    void rowChosen(const QString& key);
    /// Never for the second click of a double click, which may have landed on another row.
    void buttonClicked(const QString& key, int column);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    class Painter;
    using Button = std::pair<QString, int>;

    [[nodiscard]] std::optional<Button> buttonAt(QPoint point) const;
    void spreadColumns();

    Model* model_;
    std::vector<int> neededWidths_; ///< They only grow while the rows stay, so that figures do not jitter.
    std::optional<Button> pressed_;
};

} // namespace gb::ui
