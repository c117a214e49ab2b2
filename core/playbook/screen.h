#pragma once

#include "core/engine/market.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

/// A quick way to rule a phase's conditions out over many bars, by those of their rules whose sides are columns or
/// stand still. It never decides anything: a bar that it cannot rule out gets the usual step.
class Screen {
public:
    /// What is left of a condition without the rules that it cannot follow. It holds whenever the condition does.
    struct Sieve {
        Term::Kind kind = Term::Kind::Any;
        const Rule* rule = nullptr;
        std::vector<Sieve> parts;
    };

    Screen(const Playbook& playbook, const Phase& phase, Timeframe base);

    /// At how many of the next `most` openings, each closing only a base bar, a step would do nothing.
    [[nodiscard]] std::size_t quietOpenings(const expr::Scope& scope, std::size_t most, bool inPosition) const;

private:
    Timeframe base_;
    std::optional<Sieve> whileFlat_; ///< Nothing if no opening can be ruled out.
    std::optional<Sieve> inPosition_;
};

} // namespace gb::playbook
