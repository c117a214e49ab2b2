#pragma once

#include "app/cli/commands.h"
#include "core/workspace/backtest.h"

/// From flags as typed to the workspace's requests.
namespace gb::cli {

Result<workspace::DataRequest> dataRequest(const DataFlags& flags);
Result<sim::Settings> runSettings(const RunFlags& flags);
/// Nothing without `--rules`.
std::optional<workspace::RulesRequest> rulesRequest(const RulesFlags& flags);
Result<std::string> examplePath(const std::string& id);

/// Leaves `instant` as it is if nothing was typed.
std::optional<Problem> readInstant(std::string_view flag, const std::string& typed, std::optional<UtcSeconds>& instant);

} // namespace gb::cli
