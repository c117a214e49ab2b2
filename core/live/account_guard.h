#pragma once

#include "core/live/context.h"

namespace gb::live {

struct Money {
    Cents balance = 0;
    Cents equity = 0;
};

/// Holds the account against its loss limits. Its state is the desk record's `guard`.
class AccountGuard {
public:
    explicit AccountGuard(Context& context) : context_(context), record_(context.desk.guard) {}

    /// Finds the clock of the stored limits.
    Result<void> restore();
    /// Whatever had tripped is judged afresh.
    Result<void> set(const engine::LossLimits& limits);
    /// Only with figures that are up to date. `deals` are the account's latest.
    void watch(const Money& money, const std::deque<Deal>& deals);

    [[nodiscard]] bool isOn() const { return record_.limits.any(); }
    [[nodiscard]] bool isTripped() const { return record_.dailyTripped || record_.totalTripped; }
    [[nodiscard]] bool closesAll() const { return isTripped() && record_.limits.closeMargin; }
    /// `atStops` is what all that is held can still lose.
    [[nodiscard]] GuardStatus status(const std::optional<Money>& money, Cents atStops) const;

private:
    void startDay(const Money& money, const std::deque<Deal>& deals);
    void trip(bool& tripped, Cents room, const char* limit);

    Context& context_;
    GuardRecord& record_;
    ZoneClock clock_;
    std::optional<UtcSeconds> watchedAt_;
    Cents storedPeak_ = 0;
    UtcMillis storePeakAt_ = 0;
};

} // namespace gb::live
