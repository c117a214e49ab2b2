#pragma once

#include "core/journal/tally.h"

namespace gb::journal {

/// How the trades of one entry rule fared. Every rule of an AND is true at every entry, so they all share one win
/// rate; what tells them apart is how trades fared that passed a rule narrowly and widely.
struct ConditionFigures {
    std::shared_ptr<const Setup> setup; ///< The first that has it: it names the playbook, the symbol and the phase.
    engine::Side side = engine::Side::Buy;
    Rule rule;
    Tally passed;
    Tally failed; ///< Only under an OR.
    /// The distance between its two sides that parts `passed` most evenly; `noValue` if that was always the same.
    double margin = noValue;
    Tally narrow; ///< Passed by at most `margin`.
    Tally wide;
};

/// In order of first occurrence. Rules of different playbooks, symbols, phases or directions are never pooled.
std::vector<ConditionFigures> analyseConditions(const Selection& closed);

} // namespace gb::journal
