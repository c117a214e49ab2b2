#include "core/journal/wording.h"
#include "tests/support/test.h"

#include <fmt/core.h>

#include <deque>

using namespace gb;
using namespace gb::journal;

namespace {

/// Long trades from 100 with a stop at 90, which make 10 a point.
class Book {
public:
    Entry& add(double r, std::vector<Check> checks = {{29, 30, true}, {1, 1, true}}) {
        const UtcSeconds time = std::ssize(entries_) * secondsPerHour;
        return entries_.emplace_back(Entry{.run = 1,
                                           .setup = setup,
                                           .openTime = time,
                                           .openPrice = 100,
                                           .initialLevels = {90},
                                           .exit = Exit{time + 60, 100 + 10 * r},
                                           .profit = std::llround(10'000 * r),
                                           .checks = std::move(checks)});
    }
    [[nodiscard]] Analytics figures() const {
        Selection all;
        for (const Entry& entry : entries_) {
            all.push_back(&entry);
        }
        return analyse(all);
    }

    std::shared_ptr<Setup> setup = std::make_shared<Setup>(Setup{
        .playbookId = "a", .symbol = "XAUUSD", .currency = "USD", .rules = {{"rsi", "<", "30"}, {"flag", "==", "1"}}});

private:
    std::deque<Entry> entries_;
};

std::string countsOf(const Rows& rows) {
    std::string text;
    for (const auto& [name, tally] : rows) {
        text += fmt::format("{} {}/{}; ", name, tally.wins, tally.trades);
    }
    return text;
}

} // namespace

class AnalyticsTest : public QObject {
    Q_OBJECT

private slots:
    void totalsAndGroups() {
        Book book;
        book.add(2).exit->reason = engine::ExitReason::TargetHit;
        book.add(-1).exit->reason = engine::ExitReason::StopHit;
        Entry& trailed = book.add(0.5);
        trailed.exit = Exit{9 * secondsPerHour, 105, engine::ExitReason::StopHit, engine::StopKind::Trailed};
        trailed.openTime = 8 * secondsPerHour;
        trailed.volatility = Volatility::High;
        trailed.trend = Trend::Down;
        trailed.management.assign(3, {.action = ManagementEvent::Action::TrailStop, .rule = "trail"});
        book.add(9).exit.reset();
        const Analytics figures = book.figures();
        QCOMPARE(figures.total.trades, 3);
        QCOMPARE(figures.total.netProfit(), 15'000);
        QCOMPARE(figures.total.averageR(), 0.5);
        QCOMPARE(figures.total.profitFactor(), 2.5);
        QCOMPARE(countsOf(figures.byExitReason), "tp_hit 1/1; sl_hit 0/1; sl_trailed 1/1; ");
        QCOMPARE(countsOf(figures.bySession), "ASIAN 1/2; LONDON 1/1; ");
        QCOMPARE(countsOf(figures.byVolatility), "unknown 1/2; high 1/1; ");
        QCOMPARE(countsOf(figures.byTrend), "against_trend 1/1; unknown 1/2; ");
        QCOMPARE(countsOf(managementOf(figures).rows), "trail: Stop trailed ×3 1/1; Left alone 1/2; ");
        QVERIFY(noticesFor(figures).empty());
        QVERIFY(!analyse({}).total.winRate());
    }

    void aRuleThatIsAlwaysTrueIsPartedByItsMargin() {
        Book book;
        for (int trade = 0; trade < 20; ++trade) {
            book.add(trade < 4 ? 1 : -1, {{29.0 - trade % 2, 30, true}, {1, 1, true}});
            book.add(trade < 16 ? 1 : -1, {{20.0 - trade, 30, true}, {1, 1, true}});
        }
        const auto conditions = book.figures().conditions;
        QCOMPARE(countsOf(rowsOf(conditions.at(0))), "True by up to 2 4/20; True by more 16/20; ");
        QCOMPARE(verdictOn(conditions[0]), "Wins more often when true by more");
        QCOMPARE(countsOf(rowsOf(conditions.at(1))), "True 20/40; ");
        QCOMPARE(verdictOn(conditions[1]), "The same at every entry");
    }

    void aFewTradesProveNothing() {
        Book book;
        for (int trade = 0; trade < 4; ++trade) {
            book.add(1);
            book.add(-1, {{noValue, 30, false}, {1, 1, true}});
        }
        const ConditionFigures rule = book.figures().conditions.at(0);
        QCOMPARE(countsOf(rowsOf(rule)), "True 4/4; False 0/4; ");
        QCOMPARE(verdictOn(rule), "The difference may be chance");
        const auto [least, most] = Tally{.trades = 10, .wins = 5}.winRateRange();
        QCOMPARE(fmt::format("{:.3f} {:.3f}", least, most), "0.237 0.763");
    }

    void excursionsAreInR() {
        Book book;
        for (int trade = 1; trade <= 10; ++trade) {
            Entry& winner = book.add(1);
            winner.adverse = {0.5 * trade, 0.5 * trade};
            winner.favourable = {20, 20};
        }
        Entry& loser = book.add(-1);
        loser.adverse = {10, 10};
        loser.favourable = {12, 15};
        const ExcursionFigures figures = book.figures().excursions;
        QCOMPARE(figures.winners.medianAdverse, 0.25);
        QCOMPARE(figures.adverseOfMostWinners, 0.45);
        QCOMPARE(figures.keptOfFavourable, 0.5);
        QCOMPARE(figures.losersOnceAhead, 1);
        QCOMPARE(figures.inexact, 1);
    }

    void saysWhatIsMixed() {
        Book book;
        Entry& early = book.add(1);
        book.setup = std::make_shared<Setup>(*book.setup);
        book.setup->currency = "EUR";
        book.setup->synthetic = true;
        book.add(1).run = 2;
        QCOMPARE(book.figures().overlappingRuns, 0);
        early.exit->time = secondsPerDay;
        const auto notices = noticesFor(book.figures());
        VERIFY_CONTAINS(notices.at(0), "EUR, USD");
        VERIFY_CONTAINS(notices.at(1), "2 runs overlap");
        VERIFY_CONTAINS(notices.at(2), "1 of these 2");
    }
};

GLASSBOX_TEST(AnalyticsTest)
#include "analytics_test.moc"
