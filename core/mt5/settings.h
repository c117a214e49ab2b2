#pragma once

#include "core/live/link.h"
#include "core/market/zone_clock.h"

#include <functional>

namespace gb::mt5 {

inline constexpr int protocolVersion = 2;

struct Settings {
    std::string token; ///< A secret: it goes into commands, and nowhere else.
    int commandPort = 5555;
    int eventPort = 5556;
    std::int32_t workspaceTag = 0; ///< Random, positive, and kept for good: it marks the workspace's trades.
    ZoneClock serverClock;
    std::optional<live::AccountId> account; ///< The only one to work with. By default, the first that answers.
    /// Deals and ended orders are delivered from here on, so make it earlier than any order that is not settled.
    /// By default, from when the link is made.
    std::optional<UtcSeconds> dealsSince;
    std::int64_t oldestQuoteSeconds = 30; ///< For an entry.
    std::int64_t missedAfterSeconds = 30;
    int reconnectMillis = 100;
    std::function<live::UtcMillis()> now; ///< By default, the system's clock.
};

/// Messages that were dropped, by why.
struct Dropped {
    std::int64_t malformed = 0;
    std::int64_t oversized = 0;
    std::int64_t stale = 0;      ///< Late, repeated, or of another epoch.
    std::int64_t wrongToken = 0; ///< Only commands carry one, so here it counts the terminal's refusals.

    bool operator==(const Dropped&) const = default;
};

struct Counters {
    std::int64_t sent = 0;
    std::int64_t received = 0;
    std::int64_t gaps = 0; ///< Times that events were found to be missing.
    Dropped here;
    Dropped atTerminal; ///< As of its last heartbeat.
};

} // namespace gb::mt5
