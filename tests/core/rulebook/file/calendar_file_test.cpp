#include "core/workspace/rulebooks.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

namespace gb::rulebook {

class CalendarFileTest : public QObject {
    Q_OBJECT

    test::Folder folder_;

    Result<Calendar> read(const std::string& text, std::string_view zone = {}) {
        return workspace::openCalendar(folder_.write("news.csv", text), zone);
    }

private slots:
    void readsEachLayoutAlike_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("zone");
        QTest::newRow("offsets") << "DateTime,Currency,Impact,Event,Detail\n"
                                    "2025-03-14T14:30:00+01:00,USD,High Impact Expected,\"Sales, m/m\",\"two\nlines\"\n"
                                    "2025-03-13T23:59:59+00:00,EUR,High Impact Expected,Summit,\n"
                                 << "";
        QTest::newRow("two columns") << "Title,Country,Date,Time,Impact\r\n"
                                        "Summit,EUR,03-13-2025,All Day,High\r\n"
                                        "Bank Holiday,JPY,03-14-2025,3:00am,Holiday\r\n"
                                        "\"Sales, m/m\",USD,03-14-2025,9:30am,High\r\n"
                                     << "America/New_York";
        QTest::newRow("cells left out") << "Date,Time,Currency,Impact,Event\n"
                                           "2025-03-13,,EUR,High,Summit\n"
                                           "2025-03-14,1:30pm,CAD,Non-economic,Speech\n"
                                           ",,USD,High,\"Sales, m/m\"\n"
                                        << "UTC";
        QTest::newRow("spreadsheet") << "\uFEFFMy news;;;\n;;;\ndate;CURRENCY;importance;name\n"
                                        "14.03.2025 13:30;usd;3;Sales, m/m\n14.03.2025 13:30;usd;3;Sales, m/m\n"
                                        "13.03.2025;eur;3;Summit\n;;;\n"
                                     << "UTC";
    }
    void readsEachLayoutAlike() {
        QFETCH(QString, text);
        QFETCH(QString, zone);
        const auto calendar = read(text.toStdString(), zone.toStdString());
        VERIFY_OK(calendar);
        const UtcSeconds release = fromCivil({2025, 3, 14, 13, 30}).value_or(0);
        QVERIFY((calendar->events == std::vector<NewsEvent>{{release, "USD", Impact::High, "Sales, m/m"}}));
        QVERIFY(calendar->covers(release - secondsPerDay));
        QVERIFY(calendar->covers(release + 8 * secondsPerHour));
        QVERIFY(!calendar->covers(release - 2 * secondsPerDay));
        QVERIFY(!calendar->covers(release + secondsPerDay));
        QVERIFY(workspace::isCalendarFile(calendar->file));
    }

    void refusesWhatItWouldHaveToGuess() {
        const std::string header = "DateTime,Currency,Impact,Event\n";
        const auto problemOf = [&](const std::string& text) {
            const auto calendar = read(text);
            return calendar ? std::string() : calendar.error().describe();
        };
        VERIFY_CONTAINS(problemOf(header + "2025-03-14 13:30,USD,High,A\n"), "--calendar-tz");
        VERIFY_CONTAINS(problemOf(header + "03/04/2025 13:30Z,USD,High,A\n"), "which the month. Write the dates as");
        VERIFY_CONTAINS(problemOf(header + "\n2025-02-30 13:30Z,USD,High,A\n"), "news.csv:3");
        VERIFY_CONTAINS(problemOf(header + "2025-03-14 13:30Z,USD,Huge,A\n"), "not an impact");
        VERIFY_CONTAINS(problemOf(header + "2025-03-14 13:30Z,Dollar,High,A\n"), "not a currency");
        VERIFY_CONTAINS(problemOf(header + "2025-03-14 13:30Z,USD,High,\"A\n2025-03-15 13:30Z,USD,High,B\n"), "quote");
        VERIFY_CONTAINS(problemOf(header), "no rows");
        VERIFY_CONTAINS(problemOf("time,open,high,low,close\n"), "columns of a calendar");
        QVERIFY(!workspace::isCalendarFile(folder_.path("news.csv")));
    }

    void twoSourcesReadRight() {
        SKIP_WITHOUT_SHARED();
        const auto timeOf = [](const Calendar& calendar, std::string_view title) {
            return isoTime(std::ranges::find(calendar.events, title, &NewsEvent::title)->time);
        };
        const auto years = workspace::openCalendar(test::sharedPath("data/calendar/high_impact_2024-2025.csv"), {});
        const auto month =
            workspace::openCalendar(test::sharedPath("data/calendar/forex_factory_2023-03.csv"), "+08:00");
        VERIFY_OK(years);
        VERIFY_OK(month);
        QCOMPARE(timeOf(*years, "Non-Farm Employment Change"), "2024-01-05T13:30:00Z");
        QCOMPARE(timeOf(*month, "Non-Farm Employment Change"), "2023-03-10T13:30:00Z");
        QCOMPARE(std::ranges::count(years->events, "Presidential Election", &NewsEvent::title), 0);
        QCOMPARE(std::ranges::count(month->events, "Euro Summit", &NewsEvent::title), 0);
    }
};

GLASSBOX_TEST(CalendarFileTest)

} // namespace gb::rulebook

#include "calendar_file_test.moc"
