#include "core/base/strings.h"
#include "core/workspace/history/store.h"
#include "tests/support/folder.h"
#include "tests/support/test.h"

#include <QDir>

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::workspace;

namespace {

/// Hourly bars, by their hours since 2024-01-15, whose values follow from their time unless they are `raised`.
std::string hourlyRows(int from, int last, double raised = 0, int digits = 2) {
    std::string text = "time,open,high,low,close,volume,spread\n";
    for (std::int64_t hour = from; hour <= last; ++hour) {
        const double open = 2000.25 + static_cast<double>(hour) + raised;
        text += fmt::format("{},{:.{}f},{:.{}f},{:.{}f},{:.{}f},7,20\n",
                            isoTime(1'705'276'800 + hour * secondsPerHour).substr(0, 16), open, digits, open + 2,
                            digits, open - 1, digits, open + 1, digits);
    }
    return text;
}

class Archive {
public:
    [[nodiscard]] std::string folder() const { return folder_.path("Händler 口座"); }
    [[nodiscard]] std::string gold() const { return folder() + "/history/XAUUSD.gbbars"; }

    [[nodiscard]] Inspection inspected(const std::string& rows, const std::string& symbol = "XAUUSD",
                                       const char* zone = "UTC") const {
        return inspectFiles({.files = {{folder_.write("prices.csv", rows), symbol}}, .zone = zone}).value().front();
    }
    Result<Merge> add(const std::string& rows, OnConflict onConflict = OnConflict::Refuse,
                      const std::string& symbol = "XAUUSD") const {
        return importHistory(folder(), {inspected(rows, symbol)}, onConflict).map([](const std::vector<Merge>& merges) {
            return merges.front();
        });
    }
    [[nodiscard]] Result<LoadedData> load(const std::vector<std::string>& wanted = {}) const {
        return loadData({.workspace = folder()}, wanted);
    }
    [[nodiscard]] Bars bars() const { return load().value().markets.traded.front()->bars; }
    [[nodiscard]] Bars barsOf(const std::string& rows) const { return inspected(rows).history->bars; }
    void overwriteGold(const std::string& bytes) const {
        std::ignore = folder_.write("Händler 口座/history/XAUUSD.gbbars", bytes);
    }

    /// Each file's name and content.
    [[nodiscard]] std::string everything() const {
        std::string all;
        for (const QFileInfo& file :
             QDir(QString::fromStdString(folder() + "/history")).entryInfoList(QDir::Files | QDir::Hidden)) {
            all += file.fileName().toStdString() + test::readFile(file.filePath().toStdString());
        }
        return all;
    }

private:
    test::Folder folder_;
};

} // namespace

class ImportedHistoryTest : public QObject {
    Q_OBJECT

private slots:
    void piecesInAnyOrderMakeTheWholeAndARepeatChangesNothing() {
        QVERIFY(rc::check([] {
            const Archive archive;
            const int cut = *rc::gen::inRange(2, 30);
            std::array pieces{hourlyRows(0, cut + *rc::gen::inRange(0, 5)), hourlyRows(cut + 1, 40)};
            std::swap(pieces[0], pieces[*rc::gen::inRange(0, 2)]);
            const std::int64_t added = archive.add(pieces[0]).value().added;
            RC_ASSERT(added + archive.add(pieces[1]).value().added == 41);
            RC_ASSERT(archive.bars() == archive.barsOf(hourlyRows(0, 40)));
            const std::string before = archive.everything();
            RC_ASSERT(!archive.add(pieces[0]).value().changes);
            RC_ASSERT(archive.everything() == before);
        }));
    }

    void conflictsAreShownAndSettledOnlyByTheUser() {
        const Archive archive;
        QVERIFY(archive.add(hourlyRows(0, 9)));
        const std::string before = archive.everything();
        const std::string other = hourlyRows(8, 12, 0.5);
        const std::string refusal = archive.add(other).error().describe();
        VERIFY_CONTAINS(refusal, "--on-conflict");
        VERIFY_CONTAINS(refusal, "2024-01-15T08:00:00Z: stored");
        QCOMPARE(previewImport(archive.folder(), {archive.inspected(other)}).value().front().summary(),
                 "Bars of XAUUSD: 3 new, 2 in conflict.");
        QVERIFY(archive.everything() == before);

        QCOMPARE(archive.add(other, OnConflict::Keep).value().added, 3);
        QCOMPARE(archive.bars().open.at(8), 2008.25);
        QCOMPARE(archive.add(other, OnConflict::Replace).value().conflicts, 2);
        QCOMPARE(archive.bars().open.at(8), 2008.75);
    }

    void theBarThatWasStillFormingIsCompleted() {
        const Archive archive;
        const std::string early = hourlyRows(0, 4) + "2024-01-15 05:00,2005.25,2005.50,2005.00,2005.10,2,20\n";
        QVERIFY(archive.add(early));
        QCOMPARE(archive.add(hourlyRows(3, 9)).value().completed, 1);
        QVERIFY(!archive.add(early).value().changes);
        QCOMPARE(archive.bars(), archive.barsOf(hourlyRows(0, 9)));
    }

    void moreDigitsKeepTheCostOfStoredSpreads() {
        const Archive archive;
        QVERIFY(archive.add(hourlyRows(0, 4)));
        VERIFY_CONTAINS(joined(archive.add(hourlyRows(5, 9, 0, 3)).value().warnings), "3 digits");
        QCOMPARE(archive.bars().spreadPoints.front(), 200);
        QCOMPARE(archive.bars().spreadPoints.back(), 20);
    }

    void aFailedOrCancelledImportLeavesAllAsItWas() {
        const Archive archive;
        QVERIFY(archive.add(hourlyRows(0, 9)));
        const std::string before = archive.everything();
        const Inspection silver = archive.inspected(hourlyRows(0, 4), "XAGUSD");
        const Inspection daily =
            archive.inspected("date,open,high,low,close\n2024-02-01,2,3,1,2\n2024-02-02,2,3,1,2\n");
        const Inspection elsewhere =
            archive.inspected("2024.02.01 10:00,22,23,21,22\n2024.02.01 11:00,22,23,21,22\n", "XAUUSD", "");
        VERIFY_CONTAINS(importHistory(archive.folder(), {silver, daily}, OnConflict::Replace).error().cause, "D1 bars");
        VERIFY_CONTAINS(importHistory(archive.folder(), {silver, elsewhere}, OnConflict::Replace).error().remedy,
                        "--tz");
        const std::vector both{silver, archive.inspected(hourlyRows(10, 20))};
        int allowed = 0;
        for (;; ++allowed) {
            QVERIFY(archive.everything() == before);
            int asked = 0;
            const auto merges = importHistory(archive.folder(), both, OnConflict::Refuse,
                                              Progress([&](double) { return asked++ < allowed; }));
            if (merges) {
                break;
            }
            QVERIFY(merges.error().cancelled);
        }
        QVERIFY(allowed > 14);
        QCOMPARE(listHistory(archive.folder()).size(), 2U);
    }

    void aRunTakesThePlaybooksSymbolWithItsSpecification() {
        const Archive archive;
        VERIFY_CONTAINS(archive.load().error().remedy, "--data");
        QVERIFY(archive.add(hourlyRows(0, 4), OnConflict::Refuse, "XAUUSD.a"));
        SymbolSpec index = archive.add(hourlyRows(0, 4), OnConflict::Refuse, "../US30").value().stored.symbol;
        VERIFY_CONTAINS(archive.load().error().remedy, "--symbol");
        VERIFY_CONTAINS(archive.load({"EURUSD"}).error().cause, "no imported history");
        QCOMPARE(archive.load({"XAUUSD"}).value().markets.traded.at(0)->symbol.name, "XAUUSD.a");

        VERIFY_CONTAINS(changeSymbolSpec(archive.folder(), index).error().cause, "contract size");
        index.contractSize = 5;
        QVERIFY(changeSymbolSpec(archive.folder(), index));
        QVERIFY(archive.add(hourlyRows(200, 204), OnConflict::Refuse, "../us30"));
        const LoadedData loaded = archive.load({"../US30"}).value();
        QCOMPARE(loaded.markets.traded.at(0)->symbol.contractSize, 5.0);
        VERIFY_CONTAINS(joined(loaded.warnings), "hole of more than five days");

        QVERIFY(deleteHistory(archive.folder(), "../us30"));
        QVERIFY(!deleteHistory(archive.folder(), "../us30"));
        QCOMPARE(listHistory(archive.folder()).size(), 1U);
    }

    void everySymbolGetsAFileThatWindowsCanHold() {
        const Archive archive;
        for (const auto& [symbol, file] : {std::pair{"CON", "%43ON"},
                                           {"nul.a", "%4EUL.A"},
                                           {"Com1", "%43OM1"},
                                           {"%43ON", "%2543ON"},
                                           {"CONY", "CONY"},
                                           {".DE40", "%2EDE40"},
                                           {"BRK:B*", "BRK%3AB%2A"},
                                           {"é", "%C3%A9"},
                                           {"É", "%C3%89"}}) {
            QCOMPARE(archive.add(hourlyRows(0, 2), OnConflict::Refuse, symbol).value().stored.path,
                     archive.folder() + "/history/" + file + ".gbbars");
            QCOMPARE(archive.load({symbol}).value().markets.traded.at(0)->symbol.name, symbol);
        }
        QCOMPARE(archive.add(hourlyRows(0, 4), OnConflict::Refuse, "con").value().summary(),
                 "Bars of CON: 2 new, 3 stored already.");
        QCOMPARE(listHistory(archive.folder()).size(), 9U);
        QCOMPARE(listHistory(archive.folder()).at(4).symbol.name, "CON");
    }

    void aHistoryFileIsSurveyedAndImportedUnderTheGivenName() {
        const Archive archive;
        QVERIFY(archive.add(hourlyRows(0, 4)) && archive.add(hourlyRows(7, 9)));
        const auto inspections = inspectFiles({.files = {{archive.gold()}}, .symbol = "XAUUSD.b"}).value();
        QCOMPARE(inspections.front().quality.front().count, 1);
        QCOMPARE(importHistory(archive.folder(), inspections, OnConflict::Refuse).value().front().summary(),
                 "Bars of XAUUSD.b: 8 new.");
        VERIFY_CONTAINS(archive.add(hourlyRows(0, 4), OnConflict::Refuse, " ").error().remedy, "--symbol");
    }

    void aDamagedOrNewerFileIsRefusedAndLeft() {
        const Archive archive;
        QVERIFY(archive.add(hourlyRows(0, 2)));
        const std::string sound = test::readFile(archive.gold());
        for (std::size_t at = sound.find('\n'); at < sound.size(); ++at) {
            std::string changed = sound;
            changed[at] ^= 0x40;
            for (const std::string& bytes : {changed, sound.substr(0, at)}) {
                archive.overwriteGold(bytes);
                VERIFY_CONTAINS(archive.load().error().cause, "damaged");
            }
        }
        const std::string newer = "Glassbox history, format 2" + sound.substr(sound.find('\n'));
        archive.overwriteGold(newer);
        VERIFY_CONTAINS(archive.add(hourlyRows(3, 5)).error().cause, "newer Glassbox");
        QVERIFY(test::readFile(archive.gold()) == newer);
        QVERIFY(listHistory(archive.folder()).front().problem);
        QVERIFY(deleteHistory(archive.folder(), "XAUUSD"));
    }

    void formatOneStillOpens() {
        const auto loaded =
            loadData({.files = {{test::sourcePath("tests/core/workspace/history/format-1.gbbars")}}}, {});
        VERIFY_OK(loaded);
        const History& history = *loaded->markets.traded.front();
        QCOMPARE(history.bars, Archive().inspected(hourlyRows(0, 2), "XAUUSD", "+02:00").history->bars);
        QCOMPARE(history.clock.toLocal(0), 2 * secondsPerHour);
        QCOMPARE(history.symbol.name, "XAUUSD");
        QCOMPARE(history.symbol.contractSize, 100.0);
        QCOMPARE(history.symbol.digits, 2);
        QVERIFY(history.hasSpread);
    }
};

GLASSBOX_TEST(ImportedHistoryTest)
#include "history_test.moc"
