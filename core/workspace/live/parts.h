#pragma once

#include "core/live/history_link.h"
#include "core/live/live_engine.h"
#include "core/mt5/bridge.h"
#include "core/workspace/live/session.h"

namespace gb::workspace {

/// What a session's thread makes, uses and destroys.
struct LiveParts {
    std::unique_ptr<live::Store> store;
    std::unique_ptr<mt5::Bridge> bridge;
    std::unique_ptr<live::HistoryLink> replay;
    std::unique_ptr<live::LiveEngine> engine;
};

/// An engine on what was stored, with either a bridge or a replay. `options.now` must be set.
Result<LiveParts> makeParts(const LiveOptions& options);
/// Gives the engine the workspace's names for the broker's symbols. A replay has no broker.
Result<void> useSavedNames(const LiveOptions& options, live::LiveEngine& engine);

} // namespace gb::workspace
