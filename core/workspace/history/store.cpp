#include "core/workspace/history/store.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/environment.h"
#include "core/workspace/history/merging.h"

#include <QDir>
#include <QLockFile>
#include <QRegularExpression>
#include <QSaveFile>

#include <list>

namespace gb::workspace {
namespace {

QDir historyFolder(const std::string& folder) {
    return {QString::fromStdString(workspaceFolder(folder) + "/history")};
}

/// A symbol's name may hold anything, and its letter case does not count. The file is the same on every system.
std::string historyPath(const std::string& folder, const std::string& symbol) {
    QByteArray name = QByteArray::fromStdString(uppered(symbol)).toPercentEncoding();
    // A first dot hides a file, and Windows takes these names for devices, whatever follows their dot.
    static const QRegularExpression special(R"(^(\.|(CON|PRN|AUX|NUL|COM\d|LPT\d)(\.|$)))");
    if (special.match(QString::fromLatin1(name)).hasMatch()) {
        name = '%' + name.left(1).toHex().toUpper() + name.mid(1);
    }
    return historyFolder(folder).filePath(QString::fromLatin1(name)).toStdString().append(historySuffix);
}

/// Held while the history changes, so that of two imports neither undoes the other.
Result<std::shared_ptr<QLockFile>> lockHistory(const std::string& folder) {
    const QDir directory = historyFolder(folder);
    directory.mkpath(QStringLiteral("."));
    auto lock = std::make_shared<QLockFile>(directory.filePath(QStringLiteral("lock")));
    lock->setStaleLockTime(0); // A long import is not a dead one.
    if (lock->tryLock(5'000)) {
        return lock;
    }
    const bool held = lock->error() == QLockFile::LockFailedError;
    return fail({.file = directory.path().toStdString(),
                 .cause = held ? Text::tr("Another program is changing the history.")
                               : Text::tr("The history's folder cannot be written to."),
                 .remedy = held ? Text::tr("Try again when it has finished.")
                                : Text::tr("Check that the workspace has room, and that you may write to it.")});
}

Result<std::vector<MergedHistory>> mergeAll(const std::string& folder, const std::vector<Inspection>& inspections,
                                            OnConflict onConflict, const Progress& progress) {
    std::vector<MergedHistory> all;
    const double share = 1.0 / static_cast<double>(inspections.size());
    for (const Inspection& incoming : inspections) {
        const std::string& name = incoming.history->symbol.name;
        const std::string path = historyPath(folder, name);
        const bool twice =
            std::ranges::any_of(all, [&](const MergedHistory& each) { return each.merge.stored.path == path; });
        if (trimmed(name).empty() || twice) {
            return fail({.file = incoming.history->source,
                         .cause = Text::tr("The file's name does not tell its symbol."),
                         .remedy = Text::tr("Give it with --symbol.")});
        }
        std::optional<HistoryFile> stored;
        if (QFile::exists(QString::fromStdString(path))) {
            const double done = share * static_cast<double>(all.size());
            auto read = readHistoryFile(path, progress.part(done, done + share));
            if (!read) {
                return fail(read.error());
            }
            stored = std::move(*read);
        }
        auto merged = mergeHistory(std::move(stored), incoming, onConflict);
        if (!merged) {
            return fail(merged.error());
        }
        merged->merge.stored.path = path;
        all.push_back(std::move(*merged));
    }
    return all;
}

/// No file is replaced until all are written.
Result<void> writeAll(const std::vector<MergedHistory>& all, const Progress& progress) {
    std::list<QSaveFile> files;
    const double share = 1.0 / static_cast<double>(all.size());
    for (const auto& [merge, bars] : all) {
        if (!merge.changes) {
            continue;
        }
        const double done = share * static_cast<double>(files.size());
        QSaveFile& file = files.emplace_back(QString::fromStdString(merge.stored.path));
        auto written = file.open(QIODevice::WriteOnly)
                           ? writeHistoryFile(file, merge.stored, *bars, progress.part(done, done + share))
                           : historyNotWritten(file);
        if (!written) {
            return written;
        }
    }
    if (!progress.report(1)) {
        return cancelled();
    }
    for (QSaveFile& file : files) {
        if (!file.commit()) {
            return historyNotWritten(file);
        }
    }
    return {};
}

std::vector<Merge> mergesOf(const std::vector<MergedHistory>& all) {
    std::vector<Merge> merges(all.size());
    std::ranges::transform(all, merges.begin(), &MergedHistory::merge);
    return merges;
}

tl::unexpected<Problem> conflictsIn(const Merge& merge, const std::string& source) {
    Problem problem{.file = source,
                    .cause = Text::tr("Bars of {0} are stored with other values ({1} in all), so nothing was imported.",
                                      merge.stored.symbol.name, grouped(static_cast<double>(merge.conflicts))),
                    .remedy = Text::tr("Give --on-conflict keep for the stored bars, or replace for the file's.")};
    if (merge.conflicts > merge.known + 1) {
        problem.remedy += ' ' + Text::tr("So many suggest another broker or a wrong --tz.");
    }
    for (const std::string& conflict : merge.firstConflicts) {
        problem.others.push_back({.cause = conflict});
    }
    return fail(std::move(problem));
}

Result<void> checkSpec(const SymbolSpec& spec) {
    const auto isCurrency = [](const std::string& code) {
        return code.empty() ||
               (code.size() == 3 && std::ranges::all_of(code, [](char c) { return c >= 'A' && c <= 'Z'; }));
    };
    for (const auto& [sound, cause] : {
             std::pair{spec.contractSize > 0 && spec.contractSize <= 1e12,
                       Text::trLater("The contract size must be above zero.")},
             {spec.pipSize >= 0 && spec.pipSize <= 1e6, Text::trLater("A pip must be from 0 to a million.")},
             {spec.lotStep >= 1e-8 && spec.lotStep <= 1e6, Text::trLater("The lot step must be above zero.")},
             {spec.minimumLots >= 1 && spec.minimumLots <= 1'000'000'000,
              Text::trLater("The least lot must be at least one step.")},
             {spec.stopsLevel >= 0 && spec.stopsLevel <= 1'000'000'000,
              Text::trLater("The stops level must be from 0 to a billion points.")},
             {isCurrency(spec.quoteCurrency), Text::trLater("A currency is three capitals, such as USD.")},
             {spec.tripleSwapWeekday >= 0 && spec.tripleSwapWeekday <= 6,
              Text::trLater("The triple swap needs a day of the week.")},
         }) {
        if (!sound) {
            return fail(Text::tr(cause), Text::tr("MetaTrader shows it in the symbol's Specification."));
        }
    }
    return {};
}

} // namespace

std::vector<StoredSymbol> listHistory(const std::string& folder) {
    std::vector<StoredSymbol> symbols;
    const QStringList pattern{u'*' + QString::fromUtf8(QByteArrayView(historySuffix))};
    for (const QFileInfo& file : historyFolder(folder).entryInfoList(pattern, QDir::Files, QDir::Name)) {
        const std::string path = file.filePath().toStdString();
        const std::string name = QByteArray::fromPercentEncoding(file.completeBaseName().toUtf8()).toStdString();
        const auto header = readHistoryHeader(path);
        symbols.push_back(header ? *header
                                 : StoredSymbol{.path = path, .symbol = {.name = name}, .problem = header.error()});
    }
    std::ranges::stable_sort(symbols, {}, [](const StoredSymbol& each) { return uppered(each.symbol.name); });
    return symbols;
}

Result<std::vector<Merge>> previewImport(const std::string& folder, const std::vector<Inspection>& inspections,
                                         const Progress& progress) {
    return mergeAll(folder, inspections, OnConflict::Refuse, progress).map(mergesOf);
}

Result<std::vector<Merge>> importHistory(const std::string& folder, const std::vector<Inspection>& inspections,
                                         OnConflict onConflict, const Progress& progress) {
    const auto lock = lockHistory(folder);
    const auto all = lock ? mergeAll(folder, inspections, onConflict, progress.part(0, 0.4)) : fail(lock.error());
    if (!all) {
        return fail(all.error());
    }
    for (std::size_t i = 0; i < all->size(); ++i) {
        if (onConflict == OnConflict::Refuse && (*all)[i].merge.conflicts > 0) {
            return conflictsIn((*all)[i].merge, inspections[i].history->source);
        }
    }
    return writeAll(*all, progress.part(0.4, 1)).map([&] { return mergesOf(*all); });
}

Result<void> changeSymbolSpec(const std::string& folder, const SymbolSpec& spec) {
    const auto lock = checkSpec(spec).and_then([&] { return lockHistory(folder); });
    auto stored = lock ? readHistoryFile(historyPath(folder, spec.name)) : fail(lock.error());
    if (!stored) {
        return fail(stored.error());
    }
    SymbolSpec& symbol = stored->header.symbol;
    const SymbolSpec old = std::exchange(symbol, spec);
    symbol.name = old.name;
    symbol.digits = old.digits;
    return writeAll(
        {{{.changes = true, .stored = stored->header}, std::make_shared<const Bars>(std::move(stored->bars))}}, {});
}

Result<void> deleteHistory(const std::string& folder, const std::string& symbol) {
    std::vector<std::string> names;
    for (const StoredSymbol& stored : listHistory(folder)) {
        names.push_back(stored.symbol.name);
        if (!sameIgnoringCase(stored.symbol.name, symbol)) {
            continue;
        }
        const auto lock = lockHistory(folder);
        if (!lock) {
            return fail(lock.error());
        }
        QFile file(QString::fromStdString(stored.path));
        return file.remove() ? Result<void>() : historyNotWritten(file);
    }
    return fail(Text::tr("There is no imported history of {0}.", inQuotes(symbol)),
                names.empty() ? Text::tr("Check the workspace.") : suggestion(symbol, names));
}

} // namespace gb::workspace
