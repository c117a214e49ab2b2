#pragma once

#include "core/workspace/backtest.h"
#include "ui/shell/zone_picker.h"

class QAction;

namespace gb::charts {
class EquityChart;
}

namespace gb::ui {

class ContentSlot;
class Headline;
class Sheet;
class TradesTable;

/// The contents of the four panels that describe a run: trades, equity, the selected trade and the report.
class ResultPanels : public QObject {
    Q_OBJECT

public:
    /// The widgets have no parent until they are put in panels.
    explicit ResultPanels(QObject* parent);

    [[nodiscard]] QWidget* trades() const { return tradesPage_; }
    [[nodiscard]] QWidget* equity() const;
    [[nodiscard]] QWidget* trade() const;
    [[nodiscard]] QWidget* report() const;

    /// Says what each panel is for, with `action` as the way to fill them.
    void showNoRun(QAction* action);
    /// `whenNoTrade` is offered when the run has none.
    void showRun(const std::shared_ptr<const workspace::Backtest>& run, QAction* whenNoTrade);
    void selectTrade(std::size_t index);
    /// Writes everything again, in this zone and the present theme.
    void restyle(const DisplayZone& zone);

signals:
    void tradeChosen(std::size_t index);
    void timeChosen(gb::UtcSeconds time);
    void flagClicked(const QString& flag);

private:
    std::shared_ptr<const workspace::Backtest> run_;
    std::optional<std::size_t> selected_;
    DisplayZone zone_;
    Headline* headline_;
    TradesTable* table_;
    charts::EquityChart* curve_;
    Sheet* tradeSheet_;
    Sheet* reportSheet_;
    ContentSlot* tableSlot_;
    ContentSlot* curveSlot_;
    ContentSlot* tradeSlot_;
    ContentSlot* reportSlot_;
    QWidget* tradesPage_;
};

} // namespace gb::ui
