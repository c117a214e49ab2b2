#pragma once

#include "core/market/symbol.h"
#include "core/rulebook/rulebook.h"

/// When a rulebook allows entries.
namespace gb::rulebook {

inline constexpr std::string_view silverBulletSession = "SILVERBULLET";
inline constexpr std::string_view otherSession = "OTHER";

/// Minutes after midnight on that clock.
int minuteOn(const ZoneClock& clock, UtcSeconds time);

/// One day's Silver Bullet window.
struct BulletWindow {
    std::size_t index = 0;
    std::int64_t day = 0; ///< Of its start, on its own clock.

    bool operator==(const BulletWindow&) const = default;
};

/// Nothing outside them, or when they are disabled.
std::optional<BulletWindow> bulletWindowAt(const Rulebook& rules, UtcSeconds time);

struct TradingHours {
    std::string_view session = otherSession; ///< `SILVERBULLET`, a kill zone's name, or `OTHER`.
    bool allowed = false;

    bool operator==(const TradingHours&) const = default;
};

TradingHours hoursAt(const Rulebook& rules, UtcSeconds time);

/// Whose news concerns a symbol. One whose currencies are not known is taken to be quoted in the account's.
struct NewsScope {
    const NewsFilter& filter;
    const SymbolSpec& symbol;
    std::string_view accountCurrency;

    [[nodiscard]] bool takes(const NewsEvent& event) const;
    /// The nearest event within the buffer, either end of which counts; null if there is none.
    [[nodiscard]] const NewsEvent* blackoutAt(const Calendar& calendar, UtcSeconds time) const;
};

} // namespace gb::rulebook
