#include "core/importers/columns.h"

#include "core/base/strings.h"
#include "core/base/text.h"

#include <algorithm>

namespace gb::importers {
namespace {

/// The names that one column goes by, in small letters and figures alone. An earlier name wins over a later one.
using Names = std::vector<std::string_view>;

const std::array<Names, 4> priceNames{
    {{"open", "openprice", "bidopen", "openbid", "o"},
     {"high", "highprice", "bidhigh", "highbid", "h"},
     {"low", "lowprice", "bidlow", "lowbid", "l"},
     {"close", "closeprice", "bidclose", "closebid", "c", "closelast", "last", "price"}}};
const Names tickVolumeNames{"tickvol", "tickvolume"};
const Names volumeNames{"tickvol", "tickvolume", "volume", "vol", "realvolume", "v"};
const Names spreadNames{"spreadpoints", "spread"};
const Names symbolNames{"symbol", "ticker"};
const Names utcTimeNames{"gmttime", "utctime", "timeutc", "timegmt", "datetimeutc", "timestamputc", "dateutc", "utc"};
const Names otherTimeNames{"time",          "datetime", "timestamp", "opentime", "localtime", "unixtime",
                           "unixtimestamp", "unix",     "date",      "day",      "t"};

bool isAmong(std::string_view name, const Names& names) {
    return std::ranges::find(names, name) != names.end();
}

class Header {
public:
    explicit Header(const Fields& fields) {
        for (const std::string_view field : fields) {
            std::string name = lowered(field);
            // A per cent sign stays, so that "Close %" is not the close.
            std::erase_if(name,
                          [](char c) { return std::string_view(" _-./<>()[]#*:'\"").find(c) != std::string::npos; });
            names_.push_back(std::move(name));
        }
    }

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }

    [[nodiscard]] std::optional<std::size_t> find(const Names& wanted) const {
        for (const std::string_view name : wanted) {
            if (const auto found = std::ranges::find(names_, name); found != names_.end()) {
                return static_cast<std::size_t>(found - names_.begin());
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] bool isRepeated(std::size_t column) const {
        return !names_[column].empty() && std::ranges::count(names_, names_[column]) > 1;
    }

    [[nodiscard]] bool namesTicks() const { return !find(priceNames[0]) && find({"bid"}) && find({"ask"}); }

private:
    std::vector<std::string> names_;
};

std::string_view fieldAt(const Fields& row, std::size_t column) {
    return column < row.size() ? row[column] : std::string_view{};
}

bool startsWithDate(std::string_view text) {
    return takeDate(text).has_value();
}

bool isWholeTime(std::string_view text) {
    return std::ranges::any_of(std::array{DayOrder::DayFirst, DayOrder::MonthFirst}, [&](DayOrder order) {
        const auto time = TimeParser(order).parse(text);
        return time && time->hasTimeOfDay;
    });
}

bool findTime(const Header& header, const Fields& firstRow, Columns& columns) {
    std::vector<std::size_t> named;
    for (const Names* names : {&utcTimeNames, &otherTimeNames}) {
        for (const std::string_view name : *names) {
            if (const auto column = header.find({name})) {
                named.push_back(*column);
            }
        }
    }
    const auto holding = [&](bool (*test)(std::string_view)) {
        const auto found = std::ranges::find_if(named, [&](std::size_t at) { return test(fieldAt(firstRow, at)); });
        return found == named.end() ? std::nullopt : std::optional(*found);
    };
    const auto date = holding(startsWithDate);
    const auto timeOfDay = holding(isTimeOfDay);
    const auto whole = holding(isWholeTime);
    const auto namedDate = header.find({"date"});
    const auto namedTime = header.find({"time"});
    if (date && timeOfDay && (!whole || whole == date)) {
        columns.time = *date;
        columns.timeOfDay = timeOfDay;
    } else if (whole) {
        columns.time = *whole;
    } else if (namedDate && namedTime && !isMissing(fieldAt(firstRow, *namedTime))) {
        // One of them is broken in the first row, which the row's own message will say.
        columns.time = *namedDate;
        columns.timeOfDay = namedTime;
    } else if (!named.empty()) {
        columns.time = date.value_or(named.front());
    } else if (!header.names().front().empty() || !startsWithDate(fieldAt(firstRow, 0))) {
        // pandas leaves its index without a name.
        return false;
    }
    columns.timesInUtc = isAmong(header.names()[columns.time], utcTimeNames) ||
                         (columns.timeOfDay && isAmong(header.names()[*columns.timeOfDay], utcTimeNames));
    return true;
}

bool isMetaTraderDate(std::string_view text) {
    const auto date = takeDate(text);
    return date && date->dotted && !date->yearLast;
}

tl::unexpected<Problem> missingColumn(const std::string& name) {
    return fail(Text::tr("The header has no column named {0}.", inQuotes(name)),
                Text::tr("Name the columns time, open, high, low and close; volume and spread are optional."));
}

std::vector<std::size_t> usedColumns(const Columns& columns) {
    std::vector<std::size_t> used(columns.prices.begin(), columns.prices.end());
    used.push_back(columns.time);
    for (const auto& column : {columns.timeOfDay, columns.volume, columns.spread, columns.symbol}) {
        if (column) {
            used.push_back(*column);
        }
    }
    return used;
}

} // namespace

std::size_t Columns::last() const {
    return std::ranges::max(usedColumns(*this));
}

bool looksLikeHeader(const Fields& row) {
    const Header header(row);
    const auto prices = std::ranges::count_if(priceNames, [&](const Names& names) { return !!header.find(names); });
    return prices >= 3 || header.namesTicks();
}

Result<Columns> columnsFromHeader(const Fields& headerFields, const Fields& firstRow) {
    const Header header(headerFields);
    if (header.namesTicks()) {
        return fail(Text::tr("The file holds ticks (bid and ask), and only bars can be read."),
                    Text::tr("Export M1 bars instead: in MetaTrader 5, View > Symbols > Bars."));
    }
    Columns columns{.volume = header.find(volumeNames),
                    .spread = header.find(spreadNames),
                    .symbol = header.find(symbolNames),
                    .count = filledWidth(headerFields)};
    if (!findTime(header, firstRow, columns)) {
        return missingColumn("time");
    }
    for (std::size_t i = 0; i < priceNames.size(); ++i) {
        const auto column = header.find(priceNames[i]);
        if (!column) {
            return missingColumn(std::string(priceNames[i].front()));
        }
        columns.prices[i] = *column;
    }
    for (const std::size_t column : usedColumns(columns)) {
        if (header.isRepeated(column)) {
            return fail(Text::tr("More than one column is named {0}.", inQuotes(headerFields[column])),
                        Text::tr("Rename or delete the one that is not meant."));
        }
    }
    columns.metaTrader = header.find(tickVolumeNames) || (headerFields[columns.time].starts_with('<') &&
                                                          isMetaTraderDate(fieldAt(firstRow, columns.time)));
    return columns;
}

std::optional<Columns> columnsFromShape(const Fields& firstRow) {
    Columns columns{.count = filledWidth(firstRow), .metaTrader = true};
    if (columns.count < 5 || !isMetaTraderDate(firstRow[0])) {
        return std::nullopt;
    }
    std::size_t next = 1;
    if (firstRow[1].find(':') != std::string_view::npos) {
        columns.timeOfDay = next++;
    }
    for (std::size_t& price : columns.prices) {
        price = next++;
    }
    // After the prices MetaTrader writes the tick volume, the real volume and the spread, or the first of these.
    if (columns.count < next || columns.count > next + 3) {
        return std::nullopt;
    }
    if (columns.count > next) {
        columns.volume = next;
    }
    if (columns.count == next + 3) {
        columns.spread = next + 2;
    }
    return columns;
}

} // namespace gb::importers
