#include "ui/design/trades_panel.h"

#include "charts/candle_chart.h"
#include "ui/runs/trade_words.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>

namespace gb::ui {
namespace {

using workspace::Backtest;

/// A chart this small has no room for indicators, and computing them would take longer than the run.
Result<RunScene> sceneOfTrades(const Backtest& run, std::size_t symbol, const Progress& progress) {
    const auto bare = std::make_shared<Backtest>(run);
    const auto playbook = std::make_shared<playbook::Playbook>(*run.playbook);
    playbook->indicators.clear();
    bare->playbook = playbook;
    return buildScene(bare, symbol, naturalTimeframe(run), progress);
}

} // namespace

EditTradesPanel::EditTradesPanel(const Shell& shell, QWidget* view)
    : shell_(shell),
      job_(shell.jobs.addBriefJob("editChartJob", tr("Preparing the chart"))),
      chart_(new charts::CandleChart),
      caption_(makeLabel({}, Tone::Dim)),
      previous_(makeAction(view, {"previousEditTrade", tr("Previous trade"), tr("Alt+PgUp"), "previous"},
                           [this] { step(false); })),
      next_(makeAction(view, {"nextEditTrade", tr("Next trade"), tr("Alt+PgDown"), "next"}, [this] { step(true); })) {
    chart_->setObjectName(QStringLiteral("editChart"));
    chart_->setMinimumHeight(110);
    chart_->setOverlayShown(charts::Overlay::Volume, false);
    connect(chart_, &charts::CandleChart::tradeClicked, this, [this](std::size_t trade) { select(trade); });
    caption_->setObjectName(QStringLiteral("editTradeCaption"));
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 2, 8, 0);
    row->addWidget(makeButton(previous_, "tiny"));
    row->addWidget(makeButton(next_, "tiny"));
    row->addWidget(caption_, 1);
    slot_ = new ContentSlot(chart_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(slot_, 1);
    column->addLayout(row);
    setRun(nullptr);
}

void EditTradesPanel::setRun(std::shared_ptr<const Backtest> run) {
    if (run && run == run_) {
        return;
    }
    run_ = std::move(run);
    stale_ = run_ != nullptr;
    update();
    if (!run_) {
        job_->cancel();
        shown_ = {};
        select(std::nullopt);
        chart_->setScene(nullptr);
        slot_->showHint(tr("The trades appear here once the backtest has run."), nullptr);
    }
}

// A panel behind another's tab counts as visible, but is not painted.
void EditTradesPanel::paintEvent(QPaintEvent* /*event*/) {
    if (std::exchange(stale_, false)) {
        const auto start = [this] {
            if (run_) {
                prepare(std::min(shown_.symbol, run_->histories.size() - 1), std::nullopt);
            }
        };
        QMetaObject::invokeMethod(this, start, Qt::QueuedConnection);
    }
}

void EditTradesPanel::prepare(std::size_t symbol, std::optional<std::size_t> trade) {
    const auto run = trade ? shown_.run : run_;
    job_->start([run, symbol](const Progress& progress) { return sceneOfTrades(*run, symbol, progress); },
                [this, trade](const Result<RunScene>& scene) {
                    if (scene) {
                        showScene(*scene, trade);
                    } else {
                        slot_->showHint(toQt(scene.error().describe()), nullptr);
                    }
                });
}

void EditTradesPanel::showScene(const RunScene& scene, std::optional<std::size_t> trade) {
    const std::vector<engine::Trade>& trades = scene.run->report.trades;
    // The chart stays where it is from one edit to the next, so that a change can be seen.
    const bool stays = !trade && selected_;
    const UtcSeconds near = stays ? chart_->centreTime() : scene.run->report.lastBar;
    const auto distance = [&](const engine::Trade& each) {
        return std::pair(each.symbol != scene.symbol, std::abs(each.entryTime - near));
    };
    if (!trade && !trades.empty()) {
        trade = std::ranges::min_element(trades, {}, distance) - trades.begin();
    }
    shown_ = scene;
    chart_->setOverlayShown(charts::Overlay::Sessions, scene.run->rules != nullptr);
    slot_->showContent();
    restyle();
    chart_->selectTrade(std::nullopt);
    chart_->setScene(scene.scene);
    select(trade);
    if (!stays && trade) {
        chart_->showSelectedTrade();
    }
}

void EditTradesPanel::select(std::optional<std::size_t> trade) {
    selected_ = trade;
    chart_->selectTrade(trade);
    const std::size_t count = shown_.run ? shown_.run->report.trades.size() : 0;
    previous_->setEnabled(trade && *trade > 0);
    next_->setEnabled(trade && *trade + 1 < count);
    if (trade) {
        const QString summary = TradeWords(*shown_.run, shown_.run->report.trades[*trade]).summary();
        caption_->setText(tr("%1 of %2 · %3").arg(*trade + 1).arg(count).arg(summary.split(u'\n').join(u" · ")));
    } else {
        caption_->setText(shown_.run ? tr("No trade was made.") : QString());
    }
}

void EditTradesPanel::step(bool forward) {
    const std::size_t trade = forward ? *selected_ + 1 : *selected_ - 1;
    if (const std::size_t symbol = shown_.run->report.trades[trade].symbol; symbol != shown_.symbol) {
        stale_ = stale_ || job_->running();
        prepare(symbol, trade);
        return;
    }
    select(trade);
    chart_->showSelectedTrade();
}

void EditTradesPanel::restyle() {
    const DisplayZone zone =
        shell_.zone.zoneFor(shown_.run ? shown_.run->histories[shown_.symbol]->clock : ZoneClock());
    chart_->setColors(colors());
    chart_->setZone(zone.clock, zone.name);
}

} // namespace gb::ui
