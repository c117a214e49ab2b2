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

/// The fewest rules that would have to turn for it to hold. Nothing if none could make it.
template <typename Passed>
std::optional<std::size_t> shortfallOf(const playbook::Term& term, const Passed& passed) {
    if (term.kind == playbook::Term::Kind::Rule) {
        return passed(term.rule) ? 0 : 1;
    }
    std::optional<std::size_t> fewest;
    for (const playbook::Term& each : term.terms) {
        const auto own = shortfallOf(each, passed);
        if (term.kind == playbook::Term::Kind::All) {
            if (!own) {
                return std::nullopt;
            }
            fewest = fewest.value_or(0) + *own;
        } else if (own) {
            fewest = std::min(fewest.value_or(*own), *own);
        }
    }
    return fewest;
}

} // namespace gb::research
