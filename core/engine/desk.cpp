#include "core/engine/desk.h"

namespace gb::engine {

double Desk::lotsRisking(double percent, Ticks entry, Ticks stop) const {
    // A stop on the entry price is sized as one tick away, so that the gate can refuse it for what it is.
    const Ticks distance = std::max<Ticks>(std::abs(entry - stop), 1);
    const double steps =
        static_cast<double>(balance()) * percent / 100 / market().centsOf(instance_.symbol, distance, 1, stop);
    return steps * symbol().lotStep;
}

Position Desk::project(const Holding& holding) {
    // An order that is only being cancelled may yet fill, so the strategy must still be able to ask for its exit.
    if (holding.exit && holding.exit->reason) {
        return {};
    }
    const Order& order = holding.order;
    Position position{.stage = holding.stage == Holding::Stage::Open ? Position::Stage::Open : Position::Stage::Pending,
                      .ticket = holding.ticket,
                      .side = order.side,
                      .lots = order.lots,
                      .entryPrice = order.price,
                      .entryTime = holding.trade.entryTime,
                      .levels = order.levels,
                      .initialStop = holding.trade.initialLevels.stop};
    for (const Holding::Change& change : holding.changes) {
        if (change.levels) {
            position.levels = *change.levels;
        } else {
            position.lots = std::min(position.lots, change.lotsToRemain);
        }
    }
    return position;
}

} // namespace gb::engine
