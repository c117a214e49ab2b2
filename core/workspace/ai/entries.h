#pragma once

#include "core/playbook/playbook.h"

/// A playbook's entries and what they rest on, for holding one version against another.
namespace gb::workspace {

/// One way in which a variable gets a value.
struct VariableSource {
    const playbook::Transition* setter; ///< Null for an entry's own stop or target.
    const playbook::Formula* value;     ///< Null if the entry has none.
};

std::vector<VariableSource> sourcesOf(const playbook::Playbook& playbook, std::size_t variable);

/// A stop at a fixed number, such as 0, is as good as none, and so is one at a variable that only holds such a number.
bool followsMarket(const playbook::Playbook& playbook, const playbook::Formula& level);

struct GuardedEntry {
    const playbook::Playbook* playbook;
    const playbook::Phase* phase;
    const playbook::actions::OpenTrade* order;
    std::size_t to; ///< The phase that it leads to.

    /// The expression that sizes it; null for `risk.max_lot`.
    [[nodiscard]] const playbook::Formula* size() const {
        return order->riskPercent ? &*order->riskPercent : order->lot ? &*order->lot : nullptr;
    }
    [[nodiscard]] std::string sizeText() const {
        return size() == nullptr ? "risk.max_lot" : (order->riskPercent ? "risk_pct " : "lot ") + size()->text();
    }
    [[nodiscard]] std::string title() const;
    [[nodiscard]] bool hasStop() const { return order->stop && followsMarket(*playbook, *order->stop); }
};

std::vector<GuardedEntry> entriesOf(const playbook::Playbook& playbook);

/// The entry that `entry` is a version of: the one in the same place among those of its phase and direction. If their
/// number has changed there is no telling which, so it is held to them all.
std::vector<GuardedEntry> precedentsOf(const GuardedEntry& entry, std::vector<GuardedEntry> before,
                                       std::vector<GuardedEntry> after);

} // namespace gb::workspace
