#pragma once

#include "core/base/progress.h"
#include "core/importers/text_stream.h"

#include <optional>
#include <string_view>

namespace gb::importers {

inline constexpr std::size_t mostLineBytes = std::size_t{64} * 1024;

struct Line {
    std::string_view text; ///< Without its line end; valid until the next line is read.
    std::int64_t number = 0;
    bool ended = true; ///< False for a last line that has no line end.
};

/// The lines of a text file of any size, whether they end in LF, CRLF or CR.
class LineReader {
public:
    static Result<LineReader> open(const std::string& path, Progress progress = {});

    /// False at the end of the file, and when reading fails or is cancelled: see `problem`.
    bool next(Line& line);
    /// The text that follows the last line, as far as it is in memory. Its lines end in LF or CRLF, or are unfinished.
    [[nodiscard]] std::string_view ahead() const { return std::string_view(buffer_).substr(position_); }
    /// Passes over whole lines that were taken from `ahead`.
    void skip(std::size_t bytes, std::int64_t lines) {
        position_ += bytes;
        linesRead_ += lines;
    }
    [[nodiscard]] const std::optional<Problem>& problem() const { return problem_; }
    /// From the size of the file and of the lines in its first block; 0 until a line has been read.
    [[nodiscard]] std::size_t estimatedLines() const { return estimatedLines_; }

private:
    LineReader(TextStream stream, Progress progress) : stream_(std::move(stream)), progress_(std::move(progress)) {}
    void unquote(Line& line);
    bool readBlock();
    bool refuseLongLine();

    TextStream stream_;
    Progress progress_;
    std::string buffer_;
    std::string unquoted_;
    std::size_t position_ = 0;
    std::int64_t linesRead_ = 0;
    std::size_t estimatedLines_ = 0;
    std::optional<Problem> problem_;
};

} // namespace gb::importers
