#pragma once

#include "core/expr/names.h"

namespace gb::expr {

/// Compiles `text`, adding what it uses to `tables`. It reports every unknown name, and the first mistake of syntax.
tl::expected<Expression, std::vector<Mistake>> compile(std::string_view text, const Vocabulary& vocabulary,
                                                       Tables& tables);

} // namespace gb::expr
