#include "core/workspace/runs/envelope.h"

#include "core/base/text.h"
#include "core/workspace/files.h"
#include "core/workspace/runs/archive.h"

#include <QCryptographicHash>
#include <QFile>

namespace gb::workspace {
namespace archive {

void fields(auto& io, RunNotes::Bookmark& v) {
    io(v.tick, v.symbol, v.note);
}

void fields(auto& io, RunNotes::Checkpoint& v) {
    io(v.tick, v.name);
}

void fields(auto& io, RunEnvelope& v) {
    io(v.engineVersion, v.completedAt, v.loadSeconds, v.engineSeconds, v.playbookName, v.playbookSource, v.dataNames,
       v.settings, v.dataHash, v.eventsHash, v.packedData, v.packedEvents, v.packedOutcome, v.notes.bookmarks,
       v.notes.checkpoints);
    if (v.format >= 3) {
        io(v.rulesName, v.rules);
    }
    if (v.format >= 4) {
        io(v.lossLimits);
    }
}

} // namespace archive

namespace {

constexpr QByteArrayView magic("Glassbox run, format ");
constexpr std::size_t hashLength = 64;

QByteArray borrowed(std::string_view bytes) {
    return QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
}

} // namespace

Result<RunEnvelope> readEnvelope(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly)) {
        return fail({.file = path,
                     .cause = Text::tr("The file could not be read: {0}.", failureOf(file)),
                     .remedy = Text::tr("Check its name, and that you may read it.")});
    }
    QByteArray bytes = file.readLine(64);
    if (!bytes.startsWith(magic) && !magic.startsWith(bytes)) {
        return fail({.file = path,
                     .cause = Text::tr("This is not a Glassbox run file."),
                     .remedy = Text::tr("Use a .gbrun that Review or backtest --save has written.")});
    }
    const int version = bytes.mid(magic.size()).trimmed().toInt();
    if (version > RunEnvelope::formatVersion) {
        return fail(
            {.file = path,
             .cause = Text::tr("This run was saved by a newer Glassbox, in format {0}; this one reads up to {1}.",
                               version, RunEnvelope::formatVersion),
             .remedy = Text::tr("Update Glassbox. The file was left as it is.")});
    }
    const auto firstLine = static_cast<std::size_t>(bytes.size());
    bytes += file.readAll();
    const std::string_view all(bytes.constData(), static_cast<std::size_t>(bytes.size()));
    if (all.size() < firstLine + hashLength || !all.ends_with(hashOf(all.substr(0, all.size() - hashLength)))) {
        return damagedRun(path);
    }
    archive::Reader in(all.substr(firstLine, all.size() - firstLine - hashLength));
    RunEnvelope envelope{.format = version};
    in(envelope);
    return in.finished() ? Result<RunEnvelope>(std::move(envelope)) : damagedRun(path);
}

std::string bytesOf(const RunEnvelope& envelope) {
    archive::Writer out{fmt::format("{}{}\n", magic.data(), envelope.format)};
    out(envelope);
    return out.bytes + hashOf(out.bytes);
}

tl::unexpected<Problem> damagedRun(const std::string& path) {
    return fail({.file = path,
                 .cause = Text::tr("This run file is damaged or cut short."),
                 .remedy = Text::tr("Get another copy of it, or run the backtest again. The file was left as it is.")});
}

std::string RunEnvelope::fingerprint() const {
    return hashOf(hashOf(playbookSource) + hashOf(settings) + dataHash + eventsHash + rules);
}

std::string hashOf(std::string_view bytes) {
    return QCryptographicHash::hash(borrowed(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

std::string packed(std::string_view bytes) {
    constexpr int quickly = 3;
    return qCompress(borrowed(bytes), quickly).toStdString();
}

std::string unpacked(std::string_view bytes) {
    return qUncompress(borrowed(bytes)).toStdString();
}

} // namespace gb::workspace
