#pragma once

#include "core/base/numbers.h"
#include "core/engine/trade.h"
#include "core/market/zone_clock.h"

#include <array>
#include <memory>
#include <variant>

/// The journal's record of a trade. It needs neither its playbook nor its data to be read, and is the same for every
/// source. Prices are in the symbol's units, and `noValue` stands for what does not exist or was not known.
namespace gb::journal {

enum class Source : std::uint8_t { Backtest, Paper, Live, Manual, Practice };
inline constexpr std::array allSources{Source::Backtest, Source::Paper, Source::Live, Source::Manual, Source::Practice};
enum class Outcome : std::uint8_t { Win, Loss, Breakeven, Open };
/// The third of its last 200 values that the ATR was in.
enum class Volatility : std::uint8_t { Unknown, Low, Normal, High };
enum class Trend : std::uint8_t { Unknown, Up, Down };

struct Rule {
    std::string left;
    std::string comparison;
    std::string right;
    std::string description;

    [[nodiscard]] std::string text() const { return left + " " + comparison + " " + right; }
    bool operator==(const Rule&) const = default;
};

/// What all the entries of one transition on one symbol share.
struct Setup {
    std::string playbookId;
    std::string playbookName;
    std::string symbol;
    int digits = 0;
    double pipSize = 0;
    std::string currency; ///< The account's.
    ZoneClock serverClock;
    bool synthetic = false;
    std::string phase; ///< The one that asked for the entry.
    std::string nextPhase;
    std::vector<Rule> rules;
    std::vector<std::string> outputs; ///< `h4_rsi.value`, for every output of every indicator.
    std::vector<std::string> variables;
    std::string atrTimeframe;
    std::string trendTimeframe;
};

/// One of the setup's rules, when its transition fired.
struct Check {
    double left = noValue;
    double right = noValue;
    bool passed = false;
};

struct ManagementEvent {
    enum class Action : std::uint8_t { ModifyStop, ModifyTarget, TrailStop, PartialClose };

    UtcSeconds time = 0;
    Action action = Action::ModifyStop;
    std::string rule;
    std::string phase;
    double before = noValue; ///< The level, or the lots for a partial close.
    double after = noValue;
    double price = noValue; ///< Of a partial close.
};

/// How far the closing price went one way from the entry. A bar does not tell the order of its high and low, so the
/// bar of a stop, a target or a pending order's fill can leave a range.
struct Excursion {
    double certain = noValue;
    double atMost = noValue;
};

struct Levels {
    double stop = noValue;
    double target = noValue;
};

struct Exit {
    UtcSeconds time = 0;
    double price = 0; ///< The mean of its closes, weighted by their lots.
    engine::ExitReason reason = engine::ExitReason::Manual;
    engine::StopKind stopKind = engine::StopKind::Initial;
};

struct Entry {
    std::int64_t key = 0; ///< Given when it is stored.
    Source source = Source::Backtest;
    std::optional<std::int64_t> run; ///< The kept run's key.
    std::shared_ptr<const Setup> setup;

    engine::Ticket ticket = 0;
    engine::Side side = engine::Side::Buy;
    engine::OrderType orderType = engine::OrderType::Market;
    double lots = 0;
    double lotsRemaining = 0;
    UtcSeconds signalTime = 0; ///< When its conditions fired, which for a pending order is before it filled.
    UtcSeconds openTime = 0;
    double openPrice = 0;
    double bid = noValue;
    double ask = noValue;
    Levels initialLevels;
    Levels finalLevels;
    std::optional<Exit> exit;
    Cents profit = 0; ///< After commission and swap.
    Cents commission = 0;
    Cents swap = 0;

    double atr = noValue;
    Volatility volatility = Volatility::Unknown;
    Trend trend = Trend::Unknown;
    Excursion adverse;
    Excursion favourable;
    std::vector<Check> checks; ///< One for each of the setup's rules.
    std::vector<ManagementEvent> management;

    [[nodiscard]] Outcome outcome() const;
    /// The exit's, or the entry's while it is open.
    [[nodiscard]] UtcSeconds lastTime() const { return exit ? exit->time : openTime; }
    [[nodiscard]] double spread() const { return onTicks(ask - bid); }
    [[nodiscard]] double gain() const { return exit ? signOf(side) * (exit->price - openPrice) : noValue; }
    [[nodiscard]] double pips() const { return setup->pipSize > 0 ? gain() / setup->pipSize : noValue; }
    /// A distance in price over that to the initial stop.
    [[nodiscard]] double inR(double distance) const;
    [[nodiscard]] double r() const { return inR(gain()); }

private:
    [[nodiscard]] double onTicks(double price) const;
};

/// The bulky part of an entry, which is read only when it is wanted. Values are in the order of the setup's names.
struct Snapshots {
    std::vector<double> atEntry; ///< Of the bars that had closed when it filled.
    std::vector<double> atExit;  ///< Empty while it is open.
    std::vector<std::variant<double, std::string>> variables;
};

struct Record {
    Entry entry;
    Snapshots snapshots;
};

/// Some entries of one source, which must outlive it.
using Selection = std::vector<const Entry*>;

/// The names in the database and in exports.
std::string_view nameOf(Source source);
std::string_view nameOf(Outcome outcome);
std::string_view nameOf(Volatility volatility);
std::string_view nameOf(Trend trend);
std::string_view nameOf(ManagementEvent::Action action);
std::string_view orderName(engine::OrderType type);

inline std::optional<double> ifKnown(double number) {
    return std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace gb::journal
