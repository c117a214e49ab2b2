#pragma once

#include "core/base/problem.h"
#include "core/market/bars.h"
#include "core/market/symbol.h"

#include <variant>

namespace gb::live {

/// Milliseconds since 1970-01-01 00:00 UTC.
using UtcMillis = std::int64_t;

struct PriceTick {
    std::string symbol;
    UtcMillis time = 0; ///< The broker's stamp, which is old on a closed market.
    double bid = 0;
    double ask = 0;
};

struct ClosedBar {
    std::string symbol;
    Timeframe timeframe = Timeframe::M1;
    Bar bar;
    UtcSeconds nextTime = 0; ///< The bar that closed it, of which only the opening is given.
    double nextOpen = 0;
    std::int32_t nextSpreadPoints = 0;
    bool missed = false;    ///< It closed too long ago to open anything.
    bool afterHole = false; ///< The terminal's history does not reach back to the bar before it.
};

struct SymbolInfo {
    enum class Trading : std::uint8_t { Full, LongOnly, ShortOnly, CloseOnly, Disabled };
    /// On the server's clock.
    struct Session {
        int weekday = 0; ///< Monday is 0.
        std::int64_t fromSecond = 0;
        std::int64_t toSecond = 0;
    };

    SymbolSpec spec;
    double tickSize = 0;      ///< Prices are multiples of it; it may be several points.
    double tickValueLoss = 0; ///< What a lot loses to one `tickSize`, in the account's currency.
    double mostLots = 0;      ///< In one order.
    double lotsLimit = 0;     ///< In one direction; 0 for none.
    Ticks freezeLevel = 0;
    Trading trading = Trading::Full;
    bool takesLevels = true; ///< Whether a stop and a target are allowed.
    bool keepsLevels = true; ///< False if the broker deletes them each night.
    bool takesExpiry = true;
    bool bidBars = true; ///< False if bars are of last prices.
    std::vector<Session> sessions;
};

struct HistoryPage {
    enum class Rest : std::uint8_t { More, End, Loading };

    Bars bars;
    Rest rest = Rest::End; ///< While `Loading` there are no bars: ask again.
};

struct NewsEvent {
    enum class Impact : std::uint8_t { None, Low, Medium, High };

    UtcSeconds time = 0;
    bool timed = true; ///< False when only the day is known.
    std::string currency;
    Impact impact = Impact::None;
    std::string name;
};

struct AskSymbols {};
struct AskSymbol {
    std::string symbol;
};
struct AskHistory {
    std::string symbol;
    Timeframe timeframe = Timeframe::M1;
    std::optional<UtcSeconds> before; ///< The opening of a bar, which is left out. By default, the forming one.
    int count = 2'000;                ///< At most 2,000.
};
/// Of at most 93 days.
struct AskCalendar {
    UtcSeconds from = 0;
    UtcSeconds to = 0;
};
/// A push to the user's phone, cut to 255 characters.
struct Notify {
    std::string text;
};

using Query = std::variant<AskSymbols, AskSymbol, AskHistory, AskCalendar, Notify>;
using QueryId = std::int64_t;

struct Reply {
    using Value =
        std::variant<std::monostate, std::vector<std::string>, SymbolInfo, HistoryPage, std::vector<NewsEvent>>;

    QueryId query = 0;
    Result<Value> value;
};

} // namespace gb::live
