#pragma once

#include "core/playbook/playbook.h"

namespace gb::playbook {

struct MirrorDraft {
    std::string text;                ///< The whole playbook, with the other side added.
    std::string pointer;             ///< Of the first new transition.
    std::vector<std::string> doubts; ///< Sentences about what has no true opposite, for the user to check.
};

/// Drafts the short side from the long, or the long from the short: new transitions and phases that do in a falling
/// market what the old do in a rising one. Nothing that is there is changed, and phases that come before the first
/// rule with a side are shared. `transition` is the JSON pointer of the one to start from; empty for the whole.
Result<MirrorDraft> mirrored(const Playbook& playbook, std::string_view transition = {});

} // namespace gb::playbook
