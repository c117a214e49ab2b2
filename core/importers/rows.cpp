#include "core/importers/rows.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/row_reader.h"

namespace gb::importers {
namespace {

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
    const auto reader = (layout.columns.ticks ? tickRowReader : barRowReader)(path, layout, notes);
    RowReader& rows = *reader;
    const std::size_t room = limit.most - limit.used;
    for (Line line; lines->next(line);) {
        if (line.number == 1 && !layout.columns.ticks) {
            const std::size_t expected = lines->estimatedLines() + lines->estimatedLines() / 8;
            if (const auto fits =
                    expected > room ? checkRowCount(path, layout, limit, progress.part(0, 0)) : Result<void>();
                !fits) {
                return fail(fits.error());
            }
            rows.reserve(std::min(expected, room));
        }
        if (line.number >= layout.firstLine && !rows.read(line, *lines)) {
            return fail(rows.problem());
        }
        if (rows.size() > room) {
            return tooManyBars(path, limit);
        }
    }
    if (lines->problem()) {
        return fail(*lines->problem());
    }
    return rows.finish();
}

} // namespace gb::importers
