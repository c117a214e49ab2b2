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
        // 24/01/13 may start with its year, unless the first part moves while the others stand still.
        yearIsLast_ = yearIsLast_ || !date.shortYear ||
                      (last_ && first != last_->parts[0] && second == last_->parts[1] && third == last_->parts[2]);
        readsAlike_ = readsAlike_ && first == second;
        last_ = date;
    }

    [[nodiscard]] DayOrder proven() const {
        if (secondIsNoMonth_) {
            return DayOrder::MonthFirst;
        }
        return firstIsNoMonth_ && yearIsLast_ ? DayOrder::DayFirst : DayOrder::Unknown;
    }
    [[nodiscard]] bool makesNoDifference() const { return readsAlike_ && yearIsLast_; }
    /// No country writes the month first with dots.
    [[nodiscard]] bool isDayFirstByCustom() const { return last_ && last_->dotted && yearIsLast_; }

private:
    std::optional<WrittenDate> last_;
    bool firstIsNoMonth_ = false;
    bool secondIsNoMonth_ = false;
    bool yearIsLast_ = false;
    bool readsAlike_ = true;
};

} // namespace

Result<DayOrder> settleDayOrder(const std::string& path, const Layout& layout, const Progress& progress, Notes& notes) {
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
        std::string_view text = field;
        const auto date = takeDate(text);
        if (!date || !date->yearLast) {
            if (!doubt) {
                return DayOrder::Unknown;
            }
            continue;
        }
        if (!doubt) {
            doubt = {path, line.number, columnOf(field, line.text),
                     Text::tr("No date in the file shows which part of {0} is the day and which the month.",
                              inQuotes(field)),
                     Text::tr("Save the dates with the whole year first, as in 2024-01-31.")};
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
    if (!evidence.isDayFirstByCustom()) {
        return fail(*doubt);
    }
    notes.assume(path, Text::tr("The dates have dots, so they were read as day.month.year."));
    return DayOrder::DayFirst;
}

} // namespace gb::importers
