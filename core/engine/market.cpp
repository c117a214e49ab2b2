#include "core/engine/market.h"

namespace gb::engine {

Market::Market(std::vector<SymbolSetup> symbols) {
    for (SymbolSetup& setup : symbols) {
        Symbol& state = symbols_.emplace_back();
        state.centsPerTickAndStep = setup.spec.contractSize * (100 * setup.spec.lotStep) / setup.spec.ticksPerUnit();
        state.fixedRate = setup.conversion.rate;
        // Days are always followed, for the daily limits and swap.
        setup.followed.add(Timeframe::D1);
        for (const Timeframe timeframe : allTimeframes) {
            if (timeframe > setup.base && setup.followed.contains(timeframe)) {
                state.slower.emplace_back(timeframe);
            }
        }
        state.setup = std::make_shared<const SymbolSetup>(std::move(setup));
    }
}

void Market::closeSlowerBars(Symbol& state) {
    const UtcSeconds time = state.cursor.quote.time;
    const ZoneClock& clock = state.setup->clock;
    const bool baseSpansDays = state.setup->base >= Timeframe::D1;
    state.nextBucketCheck = baseSpansDays ? time : std::numeric_limits<UtcSeconds>::max();
    for (BucketTracker& tracker : state.slower) {
        if (tracker.entersNewBucket(time, clock) && state.started) {
            close(state.cursor, tracker.timeframe());
        }
        state.nextBucketCheck = std::min(state.nextBucketCheck, tracker.unchangedUntil());
    }
    if (!state.started || baseSpansDays || state.cursor.justClosed.contains(Timeframe::D1)) {
        state.cursor.day = dayOf(clock.toLocal(time));
    }
    state.started = true;
}

double Market::converted(const SymbolSetup& setup, double quoteCents, Ticks price) const {
    const Conversion& conversion = setup.conversion;
    if (conversion.kind == Conversion::Kind::OwnPrice) {
        return quoteCents / setup.spec.toPrice(std::max<Ticks>(price, 1));
    }
    const double rate = spec(conversion.symbol).toPrice(std::max<Ticks>(quote(conversion.symbol).bid, 1));
    return conversion.kind == Conversion::Kind::TimesSymbol ? quoteCents * rate : quoteCents / rate;
}

} // namespace gb::engine
