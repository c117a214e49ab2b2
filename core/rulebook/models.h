#pragma once

#include "core/rulebook/environment.h"
#include "core/rulebook/flank.h"

#include <variant>

namespace gb::rulebook {

/// What the models see on one side at the close of one entry bar.
struct Hunt {
    const Rulebook& rules;
    const Flank& own;
    const Flank& opposite;
    int bar = 0;
    bool inWindow = false;    ///< The bar opened and closed in one Silver Bullet window.
    bool windowSpent = false; ///< That window has had its setup.

    [[nodiscard]] std::variant<Setup, Miss> tryModel(Model model) const;
};

/// What a model lacks at a bar on which it has got nowhere.
Miss::Lack firstLackOf(Model model);

} // namespace gb::rulebook
