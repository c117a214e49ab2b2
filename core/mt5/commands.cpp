#include "core/mt5/commands.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace gb::mt5 {
namespace {

constexpr std::int64_t largestWholeField = 999'999'999'999'999'999;
constexpr double smallestDecimal = 1e-8;
constexpr double largestDecimal = 1e15;
constexpr std::size_t longestFields = 12'000;
constexpr std::size_t longestNotificationBytes = 1'020;

Command tradeCommand(const live::OpenOrder& order, const Settings& settings) {
    constexpr std::array kinds{"market", "limit", "stop"};
    return Command("open")
        .text("symbol", order.symbol)
        .text("side", order.side == engine::Side::Buy ? "buy" : "sell")
        .text("kind", kinds.at(static_cast<std::size_t>(order.type)))
        .decimal("lots", order.lots)
        .decimal("price", order.price)
        .decimal("sl", order.levels.stop)
        .decimal("tp", order.levels.target)
        .whole("deviation", order.deviation)
        .whole("until", order.until ? settings.serverClock.toLocal(*order.until) : 0)
        .whole("quote_age", settings.oldestQuoteSeconds);
}

Command tradeCommand(const live::SetLevels& set, const Settings& /*settings*/) {
    return Command("modify")
        .whole("position", set.position)
        .decimal("sl", set.levels.stop)
        .decimal("tp", set.levels.target)
        .whole("foreign", set.foreign ? 1 : 0);
}

Command tradeCommand(const live::ClosePosition& close, const Settings& /*settings*/) {
    return Command("close")
        .whole("position", close.position)
        .decimal("remain", close.lotsToRemain)
        .whole("deviation", close.deviation)
        .whole("foreign", close.foreign ? 1 : 0);
}

Command tradeCommand(const live::CancelOrder& cancel, const Settings& /*settings*/) {
    return Command("cancel").whole("order", cancel.order).whole("foreign", cancel.foreign ? 1 : 0);
}

} // namespace

Command::Command(std::string type) : type_(std::move(type)) {
    text("type", type_);
}

Command& Command::text(std::string_view key, std::string_view value) {
    std::string withoutZeros(value);
    std::ranges::replace(withoutZeros, '\0', ' ');
    fields_ += fmt::format(",\"{}\":{}", key,
                           nlohmann::json(withoutZeros).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace));
    return *this;
}

Command& Command::whole(std::string_view key, std::int64_t value) {
    numbersFit_ = numbersFit_ && value >= 0 && value <= largestWholeField;
    fields_ += fmt::format(",\"{}\":{}", key, value);
    return *this;
}

Command& Command::decimal(std::string_view key, double value) {
    // A tiny stop would be written as 0, which means none.
    numbersFit_ = numbersFit_ && (value == 0 || (value >= smallestDecimal && value < largestDecimal));
    fields_ += fmt::format(",\"{}\":{:.8f}", key, std::abs(value));
    return *this;
}

bool Command::isValid() const {
    return numbersFit_ && fields_.size() <= longestFields;
}

Command commandFor(live::RequestId id, const live::TradeRequest& request, const Settings& settings) {
    return std::visit([&](const auto& what) { return tradeCommand(what, settings); }, request)
        .whole("tag", settings.workspaceTag)
        .whole("request", id);
}

Command commandFor(const live::Query& query, const ZoneClock& clock, UtcSeconds now) {
    if (const auto* symbol = std::get_if<live::AskSymbol>(&query)) {
        return Command("spec").text("symbol", symbol->symbol);
    }
    if (const auto* history = std::get_if<live::AskHistory>(&query)) {
        return Command("history")
            .text("symbol", history->symbol)
            .text("timeframe", nameOf(history->timeframe))
            .whole("before", history->before ? clock.toLocal(*history->before) : 0)
            .whole("count", history->count);
    }
    if (const auto* calendar = std::get_if<live::AskCalendar>(&query)) {
        const std::int64_t offset = clock.stretchAt(now).offsetSeconds;
        return Command("calendar").whole("from", calendar->from + offset).whole("to", calendar->to + offset);
    }
    if (const auto* notify = std::get_if<live::Notify>(&query)) {
        return Command("notify").text("text", notify->text.substr(0, longestNotificationBytes));
    }
    return Command("symbols");
}

} // namespace gb::mt5
