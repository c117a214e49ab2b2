#pragma once

#include "core/market/history.h"
#include "tests/support/terminal/mql/structures.h"

#include <functional>
#include <map>
#include <memory>

namespace gb::terminal {

/// Milliseconds since 1970 in UTC.
using Millis = std::int64_t;

/// What a broker sets for a symbol.
struct Rules {
    mql::ENUM_SYMBOL_TRADE_EXECUTION execution = mql::SYMBOL_TRADE_EXECUTION_MARKET;
    int fillingFlags = mql::SYMBOL_FILLING_IOC;
    int orderFlags = 127;
    int expiryFlags = 15;
    mql::ENUM_SYMBOL_ORDER_GTC_MODE gtcMode = mql::SYMBOL_ORDERS_GTC;
    mql::ENUM_SYMBOL_CHART_MODE chartMode = mql::SYMBOL_CHART_MODE_BID;
    Ticks tickPoints = 1;
    Ticks stopsLevel = 0;
    Ticks freezeLevel = 0;
    double mostLots = 100;
    double lotsLimit = 0;
    double commissionPerLot = 0; ///< On each deal.
};

struct Quote {
    Millis time = 0;
    Ticks bid = 0;
    Ticks ask = 0;

    [[nodiscard]] Ticks toTrade(int sign) const { return sign > 0 ? ask : bid; }
};

/// Plays a symbol's bars as a quote each second. In a rising bar the price goes from the open to the low, the high
/// and the close, in straight lines; in a falling one the high comes first.
class Instrument {
public:
    Instrument(std::shared_ptr<const History> history, UtcSeconds start);

    /// Calls back at each turn of the price and at the end, saying whether the price jumped there.
    void advanceTo(UtcSeconds time, const std::function<void(bool jumped)>& onQuote);
    /// A quote that is in no bar. It holds until the next second's.
    void setQuote(Millis time, Ticks bid) { quote_ = {time, bid, bid + quote_.ask - quote_.bid}; }

    [[nodiscard]] const mql::string& name() const { return name_; }
    [[nodiscard]] const SymbolSpec& spec() const { return history_->symbol; }
    [[nodiscard]] const Quote& quote() const { return quote_; }
    /// Closed where the data pauses for half an hour or more.
    [[nodiscard]] bool isOpen(UtcSeconds time) const;
    /// The last `count` that opened by `time`. The newest may be forming, and shows nothing of what is to come.
    std::vector<Bar> barsUpTo(Timeframe timeframe, UtcSeconds time, int count);

    Rules rules;
    bool synchronized = true;       ///< False while the terminal loads history.
    bool stalled = false;           ///< No quotes come; they catch up afterwards.
    bool closed = false;            ///< Whatever the data says.
    std::size_t mostBars = 100'000; ///< The terminal's limit for a series.

private:
    [[nodiscard]] Ticks bidAt(std::int64_t second) const;

    std::shared_ptr<const History> history_;
    mql::string name_;
    std::int64_t barSeconds_;
    std::size_t index_ = 0;    ///< The forming bar.
    std::int64_t second_ = -1; ///< How far into it the price is; -1 before the first quote.
    Bar forming_;
    Quote quote_;
    std::map<Timeframe, Bars> slower_;
};

} // namespace gb::terminal
