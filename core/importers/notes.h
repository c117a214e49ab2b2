#pragma once

#include "core/base/problem.h"

#include <string>
#include <vector>

namespace gb::importers {

/// What the user is told about a file that was read all the same.
struct Notes {
    std::vector<std::string> assumptions;
    std::vector<std::string> warnings;

    void assume(const std::string& path, std::string sentence) {
        assumptions.push_back(Problem{.file = path, .cause = std::move(sentence)}.describe());
    }
    /// `line` is 0 when the whole file is meant.
    void warn(const std::string& path, std::int64_t line, std::string sentence) {
        warnings.push_back(Problem{.file = path, .line = line, .cause = std::move(sentence)}.describe());
    }
};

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

} // namespace gb::importers
