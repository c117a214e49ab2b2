#pragma once

#include "core/live/context.h"

namespace gb::live {

/// One history from a series of each timeframe, finest first. Where the finer bars run out, each slower bar stands as
/// one base bar, so that every timeframe resamples to the terminal's own bars as far back as they were fetched.
Bars stitch(const std::vector<Bars>& series);

/// Fetches a symbol's specification and history.
class WarmUp {
public:
    WarmUp(std::string symbol, const Settings& settings);

    /// Asks for what is next, if it is time to.
    void work(Link& link, UtcMillis now);
    /// It ignores the replies to others.
    void take(const Reply& reply, UtcMillis now);

    [[nodiscard]] bool isDone() const { return problem_ || done_; }
    [[nodiscard]] Result<SymbolRecord> result() const;

private:
    void take(const HistoryPage& page);

    std::string symbol_;
    std::size_t wanted_;
    std::optional<SymbolInfo> info_;
    std::vector<Bars> series_;
    std::optional<QueryId> asked_;
    UtcMillis notBefore_ = 0;
    int vainTries_ = 0;
    bool done_ = false;
    std::optional<Problem> problem_;
};

} // namespace gb::live
