#pragma once

#include "core/research/trials/ranking.h"

#include <QFile>

/// A sweep as CSV. Each line ends with its row's number and the sweep's identity, so a shard needs no other record.
namespace gb::workspace {

std::string sweepCsv(const research::SweepTable& table);

/// Joins the shards of one sweep. Every row must be there exactly once. Paths are UTF-8.
Result<research::SweepTable> mergeSweepFiles(const std::vector<std::string>& paths);

/// The rows of an unfinished sweep, in the order in which they ended. With an empty path it keeps nothing.
class PartialSweep {
public:
    /// `table` must outlive it.
    PartialSweep(const std::string& path, const research::SweepTable& table);

    /// Gives the whole rows of this sweep that the file holds. With none, it is started afresh.
    Result<std::vector<research::SweepRow>> open();
    Result<void> add(const research::SweepRow& row);

private:
    Result<void> write(const std::string& text);

    QFile file_;
    const research::SweepTable& table_;
};

} // namespace gb::workspace
