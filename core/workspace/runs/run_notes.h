#pragma once

#include "core/engine/order.h"

#include <string>
#include <vector>

namespace gb::workspace {

/// What reviewers have added to a run. Each list is in the order of its ticks.
struct RunNotes {
    struct Bookmark {
        engine::Tick tick = 0;
        std::size_t symbol = 0;
        std::string note;

        bool operator==(const Bookmark&) const = default;
    };
    /// The state after a tick can be recomputed, so a named checkpoint is only that tick.
    struct Checkpoint {
        engine::Tick tick = 0;
        std::string name;

        bool operator==(const Checkpoint&) const = default;
    };

    std::vector<Bookmark> bookmarks;
    std::vector<Checkpoint> checkpoints;

    void add(Bookmark bookmark);
    /// It replaces one of the same name.
    void add(Checkpoint checkpoint);
    /// Whether a run of this many ticks and symbols has every place that they name.
    [[nodiscard]] bool fit(engine::Tick ticks, std::size_t symbols) const;

    bool operator==(const RunNotes&) const = default;
};

} // namespace gb::workspace
