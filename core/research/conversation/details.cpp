#include "core/research/conversation/details.h"

#include "core/base/strings.h"
#include "core/document/json.h"

#include <fmt/core.h>

namespace gb::research {
namespace {

std::string quoted(std::string_view text) {
    const auto needsNoEscape = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    return std::ranges::all_of(text, needsNoEscape) ? '"' + std::string(text) + '"' : document::jsonString(text);
}

} // namespace

Details& Details::number(std::string_view key, std::optional<double> value) {
    return json(key, wanted_ && value && std::isfinite(*value) ? fmt::format("{}", *value + 0.0) : "null");
}

Details& Details::whole(std::string_view key, std::int64_t value) {
    return json(key, std::to_string(value));
}

Details& Details::price(std::string_view key, std::optional<Ticks> ticks, const SymbolSpec& symbol) {
    return number(key, ticks ? std::optional(symbol.toPrice(*ticks)) : std::nullopt);
}

Details& Details::text(std::string_view key, std::string_view value) {
    return json(key, wanted_ && !value.empty() ? quoted(value) : "null");
}

Details& Details::json(std::string_view key, std::string_view value) {
    if (wanted_) {
        members_.append(members_.empty() ? "" : ", ").append(quoted(key)).append(": ").append(value);
    }
    return *this;
}

Details& Details::list(std::string_view key, const std::vector<std::string>& jsonValues) {
    return json(key, '[' + joined(jsonValues) + ']');
}

Details& Details::levels(const engine::Levels& both, const SymbolSpec& symbol) {
    return price("stop_loss", both.stop, symbol).price("take_profit", both.target, symbol);
}

Details& Details::order(const engine::Order& asked, const SymbolSpec& symbol) {
    constexpr std::array types{"market", "limit", "stop"};
    return text("direction", nameOf(asked.side))
        .text("order_type", types[static_cast<std::size_t>(asked.type)])
        .number("size", symbol.toLots(asked.lots))
        .price("entry_price", asked.price, symbol)
        .levels(asked.levels, symbol);
}

} // namespace gb::research
