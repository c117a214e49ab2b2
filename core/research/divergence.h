#pragma once

#include "core/research/conversation/transcript.h"

namespace gb::research {

/// One of two runs that are compared.
struct ComparedRun {
    const Transcript& transcript;
    const playbook::Playbook& playbook;
    const std::vector<SymbolSpec>& symbols;
};

struct Divergence {
    UtcSeconds from = 0; ///< The first and last tick of the period that both cover, which is all that is compared.
    UtcSeconds until = 0;
    bool phasesCompared = false;    ///< Only when both playbooks have phases of the same names.
    std::optional<UtcSeconds> time; ///< Nothing if they decide alike throughout.
};

/// The first tick at which two runs differ in an order, a fill, a refusal, a held exit or a change of phase. Money is
/// not compared, and nor is the close at the end of the data.
Result<Divergence> firstDivergence(const ComparedRun& a, const ComparedRun& b, const Progress& progress = {});

/// Each value that differs between two documents, as `pointer: old → new`.
std::vector<std::string> differencesBetween(const document::Node& a, const document::Node& b);

} // namespace gb::research
