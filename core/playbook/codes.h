#pragma once

#include "core/document/finding.h"

/// The codes of a playbook's findings. Scripts rely on them.
namespace gb::playbook::codes {

using document::codes::badValue;
using document::codes::syntax;
inline constexpr std::string_view unknownIndicator = "unknown-indicator";
inline constexpr std::string_view unknownReference = "unknown-reference";
inline constexpr std::string_view unknownPhase = "unknown-phase";

inline constexpr std::string_view unknownParam = "unknown-param";
inline constexpr std::string_view unreachablePhase = "unreachable-phase";
inline constexpr std::string_view deadEndPhase = "dead-end-phase";
inline constexpr std::string_view emptyConditions = "empty-conditions";
inline constexpr std::string_view alwaysTrue = "always-true";
inline constexpr std::string_view neverTrue = "never-true";
inline constexpr std::string_view shadowedTransition = "shadowed-transition";
inline constexpr std::string_view unitMismatch = "unit-mismatch";
inline constexpr std::string_view noStopLoss = "no-stop-loss";
inline constexpr std::string_view unmanagedPosition = "unmanaged-position";
inline constexpr std::string_view timeoutKeepsPosition = "timeout-keeps-position";
inline constexpr std::string_view unusedIndicator = "unused-indicator";
inline constexpr std::string_view unusedVariable = "unused-variable";
inline constexpr std::string_view broadHoldRule = "broad-hold-rule";

inline constexpr std::string_view measuredAlwaysTrue = "measured-always-true";
inline constexpr std::string_view measuredNeverTrue = "measured-never-true";
inline constexpr std::string_view bindingHoldRule = "binding-hold-rule";
inline constexpr std::string_view absentLevel = "absent-level";
inline constexpr std::string_view stopWidened = "stop-widened";

} // namespace gb::playbook::codes
