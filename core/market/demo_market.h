#pragma once

#include "core/market/history.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gb {

std::vector<std::string> demoSymbols();

/// Made-up M1 bars for 2024 on the clock `ny+7`: the same bytes for a seed on every platform.
/// Nothing for a symbol that is not one of `demoSymbols`, letter case and brokers' suffixes aside.
std::optional<History> demoHistory(std::string_view symbol, std::uint64_t seed = 1);

} // namespace gb
