#include "core/research/trials/grid.h"

#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gb::research {
namespace {

/// Empty if a part is not a number.
std::vector<double> numbersBetween(std::string_view text, char separator) {
    std::vector<double> numbers;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(separator, begin), text.size());
        const auto number = parseNumber(trimmed(text.substr(begin, end - begin)));
        if (!number) {
            return {};
        }
        numbers.push_back(*number + 0.0);
        begin = end + 1;
    }
    return numbers;
}

Result<std::vector<double>> steppedValues(double from, double to, double step) {
    constexpr double finestStep = 1e-9;
    if (step < finestStep || to < from) {
        return fail(Text::tr("The range does not rise."),
                    Text::tr("Give FROM:TO:STEP with the lower end first, and a step above 0."));
    }
    const double steps = std::floor((to - from) / step + finestStep);
    if (steps >= static_cast<double>(mostCombinations)) {
        return fail(Text::tr("The range has over {0} values.", grouped(static_cast<double>(mostCombinations))),
                    Text::tr("Use a larger step."));
    }
    std::vector<double> values(static_cast<std::size_t>(steps) + 1);
    for (std::size_t index = 0; index < values.size(); ++index) {
        // Through decimals, so that 0.1 + 2 × 0.1 is the 0.3 that a user would type.
        const double value = from + static_cast<double>(index) * step;
        values[index] = parseNumber(fmt::format("{:.9f}", value)).value_or(value) + 0.0;
    }
    return values;
}

/// Floyd's method, which takes one draw for each cell however large the grid.
std::vector<std::uint64_t> drawCells(std::uint64_t cells, const Sample& sample) {
    Random random(sample.seed);
    std::set<std::uint64_t> drawn;
    for (std::uint64_t last = cells - sample.count; last < cells; ++last) {
        if (!drawn.insert(random.below(last + 1)).second) {
            drawn.insert(last);
        }
    }
    return {drawn.begin(), drawn.end()};
}

} // namespace

Result<Axis> parseAxis(std::string_view typed) {
    const std::size_t sign = typed.rfind('=');
    const std::string_view values = sign == std::string_view::npos ? "" : typed.substr(sign + 1);
    const bool isRange = values.find(':') != std::string_view::npos;
    Axis axis{std::string(trimmed(typed.substr(0, sign))), numbersBetween(values, isRange ? ':' : ',')};
    if (axis.path.empty() || axis.values.empty() || (isRange && axis.values.size() != 3)) {
        return fail(Text::tr("{0} does not say what to vary, and how.", inQuotes(typed)),
                    Text::tr("Write PATH=FROM:TO:STEP or PATH=A,B,C with decimal points, as in "
                             "ind.fast.period=10:30:5."));
    }
    if (isRange) {
        auto stepped = steppedValues(axis.values[0], axis.values[1], axis.values[2]);
        if (!stepped) {
            stepped.error().file = typed;
            return fail(stepped.error());
        }
        axis.values = std::move(*stepped);
    }
    std::ranges::sort(axis.values);
    axis.values.erase(std::unique(axis.values.begin(), axis.values.end()), axis.values.end());
    return axis;
}

Result<Grid> Grid::of(std::vector<Axis> axes, std::optional<Sample> sample) {
    if (axes.empty()) {
        return fail(Text::tr("No number is chosen to vary."), Text::tr("Choose at least one."));
    }
    Grid grid;
    grid.axes_ = std::move(axes);
    for (const Axis& axis : grid.axes_) {
        if (grid.cells_ > std::numeric_limits<std::uint64_t>::max() / axis.values.size()) {
            return fail(Text::tr("The ranges make more combinations than can be counted."),
                        Text::tr("Vary fewer numbers, or use larger steps."));
        }
        grid.cells_ *= axis.values.size();
    }
    const std::uint64_t rows = sample ? std::min<std::uint64_t>(sample->count, grid.cells_) : grid.cells_;
    if (rows == 0 || rows > mostCombinations) {
        return fail(Text::tr("That is {0} combinations, and a sweep takes from 1 to {1}.",
                             grouped(static_cast<double>(rows)), grouped(static_cast<double>(mostCombinations))),
                    Text::tr("Use larger steps, or try some at random with --random N."));
    }
    if (rows < grid.cells_) {
        grid.drawn_ = drawCells(grid.cells_, *sample);
    }
    return grid;
}

std::vector<std::string> Grid::paths() const {
    std::vector<std::string> all;
    std::ranges::transform(axes_, std::back_inserter(all), &Axis::path);
    return all;
}

std::vector<double> Grid::valuesOf(std::size_t row) const {
    std::uint64_t cell = drawn_.empty() ? row : drawn_[row];
    std::vector<double> values(axes_.size());
    for (std::size_t axis = axes_.size(); axis-- > 0;) {
        const std::vector<double>& all = axes_[axis].values;
        values[axis] = all[cell % all.size()];
        cell /= all.size();
    }
    return values;
}

Result<Shard> parseShard(std::string_view typed) {
    const std::vector<double> parts = numbersBetween(typed, '/');
    if (parts.size() != 2 || !std::ranges::all_of(parts, isSmallWhole) || parts[0] < 1 || parts[0] > parts[1]) {
        return fail(Text::tr("{0} is not a shard.", inQuotes(typed)),
                    Text::tr("Give --shard as I/N with I from 1 to N, as in 2/8."));
    }
    return Shard{static_cast<std::size_t>(parts[0]), static_cast<std::size_t>(parts[1])};
}

} // namespace gb::research
