#include "core/base/strings.h"
#include "tests/core/importers/scratch_files.h"
#include "tests/support/test.h"

#include <QStringEncoder>

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::importers;

namespace {

constexpr UtcSeconds ten = 1'705'312'800; // 2024-01-15 10:00

std::int64_t upTo(std::int64_t limit) {
    return *rc::gen::resize(100, rc::gen::inRange<std::int64_t>(0, limit));
}

Bars randomBars(const SymbolSpec& symbol) {
    Bars bars{.timeframe = allTimeframes[upTo(allTimeframes.size())]};
    UtcSeconds time = bucketStart(bars.timeframe, ten + upTo(3000) * secondsPerDay);
    for (std::int64_t i = 0, count = 4 + upTo(30); i < count; ++i) {
        const Ticks low = 1'000'000 + upTo(100'000);
        const Ticks range = upTo(500);
        bars.append({time, symbol.toPrice(low + upTo(range + 1)), symbol.toPrice(low + range), symbol.toPrice(low),
                     symbol.toPrice(low + upTo(range + 1)), static_cast<double>(upTo(9999)),
                     static_cast<std::int32_t>(upTo(99))});
        time += secondsOf(bars.timeframe) * (i % 4 == 3 ? 1 + upTo(9) : 1);
    }
    return bars;
}

std::string spellTime(UtcSeconds time, std::int64_t spelling) {
    const CivilTime civil = toCivil(time);
    switch (spelling) {
    case 0: return isoTime(time);
    case 1: return isoTime(time + 9 * secondsPerHour).substr(0, 19) + ".000+09:00";
    case 2: return std::to_string(time);
    case 3: return std::to_string(time * 1000);
    default: return fmt::format("{}/{}/{} {}:{:02}", civil.year, civil.month, civil.day, civil.hour, civil.minute);
    }
}

/// The bars in one of the many ways in which programs save them.
std::string savedSomehow(const Bars& bars, const SymbolSpec& symbol) {
    const std::string separator = *rc::gen::element<std::string>(",", ";", "\t");
    const std::string lineEnd = *rc::gen::element<std::string>("\n", "\r\n", "\r", "\r\r\n");
    const std::string quote = upTo(2) == 0 ? "\"" : "";
    const std::string trailing = upTo(2) == 0 ? separator : "";
    const bool decimalComma = (separator != "," || !quote.empty()) && upTo(2) == 0;
    const std::int64_t spelling = upTo(5);
    const bool newestFirst = upTo(2) == 0;
    std::vector<std::size_t> order{0, 1, 2, 3, 4, 5, 6, 7};
    for (std::size_t i = 1; i < order.size(); ++i) {
        std::swap(order[i], order[upTo(static_cast<std::int64_t>(i) + 1)]);
    }
    const auto row = [&](const std::vector<std::string>& cells) {
        std::string line;
        for (const std::size_t column : order) {
            line += fmt::format("{0}{1}{2}{1}", line.empty() ? "" : separator, quote, cells[column]);
        }
        return line + trailing + lineEnd + (upTo(9) == 0 ? trailing + lineEnd : "");
    };
    const auto price = [&](double value) {
        std::string text = symbol.formatPrice(value);
        std::ranges::replace(text, '.', decimalComma ? ',' : '.');
        return text;
    };
    std::string text = upTo(2) == 0 ? "sep=" + separator + lineEnd + "Gold für 2024" + lineEnd : "";
    text += row({"Time", "OPEN", "high", "Low", "Close", "Volume", "spread", "Note"});
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const Bar bar = bars.at(newestFirst ? bars.size() - 1 - i : i);
        text += row({spellTime(bar.time, spelling), price(bar.open), price(bar.high), price(bar.low), price(bar.close),
                     fmt::format("{:.0f}", bar.volume), std::to_string(bar.spreadPoints), "x"});
    }
    const std::int64_t encoding = upTo(8);
    if (encoding < 4) {
        return test::asUtf16(text, encoding % 2 == 0, encoding < 2);
    }
    return encoding == 4 ? "\xEF\xBB\xBF" + text : text;
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

    test::ScratchFiles files_;

private slots:
    void readsMetaTraderFilesOnTheBrokersClock_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("spread");
        QTest::newRow("export") << "<DATE>\t<TIME>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\r\n"
                                   "2024.01.15\t00:00:00\t2050.10\t2052.00\t2049.55\t2051.25\t310\t7\t12\r\n"
                                   "2024.01.16\t00:00:00\t2051.25\t2053.00\t2050.00\t2052.00\t280\t9\t14\r\n"
                                << 12;
        QTest::newRow("daily") << "<DATE>\t<OPEN>\t<HIGH>\t<LOW>\t<CLOSE>\t<TICKVOL>\t<VOL>\t<SPREAD>\n"
                                  "2024.01.15\t2050.10\t2052.00\t2049.55\t2051.25\t310\t7\t12\n"
                                  "2024.01.16\t2051.25\t2053.00\t2050.00\t2052.00\t280\t9\t14\n"
                               << 12;
        QTest::newRow("chart") << "2024.01.15 00:00,2050.10,2052.00,2049.55,2051.25,310,7\n"
                                  "2024.01.15 01:00,2051.25,2053.00,2050.00,2052.00,280,9\n"
                               << 0;
        QTest::newRow("MT4") << "2024.01.15,00:00,2050.10,2052.00,2049.55,2051.25,310\n"
                                "2024.01.15,01:00,2051.25,2053.00,2050.00,2052.00,280\n"
                             << 0;
        QTest::newRow("Python") << ",time,open,high,low,close,real_volume,spread,tick_volume\n"
                                   "0,1705276800,2050.1,2052.0,2049.55,2051.25,7,12,310\n"
                                   "1,1705280400,2051.25,2053.0,2050.0,2052.0,9,14,280\n"
                                << 12;
    }

    void readsMetaTraderFilesOnTheBrokersClock() {
        QFETCH(QString, text);
        QFETCH(int, spread);
        for (const std::string& bytes : {text.toStdString(), test::asUtf16(text.toStdString(), false, true)}) {
            const auto loaded = files_.read(bytes, {"XAUUSD"});
            VERIFY_OK(loaded);
            QCOMPARE(loaded->history.bars.at(0),
                     (Bar{ten - 12 * secondsPerHour, 2050.10, 2052.00, 2049.55, 2051.25, 310, spread}));
            QCOMPARE(loaded->history.hasSpread, spread > 0);
            QCOMPARE(loaded->history.clock.name(), "ny+7");
            VERIFY_CONTAINS(joined(loaded->assumptions), "--tz");
            QCOMPARE(joined(loaded->warnings), "");
        }
    }

    void barsSurviveEveryWayOfSavingThem() {
        QVERIFY(rc::check([this] {
            const SymbolSpec symbol{.digits = *rc::gen::element(0, 1, 2, 3, 5)};
            const Bars bars = randomBars(symbol);
            const auto loaded = files_.read(savedSomehow(bars, symbol), {"ANY", "UTC"});
            RC_ASSERT((loaded ? "" : loaded.error().describe()) == std::string());
            RC_ASSERT(loaded->history.bars == bars);
            RC_ASSERT(loaded->history.symbol.digits == symbol.digits);
        }));
    }

    void aFileCutAnywhereIsRefusedOrWarnedOfOrRight() {
        const std::string whole = "time,open,high,low,close,spread\n"
                                  "2024-01-15 10:00,2050.10,2052.00,2049.55,2051.25,12\n"
                                  "2024-01-15 11:00,2051.25,2053.00,2050.00,2052.00,14\n"
                                  "2024-01-15 12:00,2052.00,2054.00,2051.00,2053.75,150\n";
        const Bars bars = files_.read(whole).value().history.bars;
        for (std::size_t length = 0; length < whole.size(); ++length) {
            const auto loaded = files_.read(whole.substr(0, length));
            if (loaded && loaded->warnings.empty()) {
                const std::size_t last = loaded->history.bars.size() - 1;
                QCOMPARE(loaded->history.bars.at(last), bars.at(last));
            }
        }
    }

    void aDamagedFileIsRefusedOrGivesSoundBars() {
        QVERIFY(rc::check([this] {
            const SymbolSpec symbol{.digits = 2};
            std::string text = savedSomehow(randomBars(symbol), symbol);
            for (int i = 0; i < 2; ++i) {
                text[upTo(std::ssize(text))] = *rc::gen::elementOf(std::string("\",;\t\n\r.:-+eT 09\xFF"));
            }
            const auto loaded = files_.read(text);
            if (!loaded) {
                RC_ASSERT(!loaded.error().file.empty() && !loaded.error().remedy.empty());
                return;
            }
            const Bars& bars = loaded->history.bars;
            for (std::size_t i = 0; i < bars.size(); ++i) {
                RC_ASSERT(bars.low[i] > 0 && bars.high[i] >= bars.low[i]);
            }
            RC_ASSERT(std::ranges::adjacent_find(bars.time, std::greater_equal{}) == bars.time.end());
        }));
    }

    void linesMayCrossBlocks() {
        std::vector<std::string> times(12'000);
        std::ranges::generate(times, [time = ten]() mutable { return isoTime(time += 60); });
        const QString text = QString::fromStdString(test::barsAt(times) + "2024-broken\n");
        for (const char* lineEnd : {"\r\n", "\r"}) {
            // The title moves the ends of the blocks across every part of a line.
            for (std::size_t title = 1; title < 64; ++title) {
                const std::string rows = QString(text).replace("\n", lineEnd).toStdString();
                VERIFY_CONTAINS(files_.refusal(std::string(title, '#') + lineEnd + rows), "bars.csv:12003:");
            }
        }
    }

    void readsDatesAsSpreadsheetsWriteThem() {
        using Times = std::vector<std::string>;
        for (const Times& times : {Times{"1/12/2024 23:00", "1/13/2024 0:00"},
                                   {"12/01/2024 23:00", "13/01/2024 00:00"},
                                   {"1/12/24 11:00 PM", "1/13/24 12:00 AM"},
                                   {"12.01.24 23:00", "13.01.24 00:00"},
                                   {"12. 1. 2024 23:00", "13. 1. 2024 0:00"},
                                   {"2024. 01. 12. 23:00", "2024. 01. 13."},
                                   {"12/01/2024 11:00 p.\u00A0m.", "13/01/2024 12:00 a.m."},
                                   {"2024/1/12 下午 11:00:00", "2024/1/13 上午 12:00:00"},
                                   {"20240112 18:00:00 US/Eastern", "20240112 19:00:00 US/Eastern"},
                                   {"12-Jan-24 23:00", "13-Jan-24"},
                                   {"\"Jan 12, 2024 23:00\"", "\"January 13, 2024 00:00\""},
                                   {"Fri Jan 12 23:00:00 2024", "Sat Jan 13 00:00:00 2024"},
                                   {"Fri Jan 12 18:00:00 EST 2024", "Fri Jan 12 19:00:00 -0500 2024"},
                                   {"23:00 12/01/2024", "00:00 13/01/2024"},
                                   {"\"11:00 PM, Jan 12, 2024\"", "\"12:00 AM, Jan 13, 2024\""},
                                   {"12/01/2024 23h00", "13/01/2024 0h00"},
                                   {"20240112 230000", "202401130000"}}) {
            const auto loaded = files_.read(test::barsAt(times));
            VERIFY_OK(loaded);
            QCOMPARE(isoTime(loaded->history.bars.time.at(0)), "2024-01-12T23:00:00Z");
            QCOMPARE(isoTime(loaded->history.bars.time.at(1)), "2024-01-13T00:00:00Z");
        }
    }

    void findsAnUnnamedTimeOfDayOnEitherSideOfItsDate() {
        for (const char* row : {"{}:00,2024-01-15,{}\n", "2024-01-15,{}h00,{}\n"}) {
            std::string text;
            for (int hour = 10; hour < 13; ++hour) {
                text += fmt::format(fmt::runtime(row), hour, "2050.10,2052.00,2049.55,2051.25");
            }
            const auto loaded = files_.read(text);
            VERIFY_OK(loaded);
            QCOMPARE(loaded->history.bars.time, (std::vector{ten, ten + 3'600, ten + 7'200}));
        }
    }

    void readsUtf32() {
        const std::string text = "Gold € 📈\n" + test::barsAt({"2024-01-15", "2024-01-16"});
        for (const auto encoding : {QStringEncoder::Utf32LE, QStringEncoder::Utf32BE}) {
            const QString whole = QChar(QChar::ByteOrderMark) + QString::fromStdString(text);
            const QByteArray bytes = QStringEncoder(encoding)(whole);
            const auto loaded = files_.read(bytes.toStdString());
            VERIFY_OK(loaded);
            QCOMPARE(loaded->history.bars, files_.read(text).value().history.bars);
            VERIFY_CONTAINS(files_.refusal(bytes.chopped(1).toStdString()), "broken character");
        }
    }

    void plainRowsAmongOthersKeepTheirValuesAndLines() {
        QVERIFY(rc::check([this] {
            std::string text = "time,open,high,low,close,note\n";
            Column closes(3 + upTo(40));
            for (std::size_t i = 0; i < closes.size(); ++i) {
                closes[i] = static_cast<double>(2'000 + upTo(5));
                text +=
                    fmt::format("{0},2000,2004,2000,{1}{2}{1},{3}{4}", isoTime(ten + static_cast<std::int64_t>(i) * 60),
                                upTo(6) == 0 ? "\"" : "", closes[i],
                                *rc::gen::element<std::string>("", "x", "a longer note", "\"a,b\"", "x,"),
                                *rc::gen::element<std::string>("\n", "\r\n", "\n\n"));
            }
            RC_ASSERT(files_.read(text).value().history.bars.close == closes);
            const auto line = std::ranges::count(text, '\n') + 1;
            const std::string refusal = files_.refusal(text + isoTime(ten) + ",2000,2005,2000,2005,\n");
            RC_ASSERT(refusal.find(fmt::format("bars.csv:{}: ", line)) != std::string::npos);
        }));
    }

    void readsRowsThatASpreadsheetKeptInOneCell() {
        const Bars plain = files_.read(test::barsAt({"2024-01-15", "2024-01-16"})).value().history.bars;
        for (const char* separator : {",", ";", "\t"}) {
            const QString text = "'time|open|high|low|close|volume';;\n"
                                 "'2024-01-15|''2,000.00''|2001.00|1999.00|2000.50|0';;\n"
                                 "'2024-01-16|''2,000.00''|2001.00|1999.00|2000.50|1'";
            const auto loaded = files_.read(QString(text).replace("'", "\"").replace("|", separator).toStdString());
            VERIFY_OK(loaded);
            QCOMPARE(loaded->history.bars, plain);
        }
        const auto holiday = files_.read(test::barsAt({"2024-01-15", "2024-01-16"}) + "\"Wed, Jan 17, 2024\",,,,,\n");
        QCOMPARE(holiday.value().history.bars, plain);
    }

    void neverGuessesTheOrderOfDayAndMonth() {
        VERIFY_CONTAINS(files_.refusal(test::barsAt({"01/02/2024 10:00", "01/02/2024 11:00"})), "2:1: No date");
        VERIFY_CONTAINS(files_.refusal(test::barsAt({"24/01/15 22:00", "24/01/15 23:00"})),
                        "year comes first or last. Give --date-order");
        for (const auto& [order, date] :
             {std::pair{"dmy", "2003-02-01"}, {"mdy", "2003-01-02"}, {"ymd", "2001-02-03"}}) {
            const auto chosen =
                files_.read(test::barsAt({"01/02/03 10:00", "01/02/03 11:00"}), {.hints = {.dateOrder = order}});
            QCOMPARE(isoDate(chosen.value().history.bars.time.at(0)), date);
        }
        VERIFY_CONTAINS(files_.refusal(test::barsAt({"13/01/2024", "01/14/2024"})), "3:1: \"01/14/2024\"");
        const auto dotted = files_.read(test::barsAt({"01.02.2024 10:00", "01.02.2024 11:00"})).value();
        QCOMPARE(isoDate(dotted.history.bars.time.at(0)), "2024-02-01");
        VERIFY_CONTAINS(joined(dotted.assumptions), "day.month.year");
    }

    void readsGroupedThousandsOnlyWhereTheyAreCertain() {
        const auto withPrice = [](const char* price) {
            return fmt::format("date\topen\thigh\tlow\tclose\n2024-01-15\t{0}\t{0}\t{0}\t{0}\n"
                               "2024-01-16\t{0}\t{0}\t{0}\t{0}\n",
                               price);
        };
        for (const char* price : {"2,050.50", "2.050,50", "2 050,50", "2'050.50", "2.0505E+03"}) {
            QCOMPARE(files_.read(withPrice(price)).value().history.bars.open.at(0), 2050.5);
        }
        VERIFY_CONTAINS(files_.refusal(withPrice("2,050")), "2:12: The price \"2,050\" may have three decimals");
        QCOMPARE(files_.read(withPrice("2,050"), {"X", "UTC", 0}).value().history.bars.open.at(0), 2050.0);
        QCOMPARE(files_.read(withPrice("2,050"), {"X", "UTC", 3}).value().history.bars.open.at(0), 2.05);
    }

    void refusesLayoutsThatItDoesNotKnow() {
        VERIFY_CONTAINS(files_.refusal("\n\n"), "is empty");
        VERIFY_CONTAINS(files_.refusal("time,open,high,low,close\n"), "no bars");
        VERIFY_CONTAINS(files_.refusal("Date,Currency,Impact\n2024-01-15,USD,High\n"), "--calendar");
        VERIFY_CONTAINS(files_.refusal("{\"name\": \"a playbook\"}"), "No columns");
        VERIFY_CONTAINS(files_.refusal("time,open,high,close\n2024-01-15,2,3,2\n"), "no column named \"low\"");
        VERIFY_CONTAINS(files_.refusal("time,open,high,low,close,Close\n2024-01-15,2,3,1,2,3\n"), "More than one");
        VERIFY_CONTAINS(files_.refusal("20240115 100000;23;22;21;22;0\n20240115 100100;23;22;21;22;0\n"), "--columns");
        VERIFY_CONTAINS(files_.refusal("Datum,Schluss,Hoch,Tief,Beginn\n2024.01.15,2,3,1,2\n"),
                        "no column named \"open\"");
        VERIFY_CONTAINS(files_.refusal("2024.01.15,2,3\n2024.01.16,2,3,1,2\n"), "1: \"2024.01.15,2,3\" is neither");
    }
};

GLASSBOX_TEST(LayoutsTest)
#include "layouts_test.moc"
