#pragma once

#include "core/workspace/ai/proposal.h"

namespace gb::ui {

/// A proposal that the user has chosen to apply. Design carries it out, since it may be editing that playbook.
struct ProposalToApply {
    workspace::Proposal proposal;
    workspace::Guarded say = workspace::Guarded::Refuse;
    std::string path; ///< The playbook's file, if it has one.
    std::function<void(const Result<workspace::LibraryEntry>&)> done;
};

} // namespace gb::ui
