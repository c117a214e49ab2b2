#include "core/workspace/html/html_report.h"
#include "tests/support/folder.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QDir>
#include <QRegularExpression>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;

namespace {

std::string buyAt(int hour, const Pieces& more = {}) {
    return playbookJson({phase("idle", {atHour(hour, "held", {buy({member("sl", "1995.2")})})}), phase("held", {})},
                        more);
}

workspace::Backtest runOf(const std::string& json, const sim::Markets& markets, const sim::Settings& settings = {}) {
    return {.playbook = loadPlaybook(json).playbook,
            .histories = markets.traded,
            .report = backtest(json, markets, settings)};
}

workspace::Backtest reportedRun(int hour = 1) {
    return runOf(buyAt(hour), {{hourly(flatAt({2000, 2000, 2004, 2010}), 20)}});
}

/// What is wrong with a page, if anything: a tag that is not ours or not closed, or a number that is none.
std::string faultIn(const std::string& page) {
    static const QRegularExpression tag(QStringLiteral("<(/?)([^\\s>]*)([^>]*)>"));
    static const QRegularExpression unwanted(QStringLiteral("\\b(nan|inf|href|src|on\\w+=)"));
    static const QStringList ours =
        QStringLiteral("html head title style body header footer section div span p b h1 h2 h3 "
                       "ul li code table thead tr th td figure figcaption svg path text circle")
            .split(u' ');
    QStringList open;
    for (const QRegularExpressionMatch& match : tag.globalMatch(QString::fromStdString(page))) {
        const QString name = match.captured(2);
        if (name == u"meta" || name == u"!DOCTYPE") {
            continue;
        }
        if (!ours.contains(name) || match.captured(3).contains(unwanted)) {
            return match.captured().toStdString();
        }
        if (match.captured(1).isEmpty()) {
            open.append(name);
        } else if (open.empty() || open.takeLast() != name) {
            return "unbalanced " + name.toStdString();
        }
    }
    return open.join(u' ').toStdString();
}

} // namespace

class HtmlReportTest : public QObject {
    Q_OBJECT

private slots:
    void statesTheFiguresTheRulesAndTheTrades() {
        const std::string page = workspace::htmlReport(reportedRun());
        for (const char* part :
             {"<b class=up>+98.00</b>", "+0.10%", "To held", "<code>1995.2</code>", "Best trades",
              "<td>2025-03-04 01:00</td><td>Buy</td><td>0.10</td><td>2000.20</td><td>1995.20</td>", "Mar 2025: +0.10%",
              "Trades around +2 R: 1", "By entry phase", "prefers-color-scheme"}) {
            VERIFY_CONTAINS(page, part);
        }
        QVERIFY(page.find("Worst trades") == std::string::npos);
        QVERIFY(page.find("url(") == std::string::npos);
    }

    void noticesComeBeforeAnyFigure() {
        workspace::Backtest run = reportedRun();
        run.report.notices = {"Entries were paused."};
        const std::string page = workspace::htmlReport(run);
        QVERIFY(page.find("Entries were paused.") < page.find("+98.00"));
    }

    void aRunWithNoTradeSaysWhy() {
        workspace::Backtest run = reportedRun(20);
        run.whyNoTrade = {"The hour never came."};
        const std::string page = workspace::htmlReport(run);
        VERIFY_CONTAINS(page, "This run made no trade.");
        VERIFY_CONTAINS(page, "The hour never came.");
        QCOMPARE(faultIn(page), "");
    }

    void usersTextStaysText() {
        const std::string markup = "</title><i>a & b</i>";
        workspace::Backtest run = reportedRun();
        playbook::Playbook renamed = *run.playbook;
        renamed.name = renamed.description = renamed.phases[1].name = renamed.phases[0].description = markup;
        renamed.rules[0].description = markup;
        run.playbook = std::make_shared<const playbook::Playbook>(renamed);
        History history = *run.histories[0];
        history.symbol.name = run.report.symbols[0].name = run.report.trades[0].origin = markup;
        run.histories = {std::make_shared<const History>(history)};
        run.report.settings.account.currency = markup;
        run.report.notices = run.report.warnings = run.report.assumptions = {markup};
        const std::string page = workspace::htmlReport(run);
        QCOMPARE(faultIn(page), "");
        VERIFY_CONTAINS(page, "<h1>&lt;/title&gt;&lt;i&gt;a &amp; b&lt;/i&gt;</h1>");
    }

    void namesFilesButNotTheirFolders() {
        const Folder folder;
        QVERIFY(QDir().mkpath(QString::fromStdString(folder.path("Jane Doe"))));
        const std::string prices = folder.write("Jane Doe/bars.csv", csvOf(*hourly(flatAt({2000, 2000, 2004, 2010}))));
        const auto run = workspace::runBacktest(
            {.playbookPath = folder.write("Jane Doe/playbook.json", buyAt(1)), .data = {.files = {{prices}}}});
        VERIFY_OK(run);
        const std::string page = workspace::htmlReport(**run);
        VERIFY_CONTAINS(page, "bars.csv");
        QVERIFY(page.find("Jane") == std::string::npos);
    }

    void fiftyThousandTradesStillFitInAMail() {
        workspace::Backtest run = reportedRun();
        run.report.trades.resize(50'000, run.report.trades.front());
        const std::string page = workspace::htmlReport(run);
        QVERIFY(page.size() < 400'000);
        VERIFY_CONTAINS(page, "The first and last 500 of 50,000 trades");
        VERIFY_CONTAINS(page, "Trades left out here: 49,000");
        VERIFY_CONTAINS(page, ">50,000</td><td>2025-03-04");
    }

    void anyRunGivesASoundPage() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            const RandomRun random(seed);
            RC_ASSERT(faultIn(workspace::htmlReport(runOf(random.playbook, random.markets, random.settings))) == "");
        }));
    }
};

GLASSBOX_TEST(HtmlReportTest)
#include "html_report_test.moc"
