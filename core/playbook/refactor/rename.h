#pragma once

#include "core/base/problem.h"

#include <string_view>

namespace gb::playbook {

enum class NameKind : std::uint8_t { Phase, Variable, Indicator };

/// The playbook's text with a name changed where it is declared and in every reference, and nothing else touched.
/// The text must parse, but may have other errors. A name that is taken or cannot be written is refused.
Result<std::string> renamed(const std::string& source, NameKind kind, std::string_view from, std::string_view to);

} // namespace gb::playbook
