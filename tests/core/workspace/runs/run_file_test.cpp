#include "core/workspace/runs/conversation.h"
#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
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

Backtest reviewed(const std::string& json, const sim::Markets& markets, const sim::Settings& settings = {}) {
    return runLoaded({.settings = settings, .forReview = true}, loadPlaybook(json), {markets}).value();
}

std::string buyingAt(int hour) {
    return playbookJson({phase("idle", {atHour(hour, "held", {buy({member("sl", "1990"), member("tp", "2004")})})}),
                         phase("held", {}, {thenIdle})});
}

Backtest smallRun(int hour = 1) {
    return reviewed(buyingAt(hour), {{hourly(flatAt({2000, 2001, 2002, 2003, 2004, 2005}), 20)}});
}

std::string logOf(const Backtest& run, const LogRequest& request = {}) {
    std::string log;
    const auto written = writeLog(run, request, [&](std::string_view text) {
        log += text;
        return true;
    });
    return written ? log : written.error().cause;
}

QJsonArray eventsIn(const std::string& json) {
    return QJsonDocument::fromJson(json.c_str()).object().value("events").toArray();
}

/// Changes a saved run and seals it again, as if another engine had written it.
void rewrite(const std::string& path, const std::function<void(RunEnvelope&)>& change) {
    RunEnvelope envelope = readEnvelope(path).value();
    change(envelope);
    QVERIFY(saveFile(path, bytesOf(envelope)).has_value());
}

} // namespace

class RunFileTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunComesBackWholeOrAsItWasStored() {
        const Folder folder;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            RandomRun random(seed);
            const Backtest run = reviewed(random.playbook, random.markets, random.settings);
            const std::string path = folder.path("run.gbrun");
            RC_ASSERT(saveRun(run, {}, path).has_value());
            const auto opened = openRun(path).value().backtest;
            RC_ASSERT(opened->replay != nullptr);
            RC_ASSERT(reportJson(*opened) == reportJson(run));
            const engine::Tick tick = random.dice.between(0, static_cast<int>(run.replay->tickCount()) - 1);
            RC_ASSERT(tickJson(*opened, tick) == tickJson(run, tick));

            rewrite(path, [](RunEnvelope& envelope) { envelope.eventsHash = "another"; });
            Backtest stored = *openRun(path).value().backtest;
            RC_ASSERT(stored.replay == nullptr);
            stored.report.notices = run.report.notices;
            RC_ASSERT(reportJson(stored) == reportJson(run));
            RC_ASSERT(stored.report.equity == run.report.equity);
            RC_ASSERT(stored.stored->landmarks.size() == run.replay->landmarks.size());
        }));
    }

    void needsNeitherItsPlaybookNorItsDataAndNamesNoFolder() {
        const Folder kept;
        std::string trades;
        std::string gone;
        {
            const Folder inputs;
            gone = inputs.path();
            const std::string prices = csvOf(*hourly(flatAt({2000, 2001, 2002, 2003, 2004, 2005})));
            const auto run = runBacktest({.playbookPath = inputs.write("my.json", buyingAt(1)),
                                          .data = {.files = {{inputs.write("XAUUSD.csv", prices)}}, .zone = "ny+7"},
                                          .settings = {.to = hourAt(3)},
                                          .forReview = true});
            VERIFY_OK(run);
            trades = tradesCsv(**run);
            QVERIFY(saveRun(**run, {}, kept.path("прогон.gbrun")).has_value());
        }
        const auto opened = openRun(kept.path("прогон.gbrun"));
        VERIFY_OK(opened);
        QCOMPARE(tradesCsv(*opened->backtest), trades);
        QCOMPARE(opened->backtest->histories[0]->clock.name(), "ny+7");
        QCOMPARE(opened->backtest->histories[0]->bars.size(), 3U);
        QVERIFY(reportJson(*opened->backtest).find(gone) == std::string::npos);
    }

    void oneThatNoLongerReproducesShowsWhatItStoredAndSaysSo() {
        const Folder folder;
        const std::string path = folder.path("run.gbrun");
        QVERIFY(saveRun(smallRun(1), {}, path).has_value());
        rewrite(path, [](RunEnvelope& envelope) { envelope.playbookSource = buyingAt(2); });
        const auto opened = openRun(path);
        VERIFY_OK(opened);
        const Backtest& run = *opened->backtest;
        VERIFY_CONTAINS(run.report.notices.front(), "no longer reproduces");
        QCOMPARE(tradesCsv(run), tradesCsv(smallRun(1)));
        VERIFY_CONTAINS(tickJson(run, 1), "Bought 0.10 at 2001.20");
        VERIFY_CONTAINS(tickJson(run, 1), "\"reproduced\": false");
        QVERIFY(eventsIn(tickJson(run, 2)).empty());

        QVERIFY(editRunNotes(path, [](RunNotes& notes) { notes.add(RunNotes::Bookmark{1, 0, "why?"}); }).has_value());
        QCOMPARE(tradesCsv(*openRun(path)->backtest), tradesCsv(run));
    }

    void refusesADamagedCutOrNewerFileAndLeavesIt() {
        const Folder folder;
        const std::string whole = runFileBytes(smallRun()).value();
        const auto refusal = [&](const std::string& bytes) {
            const std::string path = folder.write("bad.gbrun", bytes);
            const auto opened = openRun(path);
            const bool edited = editRunNotes(path, [](RunNotes& notes) { notes = {}; }).has_value();
            return opened || edited || readFile(path) != bytes ? "accepted" : opened.error().cause;
        };
        for (std::size_t at = 0; at < whole.size(); at += at < 30 ? 1 : 29) {
            VERIFY_CONTAINS(refusal(whole.substr(0, at)), "damaged or cut");
            std::string flipped = whole;
            flipped[at] = static_cast<char>(flipped[at] ^ 0x10);
            QVERIFY(refusal(flipped) != "accepted");
        }
        VERIFY_CONTAINS(refusal("Glassbox run, format 99\nanything"), "newer Glassbox");
        VERIFY_CONTAINS(refusal("time,open\n"), "not a Glassbox run");
    }

    void nonsenseUnderASoundSealNeverCrashes() {
        const Folder folder;
        const std::string path = folder.path("run.gbrun");
        const std::string whole = runFileBytes(smallRun()).value();
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            std::ignore = folder.write("run.gbrun", whole);
            rewrite(path, [&](RunEnvelope& envelope) {
                const std::array parts{&envelope.packedData, &envelope.packedEvents, &envelope.packedOutcome};
                std::string& part = *parts[dice.between(0, 2)];
                std::string bytes = unpacked(part);
                bytes[dice.between(0, static_cast<int>(bytes.size()) - 1)] = static_cast<char>(dice.between(0, 255));
                part = packed(bytes);
                envelope.dataHash = hashOf(unpacked(envelope.packedData));
                envelope.eventsHash = "another";
            });
            const auto opened = openRun(path);
            RC_ASSERT((opened ? QJsonDocument::fromJson(logOf(*opened->backtest).c_str()).isObject()
                              : opened.error().file == path));
        }));
    }

    void aFullDiskLosesNothingThatWasSaved() {
        NEEDS_POSIX();
        const Folder folder;
        const std::string path = folder.path("run.gbrun");
        QVERIFY(saveRun(smallRun(1), {}, path).has_value());
        const std::string before = readFile(path);
        std::optional<FileSizeLimit> full(200);
        const auto saved = saveRun(smallRun(2), {}, path);
        const auto noted = editRunNotes(path, [](RunNotes& notes) { notes.add(RunNotes::Checkpoint{1, "one"}); });
        full.reset();
        QVERIFY(!saved && !noted);
        VERIFY_CONTAINS(saved.error().describe(), "could not be written");
        QCOMPARE(readFile(path), before);
        QCOMPARE(QDir(folder.path().c_str()).entryList(QDir::Files), QStringList{"run.gbrun"});
    }

    void keepsBothReviewersNotesButNotThoseForAnotherRun() {
        const Folder folder;
        const std::string path = folder.path("run.gbrun");
        const std::string identity = saveRun(smallRun(), {.checkpoints = {{4, "late"}}}, path).value();
        const auto add = [&](auto note) { return editRunNotes(path, [&](RunNotes& all) { all.add(note); }, identity); };
        QVERIFY(add(RunNotes::Bookmark{3, 0, "second"}) && add(RunNotes::Bookmark{1, 0, "first"}));
        QVERIFY(add(RunNotes::Checkpoint{2, "late"}).has_value());
        QCOMPARE(openRun(path)->notes, (RunNotes{{{1, 0, "first"}, {3, 0, "second"}}, {{2, "late"}}}));
        QVERIFY(saveRun(smallRun(2), {}, path).has_value());
        VERIFY_CONTAINS(add(RunNotes::Bookmark{}).error().cause, "another run");
    }

    void opensAndReproducesFormat1() {
        const auto opened = openRun(sourcePath("tests/core/workspace/runs/fixtures/run-1.gbrun"));
        VERIFY_OK(opened);
        QVERIFY(opened->backtest->replay != nullptr);
        QCOMPARE(tradesCsv(*opened->backtest), readFile(sourcePath("tests/core/workspace/runs/fixtures/run-1.csv")));
        QCOMPARE(opened->notes, (RunNotes{{{99, 0, "Look here"}}, {{99, "hundred"}}}));
    }

    void logsTheChosenRangeAsJson() {
        const Backtest run = smallRun();
        const QJsonObject log = QJsonDocument::fromJson(logOf(run).c_str()).object();
        QCOMPARE(log["config"]["initial_balance"].toDouble(), 100'000);
        const auto ticks = [&](const LogRequest& request) {
            std::set<int> seen;
            for (const QJsonValue event : eventsIn(logOf(run, request))) {
                seen.insert(event["tick"].toInt());
            }
            return seen;
        };
        QCOMPARE(ticks({}), (std::set{1, 2, 3, 4, 5, 6}));
        QCOMPARE(ticks({hourAt(2), hourAt(4)}), (std::set{3, 4}));
        QCOMPARE(ticks({.changesOnly = true}), (std::set{2, 5, 6}));
        QCOMPARE(ticks({hourAt(2), hourAt(5), true}), std::set{5});
        VERIFY_CONTAINS(logOf(run, {.from = hourAt(9)}), "no tick in the range");
        VERIFY_CONTAINS(logOf(run), "\"left\": \"_hour\", \"left_value\": 1, \"operator\": \"==\", \"right\": \"1\"");
    }
};

GLASSBOX_TEST(RunFileTest)

#include "run_file_test.moc"
