#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/notes.h"

namespace gb::importers {

/// For a message about two bars that differ.
std::string describeValues(const Bar& bar);

/// Refuses files whose names hold different symbols: where their periods do not overlap, nothing else would show it.
Result<void> checkOneSymbol(const std::vector<std::string>& paths);

/// Leaves only the files of the finest timeframe, from which the slower ones are built.
void keepFinestFiles(std::vector<BarFile>& files, Notes& notes);

/// The bars of files of one timeframe, in time order. Where files overlap they must agree.
Result<Bars> joinFiles(std::vector<BarFile> files, const ZoneClock& clock, Notes& notes);

} // namespace gb::importers
