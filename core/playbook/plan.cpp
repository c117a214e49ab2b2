#include "core/playbook/plan.h"

namespace gb::playbook {
namespace {

using engine::Position;

class Planner {
public:
    Planner(const Playbook& playbook, const Phase& phase, Evaluation& evaluation, engine::Desk& desk,
            std::vector<double>& variables)
        : playbook_(playbook),
          phase_(phase),
          evaluation_(evaluation),
          desk_(desk),
          variables_(variables),
          position_(desk.position()) {}

    Plan run(const Transition& transition, std::vector<double>& variablesAtEntry) {
        evaluation_.suppose(&position_);
        for (; action_ < transition.actions.size() && !plan_.isVoid; ++action_) {
            std::visit([this](const auto& action) { take(action); }, transition.actions[action_]);
            if (plan_.entry && plan_.entryAction == action_) {
                variablesAtEntry = variables_;
            }
        }
        evaluation_.suppose(nullptr);
        return plan_;
    }

private:
    /// 0, and a void plan, when it has no value.
    double need(const Formula& formula) {
        const double value = evaluation_.value(formula);
        if (hasValue(value)) {
            return value;
        }
        if (!std::exchange(plan_.isVoid, true)) {
            plan_.lacking = evaluation_.lackingPart(formula);
        }
        return 0;
    }

    std::optional<Ticks> level(const std::optional<Formula>& formula) {
        return formula ? std::optional(desk_.symbol().toTicks(need(*formula))) : std::nullopt;
    }

    void take(const actions::Log& /*log*/) {}

    void take(const actions::SetVariable& set) {
        variables_[set.variable] = playbook_.variables[set.variable].stored(need(set.value));
    }

    void take(const actions::CloseTrade& /*close*/) {
        if (position_.exists()) {
            (plan_.entry ? plan_.closesEntry : plan_.closesFirst) = true;
            position_ = {};
        }
    }

    void take(const actions::OpenTrade& open) {
        const SymbolSpec& symbol = desk_.symbol();
        engine::Order order{.side = open.side, .type = open.type, .expiry = open.expiry, .origin = phase_.name};
        order.price = level(open.price).value_or(evaluation_.quote().openingPrice(open.side));
        order.levels.stop = level(open.stop);
        variables_[initialStopVariable] = symbol.toPrice(order.levels.stop.value_or(0));
        order.levels.target = level(open.target);
        variables_[initialTargetVariable] = symbol.toPrice(order.levels.target.value_or(0));
        size(open, order);
        if (plan_.isVoid) {
            return;
        }
        if (plan_.entry) {
            desk_.refuse(order, {engine::refusals::inPosition, 1, 1});
            plan_.isVoid = true;
            return;
        }
        plan_.entry = desk_.review(order, plan_.closesFirst ? engine::Replaces::OwnHolding : engine::Replaces::Nothing);
        plan_.entryAction = action_;
        plan_.isVoid = !plan_.entry;
        if (plan_.entry) {
            position_ = {.stage =
                             open.type == engine::OrderType::Market ? Position::Stage::Open : Position::Stage::Pending,
                         .side = open.side,
                         .lots = plan_.entry->lots,
                         .entryPrice = plan_.entry->price,
                         .entryTime = evaluation_.quote().time,
                         .levels = order.levels,
                         .initialStop = order.levels.stop};
        }
    }

    void size(const actions::OpenTrade& open, engine::Order& order) {
        const SymbolSpec& symbol = desk_.symbol();
        const LotSteps most = symbol.toLotSteps(playbook_.risk.maxLot);
        LotSteps asked = most;
        if (open.riskPercent) {
            asked = symbol.toLotSteps(
                desk_.lotsRisking(need(*open.riskPercent), order.price, order.levels.stop.value_or(0)));
        } else if (open.lot) {
            asked = symbol.toLotSteps(need(*open.lot));
        }
        order.lots = std::min(asked, most);
        if (asked > most) {
            order.capped = open.riskPercent ? engine::Capped::RiskSize : engine::Capped::StatedLot;
        }
    }

    const Playbook& playbook_;
    const Phase& phase_;
    Evaluation& evaluation_;
    engine::Desk& desk_;
    std::vector<double>& variables_;
    Position position_;
    std::size_t action_ = 0;
    Plan plan_;
};

} // namespace

Plan planTransition(const Playbook& playbook, const Phase& phase, const Transition& transition, Evaluation& evaluation,
                    engine::Desk& desk, std::vector<double>& variables, std::vector<double>& variablesAtEntry) {
    return Planner(playbook, phase, evaluation, desk, variables).run(transition, variablesAtEntry);
}

} // namespace gb::playbook
