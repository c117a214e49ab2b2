#pragma once

#include "core/live/status.h"
#include "core/sim/scenario.h"

#include <future>

namespace gb::workspace {

struct LiveOptions {
    std::string folder; ///< The workspace's.
    bool paper = false;

    std::string token; ///< A secret, which is never stored.
    int commandPort = 5555;
    int eventPort = 5556;
    std::string zone; ///< The server's clock. Empty for the one that was last used, or else `ny+7`.
    Timeframe base = Timeframe::M1;
    std::function<live::UtcMillis()> now; ///< By default, the system's clock.

    /// Played in place of a terminal, on paper. Of such a session only the journal keeps anything.
    std::vector<std::shared_ptr<const History>> replayed;
    double speed = 0; ///< Of a replay, in times real time. 0 is as fast as it goes.
    /// The costs and the first balance on paper; for a replay, also the account and the period.
    sim::Settings simulated;
};

/// A live engine on a thread of its own. Only one runs in a workspace. No call but `start` waits for it.
class LiveSession {
public:
    using Answer = std::future<Result<void>>;

    /// Goes on with what was armed when the last session ended.
    static Result<std::unique_ptr<LiveSession>> start(LiveOptions options);
    /// Stores the state, and takes every finished trade to the journal. It closes no position.
    virtual ~LiveSession() = default;

    /// `symbols`, if any, replace the playbook's. A real account is traded only if `confirmedLogin` is its login.
    virtual Answer arm(std::shared_ptr<const playbook::Playbook> playbook, playbook::Autonomy autonomy,
                       std::vector<std::string> symbols = {}, std::int64_t confirmedLogin = 0) = 0;
    /// These are `live::LiveEngine`'s.
    virtual Answer reload(std::shared_ptr<const playbook::Playbook> playbook) = 0;
    virtual Answer disarm(std::string id) = 0;
    virtual Answer resume(std::string id) = 0;
    virtual Answer close(std::string id) = 0;
    virtual Answer approve(std::int64_t proposal) = 0;
    virtual Answer reject(std::int64_t proposal) = 0;
    /// It takes effect even if it cannot be kept for the next start, which is then the problem.
    virtual Answer setKillSwitch(bool on) = 0;
    /// Starts a replay's clock.
    virtual void play() = 0;

    /// At most a twentieth of a second old, and never older than the last answer.
    [[nodiscard]] virtual std::shared_ptr<const live::Status> status() const = 0;
    virtual std::vector<live::Notice> takeNotices() = 0;
    /// Whether a replay has come to its end.
    [[nodiscard]] virtual bool hasEnded() const = 0;
};

} // namespace gb::workspace
