#include "core/workspace/history/history_file.h"

#include "core/base/text.h"
#include "core/importers/bar_columns.h"
#include "core/workspace/files.h"
#include "core/workspace/history/merging.h"
#include "core/workspace/runs/archive.h"

#include <QFile>

#include <cstring>

namespace gb::workspace {
namespace {

static_assert(std::endian::native == std::endian::little, "Columns are written as they lie in memory.");

constexpr QByteArrayView historyMagic("Glassbox history, format ");
constexpr int historyFormat = 1;
constexpr std::size_t blockValues = 32'768;
constexpr std::int64_t bytesPerBar = 52;
constexpr std::int64_t columnCount = 7;

/// Fletcher's sums over 64-bit words. They find damage at the speed of memory, which a cryptographic hash does not.
struct Checksum {
    std::uint64_t sum = 1;
    std::uint64_t sumOfSums = 0;

    void add(const void* data, std::size_t size) {
        const auto* bytes = static_cast<const unsigned char*>(data);
        auto [first, second] = *this;
        std::size_t at = 0;
        for (std::uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
            std::memcpy(&word, bytes + at, sizeof word);
            second += first += word;
        }
        for (; at < size; ++at) {
            second += first += bytes[at];
        }
        *this = {first, second};
    }
    bool operator==(const Checksum&) const = default;
};

/// A header in the plain values that an archive holds.
struct HeaderFields {
    StoredSymbol header;
    std::string clockName;
    std::vector<std::pair<UtcSeconds, std::int64_t>> offsets;
    std::vector<std::pair<UtcSeconds, UtcSeconds>> periods;
    std::size_t timeframe = 0;

    void pass(auto& io) {
        SymbolSpec& spec = header.symbol;
        io(spec.name, spec.baseCurrency, spec.quoteCurrency, spec.digits, spec.contractSize, spec.pipSize, spec.lotStep,
           spec.minimumLots, spec.stopsLevel, spec.tripleSwapWeekday, timeframe, clockName, offsets,
           header.clockIsAssumed, header.hasSpread, header.lacksSomeSpreads, header.bars, periods, header.sources);
    }
};

std::string encodeHeader(const StoredSymbol& header) {
    HeaderFields all{.header = header, .clockName = header.clock.name(), .timeframe = indexOf(header.timeframe)};
    for (const auto& [at, offset] : offsetsOf(header.clock)) {
        all.offsets.emplace_back(at, offset);
    }
    for (const auto& [first, last] : header.periods) {
        all.periods.emplace_back(first, last);
    }
    archive::Writer out;
    all.pass(out);
    return out.bytes;
}

std::optional<StoredSymbol> decodeHeader(std::string_view bytes) {
    HeaderFields all;
    archive::Reader in(bytes);
    all.pass(in);
    StoredSymbol& header = all.header;
    if (!in.finished() || all.timeframe >= allTimeframes.size() || all.offsets.empty() || all.periods.empty() ||
        header.bars < 1 || std::cmp_greater(header.bars, mostBars) || header.symbol.digits < 0 ||
        header.symbol.digits > mostDigits) {
        return std::nullopt;
    }
    std::vector<ZoneClock::Change> changes;
    changes.reserve(all.offsets.size());
    for (const auto& [at, offset] : all.offsets) {
        changes.push_back({at, offset});
    }
    for (const auto& [first, last] : all.periods) {
        header.periods.push_back({first, last});
    }
    header.timeframe = allTimeframes[all.timeframe];
    header.clock = ZoneClock(all.clockName, changes.front().offsetSeconds, {changes.begin() + 1, changes.end()});
    return std::move(header);
}

tl::unexpected<Problem> damagedHistory(const std::string& path) {
    return fail({.file = path,
                 .cause = Text::tr("This history file is damaged or cut short."),
                 .remedy = Text::tr("Delete the symbol's history, and import its files again.")});
}

bool readExactly(QFile& file, void* data, std::size_t size) {
    return file.read(static_cast<char*>(data), static_cast<qint64>(size)) == static_cast<qint64>(size);
}

bool writeExactly(QFileDevice& file, const void* data, std::size_t size) {
    // A write that is cut short names no cause; the next one does.
    for (QByteArrayView rest(static_cast<const char*>(data), static_cast<qsizetype>(size)); !rest.isEmpty();) {
        const qint64 count = file.write(rest.data(), rest.size());
        if (count <= 0) {
            return false;
        }
        rest = rest.sliced(count);
    }
    return true;
}

/// Leaves `file` at its first column.
Result<StoredSymbol> openHistory(QFile& file, const std::string& path) {
    file.setFileName(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return fail({.file = path,
                     .cause = Text::tr("The file could not be read: {0}.", failureOf(file)),
                     .remedy = Text::tr("If this history was deleted, import it again or choose other data.")});
    }
    const QByteArray line = file.readLine(64);
    const int version = line.startsWith(historyMagic) ? line.mid(historyMagic.size()).trimmed().toInt() : 0;
    if (version > historyFormat) {
        return fail(
            {.file = path,
             .cause = Text::tr("This history was saved by a newer Glassbox, in format {0}; this one reads up to {1}.",
                               version, historyFormat),
             .remedy = Text::tr("Update Glassbox. The file was left as it is.")});
    }
    std::uint32_t size = 0;
    if (version < 1 || !readExactly(file, &size, sizeof size) || size > file.size()) {
        return damagedHistory(path);
    }
    const std::string bytes = file.read(size).toStdString();
    Checksum found;
    found.add(bytes.data(), bytes.size());
    Checksum written;
    auto header = readExactly(file, &written, sizeof written) && written == found ? decodeHeader(bytes) : std::nullopt;
    if (!header ||
        file.size() - file.pos() != header->bars * bytesPerBar + columnCount * std::int64_t{sizeof written}) {
        return damagedHistory(path);
    }
    header->path = path;
    return std::move(*header);
}

} // namespace

Result<StoredSymbol> readHistoryHeader(const std::string& path) {
    QFile file;
    return openHistory(file, path);
}

Result<HistoryFile> readHistoryFile(const std::string& path, const Progress& progress) {
    QFile file;
    auto header = openHistory(file, path);
    if (!header) {
        return fail(header.error());
    }
    const auto count = static_cast<std::size_t>(header->bars);
    const auto fileSize = static_cast<double>(file.size());
    Bars bars{.timeframe = header->timeframe};
    bars.reserve(count);
    bool sound = true;
    bool wanted = true;
    importers::forEachColumn(bars, [&](auto& column) {
        Checksum found;
        // Block by block, so that each is still in the cache when it is summed.
        for (std::size_t at = 0; at < count && sound && wanted; at += blockValues) {
            column.resize(std::min(at + blockValues, count));
            const std::size_t size = (column.size() - at) * sizeof(column[0]);
            sound = readExactly(file, &column[at], size);
            found.add(&column[at], size);
            wanted = progress.report(static_cast<double>(file.pos()) / fileSize);
        }
        Checksum written;
        sound = sound && readExactly(file, &written, sizeof written) && written == found;
    });
    if (!wanted) {
        return cancelled();
    }
    return sound ? Result<HistoryFile>(HistoryFile{std::move(*header), std::move(bars)}) : damagedHistory(path);
}

Result<void> writeHistoryFile(QFileDevice& file, const StoredSymbol& header, const Bars& bars,
                              const Progress& progress) {
    const std::string line = fmt::format("{}{}\n", historyMagic.data(), historyFormat);
    const std::string bytes = encodeHeader(header);
    const auto size = static_cast<std::uint32_t>(bytes.size());
    Checksum ofHeader;
    ofHeader.add(bytes.data(), bytes.size());
    bool written = writeExactly(file, line.data(), line.size()) && writeExactly(file, &size, sizeof size) &&
                   writeExactly(file, bytes.data(), bytes.size()) && writeExactly(file, &ofHeader, sizeof ofHeader);
    const double fileSize = static_cast<double>(file.pos() + (header.bars + columnCount) * bytesPerBar);
    bool wanted = true;
    importers::forEachColumn(bars, [&](const auto& column) {
        Checksum sum;
        for (std::size_t at = 0; at < column.size() && written && wanted; at += blockValues) {
            const std::size_t blockSize = std::min(blockValues, column.size() - at) * sizeof(column[0]);
            sum.add(&column[at], blockSize);
            written = writeExactly(file, &column[at], blockSize);
            wanted = progress.report(static_cast<double>(file.pos()) / fileSize);
        }
        written = written && writeExactly(file, &sum, sizeof sum);
    });
    if (!wanted) {
        return cancelled();
    }
    return written && file.flush() ? Result<void>() : historyNotWritten(file);
}

tl::unexpected<Problem> historyNotWritten(const QFileDevice& file) {
    return fail({.file = file.fileName().toStdString(),
                 .cause = Text::tr("The history could not be written: {0}.", failureOf(file)),
                 .remedy = Text::tr("Check that the workspace has room, that you may write to it, and that no other "
                                    "program holds the file open.")});
}

} // namespace gb::workspace
