#pragma once

#include "core/importers/columns.h"
#include "core/importers/table.h"

namespace gb::importers {

/// A column's name in small letters, without spaces, punctuation or a time zone.
std::string plainName(std::string_view field);

bool namesRole(std::string_view field, Role role);

/// Whether a row names enough columns to be meant as the header of a file of bars or ticks.
bool looksLikeHeader(const Fields& row);

/// The roles that the header's names give, which may be too few. A problem has no place yet.
Result<Roles> rolesFromHeader(const Table& table);

/// The zone that a text such as `Time (UTC+2)` names, as `--tz` spells it; else empty.
std::string zoneNamedIn(std::string_view text);

} // namespace gb::importers
