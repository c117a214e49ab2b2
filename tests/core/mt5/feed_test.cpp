#include "tests/core/mt5/linked.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;
using live::AskHistory;
using live::ClosedBar;
using live::HistoryPage;
using terminal::Lane;
using terminal::Terminal;

namespace {

void followGold(Linked& linked, std::optional<UtcSeconds> last) {
    QVERIFY(linked.replyTo(linked.link().subscribe("XAUUSD", Timeframe::M1, last)).has_value());
}

/// Each as its minutes from `origin`, with `m` if it was missed.
std::string barsSeen(const Linked& linked, UtcSeconds origin = thursdayNoon) {
    std::string list;
    for (const ClosedBar& closed : linked.app->all<ClosedBar>()) {
        list +=
            (list.empty() ? "" : " ") + std::to_string((closed.bar.time - origin) / 60) + (closed.missed ? "m" : "");
    }
    return list;
}

} // namespace

class FeedTest : public QObject {
    Q_OBJECT

private slots:
    void describesTheBrokersSymbols() {
        Linked linked;
        QCOMPARE(linked.answerTo<std::vector<std::string>>(live::AskSymbols()),
                 (std::vector<std::string>{"XAUUSD", "XAGUSD"}));
        linked.gold().rules = {.gtcMode = mql::SYMBOL_ORDERS_DAILY,
                               .chartMode = mql::SYMBOL_CHART_MODE_LAST,
                               .tickPoints = 5,
                               .stopsLevel = 30,
                               .freezeLevel = 10};
        const auto info = linked.answerTo<live::SymbolInfo>(live::AskSymbol{"XAUUSD"});
        QVERIFY(info.spec.digits == 2 && info.spec.contractSize == 100 && info.spec.lotStep == 0.01);
        QVERIFY(info.spec.stopsLevel == 30 && info.freezeLevel == 10 && info.spec.tripleSwapWeekday == 2);
        QVERIFY(info.tickSize == 0.05 && info.tickValueLoss == 5);
        QVERIFY(info.takesLevels && !info.keepsLevels && !info.bidBars);
        QCOMPARE(info.sessions.size(), 5U);
        QVERIFY(info.sessions[0].weekday == 0 && info.sessions[0].toSecond == secondsPerDay);

        VERIFY_CONTAINS(linked.problemWith(live::AskSymbol{"GOLD"}), "no such symbol");
        VERIFY_CONTAINS(linked.problemWith(live::AskSymbol{""}), "no such symbol");
        QVERIFY(!linked.replyTo(linked.link().subscribe("GOLD", Timeframe::M1, {})).has_value());
    }

    void pagesBackThroughClosedBarsOnly() {
        Linked linked;
        linked.gold().synchronized = false;
        QCOMPARE(linked.answerTo<HistoryPage>(AskHistory{"XAUUSD"}).rest, HistoryPage::Rest::Loading);
        linked.gold().synchronized = true;

        const Bars& all = quietMarket()[0]->bars;
        std::size_t left = all.firstAtOrAfter(thursdayNoon);
        AskHistory query{"XAUUSD"};
        for (const auto rest : {HistoryPage::Rest::More, HistoryPage::Rest::More, HistoryPage::Rest::End}) {
            const auto page = linked.answerTo<HistoryPage>(query);
            QCOMPARE(page.rest, rest);
            for (std::size_t i = page.bars.size(); i-- > 0;) {
                QVERIFY(page.bars.at(i) == all.at(--left));
            }
            query.before = page.bars.time.at(0);
        }
        QCOMPARE(left, 0U);

        // The server's day starts at 22:00 UTC.
        const auto days = linked.answerTo<HistoryPage>(AskHistory{"XAUUSD", Timeframe::D1, {}, 1});
        QCOMPARE(days.bars.time, std::vector{thursdayNoon - 38 * secondsPerHour});
    }

    void deliversTicksAndEachBarAsItCloses() {
        Linked linked;
        followGold(linked, thursdayNoon - 60);
        linked.run(57'000, 500);
        QCOMPARE(barsSeen(linked), "");
        linked.step(1'000);
        QCOMPARE(barsSeen(linked), "0");
        const ClosedBar closed = linked.app->all<ClosedBar>().at(0);
        QVERIFY((closed.bar == Bar{thursdayNoon, 2000, 2000.5, 1999.5, 2000, 60, 20}));
        QVERIFY(closed.nextTime == thursdayNoon + 60 && closed.nextOpen == 2000 && closed.nextSpreadPoints == 20);
        const live::PriceTick tick = linked.app->all<live::PriceTick>().back();
        QVERIFY(tick.time == closed.nextTime * 1'000 && tick.bid == 2000 && tick.ask == 2000.2);

        linked.link().unsubscribe("XAUUSD");
        linked.app->events.clear();
        linked.run(61'000, 1'000);
        QVERIFY(linked.app->all<live::PriceTick>().empty() && linked.app->all<ClosedBar>().empty());
    }

    void aBarComesAfterAStopThatWasHitBeforeIt() {
        for (const std::string lost : {"nothing", "\"trade\""}) {
            Linked linked;
            followGold(linked, thursdayNoon - 60);
            linked.open();
            linked.run((thursdayNoon + 60) * 1'000 - 10 - linked.server().now(), 500);
            linked.meddle(Lane::Event, lost, {});
            linked.desktop().losesTransactions = true;
            linked.server().quote("XAUUSD", 1985);
            linked.step(10);
            QCOMPARE(barsSeen(linked), "");
            linked.step(10);
            QCOMPARE(linked.deals(), "opens 1 expert; closes 1 stop");
            QVERIFY(std::holds_alternative<ClosedBar>(linked.app->events.back()));
            QCOMPARE(barsSeen(linked), "0");
        }
    }

    void aGapInTheEventsSkipsNoBarAndNoDeal() {
        Linked linked;
        followGold(linked, thursdayNoon - 60);
        linked.run(56'000, 500);
        linked.meddle(Lane::Event, "", {});
        linked.server().openByHand("XAUUSD", 1, 2);
        linked.run(2'500);
        linked.stopMeddling();
        linked.run(1'500);
        QCOMPARE(linked.link().counters().gaps, 1);
        QCOMPARE(linked.deals(), "opens 2 manual");
        QCOMPARE(barsSeen(linked), "0");
        linked.run(60'000, 1'000);
        QCOMPARE(barsSeen(linked), "0 1");
    }

    void barsThatClosedWhileTheTerminalWasDownAreMissed() {
        Linked linked;
        followGold(linked, thursdayNoon - 60);
        linked.stopTerminal(&Terminal::crash);
        linked.run(220'000, 5'000);
        linked.startTerminal();
        linked.run(20'000);
        QCOMPARE(barsSeen(linked), "0m 1m 2m 3");
    }

    void oldEventsAfterASleepAreMissedByTheirAge() {
        Linked linked;
        followGold(linked, thursdayNoon - 60);
        linked.app->asleep = true;
        linked.run(160'000, 1'000);
        linked.app->events.clear();
        linked.app->asleep = false;
        QCOMPARE(linked.trade(buyGold()), "retry offline");
        linked.run(2'000);
        QCOMPARE(linked.link().counters().gaps, 0);
        QCOMPARE(barsSeen(linked), "0m 1m");
        QVERIFY(linked.link().counters().here.stale > 100);
        QVERIFY(linked.app->all<live::PriceTick>().at(0).time >= (thursdayNoon + 155) * 1'000);
    }

    void catchesUpOverSeveralPagesAndSaysWhereHistoryEnds() {
        Linked linked;
        const UtcSeconds last = thursdayNoon - 3 * secondsPerDay;
        followGold(linked, last);
        linked.run(2'000);
        auto bars = linked.app->all<ClosedBar>();
        QCOMPARE(bars.size(), 4'319U);
        for (std::size_t i = 0; i < bars.size(); ++i) {
            QVERIFY(bars[i].nextTime == bars[i].bar.time + 60 && !bars[i].afterHole);
            QCOMPARE(bars[i].bar.time, last + 60 * static_cast<UtcSeconds>(i + 1));
        }

        linked.app->events.clear();
        linked.gold().mostBars = 100;
        followGold(linked, last);
        linked.run(2'000);
        bars = linked.app->all<ClosedBar>();
        QCOMPARE(bars.size(), 99U);
        QVERIFY(bars[0].afterHole && !bars[1].afterHole);
    }

    void aWeekendInventsNoBar() {
        Linked linked(true, fridayClose - 30);
        followGold(linked, fridayClose - 120);
        linked.run(300'000, 1'000);
        linked.step((sundayOpen - 5) * 1'000 - linked.server().now());
        linked.run(4'000);
        QCOMPARE(linked.state(), State::Ready);
        QCOMPARE(barsSeen(linked), "");
        linked.run(62'000, 1'000);
        QCOMPARE(barsSeen(linked, fridayClose), "-1 2880");
    }

    void readsTheCalendarInUtc() {
        Linked linked;
        linked.desktop().calendar = {
            {{thursdayNoon + 1'800, "EUR", "Décision \"BCE\" 📈"},
             {thursdayNoon + 3'000, "USD", "Holiday", mql::CALENDAR_IMPORTANCE_NONE, mql::CALENDAR_TIMEMODE_DATE},
             {thursdayNoon + 3'601, "USD", "Later"}}};
        const live::AskCalendar hour{thursdayNoon, thursdayNoon + 3'600};
        const auto news = linked.answerTo<std::vector<live::NewsEvent>>(hour);
        QCOMPARE(news.size(), 2U);
        QCOMPARE(news[0].name, linked.desktop().calendar->at(0).name);
        QVERIFY(news[0].time == thursdayNoon + 1'800 && news[0].impact == live::NewsEvent::Impact::High);
        QVERIFY(news[0].timed && !news[1].timed && news[1].currency == "USD");

        VERIFY_CONTAINS(linked.problemWith(live::AskCalendar{1, thursdayNoon}), "93 days");
        linked.desktop().calendar.reset();
        VERIFY_CONTAINS(linked.problemWith(hour), "could not read");
    }

    void notifiesOnceAndWithinTheTerminalsLimits() {
        Linked linked;
        const auto& sent = linked.desktop().notifications;
        linked.meddle(Lane::Command, "notify", {0, 0});
        QCOMPARE(linked.problemWith(live::Notify{"Gekauft: 1 × Gold 📈"}), "");
        QCOMPARE(linked.problemWith(live::Notify{std::string(300, 'x')}), "");
        QCOMPARE(sent, (std::vector<std::string>{"Gekauft: 1 × Gold 📈", std::string(255, 'x')}));
        VERIFY_CONTAINS(linked.problemWith(live::Notify{"A third"}), "two notifications a second");
        for (int i = 0; i < 20; ++i) {
            linked.run(1'000);
            linked.problemWith(live::Notify{"More"});
        }
        QCOMPARE(sent.size(), 10U);
        linked.run(40'000, 1'000);
        QCOMPARE(linked.problemWith(live::Notify{"Again"}), "");
        linked.desktop().notifies = false;
        VERIFY_CONTAINS(linked.problemWith(live::Notify{"Off"}), "Turn on push");
    }
};

GLASSBOX_TEST(FeedTest)
#include "feed_test.moc"
