#pragma once

#include "core/market/symbol.h"

#include <optional>
#include <string>

namespace gb::engine {

struct CircuitBreaker {
    int maxConsecutiveLosses = 0; ///< 0 is off.
    int maxErrors = 0;            ///< Refusals by the broker in a row; 0 is off.
    int cooldownMinutes = 60;     ///< 0 is until the user resumes.

    bool operator==(const CircuitBreaker&) const = default;
};

/// A strategy's limits, over all its symbols.
struct RiskLimits {
    double maxLot = 0.1;
    int maxDailyTrades = 5;
    double maxDrawdownPercent = 3;
    int maxOpenPositions = 2;
    CircuitBreaker breaker;

    bool operator==(const RiskLimits&) const = default;
};

/// A funded account's limits, over all its positions. One of 0 is off.
struct LossLimits {
    Cents daily = 0; ///< Under the higher of balance and equity at the day's reset.
    Cents total = 0; ///< Under `startBalance`, or if it trails, under the highest equity since.
    bool trailing = false;
    Cents startBalance = 0;
    int resetMinute = 0; ///< Of the day, on the clock of `resetZone`.
    std::string resetZone = "UTC";
    std::optional<Cents> closeMargin; ///< With this little room left, everything is closed.

    [[nodiscard]] bool any() const { return daily > 0 || total > 0; }
    bool operator==(const LossLimits&) const = default;
};

struct AccountSettings {
    Cents balance = 10'000'000;
    std::string currency = "USD";
    double leverage = 100;
    bool drawdownPause = true; ///< When off, a run only notes where the pause would have begun.
};

} // namespace gb::engine
