#pragma once

#include "core/engine/loss_watch.h"
#include "core/journal/follower.h"
#include "core/live/status.h"
#include "core/sim/recording.h"

#include <map>

/// All that a live engine must find again after a restart.
namespace gb::live {

/// Names an armed playbook, an instance, a recorded day or a finished trade. None is used twice.
using Key = std::int64_t;

struct AccountRecord {
    std::int32_t tag = 0;             ///< Marks the workspace's trades at the broker.
    std::string zone;                 ///< The name of the server's clock.
    std::optional<AccountInfo> bound; ///< From the first arming on.
    RequestId lastRequest = 0;
    Key lastKey = 0;
    Cents paperBalance = 0;
    std::map<Key, engine::Ledger> ledgers; ///< By armed playbook.
};

/// The rulebook that a playbook or a day is under.
struct RulesRecord {
    std::string file;
    std::string source;
    bool tradesAlone = true; ///< Then the playbook is its stand-in.
    std::shared_ptr<const rulebook::Calendar> calendar;
};

struct PlaybookRecord {
    std::string file;
    std::string source;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    Standing standing = Standing::Armed;
    std::optional<RulesRecord> rules;
};

/// How far an instance's latest entry has got at the broker, and what the engine has been told of it.
struct Dealing {
    enum class Stage : std::uint8_t { None, Sent, Taken, Lost };

    Stage stage = Stage::None;
    engine::Ticket ticket = 0;
    engine::Order order; ///< With the levels that the broker has now.
    RequestId entry = 0; ///< 0 for a position that was made in the terminal, and taken over at `sentAt`.
    int retries = 0;
    UtcSeconds sentAt = 0;
    BrokerId brokerOrder = 0;
    BrokerId position = 0;
    bool placed = false;
    bool orderEnded = false;
    bool endTold = false;
    bool stopSeen = false;
    bool targetSeen = false;
    LotSteps filled = 0;
    LotSteps closed = 0;
    double filledTickLots = 0;
    Cents untoldCommission = 0; ///< The engine books both with the next close.
    Cents untoldProfit = 0;
    Cents swap = 0;
    std::vector<BrokerId> deals;
    std::vector<engine::Request> asks; ///< Unanswered, oldest first.
};

struct PaperBook {
    std::vector<sim::SimulatedBroker::Entry> entries;
    bool changedInBar = false; ///< Then the bar's high and low may be from before the change.
};

struct TimedAnswer {
    UtcSeconds time = 0; ///< Of its deal; 0 without one.
    engine::Answer answer;
};

/// An entry that waits for the user's word.
struct Proposal {
    Key number = 0;
    engine::Request request;
    UtcMillis expires = 0;
};

struct InstanceRecord {
    enum class Role : std::uint8_t {
        Own,
        Dormant, ///< A copy from when an entry was given up for lost, in case it fills after all.
        Adopted, ///< Such a copy, which manages the late fill to its end.
    };

    Key playbook = 0;
    std::string symbol;
    Role role = Role::Own;
    UtcSeconds armedAt = 0; ///< It decides at later openings only.
    UtcSeconds barTime = 0; ///< The opening of the bar that it is in.
    UtcMillis signalAt = 0; ///< When it last decided to enter.
    Key day = 0;            ///< Its recording; 0 if the next opening is to start one.
    engine::Tick dayFirstTick = 0;
    sim::SavedInstance engine;
    std::optional<Proposal> proposal;
    std::vector<TimedAnswer> answers; ///< Not yet given to the engine.
    Dealing dealing;
    PaperBook paper;
    journal::Follower::Memory journal;
};

struct SymbolRecord {
    SymbolInfo info;
    Bars bars;   ///< Closed ones. Each has the spread that it opened with.
    Bar forming; ///< Only its opening.
};

/// One instance's trading over one feed-clock day, or over the part of it between two reloads.
struct DayRecord {
    std::string playbookId;
    std::string file;
    std::string source;
    std::string symbol;
    UtcSeconds from = 0;
    sim::SavedInstance start;
    std::optional<RulesRecord> rules;
};

/// A trade that the journal has yet to take.
struct TradeRecord {
    std::string source; ///< The playbook's.
    std::string symbol;
    journal::Draft draft;
};

/// A position that the user opened in the terminal, as far as its deals and the snapshots have told.
struct TerminalTrade {
    std::string symbol;
    journal::Entry entry; ///< Without its setup. Its `exit` has the mean price of the closes so far.
    std::vector<double> closes;
    std::vector<BrokerId> deals;
};

struct GuardRecord {
    engine::LossLimits limits;
    engine::LossMarks marks;
    bool dailyTripped = false; ///< Until the reset.
    bool totalTripped = false; ///< Until the limits are set again.
};

/// What the user has set, and what the engine knows of the account beyond its own trades.
struct DeskRecord {
    std::vector<std::string> watched;
    std::vector<PriceAlert> alerts;
    bool pushesToPhone = false;
    GuardRecord guard;
    std::optional<UtcSeconds> seenAt; ///< When the account was last read.
    std::map<BrokerId, TerminalTrade> terminalTrades;
    std::map<BrokerId, UtcSeconds> journalled; ///< The latest of them that have ended, as their deals may come again.
};

struct Records {
    AccountRecord account;
    DeskRecord desk;
    std::map<Key, PlaybookRecord> playbooks;
    std::map<Key, InstanceRecord> instances;
    std::map<std::string, SymbolRecord> symbols;
    std::map<Key, TradeRecord> trades;
};

/// Records to add or replace. A symbol's bars are only its new ones.
struct Changes : Records {
    std::vector<Key> dropped;
    std::map<Key, DayRecord> days;
    std::map<Key, UtcSeconds> dayEnds; ///< The last opening of each.
    std::map<Key, std::vector<sim::Recording::Cue>> cues;
    bool urgent = false; ///< Orders wait for it, so the store puts off its housekeeping.
};

class Store {
public:
    virtual ~Store() = default;

    /// All of them or none, and on the disk when it returns.
    virtual Result<void> save(const Changes& changes) = 0;
};

} // namespace gb::live
