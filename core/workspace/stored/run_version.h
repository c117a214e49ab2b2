#pragma once

#include "core/store/connection.h"
#include "core/workspace/stored/library.h"

namespace gb::workspace {

struct RunVersion {
    LibraryKey entry = 0;
    int number = 0;
};

/// The library's version with this text. If there is none, it is added to the entry that is linked to `path`, else to
/// one with the same id and name, else to a new one.
RunVersion recordRunVersion(store::Connection& database, const std::string& source, const std::string& path);

} // namespace gb::workspace
