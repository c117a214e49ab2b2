#include "core/base/strings.h"
#include "core/importers/zones.h"
#include "tests/core/importers/scratch_files.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::importers;

namespace {

/// Hourly bars from February to April 2024, while currencies trade, written on this clock.
std::string tradingWeeks(const std::string& zone) {
    const ZoneClock written = clockForZone(zone).value();
    const ZoneClock server = clockForZone("ny+7").value();
    std::vector<std::string> times;
    for (UtcSeconds time = *fromCivil({2024, 2, 6}); time < *fromCivil({2024, 4, 25}); time += secondsPerHour) {
        if (weekdayOfDay(dayOf(server.toLocal(time))) < 5) {
            times.push_back(isoTime(written.toLocal(time)).substr(0, 16));
        }
    }
    return test::barsAt(times);
}

/// Eight rising hourly bars, in which {1} to {4} are the open, high, low and close.
std::string risingRows(const std::string& pattern) {
    std::string text;
    for (int hour = 0; hour < 8; ++hour) {
        const double open = 2000.25 + 2 * hour;
        text += fmt::format(fmt::runtime(pattern), 10 + hour, open, open + 3, open - 1, open + 2) + '\n';
    }
    return text;
}

std::string reported(const LoadedHistory& loaded, Oddity oddity) {
    return fmt::format("{} {}", loaded.quality[oddity].count, joined(loaded.quality[oddity].examples));
}

} // namespace

class DetectionTest : public QObject {
    Q_OBJECT

    test::ScratchFiles files_;

private slots:
    void aDateBeyondTheLastHeadingIsRefused() {
        QVERIFY(!files_.read("1705313,10\x13\n170.75,3.75,3.21.11\n.21.11\n"));
    }

    void tellsColumnsByTheirNamesOrValues() {
        const Bars bars =
            files_.read("time,open,high,low,close\n" + risingRows("2024-01-15 {}:00,{},{},{},{}")).value().history.bars;
        for (const std::string& text : {
                 risingRows("20240115 {}0000;{};{};{};{};0"),
                 risingRows("2024-01-15 {0}:00 {1} {2} {3} {4}"),
                 risingRows("XAUUSD,20240115,{}0000,{},{},{},{}"),
                 risingRows("15/01/2024,{0}:00,{4},{2},{3},{1}"),
                 "Datum;Zeit;Schluss;Hoch;Tief;Eröffnung\n" + risingRows("15. Jan. 2024;{0}:00;{4};{2};{3};{1}"),
                 "Time (UTC),XAU.Low,XAU.High,XAU.Open,XAU.Close\n" + risingRows("2024-01-15 {0}:00,{3},{2},{1},{4}"),
             }) {
            const auto loaded = files_.read(text);
            VERIFY_OK(loaded);
            QVERIFY2(loaded->history.bars == bars, text.c_str());
        }
    }

    void theUsersColumnsOverruleTheHeader() {
        const std::string text = "time,open,high,low,close\n" + risingRows("2024-01-15 {0}:00,{4},{2},{3},{1}");
        QCOMPARE(files_.read(text, {.hints = {"time,close,high,low,open"}}).value().history.bars.open.at(0), 2000.25);
        VERIFY_CONTAINS(files_.refusal(text, {.hints = {"time,clsoe"}}), "close");
        VERIFY_CONTAINS(files_.refusal(text, {.hints = {"time,open,open"}}), "twice");
        VERIFY_CONTAINS(files_.refusal(text, {.hints = {"time,open,high,low,close,volume"}}), "the file has 5");
    }

    void readsEveryUnitOfUnixTime() {
        for (const std::string zeros : {"", ".0", "000", "000000", "000000000"}) {
            const auto loaded = files_.read(test::barsAt({"1705312800" + zeros, "1705312860" + zeros}));
            QCOMPARE(loaded.value().history.bars.time, (std::vector<UtcSeconds>{1'705'312'800, 1'705'312'860}));
        }
        VERIFY_CONTAINS(files_.refusal(test::barsAt({"1.70531E+12", "1.70532E+12"})), "exponent");
    }

    void ninjaTraderStampsABarWithItsEnd() {
        const std::string path = files_.write(risingRows("20240115 {}0000;{};{};{};{};7"), "NQ 03-24.Last.txt");
        QCOMPARE(isoTime(readBarFiles({path}, {}).value().history.bars.time.at(0)), "2024-01-15T09:00:00Z");
        QCOMPARE(isoTime(readBarFiles({path}, {.hints = {.stamps = "open"}}).value().history.bars.time.at(0)),
                 "2024-01-15T10:00:00Z");
        VERIFY_CONTAINS(joined(files_.read(risingRows("20240115 {}0000;{};{};{};{};7")).value().warnings), "--stamps");
    }

    void anEmptyQuoteOfATickHasNotChanged() {
        const auto loaded = files_.read("<DATE>\t<TIME>\t<BID>\t<ASK>\t<LAST>\t<VOLUME>\t<FLAGS>\n"
                                        "2024.01.15\t10:00:01.120\t1.10470\t1.10490\t\t\t6\n"
                                        "2024.01.15\t10:00:14.513\t\t1.10481\t\t\t4\n"
                                        "2024.01.15\t10:00:59.999\t1.10460\t\t\t\t2\n"
                                        "2024.01.15\t10:02:00.000\t\t1.10475\t\t\t4\n",
                                        {"EURUSD", "UTC"});
        VERIFY_OK(loaded);
        QCOMPARE(loaded->history.bars.size(), 2U);
        QCOMPARE(loaded->history.bars.at(0), (Bar{1'705'312'800, 1.1047, 1.1047, 1.1046, 1.1046, 3, 11}));
        QCOMPARE(loaded->history.bars.at(1), (Bar{1'705'312'920, 1.1046, 1.1046, 1.1046, 1.1046, 1, 15}));
    }

    void ticksInAnyOrderMakeTheSameBars() {
        QVERIFY(rc::check([this] {
            std::vector<std::string> rows;
            for (int second = 1; second < 240; second += *rc::gen::inRange(1, 40)) {
                const int bid = 110'000 + *rc::gen::inRange(0, 50);
                rows.push_back(fmt::format("2024-01-15 10:{:02}:{:02}.5,{:.5f},{:.5f}", second / 60, second % 60,
                                           (bid + *rc::gen::inRange(1, 9)) / 1e5, bid / 1e5));
            }
            const auto barsOfRows = [&] {
                return files_.read("time,ask,bid\n" + joined(rows, "\n") + '\n', {"EURUSD"}).value().history.bars;
            };
            const Bars inOrder = barsOfRows();
            for (std::size_t i = 1; i < rows.size(); ++i) {
                std::swap(rows[i], rows[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, i + 1))]);
            }
            RC_ASSERT(barsOfRows() == inOrder);
        }));
    }

    void theWeekendsShowTheClock() {
        const Bars bars = files_.read(tradingWeeks("UTC"), {"EURUSD", "UTC"}).value().history.bars;
        for (const char* zone : {"ny+7", "UTC", "Europe/Athens", "America/New_York", "+03:00"}) {
            const auto loaded = files_.read(tradingWeeks(zone), {"EURUSD"}).value();
            QCOMPARE(loaded.history.clock.name(), zone);
            QCOMPARE(loaded.history.bars, bars);
            VERIFY_CONTAINS(joined(loaded.assumptions), "weekend gaps");
            QCOMPARE(joined(loaded.warnings), "");
            QCOMPARE(reported(loaded, Oddity::Gap), "0 ");
        }
    }

    void oneWeekendCanShowAChangeOfTheClocks() {
        const std::string text = "2024.03.29 21:00,21,23,20,22\n2024.03.29 22:00,22,23,20,21\n"
                                 "2024.04.01 01:00,21,23,20,22\n2024.04.01 02:00,22,23,20,21\n";
        QCOMPARE(files_.read(text, {"XAUUSD"}).value().history.clock.name(), "Europe/Athens");
    }

    void aChosenClockIsKeptButContradicted() {
        for (const char* zone : {"UTC", "Europe/Athens", "+02:00"}) {
            const auto loaded = files_.read(tradingWeeks("ny+7"), {"EURUSD", zone}).value();
            QCOMPARE(loaded.history.clock.name(), zone);
            VERIFY_CONTAINS(joined(loaded.warnings), "try --tz ny+7");
        }
    }

    void theQualityReportPlacesEachOddity() {
        const std::string text = "time,open,high,low,close,volume\n" + risingRows("2024-01-15 {}:00,{},{},{},{},5") +
                                 "2024-01-15 17:00,2014.25,2017.25,2013.25,2016.25,5\n"
                                 "2024-01-15 18:00,2016.25,2416.25,2015.00,2016.00,5\n"
                                 "2024-01-15 19:00,2016.00,2015.00,2017.00,2016.00,5\n"
                                 "2024-01-15 21:00,2016.00,2017.00,2015.00,2017.10,5\n"
                                 "2024-01-15 22:00,null,null,null,null,null\n";
        VERIFY_CONTAINS(files_.refusal(text), "--bad-rows skip");
        const auto loaded = files_.read(text, {.symbol = "XAUUSD", .hints = {.badRows = "skip"}}).value();
        for (const auto& [oddity, place] : {std::pair{Oddity::Duplicate, "bars.csv:10:"},
                                            {Oddity::Spike, "18:00:00Z reaches 2416.25"},
                                            {Oddity::Impossible, "bars.csv:12:"},
                                            {Oddity::Gap, "from 2024-01-15T19:00:00Z to 2024-01-15T21:00:00Z"},
                                            {Oddity::OutsideBar, "bars.csv:13:"},
                                            {Oddity::NoPrices, "bars.csv:14:"}}) {
            QCOMPARE(loaded.quality[oddity].count, 1);
            VERIFY_CONTAINS(reported(loaded, oddity), place);
        }
        QCOMPARE(loaded.history.bars.size(), 10U);
        QCOMPARE(loaded.history.bars.close.back(), 2017.10);
    }
};

GLASSBOX_TEST(DetectionTest)
#include "detection_test.moc"
