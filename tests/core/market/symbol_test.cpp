#include "core/market/symbol.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;

class SymbolTest : public QObject {
    Q_OBJECT

private slots:
    void recognisesBrokersSpellings() {
        for (const char* name : {"XAUUSD", "XAUUSDm", "xauusd.a", "XAU/USD", "GOLD", "GOLD.pro"}) {
            QCOMPARE(builtinSymbol(name).value().contractSize, 100.0);
            QVERIFY(sameInstrument(name, "XAUUSD"));
        }
        QCOMPARE(builtinSymbol("USDJPY#").value().pipSize, 0.01);
    }

    void guessesNothingForOtherSymbols() {
        for (const char* name : {"US30", "GOLDMAN", "NAS100", "", "EUR", "XPTUSD"}) {
            QVERIFY2(!builtinSymbol(name), name);
        }
    }

    void findsTheSymbolInAFileName() {
        QCOMPARE(symbolInFileName("XAUUSD_M15_2025.csv").value(), "XAUUSD");
        QCOMPARE(symbolInFileName("my export eurusd60.csv").value(), "EURUSD");
        QVERIFY(!symbolInFileName("bars.csv"));
    }

    void roundsLevelsHalfUpAndFloorsLots() {
        const SymbolSpec gold{.digits = 2};
        QCOMPARE(gold.toTicks(2000.005), 200001);
        QCOMPARE(gold.toTicks(2000.0049), 200000);
        QCOMPARE(gold.toLotSteps(0.29), 29);
        QCOMPARE(gold.toLotSteps(0.2999), 29);
        QVERIFY(gold.toTicks(1e300) > 0);
    }

    void ticksAndLotsSurviveTheRoundTrip() {
        QVERIFY(rc::check([] {
            const SymbolSpec symbol{.digits = *rc::gen::inRange(0, 9)};
            const auto whole = *rc::gen::inRange<std::int64_t>(0, 1'000'000);
            RC_ASSERT(symbol.toTicks(symbol.toPrice(whole * 997)) == whole * 997);
            RC_ASSERT(symbol.toLotSteps(symbol.toLots(whole)) == whole);
        }));
    }
};

GLASSBOX_TEST(SymbolTest)
#include "symbol_test.moc"
