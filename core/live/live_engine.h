#pragma once

#include "core/live/account_guard.h"
#include "core/live/alerts.h"
#include "core/live/news.h"
#include "core/live/terminal_trades.h"
#include "core/live/ticket.h"
#include "core/live/trader.h"

namespace gb::live {

struct ArmRequest {
    std::shared_ptr<const playbook::Playbook> playbook;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    std::vector<std::string> symbols; ///< In place of the playbook's.
    std::int64_t confirmedLogin = 0;  ///< A real account is traded only if this is its login.
    /// It gates the playbook; without one, its models trade. If it is null, an armed playbook keeps its gate.
    std::shared_ptr<const rulebook::Rulebook> rules;
};

/// From when a link must deliver deals, for none that matters to be missed.
UtcSeconds dealsSince(const Records& records, UtcSeconds now);

/// Runs armed playbooks and the user's own orders on one account. It never waits and reads no clock: its one thread
/// calls `turn` again and again. Whatever a call decides is stored at the end of the next turn, and only then sent.
class LiveEngine {
public:
    using Done = std::function<void(const Result<void>&)>;

    /// Goes on from what was stored. It is refused if a stored playbook no longer compiles.
    static Result<std::unique_ptr<LiveEngine>> open(Settings settings, Records stored, Link& link, Store& store,
                                                    UtcMillis now);

    /// False if nothing came from the link, and nothing was stored or told.
    bool turn(UtcMillis now);
    /// Stores what has changed since the last turn.
    void flush();

    /// `done` is called in a later turn, once the symbols are warm. An id that is armed already is reloaded, gets the
    /// new autonomy, and gains the symbols that it lacks.
    void arm(ArmRequest request, Done done);
    /// Its instances keep their phases, variables and positions, or it is refused and nothing changes. On a real
    /// account, looser limits must be armed again.
    Result<void> reload(std::shared_ptr<const playbook::Playbook> playbook);
    /// For all that is armed under that file. Where orders go to a broker, rules that allow more wait for `approve`.
    Result<void> reloadRules(const std::shared_ptr<const rulebook::Rulebook>& rules);
    /// Tells that the file has been saved with a mistake.
    void refuseRules(const std::string& file, const Problem& problem);
    [[nodiscard]] std::vector<std::string> rulesFiles() const;
    /// Cancels its orders. A position is managed to its end.
    Result<void> disarm(const std::string& id);
    /// Lifts its circuit breaker and its drawdown pause.
    Result<void> resume(const std::string& id);
    /// Closes its positions and cancels its orders.
    Result<void> close(const std::string& id);
    Result<void> approve(Key proposal);
    Result<void> reject(Key proposal);
    void setKillSwitch(bool on);

    /// `done` is called once the broker has answered, or with a problem if it has not in 15 seconds.
    void place(const ManualOrder& order, Done done);
    void setLevels(HoldingId id, const PriceLevels& levels, Done done);
    void breakEven(HoldingId id, Done done);
    /// Cancels the order, and places it anew once that is confirmed.
    void moveOrder(HoldingId id, double price, Done done);
    /// `lots` of 0 closes all of it. A whole close of the workspace's own is tried until it is done.
    void closePosition(HoldingId id, double lots, Done done);
    void cancelOrder(HoldingId id, Done done);
    /// The playbook manages the position from that phase to its end, and opens nothing. A null one takes it back.
    Result<void> handOver(HoldingId id, std::shared_ptr<const playbook::Playbook> playbook, const std::string& phase);

    Result<void> watch(const std::vector<std::string>& symbols);
    void chart(std::vector<std::pair<std::string, Timeframe>> shown);
    void useSymbolNames(SymbolNames names);
    Result<void> setGuard(const engine::LossLimits& limits);
    Result<void> addAlert(const std::string& symbol, double price, std::string note);
    void removeAlert(std::int64_t id);
    void setPushToPhone(bool on);

    [[nodiscard]] Status status() const;
    std::vector<Notice> takeNotices() { return std::exchange(context_.notices, {}); }

    /// Stored trades that the journal has yet to take.
    [[nodiscard]] const std::map<Key, TradeRecord>& unjournalled() const { return trades_; }
    void markJournalled(Key trade);
    [[nodiscard]] const Prices& prices(const std::string& symbol) const { return symbols_.at(symbol); }

private:
    struct Arming {
        ArmRequest request;
        Done done;
        std::vector<std::string> symbols; ///< The broker's names, once they are known.
        bool tradesModels = false;        ///< Then the request's playbook is the rulebook's stand-in.
    };

    /// A command of the user's that the broker has yet to answer.
    struct Wait {
        enum class For : std::uint8_t { Answer, End, Outcome, Snapshot };

        For what = For::Answer;
        Key trader = 0;
        std::int64_t request = 0; ///< The trader's, or for an outcome the link's.
        Done done;
        std::optional<ManualOrder> then; ///< To be placed once its order has ended unfilled.
        UtcMillis since = 0;
        std::optional<Result<void>> result;
    };

    LiveEngine(Settings settings, DeskRecord desk, Link& link, Store& store, UtcMillis now);
    Result<void> restore(Records stored);
    Result<Team> restoreTeam(Key key, const PlaybookRecord& record) const;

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
    void drop(Trader& trader);
    [[nodiscard]] Trader* findTrader(Key key) const;
    /// Null if no trader minds that position or order.
    [[nodiscard]] const Trader* keeperOf(RequestId entry, BrokerId id) const;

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
    void followSymbols();
    void storeAndSend();

    // In arming.cpp.
    void noteArmings();
    void advanceArmings();
    /// Nothing while it has to wait.
    std::optional<Result<void>> advance(Arming& arming);
    Result<void> checkAccount(const Arming& arming) const;
    Result<std::vector<std::string>> brokerNames(const ArmRequest& request) const;
    Result<void> checkSymbol(const Arming& arming, const Prices& prices);
    Result<void> finish(const Arming& arming);
    Result<void> rearm(Team& team, const Arming& arming);
    void seat(Team& team, const Prices& prices);
    Result<void> replace(Team& team, std::shared_ptr<const playbook::Playbook> playbook);

    // In rulebooks.cpp.
    /// `known` is the calendar to go by until there is a newer one.
    [[nodiscard]] std::shared_ptr<const rulebook::Regime>
    regimeFor(std::shared_ptr<const rulebook::Rulebook> rules, bool tradesAlone,
              std::shared_ptr<const rulebook::Calendar> known = {}) const;
    [[nodiscard]] Result<std::shared_ptr<const rulebook::Regime>> restoreRules(const RulesRecord& record) const;
    Result<void> checkRules(const Team& team, const std::shared_ptr<const rulebook::Rulebook>& rules) const;
    void putUnder(Team& team, std::shared_ptr<const rulebook::Rulebook> rules);
    /// False if no rulebook waits under that number.
    bool answerRules(Key number, bool approved);
    void followNews();
    static void lineUpModels(Team& team);

    // In account.cpp.
    [[nodiscard]] std::optional<Money> money() const;
    [[nodiscard]] Cents profitOf(const Position& position) const;
    [[nodiscard]] std::vector<HoldingStatus> holdings() const;
    [[nodiscard]] Cents marginInUse(const Trader* without) const;
    [[nodiscard]] GuardStatus guardStatus(const std::vector<HoldingStatus>& held) const;
    [[nodiscard]] engine::Room roomFor(const Trader& trader) const;
    void findUnkept(const Snapshot& snapshot);
    void watchStrays();
    void watchGuard();

    // In by_hand.cpp.
    Team& addUsersTeam(std::shared_ptr<const playbook::Playbook> playbook);
    void endHolding(const HoldingStatus& held, Done done, std::optional<ManualOrder> then = {});
    void changeHolding(Trader& trader, std::optional<engine::Levels> levels, LotSteps lotsToRemain, Done done);
    void sendDirectly(TradeRequest request, Done done);
    [[nodiscard]] std::optional<Result<void>> resultOf(const Wait& wait) const;
    void settleWaits();

    Context context_;
    Link& link_;
    Store& store_;
    Symbols symbols_{link_, context_};
    AccountGuard guard_{context_};
    Alerts alerts_{link_, context_};
    News news_{link_, context_};
    TerminalTrades terminalTrades_{context_};
    bool stirred_ = true; ///< Which symbols are needed may have changed.
    UtcMillis followAgainAt_ = 0;
    std::vector<Wait> waits_;
    std::deque<std::uint64_t> nonces_;
    UtcMillis closeForeignAt_ = 0;
    /// Every version since the start, as orders and events point into them.
    std::vector<std::shared_ptr<const playbook::Playbook>> versions_;
    std::list<Team> teams_;
    std::map<Key, TradeRecord> trades_;
    UtcMillis storeAgainAt_ = 0;

    std::deque<Arming> armings_;

    std::deque<Deal> unclaimed_; ///< The latest, in case an order's number or an opening deal is yet to come.
    /// A position or order with this workspace's mark that no instance owns.
    struct Stray {
        bool isOrder = false;
        int sightings = 0; ///< One snapshot may still show what a deal has closed.
        UtcMillis closeAt = 0;
    };
    std::map<BrokerId, Stray> strays_;
    bool killReported_ = true;
};

} // namespace gb::live
