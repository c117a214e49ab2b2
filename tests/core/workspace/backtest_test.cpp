#include "core/workspace/exports.h"
#include "tests/support/builders.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace gb;
using namespace gb::test;

namespace {

const std::string goldCsv = csvOf(*hourly(flatAt({2000, 2000, 2004, 2010}), 20));

std::string buyAtOne(const std::string& firstPhase = "idle") {
    return playbookJson({phase(firstPhase, {atHour(1, "held", {buy({member("sl", "1995.2")})})}), phase("held", {})},
                        {"\"initial_phase\": \"" + firstPhase + "\""});
}

Result<std::shared_ptr<const workspace::Backtest>> run(const Folder& folder, workspace::DataRequest data,
                                                       const std::string& json = buyAtOne()) {
    return workspace::runBacktest(
        {.playbookPath = folder.write("playbook.json", json), .data = std::move(data), .forReview = true});
}

} // namespace

class BacktestTest : public QObject {
    Q_OBJECT

private slots:
    void writesTradesAndReport() {
        const Folder folder;
        const auto backtest = run(folder, {.files = {{folder.write("bars é.csv", goldCsv)}}});
        VERIFY_OK(backtest);
        VERIFY_CONTAINS(workspace::tradesCsv(**backtest), "\n2025-03-04T01:00:00Z,BUY,0.10,2000.20,1995.20,,2025-03-"
                                                          "04T03:00:00Z,2010.00,end_of_data,98.00,XAUUSD,1.9600,");
        const QJsonObject report =
            QJsonDocument::fromJson(QByteArray::fromStdString(workspace::reportJson(**backtest))).object();
        QCOMPARE(report["summary"]["final_balance"].toDouble(), 100'098.0);
        QVERIFY(report["summary"]["profit_factor"].isNull());
        QCOMPARE(report["trades"][0]["direction"].toString(), "LONG");
        QCOMPARE(report["by_session"]["ASIAN"]["net_pnl"].toDouble(), 98.0);
        QCOMPARE(report["costs"]["spread"].toDouble(), 2.0);
        QVERIFY(report["assumptions"][0].toString().contains("the playbook's XAUUSD"));
        QCOMPARE((*backtest)->timelines.at(0).phases.at(0).time, hourAt(1));
    }

    void aUsersNameStaysTextInACell() {
        const Folder folder;
        const auto backtest = run(folder, {.files = {{folder.write("bars.csv", goldCsv)}}}, buyAtOne("=1+1,x"));
        VERIFY_OK(backtest);
        QVERIFY(workspace::tradesCsv(**backtest).ends_with(",\"'=1+1,x\"\n"));
    }

    void anIndexIsNotRunAsThePlaybooksGold() {
        const Folder folder;
        workspace::DataRequest data{.files = {{folder.write("US30_H1_2025.csv", goldCsv)}}};
        VERIFY_CONTAINS(run(folder, data).error().describe(), "contract size of US30");
        data.contractSize[""] = 5;
        QCOMPARE(run(folder, data).value()->report.metrics.netProfit(), 490);
    }

    void filesNameTheirSymbolsOnOneAccount() {
        const Folder folder;
        const std::string euro = folder.write("eurusd.csv", csvOf(*hourly(flatAt({1.1, 1.1, 1.1, 1.1}), 0, "EURUSD")));
        const std::string json = playbookJson({phase("idle", {atHour(1, "held", {buy()})}), phase("held", {})});
        workspace::DataRequest data{.files = {{euro}, {folder.write("other.csv", goldCsv), "XAUUSDm"}}};
        const auto backtest = run(folder, data, json);
        VERIFY_OK(backtest);
        QCOMPARE((*backtest)->report.bySymbol.size(), 2U);
        VERIFY_CONTAINS((*backtest)->report.warnings.at(0), "written for XAUUSD, but was run on EURUSD");
        data.contractSize[""] = 10;
        VERIFY_CONTAINS(run(folder, data, json).error().describe(), "several symbols");
    }

    void aPlaybookSavedByNotepadReadsTheSame() {
        const Folder folder;
        std::string utf16 = "\xFF\xFE";
        for (const char c : buyAtOne()) {
            utf16 += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
        }
        for (const std::string& json : {utf16, "\xEF\xBB\xBF" + buyAtOne()}) {
            const auto backtest = run(folder, {.files = {{folder.write("bars.csv", goldCsv)}}}, json);
            VERIFY_OK(backtest);
            QCOMPARE((*backtest)->report.trades.size(), 1U);
        }
    }

    void theSystemsWordsFitIntoASentence() {
        struct Failed : QFile {
            explicit Failed(const QString& words) { setErrorString(words); }
        };
        QCOMPARE(workspace::failureOf(Failed("Access is denied.")), "Access is denied");
        QCOMPARE(workspace::failureOf(Failed("拒绝访问。")), "拒绝访问");
        QCOMPARE(workspace::failureOf(Failed("Permission denied")), "Permission denied");
    }

    void aFailedSaveLeavesNothingBehind() {
        const Folder folder;
        QVERIFY(workspace::saveFile(folder.path("out.csv"), "kept"));
        const auto failed = workspace::saveFile(folder.path("out.csv/inside"), "lost");
        QVERIFY(!failed && !failed.error().remedy.empty());
        QVERIFY(!workspace::saveFile(folder.path(), "lost"));
        QCOMPARE(readFile(folder.path("out.csv")), "kept");
    }
};

GLASSBOX_TEST(BacktestTest)
#include "backtest_test.moc"
