#include "core/base/strings.h"
#include "core/importers/number_text.h"
#include "tests/core/importers/scratch_files.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::importers;

namespace {

/// Two good rows on lines 2 and 3, and then `rows`.
std::string endingIn(const std::string& rows) {
    return "time,open,high,low,close,volume,spread\n"
           "2024-01-15 10:00,2050.10,2052.00,2049.55,2051.25,310,12\n"
           "2024-01-15 11:00,2051.25,2053.00,2050.00,2052.00,280,14\n" +
           rows;
}

/// Ten flat bars, of whose 40 prices the first `unusual` highs are `high`.
std::string flatBars(const char* price, int unusual = 0, const char* high = "", int day = 15) {
    std::string text = "time,open,high,low,close,spread\n";
    for (int hour = 0; hour < 10; ++hour) {
        text += fmt::format("2024-01-{0} {1}:00,{2},{3},{2},{2},20\n", day, hour, price, hour < unusual ? high : price);
    }
    return text;
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

    test::ScratchFiles files_;

private slots:
    void aBadRowIsNamedWithItsPlaceAndValue() {
        for (const auto& [row, message] : {
                 std::pair{"2024-01-15 12:00,2052,20x4,2051,2053,1,1\n", "4:23: The high \"20x4\" is not a number"},
                 {"2024-01-15 12:00,2052,inf,2051,2053,1,1\n", "4:23: The high \"inf\" is not a number"},
                 {"2024-01-15 12:00,,2054,2051,2053,1,1\n", "4:18: The open \"\" is not a number"},
                 {"2024-01-15 12:00,2052,2054,0,2053,1,1\n", "4:28: The low \"0\" is not above zero"},
                 {"2024-01-15 12:00,2052,2051,2054,2053,1,1\n", "4:23: The high \"2051\" is below the low \"2054\""},
                 {"2024-01-15 12:00,2052,2054,2051,2153,1,1\n", "4:33: The close \"2153\" lies far outside"},
                 {"2024-01-15 12:00,2052,2054,2051,2053,-1,1\n", "4:38: The volume \"-1\""},
                 {"2024-01-15 12:00,2052,2054,2051,2053,1,0.15\n", "4:40: The spread \"0.15\" is not a whole number"},
                 {"2024-01-15 12:00,2052,2054,2051,2053,1,-3\n", "4:40: The spread \"-3\""},
                 {"2024-01-15 12:00,2052,2054,2051,2053,1,\n", "4: This row has no spread"},
                 {"2024-01-15 12:00,2052,2054,2051,2053,1\n", "has 6 of the file's 7 columns"},
                 {"2024-01-15 12:00,2052,5,2054,2051,2053,1,1\n", "4:42: The row has 8 fields"},
                 {"2024-01-15 12:00,\"2052,2054,2051,2053,1,1\n", "4:19: The quotes"},
                 {"2024-01-15 12:00,2052,20", "cut short"},
                 {"Total,,,,,590,\n\n2024-01-15 12:00,2052,2054,2051,2053,1,1\n",
                  "4:1: The row \"Total,,,,,590,\" has no date"},
                 {"45306.5,2052,2054,2051,2053,1,1\n", "format the column"},
                 {"2024-02-30 12:00,2052,2054,2051,2053,1,1\n", "4:1: \"2024-02-30 12:00\" is not a date"},
                 {"2024-01-15 11:59:59,2052,2054,2051,2053,1,1\n", "not on a whole minute"},
                 {"2024-01-15 12:00+02:00,2052,2054,2051,2053,1,1\n", "does not state its zone in the way"},
             }) {
            VERIFY_CONTAINS(files_.refusal(endingIn(row)), message);
        }
    }

    void nothingIsLeftOutOrFilledInSilently() {
        const auto loaded = files_.read(endingIn("2024-01-15 12:00,2052.00,2054.00,2051.00,2054.05,,1\n"
                                                 "2024-01-15 13:00,null,null,null,null,null,null\n"));
        VERIFY_OK(loaded);
        QCOMPARE(loaded->history.bars.close, (Column{2051.25, 2052.00, 2054.05}));
        VERIFY_CONTAINS(joined(loaded->warnings), "bars.csv:4: An open or close lies just outside");
        VERIFY_CONTAINS(joined(loaded->warnings), "bars.csv:4: A missing volume");
        VERIFY_CONTAINS(joined(loaded->warnings), "bars.csv:5: A row without prices");
    }

    void aLastPriceShowsWhetherItWasCutShort() {
        const std::string text =
            "date,open,high,low,close\n2024-01-15,2.10,2.90,2.00,2.25\n2024-01-16,2.25,2.90,2.00,2.5";
        VERIFY_CONTAINS(files_.refusal(text), "3:27: The last row is cut short");
        QCOMPARE(joined(files_.read(text + "5").value().warnings), "");
        QCOMPARE(files_.read(text + "\n").value().history.bars.close.back(), 2.5);
    }

    void shortNumbersReadAsAllOthersDo() {
        QVERIFY(rc::check([] {
            auto text = *rc::gen::container<std::string>(*rc::gen::inRange(0, 18), rc::gen::inRange('0', ':'));
            for (int marks = *rc::gen::inRange(0, 3); marks > 0; --marks) {
                text.insert(*rc::gen::inRange<std::size_t>(0, text.size() + 1), ".");
            }
            const auto quick = parseWrittenNumber(text, {});
            const auto general = parseAnyNumber(text, {});
            RC_ASSERT(quick.has_value() == general.has_value());
            if (quick) {
                RC_ASSERT(quick->value == general->value && quick->decimals == general->decimals);
            }
        }));
    }

    void refusesASecondSymbol() {
        VERIFY_CONTAINS(files_.refusal("symbol,date,open,high,low,close\nA,2024-01-15,2,3,1,2\nB,2024-01-16,2,3,1,2\n"),
                        "3:1: This row is for \"B\"");
    }

    void digitsAreThoseOfOnePriceInTwenty() {
        QCOMPARE(files_.read(flatBars("2000.50")).value().history.symbol.digits, 2);
        QCOMPARE(files_.read(flatBars("2000.50", 2, "2000.505")).value().history.symbol.digits, 3);
        const auto rounded = files_.read(flatBars("2000.50", 1, "2000.505")).value();
        QCOMPARE(rounded.history.symbol.digits, 2);
        QVERIFY(rounded.history.bars.high.front() == 2000.51);
        VERIFY_CONTAINS(joined(rounded.warnings), "were rounded (1 in all)");
    }

    void digitsAreCappedOrChosen() {
        const std::string noisy = flatBars("1.0895025730133057");
        QVERIFY(files_.read(noisy, {"EURUSD.a"}).value().history.bars.open.front() == 1.0895);
        const SymbolSpec other = files_.read(noisy, {"OTHER"}).value().history.symbol;
        QCOMPARE(other.digits, mostDigits);
        QCOMPARE(other.name, "OTHER");
        QVERIFY(files_.read(noisy, {"EURUSD", "UTC", 7}).value().history.bars.open.front() == 1.0895026);
        VERIFY_CONTAINS(files_.refusal(noisy, {"EURUSD", "UTC", 11}), "from 0 to 10");
        VERIFY_CONTAINS(files_.refusal(flatBars("0.00004"), {"X", "UTC", 2}), "cannot be held with 2 digits");
        VERIFY_CONTAINS(files_.refusal(flatBars("1e300")), "cannot be held");
    }

    void warnsWhenAPointMayNotBeTheBrokers() {
        const auto warnings = [this](const char* price, std::optional<int> digits) {
            return joined(files_.read(flatBars(price), {"XAUUSD", "UTC", digits}).value().warnings);
        };
        VERIFY_CONTAINS(warnings("2000.5", {}), "trailing zeros");
        VERIFY_CONTAINS(warnings("2000.50", 3),
                        "a point of the spread is 0.001; by the file's own prices it would be 0.01");
        QCOMPARE(warnings("2000.50", 2), "");
    }

    void filesWithFewerDigitsKeepTheCostOfTheirSpread() {
        const auto loaded = readBarFiles(
            {files_.write(flatBars("2000.50"), "a.csv"), files_.write(flatBars("2000.505", 0, "", 16), "b.csv")},
            {"XAUUSD", "UTC"});
        VERIFY_OK(loaded);
        QCOMPARE(loaded->history.bars.spreadPoints.front(), 200);
        QCOMPARE(loaded->history.bars.spreadPoints.back(), 20);
        VERIFY_CONTAINS(joined(loaded->warnings), "multiplied by 10");
    }

    void limitsAreRefusedByName() {
        VERIFY_CONTAINS(files_.refusal(endingIn(std::string(70'000, '1') + "\n")),
                        "4: The line is longer than the limit of 64 KB");
        VERIFY_CONTAINS(files_.refusal(std::string(1'000'000, 'x')), "1: The line is longer");
        VERIFY_CONTAINS(files_.refusal(flatBars("2000.50"), {.barLimit = 9}), "more bars than the limit of 9");
        QCOMPARE(files_.refusal(flatBars("2000.50"), {.barLimit = 10}), "read");
        const std::string path = files_.write(flatBars("2000.50"));
        VERIFY_CONTAINS(readBarFiles({path, path}, {.barLimit = 19}).error().cause, "limit of 19");
    }

    void reportsRisingProgressAndStopsWhenAsked() {
        const std::string path = files_.write(flatBars("2000.50"));
        std::vector<double> seen;
        QVERIFY(readBarFiles({path, path}, {}, Progress([&](double done) {
                                 seen.push_back(done);
                                 return true;
                             })));
        QVERIFY(std::ranges::is_sorted(seen));
        QCOMPARE(seen.back(), 1.0);
        for (std::size_t allowed = 0; allowed < seen.size(); ++allowed) {
            std::size_t asked = 0;
            const auto stopped = readBarFiles({path, path}, {}, Progress([&](double) { return asked++ < allowed; }));
            QVERIFY(!stopped && stopped.error().cancelled);
        }
    }
};

GLASSBOX_TEST(RowsTest)
#include "rows_test.moc"
