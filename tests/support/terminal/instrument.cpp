#include "tests/support/terminal/instrument.h"

#include "core/market/resampler.h"

namespace gb::terminal {

Instrument::Instrument(std::shared_ptr<const History> history, UtcSeconds start)
    : history_(std::move(history)),
      name_(mql::string::fromUtf8(history_->symbol.name)),
      barSeconds_(secondsOf(history_->bars.timeframe)),
      index_(std::max<std::size_t>(history_->bars.firstAtOrAfter(start + 1), 1) - 1) {
    advanceTo(start, [](bool /*jumped*/) {});
}

Ticks Instrument::bidAt(std::int64_t second) const {
    const Bar bar = history_->bars.at(index_);
    const bool rising = bar.close >= bar.open;
    const std::array path{bar.open, rising ? bar.low : bar.high, rising ? bar.high : bar.low, bar.close};
    const std::int64_t third = barSeconds_ / 3;
    const std::int64_t leg = second / third;
    const Ticks from = spec().toTicks(path.at(leg));
    return from + (spec().toTicks(path.at(leg + 1)) - from) * (second % third) / (leg == 2 ? third - 1 : third);
}

void Instrument::advanceTo(UtcSeconds time, const std::function<void(bool)>& onQuote) {
    const Bars& bars = history_->bars;
    const std::int64_t third = barSeconds_ / 3;
    while (!stalled) {
        if (index_ + 1 < bars.size() && bars.time[index_ + 1] <= time && second_ == barSeconds_ - 1) {
            ++index_;
            second_ = -1;
        }
        const std::int64_t turn = second_ < 0 ? 0 : std::min((second_ / third + 1) * third, barSeconds_ - 1);
        const std::int64_t second = std::min(turn, time - bars.time[index_]);
        if (second <= second_) {
            return;
        }
        second_ = second;
        const Ticks bid = bidAt(second);
        const double price = spec().toPrice(bid);
        if (second == 0) {
            forming_ = {bars.time[index_], price, price, price, price, 0, bars.spreadPoints[index_]};
        }
        forming_.high = std::max(forming_.high, price);
        forming_.low = std::min(forming_.low, price);
        forming_.close = price;
        forming_.volume = static_cast<double>(second + 1);
        quote_ = {(forming_.time + second) * 1'000, bid, bid + forming_.spreadPoints};
        onQuote(second == 0);
    }
}

bool Instrument::isOpen(UtcSeconds time) const {
    const Bars& bars = history_->bars;
    const std::size_t next = bars.firstAtOrAfter(time + 1);
    if (closed || next == 0) {
        return false;
    }
    const UtcSeconds end = bars.time[next - 1] + barSeconds_;
    return time < end || (next < bars.size() && bars.time[next] - end < 30 * secondsPerMinute);
}

std::vector<Bar> Instrument::barsUpTo(Timeframe timeframe, UtcSeconds time, int count) {
    const Bars& base = history_->bars;
    if (second_ < 0 || timeframe < base.timeframe) {
        return {};
    }
    if (timeframe != base.timeframe && !slower_.contains(timeframe)) {
        slower_.emplace(timeframe, resample(base, timeframe, history_->clock));
    }
    const Bars& series = timeframe == base.timeframe ? base : slower_.at(timeframe);
    const std::size_t shown = series.firstAtOrAfter(forming_.time + 1);
    const std::size_t end = std::min(shown, series.firstAtOrAfter(time + 1));
    const std::size_t first = std::max(end - std::min<std::size_t>(end, count), shown - std::min(shown, mostBars));
    std::vector<Bar> bars;
    for (std::size_t i = first; i < end; ++i) {
        bars.push_back(series.at(i));
    }
    if (end == shown && !bars.empty()) {
        Bar& last = bars.back();
        last = {last.time,      last.open,       forming_.high,        forming_.low,
                forming_.close, forming_.volume, forming_.spreadPoints};
        for (std::size_t i = base.firstAtOrAfter(last.time); i < index_; ++i) {
            last.high = std::max(last.high, base.high[i]);
            last.low = std::min(last.low, base.low[i]);
            last.volume += base.volume[i];
        }
    }
    return bars;
}

} // namespace gb::terminal
