#pragma once

#include "core/live/trader.h"
#include "core/live/warm_up.h"

#include <deque>
#include <set>

namespace gb::live {

struct ArmRequest {
    std::shared_ptr<const playbook::Playbook> playbook;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    std::vector<std::string> symbols; ///< In place of the playbook's.
    std::int64_t confirmedLogin = 0;  ///< A real account is traded only if this is its login.
};

/// From when a link must deliver deals, for none of these instances' to be missed.
std::optional<UtcSeconds> dealsSince(const Records& records);

/// Runs armed playbooks on one account. It never waits and reads no clock: its one thread calls `turn` again and again.
/// Whatever a call decides is stored at the end of the next turn, and only then sent.
class LiveEngine {
public:
    using Done = std::function<void(const Result<void>&)>;

    /// Goes on from what was stored. It is refused if a stored playbook no longer compiles.
    static Result<std::unique_ptr<LiveEngine>> open(Settings settings, Records stored, Link& link, Store& store,
                                                    UtcMillis now);

    void turn(UtcMillis now);
    /// Stores what has changed since the last turn.
    void flush() { storeAndSend(); }

    /// `done` is called in a later turn, once the symbols are warm. An id that is armed already is reloaded, gets the
    /// new autonomy, and gains the symbols that it lacks.
    void arm(ArmRequest request, Done done);
    /// Its instances keep their phases, variables and positions, or it is refused and nothing changes. On a real
    /// account, looser limits must be armed again.
    Result<void> reload(std::shared_ptr<const playbook::Playbook> playbook);
    /// Cancels its orders. A position is managed to its end.
    Result<void> disarm(const std::string& id);
    /// Lifts its circuit breaker and its drawdown pause.
    Result<void> resume(const std::string& id);
    /// Closes its positions and cancels its orders.
    Result<void> close(const std::string& id);
    Result<void> approve(Key proposal);
    Result<void> reject(Key proposal);
    void setKillSwitch(bool on);

    [[nodiscard]] Status status() const;
    std::vector<Notice> takeNotices() { return std::exchange(context_.notices, {}); }

    /// Stored trades that the journal has yet to take.
    [[nodiscard]] const std::map<Key, TradeRecord>& unjournalled() const { return trades_; }
    void markJournalled(Key trade);
    [[nodiscard]] const Prices& prices(const std::string& symbol) const { return prices_.at(symbol); }

private:
    struct Arming {
        ArmRequest request;
        Done done;
        std::vector<std::string> symbols; ///< The broker's names, once they are known.
    };

    LiveEngine(Settings settings, Link& link, Store& store, UtcMillis now);
    Result<void> restore(Records stored);

    template <typename Visit>
    void forEachTrader(Visit visit) const {
        for (const Team& team : teams_) {
            for (const auto& trader : team.traders) {
                visit(*trader);
            }
        }
    }
    Result<Team*> findTeam(const std::string& id);
    Result<Trader*> findProposal(Key number);
    Trader& addTrader(Key key, InstanceRecord record, Team& team);
    void saveTeam(const Team& team);

    void take(const LinkStatus& status);
    void take(const PriceTick& tick);
    void take(const ClosedBar& bar);
    void take(const Deal& deal);
    void take(const EndedOrder& ended);
    void take(const Snapshot& snapshot);
    void take(const Outcome& outcome);
    void take(const Reply& reply);
    void offerUnclaimedDeals(Trader& trader);
    void runTraders();
    void watchSymbols();
    void watchStrays();
    void storeAndSend();

    // In arming.cpp.
    void advanceArmings();
    /// Nothing while it has to wait.
    std::optional<Result<void>> advance(Arming& arming);
    Result<void> checkAccount(const ArmRequest& request) const;
    Result<std::vector<std::string>> brokerNames(const ArmRequest& request) const;
    /// False while it has to wait.
    Result<bool> warm(const std::string& symbol);
    Result<void> checkSymbol(const ArmRequest& request, const Prices& prices);
    Result<void> finish(const Arming& arming);
    Result<void> replace(Team& team, std::shared_ptr<const playbook::Playbook> playbook);

    Context context_;
    Link& link_;
    Store& store_;
    std::map<std::string, Prices> prices_;
    /// Every version since the start, as orders and events point into them.
    std::vector<std::shared_ptr<const playbook::Playbook>> versions_;
    std::list<Team> teams_;
    std::map<Key, TradeRecord> trades_;
    UtcMillis storeAgainAt_ = 0;

    std::deque<Arming> armings_;
    std::optional<std::vector<std::string>> brokerSymbols_;
    std::optional<QueryId> symbolsQuery_;
    UtcMillis askSymbolsAt_ = 0;
    std::map<std::string, WarmUp> warmUps_;
    std::set<std::string> subscribed_;
    std::map<QueryId, std::string> subscribing_;
    UtcMillis refreshSymbolsAt_ = 0;

    std::deque<Deal> unclaimed_; ///< The latest, in case an order's number or an opening deal is yet to come.
    /// A position or order with this workspace's mark that no instance owns.
    struct Stray {
        std::string symbol;
        bool isOrder = false;
        int sightings = 0; ///< One snapshot may still show what a deal has closed.
        UtcMillis closeAt = 0;
    };
    std::map<BrokerId, Stray> strays_;
    bool killReported_ = true;
};

} // namespace gb::live
