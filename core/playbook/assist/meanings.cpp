#include "core/playbook/assist/meanings.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <map>

namespace gb::playbook::assist {
namespace {

using Sentences = std::map<std::string_view, const char*>;

const Sentences words{
    {"ind.", Text::trLater("An indicator's output on its last closed bar.")},
    {"prev.", Text::trLater("An indicator's output one bar earlier.")},
    {"bar.", Text::trLater("The last closed bar of a timeframe.")},
    {"var.", Text::trLater("A variable.")},
    {"trade.", Text::trLater("The open position. Without one, a rule that reads it is false.")},
    {"account.", Text::trLater("The balance and the equity.")},
    {"risk.", Text::trLater("The playbook's risk limits.")},
    {"_price", Text::trLater("The middle of Bid and Ask.")},
    {"_spread", Text::trLater("Ask less Bid.")},
    {"_hour", Text::trLater("The quote's hour in UTC.")},
    {"_dow", Text::trLater("The quote's weekday in UTC; Monday is 0.")},
    {"_pending", Text::trLater("1 while an order waits to fill.")},
    {"trade.open_price", Text::trLater("The price at which the position was filled.")},
    {"trade.sl", Text::trLater("The stop as it is now; 0 if there is none.")},
    {"trade.tp", Text::trLater("The target as it is now; 0 if there is none.")},
    {"trade.lot", Text::trLater("The lots that are open now.")},
    {"trade.pnl", Text::trLater("The money that closing now would make, before costs. It is not a price distance.")},
    {"trade.r", Text::trLater("The gain over the distance to the initial stop.")},
    {"trade.pnl_pct", Text::trLater("The gain as a percentage of the open price.")},
    {"trade.direction", Text::trLater("1 for a long, -1 for a short.")},
    {"trade.minutes", Text::trLater("The minutes since the fill.")},
    {"account.balance", Text::trLater("The account's money, without open positions.")},
    {"account.equity", Text::trLater("The balance with the profit of open positions.")},
    {"open", Text::trLater("The bar's first price.")},
    {"high", Text::trLater("The bar's highest price.")},
    {"low", Text::trLater("The bar's lowest price.")},
    {"close", Text::trLater("The bar's last price.")},
    {"volume", Text::trLater("The bar's volume.")},
    {"true", Text::trLater("The number 1.")},
    {"false", Text::trLater("The number 0.")},
    {"abs", Text::trLater("The value without its sign.")},
    {"min", Text::trLater("The least of two or more values.")},
    {"max", Text::trLater("The greatest of two or more values.")},
    {"iff", Text::trLater("x if the comparison holds, otherwise y.")},
    {"highest", Text::trLater("The highest of an ind., prev. or bar. value over that many bars.")},
    {"lowest", Text::trLater("The lowest of an ind., prev. or bar. value over that many bars.")},
    {"clock", Text::trLater("The quote's local time in that zone: 09:30 is 930.")},
    {"weekday", Text::trLater("The quote's local weekday in that zone; Monday is 0.")},
    {"<", Text::trLater("Is less than.")},
    {">", Text::trLater("Is greater than.")},
    {"<=", Text::trLater("Is at most.")},
    {">=", Text::trLater("Is at least.")},
    {"==", Text::trLater("Is equal to.")},
    {"!=", Text::trLater("Is not equal to.")},
    {"crosses_above", Text::trLater("Is greater now, and was not one bar earlier.")},
    {"crosses_below", Text::trLater("Is less now, and was not one bar earlier.")},
    {"AND", Text::trLater("All of its rules must hold.")},
    {"OR", Text::trLater("One of its rules is enough.")},
    {"signal_only", Text::trLater("Entries are alerts; nothing is sent.")},
    {"semi_auto", Text::trLater("Each entry waits for approval.")},
    {"full_auto", Text::trLater("Entries are sent at once.")},
};

const Sentences outputs{
    {"macd", Text::trLater("The fast exponential average less the slow one.")},
    {"signal", Text::trLater("The average of macd.")},
    {"histogram", Text::trLater("macd less signal.")},
    {"k", Text::trLater("Where the close lies in the recent range, from 0 to 100.")},
    {"d", Text::trLater("The average of k.")},
    {"middle", Text::trLater("The mean price.")},
    {"upper", Text::trLater("The upper band.")},
    {"lower", Text::trLater("The lower band.")},
    {"percent_b", Text::trLater("Where the price lies: 0 at the lower band, 1 at the upper.")},
    {"bandwidth", Text::trLater("The distance between the bands, over the middle.")},
    {"adx", Text::trLater("The strength of the trend, up or down.")},
    {"plus_di", Text::trLater("The strength of the upward moves.")},
    {"minus_di", Text::trLater("The strength of the downward moves.")},
    {"trend", Text::trLater("1 up, -1 down, 0 until the first trend is found.")},
    {"strong_low", Text::trLater("In an uptrend, the low that must hold.")},
    {"ref_high", Text::trLater("In an uptrend, the high to beat.")},
    {"strong_high", Text::trLater("In a downtrend, the high that must hold.")},
    {"ref_low", Text::trLater("In a downtrend, the low to beat.")},
    {"equilibrium", Text::trLater("Halfway between the strong and the reference level.")},
    {"zone", Text::trLater("1 above the equilibrium, -1 below, 0 without a trend.")},
    {"ote_top", Text::trLater("The top of the optimal trade entry zone.")},
    {"ote_bottom", Text::trLater("The bottom of the optimal trade entry zone.")},
    {"bos_bull", Text::trLater("1 on the bar of an upward break of structure.")},
    {"bos_bear", Text::trLater("1 on the bar of a downward break of structure.")},
    {"choch_bull", Text::trLater("1 on the bar where the trend turns up.")},
    {"choch_bear", Text::trLater("1 on the bar where the trend turns down.")},
    {"ob_upper", Text::trLater("The top of the nearest order block.")},
    {"ob_lower", Text::trLater("The bottom of the nearest order block.")},
    {"ob_type", Text::trLater("1 if that block was made bullish, -1 if bearish.")},
    {"ob_state", Text::trLater("That block is 1 active, 2 tested or 3 a breaker.")},
    {"fvg_upper", Text::trLater("The top of the nearest unfilled gap.")},
    {"fvg_lower", Text::trLater("The bottom of the nearest unfilled gap.")},
    {"fvg_type", Text::trLater("1 if that gap is bullish, -1 if bearish.")},
    {"fvg_filled", Text::trLater("1 if the nearest block's own gap is filled.")},
    {"bull_ob_count", Text::trLater("How many bullish blocks are active.")},
    {"bear_ob_count", Text::trLater("How many bearish blocks are active.")},
    {"bull_breaker_count", Text::trLater("How many blocks that were made bullish are breakers.")},
    {"bear_breaker_count", Text::trLater("How many blocks that were made bearish are breakers.")},
    {"yhat", Text::trLater("The kernel mean of the close.")},
    {"upper_near", Text::trLater("The near band above the mean.")},
    {"lower_near", Text::trLater("The near band below the mean.")},
    {"upper_far", Text::trLater("The far band above the mean.")},
    {"lower_far", Text::trLater("The far band below the mean.")},
    {"upper_avg", Text::trLater("Halfway between the two upper bands.")},
    {"lower_avg", Text::trLater("Halfway between the two lower bands.")},
    {"is_bullish", Text::trLater("1 if the mean rose.")},
    {"is_bearish", Text::trLater("1 if the mean fell.")},
    {"rsi", Text::trLater("The RSI of the close.")},
    {"kernel", Text::trLater("The kernel mean of the RSI.")},
    {"rsi_above_kernel", Text::trLater("1 while the RSI is above its kernel mean.")},
    {"rsi_cross_above", Text::trLater("1 on the bar where the RSI rises through its kernel mean.")},
    {"rsi_cross_below", Text::trLater("1 on the bar where the RSI falls through its kernel mean.")},
    {"overbought", Text::trLater("1 while the RSI is above ob_level.")},
    {"oversold", Text::trLater("1 while the RSI is below os_level.")},
    {"kernel_rising", Text::trLater("1 if the kernel mean rose.")},
    {"osc", Text::trLater("The fast kernel mean less the slow one.")},
    {"diff", Text::trLater("The change in osc since the bar before.")},
    {"is_rising", Text::trLater("1 if osc rose.")},
    {"bull_reg_div", Text::trLater("1 after a lower low in price with a higher low in osc.")},
    {"bull_hid_div", Text::trLater("1 after a higher low in price with a lower low in osc.")},
    {"bear_reg_div", Text::trLater("1 after a higher high in price with a lower high in osc.")},
    {"bear_hid_div", Text::trLater("1 after a lower high in price with a higher high in osc.")},
    {"rising", Text::trLater("1 if the value rose.")},
    {"above_zero", Text::trLater("1 while the value is above zero.")},
    {"color", Text::trLater("Above zero: 1 rising, 2 not. Otherwise: 3 falling, 4 not.")},
    {"poc", Text::trLater("The price at which the bars spent most time.")},
    {"vah", Text::trLater("The top of the value area.")},
    {"val", Text::trLater("The bottom of the value area.")},
    {"pdh", Text::trLater("The previous day's high. Days end at 17:00 in New York.")},
    {"pdl", Text::trLater("The previous day's low. Days end at 17:00 in New York.")},
    {"asian_high", Text::trLater("The high of the last Asian range, 20:00 to 00:00 in New York.")},
    {"asian_low", Text::trLater("The low of the last Asian range, 20:00 to 00:00 in New York.")},
    {"london_high", Text::trLater("The high of the last London range, 02:00 to 05:00 in New York.")},
    {"london_low", Text::trLater("The low of the last London range, 02:00 to 05:00 in New York.")},
    {"midnight_open", Text::trLater("The open at 00:00 in New York.")},
    {"in_asia", Text::trLater("1 from 20:00 to 00:00 in New York.")},
    {"in_london", Text::trLater("1 from 02:00 to 05:00 in New York.")},
    {"in_new_york", Text::trLater("1 from 07:00 to 10:00 in New York.")},
    {"in_silver_bullet", Text::trLater("1 from 10:00 to 11:00 and from 14:00 to 15:00 in New York.")},
};

std::string lookUp(const Sentences& sentences, std::string_view word) {
    const auto found = sentences.find(word);
    return found != sentences.end() ? Text::tr(found->second) : std::string();
}

} // namespace

std::string meaningOf(std::string_view word) {
    return lookUp(words, word);
}

std::string meaningOf(const indicators::IndicatorSpec& indicator, const indicators::OutputSpec& output) {
    const std::string meaning = output.name == "value" ? Text::tr(indicator.summary) : lookUp(outputs, output.name);
    return output.zeroIsAbsent ? Text::tr("{0} It is 0 when there is none.", meaning) : meaning;
}

std::string defaultOf(const indicators::ParamSpec& param) {
    switch (param.kind) {
    case indicators::ParamKind::Choice: return std::string(param.choices[static_cast<std::size_t>(param.defaultValue)]);
    case indicators::ParamKind::Flag: return param.defaultValue != 0 ? "true" : "false";
    default: return fmt::format("{}", param.defaultValue);
    }
}

std::string meaningOf(const indicators::ParamSpec& param) {
    switch (param.kind) {
    case indicators::ParamKind::Choice:
        return Text::tr("One of: {0}.", joined({param.choices.begin(), param.choices.end()}));
    case indicators::ParamKind::Flag: return Text::tr("True or false.");
    case indicators::ParamKind::Whole: return Text::tr("A whole number from {0} to {1}.", param.lowest, param.highest);
    default: return Text::tr("A number from {0} to {1}.", param.lowest, param.highest);
    }
}

} // namespace gb::playbook::assist
