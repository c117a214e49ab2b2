#include "core/workspace/ai/proposal.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/ai/changes.h"
#include "core/workspace/ai/guards.h"
#include "core/workspace/ai/wider_stops.h"
#include "core/workspace/design/editing.h"
#include "core/workspace/playbooks.h"

#include <mutex>

namespace gb::workspace {
namespace {

/// So that of two proposals on one text, the second meets a conflict.
std::recursive_mutex applyingProposals;

std::string versionNote(const Proposal& proposal) {
    std::vector<std::string> places;
    places.reserve(proposal.changes.size());
    for (const PlaybookChange& change : proposal.changes) {
        places.push_back(printable(change.place));
    }
    return places.size() == 1 ? Text::tr("From the chat: {0}", places.front())
                              : Text::tr("From the chat: {0} changes", places.size());
}

Result<Draft> draftInLibrary(const std::string& folder, const std::string& text) {
    const auto library = listLibrary(folder);
    if (!library) {
        return fail(library.error());
    }
    const playbook::Loaded loaded = loadPlaybook(text, {});
    Result<Draft> draft = Draft{.base = text, .text = text};
    for (const LibraryEntry& entry : *library) {
        if (loaded.asRead && entry.id == loaded.asRead->id) {
            draft = openEntry(folder, entry.key);
            if (!draft || draft->text == text) {
                break;
            }
        }
    }
    return draft;
}

} // namespace

std::string Proposal::guardedText() const {
    std::vector<std::string> sentences;
    std::ranges::transform(guarded, std::back_inserter(sentences), &GuardedChange::sentence);
    return joined(sentences, " ");
}

Result<Proposal> makeProposal(const std::string& base, const std::string& source) {
    Proposal proposal{base, loadPlaybook(source, {})};
    if (auto errors = document::errorsAsProblem(proposal.loaded.findings, {})) {
        return fail(std::move(*errors));
    }
    const playbook::Playbook& playbook = *proposal.loaded.playbook;
    proposal.warnings = placedMessages(playbook, proposal.loaded.findings);
    proposal.evidence.untested = Text::tr("There was no price data to test it on.");
    if (base.empty()) {
        proposal.cautions = cautionsFor(playbook);
        return proposal;
    }
    const playbook::Loaded before = loadPlaybook(base, {});
    proposal.changes = changesBetween(before.document->root(), playbook.document->root());
    const auto earlier = before.asRead ? before.asRead : std::make_shared<playbook::Playbook>();
    proposal.guarded = guardedChanges(*earlier, playbook);
    proposal.cautions = widerStops(*earlier, playbook);
    return proposal;
}

Problem proposalConflict() {
    return {.cause = Text::tr("The playbook has changed since this was proposed, so nothing was overwritten."),
            .remedy = Text::tr("Ask again, for a proposal on its present text.")};
}

Result<void> checkApplicable(const Proposal& proposal, const std::string& present, Guarded guarded) {
    if (present != proposal.base) {
        return fail(proposalConflict());
    }
    if (!proposal.guarded.empty() && guarded != Guarded::AcceptedByUser) {
        return fail(Text::tr("The proposal needs your explicit say: {0}", proposal.guardedText()),
                    Text::tr("Accept these in the chat panel or with --accept-guarded, or ask for one without them."));
    }
    return {};
}

Result<LibraryEntry> applyToDraft(const std::string& folder, const Draft& draft, const Proposal& proposal,
                                  Guarded guarded) {
    if (proposal.base.empty()) {
        return createLibraryEntry(folder, proposal.source(), Text::tr("Built in the chat"));
    }
    const std::scoped_lock lock(applyingProposals);
    if (const auto applicable = checkApplicable(proposal, draft.text, guarded); !applicable) {
        return fail(applicable.error());
    }
    const bool linked = !draft.linkedPath.empty();
    const auto saved = linked ? readLinkedFile(draft.linkedPath).value_or(std::nullopt).value_or(draft.base)
                              : readVersion(folder, draft.key).value_or(draft.base);
    if (saved != draft.base) {
        return fail(proposalConflict());
    }
    // The library first, so that the file is never replaced without a copy.
    auto entry = keepVersion(folder, draft, draft.text, draft.isEdited() ? Text::tr("Before the chat's change") : "");
    if (!entry) {
        return entry;
    }
    if (linked) {
        const auto written =
            writeLinkedFile({.linkedPath = draft.linkedPath, .base = draft.base, .text = proposal.source()});
        if (!written || !*written) {
            return fail(written ? proposalConflict() : written.error());
        }
    }
    return saveVersion(folder, entry->key, proposal.source(), versionNote(proposal)).map(&SavedVersion::entry);
}

Result<LibraryEntry> applyProposal(const std::string& folder, LibraryKey key, const Proposal& proposal,
                                   Guarded guarded) {
    return (proposal.base.empty() ? Draft() : openEntry(folder, key)).and_then([&](const Draft& draft) {
        return applyToDraft(folder, draft, proposal, guarded);
    });
}

Result<LibraryEntry> applyToPath(const std::string& folder, const std::string& path, const Proposal& proposal,
                                 Guarded guarded) {
    const bool isFile = !path.empty() && !path.starts_with(':');
    auto draft = isFile ? openFile(folder, path) : draftInLibrary(folder, proposal.base);
    if (draft && isFile) {
        // Its entry's last version may be older than the file.
        draft->base = draft->text = readPlaybookText(path).value_or("");
    }
    return draft.and_then([&](const Draft& found) { return applyToDraft(folder, found, proposal, guarded); });
}

} // namespace gb::workspace
