#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gb {

/// A price or a distance in the symbol's smallest steps. A point is one tick.
using Ticks = std::int64_t;
/// A size in the symbol's lot steps.
using LotSteps = std::int64_t;
/// Money in hundredths of the account's currency.
using Cents = std::int64_t;

inline constexpr int mostDigits = 10;

/// Beyond this a double no longer holds every whole number; conversions stop here instead of overflowing.
inline constexpr double largestWhole = 9e15;

constexpr double toMoney(Cents cents) {
    return static_cast<double>(cents) / 100;
}

/// To the nearest cent, halves away from zero.
inline Cents roundCents(double cents) {
    return static_cast<Cents>(std::clamp(cents + std::copysign(0.5 + 1e-6, cents), -largestWhole, largestWhole));
}

struct SymbolSpec {
    std::string name;          ///< As the user or the broker spells it.
    std::string baseCurrency;  ///< Empty when not known.
    std::string quoteCurrency; ///< Empty when not known.
    int digits = 5;
    double contractSize = 0;
    double pipSize = 0;
    double lotStep = 0.01;
    LotSteps minimumLots = 1;
    Ticks stopsLevel = 0;      ///< The least distance from the closing price to a new stop or target.
    int tripleSwapWeekday = 2; ///< Monday is 0.

    [[nodiscard]] double ticksPerUnit() const {
        static constexpr std::array<double, mostDigits + 1> powers{1,   1e1, 1e2, 1e3, 1e4, 1e5,
                                                                   1e6, 1e7, 1e8, 1e9, 1e10};
        return powers[static_cast<std::size_t>(digits)];
    }
    /// To the nearest tick, halves up.
    [[nodiscard]] Ticks toTicks(double price) const { return floorWhole(price * ticksPerUnit() + 0.5 + 1e-6); }
    [[nodiscard]] double toPrice(Ticks ticks) const { return static_cast<double>(ticks) / ticksPerUnit(); }
    /// Floored, so that no order is larger than was asked; 0.29 stays 0.29.
    [[nodiscard]] LotSteps toLotSteps(double lots) const { return floorWhole(lots / lotStep + 1e-9); }
    [[nodiscard]] double toLots(LotSteps steps) const { return static_cast<double>(steps) / (1 / lotStep); }
    /// With the symbol's digits, whatever the locale.
    [[nodiscard]] std::string formatPrice(double price) const;

private:
    static std::int64_t floorWhole(double number) {
        return static_cast<std::int64_t>(std::floor(std::clamp(number, -largestWhole, largestWhole)));
    }
};

/// The specification of a currency pair, gold, silver, bitcoin or ether, with or without a broker's suffix
/// (`XAUUSDm`, `EURUSD.a`). Its `digits` are the most that such a symbol has; the data may have fewer.
std::optional<SymbolSpec> builtinSymbol(std::string_view name);

/// The built-in symbol that a file name holds: `XAUUSD` for `XAUUSD_M15_2025.csv`.
std::optional<std::string> symbolInFileName(std::string_view fileName);

/// Whether two names are one instrument, letter case and brokers' suffixes aside.
bool sameInstrument(std::string_view a, std::string_view b);

} // namespace gb
