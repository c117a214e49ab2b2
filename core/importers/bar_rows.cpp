#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/row_reader.h"

#include <limits>

namespace gb::importers {
namespace {

/// As a share of the price. Vendors that take the close from another feed miss the bar by less.
constexpr double furthestOutsideBar = 0.005;

enum Price : std::size_t { Open, High, Low, Close };

constexpr std::array priceNames{Text::trLater("open"), Text::trLater("high"), Text::trLater("low"),
                                Text::trLater("close")};

/// A row's values by their role.
struct PlainRow {
    std::string_view date;
    std::string_view time;
    std::string_view symbol;
    std::array<WrittenNumber, 6> numbers{}; ///< From the open to the spread.
};

/// Removes a whole line, in one pass. False for a row with quotes, padding, another width or any number that is not a
/// short decimal.
bool takePlainRow(std::string_view& text, const Layout& layout, PlainRow& row) {
    std::string_view rest = text;
    bool more = true;
    for (const Role role : layout.columns.roles) {
        if (!more) {
            return false;
        }
        if (role >= Role::Open && role <= Role::Spread) {
            WrittenNumber& number = row.numbers[static_cast<std::size_t>(role) - static_cast<std::size_t>(Role::Open)];
            if (!takeShortNumber(rest, layout.numbers.decimalMark, number)) {
                return false;
            }
        } else {
            const std::string_view field = firstField(rest, layout.separator);
            if (!field.empty() && field.front() <= '"') {
                return false;
            }
            if (role == Role::Date) {
                row.date = field;
            } else if (role == Role::Time) {
                row.time = field;
            } else if (role == Role::Symbol) {
                row.symbol = field;
            }
            rest.remove_prefix(field.size());
        }
        more = rest.starts_with(layout.separator);
        if (more) {
            rest.remove_prefix(1);
        }
    }
    if (rest.starts_with('\r')) {
        rest.remove_prefix(1);
    }
    if (!rest.starts_with('\n') || text.size() - rest.size() > mostLineBytes) {
        return false;
    }
    text = rest.substr(1);
    return true;
}

class BarRows final : public RowReader {
public:
    using RowReader::RowReader;

private:
    void readPlainRows(LineReader& lines) override;
    bool readValues(const WrittenTime& time) override;
    Result<void> conclude() override;

    bool addPlainRow(const PlainRow& row);
    bool readTime(const WrittenTime& time, Bar& bar);
    bool readPrices(Bar& bar);
    bool readRange(const Bar& bar);
    bool readVolume(Bar& bar);
    bool readSpread(Bar& bar);
    bool readAsk(const Bar& bar);

    [[nodiscard]] bool hasNoPrices() const;
    [[nodiscard]] std::string writtenPrice(std::size_t price) const { return inQuotes(fields[columns.prices[price]]); }

    Tally withoutVolume_;
    Tally withoutSpread_;
    Tally outsideBar_;
    Tally spreadWithDecimals_;
};

void BarRows::readPlainRows(LineReader& lines) {
    if (columns.ask || layout.separator == ' ' || layout.separator == layout.numbers.decimalMark) {
        return;
    }
    const std::string_view ahead = lines.ahead();
    const std::size_t rowsBefore = size();
    std::size_t taken = 0;
    PlainRow row; // Every row sets the same parts, so it is not cleared between them.
    for (std::string_view rest = ahead; takePlainRow(rest, layout, row) && addPlainRow(row);) {
        taken = ahead.size() - rest.size();
    }
    if (size() > rowsBefore) {
        file.lines.add(rowsBefore, line.number + 1);
        lines.skip(taken, static_cast<std::int64_t>(size() - rowsBefore));
    }
}

bool BarRows::addPlainRow(const PlainRow& row) {
    const auto time =
        columns.timeOfDay ? times.parse(row.date, row.time) : times.parse(row.time.empty() ? row.date : row.time);
    const auto& [open, high, low, close, volume, spread] = row.numbers;
    if (!time || !keepsBasis(*time) || row.symbol != file.symbol || time->hasFraction ||
        time->seconds % secondsPerMinute != 0 || low.value <= 0 || std::min(open.value, close.value) < low.value ||
        std::max(open.value, close.value) > high.value || spread.decimals > 0 ||
        spread.value > std::numeric_limits<std::int32_t>::max()) {
        return false;
    }
    Bar bar{time->seconds,
            open.value,
            high.value,
            low.value,
            close.value,
            volume.value,
            static_cast<std::int32_t>(spread.value)};
    readBasis(*time, bar.time);
    countDecimals(open.decimals);
    countDecimals(high.decimals);
    countDecimals(low.decimals);
    countDecimals(close.decimals);
    file.bars.append(bar);
    return true;
}

bool BarRows::readValues(const WrittenTime& time) {
    if (hasNoPrices()) {
        leaveOutForNoPrices();
        return true;
    }
    Bar bar;
    if (!readTime(time, bar) || !readPrices(bar) || !readRange(bar) || !readVolume(bar) || !readSpread(bar) ||
        !readAsk(bar)) {
        return false;
    }
    file.lines.add(size(), line.number);
    file.bars.append(bar);
    return true;
}

bool BarRows::readTime(const WrittenTime& time, Bar& bar) {
    const bool lastSecond = layout.stampedAtClose && (time.seconds + 1) % secondsPerMinute == 0;
    bar.time = time.seconds + (lastSecond ? 1 : 0);
    if (!lastSecond && (time.hasFraction || time.seconds % secondsPerMinute != 0)) {
        return refuse(columns.timeOfDay.value_or(columns.time),
                      Text::tr("The time {0} is not on a whole minute.", writtenTime()),
                      Text::tr("Use ticks, or bars of one minute or more. If each is stamped with its last second, "
                               "give --stamps close."));
    }
    return readBasis(time, bar.time);
}

bool BarRows::hasNoPrices() const {
    const std::string_view open = fields[columns.prices[Open]];
    const auto isNoPrice = [&](std::size_t column) {
        return isMissing(fields[column]) || fields[column].find_first_not_of("0.,") == std::string_view::npos;
    };
    return (open.empty() || open.front() < '1' || open.front() > '9') && std::ranges::all_of(columns.prices, isNoPrice);
}

bool BarRows::readPrices(Bar& bar) {
    const std::array prices{&bar.open, &bar.high, &bar.low, &bar.close};
    for (std::size_t i = 0; i < prices.size(); ++i) {
        const auto number = readPrice(columns.prices[i], priceNames[i]);
        if (!number) {
            return false;
        }
        *prices[i] = number->value;
        countDecimals(number->decimals);
    }
    return true;
}

bool BarRows::readRange(const Bar& bar) {
    if (bar.high < bar.low) {
        return refuseAsImpossible(columns.prices[High], Text::tr("The high {0} is below the low {1}.",
                                                                 writtenPrice(High), writtenPrice(Low)));
    }
    const double openOutside = std::max(bar.open - bar.high, bar.low - bar.open);
    const double closeOutside = std::max(bar.close - bar.high, bar.low - bar.close);
    const double outside = std::max(openOutside, closeOutside);
    if (outside > bar.low * furthestOutsideBar) {
        const std::size_t price = openOutside >= closeOutside ? Open : Close;
        return refuseAsImpossible(columns.prices[price],
                                  Text::tr("The {0} {1} lies far outside the bar's low {2} and high {3}.",
                                           Text::tr(priceNames[price]), writtenPrice(price), writtenPrice(Low),
                                           writtenPrice(High)));
    }
    if (outside > tolerance(bar.low, bar.high)) {
        outsideBar_.add(line.number);
        notes.count(Oddity::OutsideBar, file.path, line.number,
                    Text::trLater("The open {0} or the close {1} is not between the low {2} and the high {3}."),
                    bar.open, bar.close, bar.low, bar.high);
    }
    return true;
}

bool BarRows::readVolume(Bar& bar) {
    if (!columns.volume) {
        return true;
    }
    const std::string_view text = fields[*columns.volume];
    const NumberStyle style{layout.numbers.decimalMark, true};
    auto number = parseWrittenNumber(text, style);
    if (number = number ? number : parseAbbreviatedNumber(text, style); number && number->value >= 0) {
        bar.volume = number->value;
    } else if (isMissing(text)) {
        withoutVolume_.add(line.number);
    } else {
        return refuse(*columns.volume, Text::tr("The volume {0} is not a number of zero or more.", inQuotes(text)),
                      Text::tr("Write it out in figures, or leave the column out with --columns."));
    }
    return true;
}

bool BarRows::readSpread(Bar& bar) {
    if (!columns.spread) {
        return true;
    }
    const std::string_view text = fields[*columns.spread];
    const auto number = parseWrittenNumber(text, layout.numbers);
    if (!number && isMissing(text)) {
        withoutSpread_.add(line.number);
        return true;
    }
    if (!number || number->value < 0 || number->value > std::numeric_limits<std::int32_t>::max()) {
        return refuse(*columns.spread, Text::tr("The spread {0} is not a number of points.", inQuotes(text)));
    }
    bar.spreadPoints = static_cast<std::int32_t>(number->value);
    if (bar.spreadPoints != number->value) {
        return refuse(
            *columns.spread,
            Text::tr("The spread {0} is not a whole number of points; it may be a price or pips.", inQuotes(text)),
            Text::tr("Convert the column to points (steps of the price's last decimal), or leave it out with "
                     "--columns and give --spread."));
    }
    if (number->decimals > 1 && bar.spreadPoints > 0) {
        spreadWithDecimals_.add(line.number);
    }
    return true;
}

bool BarRows::readAsk(const Bar& bar) {
    if (!columns.ask) {
        return true;
    }
    const auto ask = readPrice(*columns.ask, Text::trLater("ask"));
    if (ask && ask->value < bar.open) {
        return refuseAsImpossible(*columns.ask, Text::tr("The ask {0} is below the open {1}.",
                                                         inQuotes(fields[*columns.ask]), writtenPrice(Open)));
    }
    if (ask) {
        file.spreadPrices.push_back(ask->value - bar.open);
    }
    return ask.has_value();
}

Result<void> BarRows::conclude() {
    file.hasSpread = columns.ask || (columns.spread && withoutSpread_.count < std::ssize(file.bars.time));
    if (file.hasSpread && withoutSpread_.count > 0) {
        return fail({.file = file.path,
                     .line = withoutSpread_.firstLine,
                     .cause = Text::tr("This row has no spread, although others have."),
                     .remedy = Text::tr("Fill it in, or leave the column out with --columns and give --spread.")});
    }
    notes.warn(file.path, withoutVolume_, Text::trLater("A missing volume was read as 0 ({0} in all)."));
    notes.warn(file.path, outsideBar_,
               Text::trLater("An open or close lies just outside its bar's high and low, and was kept ({0} in all)."));
    notes.warn(file.path, spreadWithDecimals_,
               Text::trLater("A spread is written like a price, but was read as points ({0} in all)."));
    return {};
}

} // namespace

std::unique_ptr<RowReader> barRowReader(const std::string& path, const Layout& layout, Notes& notes) {
    return std::make_unique<BarRows>(path, layout, notes);
}

} // namespace gb::importers
