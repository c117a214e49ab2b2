#pragma once

#include "core/base/problem.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/quality.h"

#include <string>
#include <vector>

namespace gb::importers {

/// Counts the rows with one oddity, so that they get one warning between them.
struct Tally {
    std::int64_t count = 0;
    std::int64_t firstLine = 0;

    void add(std::int64_t line) {
        if (count++ == 0) {
            firstLine = line;
        }
    }
};

/// What the user is told about a file that was read all the same.
struct Notes {
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;
    Quality quality;

    /// Counts a row in the quality report. `sentence` is marked with `Text::trLater`.
    template <typename... Values>
    void count(Oddity oddity, const std::string& path, std::int64_t line, const char* sentence,
               const Values&... values) {
        quality.add(oddity, [&] { return Problem{path, line, 0, Text::tr(sentence, values...)}.describe(); });
    }
    void assume(const std::string& path, std::string sentence) {
        assumptions.push_back(Problem{.file = path, .cause = std::move(sentence)}.describe());
    }
    /// `line` is 0 when the whole file is meant.
    void warn(const std::string& path, std::int64_t line, std::string sentence) {
        warnings.push_back(Problem{.file = path, .line = line, .cause = std::move(sentence)}.describe());
    }
    /// Says nothing for an empty tally. `sentence` is marked with `Text::trLater`, and its `{0}` is the count.
    void warn(const std::string& path, const Tally& tally, const char* sentence) {
        if (tally.count > 0) {
            warn(path, tally.firstLine, Text::tr(sentence, grouped(static_cast<double>(tally.count))));
        }
    }
};

} // namespace gb::importers
