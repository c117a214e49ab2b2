#include "core/importers/table.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/columns.h"
#include "core/importers/header_names.h"
#include "core/importers/line_reader.h"
#include "core/importers/number_text.h"
#include "core/importers/time_text.h"

#include <algorithm>
#include <map>

namespace gb::importers {
namespace {

constexpr std::size_t sampledLines = 500;

struct SampleLine {
    std::string text;
    std::int64_t number = 0;
};

using Sample = std::vector<SampleLine>;

/// Where the table lies among the sampled lines.
struct Place {
    char separator = ',';
    std::optional<std::size_t> header;
    std::size_t firstRow = 0;
};

Result<Sample> readSample(const std::string& path) {
    auto reader = LineReader::open(path);
    if (!reader) {
        return fail(reader.error());
    }
    Sample sample;
    for (Line line; sample.size() < sampledLines && reader->next(line);) {
        if (line.text.find_first_not_of(" \t,;|\"") != std::string_view::npos) {
            sample.push_back({std::string(line.text), line.number});
        }
    }
    if (reader->problem()) {
        return fail(*reader->problem());
    }
    return sample;
}

Fields fieldsOf(const SampleLine& line, char separator) {
    Fields fields;
    splitFields(line.text, separator, fields);
    return fields;
}

/// In the order to try them. Excel's `sep=;` line may name another.
std::string separatorsFor(const Sample& sample) {
    std::string first = lowered(sample.front().text);
    std::erase(first, '"');
    return (first.starts_with("sep=") ? first.substr(4, 1) : "") + "\t;,|~^ ";
}

std::ptrdiff_t numbersIn(const Fields& row) {
    return std::ranges::count_if(row, isAnyNumber);
}

bool holdsTimeAndNumber(const Fields& row) {
    const auto time = std::ranges::find_if(row, isMoment);
    return time != row.end() && numbersIn(row) > (isAnyNumber(*time) ? 1 : 0);
}

/// pandas heads columns that have no names with their numbers.
bool countsColumns(const Fields& row) {
    const std::size_t from = row.front().empty() ? 1 : 0;
    return row.size() > from + 2 && row[from] == "0" && row[from + 1] == "1" && row[from + 2] == "2";
}

/// Under a header there may be more of it, such as yfinance's tickers, or units.
std::size_t firstRowUnder(std::size_t header, const Sample& sample, char separator) {
    std::size_t at = header + 1;
    while (at < sample.size() && at <= header + 3) {
        const Fields fields = fieldsOf(sample[at], separator);
        if (numbersIn(fields) > 0 || std::ranges::any_of(fields, startsWithDate)) {
            return at;
        }
        ++at;
    }
    return at == sample.size() ? at : header + 1;
}

/// Of several headers above the first row the last counts, since a title may list the columns too.
std::optional<Place> findNamedHeader(const Sample& sample, const std::string& separators) {
    std::optional<Place> place;
    for (std::size_t at = 0; at < sample.size() && (!place || at < place->firstRow); ++at) {
        for (const char separator : separators) {
            const Fields fields = fieldsOf(sample[at], separator);
            if (separator != ' ' && numbersIn(fields) >= 4) {
                return place;
            }
            if (!looksLikeHeader(fields)) {
                continue;
            }
            const std::size_t first = firstRowUnder(at, sample, separator);
            if (separator != ' ' || (first < sample.size() && holdsTimeAndNumber(fieldsOf(sample[first], ' ')))) {
                place = {separator, at, first};
                break;
            }
        }
    }
    return place;
}

/// By the separator and the width at which most lines hold a time and a number.
std::optional<Place> findRows(const Sample& sample, const std::string& separators) {
    std::optional<Place> best;
    std::size_t mostRows = 0;
    for (const char separator : separators) {
        std::map<std::size_t, std::vector<std::size_t>> rowsByWidth;
        for (std::size_t at = 0; at < sample.size(); ++at) {
            if (const Fields fields = fieldsOf(sample[at], separator); holdsTimeAndNumber(fields)) {
                rowsByWidth[fields.size()].push_back(at);
            }
        }
        for (const auto& [width, rows] : rowsByWidth) {
            if (rows.size() > mostRows || (rows.size() == mostRows && best->separator == separator)) {
                mostRows = rows.size();
                best = {.separator = separator, .firstRow = rows.front()};
            }
        }
        if (mostRows * 2 > sample.size()) {
            break;
        }
    }
    return best;
}

/// Finds a header in other words, and refuses a line that may be a broken row.
Result<Place> lookAboveRows(const std::string& path, const Sample& sample, Place place) {
    const std::size_t width = filledWidth(fieldsOf(sample[place.firstRow], place.separator));
    for (std::size_t at = 0; at < place.firstRow; ++at) {
        const Fields fields = fieldsOf(sample[at], place.separator);
        const bool wide = filledWidth(fields) >= 2 && filledWidth(fields) + 1 >= width;
        if (!countsColumns(fields) &&
            ((fields.size() > 1 && startsWithDate(fields.front())) || (wide && numbersIn(fields) >= 2))) {
            return fail({path, sample[at].number, 0,
                         Text::tr("{0} is neither a header nor a row like those below it.", inQuotes(sample[at].text)),
                         Text::tr("Correct or delete the line.")});
        }
        if (wide && (!place.header || place.separator == ' ' || at + 1 == place.firstRow)) {
            place.header = at;
        }
    }
    return place;
}

Result<Place> findPlace(const std::string& path, const Sample& sample) {
    const std::string separators = separatorsFor(sample);
    if (const auto named = findNamedHeader(sample, separators)) {
        if (named->firstRow < sample.size()) {
            return *named;
        }
        return fail({path, sample[*named->header].number, 0, Text::tr("The file has a header but no bars."),
                     Text::tr("Export it again, for a period that has data.")});
    }
    if (const auto rows = findRows(sample, separators)) {
        return lookAboveRows(path, sample, *rows);
    }
    return fail({path, sample.front().number, 0,
                 Text::tr("No columns of times and prices were found; the file starts with {0}.",
                          inQuotes(sample.front().text)),
                 Text::tr("Use a text file with one bar or tick on each line, and a header such as "
                          "time,open,high,low,close,volume.")});
}

/// A header may lack a name: that of R's first column, or of a time that a space parts from its date.
void completeHeader(Table& table) {
    Fields& names = table.header.fields;
    const Fields& row = table.rows.front().fields;
    if (filledWidth(row) != filledWidth(names) + 1) {
        return;
    }
    const auto date = std::ranges::find_if(row, startsWithDate) - row.begin();
    if (date >= std::ssize(names)) {
        return;
    }
    if (date + 1 < std::ssize(row) && row[date + 1].find(':') != std::string_view::npos && table.separator == ' ') {
        names[date] = "date";
        names.insert(names.begin() + date + 1, "time");
    } else if (date < std::ssize(row) && namesRole(names[date], Role::Open)) {
        names.insert(names.begin(), "");
    }
}

} // namespace

bool isAnyNumber(std::string_view field) {
    return parseWrittenNumber(field, {'.'}) || parseWrittenNumber(field, {','});
}

Result<Table> readTable(const std::string& path) {
    auto read = readSample(path);
    if (!read) {
        return fail(read.error());
    }
    const auto sample = std::make_shared<const Sample>(std::move(*read));
    if (sample->empty()) {
        return fail({.file = path,
                     .cause = Text::tr("The file is empty."),
                     .remedy = Text::tr("Export it again, for a period that has data.")});
    }
    const auto place = findPlace(path, *sample);
    if (!place) {
        return fail(place.error());
    }
    Table table{.separator = place->separator, .storage = sample};
    for (std::size_t at = 0; at < sample->size(); ++at) {
        const SampleLine& line = (*sample)[at];
        Table::Row row{line.text, line.number, fieldsOf(line, table.separator)};
        if (at < place->firstRow) {
            table.preamble.push_back(line.text);
            table.header = at == place->header ? row : table.header;
        } else if (std::ranges::find(table.preamble, line.text) == table.preamble.end() || table.rows.empty()) {
            table.rows.push_back(std::move(row));
        }
    }
    if (place->header) {
        completeHeader(table);
        table.width = filledWidth(table.header.fields);
        return table;
    }
    for (const Table::Row& row : table.rows) {
        table.width = std::max(table.width, std::min(filledWidth(row.fields), table.rows.front().fields.size()));
    }
    return table;
}

} // namespace gb::importers
