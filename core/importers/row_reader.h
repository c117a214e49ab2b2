#pragma once

#include "core/importers/bar_file.h"
#include "core/importers/fields.h"
#include "core/importers/layout.h"
#include "core/importers/line_reader.h"

#include <memory>

namespace gb::importers {

/// What bars and ticks share: a row's shape, time and symbol, and what becomes of a row that cannot be read.
/// Each `read…` member answers false once it has set the problem.
class RowReader {
public:
    RowReader(const std::string& path, const Layout& fileLayout, Notes& fileNotes);
    RowReader(const RowReader&) = delete;
    RowReader& operator=(const RowReader&) = delete;
    virtual ~RowReader() = default;

    [[nodiscard]] const Problem& problem() const { return problem_; }
    [[nodiscard]] std::size_t size() const { return file.bars.size(); }
    void reserve(std::size_t rows) { file.bars.reserve(rows); }

    /// Reads `next`, which `lines` has just given, and may take more of them.
    bool read(const Line& next, LineReader& lines);
    /// Leaves the reader empty.
    Result<BarFile> finish();

protected:
    /// A shortcut for the commonest rows: takes those that follow `line`, and leaves the first of any other kind.
    virtual void readPlainRows(LineReader& /*lines*/) {}
    virtual bool readValues(const WrittenTime& time) = 0;
    virtual Result<void> conclude() = 0;

    [[nodiscard]] bool keepsBasis(const WrittenTime& time) const { return basis_ == time.basis; }
    bool readBasis(const WrittenTime& time, std::int64_t& seconds);
    /// Above zero. `name` is marked with `Text::trLater`.
    std::optional<WrittenNumber> readPrice(std::size_t column, const char* name);
    void countDecimals(int decimals) {
        ++file.decimals[std::min(static_cast<std::size_t>(decimals), file.decimals.size() - 1)];
    }
    void leaveOutForNoPrices();
    bool refuse(std::size_t column, std::string cause, std::string remedy = {});
    bool refuseAsImpossible(std::size_t column, std::string cause);
    [[nodiscard]] std::string writtenTime() const;

    const Layout& layout;
    const Columns& columns;
    Notes& notes;
    TimeParser times;
    BarFile file;
    Line line;
    Fields fields;

private:
    bool readRow();
    bool readShape();
    bool readSymbol();
    bool readUnendedRow();
    bool refuseTime();
    bool passOver();
    bool skip(const Problem& problem, Oddity oddity);
    [[nodiscard]] bool mayBeFooter() const;

    Problem problem_;
    Oddity fault_ = Oddity::Unreadable;
    std::optional<WrittenTime::Basis> basis_;
    std::optional<Problem> footer_; ///< Why its first line is no row, should rows follow after all.
    std::optional<Problem> firstSkipped_;
    Tally skipped_;
    Tally withoutPrices_;
};

std::unique_ptr<RowReader> barRowReader(const std::string& path, const Layout& layout, Notes& notes);
/// Makes M1 bars of the Bid, each with its number of ticks and its lowest spread, as MetaTrader does.
std::unique_ptr<RowReader> tickRowReader(const std::string& path, const Layout& layout, Notes& notes);

} // namespace gb::importers
