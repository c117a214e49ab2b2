#pragma once

#include "core/importers/columns.h"
#include "core/importers/table.h"

/// Tells columns by their values, where no header names them.
namespace gb::importers {

/// Gives the first column of dates or times its role, and a time of day that follows a date. False if there is none.
bool findTimeColumns(const Table& table, Roles& roles);

/// Whether the times lie between minutes, as those of ticks do.
bool hasTimesOfTicks(const Table& table, const Roles& roles);

/// Whether most of the first rows are older than the one before.
bool startsNewestFirst(const Table& table, const Roles& roles);

/// Nothing if the values do not settle the time and the prices.
std::optional<Roles> rolesFromContent(const Table& table);

} // namespace gb::importers
