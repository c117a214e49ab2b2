#pragma once

#include "core/workspace/history/history_file.h"

namespace gb::workspace {

struct MergedHistory {
    Merge merge;
    std::shared_ptr<const Bars> bars; ///< Those that `merge.stored` describes.
};

/// With `Refuse`, conflicts are counted and the stored bars kept: refusing is left to the caller.
Result<MergedHistory> mergeHistory(std::optional<HistoryFile> stored, const Inspection& incoming,
                                   OnConflict onConflict);

/// Each of the clock's offsets with its start; the first starts at the earliest time.
std::vector<ZoneClock::Change> offsetsOf(const ZoneClock& clock);

} // namespace gb::workspace
