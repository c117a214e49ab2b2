#pragma once

#include "ui/live/chart/live_chart.h"
#include "ui/live/chart/trade_levels.h"

class QActionGroup;
class QGridLayout;
class QToolBar;

namespace gb::ui {

/// Up to four live charts, of which one is active, and the tools that act on that one.
class ChartGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t mostCharts = 4;

    /// The shortcuts work while `view` is in sight.
    ChartGrid(const Shell& shell, LiveDesk& desk, TicketPanel& ticket, QWidget* view);

    void addToolsTo(QToolBar* bar);
    void fillMenu(QMenu& menu) const;
    /// On the active chart.
    void showSymbol(const std::string& symbol, std::optional<Timeframe> timeframe = {});
    /// Activates a chart of this symbol, or else shows it on the active one.
    void revealSymbol(const std::string& symbol);
    /// `instance` is the one whose phases are drawn. It may be null.
    void refresh(const live::InstanceStatus* instance);
    void remember() const;

    [[nodiscard]] const ChartSetup& activeSetup() const { return active_->setup(); }
    [[nodiscard]] bool isSettled() const;

signals:
    /// Something other than the desk has changed what the charts show.
    void refreshWanted();
    void candleChosen(const std::string& symbol, UtcSeconds from, UtcSeconds until);
    void announced(const QString& message);

private:
    void addChart();
    void addTools(QWidget* view);
    void setCount(std::size_t count);
    void activate(LiveChart* chart);
    void change(const std::function<void(ChartSetup&)>& edit);
    void subscribe();
    void fitToMarket();
    void fillIndicatorMenu();
    void showMenu(double price, QPoint onScreen);
    void savePicture();
    [[nodiscard]] std::span<LiveChart* const> shown() const { return {charts_.data(), count_}; }

    Shell shell_;
    LiveDesk& desk_;
    TicketPanel& ticket_;
    TradeLevels levels_;
    QGridLayout* grid_;
    std::vector<LiveChart*> charts_; ///< Each is made when it is first shown.
    std::size_t count_ = 0;
    LiveChart* active_ = nullptr;
    bool fitted_ = false; ///< The symbols have been checked against this session's.

    QActionGroup* timeframes_;
    QActionGroup* counts_;
    QToolButton* indicatorButton_;
    QToolButton* layoutButton_;
    QAction* addIndicator_ = nullptr;
    QList<QAction*> viewing_;
};

} // namespace gb::ui
