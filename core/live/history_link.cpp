#include "core/live/history_link.h"

#include "core/base/text.h"
#include "core/market/resampler.h"

namespace gb::live {
namespace {

constexpr std::int64_t ticksInBar = 120;

/// From 0 up to 1, and always the same for one bar and draw.
double chance(UtcSeconds bar, std::int64_t draw) {
    auto bits = static_cast<std::uint64_t>(bar * 1'000 + draw) * 0x9E37'79B9'7F4A'7C15U;
    bits = (bits ^ bits >> 30U) * 0xBF58'476D'1CE4'E5B9U;
    bits = (bits ^ bits >> 27U) * 0x94D0'49BB'1331'11EBU;
    return static_cast<double>(bits >> 11U) * 0x1p-53;
}

/// Which extreme comes first, and when, is drawn, or the first ticks would give the close away.
double bidAtTick(const Bar& bar, std::int64_t tick) {
    const double viaLow = bar.open - bar.low + bar.high - bar.close;
    const double viaHigh = bar.high - bar.open + bar.close - bar.low;
    const bool lowFirst = chance(bar.time, -1) * (viaLow + viaHigh) < viaHigh;
    const std::array prices{bar.open, lowFirst ? bar.low : bar.high, lowFirst ? bar.high : bar.low, bar.close};
    const std::array<std::int64_t, 4> turns{0, 10 + std::llround(40 * chance(bar.time, -2)),
                                            70 + std::llround(40 * chance(bar.time, -3)), ticksInBar - 1};
    const auto leg = static_cast<std::size_t>(tick > turns[1]) + static_cast<std::size_t>(tick > turns[2]);
    const double along = static_cast<double>(tick - turns[leg]) / static_cast<double>(turns[leg + 1] - turns[leg]);
    const double jitter = (bar.high - bar.low) * (chance(bar.time, tick) - 0.5) * along * (1 - along);
    return std::clamp(prices[leg] + (prices[leg + 1] - prices[leg]) * along + jitter, bar.low, bar.high);
}

} // namespace

HistoryLink::HistoryLink(std::vector<std::shared_ptr<const History>> histories, UtcSeconds start, AccountInfo account,
                         double quoteRate)
    : histories_(std::move(histories)),
      now_(start * 1'000 - 1),
      quoteRate_(quoteRate),
      status_{LinkStatus::State::Ready, std::move(account)} {}

bool HistoryLink::advance(std::optional<UtcSeconds> end) {
    std::optional<UtcSeconds> next;
    for (const auto& history : histories_) {
        if (const std::size_t bar = history->bars.firstAtOrAfter(seconds() + 1); bar < history->bars.size()) {
            next = std::min(next.value_or(history->bars.time[bar]), history->bars.time[bar]);
        }
    }
    if (!next || (end && *next >= *end)) {
        return false;
    }
    now_ = *next * 1'000;
    return true;
}

UtcMillis HistoryLink::millisBetweenTicks() const {
    return secondsOf(histories_.front()->bars.timeframe) * 1'000 / ticksInBar;
}

bool HistoryLink::advanceByTick(std::optional<UtcSeconds> end) {
    constexpr UtcMillis never = std::numeric_limits<UtcMillis>::max();
    const UtcMillis step = millisBetweenTicks();
    UtcMillis next = never;
    for (const auto& history : histories_) {
        const Bars& bars = history->bars;
        const std::size_t later = bars.firstAtOrAfter(seconds() + 1);
        next = std::min(next, later < bars.size() ? bars.time[later] * 1'000 : never);
        const UtcMillis opened = later > 0 ? bars.time[later - 1] * 1'000 : 0;
        if (const std::int64_t tick = (now_ - opened) / step + 1; later > 0 && tick < ticksInBar) {
            next = std::min(next, opened + tick * step);
        }
    }
    if (next == never || (end && next >= *end * 1'000)) {
        return false;
    }
    now_ = next;
    return true;
}

std::optional<PriceTick> HistoryLink::latestTick(const History& history) const {
    const std::size_t later = history.bars.firstAtOrAfter(seconds() + 1);
    if (later == 0) {
        return std::nullopt;
    }
    const Bar bar = history.bars.at(later - 1);
    const SymbolSpec& spec = history.symbol;
    const std::int64_t tick = std::min((now_ - bar.time * 1'000) / millisBetweenTicks(), ticksInBar - 1);
    const Ticks bid = spec.toTicks(bidAtTick(bar, tick));
    return PriceTick{spec.name, bar.time * 1'000 + tick * millisBetweenTicks(), spec.toPrice(bid),
                     spec.toPrice(bid + bar.spreadPoints)};
}

const History* HistoryLink::find(const std::string& symbol) const {
    const auto found = std::ranges::find(histories_, symbol, [](const auto& history) { return history->symbol.name; });
    return found == histories_.end() ? nullptr : found->get();
}

void HistoryLink::send(RequestId id, const TradeRequest& /*request*/) {
    events_.emplace_back(Outcome{id, Outcome::Kind::Refused, "read_only", Text::tr("A replay has no broker.")});
}

QueryId HistoryLink::subscribe(const std::string& symbol, Timeframe /*timeframe*/, std::optional<UtcSeconds> lastBar) {
    if (const History* history = find(symbol)) {
        delivered_[symbol] = {history->bars.firstAtOrAfter(lastBar.value_or(seconds()) + 1)};
    }
    return ask(AskSymbol{symbol});
}

QueryId HistoryLink::ask(const Query& query) {
    events_.emplace_back(Reply{++lastQuery_, answer(query)});
    return lastQuery_;
}

Result<Reply::Value> HistoryLink::answer(const Query& query) const {
    if (std::holds_alternative<AskSymbols>(query)) {
        std::vector<std::string> names;
        std::ranges::transform(histories_, std::back_inserter(names),
                               [](const auto& each) { return each->symbol.name; });
        return names;
    }
    const auto* symbol = std::get_if<AskSymbol>(&query);
    const auto* bars = std::get_if<AskHistory>(&query);
    if (const History* history = symbol != nullptr ? find(symbol->symbol) : nullptr) {
        const SymbolSpec& spec = history->symbol;
        const double rate = spec.quoteCurrency == status_.account.value_or(AccountInfo{}).currency ? 1 : quoteRate_;
        return SymbolInfo{spec, spec.toPrice(1), spec.toPrice(1) * spec.contractSize * rate};
    }
    if (const History* history = bars != nullptr ? find(bars->symbol) : nullptr) {
        return pageOf(*history, *bars);
    }
    return fail(Text::tr("A replay has only the bars of its own symbols."), Text::tr("Use a terminal for this."));
}

HistoryPage HistoryLink::pageOf(const History& history, const AskHistory& query) const {
    const Bars all = resample(history.bars, query.timeframe, history.clock);
    const std::size_t opened = history.bars.firstAtOrAfter(seconds() + 1);
    const std::size_t begun = opened == 0 ? 1 : all.firstAtOrAfter(history.bars.time[opened - 1] + 1);
    const std::size_t end = query.before ? std::min(all.firstAtOrAfter(*query.before), begun - 1) : begun - 1;
    const std::size_t first = end - std::min(end, static_cast<std::size_t>(query.count));
    HistoryPage page{{.timeframe = query.timeframe}, first == 0 ? HistoryPage::Rest::End : HistoryPage::Rest::More};
    for (std::size_t bar = first; bar < end; ++bar) {
        page.bars.append(all.at(bar));
    }
    return page;
}

std::vector<LinkEvent> HistoryLink::poll() {
    for (auto& [symbol, stream] : delivered_) {
        const History& history = *find(symbol);
        const Bars& bars = history.bars;
        if (auto tick = ticks_ ? latestTick(history) : std::nullopt; tick && tick->time != stream.lastTick) {
            stream.lastTick = tick->time;
            events_.emplace_back(std::move(*tick));
        }
        for (std::size_t& done = stream.bars; done + 1 < bars.size() && bars.time[done + 1] <= seconds(); ++done) {
            const Bar next = bars.at(done + 1);
            events_.emplace_back(ClosedBar{symbol, bars.timeframe, bars.at(done), next.time, next.open,
                                           next.spreadPoints, next.time < seconds()});
        }
    }
    return std::exchange(events_, {});
}

} // namespace gb::live
