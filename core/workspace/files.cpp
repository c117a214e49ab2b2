#include "core/workspace/files.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace gb::workspace {
namespace {

tl::unexpected<Problem> notWritten(const std::string& path, const QFileDevice& file) {
    return fail(
        {.file = path,
         .cause = Text::tr("The file could not be written: {0}.", failureOf(file)),
         .remedy = Text::tr("Check that its folder exists and has room, and that no other program holds it open.")});
}

Result<void> pour(const TextSource& source, QFileDevice& file, const std::string& path) {
    bool written = file.open(QIODevice::WriteOnly);
    const auto sink = [&](std::string_view text) {
        // A write that is cut short names no cause; the next one does.
        for (QByteArrayView rest(text); written && !rest.isEmpty();) {
            const qint64 count = file.write(rest.data(), rest.size());
            written = count > 0;
            rest = rest.sliced(written ? count : 0);
        }
        return written;
    };
    const Result<void> poured = written ? source(sink) : Result<void>();
    return written && file.flush() ? poured : notWritten(path, file);
}

} // namespace

std::string failureOf(const QIODevice& file) {
    const QString words = file.errorString();
    return (words.endsWith(u'.') || words.endsWith(u'。') ? words.chopped(1) : words).toStdString();
}

Result<void> saveFile(const std::string& path, std::string_view content) {
    return saveStream(path, [content](const TextSink& sink) { return sink(content) ? Result<void>() : cancelled(); });
}

Result<void> saveStream(const std::string& path, const TextSource& source) {
    const QString name = QString::fromStdString(path);
    // A pipe or a device must be written to, not replaced.
    if (const QFileInfo existing(name); existing.exists() && !existing.isFile()) {
        QFile device(name);
        return pour(source, device, path);
    }
    QSaveFile file(name);
    return pour(source, file, path).and_then([&] { return file.commit() ? Result<void>() : notWritten(path, file); });
}

} // namespace gb::workspace
