#pragma once

#include <QtEndian>

#include <bit>
#include <cstdint>
#include <string_view>
#include <vector>

namespace gb::importers {

/// Views into one line, without the quotes and spaces around them.
using Fields = std::vector<std::string_view>;

/// With a space as the separator, a run of them counts as one.
/// False when a quote is left open, or text follows a closing one; that field is then the last of `fields`.
bool splitFields(std::string_view line, char separator, Fields& fields);

/// The top bit of each of the eight bytes from `at` that is the separator, the first byte lowest.
inline std::uint64_t separatorBits(const char* at, char separator) {
    constexpr std::uint64_t eachByte = 0x0101'0101'0101'0101;
    constexpr std::uint64_t lowBits = 0x7F * eachByte;
    const std::uint64_t differences = qFromLittleEndian<quint64>(at) ^ static_cast<unsigned char>(separator) * eachByte;
    return ~(((differences & lowBits) + lowBits) | differences | lowBits);
}

/// What `text` holds before its first separator or line end. Fields are too short to repay a call to `find`.
[[gnu::always_inline]] inline std::string_view firstField(std::string_view text, char separator) {
    std::size_t at = 0;
    for (; at + 8 <= text.size(); at += 8) {
        if (const auto bits = separatorBits(&text[at], separator) | separatorBits(&text[at], '\n'); bits != 0) {
            at += static_cast<std::size_t>(std::countr_zero(bits)) / 8;
            break;
        }
    }
    while (at < text.size() && text[at] != separator && text[at] != '\n') {
        ++at;
    }
    return text.substr(0, at > 0 && text[at - 1] == '\r' ? at - 1 : at);
}

/// The number of fields up to the last that holds anything.
std::size_t filledWidth(const Fields& fields);

/// Whether a field is empty or holds a word for "no value", such as `null`.
bool isMissing(std::string_view field);

/// Where a field of `line` starts, in characters from 1.
std::int64_t columnOf(std::string_view field, std::string_view line);

} // namespace gb::importers
