#pragma once

#include "core/playbook/playbook.h"

/// What follows from the verdicts of single rules. `passed(rule)` gives those, by the rule's index.
namespace gb::research {

template <typename Passed>
bool termHolds(const playbook::Term& term, const Passed& passed) {
    if (term.kind == playbook::Term::Kind::Rule) {
        return passed(term.rule);
    }
    const auto holds = [&](const playbook::Term& each) { return termHolds(each, passed); };
    return term.kind == playbook::Term::Kind::Any ? std::ranges::any_of(term.terms, holds)
                                                  : !term.terms.empty() && std::ranges::all_of(term.terms, holds);
}

/// The failed rules that stand in its way, which those beside a true alternative do not.
template <typename Passed>
std::vector<std::size_t> rulesInTheWay(const playbook::Term& term, const Passed& passed) {
    if (termHolds(term, passed)) {
        return {};
    }
    std::vector<std::size_t> rules(term.kind == playbook::Term::Kind::Rule ? 1 : 0, term.rule);
    for (const playbook::Term& each : term.terms) {
        std::ranges::copy(rulesInTheWay(each, passed), std::back_inserter(rules));
    }
    return rules;
}

} // namespace gb::research
