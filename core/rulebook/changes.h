#pragma once

#include "core/rulebook/rulebook.h"

namespace gb::rulebook {

/// Each key whose value differs, as `risk.min_rr: 2 → 3`.
std::vector<std::string> changesBetween(Rules before, Rules after);

/// Those of them that loosen the risk, the news filter or the hours, or enable a model. Live, they wait for the user.
std::vector<std::string> loosenings(const Rules& before, const Rules& after);

} // namespace gb::rulebook
