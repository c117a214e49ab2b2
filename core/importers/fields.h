#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace gb::importers {

/// Views into one line, without the quotes and spaces around them.
using Fields = std::vector<std::string_view>;

/// With a space as the separator, a run of them counts as one.
/// False when a quote is left open, or text follows a closing one; that field is then the last of `fields`.
bool splitFields(std::string_view line, char separator, Fields& fields);

/// The number of fields up to the last that holds anything.
std::size_t filledWidth(const Fields& fields);

/// Whether a field is empty or holds a word for "no value", such as `null`.
bool isMissing(std::string_view field);

/// Where a field of `line` starts, in characters from 1.
std::int64_t columnOf(std::string_view field, std::string_view line);

} // namespace gb::importers
