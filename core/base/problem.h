#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace gb {

/// Bad input: where it is, what is wrong and what to do about it. Cause and remedy are whole sentences.
struct Problem {
    std::string file;        ///< As the user named it; empty when no file is at fault.
    std::int64_t line = 0;   ///< From 1; 0 when the whole file is meant.
    std::int64_t column = 0; ///< In characters, from 1; 0 when the whole line is meant.
    std::string cause;
    std::string remedy;
    std::vector<Problem> others; ///< Further problems found in the same pass.
    bool cancelled = false;      ///< The user stopped the work; nothing is wrong.

    /// `file:line:column`, leaving out what is not known.
    [[nodiscard]] std::string place() const;
    /// `place: cause remedy`, and a line like it for each of the others.
    [[nodiscard]] std::string describe() const;
};

template <typename T>
using Result = tl::expected<T, Problem>;

inline tl::unexpected<Problem> fail(Problem problem) {
    return tl::unexpected<Problem>(std::move(problem));
}

inline tl::unexpected<Problem> fail(std::string cause, std::string remedy) {
    return fail({.cause = std::move(cause), .remedy = std::move(remedy)});
}

tl::unexpected<Problem> cancelled();

} // namespace gb
