#pragma once

#include "core/api/shelf.h"

/// All that the API does to a live session, apart from the kill switch. It arms on paper only, and touches nothing on a
/// real account. Hold `Context::changing` from reading the playbook until these return.
namespace gb::api {

/// Refuses a playbook that is on a real account.
Checked<void> checkNotReal(const Shelved& playbook);

Checked<void> armOnPaper(Context& context, const Shelved& playbook);
/// A position that it holds is managed to its end.
Checked<void> disarm(Context& context, const Shelved& playbook);

/// Lets the present text take over where the playbook is armed. Gives `{"reloaded", "not_reloaded"}`, of which the
/// second is the reason why an armed version goes on. With `onlyFrom`, it replaces no other text than that.
std::string hotReload(Context& context, const Shelved& playbook, const std::optional<std::string>& onlyFrom = {});

} // namespace gb::api
