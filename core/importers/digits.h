#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/notes.h"
#include "core/market/symbol.h"

namespace gb::importers {

/// The symbol with the digits of its data, or the `chosen` ones. Leaves every price on a tick of it, and every
/// spread in its points.
Result<SymbolSpec> settleDigits(std::vector<BarFile>& files, const std::string& symbolName, std::optional<int> chosen,
                                Notes& notes);

} // namespace gb::importers
