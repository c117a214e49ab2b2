#pragma once

#include "core/playbook/load.h"
#include "core/workspace/ai/evidence.h"
#include "core/workspace/design/drafts.h"

namespace gb::workspace {

/// One difference between two playbooks, in words. One side is empty for what was added or removed.
struct PlaybookChange {
    std::string place;
    std::string before;
    std::string after;
};

/// A change that no reply may make without the user's explicit say.
struct GuardedChange {
    std::string code; ///< `id`, `symbols`, `autonomy`, `risk`, `size`, `stop`, `direction` or `phases`.
    std::string sentence;
};

/// A playbook from a model that has no lint error. Nothing is changed until it is applied.
struct Proposal {
    std::string base; ///< The text that it was made from; empty for a new playbook.
    playbook::Loaded loaded;
    std::vector<PlaybookChange> changes;
    std::vector<GuardedChange> guarded; ///< None for a new playbook, which is never armed and is `signal_only`.
    /// For a new playbook: limits looser than the defaults, and entries with no stop. For a change: stops that may get
    /// wider, which the window treats as guarded and scripts are only told of.
    std::vector<std::string> cautions;
    std::vector<std::string> warnings; ///< Lint's, with those measured on the seen period once it is tested.
    Evidence evidence;

    [[nodiscard]] const std::string& source() const { return loaded.document->source(); }
    /// The guarded changes as one reason.
    [[nodiscard]] std::string guardedText() const;
};

/// Compares two texts, and tests neither. The problem holds the lint errors of `source`.
Result<Proposal> makeProposal(const std::string& base, const std::string& source);

enum class Guarded : std::uint8_t { Refuse, AcceptedByUser };

/// The refusal for a playbook that has changed since a proposal was made from it.
Problem proposalConflict();
/// Refuses guarded changes that were not accepted, and a `present` text that is not the proposal's base.
Result<void> checkApplicable(const Proposal& proposal, const std::string& present, Guarded guarded);

/// These make it the present version, after `checkApplicable`, and write it to a linked file unless that has changed.
/// The text before it stays among the versions. A new playbook becomes a new entry, whatever else is named.
/// They block. Reloading an armed playbook is the caller's part.
Result<LibraryEntry> applyProposal(const std::string& folder, LibraryKey key, const Proposal& proposal,
                                   Guarded guarded);
/// To a playbook that is being edited.
Result<LibraryEntry> applyToDraft(const std::string& folder, const Draft& draft, const Proposal& proposal,
                                  Guarded guarded);
/// To the file at `path`. For an example's path or none, to the library's playbook with that text or else that id,
/// which is added if there is none.
Result<LibraryEntry> applyToPath(const std::string& folder, const std::string& path, const Proposal& proposal,
                                 Guarded guarded);

} // namespace gb::workspace
