#pragma once

#include "core/base/problem.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace gb::importers {

/// What a column holds. `Time` is the whole time, or with a `Date` the time of day.
enum class Role : std::uint8_t { Unused, Date, Time, Open, High, Low, Close, Volume, Spread, Bid, Ask, Symbol };

/// One for each column, from the left.
using Roles = std::vector<Role>;

inline constexpr std::array priceRoles{Role::Open, Role::High, Role::Low, Role::Close};
/// As `--columns` spells them, in the order of `Role`.
inline constexpr std::array<std::string_view, 12> roleNames{"-",     "date",   "time",   "open", "high", "low",
                                                            "close", "volume", "spread", "bid",  "ask",  "symbol"};

Result<Roles> parseRoles(std::string_view text);
std::vector<std::string> namesOf(const Roles& roles);
std::optional<std::size_t> columnWith(Role role, const Roles& roles);

/// Which field of a row holds what, counted from 0.
struct Columns {
    Roles roles;
    std::size_t time = 0; ///< The date alone, when there is a `timeOfDay`.
    std::optional<std::size_t> timeOfDay;
    std::array<std::size_t, 4> prices{}; ///< Open, high, low and close; for ticks, each is the bid.
    std::optional<std::size_t> ask;      ///< A tick's, or a bar's at its opening.
    std::optional<std::size_t> volume;
    std::optional<std::size_t> spread;
    std::optional<std::size_t> symbol;
    std::size_t last = 0; ///< The last field that is read.
    bool ticks = false;

    /// With those that are not read.
    [[nodiscard]] std::size_t count() const { return roles.size(); }
};

/// Refuses roles that make neither bars nor ticks. A problem has no place yet.
Result<Columns> columnsFrom(Roles roles);

/// How to settle the columns by hand.
std::string columnsRemedy();

} // namespace gb::importers
