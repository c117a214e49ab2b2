#pragma once

#include "core/live/ticket.h"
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
    /// A replay that the user trades on. It has ticks inside its bars, and runs beside any other session.
    bool interactive = false;
    bool practice = false;   ///< Its trades enter the journal as practice, and not as paper.
    bool commentary = false; ///< Each instance says what it does, and why.
    /// For rulebooks' news filters. Where it does not cover the present, the terminal's is used.
    std::shared_ptr<const rulebook::Calendar> calendar;
};

/// Paper trading on the demo market, which goes on from a place that the time of day gives. It blocks for a moment.
LiveOptions demoOptions(const std::string& folder);
/// Practice on these histories, which share one timeframe, from `from` or else a tenth of the way in.
LiveOptions practiceOptions(const std::string& folder, std::vector<std::shared_ptr<const History>> histories,
                            std::optional<UtcSeconds> from = {});

/// A live engine on a thread of its own. Only one runs in a workspace, interactive replays aside. No call but `start`
/// waits for it.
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
    /// The same under a rulebook, whose models trade if the playbook is null. Its file is watched if the path is whole.
    virtual Answer armUnder(std::shared_ptr<const rulebook::Rulebook> rules,
                            std::shared_ptr<const playbook::Playbook> playbook, playbook::Autonomy autonomy,
                            std::vector<std::string> symbols = {}, std::int64_t confirmedLogin = 0) = 0;
    /// Takes a new text of an armed rulebook that has no file to watch. A mistake in it is told as a notice.
    virtual Answer offerRules(std::string name, std::string source) = 0;
    /// These are `live::LiveEngine`'s.
    virtual Answer reload(std::shared_ptr<const playbook::Playbook> playbook) = 0;
    virtual Answer disarm(std::string id) = 0;
    virtual Answer resume(std::string id) = 0;
    virtual Answer close(std::string id) = 0;
    virtual Answer approve(std::int64_t proposal) = 0;
    virtual Answer reject(std::int64_t proposal) = 0;
    /// It takes effect even if it cannot be kept for the next start, which is then the problem.
    virtual Answer setKillSwitch(bool on) = 0;

    /// The watchlist, which is stored. Names are matched to the broker's as a playbook's are.
    virtual Answer watch(std::vector<std::string> symbols) = 0;
    virtual Answer chart(std::vector<std::pair<std::string, Timeframe>> shown) = 0;
    /// Reads the workspace's names for the broker's symbols again.
    virtual Answer rereadSymbolNames() = 0;

    /// These are answered once the broker has answered, or with a problem if it has not in 15 seconds.
    virtual Answer place(live::ManualOrder order) = 0;
    virtual Answer setLevels(live::HoldingId id, live::PriceLevels levels) = 0;
    /// Moves the stop to the entry price.
    virtual Answer breakEven(live::HoldingId id) = 0;
    virtual Answer moveOrder(live::HoldingId id, double price) = 0;
    /// `lots` of 0 closes all of it.
    virtual Answer closePosition(live::HoldingId id, double lots = 0) = 0;
    virtual Answer cancelOrder(live::HoldingId id) = 0;
    /// The playbook manages the position from that phase to its end, and opens nothing. A null one takes it back.
    virtual Answer handOver(live::HoldingId id, std::shared_ptr<const playbook::Playbook> playbook,
                            std::string phase) = 0;

    virtual Answer setGuard(engine::LossLimits limits) = 0;
    virtual Answer addAlert(std::string symbol, double price, std::string note = {}) = 0;
    virtual Answer removeAlert(std::int64_t id) = 0;
    virtual Answer setPushToPhone(bool on) = 0;

    /// A replay's clock, which starts paused.
    virtual void play() = 0;
    virtual void pause() = 0;
    virtual void setSpeed(double timesRealTime) = 0;

    /// A new one comes within a twentieth of a second of any change, and each second anyway. It is never older than the
    /// last answer.
    [[nodiscard]] virtual std::shared_ptr<const live::Status> status() const = 0;
    virtual std::vector<live::Notice> takeNotices() = 0;
    /// Whether a replay has come to its end.
    [[nodiscard]] virtual bool hasEnded() const = 0;
};

} // namespace gb::workspace
