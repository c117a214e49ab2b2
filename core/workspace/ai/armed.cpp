#include "core/workspace/ai/armed.h"

#include "core/base/text.h"
#include "core/workspace/live/running.h"
#include "core/workspace/playbooks.h"

namespace gb::workspace {

Result<Reloading> reloadArmed(const std::string& folder, const Proposal& proposal, Guarded say) {
    const auto status = runningStatus(folder);
    // Under a changed id, it would take the place of another playbook.
    if (!status || proposal.base.empty() || std::ranges::count(proposal.guarded, "id", &GuardedChange::code) > 0) {
        return {};
    }
    const auto armed = std::ranges::find_if(status->instances, [&proposal](const live::InstanceStatus& each) {
        return each.playbookId == proposal.loaded.playbook->id && each.playbook && !live::isUsers(each.standing);
    });
    if (armed == status->instances.end()) {
        return {};
    }
    const auto& account = status->link.account;
    if (say != Guarded::AcceptedByUser) {
        if (!status->paper && (!account || account->kind == live::AccountInfo::Kind::Real)) {
            return Reloading{.question = account ? Text::tr("It is armed on a REAL account.")
                                                 : Text::tr("It is armed on an account that may be real.")};
        }
        if (armed->playbook->document->source() != proposal.base) {
            return Reloading{.question = Text::tr("The armed version is not the one that this proposal changed, so "
                                                  "other differences would take over with it.")};
        }
    }
    LiveSession::Answer answer;
    const auto playbook = loadPlaybook(proposal.source(), armed->playbookFile).playbook;
    if (!withRunningSession(folder, [&](LiveSession& session) { answer = session.reload(playbook); })) {
        return {};
    }
    try {
        return answer.get().map([] { return Reloading{.done = true}; });
    } catch (const std::future_error&) {
        return fail(Text::tr("The live engine stopped before it took the new version."), Text::tr("Arm it again."));
    }
}

} // namespace gb::workspace
