#include "core/market/demo_market.h"

#include "core/base/random.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

// Only arithmetic that IEEE 754 fixes to the bit is used here, and no expression draws two random numbers, since
// compilers differ in the order in which they evaluate operands.

namespace gb {
namespace {

constexpr int year = 2024;
constexpr int minutesPerDay = 1'440;

/// A value for each hour of the feed clock, on which London opens at 10:00 and New York at 15:00.
using ByHour = std::array<double, 24>;

struct Instrument {
    std::string_view name;
    int digits = 0;
    double firstPrice = 0;
    double minuteVolatility = 0; ///< As a share of the price, at an activity of 1.
    double minuteVolume = 0;
    double spreadPoints = 0;
    int firstMinute = 0; ///< Of each day.
    bool closedOnGoodFriday = false;
    ByHour activity{};
    std::uint64_t stream = 0;
};

constexpr std::array instruments{Instrument{"XAUUSD",
                                            2,
                                            2063.50,
                                            2.2e-4,
                                            95,
                                            14,
                                            60,
                                            true,
                                            {0.6,  0.6,  0.55, 0.75, 1.0, 0.8, 0.6, 0.55, 0.75, 0.9, 1.05, 1.0,
                                             0.85, 0.85, 0.95, 1.5,  1.8, 1.7, 1.2, 0.95, 0.85, 0.8, 0.65, 0.5},
                                            0x243F'6A88'85A3'08D3},
                                 Instrument{"EURUSD",
                                            5,
                                            1.10420,
                                            1.0e-4,
                                            55,
                                            7,
                                            0,
                                            false,
                                            {0.35, 0.35, 0.45, 0.65, 0.65, 0.55, 0.45, 0.45, 0.65, 1.05, 1.4,  1.3,
                                             1.1,  1.0,  1.1,  1.55, 1.6,  1.7,  1.25, 0.9,  0.8,  0.8,  0.65, 0.45},
                                            0x1319'8A2E'0370'7344}};

std::int64_t dayNumber(int inYear, int month, int day) {
    return dayOf(fromCivil({inYear, month, day}).value());
}

/// New York's time plus seven hours, by the daylight-saving rule that has held since 2007.
ZoneClock brokerClock() {
    const auto sundayFrom = [](std::int64_t day) { return (day + 6 - weekdayOfDay(day)) * secondsPerDay; };
    std::vector<ZoneClock::Change> changes;
    for (int each = 2007; each <= 2100; ++each) {
        changes.push_back({sundayFrom(dayNumber(each, 3, 8)) + 7 * secondsPerHour, 3 * secondsPerHour});
        changes.push_back({sundayFrom(dayNumber(each, 11, 1)) + 6 * secondsPerHour, 2 * secondsPerHour});
    }
    return {"ny+7", 2 * secondsPerHour, std::move(changes)};
}

bool isTradingDay(const Instrument& instrument, std::int64_t day) {
    return weekdayOfDay(day) < 5 && day != dayNumber(year, 1, 1) && day != dayNumber(year, 12, 25) &&
           !(instrument.closedOnGoodFriday && day == dayNumber(year, 3, 29));
}

/// Each hour's value holds at its middle.
double smoothed(const ByHour& values, int minute) {
    const int shifted = minute + minutesPerDay - 30;
    const double before = values[static_cast<std::size_t>(shifted / 60 % 24)];
    const double after = values[static_cast<std::size_t>((shifted / 60 + 1) % 24)];
    return before + (after - before) * (shifted % 60) / 60;
}

/// Dealers widen their quotes from just before the rollover at midnight until trading is back.
double rolloverWidening(const Instrument& instrument, int minute) {
    const int sinceOpening = minute - instrument.firstMinute;
    if (sinceOpening < 60) {
        return 1 + (instrument.firstMinute == 0 ? 5.0 : 2.0) * (60 - sinceOpening) / 60;
    }
    return minute >= minutesPerDay - 5 ? 2.5 : 1;
}

/// A random walk whose pace changes with the hour, the day and the news. Spells of drift make trends, and spells of
/// pull towards a level make ranges; they are weak, and so balanced that a move says next to nothing about the next.
class Market {
public:
    Market(const Instrument& instrument, const SymbolSpec& symbol, std::uint64_t seed)
        : instrument_(instrument), symbol_(symbol), random_(seed ^ instrument.stream), price_(instrument.firstPrice) {}

    void trade(UtcSeconds midnight, bool afterClosedDays, Bars& bars) {
        dayMood_ = 0.9 * dayMood_ + 0.07 * random_.bell();
        if (afterClosedDays || instrument_.firstMinute > 0) {
            price_ *= 1 + instrument_.minuteVolatility * (afterClosedDays ? 7 : 1.2) * random_.bell();
        }
        const int newsMinute = drawNewsMinute();
        for (int minute = instrument_.firstMinute; minute < minutesPerDay; ++minute) {
            if (--spellMinutes_ <= 0) {
                startSpell();
            }
            if (minute == newsMinute) {
                shock_ = random_.between(3, 9);
                excitement_ += shock_ / 5;
            } else if (random_.chance(0.004)) {
                shock_ += random_.between(0.5, 2.5);
            }
            bars.append(nextBar(midnight + minute * secondsPerMinute, minute));
        }
    }

private:
    /// American figures come at 08:30 and 10:00 in New York, and the central bank speaks at 14:00.
    int drawNewsMinute() {
        const double draw = random_.uniform();
        if (draw < 0.2) {
            return 15 * 60 + 30;
        }
        if (draw < 0.27) {
            return 17 * 60;
        }
        return draw < 0.3 ? 21 * 60 : -1;
    }

    void startSpell() {
        spellMinutes_ = static_cast<int>(random_.between(0.5, 4) * minutesPerDay);
        const bool trending = random_.chance(0.4);
        drift_ = trending ? instrument_.minuteVolatility * 0.014 * random_.bell() : 0;
        pull_ = trending ? 0 : 0.00014;
        spellPace_ = trending ? 1.15 : 0.85;
        level_ = price_;
    }

    Bar nextBar(UtcSeconds time, int minute) {
        minuteMood_ = 0.985 * minuteMood_ + 0.04 * random_.bell();
        const double mood = 1 + (dayMood_ + minuteMood_) / 2;
        const double activity =
            smoothed(instrument_.activity, minute) * spellPace_ * mood * mood * (1 + shock_ + excitement_);

        // Four steps a minute, and the overshoot between them, give a candle its body and wicks.
        const double step = price_ * instrument_.minuteVolatility * activity / 2;
        const double lean = (price_ * drift_ + (level_ - price_) * pull_) / 4;
        const double open = price_ + step * 0.08 * random_.bell();
        double high = open;
        double low = open;
        for (int i = 0; i < 4; ++i) {
            price_ += lean + step * random_.bell();
            high = std::max(high, price_);
            low = std::min(low, price_);
        }
        high += step * std::max(0.0, random_.between(-0.3, 0.9));
        low -= step * std::max(0.0, random_.between(-0.3, 0.9));

        const double volume = 1 + instrument_.minuteVolume * activity * random_.between(0.7, 1.3);
        const double thinness = std::max(0.0, 1 - smoothed(instrument_.activity, minute));
        const double widening = rolloverWidening(instrument_, minute) * (1 + 0.6 * thinness + 0.25 * shock_);
        const double spread = instrument_.spreadPoints * widening * random_.between(0.85, 1.2);
        shock_ = shock_ < 0.01 ? 0 : shock_ * 0.55;
        excitement_ = excitement_ < 0.01 ? 0 : excitement_ * 0.97;
        return {time,
                onTick(open),
                onTick(high),
                onTick(low),
                onTick(price_),
                static_cast<double>(static_cast<int>(volume)),
                static_cast<std::int32_t>(spread)};
    }

    [[nodiscard]] double onTick(double price) const { return symbol_.toPrice(symbol_.toTicks(price)); }

    const Instrument& instrument_;
    const SymbolSpec& symbol_;
    Random random_;
    double price_;
    double dayMood_ = 0;    ///< Calm and nervous weeks.
    double minuteMood_ = 0; ///< Calm and nervous hours.
    double shock_ = 0;      ///< Of news or a large order: gone in minutes.
    double excitement_ = 0; ///< After news: gone in an hour or two.
    int spellMinutes_ = 0;
    double spellPace_ = 1;
    double drift_ = 0;
    double pull_ = 0;
    double level_ = 0;
};

} // namespace

std::vector<std::string> demoSymbols() {
    std::vector<std::string> names(instruments.size());
    std::ranges::transform(instruments, names.begin(), &Instrument::name);
    return names;
}

std::optional<History> demoHistory(std::string_view symbol, std::uint64_t seed) {
    const auto instrument =
        std::ranges::find_if(instruments, [&](const Instrument& each) { return sameInstrument(each.name, symbol); });
    if (instrument == instruments.end()) {
        return std::nullopt;
    }
    History history{.symbol = builtinSymbol(symbol).value(),
                    .clock = brokerClock(),
                    .hasSpread = true,
                    .synthetic = true,
                    .source = Text::tr("the demo market")};
    history.symbol.digits = instrument->digits;
    history.bars.reserve(std::size_t{262} * minutesPerDay);

    Market market(*instrument, history.symbol, seed);
    for (std::int64_t day = dayNumber(year, 1, 1); day <= dayNumber(year, 12, 31); ++day) {
        if (isTradingDay(*instrument, day)) {
            market.trade(history.clock.toUtc(day * secondsPerDay), !isTradingDay(*instrument, day - 1), history.bars);
        }
    }
    return history;
}

} // namespace gb
