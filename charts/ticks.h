#pragma once

#include "charts/extremes.h"
#include "core/market/time.h"

#include <QString>

#include <vector>

namespace gb::charts {

/// Round values inside `range`, at least `leastStep` apart.
std::vector<double> roundValues(const Range& range, double leastStep);

/// A round distance between the labels of a time axis: minutes, hours, days, weeks, months or years.
class TimeStep {
public:
    /// The finest that is at least this long.
    explicit TimeStep(double leastSeconds);

    /// The first round time that is later than `time`.
    [[nodiscard]] LocalSeconds after(LocalSeconds time) const;

private:
    std::int64_t seconds_ = 0;
    int months_ = 0;
};

enum class CalendarUnit { Time, Day, Month, Year };

/// The largest unit that differs between two times.
CalendarUnit unitChanged(LocalSeconds from, LocalSeconds to);

/// `09:15`, `4 Feb`, `Feb` or `2025`.
QString tickText(LocalSeconds time, CalendarUnit unit);

/// `4 Feb 2025 09:15`
QString timeText(LocalSeconds time);

/// `Tue 4 Feb 2025 09:15`
QString weekdayTimeText(LocalSeconds time);

} // namespace gb::charts
