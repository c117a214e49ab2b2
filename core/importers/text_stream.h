#pragma once

#include "core/base/problem.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

namespace gb::importers {

/// A text file as blocks of UTF-8 without a byte-order mark, whatever encoding it was saved in.
class TextStream {
public:
    /// `path` is UTF-8, and may name a Qt resource. Nothing is read yet.
    static Result<TextStream> open(const std::string& path);

    TextStream(TextStream&&) noexcept;
    TextStream& operator=(TextStream&&) noexcept;
    ~TextStream();

    /// Decodes up to `mostBytes` of the file onto the end of `text`. The first block settles the encoding.
    Result<void> appendBlock(std::string& text, std::size_t mostBytes);

    [[nodiscard]] bool atEnd() const;
    [[nodiscard]] const std::string& path() const;
    [[nodiscard]] std::int64_t sizeBytes() const;
    [[nodiscard]] double fractionRead() const;

private:
    struct State;
    explicit TextStream(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

} // namespace gb::importers
