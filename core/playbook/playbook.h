#pragma once

#include "core/document/document.h"
#include "core/engine/risk.h"
#include "core/engine/trade.h"
#include "core/expr/names.h"
#include "core/indicators/catalog.h"

#include <memory>
#include <set>
#include <variant>

/// A playbook as it runs: derived from its document, with every name resolved to an index.
/// Each `span` is a place in that document.
namespace gb::playbook {

using document::Span;

inline constexpr std::size_t mostPhases = 1'000;
inline constexpr std::size_t mostIndicators = 500;

struct Formula : expr::Expression {
    Span span;
};

struct Rule {
    Formula left;
    Formula right;
    expr::Comparison comparison = expr::Comparison::Equal;
    bool crosses = false;   ///< The comparison, `>` or `<`, must also have been false one bar earlier.
    std::size_t ifTrue = 0; ///< The rule to try next, or the verdict of its whole condition.
    std::size_t ifFalse = 0;
    std::string description;
    Span span;

    [[nodiscard]] std::string_view operatorName() const;
    /// `left operator right`, as written.
    [[nodiscard]] std::string text() const;
    /// `_price > 0`, the way to write "always", since a condition without rules is false.
    [[nodiscard]] bool isUnconditional() const;
};

/// Whether two sides are a plain column and 0, as in the usual test that a level exists.
bool testsPresence(const expr::Node& left, const expr::Node& right);

/// A rule, or an AND or OR of further terms. A group with no terms is false.
struct Term {
    enum class Kind : std::uint8_t { Rule, All, Any };

    Kind kind = Kind::All;
    std::size_t rule = 0; ///< An index into the playbook's rules.
    std::vector<Term> terms;
    Span span;
};

/// Its terms are as they were written. To evaluate it, follow its rules' links from `entry` to one of the two verdicts.
struct Condition : Term {
    static constexpr std::size_t fails = std::numeric_limits<std::size_t>::max() - 1;
    static constexpr std::size_t holds = std::numeric_limits<std::size_t>::max();

    std::size_t entry = fails;
    std::size_t id = 0;
    std::size_t firstRule = 0; ///< Its rules are those from here up to `endRule`.
    std::size_t endRule = 0;
};

namespace actions {

struct SetVariable {
    std::size_t variable = 0;
    Formula value;
};
struct OpenTrade {
    engine::Side side = engine::Side::Buy;
    engine::OrderType type = engine::OrderType::Market;
    std::optional<Formula> price;
    std::optional<Formula> stop;
    std::optional<Formula> target;
    std::optional<Formula> lot;
    std::optional<Formula> riskPercent;
    std::optional<engine::Expiry> expiry;
    Span span;
};
struct CloseTrade {};
struct Log {
    std::string message;
};

struct ModifyStop {
    Formula level;
};
struct ModifyTarget {
    Formula level;
};
struct TrailStop {
    Formula distance;
    std::optional<Formula> step;
};
struct PartialClose {
    double percent = 100;
};

} // namespace actions

using Action = std::variant<actions::SetVariable, actions::OpenTrade, actions::CloseTrade, actions::Log>;
using ManagementAction =
    std::variant<actions::ModifyStop, actions::ModifyTarget, actions::TrailStop, actions::PartialClose>;

/// A phase's index; `noPhase` only in a playbook with errors.
inline constexpr std::size_t noPhase = std::numeric_limits<std::size_t>::max();

struct Transition {
    std::size_t to = noPhase;
    int priority = 0;
    bool emergency = false;
    Condition condition;
    std::vector<Action> actions;
    bool closes = false;
    bool lostAction = false; ///< An action could not be read; only in a playbook with errors.
    engine::ExitReason exitReason = engine::ExitReason::SignalExit;
    Span span;

    /// Its first `open_trade`, if any.
    [[nodiscard]] const actions::OpenTrade* entry() const;
};

struct ManagementRule {
    std::string name;
    bool once = false;
    Condition when;
    ManagementAction action;
    Span span;
};

struct HoldRule {
    std::size_t name = 0; ///< An index into the playbook's hold names: phases that use one name share a streak.
    Condition when;
    int warnAfter = 12;
    int expireAfter = 24; ///< 0 is never.
    Span span;
};

struct Timeout {
    int bars = 1;
    Timeframe timeframe = Timeframe::M1;
    std::size_t to = noPhase;
    std::optional<bool> close;
    Span span;
};

struct Phase {
    std::string name;
    std::string description;
    TimeframeSet evaluateOn;
    std::vector<Transition> transitions; ///< In the order in which they are tried.
    std::optional<Timeout> timeout;
    std::vector<ManagementRule> management;
    std::vector<HoldRule> holdRules;
    std::optional<std::size_t> onTradeClosed;
    Span span;

    [[nodiscard]] bool managesTrades() const { return !management.empty() || onTradeClosed; }
};

struct Indicator {
    std::string id;
    const indicators::IndicatorSpec* spec = nullptr; ///< Null only in a playbook with errors.
    Timeframe timeframe = Timeframe::M1;
    indicators::Params params;
    Span span;
};

struct Variable {
    enum class Type : std::uint8_t { Float, Int, Bool, String };

    std::string name;
    Type type = Type::Float;
    double initial = 0;
    std::optional<Span> declaredAt;
    bool isRead = false;
    /// For a string: the texts that it is ever set to; nothing if it may be given another variable's.
    std::optional<std::set<double>> textsGiven = std::set<double>();

    /// `int` truncates, and `bool` becomes 0 or 1.
    [[nodiscard]] double stored(double value) const;
};

/// The two variables that `open_trade` sets, which exist without being declared.
inline constexpr std::size_t initialStopVariable = 0;
inline constexpr std::size_t initialTargetVariable = 1;

enum class Autonomy : std::uint8_t { SignalOnly, SemiAuto, FullAuto };

struct Playbook {
    std::shared_ptr<const document::Document> document;
    std::string file; ///< For messages.

    std::string id;
    std::string name;
    std::string description;
    std::vector<std::string> symbols;
    Autonomy autonomy = Autonomy::SignalOnly;
    std::vector<Indicator> indicators;
    std::vector<Variable> variables;
    std::vector<Phase> phases;
    std::size_t initialPhase = noPhase;
    engine::RiskLimits risk;

    std::vector<Rule> rules;
    std::size_t conditionCount = 0;
    std::vector<std::string> holdNames;
    std::vector<std::string> brokenExpressions; ///< Only in a playbook with errors.
    expr::Tables tables;
    PerTimeframe<std::optional<Span>> timeframeUses; ///< The first place that needs each timeframe.

    [[nodiscard]] TimeframeSet timeframes() const;
    [[nodiscard]] bool timeoutCloses(const Timeout& timeout) const {
        return timeout.close.value_or(!phases[timeout.to].managesTrades());
    }
    /// The catalog's entry for the output that a node reads; null for anything else.
    [[nodiscard]] const indicators::OutputSpec* outputOf(const expr::Node& node) const;
    /// The indicator that a node reads; null for anything else.
    [[nodiscard]] const Indicator* indicatorOf(const expr::Node& node) const;

    /// Calls `visit(phase, condition)` for every transition, management rule and hold rule.
    template <typename Visit>
    void forEachCondition(Visit visit) const {
        for (const Phase& phase : phases) {
            for (const Transition& transition : phase.transitions) {
                visit(phase, transition.condition);
            }
            for (const ManagementRule& rule : phase.management) {
                visit(phase, rule.when);
            }
            for (const HoldRule& rule : phase.holdRules) {
                visit(phase, rule.when);
            }
        }
    }
};

} // namespace gb::playbook
