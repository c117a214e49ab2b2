#include "ui/review/replay/run_chart.h"

#include "charts/candle_chart.h"
#include "core/workspace/why.h"
#include "ui/chart/drawing_tools.h"
#include "ui/review/chart_tools.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/content_slot.h"

#include <QScopedValueRollback>

namespace gb::ui {

RunChart::RunChart(RunCursor& cursor, const Shell& shell, QWidget* view)
    : QObject(view),
      cursor_(cursor),
      sceneJob_(shell.jobs.addJob("chartJob", tr("Preparing the chart"),
                                  [this] {
                                      cursor_.showSymbol(shown_.symbol);
                                      syncTools();
                                  })),
      candleJob_(shell.jobs.addBriefJob("candleJob", tr("Looking into the candle"))),
      chart_(new charts::CandleChart),
      slot_(new ContentSlot(new DrawingTools(chart_, shell))),
      tools_(new ChartTools(chart_, shell.preferences, view)) {
    chart_->setObjectName(QStringLiteral("chart"));
    connect(&cursor, &RunCursor::moved, this, &RunChart::follow);
    connect(chart_, &charts::CandleChart::candleChosen, this, &RunChart::chooseCandle);
    connect(chart_, &charts::CandleChart::tradeClicked, this, [this](std::size_t index) {
        const QScopedValueRollback still(holdsStill_, true);
        cursor_.selectTrade(index);
    });
    connect(tools_, &ChartTools::timeframeChosen, this, &RunChart::load);
    connect(tools_, &ChartTools::symbolChosen, this, [this](std::size_t symbol) {
        const QScopedValueRollback still(holdsStill_, true);
        cursor_.showSymbol(symbol);
    });
}

void RunChart::setRun(const RunScene& scene) {
    sceneJob_->cancel();
    wantedSymbol_ = scene.symbol;
    tradeWanted_ = false;
    chart_->setHorizon(std::nullopt);
    chart_->selectTrade(std::nullopt);
    showScene(scene);
}

void RunChart::showTrade() {
    tradeWanted_ = sceneJob_->running();
    if (!tradeWanted_) {
        chart_->showSelectedTrade();
    }
}

void RunChart::follow() {
    candleJob_->cancel();
    chart_->setHorizon(cursor_.horizonTime());
    chart_->selectTrade(cursor_.trade());
    chart_->pickTime(cursor_.playing() ? std::nullopt : std::optional(cursor_.time()));
    if (!holdsStill_) {
        chart_->revealTime(cursor_.time());
    }
    if (std::exchange(wantedSymbol_, cursor_.symbol()) != cursor_.symbol()) {
        load(timeframe());
    }
}

void RunChart::load(Timeframe timeframe) {
    const auto build = [run = shown_.run, symbol = wantedSymbol_, timeframe](const Progress& progress) {
        return buildScene(run, symbol, timeframe, progress);
    };
    sceneJob_->start(build, [this](const Result<RunScene>& scene) {
        if (!scene) {
            emit failed(scene.error());
            syncTools();
            return;
        }
        showScene(*scene);
        if (tradeWanted_) {
            showTrade();
        }
    });
}

void RunChart::showScene(const RunScene& scene) {
    shown_ = scene;
    slot_->showContent();
    emit sceneChanged();
    chart_->setScene(scene.scene);
    syncTools();
}

void RunChart::syncTools() {
    QStringList symbols;
    for (const SymbolSpec& symbol : shown_.run->report.symbols) {
        symbols.append(toQt(symbol.name));
    }
    tools_->showState(symbols, shown_.symbol, shown_.run->report.baseTimeframe);
}

void RunChart::chooseCandle(std::size_t bar) {
    const Bars& bars = shown_.scene->bars();
    const UtcSeconds from = bars.time[bar];
    UtcSeconds until = bar + 1 < bars.size() ? bars.time[bar + 1] : std::numeric_limits<UtcSeconds>::max();
    if (const auto horizon = cursor_.horizonTime()) {
        until = std::min(until, *horizon + 1);
    }
    {
        const QScopedValueRollback still(holdsStill_, true);
        cursor_.pause();
    }
    using Found = Result<std::optional<engine::Tick>>;
    const std::size_t symbol = shown_.symbol;
    candleJob_->start(
        [=, run = shown_.run](const Progress& /*progress*/) -> Found {
            return workspace::tellingTick(*run, symbol, from, until);
        },
        [this, symbol, from](const Found& tick) {
            if (!tick) {
                emit failed(tick.error());
            } else if (*tick) {
                const QScopedValueRollback still(holdsStill_, true);
                cursor_.inspect(**tick, symbol);
            } else {
                chart_->pickTime(from);
                emit warmUpChosen();
            }
        });
    emit candleChosen();
}

} // namespace gb::ui
