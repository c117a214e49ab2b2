#include "charts/bar_plot.h"
#include "tests/support/test.h"
#include "ui/chart/report_plots.h"

#include <QTableWidget>

using namespace gb;

namespace {

std::shared_ptr<const workspace::Backtest> twoMonths() {
    workspace::Backtest run;
    run.report.monthEnds = {{2024, 12, 11'000'000}, {2025, 1, 10'450'000}};
    for (const double exit : {9'900, 9'900, 10'200}) {
        run.report.trades.push_back({.entryPrice = 10'000, .exitTicks = exit, .initialLevels = {.stop = 9'900}});
        run.report.metrics.add(run.report.trades.back());
    }
    return std::make_shared<const workspace::Backtest>(std::move(run));
}

QString firstReadout(const ui::ReportPlots& plots, const char* name) {
    auto* plot = plots.findChild<charts::BarPlot*>(name);
    QTest::keyClick(plot, Qt::Key_Right);
    return plot->accessibleDescription();
}

} // namespace

class ReportPlotsTest : public QObject {
    Q_OBJECT

private slots:
    void eachBarCanBeReadOut() {
        ui::ReportPlots plots;
        plots.setRun(twoMonths());
        QCOMPARE(plots.findChild<QWidget*>("monthPlot")->accessibleDescription(),
                 "1 of 2 up · best +10.00% · worst −5.00%");
        QCOMPARE(firstReadout(plots, "monthPlot"), "Dec 2024: +10.00%, +10,000.00 USD");
        QCOMPARE(firstReadout(plots, "multiplePlot"), "Trades around −1 R: 2 (66.7%)");
        plots.setRun(std::make_shared<const workspace::Backtest>());
        QCOMPARE(firstReadout(plots, "multiplePlot"), "This run made no trade.");
    }

    void theTableShowsWhereThereIsRoom() {
        ui::ReportPlots plots;
        plots.setRun(twoMonths());
        plots.resize(620, 200);
        plots.show();
        const auto* table = plots.findChild<QTableWidget*>();
        QVERIFY(!table->isVisible());
        plots.resize(900, 400);
        QVERIFY(QTest::qWaitFor([table] { return table->isVisible(); }));
        QCOMPARE(table->item(1, 0)->text(), "−5.0");
        QCOMPARE(table->item(0, 12)->text(), "+10.0");
    }
};

GLASSBOX_TEST(ReportPlotsTest)
#include "report_plots_test.moc"
