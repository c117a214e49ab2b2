#pragma once

#include "core/importers/fields.h"
#include "core/importers/layout.h"

namespace gb::importers {

/// Whether a row names enough columns to be meant as the header of a file of bars or ticks.
bool looksLikeHeader(const Fields& row);

/// The columns by their names. `firstRow` tells a time of day from a whole time. A problem has no place yet.
Result<Columns> columnsFromHeader(const Fields& header, const Fields& firstRow);

/// The columns of a file without a header, if its first row has the shape of a known vendor's.
std::optional<Columns> columnsFromShape(const Fields& firstRow);

} // namespace gb::importers
