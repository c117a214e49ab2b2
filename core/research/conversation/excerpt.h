#pragma once

#include "core/research/conversation/transcript.h"

namespace gb::research {

struct MessageFilter {
    std::optional<Role> role;
    std::optional<Family> family;
    bool routine = false; ///< Shows the routine messages too, as any search does.
    std::string text;     ///< In the summary, the rationale or the type's name, in any ASCII letter case.

    [[nodiscard]] bool searches() const { return role || family || !text.empty(); }
    [[nodiscard]] bool accepts(const Message& message) const;
};

struct ExcerptRequest {
    engine::Tick cursor = 0;
    std::optional<engine::Tick> horizon; ///< Nothing after it is told. It is not before the cursor.
    MessageFilter filter;
    std::size_t before = 12; ///< At most this many exchanges on each side of the cursor.
    std::size_t after = 12;
    std::vector<TickSpan> unfolded; ///< Quiet ticks that are to be told.
};

/// The conversation around one tick. The ticks between two exchanges were quiet, or did not match a search.
struct Excerpt {
    std::vector<Exchange> exchanges;
    TickSpan covered; ///< There may be more outside it.
};

/// Without a search, it has the cursor's tick, the ticks at which something changed, and those unfolded.
/// A search looks at every tick, outwards from the cursor.
Result<Excerpt> excerptOf(const Transcript& transcript, const ExcerptRequest& request, const Progress& progress = {});

} // namespace gb::research
