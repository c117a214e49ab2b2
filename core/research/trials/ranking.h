#pragma once

#include "core/research/trials/score.h"

namespace gb::research {

struct SweepRow {
    std::size_t number = 0; ///< From 0.
    std::vector<double> values;
    Score score;
    std::string error; ///< Why this combination cannot run; empty if it ran.

    bool operator==(const SweepRow&) const = default;
};

/// A sweep's results, or one shard's part of them.
struct SweepTable {
    std::string id; ///< The same for two sweeps only if they have the same inputs.
    std::vector<std::string> paths;
    std::size_t rowsInAll = 0;
    std::vector<SweepRow> rows; ///< In the order of their numbers.

    /// The different values in one column, rising.
    [[nodiscard]] std::vector<double> valuesOf(std::size_t axis) const;
    bool operator==(const SweepTable&) const = default;
};

/// How a gaining row stands among its neighbours, which are the rows one step away in one number.
enum class Terrain : std::uint8_t {
    Unremarkable,
    Plateau,  ///< Each of at least two neighbours keeps half of its gain or more.
    LonePeak, ///< It beats them all, and on average they keep under half of its gain.
};

std::string titleOf(Terrain terrain);

struct RowRank {
    std::optional<double> value;
    std::optional<double> neighbours; ///< Their mean.
    Terrain terrain = Terrain::Unremarkable;
    std::optional<double> deflatedSharpe;
};

struct Ranking {
    std::vector<RowRank> rows;      ///< One for each of the table's.
    std::vector<std::size_t> order; ///< Indices of the rows that have a value, the best first.
    std::size_t trials = 0;
    double sharpeByLuck = 0;
};

Ranking rank(const SweepTable& table, Objective objective);

} // namespace gb::research
