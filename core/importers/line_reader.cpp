#include "core/importers/line_reader.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace gb::importers {
namespace {

constexpr std::size_t blockBytes = std::size_t{256} * 1024;
constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// What a line holds if it is a whole row in one quoted cell, as a spreadsheet saves a file whose separator it did
/// not expect.
std::optional<std::string> rowInOneCell(std::string_view line) {
    std::size_t end = line.find('"', 1);
    while (end != std::string_view::npos && line.substr(end + 1).starts_with('"')) {
        end = line.find('"', end + 2);
    }
    if (end == std::string_view::npos || line.find_first_not_of(",;\t", end + 1) != std::string_view::npos) {
        return std::nullopt;
    }
    std::string row;
    int separators = 0;
    for (std::size_t at = 1; at < end; at += line[at] == '"' ? 2 : 1) {
        row += line[at];
        // A comma before a space belongs to a title or a date.
        separators += line[at] == '\t' || line[at] == ';' || (line[at] == ',' && line[at + 1] != ' ') ? 1 : 0;
    }
    return separators >= 2 ? std::optional(std::move(row)) : std::nullopt;
}

/// A CR at the very end stays, since its LF may open the next block.
void turnLoneReturnsToLineFeeds(std::span<char> text) {
    const auto isLone = [&](std::size_t at) {
        return static_cast<std::uint8_t>(static_cast<int>(text[at] == '\r') & static_cast<int>(text[at + 1] != '\n'));
    };
    // Most files have none, and the compiler searches a stretch of fixed length many bytes at a time.
    constexpr std::size_t stretch = 256;
    std::size_t from = 0;
    for (; from + stretch < text.size(); from += stretch) {
        std::uint8_t found = 0;
        for (std::size_t i = 0; i < stretch; ++i) {
            found |= isLone(from + i);
        }
        if (found != 0) {
            break;
        }
    }
    for (; from + 1 < text.size(); ++from) {
        text[from] = isLone(from) != 0 ? '\n' : text[from];
    }
}

} // namespace

Result<LineReader> LineReader::open(const std::string& path, Progress progress) {
    auto stream = TextStream::open(path);
    if (!stream) {
        return fail(stream.error());
    }
    return LineReader(std::move(*stream), std::move(progress));
}

bool LineReader::next(Line& line) {
    std::size_t end = std::string_view(buffer_).find('\n', position_);
    while (end == std::string_view::npos && !stream_.atEnd()) {
        if (!readBlock()) {
            return false;
        }
        end = buffer_.find('\n');
    }
    line.ended = end != std::string_view::npos;
    if (!line.ended && position_ == buffer_.size()) {
        return false;
    }
    line.text = std::string_view(buffer_).substr(position_, end - position_);
    position_ = line.ended ? end + 1 : buffer_.size();
    if (line.text.ends_with('\r')) {
        line.text.remove_suffix(1);
        line.ended = true;
    }
    // Files that were joined end to end keep their marks.
    if (line.text.starts_with(byteOrderMark)) {
        line.text.remove_prefix(byteOrderMark.size());
    }
    if (line.text.size() > mostLineBytes) {
        return refuseLongLine();
    }
    if (line.text.starts_with('"')) {
        unquote(line);
    }
    line.number = ++linesRead_;
    return true;
}

void LineReader::unquote(Line& line) {
    if (auto row = rowInOneCell(line.text)) {
        unquoted_ = std::move(*row);
        line = {.text = unquoted_};
    }
}

bool LineReader::readBlock() {
    buffer_.erase(0, position_);
    position_ = 0;
    if (buffer_.size() > mostLineBytes + byteOrderMark.size() + 1) {
        return refuseLongLine();
    }
    if (!progress_.report(stream_.fractionRead())) {
        problem_ = cancelled().value();
        return false;
    }
    if (const auto read = stream_.appendBlock(buffer_, blockBytes); !read) {
        problem_ = read.error();
        return false;
    }
    turnLoneReturnsToLineFeeds(buffer_);
    if (estimatedLines_ == 0) {
        const auto lines = static_cast<double>(std::ranges::count(buffer_, '\n') + 1);
        estimatedLines_ = static_cast<std::size_t>(lines / std::max(stream_.fractionRead(), 1e-9));
    }
    return true;
}

bool LineReader::refuseLongLine() {
    problem_ = {.file = stream_.path(),
                .line = linesRead_ + 1,
                .cause = Text::tr("The line is longer than the limit of {0} KB.", mostLineBytes / 1024),
                .remedy = Text::tr("Check that this is a price file, with one bar on each line.")};
    return false;
}

} // namespace gb::importers
