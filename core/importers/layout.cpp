#include "core/importers/layout.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/column_content.h"
#include "core/importers/header_names.h"
#include "core/importers/zones.h"

#include <algorithm>

namespace gb::importers {
namespace {

/// Where the header leaves roles open, the values must fill them without contradicting it.
std::optional<Roles> completedByContent(const Roles& named, const Table& table) {
    auto found = rolesFromContent(table);
    for (std::size_t column = 0; found && column < named.size(); ++column) {
        Role& role = (*found)[column];
        if (named[column] == Role::Volume || named[column] == Role::Spread || named[column] == Role::Symbol) {
            std::ranges::replace(*found, named[column], Role::Unused);
            role = role == Role::Unused ? named[column] : role;
        }
        if (named[column] > Role::Time && role != named[column]) {
            return std::nullopt;
        }
    }
    return found;
}

Result<Columns> findColumns(const std::string& path, const Table& table, Roles chosen, Notes& notes) {
    if (chosen.size() > table.rows.front().fields.size()) {
        return fail(Text::tr("--columns names {0} columns, but the file has {1}.", chosen.size(),
                             table.rows.front().fields.size()),
                    columnsRemedy());
    }
    if (!chosen.empty()) {
        chosen.resize(std::max(chosen.size(), table.width));
        return columnsFrom(std::move(chosen));
    }
    const bool hasHeader = !table.header.fields.empty();
    const Result<Roles> named = hasHeader ? rolesFromHeader(table) : Roles();
    auto columns = named.and_then(columnsFrom);
    if (columns || !named) {
        return columns;
    }
    auto roles = completedByContent(*named, table);
    if (!roles) {
        const bool namesPrices =
            std::ranges::any_of(priceRoles, [&](Role role) { return columnWith(role, *named).has_value(); });
        return namesPrices ? columns
                           : fail(Text::tr("No header names the columns, and their values do not show which is which."),
                                  columnsRemedy());
    }
    // After the prices MetaTrader writes the tick volume, the real volume and the spread.
    if (const auto volume = columnWith(Role::Volume, *roles);
        !hasHeader && volume && *volume + 3 == roles->size() && isMetaTraderDate(table.rows.front()[0])) {
        roles->back() = Role::Spread;
    }
    notes.assume(path, Text::tr("No header names the columns, so they were told by their values: --columns {0}.",
                                joined(namesOf(*roles), ",")));
    return columnsFrom(std::move(*roles));
}

/// `1430` or `143000`, where the column shows which: a spreadsheet drops their leading zeros.
std::size_t countBareFigures(const Table& table, const Columns& columns) {
    std::size_t longest = 0;
    bool padded = false;
    for (const Table::Row& row : table.rows) {
        const std::string_view text = row[*columns.timeOfDay];
        if (text.find_first_not_of("0123456789") == std::string_view::npos) {
            const bool pastMidnight = text.size() == 4 && text > "2400";
            longest = std::max(longest, pastMidnight ? 6 : text.size());
            padded = padded || (text.size() == 4 && text.front() == '0');
        }
    }
    if (longest == 5 || longest == 6) {
        return 6;
    }
    const bool severalDays = table.rows.front()[columns.time] != table.rows.back()[columns.time];
    const auto isMidnight = [&](const Table::Row& row) { return row[*columns.timeOfDay] == "0"; };
    return (longest == 4 && (padded || severalDays)) || std::ranges::all_of(table.rows, isMidnight) ? 4 : 0;
}

std::string zoneAfter(std::string_view time) {
    const std::size_t space = time.rfind(' ');
    const std::string_view word = space == std::string_view::npos ? "" : time.substr(space + 1);
    return std::string(word.find('/') != std::string_view::npos && clockForZone(word) ? word : "");
}

TimeStyle findTimeStyle(const std::string& path, const Table& table, const Columns& columns, Notes& notes) {
    TimeStyle style{.bareFigures = columns.timeOfDay ? countBareFigures(table, columns) : 0,
                    .spreadsheetDays = table.mostly([&](const Table::Row& row) {
                        return TimeParser({}, {.spreadsheetDays = true}).parse(row[columns.time]);
                    }),
                    .zone = columns.timeOfDay ? "" : zoneAfter(table.rows.front()[columns.time])};
    if (style.spreadsheetDays) {
        notes.assume(path, Text::tr("The times are numbers, and were read as a spreadsheet's days since 1899-12-30."));
    }
    return style;
}

std::string zoneInHeader(const Table& table, const Columns& columns) {
    std::string zone = zoneNamedIn(table.header[columns.timeOfDay.value_or(columns.time)]);
    zone = zone.empty() ? zoneNamedIn(table.header[columns.time]) : zone;
    return zone.empty() ? zone : clockForZone(zone).map(&ZoneClock::name).value_or("");
}

/// The place of `typed` among the words that a flag takes; nothing if it is empty.
Result<std::optional<std::size_t>> chosenWord(const std::string& flag, const std::string& typed,
                                              const std::vector<std::string>& words) {
    const auto found = std::ranges::find(words, lowered(typed));
    if (found != words.end()) {
        return static_cast<std::size_t>(found - words.begin());
    }
    if (typed.empty()) {
        return std::nullopt;
    }
    return fail(Text::tr("{0} cannot be {1}.", flag, inQuotes(typed)), Text::tr("Use one of: {0}.", joined(words)));
}

/// What the sampled prices say about one of the two decimal marks.
struct MarkEvidence {
    int proofs = 0;                ///< Prices that can be read only with this mark.
    bool groups = false;           ///< One of them groups its thousands with the other mark.
    std::optional<Problem> unsure; ///< The first price such as 2,345, whose mark may also be grouping thousands.
};

std::array<MarkEvidence, 2> weighMarks(const std::string& path, const Table& table, const Layout& layout) {
    constexpr std::string_view marks = ".,";
    std::array<MarkEvidence, 2> evidence;
    for (const Table::Row& row : table.rows) {
        for (const std::size_t column : layout.columns.prices) {
            const std::string_view price = row[column];
            for (std::size_t i = 0; i < marks.size(); ++i) {
                if (!parseWrittenNumber(price, {marks[i]}) || price.find(marks[i]) == std::string_view::npos) {
                    continue;
                }
                if (!parseWrittenNumber(price, {marks[1 - i], true})) {
                    ++evidence[i].proofs;
                    evidence[i].groups = evidence[i].groups || price.find(marks[1 - i]) != std::string_view::npos;
                } else if (!evidence[i].unsure) {
                    evidence[i].unsure = {
                        path, row.line, columnOf(price, row.text),
                        Text::tr("The price {0} may have three decimals or none.", inQuotes(price)),
                        Text::tr("Give --digits 3 if it has three, or --digits 0 if the mark groups thousands.")};
                }
            }
        }
    }
    return evidence;
}

Result<NumberStyle> findNumberStyle(const std::string& path, const Table& table, const Layout& layout,
                                    std::optional<int> digits, Notes& notes) {
    const auto [point, comma] = weighMarks(path, table, layout);
    if (point.proofs + comma.proofs > 0) {
        return point.proofs >= comma.proofs ? NumberStyle{'.', point.groups} : NumberStyle{',', comma.groups};
    }
    const bool semicolons = layout.separator == ';';
    if (!comma.unsure && (!point.unsure || !semicolons)) {
        return NumberStyle{};
    }
    const char written = comma.unsure ? ',' : '.';
    if (digits == 0) {
        return NumberStyle{written == ',' ? '.' : ',', true};
    }
    if (!semicolons && digits.value_or(0) < 3) {
        return fail(*comma.unsure);
    }
    if (!digits) {
        notes.assume(path, Text::tr("The prices were read with three decimals. If their mark groups thousands "
                                    "instead, give --digits 0."));
    }
    return NumberStyle{written};
}

} // namespace

Result<Choices> readChoices(const ReadingHints& hints, std::optional<int> digits) {
    const auto roles = hints.columns.empty() ? Roles() : parseRoles(hints.columns);
    if (!roles) {
        return fail(roles.error());
    }
    const std::array words{chosenWord("--date-order", hints.dateOrder, {"dmy", "mdy", "ymd"}),
                           chosenWord("--stamps", hints.stamps, {"open", "close"}),
                           chosenWord("--times", hints.times, {"stated", "local"}),
                           chosenWord("--bad-rows", hints.badRows, {"refuse", "skip"})};
    for (const auto& word : words) {
        if (!word) {
            return fail(word.error());
        }
    }
    const auto& [order, stamps, times, badRows] = words;
    constexpr std::array orders{DayOrder::DayFirst, DayOrder::MonthFirst, DayOrder::YearFirst};
    return Choices{.roles = *roles,
                   .dayOrder = *order ? orders[**order] : DayOrder::Unknown,
                   .stampedAtClose = *stamps ? std::optional(**stamps == 1) : std::nullopt,
                   .localTimes = *times == 1U,
                   .skipBadRows = *badRows == 1U,
                   .digits = digits};
}

Result<Layout> detectLayout(const std::string& path, const Choices& choices, Notes& notes) {
    const auto table = readTable(path);
    if (!table) {
        return fail(table.error());
    }
    const auto columns = findColumns(path, *table, choices.roles, notes);
    if (!columns) {
        const std::int64_t line = table->header.fields.empty() ? table->rows.front().line : table->header.line;
        return fail({path, line, 0, columns.error().cause, columns.error().remedy});
    }
    Layout layout{.separator = table->separator,
                  .columns = *columns,
                  .preamble = table->preamble,
                  .firstLine = table->rows.front().line,
                  .dayOrder = choices.dayOrder,
                  .times = findTimeStyle(path, *table, *columns, notes),
                  .vendor = identifyVendor(path, *table, *columns),
                  .zone = choices.localTimes ? "" : zoneInHeader(*table, *columns),
                  .newestFirst = startsNewestFirst(*table, columns->roles),
                  .localTimes = choices.localTimes,
                  .skipBadRows = choices.skipBadRows};
    if (!choices.localTimes && !layout.times.zone.empty()) {
        layout.zone = layout.times.zone;
    }
    layout.stampedAtClose =
        !columns->ticks && choices.stampedAtClose.value_or(layout.vendor.stamps == Vendor::Stamps::Close);
    if (choices.stampedAtClose) {
        layout.vendor.stamps = Vendor::Stamps::Chosen;
    }
    return findNumberStyle(path, *table, layout, choices.digits, notes).map([&](NumberStyle numbers) {
        layout.numbers = numbers;
        return std::move(layout);
    });
}

} // namespace gb::importers
