#pragma once

#include "core/rulebook/rulebook.h"

#include <algorithm>

namespace gb::rulebook {

/// The rules of a whole run: a rulebook, its later versions, and the news.
struct Regime {
    struct Version {
        UtcSeconds from = std::numeric_limits<UtcSeconds>::min();
        std::shared_ptr<const Rulebook> rulebook;
    };

    std::vector<Version> versions;            ///< In time order. The first has been in force from the start.
    std::shared_ptr<const Calendar> calendar; ///< Null if there is none.
    bool tradesAlone = true;                  ///< Else only its environment and risk apply, to a playbook.
    bool needsCalendar = false; ///< As in live trading: where no calendar covers the time, entries are refused.

    [[nodiscard]] std::size_t versionAt(UtcSeconds time) const {
        const auto later = std::ranges::upper_bound(versions.begin() + 1, versions.end(), time, {}, &Version::from);
        return static_cast<std::size_t>(later - versions.begin()) - 1;
    }
    [[nodiscard]] const Rulebook& at(UtcSeconds time) const { return *versions[versionAt(time)].rulebook; }
    [[nodiscard]] const Rulebook& first() const { return *versions.front().rulebook; }
};

} // namespace gb::rulebook
