#pragma once

#include "core/live/live_engine.h"

#include <future>

namespace gb::workspace {

/// Takes a live engine's finished trades to the journal, on a thread of its own. A trade that is there already is not
/// added again, so a crash in between loses and doubles nothing.
class Scribe {
public:
    explicit Scribe(std::string folder) : folder_(std::move(folder)) {}

    /// Never waits. A failure is given once, and the trades are tried again later.
    /// While the clock `stands`, no bar will close, so none is waited for.
    Result<void> work(live::LiveEngine& engine, live::UtcMillis now, bool stands);
    /// Waits until every stored trade is in the journal.
    Result<void> finish(live::LiveEngine& engine);
    [[nodiscard]] std::size_t tradesWritten() const { return tradesWritten_; }

private:
    void start(const live::LiveEngine& engine);
    Result<void> collect(live::LiveEngine& engine);

    std::string folder_;
    std::vector<live::Key> writing_;
    std::future<Result<void>> written_;
    std::optional<live::UtcMillis> waitingSince_;
    bool failed_ = false;
    std::size_t tradesWritten_ = 0;
};

} // namespace gb::workspace
