#pragma once

#include "core/engine/order.h"

#include <string>
#include <vector>

namespace gb::research {

/// Builds a JSON object on one line, with no tree between, since a log has millions of them.
class Details {
public:
    /// One that is not wanted does no work, and gives an empty text.
    explicit Details(bool wanted = true) : wanted_(wanted) {}

    /// `null` without a value.
    Details& number(std::string_view key, std::optional<double> value);
    Details& whole(std::string_view key, std::int64_t value);
    Details& money(std::string_view key, Cents cents) { return number(key, toMoney(cents)); }
    Details& price(std::string_view key, std::optional<Ticks> ticks, const SymbolSpec& symbol);
    Details& flag(std::string_view key, bool value) { return json(key, value ? "true" : "false"); }
    /// `null` when it is empty.
    Details& text(std::string_view key, std::string_view value);
    /// `value` is JSON already.
    Details& json(std::string_view key, std::string_view value);
    Details& list(std::string_view key, const std::vector<std::string>& jsonValues);
    /// `stop_loss` and `take_profit`.
    Details& levels(const engine::Levels& both, const SymbolSpec& symbol);
    /// `direction`, `order_type`, `size`, `entry_price` and the levels.
    Details& order(const engine::Order& asked, const SymbolSpec& symbol);

    [[nodiscard]] bool wanted() const { return wanted_; }
    [[nodiscard]] std::string object() const { return wanted_ ? '{' + members_ + '}' : std::string(); }

private:
    bool wanted_;
    std::string members_;
};

} // namespace gb::research
