#pragma once

#include "core/engine/events.h"
#include "core/engine/risk.h"
#include "core/live/link.h"
#include "core/playbook/memento.h"

namespace gb::rulebook {
struct Calendar;
struct Rulebook;
} // namespace gb::rulebook

/// What a live engine shows of itself. These are copies, so any thread may read them.
namespace gb::live {

enum class Standing : std::uint8_t {
    Armed,
    Suspended, ///< The terminal has been on another account. Positions are managed, and nothing is opened.
    Leaving,   ///< Disarmed: the same, and it is dropped once it holds nothing.
    ByHand,    ///< No playbook, but the keeper of one order from the ticket.
    Handed,    ///< It manages one position that the user has handed to it, and opens nothing.
};

/// Whether it is there for one trade of the user's own.
constexpr bool isUsers(Standing standing) {
    return standing == Standing::ByHand || standing == Standing::Handed;
}

struct Notice {
    enum class Level : std::uint8_t { Info, Alert };
    enum class Kind : std::uint8_t { Other, Signal, Proposal, PriceAlert, Guard };

    Level level = Level::Info;
    UtcSeconds time = 0;
    std::string playbookId; ///< Empty for what concerns no playbook.
    std::string symbol;
    std::string text;
    Kind kind = Kind::Other;
    std::optional<OpenOrder> order; ///< Of an entry's signal or proposal.
};

struct RecentScenery;
struct Remarks;

struct InstanceStatus {
    std::string playbookId;
    std::string playbookFile;
    SymbolSpec symbol;
    playbook::Autonomy autonomy = playbook::Autonomy::SignalOnly;
    playbook::Memento::Place place;
    std::string obstacle;               ///< The code that an entry would be refused with now, whatever it is.
    std::optional<engine::Order> order; ///< Its proposal, its order or its position.
    bool isOpen = false;
    Cents profit = 0;
    std::int64_t proposal = 0; ///< The number to approve or reject; 0 without one.
    UtcMillis proposalExpires = 0;
    std::string reasons; ///< The rules behind its proposal.
    std::shared_ptr<const playbook::Playbook> playbook;
    Standing standing = Standing::Armed;
    std::optional<engine::events::PhaseChanged> lastChange; ///< Since the start, and of this version.
    std::shared_ptr<const Remarks> remarks;
    std::shared_ptr<const rulebook::Rulebook> rulebook; ///< Null without one.
    std::shared_ptr<const RecentScenery> scenery;       ///< Null without a rulebook or a commentary.
};

/// A saved rulebook that allows more than the armed one. It is approved or rejected as a proposal is.
struct WaitingRules {
    std::int64_t number = 0;
    std::string playbookId;
    std::vector<std::string> changes;
    std::shared_ptr<const rulebook::Rulebook> rules;
};

/// A symbol that is watched, charted or held.
struct QuoteStatus {
    std::string asked;                      ///< As it is on the watchlist; else the broker's name.
    std::string symbol;                     ///< The broker's name; empty until that is known.
    std::shared_ptr<const SymbolInfo> info; ///< Null until it is known.
    double bid = 0;                         ///< 0 until the first quote.
    double ask = 0;
    UtcMillis time = 0;
    bool stale = true;   ///< Too old to enter on, or the link is down.
    bool isWarm = false; ///< Its history has come, so it can be charted and traded.
    double dayOpen = 0;  ///< 0 until it is warm.
    std::string problem;
};

struct ChartStatus {
    std::string symbol; ///< As it was asked for.
    Timeframe timeframe = Timeframe::M1;
    std::shared_ptr<const Bars> closed; ///< The latest 2,000, replaced only as one closes. Null while they load.
    Bar forming;
    std::string problem;
};

/// Stays the same from an order's sending to its position's end, except when it is handed over or moved.
using HoldingId = std::int64_t;

/// An order or position of the account.
struct HoldingStatus {
    enum class Stage : std::uint8_t { Sending, Pending, Open };
    enum class Owner : std::uint8_t {
        Manual, ///< From the ticket.
        Playbook,
        Foreign, ///< Made in the terminal, or by another program. The kill switch leaves it.
        Stray,   ///< It has this workspace's mark, but nothing keeps it.
    };

    HoldingId id = 0;
    BrokerId ticket = 0; ///< The broker's number; 0 on paper, and until the broker has answered.
    Stage stage = Stage::Open;
    Owner owner = Owner::Manual;
    std::string playbookId;
    std::string symbol;
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market;
    double lots = 0;
    double price = 0;
    PriceLevels levels;
    Cents profit = 0; ///< With swap.
    UtcSeconds opened = 0;
    bool isClosing = false; ///< Its close or cancel has been asked for.
};

struct GuardStatus {
    engine::LossLimits limits;
    /// What equity can fall by before it reaches each limit. Nothing if that is off, or the account is not known yet.
    std::optional<Cents> dailyRoom;
    std::optional<Cents> totalRoom;
    Cents atStops = 0;             ///< What all that is held would lose from here, were every stop hit.
    int withoutStop = 0;           ///< Positions and orders whose loss at a stop is not known.
    std::optional<Cents> mostLoss; ///< A new entry's stop must lose less.
    bool tripped = false;          ///< A limit or its margin has been reached.
    UtcSeconds nextReset = 0;
};

struct PriceAlert {
    std::int64_t id = 0;
    std::string symbol;
    double price = 0;
    bool rising = false; ///< It waits for the Bid to rise to the price; else to fall to it.
    std::string note;
    UtcSeconds since = 0;
};

struct Status {
    LinkStatus link;
    bool paper = false;
    bool killSwitch = false;
    std::size_t arming = 0; ///< Playbooks that wait for the terminal or for their history.
    std::optional<Cents> balance;
    std::vector<InstanceStatus> instances;

    UtcMillis now = 0; ///< On a replay's own clock.
    bool replay = false;
    bool synthetic = false;
    bool playing = false;
    bool storeFailed = false;
    std::shared_ptr<const ZoneClock> clock; ///< The feed's.
    std::string currency;
    Cents equity = 0; ///< These two are 0 while there is no balance.
    Cents freeMargin = 0;
    std::shared_ptr<const std::vector<std::string>> brokerSymbols; ///< Null until they are known.
    std::vector<std::string> watched;
    std::vector<QuoteStatus> quotes; ///< The watched ones first, in their order.
    std::vector<ChartStatus> charts;
    /// The whole account's. A proposal is not among them, nor is what follows a signal beside a real account.
    std::vector<HoldingStatus> holdings;
    GuardStatus guard;
    std::vector<PriceAlert> alerts;
    bool pushesToPhone = false;
    std::vector<WaitingRules> waitingRules;
    std::size_t journalled = 0; ///< The trades that the session has taken to the journal.

    /// The symbol of each of this workspace's positions and orders, those that the broker has yet to answer included.
    [[nodiscard]] std::vector<std::string> held() const;
    /// By the watchlist's name or the broker's. Null if there is none.
    [[nodiscard]] const QuoteStatus* findQuote(std::string_view symbol) const;
    [[nodiscard]] const HoldingStatus* findHolding(HoldingId id) const;
};

/// `signal_only`, `semi_auto` or `full_auto`.
constexpr std::string_view nameOf(playbook::Autonomy autonomy) {
    constexpr std::array<std::string_view, 3> names{"signal_only", "semi_auto", "full_auto"};
    return names[static_cast<std::size_t>(autonomy)];
}

} // namespace gb::live
