#pragma once

#include "core/base/progress.h"

#include <cstddef>

namespace gb::research {

/// False stops all the work.
using Task = std::function<bool(std::size_t index, const Progress& own)>;

/// Runs the tasks 0 to `count` - 1 on up to `threads` threads, this one among them, starting them in order.
/// `progress` is called by any of them, but by one at a time. False when the work was stopped.
bool runInParallel(std::size_t count, std::size_t threads, const Task& task, const Progress& progress);

} // namespace gb::research
