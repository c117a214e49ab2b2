#include "charts/ticks.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

#include <algorithm>
#include <array>
#include <cmath>

namespace gb::charts {
namespace {

constexpr std::int64_t secondsPerWeek = 7 * secondsPerDay;

QString formatted(LocalSeconds time, const QString& format) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time, QTimeZone::utc()), format);
}

} // namespace

std::vector<double> roundValues(const Range& range, double leastStep) {
    constexpr std::size_t mostValues = 200;
    std::vector<double> values;
    if (!(leastStep > 0) || !std::isfinite(leastStep)) {
        return values;
    }
    const double power = std::pow(10, std::floor(std::log10(leastStep)));
    const double ratio = leastStep / power - 1e-9;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    const double first = std::ceil(range.low / step);
    while (values.size() < mostValues) {
        const double value = (first + static_cast<double>(values.size())) * step;
        if (value > range.high) {
            break;
        }
        values.push_back(value);
    }
    return values;
}

TimeStep::TimeStep(double leastSeconds) {
    for (const std::int64_t minutes : {1, 5, 15, 30, 60, 120, 180, 240, 360, 720, 1'440, 2'880, 10'080}) {
        if (static_cast<double>(minutes * secondsPerMinute) >= leastSeconds) {
            seconds_ = minutes * secondsPerMinute;
            return;
        }
    }
    for (const int months : {1, 2, 3, 6, 12, 24, 60, 120, 600}) {
        months_ = months;
        if (months * 30.0 * secondsPerDay >= leastSeconds) {
            return;
        }
    }
}

LocalSeconds TimeStep::after(LocalSeconds time) const {
    if (months_ == 0) {
        const std::int64_t firstMonday = seconds_ == secondsPerWeek ? 4 * secondsPerDay : 0;
        return (floorDiv(time - firstMonday, seconds_) + 1) * seconds_ + firstMonday;
    }
    const CivilTime civil = toCivil(time);
    const int month = ((civil.year * 12 + civil.month - 1) / months_ + 1) * months_;
    return fromCivil({.year = month / 12, .month = month % 12 + 1}).value_or(time + secondsPerDay * 31 * months_);
}

CalendarUnit unitChanged(LocalSeconds from, LocalSeconds to) {
    const CivilTime a = toCivil(from);
    const CivilTime b = toCivil(to);
    if (a.year != b.year) {
        return CalendarUnit::Year;
    }
    if (a.month != b.month) {
        return CalendarUnit::Month;
    }
    return a.day != b.day ? CalendarUnit::Day : CalendarUnit::Time;
}

QString tickText(LocalSeconds time, CalendarUnit unit) {
    static constexpr std::array formats{
        QT_TRANSLATE_NOOP("DateFormat", "HH:mm"), QT_TRANSLATE_NOOP("DateFormat", "d MMM"),
        QT_TRANSLATE_NOOP("DateFormat", "MMM"), QT_TRANSLATE_NOOP("DateFormat", "yyyy")};
    return formatted(time, QCoreApplication::translate("DateFormat", formats[static_cast<std::size_t>(unit)]));
}

QString timeText(LocalSeconds time) {
    return formatted(time, QCoreApplication::translate("DateFormat", "d MMM yyyy HH:mm"));
}

QString weekdayTimeText(LocalSeconds time) {
    return formatted(time, QCoreApplication::translate("DateFormat", "ddd d MMM yyyy HH:mm"));
}

} // namespace gb::charts
