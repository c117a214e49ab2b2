#pragma once

#include "charts/scene.h"
#include "core/market/zone_clock.h"
#include "core/workspace/job.h"
#include "ui/live/chart/chart_indicators.h"
#include "ui/shell/view.h"

#include <QFrame>

namespace gb::charts {
class CandleChart;
}

namespace gb::live {
struct ChartStatus;
struct InstanceStatus;
struct RecentScenery;
} // namespace gb::live

namespace gb::playbook {
struct Playbook;
}

namespace gb::ui {

class ContentSlot;
class LevelLines;
class LiveDesk;
class TradeLevels;

/// What a live chart shows.
struct ChartSetup {
    std::string symbol;
    Timeframe timeframe = Timeframe::M1;
    std::vector<ChartIndicatorChoice> indicators;
};

/// One chart of the desk. Its indicators are worked out on another thread whenever a candle closes; in between, only
/// the forming candle and the lines change.
class LiveChart : public QFrame {
    Q_OBJECT

public:
    LiveChart(const Shell& shell, LiveDesk& desk, TradeLevels& levels);

    void setSetup(ChartSetup setup);
    /// `instance` adds its phases, its rulebook and its indicators of this timeframe, if it runs on this symbol. It may
    /// be null.
    void refresh(const live::InstanceStatus* instance);
    /// Marks it as the one that the toolbar and the ticket follow.
    void setMarked(bool marked);

    [[nodiscard]] const ChartSetup& setup() const { return setup_; }
    [[nodiscard]] charts::CandleChart* candles() const { return candles_; }
    /// It shows candles, or why there will be none.
    [[nodiscard]] bool isSettled() const { return settled_; }

signals:
    void activated();
    void menuWanted(double price, QPoint onScreen);
    /// A new scene has come, so it must be refreshed.
    void built();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// All that a scene is made from.
    struct Recipe {
        std::string symbol;
        std::shared_ptr<const Bars> closed;
        UtcSeconds formingTime = 0;
        std::vector<ChartIndicatorChoice> indicators;
        std::shared_ptr<const playbook::Playbook> playbook;
        std::vector<std::pair<UtcSeconds, std::size_t>> phases;
        std::vector<std::shared_ptr<const live::RecentScenery>> sceneries; ///< One for each model of a rulebook.

        bool operator==(const Recipe&) const = default;
    };

    [[nodiscard]] Recipe recipeFor(const live::ChartStatus& chart, const live::InstanceStatus* instance) const;
    void build(Recipe recipe, const Bar& forming);
    void showHint(const QString& hint, bool settled);
    void restyle();

    Shell shell_;
    LiveDesk& desk_;
    TradeLevels& levels_;
    charts::CandleChart* candles_;
    ContentSlot* slot_;
    LevelLines* lines_;
    ChartSetup setup_;
    Recipe recipe_;
    workspace::LatestJob job_;
    std::shared_ptr<const ZoneClock> clock_;
    bool settled_ = false;
};

} // namespace gb::ui
