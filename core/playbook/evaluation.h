#pragma once

#include "core/engine/desk.h"
#include "core/playbook/binding.h"

namespace gb::playbook {

/// What a playbook's expressions see during one step, and the one evaluator of its conditions.
class Evaluation final : expr::Facts {
public:
    Evaluation(const Binding& binding, const engine::Desk& desk, const engine::Cursor& cursor, const double* variables)
        : playbook_(*binding.playbook),
          desk_(desk),
          cursor_(cursor),
          scope_{binding.columns.data(), cursor.closedBars.data(), variables, playbook_.tables.zones.data(), this} {}
    Evaluation(const Evaluation&) = delete;
    Evaluation& operator=(const Evaluation&) = delete;
    ~Evaluation() override = default;

    [[nodiscard, gnu::always_inline]] bool holds(const Condition& condition) const {
        if (desk_.wants().rules) [[unlikely]] {
            explain(condition);
        }
        return decide(condition);
    }
    [[nodiscard]] double value(const Formula& formula) const { return formula.evaluate(scope_); }
    [[nodiscard]] std::string_view lackingPart(const Formula& formula) const { return formula.lackingPart(scope_); }
    [[nodiscard]] const engine::Quote& quote() const { return cursor_.quote; }

    /// The desk's position, unless a transition's earlier actions have put another in its place.
    [[nodiscard]] engine::Position position() const { return supposed_ != nullptr ? *supposed_ : desk_.position(); }
    /// Null goes back to the desk's own.
    void suppose(const engine::Position* position) { supposed_ = position; }

private:
    [[nodiscard]] double value(expr::Fact fact) const override;
    [[nodiscard]] UtcSeconds time() const override { return cursor_.quote.time; }
    [[nodiscard]] double tradeValue(expr::Fact fact) const;

    [[nodiscard, gnu::always_inline]] bool decide(const Condition& condition) const {
        std::size_t next = condition.entry;
        while (next < Condition::fails) {
            const Rule& rule = playbook_.rules[next];
            next = passes(rule) ? rule.ifTrue : rule.ifFalse;
        }
        return next == Condition::holds;
    }
    [[nodiscard, gnu::always_inline]] bool passes(const Rule& rule) const {
        return expr::compare(value(rule.left), rule.comparison, value(rule.right)) &&
               (!rule.crosses || wasNotSoBefore(rule));
    }
    [[nodiscard]] bool wasNotSoBefore(const Rule& cross) const;
    /// Records every rule, those that the verdict does not need too.
    void explain(const Condition& condition) const;
    [[nodiscard]] std::string_view absentLevel(const Rule& rule) const;
    [[nodiscard]] std::string_view absentLevel(const Formula& formula, const expr::Node& node) const;

    const Playbook& playbook_;
    const engine::Desk& desk_;
    const engine::Cursor& cursor_;
    expr::Scope scope_;
    const engine::Position* supposed_ = nullptr;
};

} // namespace gb::playbook
