#pragma once

#include "core/workspace/history/inspection.h"

/// The imported history: one file for each symbol, in the workspace's `history` folder. An empty `folder` is the
/// default workspace. These functions block, so a window calls them through a job.
namespace gb::workspace {

/// All that is known of a symbol's history without reading its bars.
struct StoredSymbol {
    /// The openings of the first and the last bar of a stretch with no hole of more than five days.
    struct Period {
        UtcSeconds first = 0;
        UtcSeconds last = 0;
    };

    std::string path; ///< It can be given wherever a price file can.
    SymbolSpec symbol;
    Timeframe timeframe = Timeframe::M1;
    ZoneClock clock;
    bool clockIsAssumed = false;
    bool hasSpread = false;
    bool lacksSomeSpreads = false;
    std::int64_t bars = 0;
    std::vector<Period> periods;      ///< At least one, unless there is a problem.
    std::vector<std::string> sources; ///< The imported files, without their folders.
    std::optional<Problem> problem;   ///< Why it cannot be read; then only its path and its name are known.
};

/// By name.
std::vector<StoredSymbol> listHistory(const std::string& folder);

/// What to do with a bar that is stored with other values.
enum class OnConflict : std::uint8_t { Refuse, Keep, Replace };

/// What an import does to one symbol. Each of its bars counts once.
struct Merge {
    std::int64_t added = 0;
    std::int64_t known = 0;
    std::int64_t completed = 0; ///< Stored unfinished, or without a spread.
    std::int64_t conflicts = 0;
    std::vector<std::string> firstConflicts;
    std::vector<std::string> warnings;
    bool changes = false;
    StoredSymbol stored; ///< As it is afterwards.

    /// The counts, as a sentence.
    [[nodiscard]] std::string summary() const;
};

/// Stores all the symbols or, if it fails or is cancelled, none.
Result<std::vector<Merge>> importHistory(const std::string& folder, const std::vector<Inspection>& inspections,
                                         OnConflict onConflict, const Progress& progress = {});

/// What `importHistory` would do. Conflicts are counted, and not refused.
Result<std::vector<Merge>> previewImport(const std::string& folder, const std::vector<Inspection>& inspections,
                                         const Progress& progress = {});

/// The name and the digits belong to the bars, and are not changed.
Result<void> changeSymbolSpec(const std::string& folder, const SymbolSpec& spec);

Result<void> deleteHistory(const std::string& folder, const std::string& symbol);

/// One object, or for several symbols an array of them.
std::string inspectionJson(const std::vector<Inspection>& inspections);
std::string importJson(const std::vector<Inspection>& inspections, const std::vector<Merge>& merges);
std::string historyJson(const std::vector<StoredSymbol>& symbols);

} // namespace gb::workspace
