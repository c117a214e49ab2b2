#include "core/importers/text_stream.h"

#include "core/base/text.h"
#include "core/importers/decoder.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <optional>

namespace gb::importers {
namespace {

tl::unexpected<Problem> refuse(const std::string& path, std::string cause, std::string remedy) {
    return fail({.file = path, .cause = std::move(cause), .remedy = std::move(remedy)});
}

tl::unexpected<Problem> unreadable(const std::string& path, const QFile& file) {
    return refuse(path, Text::tr("The file cannot be read ({0}).", file.errorString().toStdString()),
                  Text::tr("Check its permissions, and close any program that holds it."));
}

bool isArchiveOrWorkbook(std::string_view start) {
    return start.starts_with("PK\x03\x04") || start.starts_with("\x1F\x8B") || start.starts_with("\xD0\xCF\x11\xE0");
}

} // namespace

struct TextStream::State {
    std::string path;
    QFile file;
    std::int64_t sizeBytes = 0;
    std::int64_t bytesRead = 0;
    bool atEnd = false;
    std::string block;
    std::optional<Decoder> decoder;
};

TextStream::TextStream(std::unique_ptr<State> state) : state_(std::move(state)) {}
TextStream::TextStream(TextStream&&) noexcept = default;
TextStream& TextStream::operator=(TextStream&&) noexcept = default;
TextStream::~TextStream() = default;

Result<TextStream> TextStream::open(const std::string& path) {
    const QFileInfo info(QString::fromStdString(path));
    if (!info.exists()) {
        return refuse(path, Text::tr("There is no such file."), Text::tr("Check its name and its folder."));
    }
    if (info.isDir()) {
        return refuse(path, Text::tr("This is a folder, not a file."), Text::tr("Name a file inside it."));
    }
    if (!info.isFile()) {
        return refuse(path, Text::tr("This is a pipe or a device, not a file."),
                      Text::tr("Save the text to a file, and name that."));
    }
    auto state = std::make_unique<State>();
    state->path = path;
    state->file.setFileName(info.filePath());
    if (!state->file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return unreadable(path, state->file);
    }
    state->sizeBytes = state->file.size();
    return TextStream(std::move(state));
}

Result<void> TextStream::appendBlock(std::string& text, std::size_t mostBytes) {
    State& state = *state_;
    state.block.resize(std::min(mostBytes, static_cast<std::size_t>(state.sizeBytes - state.bytesRead)));
    const qint64 count = state.file.read(state.block.data(), std::ssize(state.block));
    if (count < 0) {
        return unreadable(state.path, state.file);
    }
    state.bytesRead += count;
    state.atEnd = count == 0 || state.bytesRead >= state.sizeBytes;
    std::string_view bytes(state.block.data(), static_cast<std::size_t>(count));

    if (!state.decoder) {
        if (isArchiveOrWorkbook(bytes)) {
            return refuse(state.path, Text::tr("This is an archive or a workbook, not text."),
                          Text::tr("Unpack it, or save the sheet as CSV."));
        }
        state.decoder = Decoder::forStart(bytes);
    }
    const std::size_t before = text.size();
    const bool wellFormed = state.decoder->append(bytes, state.atEnd, text);
    if (text.find('\0', before) != std::string::npos) {
        return refuse(state.path, Text::tr("The file holds binary data, not text."),
                      Text::tr("Save or export it again as text, in UTF-8."));
    }
    if (!wellFormed) {
        return refuse(state.path, Text::tr("The file is damaged or cut short: it holds a broken character."),
                      Text::tr("Save or export it again as text, in UTF-8."));
    }
    return {};
}

bool TextStream::atEnd() const {
    return state_->atEnd;
}

const std::string& TextStream::path() const {
    return state_->path;
}

std::int64_t TextStream::sizeBytes() const {
    return state_->sizeBytes;
}

double TextStream::fractionRead() const {
    return state_->sizeBytes == 0 ? 1 : static_cast<double>(state_->bytesRead) / static_cast<double>(state_->sizeBytes);
}

} // namespace gb::importers
