#pragma once

#include "core/market/timeframe.h"
#include "core/market/zone_clock.h"
#include "core/rulebook/calendar.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace gb::document {
class Document;
}

namespace gb::rulebook {

enum class BiasMethod : std::uint8_t { Structure, Displacement, Combined };
enum class KillZone : std::uint8_t { Asia, London, NewYork };
enum class Model : std::uint8_t { Ict2022, Ote, FvgOnly, SilverBullet };
/// As a long setup sees its gap: `Top` is the edge that price comes back to first. Shorts mirror it.
enum class GapEntry : std::uint8_t { Top, Midpoint, Bottom };

inline constexpr std::array allKillZones{KillZone::Asia, KillZone::London, KillZone::NewYork};
inline constexpr std::array allModels{Model::Ict2022, Model::Ote, Model::FvgOnly, Model::SilverBullet};

/// `ASIA`, `LONDON`, `NEW_YORK`
std::string_view nameOf(KillZone zone);
/// `ICT_2022`, `OTE`, `FVG_ONLY`, `SILVERBULLET`
std::string_view nameOf(Model model);

/// Minutes after midnight on some wall clock. The start is included and the end is not; an end that is not after the
/// start is on the next day.
struct Hours {
    int startMinute = 0;
    int endMinute = 0;

    [[nodiscard]] constexpr bool contains(int minute) const {
        return startMinute < endMinute ? minute >= startMinute && minute < endMinute
                                       : minute >= startMinute || minute < endMinute;
    }
    bool operator==(const Hours&) const = default;
};

inline constexpr std::string_view newYorkZone = "America/New_York";

struct Window {
    Hours hours;
    std::string timezone{newYorkZone};

    bool operator==(const Window&) const = default;
};

struct Meta {
    std::string version = "1.0";
    std::string description;
    std::string lastModified;

    bool operator==(const Meta&) const = default;
};

struct BiasRules {
    Timeframe timeframe = Timeframe::H1;
    BiasMethod method = BiasMethod::Structure;
    double neutralThreshold = 0.4;
    int swings = 5;        ///< How many of the latest `structure` takes the mean of.
    int displacements = 5; ///< The same for `displacement`.

    bool operator==(const BiasRules&) const = default;
};

struct KillZones {
    bool enabled = true;
    std::array<bool, 3> allowed{false, false, true};                                 ///< By `KillZone`.
    std::array<Hours, 3> hours{{{20 * 60, 0}, {2 * 60, 5 * 60}, {7 * 60, 10 * 60}}}; ///< New York's, by `KillZone`.

    [[nodiscard]] bool allows(KillZone zone) const { return allowed[static_cast<std::size_t>(zone)]; }
    [[nodiscard]] Hours hoursOf(KillZone zone) const { return hours[static_cast<std::size_t>(zone)]; }
    bool operator==(const KillZones&) const = default;
};

struct NewsFilter {
    bool enabled = true;
    int bufferMinutes = 60;
    std::array<bool, 3> impactLevels{false, false, true}; ///< By `Impact`.

    [[nodiscard]] bool lists(Impact impact) const { return impactLevels[static_cast<std::size_t>(impact)]; }
    bool operator==(const NewsFilter&) const = default;
};

struct SilverBulletWindows {
    bool enabled = true;
    std::vector<Window> windows{{{10 * 60, 11 * 60}}, {{14 * 60, 15 * 60}}};

    bool operator==(const SilverBulletWindows&) const = default;
};

struct Environment {
    KillZones killZones;
    NewsFilter news;
    SilverBulletWindows silverBullet;

    bool operator==(const Environment&) const = default;
};

/// The numbers in the definitions of a swing, a displacement, a sweep and the rest.
struct Patterns {
    int swingBars = 2; ///< On each side.
    double displacementBodyRatio = 1.5;
    int displacementMeanBars = 20;
    double displacementBodyShare = 0.7; ///< Of the candle's range.
    int sweepBars = 3;                  ///< To close back in.
    int shiftBars = 12;
    Timeframe liquidityTimeframe = Timeframe::M15;
    int liquidityHours = 24; ///< How long a swing of that timeframe counts.

    bool operator==(const Patterns&) const = default;
};

struct ModelSwitch {
    bool enabled = true;
    int priority = 1; ///< The lowest is tried first; a tie goes by the order of `Model`.

    bool operator==(const ModelSwitch&) const = default;
};

struct EntryModels {
    std::array<ModelSwitch, 4> switches{{{true, 1}, {true, 2}, {false, 3}, {true, 4}}}; ///< By `Model`.
    bool requireDisplacement = true;                                                    ///< `ICT_2022`
    GapEntry fvgEntry = GapEntry::Midpoint;                                             ///< `ICT_2022`
    std::array<double, 2> fibRange{0.62, 0.79};                                         ///< `OTE`; the lower first.
    int silverBulletSweepBars = 24;

    [[nodiscard]] const ModelSwitch& of(Model model) const { return switches[static_cast<std::size_t>(model)]; }
    [[nodiscard]] ModelSwitch& of(Model model) { return switches[static_cast<std::size_t>(model)]; }
    bool operator==(const EntryModels&) const = default;
};

struct OrderRules {
    double stopBufferAtr = 0.1;
    int atrPeriod = 14;
    int expiryBars = 24;

    bool operator==(const OrderRules&) const = default;
};

struct RiskRules {
    double minRewardToRisk = 2;
    double maxRewardToRisk = 5;
    double riskPerTrade = 0.01; ///< A share of the balance.
    double maxDailyLoss = 0.03; ///< A share of the day's opening equity.
    int maxOpenPositions = 3;

    bool operator==(const RiskRules&) const = default;
};

struct LevelRules {
    bool trackPreviousDay = true;
    bool trackAsianRange = true;
    bool trackLondonRange = true;
    bool trackMidnightOpen = true;
    int dayEndMinute = 17 * 60; ///< New York's.

    bool operator==(const LevelRules&) const = default;
};

/// What a rulebook's file says. A key that it leaves out has the value given here.
struct Rules {
    Meta meta;
    Timeframe entryTimeframe = Timeframe::M5;
    BiasRules bias;
    Environment environment;
    Patterns patterns;
    EntryModels models;
    OrderRules orders;
    RiskRules risk;
    LevelRules levels;

    bool operator==(const Rules&) const = default;
};

/// Rules with their time zones looked up.
struct Rulebook : Rules {
    ZoneClock newYork;
    std::vector<ZoneClock> windowClocks; ///< One for each Silver Bullet window, in their order.
    std::shared_ptr<const document::Document> document;
    std::string file; ///< Only for messages.
};

} // namespace gb::rulebook
