#pragma once

#include "core/base/problem.h"

#include <cstddef>
#include <string>

namespace gb::importers {

/// A whole file as UTF-8 without a byte-order mark, whether it was saved as UTF-8, UTF-16 or Windows-1252.
/// `path` is UTF-8, and may name a Qt resource. A file over `mostBytes` is refused without being read.
Result<std::string> readTextFile(const std::string& path, std::size_t mostBytes);

} // namespace gb::importers
