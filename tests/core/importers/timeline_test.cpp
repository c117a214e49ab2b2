#include "core/base/strings.h"
#include "tests/core/importers/scratch_files.h"
#include "tests/support/test.h"

#include <fmt/core.h>

using namespace gb;
using namespace gb::importers;

namespace {

using Times = std::vector<std::string>;

/// `count` wall-clock times, `minutes` apart.
Times every(int minutes, int count, const CivilTime& first = {2024, 1, 15}) {
    Times times;
    for (std::int64_t i = 0; i < count; ++i) {
        times.push_back(isoTime(fromCivil(first).value() + i * minutes * secondsPerMinute).substr(0, 16));
    }
    return times;
}

Times operator+(Times a, const Times& b) {
    a.insert(a.end(), b.begin(), b.end());
    return a;
}

/// Hourly bars whose values follow from their hour, so that two such files agree.
std::string hours(int from, int to, const char* close = "2000.50", int minute = 0) {
    std::string text = "time,open,high,low,close\n";
    for (int hour = from; hour <= to; ++hour) {
        text += fmt::format("2024-01-15 {0}:{1:02},2000.{0:02},2001.00,1999.00,{2}\n", hour, minute, close);
    }
    return text;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    test::ScratchFiles files_;

    [[nodiscard]] Result<LoadedHistory> join(const std::string& a, const std::string& b,
                                             const char* zone = "UTC") const {
        return readBarFiles({files_.write(a, "a.csv"), files_.write(b, "b.csv")}, {"XAUUSD", zone});
    }

private slots:
    void sortsRowsOutOfOrderButRefusesThoseInConflict() {
        const auto sorted = files_.read(test::barsAt(every(60, 4) + Times{"2024-01-14 12:00"})).value();
        QCOMPARE(sorted.history.bars.volume, (Column{4, 0, 1, 2, 3}));
        VERIFY_CONTAINS(sorted.quality[Oddity::OutOfOrder].examples.at(0),
                        "6: The row at 2024-01-14 12:00 is out of order with the one at 2024-01-15 03:00 on line 5");
        VERIFY_CONTAINS(files_.refusal(test::barsAt(every(-60, 4) + Times{"2024-01-14 21:00"})),
                        "5: The bar at 2024-01-14 21:00 is also on line 6");
    }

    void leavesOutARepeatedRowWithAWarning() {
        const auto loaded = files_.read(hours(0, 2) + hours(2, 4)).value();
        QCOMPARE(loaded.history.bars, files_.read(hours(0, 4)).value().history.bars);
        VERIFY_CONTAINS(joined(loaded.warnings), "bars.csv:6: A row that repeats");
    }

    void aRepeatedHourKeepsItsOrderEitherWayRound() {
        Times times = every(30, 4, {2024, 10, 27, 2}) + every(30, 4, {2024, 10, 27, 3});
        for (int turn = 0; turn < 2; ++turn) {
            const auto loaded = files_.read(test::barsAt(times), {"BTCUSD", "Europe/Athens"});
            VERIFY_OK(loaded);
            const Bars& bars = loaded->history.bars;
            QCOMPARE(isoTime(bars.time.front()), "2024-10-26T23:00:00Z");
            QCOMPARE(isoTime(bars.time.back()), "2024-10-27T02:30:00Z");
            QCOMPARE(bars.volume.at(2), turn == 0 ? 2.0 : 5.0);
            std::ranges::reverse(times);
        }
        VERIFY_CONTAINS(files_.refusal(test::barsAt(times)), "--tz");
    }

    void aSkippedHourKeepsItsOrderAndWarns() {
        for (const int minutes : {1, 15, 60}) {
            const int count = 360 / minutes;
            const auto loaded = files_.read(test::barsAt(every(minutes, count, {2024, 3, 31})), {"X", "Europe/Athens"});
            VERIFY_OK(loaded);
            const Bars& bars = loaded->history.bars;
            QCOMPARE(std::ssize(bars.time), count);
            QVERIFY(std::ranges::is_sorted(bars.volume));
            QVERIFY(std::ranges::adjacent_find(bars.time, std::greater_equal{}) == bars.time.end());
            QCOMPARE(isoTime(bars.time.at(240 / minutes)), "2024-03-31T01:00:00Z");
            QCOMPARE(secondsOf(bars.timeframe), minutes * secondsPerMinute);
            VERIFY_CONTAINS(joined(loaded->warnings), "skips for daylight saving");
        }
    }

    void takesTheFilesOwnClock() {
        const std::string text = test::barsAt(
            {"2024-03-29T00:00+02:00", "2024-03-30T00:00+02:00", "2024-03-31T00:00+02:00", "2024-04-01T00:00+03:00"});
        const auto own = files_.read(text, {}).value();
        QCOMPARE(own.history.bars.timeframe, Timeframe::D1);
        for (const UtcSeconds time : own.history.bars.time) {
            QCOMPARE(secondOfDay(own.history.clock.toLocal(time)), 0);
        }
        const auto chosen = files_.read(text, {"X", "UTC"}).value();
        QCOMPARE(chosen.history.bars, own.history.bars);
        VERIFY_CONTAINS(joined(chosen.assumptions), "does not move them");
        VERIFY_CONTAINS(joined(files_.read(hours(0, 2), {}).value().assumptions), "taken to be UTC");
    }

    void findsTheTimeframeAcrossHolesAndClockChanges() {
        const auto timeframe = [this](const Times& times) {
            return files_.read(test::barsAt(times), {"X", "Europe/London"}).value().history.bars.timeframe;
        };
        QCOMPARE(timeframe({"2024-01-15 00:00", "2024-01-15 02:00", "2024-01-15 04:00", "2024-01-15 05:00"}),
                 Timeframe::H1);
        QCOMPARE(timeframe(every(240, 30, {2024, 3, 29, 2})), Timeframe::H4);
        QCOMPARE(timeframe(every(1'440, 5, {2024, 10, 25})), Timeframe::D1);
        QCOMPARE(timeframe(every(10'080, 60)), Timeframe::W1);
    }

    void refusesOtherAndMixedTimeframes() {
        const auto refusal = [this](const Times& times) { return files_.refusal(test::barsAt(times)); };
        VERIFY_CONTAINS(refusal(every(2, 5)), "2 minutes apart");
        VERIFY_CONTAINS(refusal(every(10, 50)), "10 minutes apart");
        VERIFY_CONTAINS(refusal(every(120, 50)), "2 hours apart");
        VERIFY_CONTAINS(refusal({"2024-01-01", "2024-02-01", "2024-03-01", "2024-04-01"}), "a month apart");
        VERIFY_CONTAINS(refusal(every(60, 1)), "too few");
        VERIFY_CONTAINS(refusal(every(1'440, 30, {2023, 1, 1}) + every(1, 500)), "not of one timeframe");
        VERIFY_CONTAINS(refusal(every(1'440, 300, {2023, 1, 1}) + every(60, 5)), "not of one timeframe");
        VERIFY_CONTAINS(refusal(every(60, 5) + Times{"2024-01-15 04:07"}), "7 minutes apart at 2024-01-15T04:00:00Z");
    }

    void warnsOfBarsOffTheClocksGrid() {
        VERIFY_CONTAINS(joined(files_.read(hours(0, 3, "2000.50", 30)).value().warnings), "do not open where H1");
    }

    void joinsFilesInTimeOrder() {
        const Bars whole = files_.read(hours(0, 9)).value().history.bars;
        QCOMPARE(join(hours(5, 9), hours(0, 4)).value().history.bars, whole);
        QCOMPARE(join(hours(3, 9), hours(0, 6)).value().history.bars, whole);
        QCOMPARE(join(hours(0, 9), hours(2, 4)).value().history.bars, whole);
    }

    void refusesFilesThatDisagree() {
        const std::string conflict = join(hours(0, 4), hours(4, 9, "2000.75")).error().describe();
        VERIFY_CONTAINS(conflict, "b.csv: The bar at 2024-01-15T04:00:00Z");
        VERIFY_CONTAINS(conflict, "a.csv it has");
        VERIFY_CONTAINS(join(hours(0, 9), hours(2, 7, "2000.50", 30)).error().cause, "fall between");
        VERIFY_CONTAINS(join(hours(0, 4), "2024.01.16,22,23,21,22\n2024.01.17,22,23,21,22\n", "").error().remedy,
                        "--tz");
    }

    void refusesToJoinTwoSymbols() {
        const auto loaded =
            readBarFiles({files_.write(hours(0, 4), "EURUSD_1.csv"), files_.write(hours(5, 9), "GBPUSD_2.csv")}, {});
        VERIFY_CONTAINS(loaded.error().cause, "holds GBPUSD");
    }

    void usesTheFinestOfSeveralTimeframes() {
        const auto loaded = join(test::barsAt(every(1'440, 9)), hours(0, 4)).value();
        QCOMPARE(loaded.history.bars.size(), 5U);
        QCOMPARE(loaded.history.source, files_.folder() + "/b.csv");
        VERIFY_CONTAINS(joined(loaded.warnings), "a.csv: These D1 bars were not used");
    }
};

GLASSBOX_TEST(TimelineTest)
#include "timeline_test.moc"
