#include "core/market/time.h"

#include <fmt/core.h>

#include <chrono>

namespace gb {

CivilTime toCivil(std::int64_t seconds) {
    const std::chrono::year_month_day date{std::chrono::sys_days{std::chrono::days{dayOf(seconds)}}};
    const auto second = static_cast<int>(secondOfDay(seconds));
    return {static_cast<int>(date.year()),
            static_cast<int>(static_cast<unsigned>(date.month())),
            static_cast<int>(static_cast<unsigned>(date.day())),
            second / 3600,
            second / 60 % 60,
            second % 60};
}

std::optional<std::int64_t> fromCivil(const CivilTime& civil) {
    const auto within = [](int value, int lowest, int highest) { return value >= lowest && value <= highest; };
    if (!within(civil.year, 1, 9999) || !within(civil.month, 1, 12) || !within(civil.day, 1, 31) ||
        !within(civil.hour, 0, 23) || !within(civil.minute, 0, 59) || !within(civil.second, 0, 59)) {
        return std::nullopt;
    }
    const auto date = std::chrono::year{civil.year} / civil.month / civil.day;
    if (!date.ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days{date}.time_since_epoch().count() * secondsPerDay + civil.hour * secondsPerHour +
           civil.minute * secondsPerMinute + civil.second;
}

std::string isoTime(UtcSeconds time) {
    const CivilTime civil = toCivil(time);
    return fmt::format("{}T{:02}:{:02}:{:02}Z", isoDate(time), civil.hour, civil.minute, civil.second);
}

std::string isoDate(std::int64_t seconds) {
    const CivilTime civil = toCivil(seconds);
    return fmt::format("{:04}-{:02}-{:02}", civil.year, civil.month, civil.day);
}

} // namespace gb
