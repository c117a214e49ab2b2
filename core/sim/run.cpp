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
        const std::size_t end = settings.to ? bars.firstAtOrAfter(*settings.to) : bars.size();
        const std::size_t first = settings.from ? std::min(bars.firstAtOrAfter(*settings.from), end) : 0;
        Lane& lane = lanes_.emplace_back(Lane{history.get(), history->symbol.ticksPerUnit(), first, 0, end});
        for (; lane.next < first; ++lane.next) {
            engine_.warmUp(opening(lanes_.size() - 1), lane.ticks(bars.close));
        }
        ticksPerCurvePoint_ = std::max(ticksPerCurvePoint_, (end - first) / curvePoints + 1);
    }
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

void Run::step() {
    if (finished_) {
        return;
    }
    const UtcSeconds time = nextTime();
    std::size_t count = 0;
    bool more = false;
    for (std::size_t symbol = 0; Lane& lane : lanes_) {
        if (lane.nextTime() == time) {
            const Bars& bars = lane.history->bars;
            openings_[count] = opening(symbol);
            ranges_[count++] = {symbol, lane.ticks(bars.high), lane.ticks(bars.low), lane.ticks(bars.close)};
            ++lane.next;
        }
        more = more || lane.next < lane.end;
        ++symbol;
    }
    engine_.openBars({openings_.data(), count}, setup_.inputs.empty() ? std::span<const engine::Input>() : dueInputs());
    metrics_.markEquity(engine_.runBars({ranges_.data(), count}));
    deepestSinceCurvePoint_ = std::max(deepestSinceCurvePoint_, metrics_.peakEquity - metrics_.equity);
    if (tradesCounted_ != trades().size()) {
        countNewTrades();
    }
    if (!more) {
        finish();
    } else if (--ticksToCurvePoint_ == 0) {
        addCurvePoint();
    }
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
        for (int tick = 0; tick < ticksBetweenReports && !finished_; ++tick) {
            step();
        }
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
    countNewTrades();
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
