#pragma once

#include "core/journal/entry.h"

namespace gb::workspace {

/// Nothing, a number, or a text.
using FieldValue = std::variant<std::monostate, std::int64_t, double, std::string>;

/// An entry's plain values under the names that both exports use. Any entry gives the same names in the same order.
std::vector<std::pair<const char*, FieldValue>> fieldsOf(const journal::Entry& entry);

} // namespace gb::workspace
