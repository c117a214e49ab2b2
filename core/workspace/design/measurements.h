#pragma once

#include "core/document/document.h"

#include <map>
#include <memory>

namespace gb::workspace {

/// How one part of a playbook fared in a backtest.
struct Measure {
    std::int64_t evaluations = 0;
    std::int64_t passed = 0;
    std::int64_t soleBlocker = 0;  ///< For a rule: how often it alone kept its condition from holding.
    std::int64_t withoutValue = 0; ///< For a rule: how often one of its sides had no value.
    std::int64_t taken = 0;        ///< For a transition, a timeout or `on_trade_closed`: how often it was followed.

    /// From 0 to 1.
    [[nodiscard]] double shareTrue() const {
        return evaluations == 0 ? 0 : static_cast<double>(passed) / static_cast<double>(evaluations);
    }
};

struct Measurements {
    std::shared_ptr<const document::Document> document; ///< The text that was run.
    /// By the JSON pointer of each rule, transition, management rule, hold rule, timeout and `on_trade_closed`.
    std::map<std::string, Measure, std::less<>> parts;
};

} // namespace gb::workspace
