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
          scope_{binding.columns.data(), cursor.closedBars.data(), variables, playbook_.slots.zones.data(), this} {}
    Evaluation(const Evaluation&) = delete;
    Evaluation& operator=(const Evaluation&) = delete;
    ~Evaluation() override = default;

    [[nodiscard]] bool holds(const Condition& condition) const {
        return desk_.wants().rules ? explain(condition) : test<false>(condition);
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

    /// When explaining, it computes every rule and records each; the verdict is the same.
    template <bool explaining>
    [[nodiscard]] bool test(const Term& group) const;
    template <bool explaining>
    [[nodiscard]] bool test(std::size_t ruleIndex) const;
    [[nodiscard]] bool explain(const Condition& condition) const;
    [[nodiscard]] std::string_view absentLevel(const Rule& rule) const;
    [[nodiscard]] std::string_view absentLevel(const Formula& formula, const expr::Node& node) const;

    const Playbook& playbook_;
    const engine::Desk& desk_;
    const engine::Cursor& cursor_;
    expr::Scope scope_;
    const engine::Position* supposed_ = nullptr;
};

} // namespace gb::playbook
