#pragma once

#include "core/research/moment.h"
#include "core/research/rule_words.h"

namespace gb::research {

/// Why a playbook did what it did at one tick, in words.
struct Why {
    /// A rule, or the start of a group inside a condition.
    struct Line : RuleAccount {
        int depth = 0;
    };
    /// A transition, a management rule or a hold rule of the phase.
    struct Check {
        enum class Verdict : std::uint8_t { Passed, Failed, Stopped, NotTried };

        std::string title;
        Verdict verdict = Verdict::NotTried; ///< `Stopped`: its rules held, but it was refused, void or held.
        std::string outcome;
        std::vector<Line> lines;
    };

    UtcSeconds time = 0;
    std::string headline;
    std::string context;             ///< The phase, what had closed, and how near its timeout was.
    std::vector<std::string> events; ///< What happened, in order, the bar's own fills included.
    std::vector<Check> checks;
};

Why explain(const playbook::Playbook& playbook, const SymbolSpec& symbol, const Moment& moment);

} // namespace gb::research
