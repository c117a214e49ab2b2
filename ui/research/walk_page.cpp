#include "ui/research/walk_page.h"

#include "charts/equity_chart.h"
#include "core/workspace/research/study_exports.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/figures.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gb::ui {

struct WalkPage::Finished {
    Experiment experiment;
    research::Objective objective;
    workspace::Walk walk;
};

WalkPage::WalkPage(View* view, const Shell& shell, const ResearchSources& sources)
    : AnalysisPage(view, shell, sources,
                   {{"walkForward", tr("Walk forward"), tr("F6")},
                    tr("Walk-forward"),
                    tr("Walking forward"),
                    tr("A walk-forward chooses the best combination on past bars, trades it on the bars that follow, "
                       "and moves on. Its joined tests show what choosing by a sweep would really have made."),
                    tr("The walk-forward could not run.")}),
      openTest(makeAction(
          view, {"openWindowTest", tr("Open this window's test in Review"), tr("Ctrl+Shift+Return"), "candles"},
          [this] { openWindow(); })),
      exportWindows(makeAction(view, {"exportWalk", tr("Export the windows as CSV…"), tr("Ctrl+Shift+W"), "export"},
                               [this] {
                                   exportCsv(QStringLiteral("walk-forward.csv"), [finished = finished_] {
                                       return workspace::walkCsv(finished->walk.result);
                                   });
                               })),
      training_(addField("trainLength", tr("Train on"), QStringLiteral("3m"))),
      test_(addField("testLength", tr("Test on"), QStringLiteral("1m"))),
      leastTrades_(addField("leastTrades", tr("Least trades"), QStringLiteral("1"))),
      anchored_(new QCheckBox(tr("Anchored"))),
      curve_(new charts::EquityChart),
      sheet_(new Sheet("walkFigures", tr("The tests, joined"))),
      table_(new RecordTable("walkTable", tr("Windows"), -1)) {
    for (QLineEdit* length : {training_, test_}) {
        length->setToolTip(tr("Days, weeks, months or years, as in 90d, 12w, 6m or 2y"));
    }
    anchored_->setObjectName(QStringLiteral("anchored"));
    anchored_->setToolTip(tr("Start every training window at the first bar"));
    addControl({}, anchored_);
    setBody(splitOf(Qt::Vertical, {splitOf(Qt::Horizontal, {curve_, 70}, {sheet_, 30}), 52}, {table_, 48}),
            {openTest, exportWindows});
    connect(table_, &RecordTable::recordChosen, this, &WalkPage::showWindow);
    connect(table_, &RecordTable::doubleClicked, openTest, &QAction::trigger);
    connect(curve_, &charts::EquityChart::timeClicked, this, [this](UtcSeconds time) {
        const auto& windows = finished_->walk.result.windows;
        const auto later = std::ranges::upper_bound(windows, time, {}, &research::WalkWindow::testFrom);
        table_->selectRecord(static_cast<std::size_t>(std::max<std::ptrdiff_t>(later - windows.begin() - 1, 0)));
        showWindow();
    });
}

Result<research::WalkPlan> WalkPage::plan() const {
    const auto training = research::parseLength(training_->text().toStdString());
    const auto test = research::parseLength(test_->text().toStdString());
    if (!training || !test) {
        return fail(training ? inField(test_, test.error()) : inField(training_, training.error()));
    }
    return readCount(leastTrades_, 0).map([&](std::size_t least) {
        return research::WalkPlan{*training, *test, anchored_->isChecked(), sources().objective(),
                                  static_cast<std::int64_t>(least)};
    });
}

void WalkPage::start() {
    const auto experiment = sources().experiment();
    const auto wanted = plan();
    if (!experiment || !wanted) {
        refuse(experiment ? wanted.error() : experiment.error());
        return;
    }
    const auto work = [experiment = *experiment, wanted = *wanted](const Progress& progress) {
        return runWalkForward(experiment.request, wanted, progress).map([&](workspace::Walk walk) {
            return std::make_shared<const Finished>(Finished{experiment, wanted.objective, std::move(walk)});
        });
    };
    launch(work, [this](const std::shared_ptr<const Finished>& finished) {
        finished_ = finished;
        const research::WalkForward& walk = finished->walk.result;
        std::vector<charts::EquitySample> samples;
        samples.reserve(walk.equity.size());
        for (const sim::EquityPoint& point : walk.equity) {
            samples.push_back({point.time, toMoney(point.equity), toMoney(point.deepestDrawdown)});
        }
        curve_->setCurve(std::move(samples), toMoney(walk.windows.front().balance));
        showWarnings(walk.warnings);
        table_->setCurrentIndex({});
        restyle();
    });
}

void WalkPage::restyle() {
    curve_->setColors(colors());
    if (!finished_) {
        return;
    }
    const research::WalkForward& walk = finished_->walk.result;
    curve_->setZone(shell().zone.zoneFor(finished_->walk.clock).clock);
    const std::optional<std::size_t> current = table_->currentRecord();
    table_->setRecords(walk.windows.size(), columns());
    table_->selectRecord(current);
    showWindow();
    const auto gained = std::ranges::count_if(walk.windows, [](const auto& each) { return each.test.netProfit > 0; });
    Page page;
    page.title(tr("The tests, joined"));
    page.sentence(finished_->experiment.subject.title, Tone::Dim);
    addScore(page, walk.joined);
    page.figure(tr("Windows with a profit"), tr("%1 of %2").arg(gained).arg(walk.windows.size()));
    page.figure(tr("Profit a day, against training"), shareText(walk.efficiency, 0));
    sheet_->setPage(page);
}

std::vector<RecordTable::Column> WalkPage::columns() const {
    using Window = const research::WalkWindow&;
    const auto windowAt = [finished = finished_](std::size_t index) -> Window {
        return finished->walk.result.windows[index];
    };
    const auto ifTraded = [windowAt](auto figure) {
        return [windowAt, figure](std::size_t index) {
            return windowAt(index).values.empty() ? std::nullopt : std::optional<double>(figure(windowAt(index)));
        };
    };
    const DisplayZone zone = shell().zone.zoneFor(finished_->walk.clock);
    std::vector<RecordTable::Column> all{
        {tr("Test from (%1)").arg(zone.name), [=](std::size_t index) { return zone.text(windowAt(index).testFrom); },
         [windowAt](std::size_t index) { return static_cast<double>(windowAt(index).testFrom); }}};
    for (std::size_t axis = 0; const QString& name : finished_->experiment.names) {
        const auto value = ifTraded([axis = axis++](Window window) { return window.values[axis]; });
        all.push_back(
            figureColumn(fontMetrics().elidedText(name, Qt::ElideMiddle, 10 * fontMetrics().height()), value, 0));
        all.back().text = [value](std::size_t index) {
            return value(index) ? valueText(*value(index)) : numberText(std::nullopt, 0);
        };
    }
    const research::Objective by = finished_->objective;
    const bool isGain = by != research::Objective::ProfitFactor;
    all.push_back(figureColumn(tr("%1 in training").arg(toQt(titleOf(by))),
                               ifTraded([by](Window window) { return valueOf(window.training, by); }), 2, isGain));
    all.push_back(
        figureColumn(tr("In the test"), ifTraded([by](Window window) { return valueOf(window.test, by); }), 2, isGain));
    all.push_back(
        figureColumn(tr("Trades"), ifTraded([](Window window) { return static_cast<double>(window.test.trades); }), 0));
    all.push_back(figureColumn(
        tr("Balance after"),
        [windowAt](std::size_t index) { return toMoney(windowAt(index).balance + windowAt(index).test.netProfit); },
        2));
    return all;
}

void WalkPage::showWindow() {
    const research::WalkWindow& window = finished_->walk.result.windows[table_->currentRecord().value_or(0)];
    curve_->markTime(window.testFrom);
    openTest->setEnabled(!window.values.empty());
}

void WalkPage::openWindow() {
    const research::WalkWindow& window = finished_->walk.result.windows[table_->currentRecord().value_or(0)];
    RunChoice choice = finished_->experiment.candidate(finished_->walk.variants, window.values).choice;
    choice.settings[QStringLiteral("--from")] = toQt(isoTime(window.testFrom));
    choice.settings[QStringLiteral("--to")] = toQt(isoTime(window.testTo));
    choice.settings[QStringLiteral("--balance")] = QString::number(toMoney(window.balance), 'f', 2);
    emit reviewRequested(choice);
}

} // namespace gb::ui
