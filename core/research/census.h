#pragma once

#include "core/sim/scenario.h"

namespace gb::research {

/// How a playbook's rules fared over a run. A rule is counted whenever its condition is evaluated.
struct Census {
    struct RuleCounts {
        std::int64_t evaluations = 0;
        std::int64_t passed = 0;
        std::int64_t withoutValue = 0;
        std::int64_t soleBlocker = 0;    ///< It alone kept its condition from holding.
        std::int64_t passedOnAbsent = 0; ///< Its condition held thanks to it, while a level that it read was absent.
        std::string_view lacking;        ///< The last part that had no value.
        std::string_view absent;
    };
    struct ConditionCounts {
        std::int64_t evaluations = 0;
        std::int64_t passed = 0;
        std::int64_t voidedByNoValue = 0;
        std::string_view lacking;
    };
    struct RefusalCounts {
        engine::Refusal first;
        std::size_t symbol = 0;
        std::int64_t count = 0;
    };

    std::int64_t ticks = 0;
    std::vector<RuleCounts> rules;
    std::vector<ConditionCounts> conditions;
    std::vector<bool> phasesVisited;
    std::vector<RefusalCounts> refusals;
    std::int64_t unfilledOrders = 0;
    /// How often each management rule moved a stop away from the price, by the rule's condition.
    std::vector<std::int64_t> stopsWidened;
};

/// Runs the scenario with every rule explained. The census points into the playbook.
Result<Census> takeCensus(const sim::Scenario& scenario, const Progress& progress = {});

/// A rule for a sentence: as it is written, with its description if it has one.
std::string quoteRule(const playbook::Rule& rule);

} // namespace gb::research
