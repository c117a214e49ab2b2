#include "core/market/resampler.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;

namespace {

UtcSeconds at(int month, int day, int hour) {
    return fromCivil({2024, month, day, hour}).value();
}

/// Two hours ahead of UTC in winter and three in summer.
ZoneClock easternEurope() {
    return {"EET", 2 * secondsPerHour, {{at(3, 31, 1), 3 * secondsPerHour}, {at(10, 27, 1), 2 * secondsPerHour}}};
}

Bars rising(UtcSeconds from, int count) {
    Bars bars{.timeframe = Timeframe::M30};
    for (int i = 0; i < count; ++i) {
        bars.append({from + i * secondsOf(Timeframe::M30), 10.0 + i, 12.0 + i, 9.0 + i, 11.0 + i, 1, 20 + i % 3});
    }
    return bars;
}

} // namespace

class ResamplerTest : public QObject {
    Q_OBJECT

private slots:
    void cutsOnTheFeedClockAndKeepsPartBuckets() {
        const Bars h4 = resample(rising(at(1, 2, 1), 11), Timeframe::H4, easternEurope());
        QCOMPARE(h4.time, (std::vector{at(1, 1, 22), at(1, 2, 2), at(1, 2, 6)}));
        QCOMPARE(h4.at(1), (Bar{at(1, 2, 2), 12, 21, 11, 20, 8, 20}));
    }

    void startsWeeksOnSunday() {
        const Bars weeks = resample(rising(at(1, 5, 0), 200), Timeframe::W1, {});
        QCOMPARE(isoTime(weeks.time.at(1)), "2024-01-07T00:00:00Z");
    }

    void daylightSavingChangesTheLengthOfDaysButNotOfHours() {
        QCOMPARE(resample(rising(at(3, 30, 22), 60), Timeframe::D1, easternEurope()).volume.at(0), 46.0);
        const Bars autumn = rising(at(10, 26, 21), 60);
        QCOMPARE(resample(autumn, Timeframe::D1, easternEurope()).volume.at(0), 50.0);
        QCOMPARE(resample(autumn, Timeframe::H1, easternEurope()).volume, Column(30, 2.0));
    }

    void aRepeatedHourKeepsItsOrder() {
        const LocalSeconds three = at(10, 27, 3);
        QCOMPARE(easternEurope().toUtc(three), at(10, 27, 0));
        QCOMPARE(easternEurope().toUtc(three, at(10, 27, 0)), at(10, 27, 1));
    }

    void barByBarEqualsOnePass() {
        QVERIFY(rc::check([] {
            const Timeframe timeframe = *rc::gen::element(Timeframe::H1, Timeframe::H4, Timeframe::D1, Timeframe::W1);
            const Bars all = rising(*rc::gen::element(at(3, 28, 5), at(10, 24, 9)), 400);
            Bars seen{.timeframe = all.timeframe};
            Resampler resampler(timeframe);
            for (std::size_t i = 0; i < all.size(); i += *rc::gen::inRange<std::size_t>(1, 9)) {
                seen.append(all.at(i));
                resampler.catchUp(seen, easternEurope());
            }
            RC_ASSERT(resampler.bars() == resample(seen, timeframe, easternEurope()));
        }));
    }
};

GLASSBOX_TEST(ResamplerTest)
#include "resampler_test.moc"
