#pragma once

#include "core/engine/market.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

/// A quick way to rule a phase's transitions out over many bars, by those of their rules that only compare two plain
/// values. It never decides anything: a bar that it cannot rule out gets the usual step.
class Screen {
public:
    Screen(const Playbook& playbook, const Phase& phase, Timeframe base);

    /// At how many of the next `most` openings, each closing only a base bar, a step without a position would do
    /// nothing.
    [[nodiscard]] std::size_t quietOpenings(const expr::Scope& scope, std::size_t most) const;

private:
    static constexpr std::size_t mostTests = 16;

    /// A rule that its transition cannot do without.
    struct Test {
        const Rule* rule = nullptr;
        std::size_t nextTransition = 0; ///< The first test of the transition after its own.
    };

    Timeframe base_;
    bool usable_ = true;
    std::vector<Test> tests_;
};

} // namespace gb::playbook
