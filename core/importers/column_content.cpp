#include "core/importers/column_content.h"

#include "core/base/numbers.h"
#include "core/importers/number_text.h"
#include "core/importers/time_text.h"

#include <algorithm>

namespace gb::importers {
namespace {

/// A column's numbers, row by row; `noValue` where there is none.
using Values = std::vector<double>;

Values valuesIn(const Table& table, std::size_t column) {
    Values values;
    for (const Table::Row& row : table.rows) {
        const auto withPoint = parseWrittenNumber(row[column], {'.'});
        const auto number = withPoint ? withPoint : parseWrittenNumber(row[column], {','});
        values.push_back(number ? number->value : noValue);
    }
    return values;
}

std::vector<WrittenTime> sampledTimes(const Table& table, const Roles& roles) {
    const auto date = columnWith(Role::Date, roles);
    const auto time = columnWith(Role::Time, roles);
    std::vector<WrittenTime> best;
    for (const DayOrder order : {DayOrder::DayFirst, DayOrder::MonthFirst}) {
        TimeParser parser(order);
        std::vector<WrittenTime> times;
        for (const Table::Row& row : table.rows) {
            if (const auto parsed = date && time ? parser.parse(row[*date], row[*time])
                                                 : parser.parse(row[time.value_or(date.value_or(0))])) {
                times.push_back(*parsed);
            }
        }
        best = times.size() > best.size() ? times : best;
    }
    return best;
}

/// Whether nine in ten of the rows that have both values pass, and there are some.
template <typename Test>
bool nearlyAlways(const Values& a, const Values& b, Test test) {
    std::size_t tried = 0;
    std::size_t passed = 0;
    for (std::size_t row = 0; row < a.size(); ++row) {
        if (hasValue(a[row]) && hasValue(b[row])) {
            ++tried;
            passed += test(a[row], b[row]) ? 1 : 0;
        }
    }
    return tried * 2 >= a.size() && passed * 10 >= tried * 9;
}

bool neverAbove(const Values& a, const Values& b) {
    return nearlyAlways(a, b, std::less_equal());
}

bool areWithin(double ratio, const Values& a, const Values& b) {
    return nearlyAlways(a, b, [ratio](double x, double y) { return x > 0 && x < y * ratio && y < x * ratio; });
}

Values shifted(Values values) {
    std::ranges::rotate(values, values.begin() + 1);
    values.back() = noValue;
    return values;
}

bool countsRows(const Values& values) {
    return values.size() > 2 &&
           nearlyAlways(values, shifted(values), [](double a, double b) { return std::abs(a - b) == 1; });
}

class Content {
public:
    Content(const Table& table, Roles roles) : table_(table), roles_(std::move(roles)), values_(table.width) {
        for (std::size_t column = 0; column < table.width; ++column) {
            values_[column] = valuesIn(table, column);
        }
        if (startsNewestFirst(table, roles_)) {
            std::ranges::for_each(values_, [](Values& values) { std::ranges::reverse(values); });
        }
    }

    std::optional<Roles> roles() && {
        for (std::size_t first = 0; first < table_.width; ++first) {
            if (takeBar(first)) {
                return std::move(roles_);
            }
        }
        std::size_t first = 0;
        while (first < table_.width && !holdsSteadyPrices(first)) {
            ++first;
        }
        const bool ticks = first < table_.width && hasTimesOfTicks(table_, roles_) && takeTick(first);
        return ticks ? std::optional(std::move(roles_)) : std::nullopt;
    }

private:
    /// How many neighbouring columns from `first` on hold prices near to its own.
    [[nodiscard]] std::size_t pricesFrom(std::size_t first, double ratio) const {
        std::size_t end = first;
        while (end < table_.width && roles_[end] == Role::Unused && areWithin(ratio, values_[first], values_[end])) {
            ++end;
        }
        return end - first;
    }

    /// The distance from each row's `close` to the next row's `open`, which is small if they are what they are called.
    [[nodiscard]] double jumps(std::size_t open, std::size_t close) const {
        double sum = 0;
        for (std::size_t row = 1; row < table_.rows.size(); ++row) {
            const double jump = std::abs(values_[open][row] - values_[close][row - 1]);
            sum += hasValue(jump) ? jump : 0;
        }
        return sum;
    }

    [[nodiscard]] bool clearlyOpens(std::size_t one, std::size_t other) const {
        return table_.rows.size() > 4 && jumps(one, other) * 2 < jumps(other, one);
    }

    [[nodiscard]] bool makesBars(const std::array<std::size_t, 4>& columns) const {
        const auto [open, high, low, close] = columns;
        return std::ranges::all_of(std::array{open, close}, [&, top = high, bottom = low](std::size_t column) {
            return neverAbove(values_[column], values_[top]) && neverAbove(values_[bottom], values_[column]);
        });
    }

    bool takeBar(std::size_t first) {
        const std::size_t count = pricesFrom(first, 2);
        std::array order{first, first + 1, first + 2, first + 3};
        if (count < order.size() || (first == 0 && countsRows(values_[first]))) {
            return false;
        }
        // Nearly every vendor writes open, high, low and close; another order must be proven.
        if (!makesBars(order) || clearlyOpens(order[3], order[0])) {
            const bool mayBeAdjusted = count > order.size();
            do {
                if (mayBeAdjusted || !std::ranges::next_permutation(order).found) {
                    return false;
                }
            } while (!makesBars(order) || !clearlyOpens(order[0], order[3]));
        }
        for (std::size_t i = 0; i < order.size(); ++i) {
            roles_[order[i]] = priceRoles[i];
        }
        takeVolume(first + order.size());
        return true;
    }

    /// It follows the prices, or Yahoo's adjusted close, unless a header calls that column something else.
    void takeVolume(std::size_t column) {
        const auto hasFractions = [&](std::size_t at) {
            return std::ranges::any_of(values_[at], [](double value) { return value > std::floor(value); });
        };
        if (column < table_.width && hasFractions(column) && areWithin(2, values_[column - 1], values_[column])) {
            ++column;
        }
        const bool unnamed = table_.header[column].empty() || isAnyNumber(table_.header[column]);
        if (column < table_.width && unnamed && roles_[column] == Role::Unused &&
            neverAbove(Values(table_.rows.size()), values_[column])) {
            roles_[column] = Role::Volume;
        }
    }

    [[nodiscard]] bool holdsSteadyPrices(std::size_t column) const {
        const auto hasDecimals = [&](const Table::Row& row) {
            return row[column].find_first_of(".,") != std::string_view::npos;
        };
        return roles_[column] == Role::Unused && std::ranges::any_of(table_.rows, hasDecimals) &&
               areWithin(1.02, values_[column], shifted(values_[column]));
    }

    bool takeTick(std::size_t first) {
        const std::size_t count = pricesFrom(first, 1.02);
        if (count == 0 || count > 3) {
            return false;
        }
        // Of three, one is the last trade, which NinjaTrader puts first.
        std::size_t bid = count == 3 ? first + 1 : first;
        std::size_t ask = first + count - 1;
        if (count == 3 && !neverAbove(values_[bid], values_[first])) {
            bid = first;
            ask = first + 1;
        }
        if (!neverAbove(values_[bid], values_[ask])) {
            std::swap(bid, ask);
        }
        if (!neverAbove(values_[bid], values_[ask])) {
            return false;
        }
        roles_[ask] = Role::Ask;
        roles_[bid] = Role::Bid;
        return true;
    }

    const Table& table_;
    Roles roles_;
    std::vector<Values> values_; ///< Oldest first.
};

/// As `14:30` or `14h30`, and not figures that could be a number.
bool spellsTimeOfDay(std::string_view field) {
    return !isAnyNumber(field) && isTimeOfDay(field);
}

/// `14:30` says what it is. Bare figures must follow a date in figures, and be unlike the price that comes next.
bool holdsTimesOfDay(const Table& table, std::size_t column) {
    const auto isFigures = [&](const Table::Row& row) {
        return isAnyNumber(row[column - 1]) && row[column].size() <= 6 &&
               row[column].find_first_not_of("0123456789") == std::string_view::npos;
    };
    return table.mostly([&](const Table::Row& row) {
        return row[column].find(':') != std::string_view::npos || spellsTimeOfDay(row[column]);
    }) || (table.mostly(isFigures) && column + 1 < table.width &&
           !areWithin(1.2, valuesIn(table, column), valuesIn(table, column + 1)));
}

} // namespace

bool findTimeColumns(const Table& table, Roles& roles) {
    std::optional<std::size_t> found;
    for (std::size_t column = 0; column < table.width && !found; ++column) {
        // A trade's number can pass for a Unix time, but it rises by one.
        if (table.mostly([&](const Table::Row& row) { return isMoment(row[column]); }) &&
            !(isWholeTime(table.rows.front()[column]) && countsRows(valuesIn(table, column)))) {
            found = column;
        }
    }
    if (!found) {
        return false;
    }
    const bool dateAlone = !table.mostly([&](const Table::Row& row) { return isWholeTime(row[*found]); });
    if (dateAlone && *found + 1 < table.width && holdsTimesOfDay(table, *found + 1)) {
        roles[*found] = Role::Date;
        roles[*found + 1] = Role::Time;
    } else if (dateAlone && *found > 0 &&
               table.mostly([&](const Table::Row& row) { return spellsTimeOfDay(row[*found - 1]); })) {
        roles[*found] = Role::Date;
        roles[*found - 1] = Role::Time;
    } else {
        roles[*found] = Role::Time;
    }
    return true;
}

bool hasTimesOfTicks(const Table& table, const Roles& roles) {
    const auto between = std::ranges::count_if(sampledTimes(table, roles), [](const WrittenTime& time) {
        return time.hasFraction || time.seconds % secondsPerMinute != 0;
    });
    return static_cast<std::size_t>(between) * 2 > table.rows.size();
}

bool startsNewestFirst(const Table& table, const Roles& roles) {
    const std::vector<WrittenTime> times = sampledTimes(table, roles);
    std::int64_t balance = 0;
    for (std::size_t i = 1; i < times.size(); ++i) {
        const std::int64_t step =
            (times[i].seconds - times[i - 1].seconds) * 1000 + times[i].millis - times[i - 1].millis;
        balance += std::clamp<std::int64_t>(step, -1, 1);
    }
    return balance < 0;
}

std::optional<Roles> rolesFromContent(const Table& table) {
    Roles roles(table.width);
    if (!findTimeColumns(table, roles)) {
        return std::nullopt;
    }
    const auto isName = [](const Table::Row& row) {
        return row[0].size() > 1 && row[0].front() >= 'A' && row[0].front() <= 'Z';
    };
    if (roles.front() == Role::Unused && table.header.fields.empty() && table.mostly(isName)) {
        roles.front() = Role::Symbol;
    }
    return Content(table, std::move(roles)).roles();
}

} // namespace gb::importers
