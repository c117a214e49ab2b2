#pragma once

#include "core/engine/order.h"
#include "core/market/resampler.h"

#include <memory>
#include <vector>

namespace gb::engine {

/// How money in a symbol's quote currency becomes money in the account's.
struct Conversion {
    enum class Kind : std::uint8_t {
        FixedRate,   ///< Times `rate`, which is 1 when the two are the same currency.
        OwnPrice,    ///< The account's currency is the base currency: over the symbol's own price.
        TimesSymbol, ///< Times the Bid of `symbol`.
        OverSymbol,  ///< Over the Bid of `symbol`.
    };
    Kind kind = Kind::FixedRate;
    double rate = 1;
    std::size_t symbol = 0;
};

struct SymbolSetup {
    SymbolSpec spec;
    ZoneClock clock;
    Timeframe base = Timeframe::M1;
    TimeframeSet followed; ///< The timeframes whose closes some strategy needs.
    Conversion conversion;
};

/// How far the clock has got on one symbol. Strategies read columns only through it, so none can pass the clock.
struct Cursor {
    Quote quote; ///< The bar's opening quote; once the bar has run, its close.
    PerTimeframe<std::int32_t> closedBars{};
    TimeframeSet justClosed;
    std::int64_t day = 0; ///< On the feed clock.
};

/// What is known of every symbol at the present tick, and what that makes a position worth.
class Market {
public:
    explicit Market(std::vector<SymbolSetup> symbols);

    [[nodiscard]] const SymbolSpec& spec(std::size_t symbol) const { return symbols_[symbol].setup->spec; }
    [[nodiscard]] const Cursor& cursor(std::size_t symbol) const { return symbols_[symbol].cursor; }
    [[nodiscard]] const Quote& quote(std::size_t symbol) const { return cursor(symbol).quote; }

    /// A base bar opens, which is how the bars before it are known to have closed.
    void open(std::size_t symbol, const Quote& quote) {
        Symbol& state = symbols_[symbol];
        state.cursor.quote = quote;
        state.cursor.justClosed = {};
        if (state.started) {
            close(state.cursor, state.setup->base);
        }
        if (quote.time >= state.nextBucketCheck) {
            closeSlowerBars(state);
        }
    }

    /// Until this time, an opening closes only a base bar.
    [[nodiscard]] UtcSeconds onlyBaseClosesUntil(std::size_t symbol) const { return symbols_[symbol].nextBucketCheck; }
    /// Passes over such openings.
    void skip(std::size_t symbol, std::int32_t openings) {
        symbols_[symbol].cursor.closedBars[indexOf(symbols_[symbol].setup->base)] += openings;
    }

    void markClose(std::size_t symbol, Ticks bid) {
        Quote& quote = symbols_[symbol].cursor.quote;
        quote = {quote.time, bid, bid + quote.spread()};
    }

    void setFixedRate(std::size_t symbol, double rate) { symbols_[symbol].fixedRate = rate; }

    /// What `ticks` on `lots` are worth in the account's currency, unrounded, with the symbol at `price`.
    [[nodiscard]] double centsOf(std::size_t symbol, Ticks ticks, LotSteps lots, Ticks price) const {
        const Symbol& state = symbols_[symbol];
        const double cents = static_cast<double>(ticks) * static_cast<double>(lots) * state.centsPerTickAndStep;
        const Conversion& conversion = state.setup->conversion;
        return conversion.kind == Conversion::Kind::FixedRate ? cents * state.fixedRate
                                                              : converted(*state.setup, cents, price);
    }

    /// Before commission and swap.
    [[nodiscard]] Cents profit(std::size_t symbol, Side side, LotSteps lots, Ticks entry, Ticks exit) const {
        return roundCents(centsOf(symbol, signOf(side) * (exit - entry), lots, exit));
    }

private:
    struct Symbol {
        std::shared_ptr<const SymbolSetup> setup;
        double centsPerTickAndStep = 0;
        double fixedRate = 1;
        Cursor cursor;
        bool started = false;
        std::vector<BucketTracker> slower;
        UtcSeconds nextBucketCheck = std::numeric_limits<UtcSeconds>::min();
    };

    static void close(Cursor& cursor, Timeframe timeframe) {
        cursor.justClosed.add(timeframe);
        ++cursor.closedBars[indexOf(timeframe)];
    }
    static void closeSlowerBars(Symbol& state);
    [[nodiscard]] double converted(const SymbolSetup& setup, double quoteCents, Ticks price) const;

    std::vector<Symbol> symbols_;
};

} // namespace gb::engine
