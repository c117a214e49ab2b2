#include "core/playbook/management.h"

namespace gb::playbook {
namespace {

using Why = engine::events::ActionSkipped::Why;

struct Manager {
    engine::RuleTag tag;
    const Evaluation& evaluation;
    const engine::Desk& desk;
    engine::Position position;

    Managed operator()(const actions::ModifyStop& modify) const {
        return move(&engine::Levels::stop, -1, evaluation.value(modify.level));
    }

    Managed operator()(const actions::ModifyTarget& modify) const {
        return move(&engine::Levels::target, 1, evaluation.value(modify.level));
    }

    Managed operator()(const actions::TrailStop& trail) const {
        const SymbolSpec& symbol = desk.symbol();
        const int sign = signOf(position.side);
        const double price = symbol.toPrice(closingPrice()) - sign * evaluation.value(trail.distance);
        const double step = trail.step ? evaluation.value(*trail.step) : 0;
        if (!hasValue(price) || !hasValue(step)) {
            return skip(Why::NoValue, noValue);
        }
        if (position.levels.stop) {
            const Ticks tightening = sign * (symbol.toTicks(price) - *position.levels.stop);
            if (tightening < 1 || below(symbol.toPrice(tightening), step)) {
                return {};
            }
        }
        return move(&engine::Levels::stop, -1, price, engine::StopKind::Trailed);
    }

    Managed operator()(const actions::PartialClose& partial) const {
        if (partial.percent == 100) {
            return {engine::intents::Exit{}, true};
        }
        const SymbolSpec& symbol = desk.symbol();
        const LotSteps lots = symbol.toLotSteps(symbol.toLots(position.lots) * partial.percent / 100);
        if (std::min(lots, position.lots - lots) < symbol.minimumLots) {
            return skip(Why::UnderMinimumLot, symbol.toLots(lots));
        }
        return {engine::intents::ClosePart{lots, tag}, true};
    }

    [[nodiscard]] Ticks closingPrice() const { return evaluation.quote().closingPrice(position.side); }

    /// `towardsProfit` is 1 for a target and -1 for a stop.
    [[nodiscard]] Managed move(std::optional<Ticks> engine::Levels::* which, int towardsProfit, double price,
                               engine::StopKind kind = engine::StopKind::Moved) const {
        if (!hasValue(price)) {
            return skip(Why::NoValue, noValue);
        }
        const Ticks level = desk.symbol().toTicks(price);
        if (!engine::clears(level, towardsProfit * signOf(position.side), closingPrice(), desk.symbol())) {
            return skip(Why::InvalidLevel, desk.symbol().toPrice(level));
        }
        engine::Levels levels = position.levels;
        levels.*which = level;
        if (levels == position.levels) {
            return {std::nullopt, true};
        }
        return {engine::intents::SetLevels{levels, kind, tag}, true};
    }

    [[nodiscard]] Managed skip(Why why, double value) const {
        desk.recordChange<engine::events::ActionSkipped>(tag.name, why, value);
        // A position only shrinks, so a part that is too small now will never be large enough.
        return {std::nullopt, why == Why::UnderMinimumLot};
    }
};

} // namespace

Managed manage(const ManagementRule& rule, std::size_t index, const Evaluation& evaluation, const engine::Desk& desk) {
    return std::visit(Manager{{rule.name, index}, evaluation, desk, desk.position()}, rule.action);
}

} // namespace gb::playbook
