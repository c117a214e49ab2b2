#include "core/importers/columns.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/fields.h"

#include <algorithm>

namespace gb::importers {
namespace {

std::string nameOfRole(Role role) {
    return std::string(roleNames[static_cast<std::size_t>(role)]);
}

tl::unexpected<Problem> missingColumn(Role role) {
    return fail(Text::tr("There is no column named {0}.", inQuotes(nameOfRole(role))), columnsRemedy());
}

} // namespace

std::string columnsRemedy() {
    return Text::tr("Say what each column holds, as in --columns date,time,open,high,low,close,-,volume or --columns "
                    "time,bid,ask.");
}

Result<Roles> parseRoles(std::string_view text) {
    Fields words;
    splitFields(text, ',', words);
    Roles roles;
    for (const std::string_view word : words) {
        const std::string name = word.empty() ? "-" : lowered(word);
        const auto* const found = std::ranges::find(roleNames, name);
        if (found == roleNames.end()) {
            return fail(Text::tr("--columns cannot have {0}.", inQuotes(word)),
                        suggestion(name, {roleNames.begin(), roleNames.end()}));
        }
        const auto role = static_cast<Role>(found - roleNames.begin());
        if (role != Role::Unused && columnWith(role, roles)) {
            return fail(Text::tr("--columns has {0} twice.", inQuotes(name)),
                        Text::tr("Write - for a column that is not to be read."));
        }
        roles.push_back(role);
    }
    return roles;
}

std::vector<std::string> namesOf(const Roles& roles) {
    std::vector<std::string> names(roles.size());
    std::ranges::transform(roles, names.begin(), nameOfRole);
    return names;
}

std::optional<std::size_t> columnWith(Role role, const Roles& roles) {
    const auto found = std::ranges::find(roles, role);
    return found == roles.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - roles.begin()));
}

Result<Columns> columnsFrom(Roles roles) {
    const auto at = [&](Role role) { return columnWith(role, roles); };
    Columns columns{.ask = at(Role::Ask), .symbol = at(Role::Symbol), .ticks = at(Role::Bid).has_value()};
    if (!at(Role::Date) && !at(Role::Time)) {
        return missingColumn(Role::Time);
    }
    columns.time = at(Role::Date) ? *at(Role::Date) : *at(Role::Time);
    columns.timeOfDay = at(Role::Date) ? at(Role::Time) : std::nullopt;
    for (std::size_t i = 0; i < priceRoles.size(); ++i) {
        const auto column = at(priceRoles[i]);
        if (columns.ticks && column) {
            return fail(Text::tr("A file has either a bid, for ticks, or an open, high, low and close."),
                        columnsRemedy());
        }
        if (!columns.ticks && !column) {
            return missingColumn(priceRoles[i]);
        }
        columns.prices[i] = columns.ticks ? *at(Role::Bid) : *column;
    }
    if (!columns.ticks) {
        columns.volume = at(Role::Volume);
        columns.spread = columns.ask ? std::nullopt : at(Role::Spread);
    }
    for (std::size_t column = 0; column < roles.size(); ++column) {
        columns.last = roles[column] == Role::Unused ? columns.last : column;
    }
    columns.roles = std::move(roles);
    return columns;
}

} // namespace gb::importers
