#pragma once

#include "core/workspace/ai/proposal.h"

namespace gb::workspace {

struct Reloading {
    bool done = false;
    std::string question; ///< Why it waits for the user's say. Empty if it is done, or nothing is armed.
};

/// Hands an applied proposal to the live session that this program runs, if its playbook is armed there. Without the
/// user's say it does not on a real account, nor when the armed text is not the one that the proposal changed.
/// The problem is the engine's refusal, after which the armed version goes on. It blocks.
Result<Reloading> reloadArmed(const std::string& folder, const Proposal& proposal, Guarded say);

} // namespace gb::workspace
