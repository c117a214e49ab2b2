#include "ui/review/replay/run_cursor.h"

#include "core/workspace/runs/conversation.h"

namespace gb::ui {
namespace {

constexpr int frameMilliseconds = 16;
constexpr int restMilliseconds = 120;

} // namespace

RunCursor::RunCursor(QObject* parent) : QObject(parent) {
    frames_.setInterval(frameMilliseconds);
    frames_.setTimerType(Qt::PreciseTimer);
    connect(&frames_, &QTimer::timeout, this, &RunCursor::advance);
}

void RunCursor::take(std::shared_ptr<const workspace::Backtest> run) {
    frames_.stop();
    run_ = std::move(run);
    entries_.clear();
    for (const engine::Trade& each : run_->report.trades) {
        entries_.emplace_back(each.entryTime, entries_.size());
    }
    std::ranges::sort(entries_);
}

void RunCursor::replaceRun(std::shared_ptr<const workspace::Backtest> run) {
    const engine::Tick reached = clock_->tick();
    take(std::move(run));
    trade_.reset();
    clock_.emplace(ticker()).seek(reached);
    emit runChanged();
    announce();
}

void RunCursor::setRun(std::shared_ptr<const workspace::Backtest> run, std::optional<std::size_t> trade,
                       UtcSeconds time) {
    take(std::move(run));
    const std::vector<engine::Trade>& trades = run_->report.trades;
    replaying_ = false;
    trade_ = trade;
    symbol_ = trade ? trades[*trade].symbol : 0;
    tick_ = tickFrom(trade ? trades[*trade].entryTime : time);
    clock_.emplace(ticker()).seek(tick_);
    emit runChanged();
    announce();
}

const sim::Ticker& RunCursor::ticker() const {
    return workspace::tickerOf(*run_);
}

std::optional<engine::Tick> RunCursor::horizon() const {
    return replaying_ ? std::optional(clock_->tick()) : std::nullopt;
}

std::optional<UtcSeconds> RunCursor::horizonTime() const {
    return replaying_ ? std::optional(clock_->time()) : std::nullopt;
}

engine::Tick RunCursor::tickFrom(UtcSeconds time) const {
    return std::min(ticker().firstTickAtOrAfter(time), ticker().tickCount() - 1);
}

void RunCursor::inspect(engine::Tick tick, std::optional<std::size_t> symbol) {
    stop();
    tick_ = tick;
    symbol_ = symbol.value_or(symbol_);
    clock_->seek(std::max(tick, horizon().value_or(tick)));
    announce();
}

void RunCursor::selectTrade(std::size_t index) {
    const engine::Trade& trade = run_->report.trades[index];
    trade_ = index;
    inspect(tickFrom(trade.entryTime), trade.symbol);
}

void RunCursor::showSymbol(std::size_t symbol) {
    symbol_ = symbol;
    emit moved();
    emit rested();
}

std::optional<std::size_t> RunCursor::nearestTrade(Direction direction) const {
    // Trades of several symbols may share the cursor's tick; unless one of them is selected, each lies ahead.
    const bool onTrade = trade_ && run_->report.trades[*trade_].entryTime == time();
    const auto here = std::ranges::lower_bound(entries_, std::pair(time(), onTrade ? *trade_ : 0));
    if (direction == Direction::Back) {
        return here == entries_.begin() ? std::nullopt : std::optional(std::prev(here)->second);
    }
    const auto next = here + (onTrade ? 1 : 0);
    return next == entries_.end() ? std::nullopt : std::optional(next->second);
}

const sim::Landmark* RunCursor::nearestRefusal(Direction direction) const {
    research::VirtualClock atCursor(ticker());
    atCursor.seek(tick_);
    return atCursor.nearest(direction, &sim::Landmark::refusal);
}

void RunCursor::seek(engine::Tick tick) {
    stop();
    replaying_ = true;
    clock_->seek(tick);
    tick_ = clock_->tick();
    announce();
}

void RunCursor::step(int ticks) {
    seek(clock_->tick() + ticks);
}

void RunCursor::play() {
    if (clock_->complete()) {
        clock_->seek(0);
    }
    replaying_ = true;
    tick_ = clock_->tick();
    clock_->resume();
    sinceFrame_.start();
    frames_.start();
    announce();
}

void RunCursor::pause() {
    if (playing()) {
        stop();
        announce();
    }
}

void RunCursor::hideFuture(bool hidden) {
    stop();
    replaying_ = hidden;
    clock_->seek(tick_);
    announce();
}

void RunCursor::stop() {
    frames_.stop();
    clock_->pause();
}

void RunCursor::advance() {
    // After a stall, such as a laptop's sleep, the replay goes on from where it was.
    constexpr qint64 longestFrame = 250;
    clock_->elapse(speed_ * static_cast<double>(std::min(sinceFrame_.restart(), longestFrame)) / 1'000);
    if (clock_->tick() == tick_ && !clock_->complete()) {
        return;
    }
    tick_ = clock_->tick();
    if (clock_->complete() || sinceRest_.hasExpired(restMilliseconds)) {
        announce();
    } else {
        emit moved();
    }
}

void RunCursor::announce() {
    if (clock_->complete()) {
        stop();
        replaying_ = false;
        clock_->seek(tick_);
    }
    sinceRest_.start();
    emit moved();
    emit rested();
}

} // namespace gb::ui
