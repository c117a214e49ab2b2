#include "core/journal/recorder.h"
#include "core/store/database.h"
#include "core/workspace/files.h"
#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/drawings.h"
#include "core/workspace/stored/journal_exports.h"
#include "core/workspace/stored/journal_fields.h"
#include "core/workspace/stored/kept_runs.h"
#include "tests/support/folder.h"
#include "tests/support/mishaps.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using namespace gb::workspace;

namespace {

Backtest reviewedRun(const std::string& json, const sim::Markets& markets, const sim::Settings& settings = {}) {
    return runLoaded({.settings = settings, .forReview = true}, loadPlaybook(json), {markets}).value();
}

/// A long that is managed and wins on the first day, and a short that is stopped on the second.
Backtest twoTrades(double commission = 0) {
    const std::string json = playbookJson(
        {phase("idle", {transition("long", allOf({"_hour == 2", "ind.mean.value < 2005"}),
                                   {setVariable("mood", "'bold'"), buy({member("sl", "1990"), member("tp", "2020")})}),
                        atHour(23, "short", {sell({member("sl", "2025")})})}),
         phase("long", {},
               {thenIdle,
                management({managed("safe", true, allOf({"_hour == 3"}), member("modify_sl", "2005")),
                            managed("half", true, allOf({"_hour == 3"}), "\"partial_close\": {\"pct\": 50}")})}),
         phase("short", {}, {thenIdle})},
        {"\"indicators\": [{\"id\": \"mean\", \"name\": \"SMA\", \"timeframe\": \"H1\", \"params\": {\"period\": 2}}]",
         "\"variables\": {\"mood\": {\"type\": \"string\", \"default\": \"calm\"}}"});
    std::vector<double> prices{2000, 2002, 2004, 2010};
    prices.resize(24, 2020);
    prices.resize(26, 2025);
    return reviewedRun(json, {{hourly(flatAt(prices), 20)}}, {.costs = {.commissionPerLot = commission}});
}

Journal journalIn(const Folder& folder) {
    return readJournal(folder.path(), journal::Source::Backtest).value();
}

std::string csvIn(const Folder& folder) {
    return journalCsv(folder.path(), extract(journalIn(folder), {})).value();
}

QStringList runFiles(const Folder& folder) {
    return QDir(folder.path("runs").c_str()).entryList({"*.gbrun"}, QDir::Files);
}

std::string fixture(const std::string& name) {
    return readFile(sourcePath("tests/core/workspace/stored/fixtures/" + name));
}

bool same(const std::vector<double>& a, const std::vector<double>& b) {
    return std::ranges::equal(a, b, {}, journal::ifKnown, journal::ifKnown);
}

} // namespace

class JournalTest : public QObject {
    Q_OBJECT

private slots:
    void aKeptRunIsJournalledOnceAndGainsNotes() {
        const Folder folder;
        const Backtest run = twoTrades();
        const Kept first = keepRun(folder.path(), run, {{{1, 0, "look"}}, {{2, "here"}}}).value();
        QVERIFY(!first.alreadyKept);
        QCOMPARE(first.run.trades, 2);
        QCOMPARE(first.run.netProfit, run.report.metrics.netProfit());
        QCOMPARE(readVersion(folder.path(), *first.run.libraryEntry).value(), run.playbook->document->source());

        const Kept second =
            keepRun(folder.path(), twoTrades(), {{{1, 0, "look"}, {3, 0, "more"}}, {{4, "here"}}}).value();
        QVERIFY(second.alreadyKept);
        const OpenedRun opened = openRun(first.run.path).value();
        QCOMPARE(opened.identity, second.identity);
        QVERIFY(opened.notes == second.notes);
        QVERIFY(opened.notes == (RunNotes{{{1, 0, "look"}, {3, 0, "more"}}, {{2, "here"}, {4, "here (2)"}}}));
        QVERIFY(keepRunFile(folder.path(), first.run.path).value().alreadyKept);
        QCOMPARE(journalIn(folder).entries->size(), 2U);

        QVERIFY(!keepRun(folder.path(), twoTrades(7), {}).value().alreadyKept);
        QCOMPARE(journalIn(folder).entries->size(), 4U);
        QCOMPARE(listLibrary(folder.path()).value().at(0).versionCount, 1);
        QVERIFY(readJournal(folder.path(), journal::Source::Live).value().entries->empty());
    }

    void aLostFileIsWrittenAgainAndAnotherRunIsNotReplaced() {
        const Folder folder;
        const std::string path = keepRun(folder.path(), twoTrades(), {}).value().run.path;
        QVERIFY(saveRun(twoTrades(7), {}, path));
        const std::string other = readFile(path);
        VERIFY_CONTAINS(keepRun(folder.path(), twoTrades(), {}).error().cause, "Another run");
        QVERIFY(readFile(path) == other);
        QVERIFY(QFile::remove(path.c_str()));
        QVERIFY(keepRun(folder.path(), twoTrades(), {}).value().alreadyKept);
        QVERIFY(openRun(path));
    }

    void aRunThatNoLongerReproducesIsNotJournalled() {
        const Folder folder;
        const std::string path = folder.path("old.gbrun");
        QVERIFY(saveRun(twoTrades(), {}, path));
        RunEnvelope envelope = readEnvelope(path).value();
        envelope.eventsHash = hashOf("another engine's");
        QVERIFY(saveFile(path, bytesOf(envelope)));
        const Problem problem = keepRunFile(folder.path(), path).error();
        VERIFY_CONTAINS(problem.cause, "does not reproduce");
        QCOMPARE(problem.file, path);
        QVERIFY(listKeptRuns(folder.path()).value().empty());
    }

    void anyRunsEntriesComeBackAsTheyWereRecorded() {
        const Folder folder;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            const RandomRun random(seed);
            const Backtest run = reviewedRun(random.playbook, random.markets, random.settings);
            const auto records = journal::recordTrades(run.replay->scenario()).value();
            const std::int64_t key = keepRun(folder.path(), run, {}).value().run.key;
            const Journal stored = journalIn(folder);
            RC_ASSERT(stored.entries->size() == records.size());
            journal::Selection all;
            for (const journal::Entry& entry : *stored.entries) {
                all.push_back(&entry);
            }
            const auto snapshots = readSnapshots(folder.path(), all).value();
            for (std::size_t index = 0; const auto& [entry, recorded] : records) {
                journal::Entry expected = entry;
                expected.key = all[index]->key;
                expected.run = key;
                RC_ASSERT(std::ranges::equal(fieldsOf(*all[index]), fieldsOf(expected)));
                RC_ASSERT(all[index]->management.size() == entry.management.size());
                RC_ASSERT(same(snapshots[index].atEntry, recorded.atEntry));
                RC_ASSERT(same(snapshots[index++].atExit, recorded.atExit));
            }
            RC_ASSERT(deleteKeptRun(folder.path(), key).has_value());
        }));
    }

    void otherSourcesAreKeptApartAndEachTradeOnce() {
        constexpr auto paperSource = journal::Source::Paper;
        const Folder folder;
        const Backtest run = twoTrades();
        const std::int64_t kept = keepRun(folder.path(), run, {}).value().run.key;
        auto records = journal::recordTrades(run.replay->scenario()).value();
        for (journal::Record& record : records) {
            record.entry.source = paperSource;
        }
        QVERIFY(addToJournal(folder.path(), {records.front()}));
        QVERIFY(addToJournal(folder.path(), records));
        QCOMPARE(journalIn(folder).entries->size(), 2U);
        QCOMPARE(journalIn(folder).sourcesInUse.size(), 2U);
        QVERIFY(deleteKeptRun(folder.path(), kept));
        const Journal paper = readJournal(folder.path(), paperSource).value();
        QCOMPARE(paper.entries->size(), 2U);
        QVERIFY(paper.sourcesInUse == std::vector{paperSource});
    }

    void filtersAndDaysFollowTheZone() {
        const Folder folder;
        QVERIFY(keepRun(folder.path(), twoTrades(), {}));
        QVERIFY(saveNote(folder.path(), 2, "Sold into the Überhang"));
        QVERIFY(saveTags(folder.path(), 1, parseTags(" a+ ,, news, a+")));
        const auto keys = [stored = journalIn(folder)](const JournalFilter& filter) {
            std::string text;
            for (const JournalExtract found = extract(stored, filter); const journal::Entry* entry : found.entries) {
                text += std::to_string(entry->key);
            }
            return text;
        };
        QCOMPARE(keys({.symbol = "xauusd"}), "12");
        QCOMPARE(keys({.playbookId = "other"}), "");
        QCOMPARE(keys({.side = engine::Side::Sell}), "2");
        QCOMPARE(keys({.outcome = journal::Outcome::Win}), "1");
        QCOMPARE(keys({.tag = "a+"}), "1");
        QCOMPARE(keys({.text = "xau überhang"}), "2");
        const std::pair firstDay(dayOf(hourAt(0)), dayOf(hourAt(0)));
        QCOMPARE(keys({.days = firstDay}), "1");
        QCOMPARE(keys({.days = firstDay, .zone = ZoneClock("behind", -2 * secondsPerHour)}), "12");
    }

    void notesStayTextAndGoWithTheirRun() {
        const Folder folder;
        const KeptRun run = keepRun(folder.path(), twoTrades(), {}).value().run;
        const std::string note = "=1+1'); DROP TABLE journal; --\n\"<b>\"";
        QVERIFY(saveNote(folder.path(), 1, note));
        QCOMPARE(journalIn(folder).annotations.at(1).note, note);
        VERIFY_CONTAINS(csvIn(folder), ",\"'=1+1'); DROP TABLE journal; --\n\"\"<b>\"\"\",");
        const auto json = QJsonDocument::fromJson(journalJson(folder.path(), extract(journalIn(folder), {}))->c_str());
        const QJsonValue entry = json["entries"][0];
        QCOMPARE(entry["note"].toString().toStdString(), note);
        QCOMPARE(entry["variables"]["mood"].toString(), "bold");
        QCOMPARE(entry["entry_snapshot"]["mean.value"].toDouble(), 2001.0);
        QCOMPARE(entry["management"][1]["action"].toString(), "partial_close");

        QVERIFY(deleteKeptRun(folder.path(), run.key));
        QVERIFY(journalIn(folder).entries->empty() && journalIn(folder).annotations.empty());
        QVERIFY(runFiles(folder).empty());
        QCOMPARE(listLibrary(folder.path()).value().size(), 1U);
        VERIFY_CONTAINS(saveNote(folder.path(), 1, "late").error().cause, "no longer in the journal");
    }

    void aKeepThatIsCutShortLosesNothingKeptBefore() {
        NEEDS_POSIX();
        const Folder folder;
        QVERIFY(keepRun(folder.path(), twoTrades(), {}));
        const std::string before = csvIn(folder);
        const Backtest next =
            reviewedRun(playbookJson({phase("idle", {transition("idle", allOf({"_hour >= 0"}), {closeTrade, buy()})})},
                                     {"\"risk\": {\"max_daily_trades\": 24}"}),
                        {{hourly(flatAt(std::vector<double>(400, 2000)))}});
        for (const std::size_t room : {500, 20'000, 33'000}) {
            const auto kept = [&] {
                const FileSizeLimit limit(room);
                return keepRun(folder.path(), next, {});
            }();
            QVERIFY2(!kept, qPrintable(QString::number(room)));
            VERIFY_CONTAINS(kept.error().cause, "disk is full");
        }
        QVERIFY(keepRun(folder.path(), next, {}, Progress([](double done) { return done < 0.7; })).error().cancelled);
        QCOMPARE(runFiles(folder).size(), 1);
        for (const double fatal : {0.3, 0.7, 0.9}) {
            const Progress dying([fatal](double done) {
                if (done >= fatal) {
                    dieAtOnce();
                }
                return true;
            });
            const ForkedProcess keeper([&] { return keepRun(folder.path(), next, {}, dying).has_value(); });
            QCOMPARE(keeper.wait(), ForkedProcess::Ending::Killed);
        }
        QCOMPARE(csvIn(folder), before);
        QVERIFY(!keepRun(folder.path(), next, {}).value().alreadyKept);
        QCOMPARE(journalIn(folder).entries->size(), 2 + next.report.trades.size());
    }

    void anEntryThatMakesNoSenseIsRefused() {
        for (const char* harm :
             {"UPDATE journal SET checks = x'ffffffffffffff7f'", "UPDATE journal SET trend = 'odd'",
              "UPDATE journal_setups SET json = key", "UPDATE journal_snapshots SET content = x''"}) {
            const Folder folder;
            store::Connection(folder.write("glassbox.db", fixture("format-1.db")), store::Connection::Mode::ReadWrite)
                .run(harm);
            const auto csv = readJournal(folder.path(), journal::Source::Backtest).and_then([&](const Journal& stored) {
                return journalCsv(folder.path(), extract(stored, {}));
            });
            QVERIFY2(!csv, harm);
            VERIFY_CONTAINS(csv.error().cause, "damaged");
        }
    }

    void format1OpensWhole() {
        const std::vector<Drawing> drawn{{Drawing::Kind::TrendLine, {hourAt(0), 2000}, {hourAt(5), 2020.5}}};
        const Folder folder;
        std::ignore = folder.write("glassbox.db", fixture("format-1.db"));
        QCOMPARE(csvIn(folder), fixture("format-1.csv"));
        QVERIFY(loadDrawings(folder.path(), "XAUUSD").value() == drawn);
        const KeptRun run = listKeptRuns(folder.path()).value().at(0);
        QCOMPARE(run.symbols + " " + run.timeframe + " " + run.currency, "XAUUSD H1 USD");
        QCOMPARE(run.firstBar, hourAt(0));
        QCOMPARE(run.trades, 2);
        const auto versions = listVersions(folder.path(), run.libraryEntry.value()).value();
        QCOMPARE(versions.at(0).note, "A draft");
        QVERIFY(versions.at(1).fromRun);
        QCOMPARE(readVersion(folder.path(), *run.libraryEntry).value(), "not yet JSON");
        QVERIFY(loadPlaybook(readVersion(folder.path(), *run.libraryEntry, run.playbookVersion).value()).playbook);
        QVERIFY(keepRun(folder.path(), twoTrades(), {}));
        QCOMPARE(journalIn(folder).entries->size(), 4U);
    }
};

GLASSBOX_TEST(JournalTest)
#include "journal_test.moc"
