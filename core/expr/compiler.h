#pragma once

#include "core/expr/names.h"

namespace gb::expr {

struct Function {
    std::string_view name;
    Op op;
    std::string_view example;
};

inline constexpr std::array functions{Function{"abs", Op::Abs, "abs(x)"},
                                      Function{"min", Op::Min, "min(a, b)"},
                                      Function{"max", Op::Max, "max(a, b)"},
                                      Function{"iff", Op::Iff, "iff(a > b, x, y)"},
                                      Function{"highest", Op::Highest, "highest(bar.h1.high, 20)"},
                                      Function{"lowest", Op::Lowest, "lowest(bar.h1.low, 20)"},
                                      Function{"clock", Op::Clock, "clock('Europe/London')"},
                                      Function{"weekday", Op::Weekday, "weekday('Europe/London')"}};

/// Compiles `text`, adding what it uses to `tables`. It reports every unknown name, and the first mistake of syntax.
tl::expected<Expression, std::vector<Mistake>> compile(std::string_view text, const Vocabulary& vocabulary,
                                                       Tables& tables);

} // namespace gb::expr
