#pragma once

#include "core/research/trials/grid.h"
#include "core/research/trials/knobs.h"
#include "core/workspace/backtest.h"

/// A backtest's strategy with some of its numbers changed. These functions read files.
namespace gb::workspace {

struct StrategyKnobs {
    std::string name;
    std::vector<research::Knob> knobs; ///< The playbook's, then the rulebook's.
};

Result<StrategyKnobs> knobsOf(const BacktestRequest& request);

/// Makes the backtest of any combination, from the files as they were when it was opened.
class Variants {
public:
    /// Refuses a path that leads to no number, and a range that the number cannot take.
    static Result<Variants> open(const BacktestRequest& request, const std::vector<research::Axis>& axes);

    /// One value for each axis.
    [[nodiscard]] BacktestRequest with(std::span<const double> values) const;
    [[nodiscard]] Result<sim::Scenario> prepare(std::span<const double> values, const sim::Markets& markets,
                                                const sim::Settings& settings, const Progress& progress,
                                                sim::Feeds* feeds) const;

    [[nodiscard]] const std::vector<double>& unchangedValues() const { return unchangedValues_; }
    [[nodiscard]] const std::vector<std::string>& symbols() const { return symbols_; }
    /// What the files say, whatever their names, layout and line ends.
    [[nodiscard]] const std::string& content() const { return content_; }

private:
    [[nodiscard]] std::optional<Problem> checkRanges(const std::vector<research::Knob>& knobs,
                                                     const std::vector<research::Axis>& axes) const;

    BacktestRequest request_;
    research::Stencil playbook_;
    research::Stencil rulebook_;
    std::vector<double> unchangedValues_;
    std::vector<std::string> symbols_;
    std::string content_;
};

} // namespace gb::workspace
