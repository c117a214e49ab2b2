#include "tests/fuzz/readers.h"
#include "tests/support/test.h"

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private slots:
    void eachReaderAcceptsItsSeedsAndRefusesNonsense() {
        for (const gb::fuzz::Reader& reader : gb::fuzz::readers()) {
            const std::vector<std::string> seeds = reader.seeds();
            QVERIFY(!seeds.empty());
            for (const std::string& seed : seeds) {
                QVERIFY2(reader.accepts(seed), (std::string(reader.name) + ": " + seed.substr(1, 200)).c_str());
            }
            QVERIFY(!reader.accepts("{[ nonsense"));
        }
    }
};

GLASSBOX_TEST(FuzzSeedsTest)
#include "seeds_test.moc"
