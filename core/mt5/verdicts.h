#pragma once

#include "core/live/link.h"

namespace gb::mt5 {

/// For a trade server's return code. The outcome names no request yet.
live::Outcome outcomeOfReturnCode(std::int64_t returnCode);
/// For a code of the Expert Advisor's or the bridge's own. One that is not known is taken as unresolved.
live::Outcome outcomeOfCode(const std::string& code);
/// The same codes, where a query failed.
Problem problemOfCode(const std::string& code);

} // namespace gb::mt5
