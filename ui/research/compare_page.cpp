#include "ui/research/compare_page.h"

#include "charts/candle_chart.h"
#include "core/workspace/runs/comparison.h"
#include "ui/runs/finished_run.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QMenu>

namespace gb::ui {
namespace {

QString sideLetter(std::size_t index) {
    return index == 0 ? ComparePage::tr("A") : ComparePage::tr("B");
}

/// The symbol that the exchange first has news of.
std::size_t symbolInFocus(const std::optional<research::Exchange>& exchange) {
    for (const research::Message& message : exchange ? exchange->messages : std::vector<research::Message>()) {
        if (message.symbol && kindOf(message.type).family != research::Family::Analysis &&
            !kindOf(message.type).routine) {
            return *message.symbol;
        }
    }
    return 0;
}

} // namespace

struct ComparePage::Finished {
    std::array<QString, 2> titles;
    std::array<RunScene, 2> scenes;
    workspace::Comparison comparison;
};

ComparePage::ComparePage(View* view, const Shell& shell, const ResearchSources& sources)
    : AnalysisPage(view, shell, sources,
                   {{"compareRuns", tr("Compare"), tr("F8")},
                    tr("Side by side"),
                    tr("Comparing"),
                    tr("Two runs are shown at the first candle on which they decide differently, with the reasons of "
                       "each. Compare the numbers as they are, combinations of a sweep, or saved runs."),
                    tr("The runs could not be compared.")}),
      verdict_(new Sheet("divergence", tr("Where the runs part"))) {
    QWidget* first = addSide(0);
    QWidget* second = addSide(1);
    choose(0, tr("The numbers as they are"), sources.unchanged);
    choose(1, tr("The selected combination"), sources.selected);
    verdict_->setMinimumHeight(4 * fontMetrics().height());
    setBody(splitOf(Qt::Vertical, {verdict_, 10}, {splitOf(Qt::Horizontal, {first, 1}, {second, 1}), 90}));
}

QWidget* ComparePage::addSide(std::size_t index) {
    const bool isFirst = index == 0;
    const QString name = tr("Run %1").arg(sideLetter(index));
    Side& side = sides_[index];
    side = {makeMenuButton({isFirst ? "runA" : "runB", name, isFirst ? tr("Alt+A") : tr("Alt+B")}, "picker"),
            new charts::CandleChart, new Sheet(isFirst ? "saidA" : "saidB", name)};
    side.chart->setObjectName(isFirst ? QStringLiteral("chartA") : QStringLiteral("chartB"));
    addControl(name, side.picker);
    QMenu* menu = side.picker->menu();
    for (const auto& [title, source] : {std::pair(tr("The numbers as they are"), sources().unchanged),
                                        std::pair(tr("The selected combination"), sources().selected)}) {
        menu->addAction(title, this, [this, index, title = title, source = source] { choose(index, title, source); });
    }
    const auto keep = [this, index](const Candidate& kept) { choose(index, kept.title, [kept] { return kept; }); };
    menu->addAction(tr("Keep the combination that is selected now"), this,
                    [this, keep] { keep(sources().selected()); });
    menu->addAction(tr("Open a saved run…"), this, [this, keep] {
        askForFiles(window(), {tr("Open a saved run"), tr("Runs (*.gbrun);;All files (*)")}, false,
                    [keep](const QStringList& paths) {
                        keep({QFileInfo(paths.front()).fileName(), {.runFile = paths.front()}});
                    });
    });
    return splitOf(Qt::Vertical, {side.chart, 58}, {side.sheet, 42});
}

void ComparePage::choose(std::size_t index, const QString& title, std::function<Candidate()> source) {
    sides_[index].source = std::move(source);
    setPicked(sides_[index].picker, title, title);
}

Result<std::shared_ptr<const ComparePage::Finished>> ComparePage::compare(const std::array<Candidate, 2>& candidates,
                                                                          const Progress& progress) {
    const auto first = runOrOpen(candidates[0].choice, progress.part(0, 0.35));
    const auto second = first.and_then(
        [&](const auto& /*first*/) { return runOrOpen(candidates[1].choice, progress.part(0.35, 0.7)); });
    auto comparison = second.and_then([&](const workspace::OpenedRun& other) {
        return compareRuns(*first->backtest, *other.backtest, progress.part(0.7, 0.8));
    });
    if (!comparison) {
        return fail(comparison.error());
    }
    const Timeframe timeframe =
        std::max({std::min(naturalTimeframe(*first->backtest), naturalTimeframe(*second->backtest)),
                  first->backtest->report.baseTimeframe, second->backtest->report.baseTimeframe});
    const auto left = buildScene(first->backtest, symbolInFocus(comparison->first), timeframe, progress.part(0.8, 0.9));
    const auto right =
        buildScene(second->backtest, symbolInFocus(comparison->second), timeframe, progress.part(0.9, 1));
    if (!left || !right) {
        return fail(left ? right.error() : left.error());
    }
    return std::make_shared<const Finished>(
        Finished{{candidates[0].title, candidates[1].title}, {*left, *right}, std::move(*comparison)});
}

void ComparePage::start() {
    launch([candidates = std::array{sides_[0].source(), sides_[1].source()}](
               const Progress& progress) { return compare(candidates, progress); },
           [this](const std::shared_ptr<const Finished>& finished) {
               finished_ = finished;
               restyle();
               const std::optional<UtcSeconds> time = finished->comparison.divergence.time;
               for (std::size_t index = 0; index < sides_.size(); ++index) {
                   charts::CandleChart* chart = sides_[index].chart;
                   chart->setScene(finished->scenes[index].scene);
                   chart->pickTime(time);
                   // The chart may not have its size before the page is laid out.
                   const auto reveal = [chart, time] { chart->revealTime(*time); };
                   if (time) {
                       QMetaObject::invokeMethod(chart, reveal, Qt::QueuedConnection);
                   }
               }
           });
}

void ComparePage::restyle() {
    for (std::size_t index = 0; index < sides_.size(); ++index) {
        const Side& side = sides_[index];
        side.chart->setColors(colors());
        if (finished_) {
            const RunScene& scene = finished_->scenes[index];
            const DisplayZone zone = shell().zone.zoneFor(scene.run->histories[scene.symbol]->clock);
            side.chart->setZone(zone.clock, zone.name);
            side.sheet->setPage(sidePage(index));
        }
    }
    if (finished_) {
        verdict_->setPage(verdictPage());
    }
}

Page ComparePage::verdictPage() const {
    constexpr std::size_t mostInputs = 20;
    const research::Divergence& divergence = finished_->comparison.divergence;
    const DisplayZone zone = shell().zone.zoneFor(finished_->scenes[0].run->histories.front()->clock);
    Page page;
    page.title(divergence.from > divergence.until ? tr("They cover different periods, so they have no tick to compare")
               : divergence.time ? tr("They first decide differently at %1").arg(zone.text(*divergence.time))
                                 : tr("They decide alike at every tick from %1 to %2")
                                       .arg(zone.text(divergence.from), zone.text(divergence.until)));
    const std::vector<std::string>& inputs = finished_->comparison.inputs;
    QStringList lines;
    std::ranges::transform(std::span(inputs).first(std::min(inputs.size(), mostInputs)), std::back_inserter(lines),
                           toQt);
    if (inputs.size() > mostInputs) {
        lines.append(tr("and %1 more").arg(inputs.size() - mostInputs));
    }
    if (!divergence.phasesCompared) {
        lines.prepend(tr("Their phases have different names, so only orders were compared."));
    }
    page.sentence(lines.empty() ? tr("Their inputs are the same.") : lines.join(QStringLiteral("  ·  ")), Tone::Dim);
    return page;
}

Page ComparePage::sidePage(std::size_t index) const {
    const workspace::Comparison& comparison = finished_->comparison;
    const sim::Report& report = finished_->scenes[index].run->report;
    const double profit = toMoney(report.metrics.netProfit());
    Page page;
    page.title(QStringLiteral("%1: %2").arg(sideLetter(index), finished_->titles[index]));
    page.sentence(tr("%1 %2 · trades: %3 · profit factor %4 · drawdown %5")
                      .arg(signedText(profit, 2), toQt(report.settings.account.currency),
                           countText(report.metrics.trades), numberText(report.metrics.profitFactor(), 2),
                           numberText(toMoney(report.metrics.maxDrawdown), 2)),
                  toneOf(profit));
    const std::optional<research::Exchange>& exchange = index == 0 ? comparison.first : comparison.second;
    if (!exchange) {
        page.sentence(comparison.divergence.time ? tr("It has no bar at that time.") : QString(), Tone::Dim);
        return page;
    }
    const auto isRoutine = [](const research::Message& message) { return kindOf(message.type).routine; };
    const bool allRoutine = std::ranges::all_of(exchange->messages, isRoutine);
    for (const research::Message& message : exchange->messages) {
        if (allRoutine || !isRoutine(message)) {
            const bool named = message.symbol && report.symbols.size() > 1;
            page.sentence(toQt((named ? report.symbols[*message.symbol].name + ": " : "") + message.summary));
            if (!message.rationale.empty()) {
                page.sentence(toQt(message.rationale), Tone::Dim);
            }
        }
    }
    return page;
}

} // namespace gb::ui
