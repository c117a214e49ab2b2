#pragma once

#include "core/market/time.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gb::rulebook {

enum class Impact : std::uint8_t { Low, Medium, High };

/// `LOW`, `MEDIUM`, `HIGH`
std::string_view nameOf(Impact impact);

struct NewsEvent {
    UtcSeconds time = 0;
    std::string currency; ///< In capitals, such as `USD`; `ALL` concerns every symbol.
    Impact impact = Impact::High;
    std::string title;

    bool operator==(const NewsEvent&) const = default;
};

/// Scheduled news. All-day rows and holidays block nothing, so they are not among the events.
struct Calendar {
    std::vector<NewsEvent> events; ///< In time order.
    UtcSeconds from = 0;           ///< It speaks for this time, up to but not including `until`.
    UtcSeconds until = 0;
    std::string file; ///< Only for messages; empty when it came from the terminal.

    [[nodiscard]] bool covers(UtcSeconds time) const { return time >= from && time < until; }
    bool operator==(const Calendar&) const = default;
};

} // namespace gb::rulebook
