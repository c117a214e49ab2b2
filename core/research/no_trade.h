#pragma once

#include "core/research/census.h"

namespace gb::research {

/// For a run without a trade: the refusals or the rules that stopped it, as sentences.
std::vector<std::string> explainNoTrade(const sim::Scenario& scenario, const Census& census);

} // namespace gb::research
