#pragma once

#include "core/journal/entry.h"

/// The parts of a journal entry that have no column of their own. Their layout belongs to the database's format.
/// Each `decode` is false for bytes that make no sense.
namespace gb::store {

/// JSON. Of the server's clock it keeps only the name.
std::string encode(const journal::Setup& setup);
bool decode(const std::string& json, journal::Setup& setup);

std::string encode(const std::vector<journal::Check>& checks);
bool decode(const std::string& bytes, std::vector<journal::Check>& checks);

std::string encode(const std::vector<journal::ManagementEvent>& events);
bool decode(const std::string& bytes, std::vector<journal::ManagementEvent>& events);

std::string encode(const journal::Snapshots& snapshots);
bool decode(const std::string& bytes, journal::Snapshots& snapshots);

} // namespace gb::store
