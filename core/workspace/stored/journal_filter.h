#pragma once

#include "core/journal/analytics.h"
#include "core/workspace/stored/journal.h"

namespace gb::workspace {

/// What is not set lets every entry through.
struct JournalFilter {
    std::optional<std::string> playbookId;
    std::optional<std::int64_t> run;
    std::optional<std::string> symbol; ///< Letter case and brokers' suffixes aside.
    std::optional<std::string> currency;
    std::optional<engine::Side> side;
    std::optional<journal::Outcome> outcome;
    std::optional<std::string> tag;
    std::string text; ///< Each word must be in the note, a tag, the playbook, the symbol, the phase or the exit.
    /// The first and the last day on which it may have closed, as `dayOf` counts them.
    std::optional<std::pair<std::int64_t, std::int64_t>> days;
    std::optional<ZoneClock> zone; ///< In which days are cut; nothing for each entry's own server.
};

/// The entries that pass a filter, with their figures. It keeps them alive, and any thread may read it.
struct JournalExtract {
    Journal journal;
    journal::Selection entries; ///< In the order in which they closed.
    journal::Analytics analytics;
    /// By the day of the close, and whatever the filter's own days.
    std::map<std::int64_t, journal::Tally> calendar;
    std::optional<std::string> calendarCurrency; ///< Nothing if the calendar's trades have several.
};

JournalExtract extract(Journal journal, const JournalFilter& filter);

} // namespace gb::workspace
