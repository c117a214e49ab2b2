#pragma once

#include "core/live/status.h"
#include "ui/live/desk_table.h"
#include "ui/shell/view.h"

class QBoxLayout;

namespace gb::ui {

class ContentSlot;
class LiveDesk;

/// The account's figures, and its positions and orders with what can be done to each.
class PositionsPanel : public QWidget {
    Q_OBJECT

public:
    enum Field : std::uint8_t { Symbol, Kind, Lots, Price, Stop, Target, Profit, Owner, BreakEven, Half, Close, More };

    /// The shortcuts work while `view` is in sight, on the selected row.
    PositionsPanel(const Shell& shell, LiveDesk& desk, QWidget* view);

    [[nodiscard]] const QList<QAction*>& commands() const { return commands_; }

signals:
    void symbolChosen(const std::string& symbol);

private:
    using Act = std::function<void(const live::HoldingStatus&)>;

    QLabel* addFigure(const char* name, const QString& title);
    void addCommands(QWidget* view);
    void refresh();
    void enableCommands();
    [[nodiscard]] DeskTable::Row rowOf(const live::HoldingStatus& held) const;
    [[nodiscard]] const live::HoldingStatus* selected() const;
    void press(const QString& key, int column);
    void close(const live::HoldingStatus& held, double lots);

    Shell shell_;
    LiveDesk& desk_;
    DeskTable* table_;
    ContentSlot* slot_;
    QBoxLayout* figures_;
    QLabel* balance_;
    QLabel* equity_;
    QLabel* floating_;
    QLabel* atStops_;
    QLabel* freeMargin_;
    QAction* breakEven_ = nullptr;
    QAction* half_ = nullptr;
    QAction* close_ = nullptr;
    QAction* levels_ = nullptr;
    QAction* handOver_ = nullptr;
    QAction* takeBack_ = nullptr;
    QList<QAction*> commands_;
};

} // namespace gb::ui
