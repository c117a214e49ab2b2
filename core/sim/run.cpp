#include "core/sim/run.h"

namespace gb::sim {
namespace {
constexpr std::size_t curvePoints = 4'000;
constexpr int ticksBetweenReports = 8'192;
} // namespace

Run::Run(RunSetup setup, engine::State start, std::unique_ptr<ReplayableBroker> broker)
    : setup_(std::move(setup)),
      broker_(std::move(broker)),
      engine_(std::move(start), *broker_, setup_.gate),
      metrics_(engine_.state().balance),
      openings_(setup_.histories.size()),
      ranges_(setup_.histories.size()) {
    const Settings& settings = setup_.settings;
    for (const auto& history : setup_.histories) {
        const Bars& bars = history->bars;
        const auto [first, end] = barsInPeriod(bars, settings);
        Lane& lane = lanes_.emplace_back(Lane{history.get(), history->symbol.ticksPerUnit(), first, 0, end});
        for (; lane.next < first; ++lane.next) {
            engine_.warmUp(opening(lanes_.size() - 1), lane.ticks(bars.close));
        }
        ticksPerCurvePoint_ = std::max(ticksPerCurvePoint_, (end - first) / curvePoints + 1);
    }
    // Room that is never used costs nothing, and growing would copy.
    engine_.reserveTrades(std::min<std::size_t>(ticksPerCurvePoint_ * curvePoints / 32, 1U << 16U));
    finished_ = nextTime() == std::numeric_limits<UtcSeconds>::max();
}

inline engine::Opening Run::opening(std::size_t symbol) const {
    const Lane& lane = lanes_[symbol];
    const Bars& bars = lane.history->bars;
    const Costs& costs = setup_.settings.costs;
    const Ticks bid = lane.ticks(bars.open);
    const Ticks spread = std::max(costs.spreadPoints.value_or(bars.spreadPoints[lane.next]), costs.minSpreadPoints);
    return {symbol, {bars.time[lane.next], bid, bid + spread}};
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
    engine_.openBars(openings, setup_.inputs.empty() ? std::span<const engine::Input>() : dueInputs());
    metrics_.markEquity(engine_.runBars(ranges));
    deepestSinceCurvePoint_ = std::max(deepestSinceCurvePoint_, metrics_.peakEquity - metrics_.equity);
    if (isLast) {
        finish();
    } else if (--ticksToCurvePoint_ == 0) {
        addCurvePoint();
    }
}

void Run::advance(std::int64_t ticks) {
    if (lanes_.size() == 1) {
        for (Lane& lane = lanes_.front(); ticks > 0 && !finished_; --ticks) {
            const engine::Opening first = opening(0);
            const engine::BarRange rest = range(0);
            runTick<1>(std::span<const engine::Opening, 1>(&first, 1), std::span<const engine::BarRange, 1>(&rest, 1),
                       ++lane.next == lane.end);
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

bool Run::runToEnd(const Progress& progress) {
    while (!finished_) {
        double done = 0;
        double all = 0;
        for (const Lane& lane : lanes_) {
            done += static_cast<double>(lane.next - lane.first);
            all += static_cast<double>(lane.end - lane.first);
        }
        if (!progress.report(done / all)) {
            return false;
        }
        advance(ticksBetweenReports);
    }
    return true;
}

void Run::countNewTrades() {
    for (; tradesCounted_ < trades().size(); ++tradesCounted_) {
        metrics_.add(trades()[tradesCounted_]);
    }
}

void Run::addCurvePoint() {
    curve_.push_back({state().time, metrics_.equity, state().balance, std::exchange(deepestSinceCurvePoint_, 0)});
    ticksToCurvePoint_ = ticksPerCurvePoint_;
}

void Run::finish() {
    engine_.closeAll(engine::ExitReason::EndOfData);
    metrics_.equity = state().equity();
    addCurvePoint();
    finished_ = true;
}

RunState Run::checkpoint() const {
    RunState state{engine_.state(), broker_, {}, nextInput_, metrics_, finished_};
    std::ranges::transform(lanes_, std::back_inserter(state.nextBar), &Lane::next);
    return state;
}

void Run::restore(const RunState& state) {
    broker_ = state.broker;
    engine_.restore(state.engine, *broker_);
    for (std::size_t symbol = 0; symbol < lanes_.size(); ++symbol) {
        lanes_[symbol].next = state.nextBar[symbol];
    }
    nextInput_ = state.nextInput;
    metrics_ = state.metrics;
    finished_ = state.finished;
    tradesCounted_ = 0;
    curve_.clear();
    ticksToCurvePoint_ = 1;
    deepestSinceCurvePoint_ = 0;
}

} // namespace gb::sim
