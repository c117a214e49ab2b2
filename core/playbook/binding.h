#pragma once

#include "core/engine/feed.h"
#include "core/playbook/screen.h"

namespace gb::playbook {

/// A playbook with one symbol's columns in its slots.
struct Binding {
    std::shared_ptr<const Playbook> playbook;
    std::shared_ptr<const engine::Feed> feed; ///< Owns the columns.
    std::vector<const Column*> columns;
    std::vector<Screen> screens; ///< One for each phase.
};

/// The place in the playbook that needs finer bars than the history has, if there is one.
std::optional<Problem> needsFinerBars(const Playbook& playbook, const History& history);

/// Computes the indicator outputs that the playbook reads. It is refused if it needs finer bars than the feed has.
Result<std::shared_ptr<const Binding>> bind(const std::shared_ptr<const Playbook>& playbook,
                                            const std::shared_ptr<engine::Feed>& feed, const Progress& progress = {});

} // namespace gb::playbook
