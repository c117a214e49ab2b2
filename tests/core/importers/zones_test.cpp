#include "core/importers/zones.h"
#include "core/market/demo_market.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::importers;

namespace {

std::int64_t offsetMinutes(const char* zone, int year, int month) {
    return clockForZone(zone).value().stretchAt(fromCivil({year, month, 15}).value()).offsetSeconds / secondsPerMinute;
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachSpelling() {
        QCOMPARE(offsetMinutes("NY+7", 2024, 1), 120);
        QCOMPARE(offsetMinutes("ny+7", 2024, 3), 180);
        QCOMPARE(offsetMinutes("europe/athens", 2024, 3), 120);
        QCOMPARE(offsetMinutes("utc", 2024, 7), 0);
        QCOMPARE(offsetMinutes("+02:00", 2024, 7), 120);
        QCOMPARE(offsetMinutes("UTC+2", 2024, 7), 120);
        QCOMPARE(offsetMinutes("GMT-3:30", 2024, 7), -210);
        QCOMPARE(clockForZone("europe/london").value().name(), "Europe/London");
    }

    void keepsDaylightSavingFrom1970To2100() {
        for (int year = 1970; year <= 2100; ++year) {
            QCOMPARE(offsetMinutes("ny+7", year, 7), 180);
            QCOMPARE(offsetMinutes("ny+7", year, 12), 120);
        }
        QCOMPARE(offsetMinutes("Australia/Sydney", 2100, 7), 600);
    }

    void agreesWithTheDemoMarketsOwnTable() {
        const History demo = demoHistory("EURUSD").value();
        const ZoneClock clock = clockForZone(demo.clock.name()).value();
        for (UtcSeconds time = demo.bars.time.front(); time < demo.bars.time.back(); time += 30 * secondsPerDay) {
            QCOMPARE(demo.clock.stretchAt(time).from, clock.stretchAt(time).from);
            QCOMPARE(demo.clock.toLocal(time), clock.toLocal(time));
        }
    }

    void refusesWhatIsNoZone() {
        for (const char* zone : {"", "broker", "Europe", "EET+2", "+25:00", "ny+", "../UTC"}) {
            QVERIFY2(!clockForZone(zone), zone);
        }
        VERIFY_CONTAINS(clockForZone("Europe/Londn").error().remedy, "Europe/London");
        VERIFY_CONTAINS(clockForZone("tokyo").error().remedy, "Asia/Tokyo");
        VERIFY_CONTAINS(clockForZone("ny7").error().remedy, "ny+7");
    }

    void readsInstantsAsUtcUnlessTheySayOtherwise() {
        QCOMPARE(isoTime(parseInstant("2024-03-15").value()), "2024-03-15T00:00:00Z");
        QCOMPARE(isoTime(parseInstant(" 2024.03.15 14:30 ").value()), "2024-03-15T14:30:00Z");
        QCOMPARE(isoTime(parseInstant("2024-03-15T14:30:05+02:00").value()), "2024-03-15T12:30:05Z");
        QCOMPARE(isoTime(parseInstant("2024-01-15 12:00 EST").value()), "2024-01-15T17:00:00Z");
        // CST is Chicago's time and China's.
        for (const char* text : {"", "2024", "2024-02-30", "01/02/2024", "2024-03-15 25:00", "2024-03-15 12:00 CST"}) {
            QVERIFY2(!parseInstant(text), text);
        }
    }
};

GLASSBOX_TEST(ZonesTest)
#include "zones_test.moc"
