#include "core/sim/loss_limits.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;

namespace {

sim::Report judged(const sim::Scenario& scenario) {
    sim::Report report = sim::simulate(scenario).value();
    judgeLossLimits(scenario, ZoneClock(), report);
    return report;
}

/// One lot from the opening at 1:00, with no spread, so that a dollar of gold is 100. Nothing else wakes the playbook.
sim::Report heldThrough(const std::vector<Candle>& candles, engine::LossLimits limits, const Pieces& levels = {}) {
    Pieces order = levels;
    order.push_back(member("lot", "1"));
    limits.startBalance = engine::AccountSettings{}.balance;
    return judged(scenarioOf(playbookJson({phase("idle", {atHour(1, "held", {buy(order)})}), phase("held", {})},
                                          {R"("risk": {"max_lot": 1})"}),
                             {{hourly(candles)}}, {.lossLimits = limits}));
}

std::vector<Candle> hoursAt2000(std::size_t hours) {
    return flatAt(std::vector<double>(hours, 2000));
}

} // namespace

class LossLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aWickInAQuietStretchBreaches() {
        std::vector<Candle> candles = hoursAt2000(200);
        candles[130].low = 1990;
        candles[160].low = 1985;
        const sim::Report report = heldThrough(candles, {.daily = 100'000, .total = 200'000});
        QCOMPARE(report.metrics.maxDrawdown, 0);
        QCOMPARE(report.dailyLoss.value().breachedAt, hourAt(130));
        QCOMPARE(report.dailyLoss.value().leastRoom, -50'000);
        QCOMPARE(report.dailyLoss.value().leastRoomAt, hourAt(160));
        QVERIFY(!report.totalLoss.value().breachedAt);
        VERIFY_CONTAINS(report.notices.back(), "was never reached. The least room to it was 500.00");
    }

    void aStopBoundsTheLossOfItsBar() {
        std::vector<Candle> candles = hoursAt2000(5);
        candles[3].low = 1900;
        QCOMPARE(heldThrough(candles, {.daily = 100'000}, {member("sl", "1994")}).dailyLoss.value().leastRoom, 40'000);
    }

    void theDayStartsAtTheFirmsReset() {
        std::vector<double> prices(30, 2000);
        std::fill(prices.begin() + 16, prices.end(), 1994);
        std::fill(prices.begin() + 18, prices.end(), 1988);
        // The open loss counts again on the next day, which starts from the balance.
        QCOMPARE(heldThrough(flatAt(prices), {.daily = 100'000}).dailyLoss.value().breachedAt, hourAt(18));
        std::fill(prices.begin() + 5, prices.begin() + 18, 2012);
        std::fill(prices.begin() + 18, prices.end(), 2000);
        QVERIFY(!heldThrough(flatAt(prices), {.daily = 100'000}).dailyLoss.value().breachedAt);
        QCOMPARE(heldThrough(flatAt(prices), {.daily = 100'000, .resetMinute = 17 * 60}).dailyLoss.value().breachedAt,
                 hourAt(18));
    }

    void aTrailingLimitFollowsTheHighestEquity() {
        std::vector<Candle> candles = hoursAt2000(50);
        candles[20].high = 2008;
        candles[40].low = 1997;
        QCOMPARE(heldThrough(candles, {.total = 100'000}).totalLoss.value().leastRoom, 70'000);
        QCOMPARE(heldThrough(candles, {.total = 100'000, .trailing = true}).totalLoss.value().breachedAt, hourAt(40));
    }

    void theRoomIsNeverMoreThanTheClosesShow() {
        QVERIFY(rc::check([] {
            RandomRun run(*rc::gen::arbitrary<std::uint64_t>());
            const Cents balance = run.settings.account.balance;
            run.settings.lossLimits = {.total = balance / 10, .trailing = true, .startBalance = balance};
            const sim::Report report = judged(run.scenario());
            RC_ASSERT(report.totalLoss.value().leastRoom <= balance / 10 - report.metrics.maxDrawdown);
        }));
    }
};

GLASSBOX_TEST(LossLimitsTest)
#include "loss_limits_test.moc"
