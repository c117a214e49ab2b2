#include "core/importers/layout.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/columns.h"
#include "core/importers/line_reader.h"

#include <algorithm>

namespace gb::importers {
namespace {

constexpr std::size_t sampledLines = 500;

struct SampleLine {
    std::string text;
    std::int64_t number = 0;
};

using Sample = std::vector<SampleLine>;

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
    return first.starts_with("sep=") && first.size() > 4 ? first.substr(4, 1) + "\t;,|" : "\t;,|";
}

bool looksLikeBar(const Fields& row) {
    const auto isNumber = [](std::string_view field) {
        return parseWrittenNumber(field, {'.'}) || parseWrittenNumber(field, {','});
    };
    return std::ranges::count_if(row, isNumber) >= 4;
}

std::string headerRemedy() {
    return Text::tr("Start the file with a line that names its columns, such as time,open,high,low,close,volume.");
}

Result<Layout> layoutWithHeader(const std::string& path, const Sample& sample, std::size_t at, char separator) {
    if (at + 1 == sample.size()) {
        return fail({.file = path,
                     .line = sample[at].number,
                     .cause = Text::tr("The file has a header but no bars."),
                     .remedy = Text::tr("Export it again, for a period that has data.")});
    }
    const auto columns = columnsFromHeader(fieldsOf(sample[at], separator), fieldsOf(sample[at + 1], separator));
    if (!columns) {
        return fail({path, sample[at].number, 0, columns.error().cause, columns.error().remedy});
    }
    return Layout{separator, *columns, sample[at].text, sample[at].number + 1};
}

Result<Layout> layoutWithoutHeader(const std::string& path, const Sample& sample, std::size_t at, char separator,
                                   Notes& notes) {
    // A line above may be a header in other words or a broken bar; only a plain title is safe to pass over.
    for (std::size_t i = 0; i < at; ++i) {
        std::string_view text = trimmed(sample[i].text);
        if (filledWidth(fieldsOf(sample[i], separator)) > 3 || takeDate(text)) {
            return fail({path, sample[i].number, 0,
                         Text::tr("{0} is neither a bar nor a header that names open, high, low and close.",
                                  inQuotes(sample[i].text)),
                         headerRemedy()});
        }
    }
    const auto columns = columnsFromShape(fieldsOf(sample[at], separator));
    if (!columns) {
        return fail({path, sample[at].number, 0,
                     Text::tr("The file has no header and is not in a MetaTrader layout, so its columns are unknown."),
                     headerRemedy()});
    }
    notes.assume(path, Text::tr("There is no header, so the prices were read in MetaTrader's order: open, high, low, "
                                "close."));
    return Layout{separator, *columns, {}, sample[at].number};
}

Result<Layout> findTable(const std::string& path, const Sample& sample, Notes& notes) {
    const std::string separators = separatorsFor(sample);
    for (std::size_t at = 0; at < sample.size(); ++at) {
        for (const char separator : separators) {
            const Fields fields = fieldsOf(sample[at], separator);
            if (looksLikeHeader(fields)) {
                return layoutWithHeader(path, sample, at, separator);
            }
            if (looksLikeBar(fields)) {
                return layoutWithoutHeader(path, sample, at, separator, notes);
            }
        }
    }
    return fail({path, sample.front().number, 0,
                 Text::tr("No columns of open, high, low and close prices were found; the file starts with {0}.",
                          inQuotes(sample.front().text)),
                 Text::tr("Use a file of bars with commas, semicolons or tabs between its columns, and a header such "
                          "as time,open,high,low,close,volume.")});
}

/// What the sampled prices say about one of the two decimal marks.
struct MarkEvidence {
    int proofs = 0;                ///< Prices that can be read only with this mark.
    bool groups = false;           ///< One of them groups its thousands with the other mark.
    std::optional<Problem> unsure; ///< The first price such as 2,345, whose mark may also be grouping thousands.
};

std::array<MarkEvidence, 2> weighMarks(const std::string& path, const Sample& sample, const Layout& layout) {
    constexpr std::string_view marks = ".,";
    std::array<MarkEvidence, 2> evidence;
    for (const SampleLine& line : sample) {
        const Fields fields = fieldsOf(line, layout.separator);
        for (const std::size_t column : layout.columns.prices) {
            if (line.number < layout.firstLine || column >= fields.size()) {
                continue;
            }
            const std::string_view price = fields[column];
            for (std::size_t i = 0; i < marks.size(); ++i) {
                if (!parseWrittenNumber(price, {marks[i]}) || price.find(marks[i]) == std::string_view::npos) {
                    continue;
                }
                if (!parseWrittenNumber(price, {marks[1 - i], true})) {
                    ++evidence[i].proofs;
                    evidence[i].groups = evidence[i].groups || price.find(marks[1 - i]) != std::string_view::npos;
                } else if (!evidence[i].unsure) {
                    evidence[i].unsure = {
                        path, line.number, columnOf(price, line.text),
                        Text::tr("The price {0} may have three decimals or none.", inQuotes(price)),
                        Text::tr("Give --digits 3 if it has three, or --digits 0 if the mark groups thousands.")};
                }
            }
        }
    }
    return evidence;
}

Result<NumberStyle> findNumberStyle(const std::string& path, const Sample& sample, const Layout& layout,
                                    std::optional<int> digits, Notes& notes) {
    const auto [point, comma] = weighMarks(path, sample, layout);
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

Result<Layout> detectLayout(const std::string& path, std::optional<int> digits, Notes& notes) {
    const auto sample = readSample(path);
    if (!sample) {
        return fail(sample.error());
    }
    if (sample->empty()) {
        return fail({.file = path,
                     .cause = Text::tr("The file is empty."),
                     .remedy = Text::tr("Export it again, for a period that has data.")});
    }
    auto layout = findTable(path, *sample, notes);
    if (!layout) {
        return layout;
    }
    const auto numbers = findNumberStyle(path, *sample, *layout, digits, notes);
    if (!numbers) {
        return fail(numbers.error());
    }
    layout->numbers = *numbers;
    return layout;
}

} // namespace gb::importers
