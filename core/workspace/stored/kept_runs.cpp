#include "core/workspace/stored/kept_runs.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/journal/recorder.h"
#include "core/store/database.h"
#include "core/store/journal_table.h"
#include "core/workspace/files.h"
#include "core/workspace/runs/envelope.h"
#include "core/workspace/runs/run_file.h"
#include "core/workspace/stored/run_version.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QRegularExpression>

namespace gb::workspace {
namespace {

using store::Connection;

QString runsFolder(const std::string& folder) {
    return QDir(QString::fromStdString(folder)).absoluteFilePath(QStringLiteral("runs"));
}

/// Whatever the database says, a run's file is in the runs folder.
std::string pathOf(const std::string& folder, const std::string& file) {
    return (runsFolder(folder) + u'/' + QFileInfo(QString::fromStdString(file)).fileName()).toStdString();
}

/// The same for the same run, so that a file left by a keep that was cut short is taken up by the next.
std::string fileNameOf(const std::string& playbookId, const std::string& fingerprint) {
    static const QRegularExpression unsafe(QStringLiteral("[^a-z0-9]+"));
    const QString words = QString::fromStdString(playbookId).left(40).toLower().replace(unsafe, QStringLiteral(" "));
    const QString stem = words.simplified().replace(u' ', u'-');
    return (stem.isEmpty() ? "run" : stem.toStdString()) + "-" + fingerprint.substr(0, 16) + ".gbrun";
}

std::vector<KeptRun> runsIn(Connection& database, const std::string& folder,
                            const std::optional<std::string>& fingerprint = {}) {
    auto rows = database.run(R"(
        SELECT key, fingerprint, file, playbook, playbook_version, playbook_id, playbook_name, symbols, timeframe,
               first_bar, last_bar, synthetic, currency, trades, net_profit, kept_at
        FROM runs WHERE fingerprint = coalesce(?, fingerprint) ORDER BY key DESC)",
                             fingerprint);
    std::vector<KeptRun> runs;
    while (rows.next()) {
        runs.push_back({rows.whole(), rows.text(), pathOf(folder, rows.text()), rows.wholeIfAny(),
                        static_cast<int>(rows.whole()), rows.text(), rows.text(), rows.text(), rows.text(),
                        rows.whole(), rows.whole(), rows.whole() != 0, rows.text(), rows.whole(), rows.whole(),
                        rows.whole()});
    }
    return runs;
}

void index(Connection& database, const Backtest& backtest, const std::string& fingerprint,
           std::vector<journal::Record>& records) {
    const playbook::Playbook& playbook = *backtest.playbook;
    const sim::Report& report = backtest.report;
    const QString file = QString::fromStdString(playbook.file);
    const RunVersion version = recordRunVersion(database, playbook.document->source(),
                                                file.isEmpty() ? "" : QFileInfo(file).absoluteFilePath().toStdString());
    std::vector<std::string> symbols;
    std::ranges::transform(report.symbols, std::back_inserter(symbols), &SymbolSpec::name);
    const std::int64_t key =
        database
            .run(
                "INSERT INTO runs (fingerprint, file, playbook, playbook_version, playbook_id, playbook_name, symbols, "
                "timeframe, first_bar, last_bar, synthetic, currency, trades, net_profit, kept_at) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                fingerprint, fileNameOf(playbook.id, fingerprint), version.entry, version.number, playbook.id,
                playbook.name, joined(symbols), nameOf(report.baseTimeframe), report.firstBar, report.lastBar,
                report.synthetic, report.settings.account.currency, report.metrics.trades, report.metrics.netProfit(),
                QDateTime::currentSecsSinceEpoch())
            .insertedKey();
    for (journal::Record& record : records) {
        record.entry.run = key;
    }
    addRecords(database, records);
}

/// A checkpoint whose name is taken by another tick gets a number, so that neither is lost.
void merge(RunNotes& kept, const RunNotes& more) {
    for (const RunNotes::Bookmark& bookmark : more.bookmarks) {
        if (std::ranges::find(kept.bookmarks, bookmark) == kept.bookmarks.end()) {
            kept.add(bookmark);
        }
    }
    for (const RunNotes::Checkpoint& checkpoint : more.checkpoints) {
        RunNotes::Checkpoint named = checkpoint;
        const auto clashes = [&named](const auto& other) {
            return other.name == named.name && other.tick != named.tick;
        };
        for (int number = 2; std::ranges::any_of(kept.checkpoints, clashes); ++number) {
            named.name = fmt::format("{} ({})", checkpoint.name, number);
        }
        kept.add(std::move(named));
    }
}

Result<Kept> addNotesToFile(const RunNotes& notes, const std::string& path, const std::string& fingerprint) {
    const auto envelope = readEnvelope(path);
    if (!envelope) {
        return fail(envelope.error());
    }
    if (envelope->fingerprint() != fingerprint) {
        return fail({.file = path, .cause = Text::tr("Another run has been saved over this run's file.")});
    }
    const auto add = [&notes](RunNotes& kept) { merge(kept, notes); };
    return editRunNotes(path, add, envelope->identity()).map([&envelope](RunNotes merged) {
        return Kept{.notes = std::move(merged), .identity = envelope->identity()};
    });
}

/// Gives only the notes and the identity.
Result<Kept> writeFile(const Backtest& backtest, const RunNotes& notes, const std::string& path,
                       const std::string& fingerprint, const Progress& progress) {
    if (!QFile::exists(QString::fromStdString(path))) {
        return saveRun(backtest, notes, path, progress).map([&notes](std::string identity) {
            return Kept{.notes = notes, .identity = std::move(identity)};
        });
    }
    return addNotesToFile(notes, path, fingerprint).map_error([](Problem problem) {
        problem.remedy += (problem.remedy.empty() ? "" : " ") +
                          Text::tr("If you move this file away, keeping the run writes it anew.");
        return problem;
    });
}

Result<Kept> keepAs(const std::string& fingerprint, const std::string& folder, const Backtest& backtest,
                    const RunNotes& notes, const Progress& progress) {
    const auto find = [&](Connection& database) { return runsIn(database, folder, fingerprint); };
    // As a write, so that a workspace which is of no use is refused before a file is put in it.
    const auto before = store::write(folder, find);
    if (!before) {
        return fail(before.error());
    }
    auto records = before->empty() ? journal::recordTrades(backtest.replay->scenario(), progress.part(0, 0.5))
                                   : std::vector<journal::Record>();
    if (!records) {
        return fail(records.error());
    }
    const std::string path = pathOf(folder, fileNameOf(backtest.playbook->id, fingerprint));
    QLockFile lock(runsFolder(folder) + QStringLiteral("/keeping.lock"));
    if (!QDir().mkpath(runsFolder(folder)) || !QFileInfo(runsFolder(folder)).isWritable()) {
        return fail(store::notWritable(runsFolder(folder).toStdString()));
    }
    if (!lock.lock()) {
        return fail(store::diskFull(path));
    }
    const bool hadFile = QFile::exists(QString::fromStdString(path));
    const auto written = writeFile(backtest, notes, path, fingerprint, progress.part(0.5, 0.95));
    if (!written) {
        return fail(written.error());
    }
    auto kept = store::write(folder, [&](Connection& database) {
        const bool alreadyKept = !find(database).empty();
        if (!alreadyKept && before->empty()) {
            index(database, backtest, fingerprint, *records);
        }
        const std::vector<KeptRun> found = find(database);
        if (found.empty()) {
            database.refuse({.cause = Text::tr("The run was deleted while it was being kept."),
                             .remedy = Text::tr("Keep it again.")});
        }
        return found.empty() ? Kept() : Kept{found.front(), alreadyKept, written->notes, written->identity};
    });
    if (!kept && !hadFile) {
        QFile::remove(QString::fromStdString(path));
    }
    return kept;
}

} // namespace

Result<Kept> keepRun(const std::string& folder, const Backtest& backtest, const RunNotes& notes,
                     const Progress& progress) {
    if (!backtest.replay) {
        return fail(Text::tr("This run cannot be journalled: this version of Glassbox does not reproduce it."),
                    Text::tr("Run its playbook again, and keep the new run."));
    }
    return fingerprintOf(backtest, progress.part(0, 0.2)).and_then([&](const std::string& fingerprint) {
        return keepAs(fingerprint, folder, backtest, notes, progress.part(0.2, 1));
    });
}

Result<Kept> keepRunFile(const std::string& folder, const std::string& path, const Progress& progress) {
    const auto opened = openRun(path, progress.part(0, 0.4));
    if (!opened) {
        return fail(opened.error());
    }
    return keepRun(folder, *opened->backtest, opened->notes, progress.part(0.4, 1)).map_error([&](Problem problem) {
        problem.file = opened->backtest->replay ? problem.file : path;
        return problem;
    });
}

Result<std::vector<KeptRun>> listKeptRuns(const std::string& folder) {
    return store::read(folder, [&](Connection& database) { return runsIn(database, folder); });
}

Result<void> deleteKeptRun(const std::string& folder, std::int64_t key) {
    const auto path = store::write(folder, [&](Connection& database) {
        std::string found;
        if (auto row = database.run("SELECT file FROM runs WHERE key = ?", key); row.next()) {
            found = pathOf(folder, row.text());
        }
        database.run("DELETE FROM runs WHERE key = ?", key);
        database.run("DELETE FROM journal_setups WHERE key NOT IN (SELECT setup FROM journal)");
        return found;
    });
    if (!path) {
        return fail(path.error());
    }
    if (QFile file(QString::fromStdString(*path)); file.exists() && !file.remove()) {
        return fail({.file = *path,
                     .cause = Text::tr("The run has left the journal, but its file could not be deleted: {0}.",
                                       failureOf(file)),
                     .remedy = Text::tr("Delete it yourself.")});
    }
    return {};
}

} // namespace gb::workspace
