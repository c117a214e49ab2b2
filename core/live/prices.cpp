#include "core/live/prices.h"

namespace gb::live {
namespace {

engine::SymbolSetup setupOf(const History& history, const engine::Conversion& conversion) {
    engine::SymbolSetup setup{history.symbol, history.clock, history.bars.timeframe, {}, conversion};
    for (const Timeframe timeframe : allTimeframes) {
        setup.followed.add(timeframe);
    }
    return setup;
}

Bar flatBar(UtcSeconds time, double price, std::int32_t spreadPoints) {
    return {time, price, price, price, price, 0, spreadPoints};
}

void extend(Bar& bar, const Bar& later) {
    bar.high = std::max(bar.high, later.high);
    bar.low = std::min(bar.low, later.low);
    bar.close = later.close;
    bar.volume += later.volume;
}

} // namespace

engine::Conversion conversionOf(const SymbolInfo& info, const std::string& currency) {
    if (info.spec.quoteCurrency == currency) {
        return {};
    }
    if (info.spec.baseCurrency == currency) {
        return {.kind = engine::Conversion::Kind::OwnPrice};
    }
    return {.rate = info.tickValueLoss / (info.tickSize * info.spec.contractSize)};
}

Prices::Prices(SymbolRecord record, const Context& context)
    : info_(std::move(record.info)),
      currency_(context.account.bound.value_or(AccountInfo{}).currency),
      history_(std::make_shared<History>(History{info_.spec, context.settings.clock, std::move(record.bars), true,
                                                 context.settings.synthetic, info_.spec.name})),
      feed_(std::make_shared<engine::Feed>(history_)),
      forming_(record.forming),
      unopened_({setupOf(*history_, conversionOf(info_, currency_))}),
      market_(unopened_),
      latest_(opening(forming())),
      drawn_(forming_) {
    for (std::size_t bar = 0; bar <= forming(); ++bar) {
        market_.open(0, opening(bar));
    }
    feed_->grow(market_.cursor(0).closedBars);
}

void Prices::add(const ClosedBar& closed, UtcMillis now, Changes& changes) {
    if (closed.nextTime <= std::max(forming_.time, closed.bar.time)) {
        return;
    }
    SymbolRecord& unsaved = changes.symbols[spec().name];
    if (closed.bar.time > forming_.time) {
        // The terminal no longer has the bar that was forming, yet instances have been in it.
        close(forming_, flatBar(closed.bar.time, closed.bar.open, closed.bar.spreadPoints), unsaved);
    }
    close(closed.bar, flatBar(closed.nextTime, closed.nextOpen, closed.nextSpreadPoints), unsaved);
    feed_->grow(market_.cursor(0).closedBars);
    openedAt_ = closed.missed ? std::nullopt : std::optional(now);
    if (latest_.time <= forming_.time) {
        latest_ = opening(forming());
    }
    drawn_ = forming_;
    if (latest_.time < forming_.time + barSeconds()) {
        extend(drawn_, flatBar(0, spec().toPrice(latest_.bid), 0));
    }
    unsaved.info = info_;
    unsaved.forming = forming_;
}

void Prices::close(Bar bar, const Bar& next, SymbolRecord& unsaved) {
    // The opening stays the quote that was decided on, so that a recording replays it.
    bar.time = forming_.time;
    bar.open = forming_.open;
    bar.high = std::max(bar.high, bar.open);
    bar.low = std::min(bar.low, bar.open);
    bar.spreadPoints = forming_.spreadPoints;
    history_->bars.append(bar);
    unsaved.bars.timeframe = history_->bars.timeframe;
    unsaved.bars.append(bar);
    forming_ = next;
    market_.open(0, opening(forming()));
}

void Prices::add(const PriceTick& tick) {
    if (const UtcSeconds time = floorDiv(tick.time, 1'000); time >= latest_.time) {
        latest_ = {time, spec().toTicks(tick.bid), spec().toTicks(tick.ask)};
        if (time < forming_.time + barSeconds()) {
            extend(drawn_, flatBar(0, tick.bid, 0));
            ++drawn_.volume;
        }
    }
}

Bar Prices::formingCandle(Timeframe timeframe) const {
    if (timeframe == history_->bars.timeframe) {
        return drawn_;
    }
    if (const Bars& candles = feed_->bars(timeframe); candles.size() > closedCandles(timeframe)) {
        Bar candle = candles.at(candles.size() - 1);
        extend(candle, drawn_);
        return candle;
    }
    BucketTracker bucket(timeframe);
    bucket.entersNewBucket(drawn_.time, history_->clock);
    Bar candle = drawn_;
    candle.time = bucket.start();
    return candle;
}

UtcSeconds Prices::barAt(UtcSeconds time) const {
    const Bars& bars = history_->bars;
    return time >= forming_.time ? forming_.time
                                 : bars.time[std::max<std::size_t>(bars.firstAtOrAfter(time + 1), 1) - 1];
}

engine::Quote Prices::opening(std::size_t bar) const {
    const Bar first = bar == forming() ? forming_ : history_->bars.at(bar);
    const Ticks bid = spec().toTicks(first.open);
    return {first.time, bid, bid + first.spreadPoints};
}

engine::BarRange Prices::range(std::size_t closedBar) const {
    const Bar bar = history_->bars.at(closedBar);
    return {0, spec().toTicks(bar.high), spec().toTicks(bar.low), spec().toTicks(bar.close)};
}

engine::Market Prices::marketAt(std::size_t bar) const {
    if (bar == forming()) {
        return market_;
    }
    engine::Market market = unopened_;
    for (std::size_t each = 0; each <= bar; ++each) {
        market.open(0, opening(each));
    }
    return market;
}

History Prices::copy() const {
    History whole = *history_;
    whole.bars.append(forming_);
    return whole;
}

} // namespace gb::live
