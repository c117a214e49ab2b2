#include "core/workspace/live/expert_files.h"

#include "core/base/text.h"
#include "core/workspace/files.h"

#include <QDateTime>
#include <QDir>
#include <QtEndian>

namespace gb::workspace {
namespace {

QDir expertFolder(const std::string& terminal) {
    return {QString::fromStdString(expertFolderOf(terminal))};
}

QDir librariesFolder(const std::string& terminal) {
    return {QString::fromStdString(terminal + "/MQL5/Libraries")};
}

QFileInfoList shippedSources() {
    return QDir(QStringLiteral(":/mt5")).entryInfoList(QDir::Files);
}

QByteArray startOfFile(const QString& path) {
    constexpr qint64 mostBytes = 64 << 20;
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(std::min(file.size(), mostBytes))
                                                                      : QByteArray();
}

/// By the machine that its PE header names.
bool is64BitWindows(const QByteArray& dll) {
    constexpr qsizetype headerPointer = 0x3C;
    if (!dll.startsWith("MZ") || dll.size() < headerPointer + 4) {
        return false;
    }
    return dll.mid(qFromLittleEndian<quint32>(dll.constData() + headerPointer), 6) == QByteArray("PE\0\0\x64\x86", 6);
}

/// Where a part of the pattern is `*`, it stands for each folder there.
QStringList foldersLike(const QString& root, const QString& pattern) {
    QStringList found{root};
    for (const QString& part : pattern.split(u'/')) {
        for (const QString& folder : std::exchange(found, {})) {
            for (const QFileInfo& each :
                 QDir(folder).entryInfoList({part}, QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
                found.append(each.absoluteFilePath());
            }
        }
    }
    return found;
}

Result<void> copyInto(const QDir& folder, const QString& name, const QByteArray& content) {
    if (startOfFile(folder.filePath(name)) == content) {
        return {};
    }
    folder.mkpath(QStringLiteral("."));
    return saveFile(folder.filePath(name).toStdString(),
                    {content.constData(), static_cast<std::size_t>(content.size())});
}

/// Another Expert Advisor may need the one that was there.
Result<void> copyLibrary(const std::string& terminal, const QString& name, const QByteArray& content) {
    const QDir folder = librariesFolder(terminal);
    if (const QString there = folder.filePath(name); startOfFile(there) != content) {
        QFile::copy(there, there + QStringLiteral(".old"));
    }
    return copyInto(folder, name, content);
}

Result<void> copyLibraries(const std::string& terminal, const QDir& from, const QString& pattern) {
    Result<void> done;
    for (const QFileInfo& dll : from.entryInfoList({pattern}, QDir::Files)) {
        done = done.and_then([&] { return copyLibrary(terminal, dll.fileName(), startOfFile(dll.filePath())); });
    }
    return done;
}

} // namespace

std::vector<std::string> findTerminals(const std::string& home) {
    const QString root = QString::fromStdString(home);
    const QString installed = QStringLiteral("AppData/Roaming/MetaQuotes/Terminal/*/MQL5");
    QStringList found = foldersLike(root, installed);
    for (const char* prefix : {".wine*", ".mt5*", ".local/share/wineprefixes/*", ".local/share/bottles/bottles/*",
                               "Library/Application Support/*MetaTrader*"}) {
        const QString drive = QLatin1String(prefix) + QStringLiteral("/drive_c/");
        found += foldersLike(root, drive + QStringLiteral("users/*/") + installed);
        found += foldersLike(root, drive + QStringLiteral("Program Files/*/MQL5"));
    }
    std::vector<std::pair<qint64, std::string>> byAge;
    for (const QString& mql : found) {
        const QDir terminal = QFileInfo(mql).dir();
        const QDateTime used = QFileInfo(terminal.filePath(QStringLiteral("logs"))).lastModified();
        byAge.emplace_back(used.isValid() ? -used.toSecsSinceEpoch() : 0, terminal.canonicalPath().toStdString());
    }
    std::ranges::sort(byAge);
    byAge.erase(std::unique(byAge.begin(), byAge.end()), byAge.end());
    std::vector<std::string> terminals;
    std::ranges::transform(byAge, std::back_inserter(terminals), [](const auto& each) { return each.second; });
    return terminals;
}

Result<std::string> terminalAt(const std::string& folder) {
    QDir each(QString::fromStdString(folder));
    for (bool exists = !folder.empty() && each.exists(); exists; exists = each.cdUp()) {
        if (QFileInfo(each.filePath(QStringLiteral("MQL5"))).isDir()) {
            return each.absolutePath().toStdString();
        }
    }
    return fail({.file = folder,
                 .cause = Text::tr("This is not the data folder of a MetaTrader 5 terminal, which holds MQL5."),
                 .remedy = Text::tr("In MetaTrader, File > Open Data Folder shows it.")});
}

std::string expertFolderOf(const std::string& terminal) {
    return terminal + "/MQL5/Experts/Glassbox";
}

ExpertFiles inspectExpert(const std::string& terminal) {
    const QDir folder = expertFolder(terminal);
    ExpertFiles files{ExpertFiles::Sources::Installed};
    const QFileInfo compiled(folder.filePath(QStringLiteral("Glassbox.ex5")));
    files.isCompiled = compiled.exists();
    for (const QFileInfo& source : shippedSources()) {
        const QFileInfo there(folder.filePath(source.fileName()));
        if (startOfFile(there.filePath()) != startOfFile(source.filePath())) {
            files.sources = folder.exists(QStringLiteral("Glassbox.mq5")) ? ExpertFiles::Sources::OtherVersion
                                                                          : ExpertFiles::Sources::Missing;
        }
        files.isCompiled = files.isCompiled && there.lastModified() <= compiled.lastModified();
    }
    files.isCompiled = files.isCompiled && files.sources == ExpertFiles::Sources::Installed;
    if (const QString dll = librariesFolder(terminal).filePath(QStringLiteral("libzmq.dll")); QFile::exists(dll)) {
        files.library =
            is64BitWindows(startOfFile(dll)) ? ExpertFiles::Library::Present : ExpertFiles::Library::Not64Bit;
    }
    return files;
}

Result<void> installExpert(const std::string& terminal, const std::string& programFolder) {
    Result<void> done = terminalAt(terminal).map([](const std::string& /*itself*/) {});
    for (const QFileInfo& source : shippedSources()) {
        done = done.and_then(
            [&] { return copyInto(expertFolder(terminal), source.fileName(), startOfFile(source.filePath())); });
    }
    const QDir shipped(QString::fromStdString(programFolder + "/mt5/Libraries"));
    return done.and_then([&] { return copyLibraries(terminal, shipped, QStringLiteral("*.dll")); });
}

Result<void> installZmq(const std::string& terminal, const std::string& dll) {
    const QFileInfo chosen(QString::fromStdString(dll));
    const QByteArray content = startOfFile(chosen.filePath());
    if (!is64BitWindows(content) || !content.contains("zmq_ctx_new")) {
        return fail({.file = dll,
                     .cause = Text::tr("This is not a 64-bit Windows build of libzmq."),
                     .remedy = Text::tr("Choose the DLL of an x64 release of libzmq 4.")});
    }
    return copyLibrary(terminal, QStringLiteral("libzmq.dll"), content).and_then([&] {
        return copyLibraries(terminal, chosen.dir(), QStringLiteral("libsodium*.dll"));
    });
}

} // namespace gb::workspace
