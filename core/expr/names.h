#pragma once

#include "core/base/problem.h"
#include "core/expr/expression.h"

#include <functional>
#include <map>
#include <optional>

namespace gb::expr {

using ZoneLookup = std::function<Result<ZoneClock>(std::string_view name)>;

inline constexpr std::array<std::string_view, 5> barFields{"open", "high", "low", "close", "volume"};

/// The names that a strategy declares for its expressions.
struct Vocabulary {
    struct Indicator {
        std::string id;
        Timeframe timeframe = Timeframe::M1;
        /// Names and aliases, with the output that each stands for. Empty if the declaration is at fault, in which
        /// case any field passes, so that one mistake makes one finding.
        std::vector<std::pair<std::string, std::size_t>> fields;
    };
    struct Variable {
        std::string name;
        Type type = Type::Number;
    };

    std::vector<Indicator> indicators;
    std::vector<Variable> variables;                      ///< A variable's slot is its index.
    std::map<std::string, double, std::less<>> constants; ///< By whole name, such as `risk.max_lot`.
    ZoneLookup findZone;
};

/// An indicator's output, or one of `barFields`.
struct ColumnSource {
    std::optional<std::size_t> indicator;
    std::size_t field = 0;
    Timeframe timeframe = Timeframe::M1;

    bool operator==(const ColumnSource&) const = default;
};

/// What a strategy's expressions use, each once; a slot is an index into one of these.
struct Tables {
    std::vector<ColumnSource> columns;
    std::vector<ZoneClock> zones;
    std::map<std::string, double, std::less<>> texts; ///< Each with the number that stands for it.

    std::int32_t column(const ColumnSource& source);
    double text(std::string_view value);
};

/// What is wrong with an expression. `begin` and `end` are bytes of its text.
struct Mistake {
    enum class Kind : std::uint8_t { Syntax, BadValue, UnknownReference };

    Kind kind = Kind::Syntax;
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string cause;
    std::string remedy;
    std::optional<std::string> replacement;
};

/// The node for a name such as `ind.rsi.value` or `_price`, which starts at byte `begin` of its expression.
tl::expected<Node, Mistake> resolveName(std::string_view name, std::size_t begin, const Vocabulary& vocabulary,
                                        Tables& tables);

} // namespace gb::expr
