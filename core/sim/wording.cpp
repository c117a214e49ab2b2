#include "core/sim/wording.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/words.h"

#include <span>

namespace gb::sim {
namespace {

namespace refusals = engine::refusals;

struct Label {
    std::string_view name;
    const char* words;
};

std::string lookUp(std::span<const Label> labels, std::string_view name, const std::string& otherwise) {
    const auto found = std::ranges::find(labels, name, &Label::name);
    return found != labels.end() ? Text::tr(found->words) : otherwise.empty() ? std::string(name) : otherwise;
}

} // namespace

std::string exitLabel(const engine::Trade& trade) {
    if (trade.exitReason == engine::ExitReason::StopHit && trade.stopKind != engine::StopKind::Initial) {
        return trade.stopKind == engine::StopKind::Trailed ? Text::tr("Trailing stop") : Text::tr("Moved stop");
    }
    return groupLabel(nameOf(trade.exitReason));
}

std::string groupLabel(std::string_view name) {
    static constexpr auto labels = std::to_array<Label>({
        {"tp_hit", Text::trLater("Take profit")},
        {"sl_hit", Text::trLater("Stop loss")},
        {"manual", Text::trLater("Manual close")},
        {"signal_exit", Text::trLater("Exit signal")},
        {"structure_reversal", Text::trLater("Structure reversal")},
        {"timeout", Text::trLater("Timeout")},
        {"kill_switch", Text::trLater("Kill switch")},
        {"end_of_data", Text::trLater("End of data")},
        {"account_guard", Text::trLater("Account guard")},
        {"LONG", Text::trLater("Long")},
        {"SHORT", Text::trLater("Short")},
        {"ASIAN", Text::trLater("Asian")},
        {"LONDON", Text::trLater("London")},
        {"OVERLAP", Text::trLater("Overlap")},
        {"NEW_YORK", Text::trLater("New York")},
        {"OTHER", Text::trLater("Other hours")},
        {"MONDAY", Text::trLater("Monday")},
        {"TUESDAY", Text::trLater("Tuesday")},
        {"WEDNESDAY", Text::trLater("Wednesday")},
        {"THURSDAY", Text::trLater("Thursday")},
        {"FRIDAY", Text::trLater("Friday")},
        {"SATURDAY", Text::trLater("Saturday")},
        {"SUNDAY", Text::trLater("Sunday")},
    });
    return lookUp(labels, name, rulebook::sessionLabel(name));
}

std::string refusalLabel(std::string_view code) {
    static constexpr auto labels = std::to_array<Label>({
        {refusals::killSwitch, Text::trLater("Kill switch on")},
        {refusals::circuitBreaker, Text::trLater("Circuit breaker tripped")},
        {refusals::drawdownPause, Text::trLater("Paused by drawdown")},
        {refusals::inPosition, Text::trLater("Already in a position")},
        {refusals::maxOpenPositions, Text::trLater("Too many open positions")},
        {refusals::maxDailyTrades, Text::trLater("Daily trade limit reached")},
        {refusals::invalidLot, Text::trLater("Lot under the minimum")},
        {refusals::noMargin, Text::trLater("Not enough margin")},
        {refusals::invalidPrice, Text::trLater("Order price already reached")},
        {refusals::invalidStops, Text::trLater("Stop or target on the wrong side")},
        {refusals::notArmed, Text::trLater("Not armed")},
        {refusals::notStored, Text::trLater("State could not be stored")},
        {refusals::missedBar, Text::trLater("Bar came too late")},
        {refusals::linkDown, Text::trLater("Terminal not ready")},
        {refusals::accountGuard, Text::trLater("Stopped by the account guard")},
    });
    return lookUp(labels, code, rulebook::refusalLabel(code));
}

std::string refusalSentence(const engine::Refusal& refusal, const SymbolSpec& symbol) {
    const auto& [code, actual, limit, subject] = refusal;
    if (code == refusals::circuitBreaker && limit > 0) {
        return Text::tr("The circuit breaker tripped {0:.0f} minutes before, and cools down for {1:.0f}.", actual,
                        limit);
    }
    if (code == refusals::drawdownPause) {
        return Text::tr("Entries are paused: equity fell {0:.2f}% under its peak, and the limit is {1}%.", actual,
                        limit);
    }
    if (code == refusals::maxOpenPositions) {
        return Text::tr("Open positions: {0}, of at most {1}.", actual, limit);
    }
    if (code == refusals::maxDailyTrades) {
        return Text::tr("Entries this day: {0}, of at most {1}.", actual, limit);
    }
    if (code == refusals::invalidLot) {
        return Text::tr("The lot is {0}, under the minimum of {1}.", actual, limit);
    }
    if (code == refusals::noMargin) {
        return Text::tr("It needs a margin of {0}, and {1} is free.", grouped(actual, 2), grouped(limit, 2));
    }
    if (code == refusals::invalidPrice) {
        return Text::tr("An order of this kind cannot wait at {0} with the market at {1}.", symbol.formatPrice(actual),
                        symbol.formatPrice(limit));
    }
    if (code == refusals::invalidStops) {
        return Text::tr("A stop or target at {0} is not valid with the price at {1}.", symbol.formatPrice(actual),
                        symbol.formatPrice(limit));
    }
    if (code == refusals::accountGuard && limit > 0) {
        return actual > 0 ? Text::tr("Its stop would lose {0}, and the account guard has room for less than {1}.",
                                     grouped(actual, 2), grouped(limit, 2))
                          : Text::tr("The account guard takes no entry without a stop.");
    }
    if (code == refusals::accountGuard) {
        return Text::tr("The account guard has no room left for an entry.");
    }
    const std::string ofRulebook = rulebook::refusalSentence(refusal, symbol);
    return ofRulebook.empty() ? Text::tr("{0}.", refusalLabel(code)) : ofRulebook;
}

std::string durationLabel(std::int64_t seconds) {
    const std::int64_t minutes = seconds / secondsPerMinute;
    if (seconds >= secondsPerDay) {
        return Text::tr("{0} d {1} h", seconds / secondsPerDay, minutes / 60 % 24);
    }
    return seconds >= secondsPerHour ? Text::tr("{0} h {1} min", minutes / 60, minutes % 60)
                                     : Text::tr("{0} min", minutes);
}

} // namespace gb::sim
