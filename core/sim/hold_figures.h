#pragma once

#include "core/engine/events.h"

#include <map>

namespace gb::sim {

struct HoldCounts {
    std::int64_t exitAttempts = 0; ///< For one rule: the attempts in phases that have it.
    std::int64_t blocked = 0;
    std::int64_t longestStreak = 0;
    std::int64_t warnings = 0;
    std::int64_t expiries = 0;
    std::int64_t evaluations = 0;     ///< With a position open, in a phase that has the rule, or any rule.
    std::int64_t trueEvaluations = 0; ///< Those on which the rule, or any rule, was true.

    /// Blocks over attempts.
    [[nodiscard]] std::optional<double> bindingPercent() const;
    [[nodiscard]] std::optional<double> truePercent() const;
};

struct HoldFigures {
    struct Rule {
        std::string name;
        HoldCounts counts;
        Cents netProfitWithout = 0; ///< Of the same run with this rule blocking nothing.
    };

    struct Day {
        HoldCounts counts;
        Cents netProfit = 0; ///< Of the trades that closed that day.
        Cents netProfitWithoutAny = 0;
    };

    HoldCounts total;
    std::vector<Rule> rules;
    std::map<std::int64_t, Day> days; ///< By feed-clock day; only for a playbook with hold rules.
    Cents netProfit = 0;
    Cents netProfitWithoutAny = 0;
};

class HoldRecorder final : public engine::Recorder {
public:
    explicit HoldRecorder(const std::vector<std::string>& names);

    [[nodiscard]] engine::Topics topics() const override { return {.holds = true}; }
    void record(const engine::Event& event) override;
    HoldFigures take() { return std::move(figures_); }

private:
    void count(const engine::Event& event, const engine::events::HoldChecked& checked);
    void count(const engine::Event& event, const engine::events::ExitAttempted& attempt);

    HoldFigures figures_;
    /// The evaluation whose rules were checked last.
    std::pair<engine::Tick, std::optional<std::size_t>> evaluation_{-1, std::nullopt};
    std::vector<std::size_t> checkedNames_;
    bool anyTrue_ = false;
};

} // namespace gb::sim
