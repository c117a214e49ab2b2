#pragma once

#include "core/base/problem.h"

#include <optional>
#include <string_view>

namespace gb::research {

inline constexpr std::size_t mostCombinations = 1'000'000;

/// A number to vary, and the values that it takes.
struct Axis {
    std::string path;
    std::vector<double> values; ///< Rising, and all different.
};

/// From `PATH=FROM:TO:STEP` or `PATH=A,B,C`.
Result<Axis> parseAxis(std::string_view typed);

/// Some of a grid's combinations, drawn at random with none twice.
struct Sample {
    std::size_t count = 0;
    std::uint64_t seed = 1;
};

/// The combinations to try, as numbered rows in which the last axis changes fastest.
class Grid {
public:
    static Result<Grid> of(std::vector<Axis> axes, std::optional<Sample> sample = {});

    [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
    [[nodiscard]] std::vector<std::string> paths() const;
    [[nodiscard]] std::size_t rows() const { return drawn_.empty() ? static_cast<std::size_t>(cells_) : drawn_.size(); }
    [[nodiscard]] std::vector<double> valuesOf(std::size_t row) const;

private:
    std::vector<Axis> axes_;
    std::uint64_t cells_ = 1;
    std::vector<std::uint64_t> drawn_; ///< Empty when every cell is a row.
};

/// Every `count`-th row, so that slow and quick combinations are dealt out evenly.
struct Shard {
    std::size_t number = 1; ///< From 1.
    std::size_t count = 1;

    [[nodiscard]] bool holds(std::size_t row) const { return row % count == number - 1; }
};

/// From `I/N`.
Result<Shard> parseShard(std::string_view typed);

} // namespace gb::research
