#include "ui/journal/entry_chart.h"

#include "charts/candle_chart.h"
#include "core/workspace/runs/run_file.h"
#include "ui/journal/entry_scene.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"

#include <QBoxLayout>
#include <QShowEvent>

namespace gb::ui {
namespace {

using SharedRun = std::shared_ptr<const workspace::Backtest>;

/// `run` is the one at `path`, if that is open already.
Result<RunScene> sceneOf(SharedRun run, const std::string& path, const std::string& symbol, const Progress& progress) {
    if (!run) {
        const auto opened = workspace::openRun(path, progress.part(0, 0.85));
        if (!opened) {
            return fail(opened.error());
        }
        run = opened->backtest;
    }
    const std::vector<SymbolSpec>& symbols = run->report.symbols;
    const auto found = std::ranges::find(symbols, symbol, &SymbolSpec::name);
    return buildScene(run, found == symbols.end() ? 0 : found - symbols.begin(), naturalTimeframe(*run),
                      progress.part(0.85, 1));
}

} // namespace

EntryChart::EntryChart(const Shell& shell)
    : shell_(shell),
      job_(shell.jobs.addBriefJob("journalChartJob", tr("Opening the chart"),
                                  [this] { slot_->showHint(tr("Opening the chart was cancelled."), retry_); })),
      chart_(new charts::CandleChart),
      retry_(makeAction(this, {"retryChart", tr("Try again"), tr("Ctrl+F5")}, [this] { catchUp(); })) {
    chart_->setObjectName(QStringLiteral("journalChart"));
    slot_ = new ContentSlot(chart_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(slot_);
    connect(chart_, &charts::CandleChart::tradeClicked, this, [this](std::size_t index) {
        if (scene_.run) {
            emit ticketClicked(scene_.run->report.trades[index].ticket);
        }
    });
}

void EntryChart::showEntry(const journal::Entry& entry, const std::string& runPath) {
    const Place place{runPath, entry.setup->symbol, runPath.empty() ? entry.key : 0};
    if (wanted_ != place || entry_.ticket != entry.ticket) {
        wanted_ = place;
        entry_ = entry;
        catchUp();
    }
}

void EntryChart::showHint(const QString& hint, QAction* action) {
    wanted_.reset();
    job_->cancel();
    slot_->showHint(hint, action);
}

void EntryChart::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!event->spontaneous()) {
        catchUp();
    }
}

void EntryChart::catchUp() {
    if (!wanted_ || !isVisible()) {
        return;
    }
    if (wanted_ != loaded_) {
        load();
        return;
    }
    job_->cancel();
    slot_->showContent();
    std::optional<std::size_t> id = 0;
    if (scene_.run) {
        const std::vector<engine::Trade>& trades = scene_.run->report.trades;
        const auto trade = std::ranges::find(trades, entry_.ticket, &engine::Trade::ticket);
        id = trade == trades.end() ? std::nullopt : std::optional<std::size_t>(trade - trades.begin());
    }
    chart_->selectTrade(id);
    chart_->showSelectedTrade();
}

void EntryChart::load() {
    if (job_->running() && loading_ == wanted_) {
        return;
    }
    loading_ = *wanted_;
    slot_->showHint(tr("Opening the chart…"), nullptr);
    const SharedRun open = loaded_.path == loading_.path ? scene_.run : nullptr;
    job_->start(
        [open, place = loading_, entry = entry_,
         folder = shell_.preferences.workspaceFolder()](const Progress& progress) {
            return place.path.empty() ? sceneOfEntry(folder, entry, progress)
                                      : sceneOf(open, place.path, place.symbol, progress);
        },
        [this](const Result<RunScene>& scene) {
            if (!scene) {
                const QString why = toQt(scene.error().describe());
                slot_->showHint(loading_.path.empty()
                                    ? why
                                    : tr("There is no chart, since the run's file cannot be opened.\n%1").arg(why),
                                retry_);
                return;
            }
            loaded_ = loading_;
            scene_ = *scene;
            serverClock_ = scene_.run ? scene_.run->histories[scene_.symbol]->clock : entry_.setup->serverClock;
            slot_->showContent();
            restyle();
            chart_->selectTrade(std::nullopt);
            chart_->setScene(scene_.scene);
            catchUp();
        });
}

void EntryChart::restyle() {
    chart_->setColors(colors());
    const DisplayZone zone = shell_.zone.zoneFor(serverClock_);
    chart_->setZone(zone.clock, zone.name);
}

} // namespace gb::ui
