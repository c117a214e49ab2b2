#pragma once

#include "core/base/problem.h"
#include "core/engine/market.h"
#include "core/market/history.h"
#include "core/sim/settings.h"

namespace gb::sim {

/// How each history's profits reach the account's currency; only the first `traded` need a way. No rate is guessed,
/// and each choice that is not evident is added to `assumptions`.
Result<std::vector<engine::Conversion>> chooseConversions(const std::vector<std::shared_ptr<const History>>& histories,
                                                          std::size_t traded, const Settings& settings,
                                                          std::vector<std::string>& assumptions);

} // namespace gb::sim
