#include "core/live/history_link.h"

#include "core/base/text.h"
#include "core/market/resampler.h"

namespace gb::live {

HistoryLink::HistoryLink(std::vector<std::shared_ptr<const History>> histories, UtcSeconds start, AccountInfo account,
                         double quoteRate)
    : histories_(std::move(histories)),
      now_(start - 1),
      quoteRate_(quoteRate),
      status_{LinkStatus::State::Ready, std::move(account)} {}

bool HistoryLink::advance(std::optional<UtcSeconds> end) {
    std::optional<UtcSeconds> next;
    for (const auto& history : histories_) {
        if (const std::size_t bar = history->bars.firstAtOrAfter(now_ + 1); bar < history->bars.size()) {
            next = std::min(next.value_or(history->bars.time[bar]), history->bars.time[bar]);
        }
    }
    if (!next || (end && *next >= *end)) {
        return false;
    }
    now_ = *next;
    return true;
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
        delivered_[symbol] = history->bars.firstAtOrAfter(lastBar.value_or(now_) + 1);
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
        return SymbolInfo{spec, spec.toPrice(1), spec.toPrice(1) * spec.contractSize * quoteRate_};
    }
    if (const History* history = bars != nullptr ? find(bars->symbol) : nullptr) {
        return pageOf(*history, *bars);
    }
    return fail(Text::tr("A replay has only the bars of its own symbols."), Text::tr("Use a terminal for this."));
}

HistoryPage HistoryLink::pageOf(const History& history, const AskHistory& query) const {
    const Bars all = resample(history.bars, query.timeframe, history.clock);
    const std::size_t opened = history.bars.firstAtOrAfter(now_ + 1);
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
    for (auto& [symbol, done] : delivered_) {
        const Bars& bars = find(symbol)->bars;
        for (; done + 1 < bars.size() && bars.time[done + 1] <= now_; ++done) {
            const Bar next = bars.at(done + 1);
            events_.emplace_back(ClosedBar{symbol, bars.timeframe, bars.at(done), next.time, next.open,
                                           next.spreadPoints, next.time < now_});
        }
    }
    return std::exchange(events_, {});
}

} // namespace gb::live
