#include "core/sim/run.h"

#include "core/sim/recording.h"

namespace gb::sim {
namespace {
constexpr std::size_t curvePoints = 4'000;
constexpr std::int64_t ticksBetweenReports = 8'192;
constexpr std::size_t ticksAfterVainTry = 4;

/// The first bar in [from, end) that opens at or after `time`, or `end`. Most stretches have no gap, so it first tries
/// the bar that the clock points to.
std::size_t firstBarFrom(const Bars& bars, UtcSeconds time, std::size_t from, std::size_t end) {
    if (from >= end || bars.time[from] >= time) {
        return from;
    }
    const auto barsAway = static_cast<std::size_t>((time - 1 - bars.time[from]) / secondsOf(bars.timeframe)) + 1;
    const std::size_t guess = std::min(from + barsAway, end);
    const UtcSeconds* times = bars.time.data();
    const bool overshot = times[guess - 1] >= time;
    if (!overshot && (guess == end || times[guess] >= time)) {
        return guess;
    }
    return static_cast<std::size_t>(std::lower_bound(times + from, times + (overshot ? guess : end), time) - times);
}
/// A recording's engine is told the whole account's money. This is its first balance with only its own results.
Cents ownBalance(const Recording& recording, const Metrics& metrics, const engine::State& state) {
    const auto& holding = state.instances.front().holding;
    return recording.start.funds.balance + metrics.netProfit() + (holding ? holding->trade.netProfit() : 0);
}

} // namespace

Run::Run(RunSetup setup, engine::State start, std::unique_ptr<ReplayableBroker> broker)
    : setup_(std::move(setup)),
      broker_(std::move(broker)),
      engine_(std::move(start), *broker_, setup_.gate),
      metrics_(engine_.state().balance) {
    layLanes();
    for (std::size_t symbol = 0; symbol < lanes_.size(); ++symbol) {
        for (Lane& lane = lanes_[symbol]; lane.next < lane.first; ++lane.next) {
            engine_.warmUp(opening(symbol), lane.ticks(lane.history->bars.close));
        }
    }
    // Room that is never used costs nothing, and growing would copy.
    engine_.reserveTrades(std::min<std::size_t>(ticksPerCurvePoint_ * curvePoints / 32, 1U << 16U));
    finished_ = nextTime() == std::numeric_limits<UtcSeconds>::max();
}

Run::Run(RunSetup setup, const RunState& checkpoint)
    : setup_(std::move(setup)),
      broker_(checkpoint.broker),
      engine_(checkpoint.engine, *broker_, setup_.gate),
      nextInput_(checkpoint.nextInput),
      metrics_(checkpoint.metrics),
      finished_(checkpoint.finished) {
    layLanes();
    for (std::size_t symbol = 0; symbol < lanes_.size(); ++symbol) {
        lanes_[symbol].next = checkpoint.nextBar[symbol];
    }
}

void Run::layLanes() {
    for (const auto& history : setup_.histories) {
        const auto [first, end] = barsInPeriod(history->bars, setup_.settings);
        lanes_.push_back({history.get(), history->symbol.ticksPerUnit(), first, 0, end});
        ticksPerCurvePoint_ = std::max(ticksPerCurvePoint_, (end - first) / curvePoints + 1);
    }
    openings_.resize(lanes_.size());
    ranges_.resize(lanes_.size());
}

inline Ticks Run::spreadAt(const Bars& bars, std::size_t bar) const {
    const Costs& costs = setup_.settings.costs;
    return std::max<Ticks>(costs.spreadPoints ? *costs.spreadPoints : bars.spreadPoints[bar], costs.minSpreadPoints);
}

inline void Run::markEquity(Cents equity) {
    metrics_.markEquity(equity);
    deepestSinceCurvePoint_ = std::max(deepestSinceCurvePoint_, metrics_.peakEquity - equity);
}

inline engine::Opening Run::opening(std::size_t symbol) const {
    const Lane& lane = lanes_[symbol];
    const Bars& bars = lane.history->bars;
    const Ticks bid = lane.ticks(bars.open);
    return {symbol, {bars.time[lane.next], bid, bid + spreadAt(bars, lane.next)}};
}

inline UtcSeconds Run::nextTime() const {
    UtcSeconds time = std::numeric_limits<UtcSeconds>::max();
    for (const Lane& lane : lanes_) {
        time = std::min(time, lane.nextTime());
    }
    return time;
}

std::span<const engine::Input> Run::dueInputs() {
    const std::size_t first = nextInput_;
    while (nextInput_ < setup_.inputs.size() && setup_.inputs[nextInput_].tick <= engine_.state().tick + 1) {
        ++nextInput_;
    }
    return std::span(setup_.inputs).subspan(first, nextInput_ - first);
}

inline engine::BarRange Run::range(std::size_t symbol) const {
    const Lane& lane = lanes_[symbol];
    const Bars& bars = lane.history->bars;
    return {symbol, lane.ticks(bars.high), lane.ticks(bars.low), lane.ticks(bars.close)};
}

template <std::size_t symbols>
[[gnu::always_inline]] inline void Run::runTick(std::span<const engine::Opening, symbols> openings,
                                                std::span<const engine::BarRange, symbols> ranges, bool isLast) {
    if (symbols != 1 && setup_.recording) {
        setup_.recording->open(engine_, openings.front());
        engine_.runBars(ranges);
        countNewTrades();
        markEquity(ownBalance(*setup_.recording, metrics_, state()) +
                   state().floatingProfit(state().instances.front()));
    } else {
        engine_.openBars(openings, setup_.inputs.empty() ? std::span<const engine::Input>() : dueInputs());
        markEquity(engine_.runBars(ranges));
    }
    if (isLast) {
        finish();
    } else if (--ticksToCurvePoint_ == 0) {
        addCurvePoint();
    }
}

std::size_t Run::markHeldBars(std::size_t most) {
    const Lane lane = lanes_.front();
    const Bars& bars = lane.history->bars;
    const engine::Market& market = state().market;
    const auto [under, over] = broker_->calm(market.cursor(0));
    const engine::Order& held = state().instances.front().holding->order;
    const bool isSell = held.side == engine::Side::Sell;
    const auto closingPrice = [&](std::size_t bar) {
        return lane.ticks(bars.close[bar]) + (isSell ? spreadAt(bars, bar) : 0);
    };
    // Prices are on a tick, so half a tick inside each level tells as surely as whole ticks would, and sooner.
    const double tick = 1 / lane.ticksPerUnit;
    const double floor = (static_cast<double>(under) + 0.5) * tick;
    const double ceiling = (static_cast<double>(over) - 0.5) * tick;
    std::size_t end = lane.next;
    double lowestPrice = std::numeric_limits<double>::max();
    double highestPrice = 0;
    const auto scan = [&](auto spreadOf) {
        for (; end < lane.next + most; ++end) {
            const double spread = spreadOf(end);
            // A file's open can lie just outside its bar.
            if (std::min(bars.low[end], bars.open[end]) < floor ||
                std::max(bars.high[end], bars.open[end]) + spread > ceiling) {
                break;
            }
            const double closing = isSell ? bars.close[end] + spread : bars.close[end];
            lowestPrice = std::min(lowestPrice, closing);
            highestPrice = std::max(highestPrice, closing);
        }
    };
    if (setup_.settings.costs.spreadPoints) {
        scan([fixed = static_cast<double>(spreadAt(bars, end)) * tick](std::size_t /*bar*/) { return fixed; });
    } else {
        scan([&](std::size_t bar) { return static_cast<double>(spreadAt(bars, bar)) * tick; });
    }
    if (end == lane.next) {
        return 0;
    }
    const Ticks lowest = lane.ticks(lowestPrice);
    const Ticks highest = lane.ticks(highestPrice);
    const auto worth = [&](Ticks price) { return market.profit(0, held.side, held.lots, held.price, price); };
    const auto mark = [&](Ticks price) {
        const Cents floating = worth(price);
        const bool quiet = engine_.markQuietly(floating);
        if (quiet) {
            markEquity(state().balance + floating);
        }
        return quiet;
    };
    const engine::Ledger& ledger = state().ledgers.front();
    const Cents toNewPeak = std::min(metrics_.peakEquity - state().balance,
                                     ledger.peakEquity - ledger.balance - state().elsewhere.floatingProfit);
    // Where no close sets a new peak, only the worst and the last leave a trace.
    const bool markedAtOnce = worth(isSell ? lowest : highest) <= toNewPeak && mark(isSell ? highest : lowest);
    std::size_t bar = markedAtOnce ? end - 1 : lane.next;
    while (bar < end && mark(closingPrice(bar))) {
        ++bar;
    }
    return bar - lane.next;
}

std::size_t Run::skipQuietTicks(std::size_t most) {
    Lane& lane = lanes_.front();
    const Bars& bars = lane.history->bars;
    std::size_t quiet = 0;
    if (nextInput_ == setup_.inputs.size()) {
        if (skippableEnd_ <= lane.next) {
            // The last bar is always run, since it ends the run.
            skippableEnd_ = firstBarFrom(bars, state().market.onlyBaseClosesUntil(0), lane.next, lane.end - 1);
        }
        quiet = engine_.quietTicks(std::min(most, skippableEnd_ - lane.next));
    }
    const bool inPosition = state().instances.front().holding.has_value();
    const std::size_t start = lane.next;
    while (lane.next < start + quiet) {
        const std::size_t asked = std::min(start + quiet - lane.next, ticksToCurvePoint_);
        const std::size_t ticks = inPosition ? markHeldBars(asked) : asked;
        if (ticks == 0) {
            break;
        }
        lane.next += ticks - 1;
        engine_.skip(ticks, opening(0), lane.ticks(bars.close));
        ++lane.next;
        markEquity(metrics_.equity);
        ticksToCurvePoint_ -= ticks;
        if (ticksToCurvePoint_ == 0) {
            addCurvePoint();
        } else if (ticks < asked) {
            break;
        }
    }
    if (quiet == 0 && skippableEnd_ > start) {
        nextTryToSkip_ = lane.next + ticksAfterVainTry;
    }
    return lane.next - start;
}

void Run::advance(std::int64_t ticks) {
    if (lanes_.size() == 1 && !setup_.recording) {
        for (Lane& lane = lanes_.front(); ticks > 0 && !finished_; --ticks) {
            const engine::Opening first = opening(0);
            const engine::BarRange rest = range(0);
            runTick<1>(std::span<const engine::Opening, 1>(&first, 1), std::span<const engine::BarRange, 1>(&rest, 1),
                       ++lane.next == lane.end);
            if (ticks > 1 && lane.next >= nextTryToSkip_ && !finished_) {
                ticks -= static_cast<std::int64_t>(skipQuietTicks(static_cast<std::size_t>(ticks - 1)));
            }
        }
    }
    for (; ticks > 0 && !finished_; --ticks) {
        const UtcSeconds time = nextTime();
        std::size_t count = 0;
        bool isLast = true;
        for (std::size_t symbol = 0; Lane& lane : lanes_) {
            if (lane.nextTime() == time) {
                openings_[count] = opening(symbol);
                ranges_[count++] = range(symbol);
                ++lane.next;
            }
            isLast = isLast && lane.next == lane.end;
            ++symbol;
        }
        runTick<std::dynamic_extent>({openings_.data(), count}, {ranges_.data(), count}, isLast);
    }
    countNewTrades();
}

double Run::fractionDone() const {
    double done = 0;
    double all = 0;
    for (const Lane& lane : lanes_) {
        done += static_cast<double>(lane.next - lane.first);
        all += static_cast<double>(lane.end - lane.first);
    }
    return done / all;
}

std::int64_t Run::ticksBefore(UtcSeconds time) const {
    std::int64_t ticks = 0;
    for (const Lane& lane : lanes_) {
        const std::size_t end = std::min(lane.history->bars.firstAtOrAfter(time), lane.end);
        ticks = std::max(ticks, static_cast<std::int64_t>(end) - static_cast<std::int64_t>(lane.next));
    }
    return ticks;
}

bool Run::runToEnd(const Progress& progress) {
    // It stops at each month's end to note the equity, which spares the loop over ticks a test.
    while (!finished_) {
        const ZoneClock& clock = lanes_.front().history->clock;
        const CivilTime now = toCivil(clock.toLocal(nextTime()));
        const auto nextMonth = fromCivil({.year = now.year + now.month / 12, .month = now.month % 12 + 1});
        const UtcSeconds until =
            nextMonth ? std::max(clock.toUtc(*nextMonth), nextTime() + 1) : std::numeric_limits<UtcSeconds>::max();
        while (!finished_ && nextTime() < until) {
            if (!progress.report(fractionDone())) {
                return false;
            }
            advance(std::min(ticksBefore(until), ticksBetweenReports));
        }
        monthEnds_.push_back({now.year, now.month, metrics_.equity});
    }
    return true;
}

void Run::countNewTrades() {
    for (; tradesCounted_ < trades().size(); ++tradesCounted_) {
        metrics_.add(trades()[tradesCounted_]);
    }
}

void Run::addCurvePoint() {
    const Cents balance = setup_.recording ? ownBalance(*setup_.recording, metrics_, state()) : state().balance;
    curve_.push_back({state().time, metrics_.equity, balance, std::exchange(deepestSinceCurvePoint_, 0)});
    ticksToCurvePoint_ = ticksPerCurvePoint_;
}

void Run::finish() {
    if (setup_.recording) {
        Recording::end(engine_);
        countNewTrades();
        metrics_.equity = ownBalance(*setup_.recording, metrics_, state());
    } else {
        engine_.closeAll(engine::ExitReason::EndOfData);
        metrics_.equity = state().equity();
    }
    addCurvePoint();
    finished_ = true;
}

RunState Run::checkpoint() const {
    RunState state{engine_.state(), broker_, {}, nextInput_, metrics_, finished_};
    std::ranges::transform(lanes_, std::back_inserter(state.nextBar), &Lane::next);
    return state;
}

} // namespace gb::sim
