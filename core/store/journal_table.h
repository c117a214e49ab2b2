#pragma once

#include "core/journal/entry.h"
#include "core/store/connection.h"

#include <functional>
#include <span>

namespace gb::store {

/// Each goes under its own source and run, and gets a new key.
void addRecords(Connection& database, std::span<const journal::Record> records);

/// Whether its source has a closed one with the same setup, ticket, times and profit.
bool hasEntry(Connection& database, const journal::Entry& entry);

/// All of one source, in the order in which they were added. `clockFor` turns a server zone's name into its clock.
std::vector<journal::Entry> readEntries(Connection& database, journal::Source source,
                                        const std::function<ZoneClock(const std::string&)>& clockFor);

/// One for each entry. It is refused if one of them has been deleted.
std::vector<journal::Snapshots> readSnapshots(Connection& database, const journal::Selection& entries);

Problem entryIsGone();

} // namespace gb::store
