#include "core/importers/day_order.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/fields.h"
#include "core/importers/line_reader.h"

namespace gb::importers {
namespace {

constexpr int months = 12;

class Evidence {
public:
    void add(const WrittenDate& date) {
        const auto [first, second, third] = date.parts;
        firstIsNoMonth_ = firstIsNoMonth_ || first > months;
        secondIsNoMonth_ = secondIsNoMonth_ || second > months;
        // 24/01/13 may start with its year. Of the outer parts, the day is the one that moves alone.
        const auto movesAlone = [&](std::size_t part) {
            std::array<int, 3> others = date.parts;
            others[part] = last_ ? last_->parts[part] : 0;
            return last_ && others == last_->parts && others != date.parts;
        };
        yearIsLast_ = yearIsLast_ || !date.shortYear || movesAlone(0);
        yearIsFirst_ = yearIsFirst_ || (date.shortYear && movesAlone(2));
        for (std::size_t part = 0; part < moves_.size(); ++part) {
            moves_[part] += movesAlone(part) ? 1 : 0;
        }
        repeats_ += last_ && last_->parts == date.parts ? 1 : 0;
        readsAlike_ = readsAlike_ && first == second;
        last_ = date;
    }

    [[nodiscard]] DayOrder proven() const {
        if (secondIsNoMonth_) {
            return DayOrder::MonthFirst;
        }
        if (yearIsFirst_ && !yearIsLast_) {
            return DayOrder::YearFirst;
        }
        return firstIsNoMonth_ && yearIsLast_ ? DayOrder::DayFirst : DayOrder::Unknown;
    }
    /// Bars that fill their days go on to the next day, not to the same day of the next month.
    [[nodiscard]] DayOrder likely() const {
        const auto [firstMoves, secondMoves] = moves_;
        if ((firstMoves > 0) == (secondMoves > 0) || repeats_ < 3 * (firstMoves + secondMoves)) {
            return DayOrder::Unknown;
        }
        return firstMoves > 0 ? DayOrder::DayFirst : DayOrder::MonthFirst;
    }
    [[nodiscard]] bool makesNoDifference() const { return readsAlike_ && yearIsLast_; }
    [[nodiscard]] bool leavesOnlyTheYearOpen() const { return firstIsNoMonth_; }
    /// No country writes the month first with dots.
    [[nodiscard]] bool isDayFirstByCustom() const { return last_ && last_->dotted && yearIsLast_; }

private:
    std::optional<WrittenDate> last_;
    bool firstIsNoMonth_ = false;
    bool secondIsNoMonth_ = false;
    bool yearIsLast_ = false;
    bool yearIsFirst_ = false;
    bool readsAlike_ = true;
    std::array<std::int64_t, 2> moves_{};
    std::int64_t repeats_ = 0;
};

std::optional<WrittenDate> dateIn(std::string_view field) {
    if (const auto date = takeDate(field)) {
        return date;
    }
    const std::string turned = withDateFirst(field).value_or("");
    field = turned;
    return takeDate(field);
}

} // namespace

Result<DayOrder> settleDayOrder(const std::string& path, const Layout& layout, const Progress& progress, Notes& notes) {
    if (layout.dayOrder != DayOrder::Unknown || layout.times.spreadsheetDays) {
        return layout.dayOrder;
    }
    auto reader = LineReader::open(path, progress);
    if (!reader) {
        return fail(reader.error());
    }
    Evidence evidence;
    std::optional<Problem> doubt;
    Fields fields;
    for (Line line; reader->next(line);) {
        splitFields(line.text, layout.separator, fields);
        if (line.number < layout.firstLine || filledWidth(fields) <= layout.columns.time) {
            continue;
        }
        const std::string_view field = fields[layout.columns.time];
        const auto date = dateIn(field);
        if (!date || !date->yearLast) {
            if (!doubt && isMoment(field)) {
                return DayOrder::Unknown;
            }
            continue;
        }
        if (!doubt) {
            doubt = {path, line.number, columnOf(field, line.text),
                     Text::tr("No date in the file shows which part of {0} is the day and which the month.",
                              inQuotes(field)),
                     Text::tr("Give --date-order dmy, mdy or ymd.")};
        }
        evidence.add(*date);
        if (evidence.proven() != DayOrder::Unknown) {
            return evidence.proven();
        }
    }
    if (reader->problem()) {
        return fail(*reader->problem());
    }
    if (!doubt || evidence.makesNoDifference()) {
        return DayOrder::DayFirst;
    }
    if (const DayOrder order = evidence.likely(); order != DayOrder::Unknown) {
        const std::string name = order == DayOrder::DayFirst ? "dmy" : "mdy";
        notes.assume(path, Text::tr("No day is above 12, so the dates were read in the order in which one day follows "
                                    "another: --date-order {0}.",
                                    name));
        return order;
    }
    if (!evidence.isDayFirstByCustom()) {
        if (evidence.leavesOnlyTheYearOpen()) {
            doubt->cause = Text::tr("No date in the file shows whether the year comes first or last.");
            doubt->remedy = Text::tr("Give --date-order dmy or ymd.");
        }
        return fail(*doubt);
    }
    notes.assume(path, Text::tr("The dates have dots, so they were read as day.month.year: --date-order dmy."));
    return DayOrder::DayFirst;
}

} // namespace gb::importers
