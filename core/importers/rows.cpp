#include "core/importers/rows.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/fields.h"
#include "core/importers/line_reader.h"

#include <limits>

namespace gb::importers {
namespace {

/// As a share of the price. Vendors that take the close from another feed miss the bar by less.
constexpr double furthestOutsideBar = 0.005;

enum Price : std::size_t { Open, High, Low, Close };

std::string priceName(std::size_t price) {
    constexpr std::array names{Text::trLater("open"), Text::trLater("high"), Text::trLater("low"),
                               Text::trLater("close")};
    return Text::tr(names[price]);
}

std::string correctTheRow() {
    return Text::tr("Correct or delete the row, or export the file again.");
}

/// Each `read…` member answers false once it has set the problem.
class RowReader {
public:
    RowReader(const std::string& path, const Layout& layout, Notes& notes)
        : layout_(layout),
          columns_(layout.columns),
          notes_(notes),
          times_(layout.dayOrder),
          file_{.path = path, .metaTrader = columns_.metaTrader} {}

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] std::size_t size() const { return file_.bars.size(); }
    void reserve(std::size_t rows) { file_.bars.reserve(rows); }

    bool read(const Line& line);
    Result<BarFile> finish() &&;

private:
    bool readShape();
    bool readTime(Bar& bar);
    bool readBasis(const WrittenTime& time, Bar& bar);
    bool readPrices(Bar& bar);
    bool readRange(const Bar& bar);
    bool readVolume(Bar& bar);
    bool readSpread(Bar& bar);
    bool readSymbol();
    bool readUnendedRow();

    [[nodiscard]] bool hasNoPrices() const;
    [[nodiscard]] std::string writtenTime() const;
    [[nodiscard]] std::string writtenPrice(std::size_t price) const {
        return inQuotes(fields_[columns_.prices[price]]);
    }
    bool refuse(std::size_t column, std::string cause, std::string remedy = correctTheRow());
    bool refuseTime();

    const Layout& layout_;
    const Columns& columns_;
    Notes& notes_;
    TimeParser times_;
    BarFile file_;
    Line line_;
    Fields fields_;
    Problem problem_;
    std::optional<WrittenTime::Basis> basis_;
    std::string symbol_;
    Tally withoutPrices_;
    Tally withoutVolume_;
    Tally withoutSpread_;
    Tally outsideBar_;
    Tally spreadWithDecimals_;
};

bool RowReader::read(const Line& line) {
    line_ = line;
    if (!splitFields(line.text, layout_.separator, fields_)) {
        return refuse(fields_.size() - 1, Text::tr("The quotes around {0} do not close at the end of its field.",
                                                   inQuotes(fields_.back())));
    }
    if (filledWidth(fields_) == 0 || line.text == layout_.header) {
        return true;
    }
    Bar bar;
    if (!readShape() || !readTime(bar)) {
        return false;
    }
    if (!line.ended && !readUnendedRow()) {
        return false;
    }
    if (hasNoPrices()) {
        withoutPrices_.add(line.number);
        return true;
    }
    if (!readPrices(bar) || !readRange(bar) || !readVolume(bar) || !readSpread(bar) || !readSymbol()) {
        return false;
    }
    file_.lines.add(size(), line.number);
    file_.bars.append(bar);
    return true;
}

bool RowReader::readShape() {
    if (fields_.size() < columns_.count) {
        return refuse(fields_.size() - 1,
                      line_.ended ? Text::tr("The row {0} has {1} of the file's {2} columns.", inQuotes(line_.text),
                                             fields_.size(), columns_.count)
                                  : Text::tr("The last row {0} is cut short: it has {1} of the file's {2} columns.",
                                             inQuotes(line_.text), fields_.size(), columns_.count));
    }
    if (const std::size_t width = filledWidth(fields_); width > columns_.count) {
        return refuse(width - 1,
                      Text::tr("The row has {0} fields but the file has {1} columns, so {2} belongs to none.", width,
                               columns_.count, inQuotes(fields_[width - 1])),
                      Text::tr("Name every column in the header, and put quotes around a value that holds the "
                               "separator."));
    }
    return true;
}

bool RowReader::readTime(Bar& bar) {
    const std::string_view text = fields_[columns_.time];
    const auto time = columns_.timeOfDay ? times_.parse(text, fields_[*columns_.timeOfDay]) : times_.parse(text);
    if (!time) {
        return refuseTime();
    }
    if (time->hasFraction || time->seconds % secondsPerMinute != 0) {
        return refuse(columns_.timeOfDay.value_or(columns_.time),
                      Text::tr("The time {0} is not on a whole minute.", writtenTime()),
                      Text::tr("Use bars of one minute or more, each stamped with the time at which it opens."));
    }
    return readBasis(*time, bar);
}

bool RowReader::refuseTime() {
    const std::string_view text = fields_[columns_.time];
    if (text.find_first_of("0123456789") == std::string_view::npos) {
        return refuse(columns_.time, Text::tr("The row {0} has no date, so it is not a bar.", inQuotes(line_.text)));
    }
    if (parseWrittenNumber(text, layout_.numbers) && !columns_.timeOfDay) {
        return refuse(columns_.time, Text::tr("{0} is a number, but neither a date nor a Unix time.", inQuotes(text)),
                      Text::tr("In a spreadsheet, format the column as yyyy-mm-dd hh:mm and save the file again."));
    }
    const bool dateIsFine = columns_.timeOfDay && times_.parse(text, "00:00");
    return refuse(dateIsFine ? *columns_.timeOfDay : columns_.time,
                  Text::tr("{0} is not a date and time that can be read.", writtenTime()),
                  Text::tr("Write every time in one way, such as 2024-01-31 14:30:00."));
}

bool RowReader::readBasis(const WrittenTime& time, Bar& bar) {
    using enum WrittenTime::Basis;
    if (basis_ && time.basis != *basis_) {
        return refuse(columns_.time,
                      Text::tr("The time {0} does not state its zone in the way of the rows above.", writtenTime()),
                      Text::tr("Write every time in one way, such as 2024-01-31 14:30:00."));
    }
    basis_ = time.basis;
    bar.time = time.seconds - time.offsetSeconds;
    if (time.basis == StatedOffset || columns_.timesInUtc || (time.basis == UnixTime && !columns_.metaTrader)) {
        auto& offsets = file_.statedOffsets;
        if (offsets.empty() || offsets.back().offsetSeconds != time.offsetSeconds) {
            offsets.push_back({bar.time, time.offsetSeconds});
        }
        offsets.back().at = std::min(offsets.back().at, bar.time);
    }
    return true;
}

bool RowReader::hasNoPrices() const {
    const std::string_view open = fields_[columns_.prices[Open]];
    const bool startsWithDigit = !open.empty() && open.front() >= '0' && open.front() <= '9';
    return !startsWithDigit &&
           std::ranges::all_of(columns_.prices, [&](std::size_t column) { return isMissing(fields_[column]); });
}

bool RowReader::readPrices(Bar& bar) {
    const std::array prices{&bar.open, &bar.high, &bar.low, &bar.close};
    for (std::size_t i = 0; i < prices.size(); ++i) {
        const auto number = parseWrittenNumber(fields_[columns_.prices[i]], layout_.numbers);
        if (!number) {
            return refuse(columns_.prices[i], Text::tr("The {0} {1} is not a number.", priceName(i), writtenPrice(i)));
        }
        if (number->value <= 0) {
            return refuse(columns_.prices[i],
                          Text::tr("The {0} {1} is not above zero.", priceName(i), writtenPrice(i)));
        }
        *prices[i] = number->value;
        ++file_.decimals[std::min(static_cast<std::size_t>(number->decimals), file_.decimals.size() - 1)];
    }
    return true;
}

bool RowReader::readRange(const Bar& bar) {
    if (bar.high < bar.low) {
        return refuse(columns_.prices[High],
                      Text::tr("The high {0} is below the low {1}.", writtenPrice(High), writtenPrice(Low)));
    }
    const double openOutside = std::max(bar.open - bar.high, bar.low - bar.open);
    const double closeOutside = std::max(bar.close - bar.high, bar.low - bar.close);
    const double outside = std::max(openOutside, closeOutside);
    if (outside > bar.low * furthestOutsideBar) {
        const std::size_t price = openOutside >= closeOutside ? Open : Close;
        return refuse(columns_.prices[price],
                      Text::tr("The {0} {1} lies far outside the bar's low {2} and high {3}.", priceName(price),
                               writtenPrice(price), writtenPrice(Low), writtenPrice(High)));
    }
    if (outside > tolerance(bar.low, bar.high)) {
        outsideBar_.add(line_.number);
    }
    return true;
}

bool RowReader::readVolume(Bar& bar) {
    if (!columns_.volume) {
        return true;
    }
    const std::string_view text = fields_[*columns_.volume];
    if (const auto number = parseWrittenNumber(text, {layout_.numbers.decimalMark, true});
        number && number->value >= 0) {
        bar.volume = number->value;
    } else if (isMissing(text)) {
        withoutVolume_.add(line_.number);
    } else {
        return refuse(*columns_.volume, Text::tr("The volume {0} is not a number of zero or more.", inQuotes(text)),
                      Text::tr("Write it out in figures, or rename the column to do without volume."));
    }
    return true;
}

bool RowReader::readSpread(Bar& bar) {
    if (!columns_.spread) {
        return true;
    }
    const std::string_view text = fields_[*columns_.spread];
    const auto number = parseWrittenNumber(text, layout_.numbers);
    if (!number && isMissing(text)) {
        withoutSpread_.add(line_.number);
        return true;
    }
    if (!number || number->value < 0 || number->value > std::numeric_limits<std::int32_t>::max()) {
        return refuse(*columns_.spread, Text::tr("The spread {0} is not a number of points.", inQuotes(text)));
    }
    bar.spreadPoints = static_cast<std::int32_t>(number->value);
    if (bar.spreadPoints != number->value) {
        return refuse(
            *columns_.spread,
            Text::tr("The spread {0} is not a whole number of points; it may be a price or pips.", inQuotes(text)),
            Text::tr("Convert the column to points (steps of the price's last decimal), or rename it and "
                     "give --spread."));
    }
    if (number->decimals > 1 && bar.spreadPoints > 0) {
        spreadWithDecimals_.add(line_.number);
    }
    return true;
}

bool RowReader::readSymbol() {
    const std::string_view name = columns_.symbol ? fields_[*columns_.symbol] : std::string_view{};
    if (symbol_.empty() && !name.empty()) {
        symbol_ = name;
    }
    return name.empty() || sameIgnoringCase(name, symbol_) ||
           refuse(*columns_.symbol,
                  Text::tr("This row is for {0}, and those above are for {1}.", inQuotes(name), inQuotes(symbol_)),
                  Text::tr("Give each symbol a file of its own."));
}

/// Without a line end, a copy that stopped inside the last value looks like a whole row.
bool RowReader::readUnendedRow() {
    const std::size_t last = fields_.size() - 1;
    if (last != columns_.last() || line_.text.ends_with('"')) {
        return true;
    }
    const auto price = parseWrittenNumber(fields_[last], layout_.numbers);
    const auto usual = std::ranges::find(file_.decimals, static_cast<std::int64_t>(size() * columns_.prices.size()));
    const bool isPrice = std::ranges::find(columns_.prices, last) != columns_.prices.end();
    if (isPrice && price && size() > 0 && usual != file_.decimals.end()) {
        return price->decimals >= usual - file_.decimals.begin() ||
               refuse(last,
                      Text::tr("The last row is cut short: {0} has fewer decimals than every price above it.",
                               inQuotes(fields_[last])),
                      Text::tr("Delete the row, or export the file again. If the row is whole, end it with a line "
                               "break."));
    }
    notes_.warn(file_.path, line_.number,
                Text::tr("The last row has no line end. If the file was cut short, its last value {0} is incomplete.",
                         inQuotes(fields_[last])));
    return true;
}

std::string RowReader::writtenTime() const {
    std::string text(fields_[columns_.time]);
    if (columns_.timeOfDay) {
        text.append(" ").append(fields_[*columns_.timeOfDay]);
    }
    return inQuotes(text);
}

bool RowReader::refuse(std::size_t column, std::string cause, std::string remedy) {
    problem_ = {file_.path, line_.number, columnOf(fields_[column], line_.text), std::move(cause), std::move(remedy)};
    return false;
}

Result<BarFile> RowReader::finish() && {
    if (size() == 0) {
        return fail({.file = file_.path,
                     .cause = Text::tr("No row of the file has prices."),
                     .remedy = Text::tr("Export it again, for a period that has data.")});
    }
    file_.unixTime = basis_ == WrittenTime::Basis::UnixTime;
    file_.hasSpread = columns_.spread && withoutSpread_.count < std::ssize(file_.bars.time);
    if (file_.hasSpread && withoutSpread_.count > 0) {
        return fail({.file = file_.path,
                     .line = withoutSpread_.firstLine,
                     .cause = Text::tr("This row has no spread, although others have."),
                     .remedy = Text::tr("Fill it in, or rename the column and give --spread.")});
    }
    notes_.warn(file_.path, withoutPrices_, Text::trLater("A row without prices was left out ({0} in all)."));
    notes_.warn(file_.path, withoutVolume_, Text::trLater("A missing volume was read as 0 ({0} in all)."));
    notes_.warn(file_.path, outsideBar_,
                Text::trLater("An open or close lies just outside its bar's high and low, and was kept ({0} in all)."));
    notes_.warn(file_.path, spreadWithDecimals_,
                Text::trLater("A spread is written like a price, but was read as points ({0} in all)."));
    return std::move(file_);
}

tl::unexpected<Problem> tooManyBars(const std::string& path, BarLimit limit) {
    return fail(
        {.file = path,
         .cause = Text::tr("There are more bars than the limit of {0}.", grouped(static_cast<double>(limit.most))),
         .remedy = Text::tr("Use a shorter period or a slower timeframe.")});
}

/// Counting lines is far quicker than reading them, and takes no memory.
Result<void> checkRowCount(const std::string& path, const Layout& layout, BarLimit limit, const Progress& progress) {
    auto reader = LineReader::open(path, progress);
    if (!reader) {
        return fail(reader.error());
    }
    std::size_t rows = limit.used;
    for (Line line; reader->next(line);) {
        const bool isRow = line.number >= layout.firstLine && line.text.find_first_of("123456789") != std::string::npos;
        if (isRow && ++rows > limit.most) {
            return tooManyBars(path, limit);
        }
    }
    return reader->problem() ? Result<void>(fail(*reader->problem())) : Result<void>();
}

} // namespace

Result<BarFile> readRows(const std::string& path, const Layout& layout, BarLimit limit, const Progress& progress,
                         Notes& notes) {
    auto lines = LineReader::open(path, progress);
    if (!lines) {
        return fail(lines.error());
    }
    RowReader rows(path, layout, notes);
    const std::size_t room = limit.most - limit.used;
    for (Line line; lines->next(line);) {
        if (line.number == 1) {
            const std::size_t expected = lines->estimatedLines() + lines->estimatedLines() / 8;
            if (const auto fits =
                    expected > room ? checkRowCount(path, layout, limit, progress.part(0, 0)) : Result<void>();
                !fits) {
                return fail(fits.error());
            }
            rows.reserve(std::min(expected, room));
        }
        if (line.number >= layout.firstLine && !rows.read(line)) {
            return fail(rows.problem());
        }
        if (rows.size() > room) {
            return tooManyBars(path, limit);
        }
    }
    if (lines->problem()) {
        return fail(*lines->problem());
    }
    return std::move(rows).finish();
}

} // namespace gb::importers
