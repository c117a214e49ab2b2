#include "core/journal/entry.h"

namespace gb::journal {
namespace {

template <typename Enum>
std::string_view pick(Enum value, std::initializer_list<std::string_view> names) {
    return names.begin()[static_cast<std::size_t>(value)];
}

} // namespace

Outcome Entry::outcome() const {
    if (!exit) {
        return Outcome::Open;
    }
    return profit > 0 ? Outcome::Win : profit < 0 ? Outcome::Loss : Outcome::Breakeven;
}

double Entry::inR(double distance) const {
    const double risk = std::abs(openPrice - initialLevels.stop);
    return risk > 0 ? distance / risk : noValue;
}

double Entry::onTicks(double price) const {
    const double ticksPerUnit = std::pow(10.0, setup->digits);
    return std::round(price * ticksPerUnit) / ticksPerUnit;
}

std::string_view nameOf(Source source) {
    return pick(source, {"backtest", "paper", "live", "manual", "practice"});
}

std::string_view nameOf(Outcome outcome) {
    return pick(outcome, {"win", "loss", "breakeven", "open"});
}

std::string_view nameOf(Volatility volatility) {
    return pick(volatility, {"unknown", "low", "normal", "high"});
}

std::string_view nameOf(Trend trend) {
    return pick(trend, {"unknown", "up", "down"});
}

std::string_view nameOf(ManagementEvent::Action action) {
    return pick(action, {"modify_sl", "modify_tp", "trail_sl", "partial_close"});
}

std::string_view orderName(engine::OrderType type) {
    return pick(type, {"market", "limit", "stop"});
}

} // namespace gb::journal
