#include "core/importers/row_reader.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/zones.h"

namespace gb::importers {

RowReader::RowReader(const std::string& path, const Layout& fileLayout, Notes& fileNotes)
    : layout(fileLayout),
      columns(layout.columns),
      notes(fileNotes),
      times(layout.dayOrder, layout.times),
      file{.path = path,
           .vendor = layout.vendor,
           .columns = namesOf(columns.roles),
           .stampedAtClose = layout.stampedAtClose,
           .skipBadRows = layout.skipBadRows} {}

bool RowReader::read(const Line& next, LineReader& lines) {
    line = next;
    if (!readRow()) {
        return passOver();
    }
    if (footer_ && filledWidth(fields) > 0) {
        problem_ = *std::exchange(footer_, std::nullopt);
        return skip(problem_, Oddity::Unreadable);
    }
    if (!footer_) {
        readPlainRows(lines);
    }
    return true;
}

bool RowReader::readRow() {
    if (!splitFields(line.text, layout.separator, fields)) {
        return refuse(fields.size() - 1,
                      Text::tr("The quotes around {0} do not close at the end of its field.", inQuotes(fields.back())));
    }
    if (filledWidth(fields) == 0) {
        return true;
    }
    if (!readShape()) {
        return false;
    }
    const std::string_view text = fields[columns.time];
    const auto time = columns.timeOfDay ? times.parse(text, fields[*columns.timeOfDay]) : times.parse(text);
    if (!time) {
        return refuseTime();
    }
    return (line.ended || readUnendedRow()) && readSymbol() && readValues(*time);
}

/// For a line that is no row: whether reading may go on.
bool RowReader::passOver() {
    if (std::ranges::find(layout.preamble, line.text) != layout.preamble.end()) {
        return true;
    }
    if (std::ranges::all_of(fields, isMissing)) {
        leaveOutForNoPrices();
        return true;
    }
    if (mayBeFooter()) {
        footer_ = footer_.value_or(problem_);
        return true;
    }
    return skip(problem_, fault_);
}

bool RowReader::mayBeFooter() const {
    const std::string_view first = fields.front();
    return !first.empty() && (first.front() < '0' || first.front() > '9') &&
           (fields.size() <= columns.time || !startsWithDate(fields[columns.time]));
}

bool RowReader::skip(const Problem& problem, Oddity oddity) {
    if (!layout.skipBadRows) {
        return false;
    }
    notes.quality.add(oddity,
                      [&] { return Problem{problem.file, problem.line, problem.column, problem.cause}.describe(); });
    skipped_.add(problem.line);
    if (!firstSkipped_) {
        firstSkipped_ = problem;
    }
    return true;
}

bool RowReader::readShape() {
    if (fields.size() < columns.count()) {
        return refuse(fields.size() - 1,
                      line.ended ? Text::tr("The row {0} has {1} of the file's {2} columns.", inQuotes(line.text),
                                            fields.size(), columns.count())
                                 : Text::tr("The last row {0} is cut short: it has {1} of the file's {2} columns.",
                                            inQuotes(line.text), fields.size(), columns.count()));
    }
    if (const std::size_t width = filledWidth(fields); width > columns.count()) {
        return refuse(width - 1,
                      Text::tr("The row has {0} fields but the file has {1} columns, so {2} belongs to none.", width,
                               columns.count(), inQuotes(fields[width - 1])),
                      Text::tr("Name every column in the header, and put quotes around a value that holds the "
                               "separator."));
    }
    return true;
}

bool RowReader::refuseTime() {
    const std::string_view text = fields[columns.time];
    if (text.find_first_of("0123456789") == std::string_view::npos) {
        return refuse(columns.time, Text::tr("The row {0} has no date, so it is not a bar.", inQuotes(line.text)));
    }
    if (parseWrittenNumber(text, layout.numbers) && !columns.timeOfDay) {
        return refuse(columns.time, Text::tr("{0} is a number, but neither a date nor a Unix time.", inQuotes(text)),
                      Text::tr("In a spreadsheet, format the column as yyyy-mm-dd hh:mm, or for Unix times as a number "
                               "without an exponent, and save the original file again."));
    }
    const bool dateIsFine = columns.timeOfDay && times.parse(text, "00:00");
    return refuse(dateIsFine ? *columns.timeOfDay : columns.time,
                  Text::tr("{0} is not a date and time that can be read.", writtenTime()),
                  Text::tr("Write every time in one way, such as 2024-01-31 14:30:00."));
}

bool RowReader::readBasis(const WrittenTime& time, std::int64_t& seconds) {
    using enum WrittenTime::Basis;
    if (basis_ && time.basis != *basis_) {
        return refuse(columns.time,
                      Text::tr("The time {0} does not state its zone in the way of the rows above.", writtenTime()),
                      Text::tr("Write every time in one way, such as 2024-01-31 14:30:00."));
    }
    basis_ = time.basis;
    file.hasTimesOfDay = file.hasTimesOfDay || secondOfDay(time.seconds) != 0;
    const bool isInstant = time.basis == StatedOffset || (time.basis == UnixTime && !layout.vendor.metaTrader);
    if (isInstant && !layout.localTimes) {
        seconds -= time.offsetSeconds;
        auto& offsets = file.statedOffsets;
        if (offsets.empty() || offsets.back().offsetSeconds != time.offsetSeconds) {
            offsets.push_back({seconds, time.offsetSeconds});
        }
        offsets.back().at = std::min(offsets.back().at, seconds);
    }
    return true;
}

std::optional<WrittenNumber> RowReader::readPrice(std::size_t column, const char* name) {
    const auto number = parseWrittenNumber(fields[column], layout.numbers);
    if (!number) {
        refuse(column, Text::tr("The {0} {1} is not a number.", Text::tr(name), inQuotes(fields[column])));
    } else if (number->value <= 0) {
        refuseAsImpossible(column,
                           Text::tr("The {0} {1} is not above zero.", Text::tr(name), inQuotes(fields[column])));
        return std::nullopt;
    }
    return number;
}

void RowReader::leaveOutForNoPrices() {
    withoutPrices_.add(line.number);
    notes.count(Oddity::NoPrices, file.path, line.number, Text::trLater("The row has no prices."));
}

bool RowReader::readSymbol() {
    const std::string_view name = columns.symbol ? fields[*columns.symbol] : std::string_view{};
    if (file.symbol.empty() && !name.empty()) {
        file.symbol = name;
    }
    return name.empty() || sameIgnoringCase(name, file.symbol) ||
           refuse(*columns.symbol,
                  Text::tr("This row is for {0}, and those above are for {1}.", inQuotes(name), inQuotes(file.symbol)),
                  Text::tr("Give each symbol a file of its own."));
}

/// Without a line end, a copy that stopped inside the last value looks like a whole row.
bool RowReader::readUnendedRow() {
    const std::size_t last = fields.size() - 1;
    if (last != columns.last || line.text.ends_with('"')) {
        return true;
    }
    const auto price = parseWrittenNumber(fields[last], layout.numbers);
    const auto usual = std::ranges::find(file.decimals, static_cast<std::int64_t>(size() * columns.prices.size()));
    const bool isPrice = std::ranges::find(columns.prices, last) != columns.prices.end();
    if (isPrice && price && size() > 0 && usual != file.decimals.end()) {
        return price->decimals >= usual - file.decimals.begin() ||
               refuse(last,
                      Text::tr("The last row is cut short: {0} has fewer decimals than every price above it.",
                               inQuotes(fields[last])),
                      Text::tr("Delete the row, or export the file again. If the row is whole, end it with a line "
                               "break."));
    }
    notes.warn(file.path, line.number,
               Text::tr("The last row has no line end. If the file was cut short, its last value {0} is incomplete.",
                        inQuotes(fields[last])));
    return true;
}

std::string RowReader::writtenTime() const {
    std::string text(fields[columns.time]);
    if (columns.timeOfDay) {
        text.append(" ").append(fields[*columns.timeOfDay]);
    }
    return inQuotes(text);
}

bool RowReader::refuse(std::size_t column, std::string cause, std::string remedy) {
    problem_ = {file.path, line.number, columnOf(fields[column], line.text), std::move(cause),
                remedy.empty() ? Text::tr("Correct the row, or leave such rows out with --bad-rows skip.")
                               : std::move(remedy)};
    fault_ = Oddity::Unreadable;
    return false;
}

bool RowReader::refuseAsImpossible(std::size_t column, std::string cause) {
    refuse(column, std::move(cause));
    fault_ = Oddity::Impossible;
    return false;
}

Result<BarFile> RowReader::finish() {
    // So many are no accident: the file is being read in the wrong way.
    if (skipped_.count > 3 && skipped_.count * 10 > std::max(std::ssize(file.bars.time), file.ticks)) {
        firstSkipped_->remedy = Text::tr("With {0} such rows, too many to leave out, check --columns and --date-order.",
                                         grouped(static_cast<double>(skipped_.count)));
        return fail(*firstSkipped_);
    }
    if (size() == 0) {
        return fail(firstSkipped_.value_or(
            footer_.value_or(Problem{.file = file.path,
                                     .cause = Text::tr("No row of the file has prices."),
                                     .remedy = Text::tr("Export it again, for a period that has data.")})));
    }
    file.unixTime = basis_ == WrittenTime::Basis::UnixTime;
    if (!layout.zone.empty() && basis_ == WrittenTime::Basis::WallClock) {
        file.ownClock = clockForZone(layout.zone).value();
    }
    if (footer_) {
        notes.warn(file.path, footer_->line,
                   Text::tr("The text from this line on follows the last row, and was not read."));
    }
    notes.warn(file.path, skipped_, Text::trLater("A bad row was left out ({0} in all)."));
    notes.warn(file.path, withoutPrices_, Text::trLater("A row without prices was left out ({0} in all)."));
    if (file.vendor.askPrices) {
        notes.warn(file.path, 0,
                   Text::tr("By its name the file holds Ask prices, but they are read as the Bid. Export the Bid to "
                            "trade at the right prices."));
    }
    return conclude().map([&] { return std::move(file); });
}

} // namespace gb::importers
