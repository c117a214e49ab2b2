#include "core/workspace/playbooks.h"
#include "ui/chat/proposal_to_apply.h"
#include "ui/design/design_session.h"
#include "ui/design/playbook_document.h"

#include <QFileInfo>

// How a session takes a proposal from any view's chat.
namespace gb::ui {

using workspace::LibraryEntry;

bool DesignSession::isSubjectOf(const ProposalToApply& order) const {
    if (!isOpen() || order.proposal.base.empty()) {
        return false;
    }
    if (!order.path.empty() && !order.path.starts_with(':')) {
        const QString file = QFileInfo(QString::fromStdString(order.path)).canonicalFilePath();
        return (file.isEmpty() ? order.path : file.toStdString()) == open_.linkedPath;
    }
    const auto before = workspace::loadPlaybook(order.proposal.base, {}).asRead;
    return open_.text == order.proposal.base || (open_.isEdited() && before && before->id == document_.asRead()->id);
}

void DesignSession::applyProposal(const ProposalToApply& order) {
    inTurn([this, order] {
        document_.flush();
        const bool isOpenOne = isSubjectOf(order);
        const auto apply = [folder = folder_, draft = open_, isOpenOne, proposal = order.proposal, say = order.say,
                            path = order.path] {
            // An example that is in the library too, unchanged, gets its version there and not in a second entry.
            const bool isExample = draft.key == 0 && draft.linkedPath.empty() && !draft.isEdited();
            Result<LibraryEntry> entry = fail(workspace::proposalConflict());
            if (!isOpenOne || isExample) {
                entry = workspace::applyToPath(folder, path, proposal, say);
            }
            if (isOpenOne && !entry) {
                entry = workspace::applyToDraft(folder, draft, proposal, say);
            }
            // The chat shows the problem, so it is not this session's.
            return Result<Result<LibraryEntry>>(tl::in_place, std::move(entry));
        };
        store(tr("The proposal was not applied."), apply, [this, order, isOpenOne](const Result<LibraryEntry>& entry) {
            if (entry) {
                std::erase_if(library_, [&entry](const LibraryEntry& each) { return each.key == entry->key; });
                library_.insert(library_.begin(), *entry);
            }
            if (entry && isOpenOne) {
                open_.key = entry->key;
                example_.clear();
                if (open_.text == order.proposal.base) {
                    replaceText(tr("Apply the proposal"), order.proposal.source());
                }
                setBase(order.proposal.source());
            } else if (entry && order.proposal.base.empty()) {
                load({.key = entry->key});
            }
            order.done(entry);
        });
    });
}

} // namespace gb::ui
