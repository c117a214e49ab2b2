#pragma once

#include "core/base/problem.h"
#include "core/indicators/indicator.h"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace gb::indicators {

inline constexpr int longestPeriod = 100'000;

enum class ParamKind { Whole, Number, Flag, Choice };

struct ParamSpec {
    std::string_view name;
    ParamKind kind = ParamKind::Whole;
    double defaultValue = 0; ///< A flag is 0 or 1, and a choice is an index into `choices`.
    double lowest = 1;
    double highest = longestPeriod;
    std::vector<std::string_view> aliases;
    std::vector<std::string_view> choices;
};

/// What an output measures, so that lint can tell a sound comparison from an unsound one.
enum class Unit {
    Price,      ///< A level on the price axis.
    Distance,   ///< A difference of prices, such as ATR or MACD.
    Oscillator, ///< A number on a scale of its own.
    Flag,       ///< 0 or 1.
    Code,       ///< One of a few whole numbers, such as a trend of 1, -1 or 0.
    Count,
};

/// How the chart draws an output. A `Steps` line holds its value until it changes.
enum class Plot { None, Line, Steps, Histogram };

struct OutputSpec {
    std::string_view name;
    Unit unit = Unit::Price;
    Plot plot = Plot::Line;
    std::optional<double> lowest;  ///< It is never under this.
    std::optional<double> highest; ///< It is never over this.
    bool zeroIsAbsent = false;     ///< 0 stands for a level that does not exist.
    std::vector<std::string_view> aliases;
};

enum class Placement { OnPrice, OwnPane };

/// A value for each of an indicator's parameters, in catalog order.
using Params = std::vector<double>;

/// The one description of an indicator, which serves the engine, lint, the chart and the reference.
struct IndicatorSpec {
    std::string_view name;
    const char* summary = ""; ///< One sentence, for `Text::tr`.
    std::vector<ParamSpec> params;
    std::vector<OutputSpec> outputs;
    Placement placement = Placement::OnPrice;
    std::vector<double> guideLevels; ///< Dashed lines in its pane, such as 30 and 70.
    /// The index of the first bar with values.
    std::size_t (*firstValueIndex)(const Params&) = nullptr;
    std::unique_ptr<Indicator> (*create)(const Params&) = nullptr;

    [[nodiscard]] Params defaults() const;
    /// By name or alias.
    [[nodiscard]] std::optional<std::size_t> findParam(std::string_view paramName) const;
    [[nodiscard]] std::optional<std::size_t> findOutput(std::string_view outputName) const;
    [[nodiscard]] std::vector<std::string> paramNames() const;
    [[nodiscard]] std::vector<std::string> outputNames() const;
};

std::span<const IndicatorSpec* const> catalog();
/// In any letter case; null when there is none.
const IndicatorSpec* findIndicator(std::string_view name);
std::vector<std::string> indicatorNames();

/// A parameter as a playbook or the command line gives it. Text may also spell a number or a flag.
using GivenParam = std::variant<double, bool, std::string>;

/// Checks type and range. The problem has a cause and a remedy; the caller adds the place.
Result<double> readParam(const ParamSpec& spec, const GivenParam& given);

} // namespace gb::indicators
