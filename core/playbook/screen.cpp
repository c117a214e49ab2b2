#include "core/playbook/screen.h"

namespace gb::playbook {
namespace {

bool isPlain(const Formula& side) {
    const expr::Op op = side.root().op;
    return op == expr::Op::Series || op == expr::Op::Constant || op == expr::Op::Variable;
}

/// A side's value at each of the coming openings: a base timeframe's column moves on, and all else stands still.
struct Side {
    const double* values;
    std::size_t stride;
    double fixed;

    /// False if the column does not yet reach back far enough.
    bool aim(const Formula& formula, const expr::Scope& scope, Timeframe base) {
        const expr::Node& node = formula.root();
        if (node.op != expr::Op::Series || node.timeframe != base) {
            *this = {&fixed, 0, formula.evaluate(scope)};
            return true;
        }
        const std::int32_t atNextOpening = scope.closedBars[indexOf(base)] - node.barsBack;
        *this = {scope.columns[node.slot]->data() + std::max(atNextOpening, 0), 1, 0};
        return atNextOpening >= 0;
    }

    [[nodiscard]] double at(std::size_t opening) const { return values[opening * stride]; }
};

} // namespace

Screen::Screen(const Playbook& playbook, const Phase& phase, Timeframe base)
    : base_(base), usable_(!phase.timeout || phase.timeout->timeframe != base) {
    if (!phase.evaluateOn.contains(base)) {
        return;
    }
    for (const Transition& transition : phase.transitions) {
        const std::size_t first = tests_.size();
        for (const Term& term : transition.condition.terms) {
            const Rule* rule = term.kind == Term::Kind::Rule ? &playbook.rules[term.rule] : nullptr;
            if (transition.condition.kind == Term::Kind::All && rule != nullptr && isPlain(rule->left) &&
                isPlain(rule->right)) {
                tests_.push_back({rule});
            }
        }
        usable_ = usable_ && tests_.size() > first && tests_.size() <= mostTests;
        for (Test& test : std::span(tests_).subspan(first)) {
            test.nextTransition = tests_.size();
        }
    }
}

std::size_t Screen::quietOpenings(const expr::Scope& scope, std::size_t most) const {
    if (!usable_ || tests_.empty()) {
        return usable_ ? most : 0;
    }
    std::array<std::array<Side, 2>, mostTests> sides;
    const std::size_t count = tests_.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (!sides[index][0].aim(tests_[index].rule->left, scope, base_) ||
            !sides[index][1].aim(tests_[index].rule->right, scope, base_)) {
            return 0;
        }
    }
    for (std::size_t opening = 0; opening < most; ++opening) {
        for (std::size_t index = 0; index < count;) {
            const Test& test = tests_[index];
            if (!expr::compare(sides[index][0].at(opening), test.rule->comparison, sides[index][1].at(opening))) {
                index = test.nextTransition;
            } else if (++index == test.nextTransition) {
                return opening;
            }
        }
    }
    return most;
}

} // namespace gb::playbook
