#include "ui/chart/report_plots.h"

#include "charts/bar_plot.h"
#include "core/sim/distributions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QHeaderView>
#include <QTableWidget>

namespace gb::ui {
namespace {

using charts::BarPlot;

constexpr int monthsInYear = 12;

int signOf(double number) {
    return (number > 0 ? 1 : 0) - (number < 0 ? 1 : 0);
}

QString returnText(std::optional<double> percent, int decimals) {
    return percent ? signedText(percent, decimals) + u'%' : numberText(percent, 0);
}

QString readoutOf(const QString& period, std::optional<double> percent, Cents profit, const sim::Report& report) {
    return ReportPlots::tr("%1: %2, %3 %4", "period, return, profit, currency")
        .arg(period, returnText(percent, 2), signedText(toMoney(profit), 2), toQt(report.settings.account.currency));
}

QString readoutOf(const sim::MonthlyReturn& month, const sim::Report& report) {
    return readoutOf(toQt(sim::monthLabel(month.month)) + u' ' + QString::number(month.year), month.percent,
                     month.profit, report);
}

BarPlot::Content monthBars(const sim::Report& report) {
    BarPlot::Content content{.unit = QStringLiteral("%"), .leastStep = 0.01};
    for (const sim::YearlyReturn& year : sim::yearlyReturns(report)) {
        for (const sim::MonthlyReturn& month : year.months) {
            const int sinceJanuary = month.month - 1;
            content.bars.push_back(
                {.value = month.percent.value_or(0),
                 .sign = signOf(toMoney(month.profit)),
                 .label = sinceJanuary == 0 ? QString::number(month.year) : toQt(sim::monthLabel(month.month)),
                 .labelRank = static_cast<int>(std::ranges::count_if(
                     std::array{12, 6, 3}, [sinceJanuary](int every) { return sinceJanuary % every == 0; })),
                 .readout = readoutOf(month, report)});
        }
    }
    if (!content.bars.empty()) {
        const auto [worst, best] = std::ranges::minmax_element(content.bars, {}, &BarPlot::Bar::value);
        content.summary =
            ReportPlots::tr("%1 of %2 up · best %3 · worst %4")
                .arg(countText(std::ranges::count(content.bars, 1, &BarPlot::Bar::sign)),
                     countText(std::ssize(content.bars)), returnText(best->value, 2), returnText(worst->value, 2));
    }
    return content;
}

BarPlot::Content multipleBars(const sim::Report& report) {
    const sim::RHistogram histogram = sim::rHistogram(report.trades);
    if (histogram.bands.empty()) {
        return {.summary = report.trades.empty()
                               ? ReportPlots::tr("This run made no trade.")
                               : ReportPlots::tr("R is measured from a trade's first stop, and no trade had one.")};
    }
    BarPlot::Content content{.leastStep = 1};
    for (std::size_t index = 0; index < histogram.bands.size(); ++index) {
        const sim::RHistogram::Band& band = histogram.bands[index];
        const auto fromZero = std::llround(band.centre / histogram.width);
        const QString label = toQt(histogram.label(index));
        content.bars.push_back(
            {.value = static_cast<double>(band.trades),
             .sign = signOf(band.centre),
             .label = label,
             .labelRank = static_cast<int>(
                 std::ranges::count_if(std::array{8, 4, 2}, [fromZero](int every) { return fromZero % every == 0; })),
             .readout = ReportPlots::tr("Trades around %1 R: %2 (%3)")
                            .arg(label, countText(band.trades),
                                 shareText(sim::ratio(static_cast<double>(band.trades), report.metrics.tradesWithR)))});
    }
    content.summary = ReportPlots::tr("Average %1 R").arg(signedText(report.metrics.averageR(), 2));
    if (histogram.withoutStop > 0) {
        content.summary += ReportPlots::tr(" · without a stop: %1").arg(countText(histogram.withoutStop));
    }
    return content;
}

} // namespace

ReportPlots::ReportPlots(QWidget* parent)
    : QWidget(parent),
      months_(new BarPlot(tr("Monthly returns"), this)),
      multiples_(new BarPlot(tr("Trades by R multiple"), this)),
      table_(new QTableWidget(0, monthsInYear + 1, this)) {
    setObjectName(QStringLiteral("reportPlots"));
    setAttribute(Qt::WA_StyledBackground);
    months_->setObjectName(QStringLiteral("monthPlot"));
    multiples_->setObjectName(QStringLiteral("multiplePlot"));
    table_->setObjectName(QStringLiteral("monthTable"));
    table_->setAccessibleName(tr("Returns by month and year, in percent"));
    QStringList titles;
    for (int month = 1; month <= monthsInYear; ++month) {
        titles.append(toQt(sim::monthLabel(month)));
    }
    table_->setHorizontalHeaderLabels(titles << tr("Year"));
    table_->setFont(scaledFont(0.92));
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(monthsInYear, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setMinimumSectionSize(20);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setTabKeyNavigation(false);
    table_->setCornerButtonEnabled(false);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    setRun(nullptr);
}

void ReportPlots::setRun(std::shared_ptr<const workspace::Backtest> run) {
    run_ = std::move(run);
    const BarPlot::Content none{.summary = tr("A run's results are drawn here.")};
    months_->setContent(run_ ? monthBars(run_->report) : none);
    multiples_->setContent(run_ ? multipleBars(run_->report) : none);
    restyle();
    arrange();
}

void ReportPlots::restyle() {
    months_->setColors(colors());
    multiples_->setColors(colors());
    table_->setRowCount(0);
    if (run_) {
        fillTable();
    }
}

void ReportPlots::fillTable() {
    double largest = 1e-9;
    for (const BarPlot::Bar& bar : months_->content().bars) {
        largest = std::max(largest, std::abs(bar.value));
    }
    const auto addCell = [&](int column, std::optional<double> percent, const QString& readout) {
        const double size = std::abs(percent.value_or(0));
        auto* cell = new QTableWidgetItem(signedText(percent, largest < 10 ? 2 : size < 100 ? 1 : 0));
        cell->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        cell->setToolTip(tipText(readout));
        const double strength = size == 0 ? 0 : 0.08 + 0.34 * std::min(size / largest, 1.0);
        cell->setBackground(charts::blended(colors().panel, colorOf(toneOf(percent)), static_cast<float>(strength)));
        cell->setFont(scaledFont(0.92, column == monthsInYear ? QFont::DemiBold : QFont::Normal));
        table_->setItem(table_->rowCount() - 1, column, cell);
    };
    for (const sim::YearlyReturn& year : sim::yearlyReturns(run_->report)) {
        const QString name = QString::number(year.year);
        table_->insertRow(table_->rowCount());
        table_->setVerticalHeaderItem(table_->rowCount() - 1, new QTableWidgetItem(name));
        for (const sim::MonthlyReturn& month : year.months) {
            addCell(month.month - 1, month.percent, readoutOf(month, run_->report));
        }
        addCell(monthsInYear, year.percent, readoutOf(name, year.percent, year.profit, run_->report));
    }
}

void ReportPlots::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ReportPlots::arrange() {
    constexpr int margin = 8;
    const int row = table_->verticalHeader()->defaultSectionSize();
    const int rows = std::min(table_->rowCount(), (height() - 9 * row) / row - 1);
    const bool hasTable =
        rows >= std::clamp(table_->rowCount(), 1, 2) &&
        width() >= (monthsInYear + 2) * (table_->fontMetrics().horizontalAdvance(QStringLiteral("+88.8")) + 9);
    const int tableHeight = hasTable ? table_->horizontalHeader()->sizeHint().height() + rows * row + margin : 0;
    const QRect plots(0, 0, width(), height() - tableHeight);
    table_->setVisible(hasTable);
    table_->setGeometry(margin, plots.height(), width() - 2 * margin, std::max(tableHeight - margin, 0));
    if (plots.height() > plots.width() * 3 / 4) {
        months_->setGeometry(plots.adjusted(0, 0, 0, -plots.height() / 2));
        multiples_->setGeometry(plots.adjusted(0, months_->height(), 0, 0));
    } else {
        months_->setGeometry(plots.adjusted(0, 0, -plots.width() * 45 / 100, 0));
        multiples_->setGeometry(plots.adjusted(months_->width(), 0, 0, 0));
    }
}

} // namespace gb::ui
