#pragma once

#include "core/base/strings.h"

#include <algorithm>
#include <string_view>

/// Steps through the text of a date or a time. Each `take…` removes what it finds at the start, or else nothing.
namespace gb::importers {

inline bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

inline std::size_t leadingDigits(std::string_view text) {
    std::size_t count = 0;
    while (count < text.size() && isDigit(text[count])) {
        ++count;
    }
    return count;
}

/// `text` must start with `count` digits.
inline int takeDigits(std::string_view& text, std::size_t count) {
    int value = 0;
    for (std::size_t i = 0; i < count; ++i) {
        value = value * 10 + (text[i] - '0');
    }
    text.remove_prefix(count);
    return value;
}

/// A run of `fewest` to `most` digits, or -1.
inline int takeNumber(std::string_view& text, std::size_t fewest, std::size_t most) {
    const std::size_t count = leadingDigits(text);
    return count < fewest || count > most ? -1 : takeDigits(text, count);
}

inline bool take(std::string_view& text, char wanted) {
    const bool found = text.starts_with(wanted);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

inline bool takeWord(std::string_view& text, std::string_view word) {
    const bool found = sameIgnoringCase(text.substr(0, word.size()), word);
    text.remove_prefix(found ? word.size() : 0);
    return found;
}

inline void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

inline bool isLetter(char character) {
    return static_cast<unsigned char>(character) > 0x7F || (character >= 'a' && character <= 'z') ||
           (character >= 'A' && character <= 'Z');
}

} // namespace gb::importers
