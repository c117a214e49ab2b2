#include "ui/research/luck_page.h"

#include "charts/fan_chart.h"
#include "ui/runs/finished_run.h"
#include "ui/widgets/figures.h"

#include <QCheckBox>
#include <QLineEdit>

namespace gb::ui {
namespace {

using research::MonteCarlo;
using research::MonteCarloPlan;

struct Redrawn {
    MonteCarlo result;
    std::vector<std::string> notices;
};

Result<Redrawn> redrawTrades(const RunChoice& choice, MonteCarloPlan plan, const std::string& lossLimit,
                             const Progress& progress) {
    const auto opened = runOrOpen(choice, progress.part(0, 0.6));
    if (!opened) {
        return fail(opened.error());
    }
    const sim::Report& report = opened->backtest->report;
    if (!lossLimit.empty()) {
        const auto limit = research::parseLossLimit(lossLimit, report.settings.account.balance);
        if (!limit) {
            return fail(limit.error());
        }
        plan.lossLimit = *limit;
    }
    return monteCarlo(tradeProfitsOf(*opened->backtest), plan, workspace::threadsOrCores(0), progress.part(0.6, 1))
        .map([&](MonteCarlo result) { return Redrawn{std::move(result), report.notices}; });
}

} // namespace

LuckPage::LuckPage(View* view, const Shell& shell, const ResearchSources& sources)
    : AnalysisPage(view, shell, sources,
                   {{"monteCarlo", tr("Redraw the trades"), tr("F7")},
                    tr("Monte Carlo"),
                    tr("Redrawing the trades"),
                    tr("Monte Carlo draws the selected combination's trades again at random, to show the profits and "
                       "drawdowns that other luck could bring. With none selected, it takes the numbers as they are."),
                    tr("The trades could not be redrawn.")}),
      runs_(addField("drawCount", tr("Draws"), QString::number(MonteCarloPlan().runs))),
      length_(addField("drawLength", tr("Trades"), {})),
      lossLimit_(addField("lossLimit", tr("Loss limit"), QStringLiteral("10%"))),
      seed_(addField("drawSeed", tr("Seed"), QStringLiteral("1"))),
      shuffle_(new QCheckBox(tr("Only reorder"))),
      fan_(new charts::FanChart),
      sheet_(new Sheet("luckFigures", tr("Percentiles and chances"))) {
    length_->setPlaceholderText(tr("all"));
    lossLimit_->setToolTip(tr("Money, or a share of the balance"));
    shuffle_->setObjectName(QStringLiteral("shuffle"));
    shuffle_->setToolTip(tr("Draw no trade twice"));
    addControl({}, shuffle_);
    setBody(splitOf(Qt::Horizontal, {fan_, 64}, {sheet_, 36}));
}

Result<MonteCarloPlan> LuckPage::plan() const {
    const bool allTrades = length_->text().trimmed().isEmpty();
    const auto runs = readCount(runs_, 1);
    const auto length = allTrades ? Result<std::size_t>(0) : readCount(length_, 1);
    const auto seed = readCount(seed_, 0);
    if (!runs || !length || !seed) {
        return fail(!runs ? runs.error() : !length ? length.error() : seed.error());
    }
    return MonteCarloPlan{shuffle_->isChecked() ? MonteCarloPlan::Method::Shuffle : MonteCarloPlan::Method::Resample,
                          *runs, *seed, allTrades ? std::nullopt : std::optional(*length)};
}

void LuckPage::start() {
    const auto wanted = plan();
    if (!wanted) {
        refuse(wanted.error());
        return;
    }
    const Candidate candidate = sources().selected();
    launch([choice = candidate.choice, wanted = *wanted, limit = lossLimit_->text().trimmed().toStdString()](
               const Progress& progress) { return redrawTrades(choice, wanted, limit, progress); },
           [this, title = candidate.title](Redrawn redrawn) {
               subject_ = title;
               result_ = std::move(redrawn.result);
               showWarnings(redrawn.notices);
               restyle();
           });
}

void LuckPage::restyle() {
    if (!result_) {
        return;
    }
    const auto money = [](std::optional<Cents> cents) { return cents ? std::optional(toMoney(*cents)) : std::nullopt; };
    std::vector<charts::FanChart::Step> steps;
    for (const MonteCarlo::Band& band : result_->bands) {
        auto& step =
            steps.emplace_back(charts::FanChart::Step{static_cast<double>(band.trades), {}, money(band.actual)});
        std::ranges::transform(std::span(band.profit).first(step.profits.size()), step.profits.begin(), toMoney);
    }
    fan_->setFan(steps, money(result_->lossLimit), colors());
    sheet_->setPage(figures());
}

Page LuckPage::figures() const {
    const MonteCarlo& result = *result_;
    Page page;
    page.title(subject_);
    page.sentence(tr("%1 draws of %2 trades")
                      .arg(countText(static_cast<std::int64_t>(result.runs)),
                           countText(static_cast<std::int64_t>(result.trades))),
                  Tone::Dim);
    const auto addRow = [&page](const QString& name, Cents profit, Cents drawdown) {
        page.row({{name, Tone::Dim},
                  {signedText(toMoney(profit), 2), toneOf(toMoney(profit))},
                  {numberText(toMoney(drawdown), 2)}});
    };
    page.row({{tr("Percentile"), Tone::Dim}, {tr("Net profit"), Tone::Dim}, {tr("Max drawdown"), Tone::Dim}});
    for (std::size_t index = 0; index < result.profit.size(); ++index) {
        addRow(QString::number(MonteCarlo::percentiles[index]), result.profit[index], result.drawdown[index]);
    }
    addRow(tr("The run itself"), result.actualProfit, result.actualDrawdown);
    page.heading(tr("The chance of"));
    page.figure(tr("Ending with a loss"), shareText(result.chanceOfLoss));
    if (result.lossLimit) {
        const QString limit = numberText(toMoney(*result.lossLimit), 2);
        page.figure(tr("Falling %1 under the first balance").arg(limit), shareText(result.chanceOfLimit));
        page.figure(tr("Falling %1 from a peak").arg(limit), shareText(result.chanceOfTrailingLimit));
    }
    page.sentence(tr("Falls are measured between closed trades, which are drawn independently. Open losses and losing "
                     "streaks make real falls deeper."),
                  Tone::Dim);
    return page;
}

} // namespace gb::ui
