#pragma once

#include "core/base/problem.h"
#include "core/rulebook/calendar.h"

namespace gb::importers {

/// Reads a news calendar from a table with a header. `zone` is for times that carry no offset, and may be empty if all
/// do. The calendar covers the days from its first row to its last.
Result<rulebook::Calendar> readCalendar(const std::string& path, std::string_view zone);

/// Whether the file starts with a calendar's header.
bool looksLikeCalendar(const std::string& path);

} // namespace gb::importers
