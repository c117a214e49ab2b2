#pragma once

#include <vector>

namespace gb::store {

/// The statements that bring a database from the format before to the next.
using Migration = std::vector<const char*>;
/// Migration n makes format n + 1, so the present format is their count.
using Schema = std::vector<Migration>;

/// A migration that has been released never changes: add another, and a fixture of its format to the tests.
const Schema& workspaceSchema();

} // namespace gb::store
