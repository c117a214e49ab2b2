#pragma once

#include "core/workspace/ai/advice.h"

namespace gb::workspace {

/// The data of a request, cut into the period that the model is told of and the one that is withheld from it.
class Trial {
public:
    /// Nothing if the request has no data and its playbook no kept run. A demo market has `playbook`'s symbols.
    static Result<std::optional<Trial>> open(const AdviceRequest& request, const playbook::Playbook& playbook,
                                             const Progress& progress);

    [[nodiscard]] const Period& seen() const { return seen_; }
    [[nodiscard]] const Period& withheld() const { return withheld_; }

    /// It cannot read a withheld bar, so all that a prompt says of the data comes from it.
    [[nodiscard]] Result<sim::Scenario> onSeen(std::shared_ptr<const playbook::Playbook> playbook,
                                               const Progress& progress) const;
    /// Fills in the proposal's evidence and its measured warnings. `before` is null if there is none that runs.
    /// The problem is only for cancelling.
    Result<void> test(const std::shared_ptr<const playbook::Playbook>& before, Proposal& proposal,
                      const Progress& progress) const;

private:
    Trial(sim::Markets markets, sim::Settings settings);

    Result<void> cut(const AdviceRequest& request);
    [[nodiscard]] Result<sim::Scenario> on(const Period& period, std::shared_ptr<const playbook::Playbook> playbook,
                                           const Progress& progress) const;

    sim::Markets markets_;
    sim::Settings settings_;
    Period seen_;
    Period withheld_;
};

} // namespace gb::workspace
