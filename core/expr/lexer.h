#pragma once

#include "core/expr/names.h"

namespace gb::expr {

struct Token {
    enum class Kind : std::uint8_t { Number, Name, Text, UnclosedText, Sign, End };

    Kind kind = Kind::End;
    std::string_view text; ///< As written, a text's quotes included.
    std::size_t begin = 0;

    [[nodiscard]] std::size_t end() const { return begin + text.size(); }
    [[nodiscard]] bool is(std::string_view sign) const { return kind == Kind::Sign && text == sign; }
};

/// The token at or after byte `from`. The vocabulary lets an indicator's id hold any character, as in
/// `ind.h1-rsi.value`.
Token tokenAt(std::string_view source, std::size_t from, const Vocabulary& vocabulary);

} // namespace gb::expr
