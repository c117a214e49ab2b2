#include "core/mt5/verdicts.h"

#include "core/base/text.h"

namespace gb::mt5 {
namespace {

using Kind = live::Outcome::Kind;

/// An `Error` is a refusal that the circuit breaker counts; `Declined` is one that it does not.
enum class Class : std::uint8_t { Done, Retry, Declined, Error, Unknown, Lost };

struct Verdict {
    std::int64_t returnCode; ///< 0 for our own codes.
    std::string_view code;
    Class kind;
    const char* cause;
    const char* remedy = nullptr;
};

const std::vector<Verdict> verdicts{
    {10004, "requote", Class::Retry, Text::trLater("The broker offered another price.")},
    {10006, "rejected", Class::Error, Text::trLater("The broker rejected the request.")},
    {10008, "placed", Class::Done, Text::trLater("The broker has placed the order.")},
    {10009, "done", Class::Done, Text::trLater("The broker has carried it out.")},
    {10010, "partial", Class::Done, Text::trLater("The broker has carried out part of it.")},
    {10011, "broker_error", Class::Unknown, Text::trLater("The broker failed while working on it.")},
    {10012, "timeout", Class::Unknown, Text::trLater("The broker did not answer in time.")},
    {10014, "invalid_lot", Class::Error, Text::trLater("The broker does not trade that size.")},
    {10015, "invalid_price", Class::Error, Text::trLater("The order's price is too near the market, or past it.")},
    {10016, "invalid_stops", Class::Error, Text::trLater("The stop or target is too near the market, or past it.")},
    {10017, "trading_disabled", Class::Error, Text::trLater("The broker has turned trading off.")},
    {10018, "market_closed", Class::Declined, Text::trLater("The market is closed.")},
    {10019, "no_margin", Class::Error, Text::trLater("The account has too little free margin.")},
    {10020, "price_changed", Class::Retry, Text::trLater("The price has changed.")},
    {10021, "no_quote", Class::Retry, Text::trLater("The broker has no price.")},
    {10022, "invalid_expiry", Class::Error, Text::trLater("The broker does not take that expiry.")},
    {10023, "order_changed", Class::Unknown, Text::trLater("The order changed meanwhile.")},
    {10024, "too_many_requests", Class::Retry, Text::trLater("The broker is getting too many requests.")},
    {10025, "no_change", Class::Done, Text::trLater("It was already so.")},
    {10028, "locked", Class::Unknown, Text::trLater("The broker is still working on it.")},
    {10029, "frozen", Class::Error, Text::trLater("The price is too near a level for any change.")},
    {10031, "connection_lost", Class::Unknown, Text::trLater("The terminal lost its broker while sending it.")},
    {10034, "volume_limit", Class::Error, Text::trLater("It would pass the broker's limit for the symbol.")},
    {10036, "already_closed", Class::Done, Text::trLater("The position is not open.")},
    {10039, "close_exists", Class::Unknown, Text::trLater("The broker is already closing the position.")},

    {0, "traced", Class::Done, Text::trLater("The order was found at the broker.")},
    {0, "no_trace", Class::Lost, Text::trLater("The order left no trace at the broker in three minutes.")},
    {0, "no_answer", Class::Unknown, Text::trLater("The terminal did not answer."),
     Text::trLater("Check that MetaTrader is running, with the Expert Advisor on a chart.")},
    {0, "epoch", Class::Unknown, Text::trLater("The Expert Advisor restarted before it answered.")},
    {0, "token", Class::Unknown, Text::trLater("The Expert Advisor has another token."),
     Text::trLater("Enter the same token in its inputs and in Glassbox.")},
    {0, "protocol", Class::Unknown, Text::trLater("The Expert Advisor is from another version of Glassbox."),
     Text::trLater("Install the one that came with this version.")},
    {0, "offline", Class::Retry, Text::trLater("The terminal is not linked."),
     Text::trLater("Check that MetaTrader is running, with the Expert Advisor on a chart and the same two ports.")},
    {0, "no_account", Class::Retry, Text::trLater("The terminal is not logged in."),
     Text::trLater("Log in to the account in MetaTrader.")},
    {0, "disconnected", Class::Retry, Text::trLater("The terminal has no connection to the broker."),
     Text::trLater("Check the network, and the login in MetaTrader.")},
    {0, "syncing", Class::Retry, Text::trLater("The account is still being read.")},
    {0, "late", Class::Retry, Text::trLater("The command reached the terminal too late."),
     Text::trLater("If this goes on, check that MetaTrader and Glassbox have the same time.")},
    {0, "close_in_flight", Class::Retry, Text::trLater("An earlier close of the position may still be carried out.")},
    {0, "other_account", Class::Declined, Text::trLater("The terminal is on another account."),
     Text::trLater("Log in to the earlier one again.")},
    {0, "read_only", Class::Declined, Text::trLater("Another Glassbox holds the terminal."),
     Text::trLater("Close it. After a crash, the earlier hold ends by itself in ten seconds.")},
    {0, "clock_mismatch", Class::Declined, Text::trLater("The broker's clock is not in the chosen time zone."),
     Text::trLater("Choose the broker's zone, and check this computer's time.")},
    {0, "stale_quote", Class::Declined, Text::trLater("The last quote is too old to enter on."),
     Text::trLater("If the market is open, check this computer's time.")},
    {0, "netting_conflict", Class::Declined,
     Text::trLater("On this netting account it would merge with another position or order.")},
    {0, "no_order", Class::Declined, Text::trLater("The order is not in the book; it may have filled.")},
    {0, "not_ours", Class::Error, Text::trLater("This workspace did not open that trade.")},
    {0, "levels_forbidden", Class::Error, Text::trLater("The broker allows no stop or no target on the symbol.")},
    {0, "cannot_mark", Class::Error, Text::trLater("The terminal could not record the order before sending it.")},
    {0, "invalid_request", Class::Error, Text::trLater("A number or a name in the request is out of range.")},
    {0, "unknown_symbol", Class::Error, Text::trLater("The broker has no such symbol."),
     Text::trLater("Use the name that MetaTrader shows, with its suffix.")},
    {0, "too_many_symbols", Class::Error, Text::trLater("The Expert Advisor follows too many symbols."),
     Text::trLater("Attach it again.")},
    {0, "bad_period", Class::Error, Text::trLater("The period is empty, or longer than 93 days.")},
    {0, "no_calendar", Class::Error, Text::trLater("The terminal could not read its calendar."),
     Text::trLater("Turn on news in MetaTrader's options.")},
    {0, "not_notified", Class::Error, Text::trLater("The terminal could not send the notification."),
     Text::trLater("Turn on push notifications in MetaTrader's options.")},
    {0, "too_many_notifications", Class::Retry,
     Text::trLater("MetaTrader allows two notifications a second, and ten a minute.")},
    {0, "TERMINAL_TRADE_ALLOWED", Class::Error, Text::trLater("Algo Trading is off in the terminal."),
     Text::trLater("Turn it on in MetaTrader's toolbar.")},
    {0, "MQL_TRADE_ALLOWED", Class::Error, Text::trLater("The Expert Advisor is not allowed to trade."),
     Text::trLater("Tick Allow Algo Trading in its properties.")},
    {0, "ACCOUNT_TRADE_ALLOWED", Class::Error, Text::trLater("The account is not allowed to trade."),
     Text::trLater("Log in with the master password, or ask the broker.")},
    {0, "ACCOUNT_TRADE_EXPERT", Class::Error, Text::trLater("The broker allows no Expert Advisors on the account."),
     Text::trLater("Ask the broker to allow them.")},
};

live::Outcome outcomeOf(Class kind, std::string code, std::string reason) {
    constexpr std::array kinds{Kind::Done, Kind::Retry, Kind::Refused, Kind::Refused, Kind::Unresolved, Kind::Lost};
    return {.kind = kinds.at(static_cast<std::size_t>(kind)),
            .code = std::move(code),
            .reason = std::move(reason),
            .isError = kind == Class::Error || kind == Class::Lost};
}

} // namespace

live::Outcome outcomeOfReturnCode(std::int64_t returnCode) {
    const auto found = std::ranges::find(verdicts, returnCode, &Verdict::returnCode);
    if (returnCode != 0 && found != verdicts.end()) {
        return outcomeOfCode(std::string(found->code));
    }
    const std::string code = "retcode_" + std::to_string(returnCode);
    if (returnCode >= 10004 && returnCode <= 10046) {
        return outcomeOf(Class::Error, code, Text::tr("The broker refused it, with code {0}.", returnCode));
    }
    return outcomeOf(Class::Unknown, code, Text::tr("It is not known what the broker did (code {0}).", returnCode));
}

live::Outcome outcomeOfCode(const std::string& code) {
    const auto found = std::ranges::find(verdicts, code, &Verdict::code);
    const Problem problem = problemOfCode(code);
    return outcomeOf(found == verdicts.end() ? Class::Unknown : found->kind, code, problem.describe());
}

Problem problemOfCode(const std::string& code) {
    const auto found = std::ranges::find(verdicts, code, &Verdict::code);
    if (found == verdicts.end()) {
        return {.cause = Text::tr("The terminal answered with the code {0}.", code)};
    }
    return {.cause = Text::tr(found->cause), .remedy = found->remedy ? Text::tr(found->remedy) : std::string()};
}

} // namespace gb::mt5
