#include "core/importers/calendar_file.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/day_order.h"
#include "core/importers/fields.h"
#include "core/importers/line_reader.h"
#include "core/importers/zones.h"

#include <algorithm>
#include <tuple>

namespace gb::importers {
namespace {

using rulebook::Impact;
using Headings = std::initializer_list<std::string_view>;

struct CalendarColumns {
    char separator = ',';
    std::size_t date = 0; ///< With the time, unless that has a column of its own.
    std::optional<std::size_t> time;
    std::size_t currency = 0;
    std::size_t impact = 0;
    std::optional<std::size_t> title;
};

/// In lower case, with only its letters and figures, and without a remark in brackets.
std::string bareWord(std::string_view field) {
    std::string word = lowered(field.substr(0, field.find('(')));
    std::erase_if(word, [](char each) { return (each < 'a' || each > 'z') && (each < '0' || each > '9'); });
    return word;
}

bool startsWithAny(std::string_view word, Headings starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return word.starts_with(start); });
}

std::optional<CalendarColumns> calendarColumnsOf(std::string_view line) {
    for (const char separator : std::string_view("\t;,|")) {
        Fields header;
        splitFields(line, separator, header);
        const auto column = [&](Headings names) -> std::optional<std::size_t> {
            for (const std::string_view name : names) {
                if (const auto found = std::ranges::find(header, name, bareWord); found != header.end()) {
                    return found - header.begin();
                }
            }
            return std::nullopt;
        };
        const auto date = column({"date"});
        const auto time = column({"time"});
        const auto either = column({"datetime", "combineddatetime", "timestamp", "start", "date", "time"});
        const auto currency = column({"currency", "ccy", "cur", "country"});
        const auto impact = column({"impact", "importance", "imp", "volatility"});
        if (either && currency && impact) {
            // Two columns are preferred, since only there can a time say "All Day".
            return CalendarColumns{separator,
                                   date && time ? *date : *either,
                                   date ? time : std::nullopt,
                                   *currency,
                                   *impact,
                                   column({"event", "title", "name", "eventname", "description"})};
        }
    }
    return std::nullopt;
}

/// A row's title may hold line breaks, between quotes.
bool nextRecord(LineReader& reader, char separator, std::string& record, std::int64_t& number) {
    Line line;
    if (!reader.next(line)) {
        return false;
    }
    record = line.text;
    number = line.number;
    for (Fields fields; !splitFields(record, separator, fields) && std::ranges::count(record, '"') % 2 == 1 &&
                        record.size() < mostLineBytes && reader.next(line);) {
        record.append(" ").append(line.text);
    }
    return true;
}

class CalendarRows {
public:
    CalendarRows(const CalendarColumns& columns, DayOrder order, std::optional<ZoneClock> clock)
        : columns_(columns), parser_(order), clock_(std::move(clock)) {}

    /// The problem has no place yet.
    Result<void> add(std::string_view record) {
        const bool closed = splitFields(record, columns_.separator, fields_);
        if (filledWidth(fields_) == 0 || trimmed(record).starts_with('#') ||
            bareWord(at(columns_.impact)) == "impact") {
            return {};
        }
        if (!closed) {
            return fail(Text::tr("A quote in this row is not closed, or text follows it."),
                        Text::tr("Put quotes around the whole cell, and double those inside it."));
        }
        takeDateAndTime();
        const std::string timeWord = bareWord(time_);
        const bool timed = !timeWord.empty() && !startsWithAny(timeWord, {"allday", "tentative", "day"});
        const auto written = timed ? parser_.parse(date_, time_) : parser_.parse(date_);
        if (!written) {
            return fail(Text::tr("{0} is not a date and time.", inQuotes(trimmed(date_ + ' ' + (timed ? time_ : "")))),
                        Text::tr("Write it as 2025-01-31 13:30, or All Day for its time."));
        }
        // Scrapers write an all-day row as the day's last second, and a spreadsheet drops the seconds.
        const bool allDay = !written->hasTimeOfDay || timeWord.starts_with("allday") ||
                            secondOfDay(written->seconds) >= secondsPerDay - secondsPerMinute;
        if (!allDay && written->basis == WrittenTime::Basis::WallClock && !clock_) {
            return fail(Text::tr("The calendar's times carry no offset, so their time zone is unknown."),
                        Text::tr("Give it with --calendar-tz, such as UTC, +08:00 or America/New_York."));
        }
        const LocalSeconds midnight = dayOf(written->seconds) * secondsPerDay;
        from_ = std::min(from_, toUtc(*written, midnight));
        until_ = std::max(until_, toUtc(*written, midnight + secondsPerDay));
        return addEvent(allDay ? std::nullopt : std::optional(toUtc(*written, written->seconds)));
    }

    [[nodiscard]] bool empty() const { return from_ > until_; }

    rulebook::Calendar take(const std::string& path) {
        std::ranges::sort(events_, {}, [](const rulebook::NewsEvent& event) {
            return std::tie(event.time, event.currency, event.title, event.impact);
        });
        events_.erase(std::ranges::unique(events_).begin(), events_.end());
        return {std::move(events_), from_, until_, path};
    }

private:
    [[nodiscard]] std::string_view at(std::size_t column) const {
        return column < fields_.size() ? fields_[column] : std::string_view();
    }

    /// Forex Factory's table leaves out a date or a time that is the one above.
    void takeDateAndTime() {
        const std::string_view date = at(columns_.date);
        if (!columns_.time || (!date.empty() && date != date_)) {
            date_ = date;
            time_.clear();
        }
        if (columns_.time && !at(*columns_.time).empty()) {
            time_ = at(*columns_.time);
        }
    }

    [[nodiscard]] UtcSeconds toUtc(const WrittenTime& written, LocalSeconds time) const {
        return written.basis == WrittenTime::Basis::WallClock && clock_ ? clock_->toUtc(time)
                                                                        : time - written.offsetSeconds;
    }

    Result<void> addEvent(std::optional<UtcSeconds> time) {
        const std::string word = bareWord(at(columns_.impact));
        if (!time || startsWithAny(word, {"non", "holiday", "gray", "grey"}) || word == "0") {
            return {};
        }
        Impact impact = Impact::Low;
        if (startsWithAny(word, {"high", "red"}) || word == "3") {
            impact = Impact::High;
        } else if (startsWithAny(word, {"med", "moderate", "orange"}) || word == "2") {
            impact = Impact::Medium;
        } else if (!startsWithAny(word, {"low", "yellow"}) && word != "1") {
            return fail(Text::tr("{0} is not an impact.", inQuotes(at(columns_.impact))),
                        Text::tr("Use High, Medium, Low or Holiday."));
        }
        std::string currency = uppered(bareWord(at(columns_.currency)));
        if (currency.size() != 3) {
            return fail(Text::tr("{0} is not a currency.", inQuotes(at(columns_.currency))),
                        Text::tr("Use its three letters, such as USD, or All."));
        }
        std::string title(columns_.title ? at(*columns_.title) : "");
        for (std::size_t quote = 0; (quote = title.find("\"\"", quote)) != std::string::npos;) {
            title.erase(quote++, 1);
        }
        events_.push_back({*time, std::move(currency), impact, printable(title)});
        return {};
    }

    CalendarColumns columns_;
    TimeParser parser_;
    std::optional<ZoneClock> clock_;
    Fields fields_;
    std::string date_;
    std::string time_;
    std::vector<rulebook::NewsEvent> events_;
    UtcSeconds from_ = std::numeric_limits<UtcSeconds>::max();
    UtcSeconds until_ = std::numeric_limits<UtcSeconds>::min();
};

/// Reads up to the header, and leaves it in `line`.
std::optional<CalendarColumns> findCalendarHeader(LineReader& reader, Line& line) {
    constexpr std::int64_t mostTitleLines = 50;
    while (line.number < mostTitleLines && reader.next(line)) {
        if (const auto columns = calendarColumnsOf(line.text)) {
            return columns;
        }
    }
    return std::nullopt;
}

} // namespace

bool looksLikeCalendar(const std::string& path) {
    auto reader = LineReader::open(path);
    Line line;
    return reader && findCalendarHeader(*reader, line);
}

Result<rulebook::Calendar> readCalendar(const std::string& path, std::string_view zone) {
    const auto clock = clockForZone(zone.empty() ? "UTC" : zone);
    auto reader = LineReader::open(path);
    if (!clock || !reader) {
        return fail(clock ? reader.error() : clock.error());
    }
    Line header;
    const auto columns = findCalendarHeader(*reader, header);
    if (!columns) {
        return fail(reader->problem().value_or(
            Problem{path, 0, 0, Text::tr("No line names the columns of a calendar: a date, a currency and an impact."),
                    Text::tr("Start the file with a line such as DateTime,Currency,Impact,Event.")}));
    }
    Layout layout{.separator = columns->separator, .firstLine = header.number + 1};
    layout.columns.time = columns->date;
    Notes notes;
    auto order = settleDayOrder(path, layout, {}, notes);
    if (!order) {
        // That flag is for price files.
        if (order.error().remedy.find("--date-order") != std::string::npos) {
            order.error().remedy = Text::tr("Write the dates as 2025-01-31.");
        }
        return fail(order.error());
    }
    CalendarRows rows(*columns, *order, zone.empty() ? std::nullopt : std::optional(*clock));
    std::string record;
    for (std::int64_t number = 0; nextRecord(*reader, columns->separator, record, number);) {
        if (const auto added = rows.add(record); !added) {
            return fail({path, number, 0, added.error().cause, added.error().remedy});
        }
    }
    if (reader->problem() || rows.empty()) {
        return fail(reader->problem().value_or(Problem{path, header.number, 0,
                                                       Text::tr("The calendar has a header but no rows."),
                                                       Text::tr("Export it again, for the period of the run.")}));
    }
    return rows.take(path);
}

} // namespace gb::importers
