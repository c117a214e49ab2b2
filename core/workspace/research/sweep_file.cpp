#include "core/workspace/research/sweep_file.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/importers/fields.h"
#include "core/importers/text_file.h"
#include "core/research/trials/grid.h"
#include "core/workspace/exports.h"
#include "core/workspace/files.h"

#include <numeric>

namespace gb::workspace {
namespace {

using research::SweepRow;
using research::SweepTable;

constexpr std::string_view sweepColumns =
    "total_trades,net_profit,profit_factor,max_drawdown,max_drawdown_percent,win_rate,average_r,sharpe,skew,kurtosis,"
    "days,drawdown_limit_at,error,row,rows,sweep";
constexpr auto sweepColumnCount = static_cast<std::size_t>(std::ranges::count(sweepColumns, ',')) + 1;
constexpr std::size_t largestSweepFile = std::size_t{1} << 30U;

std::string sweepHeader(const SweepTable& table) {
    std::string header;
    for (const std::string& path : table.paths) {
        header += csvTextCell(path) + ',';
    }
    return header.append(sweepColumns) + '\n';
}

std::string sweepLine(const SweepTable& table, const SweepRow& row) {
    const auto ratio = [](std::optional<double> number) { return number ? fmt::format("{:.6f}", *number) : ""; };
    std::string line;
    for (const double value : row.values) {
        line += document::jsonNumber(value) + ',';
    }
    const research::Score& score = row.score;
    const auto& sharpe = score.sharpe;
    line += !row.error.empty()
                ? ",,,,,,,,,,,"
                : fmt::format("{},{:.2f},{},{:.2f},{:.6f},{},{},{},{}", score.trades, toMoney(score.netProfit),
                              ratio(score.profitFactor), toMoney(score.maxDrawdown), score.maxDrawdownPercent,
                              ratio(score.winRate), ratio(score.averageR),
                              sharpe ? fmt::format("{:.6f},{:.6f},{:.6f},{}", sharpe->yearly, sharpe->skew,
                                                   sharpe->kurtosis, sharpe->days)
                                     : ",,,",
                              score.drawdownLimitAt ? isoTime(*score.drawdownLimitAt) : "");
    return line + fmt::format(",{},{},{},{}\n", csvTextCell(row.error), row.number + 1, table.rowsInAll, table.id);
}

/// Takes a line's cells from the left, and notes whether each was what it should be.
class SweepCells {
public:
    explicit SweepCells(std::string_view line) : sound_(importers::splitFields(line, ',', cells_)) {}

    [[nodiscard]] std::size_t left() const { return cells_.size() - next_; }
    [[nodiscard]] bool sound() const { return sound_; }
    void require(bool condition) { sound_ = sound_ && condition; }

    std::string text() {
        std::string cell(next_ < cells_.size() ? cells_[next_++] : "");
        for (auto at = cell.find("\"\""); at != std::string::npos; at = cell.find("\"\"", at + 1)) {
            cell.erase(at, 1);
        }
        return cell;
    }
    std::optional<double> number(bool required) {
        const std::string cell = text();
        const auto parsed = parseNumber(cell);
        require(parsed || (cell.empty() && !required));
        return parsed;
    }
    std::int64_t count(bool required) {
        const double parsed = number(required).value_or(0);
        require(isSmallWhole(parsed) && parsed >= 0);
        return sound_ ? static_cast<std::int64_t>(parsed) : 0;
    }

private:
    importers::Fields cells_;
    std::size_t next_ = 0;
    bool sound_;
};

research::Score readScore(SweepCells& cells, bool ran) {
    research::Score score{.trades = cells.count(ran),
                          .netProfit = roundCents(100 * cells.number(ran).value_or(0)),
                          .profitFactor = cells.number(false),
                          .maxDrawdown = roundCents(100 * cells.number(ran).value_or(0)),
                          .maxDrawdownPercent = cells.number(ran).value_or(0),
                          .winRate = cells.number(false),
                          .averageR = cells.number(false)};
    const auto yearly = cells.number(false);
    const bool varied = yearly.has_value();
    const research::Sharpe sharpe{yearly.value_or(0), cells.number(varied).value_or(0),
                                  cells.number(varied).value_or(0), cells.count(varied)};
    score.sharpe = varied ? std::optional(sharpe) : std::nullopt;
    if (const std::string time = cells.text(); !time.empty()) {
        const auto parsed = parseInstant(time);
        cells.require(parsed.has_value());
        score.drawdownLimitAt = parsed.value_or(0);
    }
    return score;
}

/// A table of that one row, without its paths.
std::optional<SweepTable> readSweepLine(std::string_view line, std::size_t axes) {
    constexpr std::size_t idLength = 16;
    SweepCells cells(line);
    cells.require(cells.left() == axes + sweepColumnCount);
    SweepRow row;
    while (row.values.size() < axes) {
        row.values.push_back(cells.number(true).value_or(0));
    }
    const bool ran = !SweepCells(cells).text().empty();
    row.score = readScore(cells, ran);
    row.error = cells.text();
    row.number = static_cast<std::size_t>(cells.count(true) - 1);
    const auto rowsInAll = static_cast<std::size_t>(cells.count(true));
    SweepTable table{cells.text(), {}, rowsInAll, {row}};
    const bool whole = cells.sound() && ran == row.error.empty() && row.number < rowsInAll &&
                       rowsInAll <= research::mostCombinations && table.id.size() == idLength;
    return whole ? std::optional(std::move(table)) : std::nullopt;
}

std::vector<std::string_view> sweepLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.push_back(trimmed(text.substr(0, end)));
        text.remove_prefix(std::min(end + (text.substr(end).starts_with("\r\n") ? 2 : 1), text.size()));
    }
    return lines;
}

Problem otherSweep(const std::string& path, std::int64_t line, const std::string& first) {
    return {path, line, 0, Text::tr("This is not of the same sweep as {0}.", first),
            Text::tr("Run every shard with the same strategy, data, settings, --vary, --random and --seed, and the "
                     "same version of Glassbox.")};
}

/// Gathers shards, and knows which file each row came from.
class ShardMerger {
public:
    Result<void> add(const std::string& path) {
        const auto text = importers::readTextFile(path, largestSweepFile);
        if (!text) {
            return fail(text.error());
        }
        files_.push_back(path);
        const std::vector<std::string_view> lines = sweepLines(*text);
        const auto header = std::ranges::find_if_not(lines, &std::string_view::empty);
        Result<void> added = addHeader(header == lines.end() ? "" : *header, header - lines.begin() + 1);
        for (auto line = header; added && ++line != lines.end();) {
            if (line->find_first_not_of(',') != std::string_view::npos) {
                added = addRow(*line, line - lines.begin() + 1);
            }
        }
        return added;
    }

    Result<SweepTable> whole() {
        if (table_.rows.empty() || table_.rows.size() < table_.rowsInAll) {
            return fail(missingRows());
        }
        std::ranges::sort(table_.rows, {}, &SweepRow::number);
        return std::move(table_);
    }

private:
    Result<void> addHeader(std::string_view line, std::int64_t number) {
        SweepCells cells(line);
        std::vector<std::string> paths;
        std::vector<std::string> names;
        while (cells.left() > 0) {
            auto& kind = cells.left() > sweepColumnCount ? paths : names;
            kind.push_back(cells.text());
        }
        if (paths.empty() || joined(names, ",") != sweepColumns) {
            return fail({files_.back(), number, 0, Text::tr("These are not the columns of a sweep."),
                         Text::tr("Give the files as glassbox-cli sweep wrote them, with commas between cells.")});
        }
        if (files_.size() > 1 && paths != table_.paths) {
            return fail(otherSweep(files_.back(), number, files_.front()));
        }
        table_.paths = paths;
        return {};
    }

    Result<void> addRow(std::string_view line, std::int64_t number) {
        auto read = readSweepLine(line, table_.paths.size());
        if (!read) {
            return fail({files_.back(), number, 0, Text::tr("This row is cut short or was changed."),
                         Text::tr("Copy the file again, or run its shard again.")});
        }
        if (table_.rows.empty()) {
            table_.id = read->id;
            table_.rowsInAll = read->rowsInAll;
            fileOfRow_.resize(read->rowsInAll);
        }
        if (read->id != table_.id || read->rowsInAll != table_.rowsInAll) {
            return fail(otherSweep(files_.back(), number, files_[*fileOfRow_[table_.rows.front().number]]));
        }
        const std::size_t row = read->rows.front().number;
        if (const auto earlier = fileOfRow_[row]) {
            return fail({files_.back(), number, 0,
                         Text::tr("Row {0} is repeated: {1} has it too.", row + 1, files_[*earlier]),
                         Text::tr("Give each shard once, all with the same N in --shard I/N.")});
        }
        fileOfRow_[row] = files_.size() - 1;
        if (!table_.rows.empty() && fileOfRow_[table_.rows.back().number] == fileOfRow_[row]) {
            shards_ = std::gcd(shards_, static_cast<std::int64_t>(row - table_.rows.back().number));
        }
        table_.rows.push_back(std::move(read->rows.front()));
        return {};
    }

    [[nodiscard]] Problem missingRows() const {
        constexpr std::size_t mostNamed = 10;
        if (table_.rows.empty()) {
            return {.cause = Text::tr("The files hold no rows."), .remedy = Text::tr("Give every shard's file.")};
        }
        const auto count = static_cast<std::size_t>(shards_);
        std::vector<std::string> names;
        for (std::size_t row = 0; row < fileOfRow_.size() && names.size() < mostNamed; ++row) {
            const std::string name = count > 1 ? fmt::format("{}/{}", row % count + 1, count) : std::to_string(row + 1);
            if (!fileOfRow_[row] && std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
        const std::string list = joined(names) + (names.size() == mostNamed ? ", …" : "");
        const std::size_t missing = table_.rowsInAll - table_.rows.size();
        return {.cause = count > 1
                             ? Text::tr("{0} of {1} rows are missing, from shard {2}.", missing, table_.rowsInAll, list)
                             : Text::tr("{0} of {1} rows are missing: {2}.", missing, table_.rowsInAll, list),
                .remedy = Text::tr("Run what is missing, and give every shard's file.")};
    }

    SweepTable table_;
    std::vector<std::string> files_;
    std::vector<std::optional<std::size_t>> fileOfRow_;
    std::int64_t shards_ = 0; ///< The step from row to row within a file, as far as it has shown.
};

} // namespace

std::string sweepCsv(const SweepTable& table) {
    std::string csv = sweepHeader(table);
    for (const SweepRow& row : table.rows) {
        csv += sweepLine(table, row);
    }
    return csv;
}

Result<SweepTable> mergeSweepFiles(const std::vector<std::string>& paths) {
    ShardMerger merger;
    for (const std::string& path : paths) {
        if (const auto added = merger.add(path); !added) {
            return fail(added.error());
        }
    }
    return merger.whole();
}

PartialSweep::PartialSweep(const std::string& path, const SweepTable& table)
    : file_(QString::fromStdString(path)), table_(table) {}

Result<std::vector<SweepRow>> PartialSweep::open() {
    std::vector<SweepRow> rows;
    if (file_.fileName().isEmpty()) {
        return rows;
    }
    const std::string text = file_.open(QIODevice::ReadOnly) ? file_.readAll().toStdString() : "";
    file_.close();
    for (const std::string_view line : sweepLines(text)) {
        auto read = readSweepLine(line, table_.paths.size());
        if (read && read->id == table_.id && read->rowsInAll == table_.rowsInAll) {
            rows.push_back(std::move(read->rows.front()));
        }
    }
    std::ignore =
        file_.open(rows.empty() ? QIODevice::Append | QIODevice::Truncate : QIODevice::OpenMode(QIODevice::Append));
    // The last line may have been cut short, and must not run into the next.
    return write(rows.empty() ? sweepHeader(table_) : "\n").map([&] { return std::move(rows); });
}

Result<void> PartialSweep::add(const SweepRow& row) {
    return file_.fileName().isEmpty() ? Result<void>() : write(sweepLine(table_, row));
}

Result<void> PartialSweep::write(const std::string& text) {
    if (file_.isOpen() && file_.write(text.data(), std::ssize(text)) == std::ssize(text) && file_.flush()) {
        return {};
    }
    return fail({.file = file_.fileName().toStdString(),
                 .cause = Text::tr("The finished rows could not be written: {0}.", failureOf(file_)),
                 .remedy = Text::tr("Check that its folder exists and has room, then run the same sweep again.")});
}

} // namespace gb::workspace
