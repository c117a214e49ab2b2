#include "core/market/session.h"

#include <algorithm>
#include <array>

namespace gb {

Session sessionAt(UtcSeconds time) {
    constexpr std::array<std::int64_t, 4> endHours{8, 12, 16, 21};
    return static_cast<Session>(std::ranges::upper_bound(endHours, secondOfDay(time) / secondsPerHour) -
                                endHours.begin());
}

std::string_view nameOf(Session session) {
    constexpr std::array<std::string_view, 5> names{"ASIAN", "LONDON", "OVERLAP", "NEW_YORK", "OTHER"};
    return names[static_cast<std::size_t>(session)];
}

} // namespace gb
