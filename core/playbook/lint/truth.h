#pragma once

#include "core/playbook/playbook.h"

/// What can be proved of conditions without data. Warm-up is left aside, and variables may hold anything of their type.
namespace gb::playbook {

enum class Truth : std::uint8_t { Never, Maybe, Always };

Truth truthOf(const Playbook& playbook, const Rule& rule);

/// Whether the rule reads `trade.*` whatever its `iff`s choose, and so is false without a position.
bool needsPosition(const Rule& rule);
bool needsPosition(const Playbook& playbook, const Term& term);

/// A rule as one quantity against a number: `a < b` is `a - b` against 0. Rules on one quantity can be compared.
struct Claim {
    std::string quantity;
    expr::Comparison comparison = expr::Comparison::Equal;
    double number = 0;
    bool crosses = false;
    const expr::Node* subject = nullptr; ///< The quantity, if the other side was a plain number.

    [[nodiscard]] bool contradicts(const Claim& other) const;
    /// One of the two always holds.
    [[nodiscard]] bool completes(const Claim& other) const;
    [[nodiscard]] bool implies(const Claim& other) const;
};

/// Nothing for a rule with an error.
std::optional<Claim> claimOf(const Rule& rule);

} // namespace gb::playbook
