#include "core/importers/digits.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/text.h"

#include <numeric>

namespace gb::importers {
namespace {

/// The most decimals that at least one price in twenty is written with.
int writtenDigits(const DecimalCounts& counts) {
    const std::int64_t prices = std::accumulate(counts.begin(), counts.end(), std::int64_t{0});
    std::size_t digits = counts.size() - 1;
    while (digits > 0 && counts[digits] * 20 < prices) {
        --digits;
    }
    return static_cast<int>(digits);
}

std::string pointOf(int digits) {
    const SymbolSpec symbol{.digits = digits};
    return symbol.formatPrice(symbol.toPrice(1));
}

Result<void> checkRange(const BarFile& file, const SymbolSpec& symbol) {
    const Bars& bars = file.bars;
    // Prices keep whole ticks, and their sums room, well below the largest whole double.
    const double highest = largestWhole / 10 / symbol.ticksPerUnit();
    const double onePoint = symbol.toPrice(1);
    for (std::size_t i = 0; i < bars.size(); ++i) {
        const double lowest = std::min({bars.open[i], bars.low[i], bars.close[i]});
        const bool vanishes = lowest < onePoint && symbol.toTicks(lowest) == 0;
        if (vanishes || bars.high[i] > highest) {
            return fail({.file = file.path,
                         .cause = Text::tr("The price {0} of the bar at {1} cannot be held with {2} digits.",
                                           vanishes ? lowest : bars.high[i], isoTime(bars.time[i]), symbol.digits),
                         .remedy = Text::tr("Check the price and the symbol, or give --digits.")});
        }
    }
    return {};
}

void roundPrices(BarFile& file, const SymbolSpec& symbol, Notes& notes) {
    // A price with no more decimals than the symbol was read as the double nearest to its ticks already.
    if (std::all_of(file.decimals.begin() + symbol.digits + 1, file.decimals.end(), std::logical_not{})) {
        return;
    }
    std::size_t changed = 0;
    for (Column* column : {&file.bars.open, &file.bars.high, &file.bars.low, &file.bars.close}) {
        for (double& price : *column) {
            const double rounded = symbol.toPrice(symbol.toTicks(price));
            changed += rounded == price ? 0 : 1;
            price = rounded;
        }
    }
    if (changed > 0) {
        const std::string count = grouped(static_cast<double>(changed));
        notes.warn(
            file.path, 0,
            symbol.digits < mostDigits
                ? Text::tr("Prices with more than {0} decimals were rounded ({1} in all). To keep more, give --digits.",
                           symbol.digits, count)
                : Text::tr("Prices with more than {0} decimals were rounded ({1} in all). Give the symbol's own number "
                           "with --digits, since points and spreads count in the last digit.",
                           symbol.digits, count));
    }
}

Result<void> scaleSpreads(BarFile& file, int fromDigits, int toDigits, Notes& notes) {
    const auto factor = static_cast<std::int64_t>(SymbolSpec{.digits = toDigits - fromDigits}.ticksPerUnit());
    if (std::ranges::max(file.bars.spreadPoints) > std::numeric_limits<std::int32_t>::max() / factor) {
        return fail({.file = file.path,
                     .cause = Text::tr("This file has {0} digits and another has {1}.", fromDigits, toDigits),
                     .remedy = Text::tr("Check that the files are of one symbol, or give --digits.")});
    }
    for (std::int32_t& spread : file.bars.spreadPoints) {
        spread = static_cast<std::int32_t>(spread * factor);
    }
    notes.warn(file.path, 0,
               Text::tr("This file has {0} digits and another has {1}, so its spreads were multiplied by {2} to keep "
                        "their cost.",
                        fromDigits, toDigits, factor));
    return {};
}

/// A spread is in points, so whatever puts the digits in doubt puts the cost of every trade in doubt.
void noteDoubtfulPoints(const BarFile& file, const SymbolSpec& symbol, Notes& notes) {
    const int written = writtenDigits(file.decimals);
    const bool ragged = std::ranges::count(file.decimals, 0) + 1 < std::ssize(file.decimals);
    const bool coarserThanUsual = symbol.pipSize > 0 && above(symbol.toPrice(10), symbol.pipSize);
    if (written > symbol.digits) {
        notes.warn(file.path, 0,
                   Text::tr("The prices have more decimals than the symbol, so the spread was read in points of {0}. "
                            "If the broker's point differs, give --digits.",
                            pointOf(symbol.digits)));
    } else if (coarserThanUsual) {
        notes.warn(file.path, 0,
                   Text::tr("The prices have fewer decimals than is usual for {0}, so the spread was read in points of "
                            "{1}. If a spreadsheet took their trailing zeros, give --digits.",
                            printable(symbol.name), pointOf(symbol.digits)));
    } else if (ragged) {
        notes.assume(file.path, Text::tr("The prices differ in their decimals; the spread was read in points of {0}. "
                                         "If the broker's point differs, give --digits.",
                                         pointOf(symbol.digits)));
    }
}

} // namespace

Result<SymbolSpec> settleDigits(std::vector<BarFile>& files, const std::string& symbolName, std::optional<int> chosen,
                                Notes& notes) {
    SymbolSpec symbol = builtinSymbol(symbolName).value_or(SymbolSpec{.name = symbolName, .digits = mostDigits});
    const auto ownDigits = [cap = symbol.digits](const BarFile& file) {
        return std::min(writtenDigits(file.decimals), cap);
    };
    symbol.digits = chosen.value_or(ownDigits(*std::ranges::max_element(files, {}, ownDigits)));

    for (BarFile& file : files) {
        if (const auto inRange = checkRange(file, symbol); !inRange) {
            return fail(inRange.error());
        }
        roundPrices(file, symbol, notes);
        if (!file.spreadPrices.empty()) {
            std::ranges::transform(file.spreadPrices, file.bars.spreadPoints.begin(), [&](double spread) {
                return static_cast<std::int32_t>(
                    std::min<Ticks>(symbol.toTicks(spread), std::numeric_limits<std::int32_t>::max()));
            });
            continue;
        }
        if (std::ranges::all_of(file.bars.spreadPoints, std::logical_not{})) {
            continue;
        }
        const int own = ownDigits(file);
        if (own == symbol.digits) {
            if (!chosen) {
                noteDoubtfulPoints(file, symbol, notes);
            }
        } else if (chosen) {
            notes.warn(file.path, 0,
                       Text::tr("With --digits {0} a point of the spread is {1}; by the file's own prices it would be "
                                "{2}.",
                                *chosen, pointOf(*chosen), pointOf(own)));
        } else if (const auto scaled = scaleSpreads(file, own, symbol.digits, notes); !scaled) {
            return fail(scaled.error());
        }
    }
    return symbol;
}

} // namespace gb::importers
