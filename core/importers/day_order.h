#pragma once

#include "core/base/progress.h"
#include "core/importers/layout.h"

namespace gb::importers {

/// Reads on until a date shows whether the day or the month comes first, and refuses a file that leaves it open.
/// `Unknown` means that the dates do not raise the question.
Result<DayOrder> settleDayOrder(const std::string& path, const Layout& layout, const Progress& progress, Notes& notes);

} // namespace gb::importers
