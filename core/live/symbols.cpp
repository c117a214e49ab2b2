#include "core/live/symbols.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::live {
namespace {

constexpr UtcMillis askAgainMillis = 1'000;
constexpr UtcMillis refreshInfoMillis = 600'000;
constexpr std::size_t candlesOnChart = 2'000;

Result<std::string> matchName(const std::string& wanted, const std::vector<std::string>& offered) {
    if (std::ranges::find(offered, wanted) != offered.end()) {
        return wanted;
    }
    std::vector<std::string> alike;
    std::ranges::copy_if(offered, std::back_inserter(alike),
                         [&](const std::string& name) { return sameInstrument(name, wanted); });
    if (alike.size() == 1) {
        return alike.front();
    }
    return fail(alike.empty() ? Text::tr("There is no symbol {0} to trade here.", inQuotes(wanted))
                              : Text::tr("{0} could be any of {1}.", inQuotes(wanted), joined(alike)),
                Text::tr("Name the symbol exactly as the broker or the data does, or map it in the connection guide."));
}

} // namespace

void Symbols::restore(std::map<std::string, SymbolRecord> stored) {
    for (auto& [name, symbol] : stored) {
        prices_.try_emplace(name, std::move(symbol), context_);
    }
}

void Symbols::useNames(SymbolNames names) {
    if (names != names_) {
        names_ = std::move(names);
        matched_.clear();
        for (Chart& chart : charts_) {
            chart.closed.reset();
        }
    }
}

void Symbols::show(std::vector<std::pair<std::string, Timeframe>> charts) {
    const std::vector<Chart> before = std::exchange(charts_, {});
    for (auto& wanted : charts) {
        const auto kept = std::ranges::find_if(
            before, [&](const Chart& each) { return each.symbol == wanted.first && each.timeframe == wanted.second; });
        charts_.push_back(kept == before.end() ? Chart{wanted.first, wanted.second} : *kept);
    }
}

bool Symbols::isReady() const {
    // History that is read on the wrong clock would be kept for good.
    return offered_ && context_.isLinked() && context_.link.clockAgrees && context_.link.account;
}

/// In a wrong one, old bars would be decided on as new. A computer's clock that is only a little off moves no bar.
bool Symbols::isInRightZone() const {
    const std::int64_t expected = context_.settings.clock.stretchAt(context_.seconds()).offsetSeconds;
    return context_.isLinked() && (context_.link.clockAgrees || context_.link.serverOffsetSeconds == expected);
}

const Result<std::string>& Symbols::brokerName(const std::string& wanted) const {
    if (const auto known = matched_.find(wanted); known != matched_.end()) {
        return known->second;
    }
    const auto mapped = names_.find(wanted);
    return matched_.emplace(wanted, matchName(mapped == names_.end() ? wanted : mapped->second, *offered_))
        .first->second;
}

Prices* Symbols::find(const std::string& symbol) {
    const auto found = prices_.find(symbol);
    return found == prices_.end() ? nullptr : &found->second;
}

Result<bool> Symbols::warm(const std::string& symbol) {
    if (prices_.contains(symbol)) {
        return true;
    }
    WarmUp& warmUp = warmUps_.try_emplace(symbol, symbol, context_.settings).first->second;
    warmUp.work(link_, context_.now);
    if (!warmUp.isDone()) {
        return false;
    }
    auto record = warmUp.result();
    warmUps_.erase(symbol);
    return record.map([&](SymbolRecord& fetched) {
        context_.account.bound = context_.accountInfo();
        context_.changes.symbols[symbol] = fetched;
        context_.changed = true;
        Prices& prices = prices_.try_emplace(symbol, std::move(fetched), context_).first->second;
        if (const auto followed = followed_.find(symbol); followed != followed_.end()) {
            prices.add(followed->second.tick);
        }
        return true;
    });
}

void Symbols::askNames() {
    if (!offered_ && !namesQuery_ && context_.isLinked() && context_.now >= askNamesAt_) {
        namesQuery_ = link_.ask(AskSymbols{});
        askNamesAt_ = context_.now + askAgainMillis;
    }
}

void Symbols::work(Needs needs) {
    askNames();
    std::vector<std::string> toWarm;
    const auto want = [&](const std::string& asked) {
        if (offered_ && brokerName(asked)) {
            toWarm.push_back(*brokerName(asked));
        }
    };
    for (const Chart& chart : charts_) {
        want(chart.symbol);
    }
    std::ranges::copy(needs.warm, std::back_inserter(toWarm));
    std::ranges::for_each(context_.desk.watched, want);
    std::set<std::string>& all = needs.quoted;
    all.insert(toWarm.begin(), toWarm.end());
    all.insert(needs.traded.begin(), needs.traded.end());
    for (const PriceAlert& alert : context_.desk.alerts) {
        all.insert(alert.symbol);
    }
    std::erase_if(followed_, [&](const auto& each) {
        if (!all.contains(each.first)) {
            link_.unsubscribe(each.first);
        }
        return !all.contains(each.first);
    });
    if (isReady()) {
        warmNext(toWarm);
    }
    for (const std::string& symbol : all) {
        follow(symbol, needs.traded.contains(symbol));
    }
}

/// One at a time, so that the terminal is free for orders.
void Symbols::warmNext(const std::vector<std::string>& inOrder) {
    for (const std::string& symbol : inOrder) {
        std::string& problem = followed_[symbol].problem;
        const Result<bool> warmed = problem.empty() ? warm(symbol) : true;
        if (!warmed) {
            problem = warmed.error().describe();
        } else if (!*warmed) {
            return;
        }
    }
}

void Symbols::follow(const std::string& symbol, bool traded) {
    using Stream = Followed::Stream;
    Followed& followed = followed_[symbol];
    const Prices* prices = find(symbol);
    const Stream wanted = prices == nullptr ? Stream::Ticks : Stream::Bars;
    if (followed.stream != wanted && (traded ? isInRightZone() : isReady())) {
        followed.stream = wanted;
        const QueryId query = prices == nullptr ? link_.subscribe(symbol, context_.settings.base, std::nullopt)
                                                : link_.subscribe(symbol, prices->history().bars.timeframe,
                                                                  prices->history().bars.time.back());
        subscribing_[query] = symbol;
    }
    // Asking again keeps the rate of conversion fresh.
    if (context_.now >= followed.askAt && context_.isLinked() && (followed.info || followed.problem.empty())) {
        followed.askAt = context_.now + askAgainMillis;
        link_.ask(AskSymbol{symbol});
    }
}

void Symbols::take(const Reply& reply) {
    for (auto& [symbol, warmUp] : warmUps_) {
        warmUp.take(reply, context_.now);
    }
    const auto* names = reply.value ? std::get_if<std::vector<std::string>>(&*reply.value) : nullptr;
    const auto* info = reply.value ? std::get_if<SymbolInfo>(&*reply.value) : nullptr;
    if (reply.query == namesQuery_) {
        namesQuery_.reset();
        offered_ = names != nullptr ? std::make_shared<const std::vector<std::string>>(*names) : nullptr;
    } else if (const auto asked = subscribing_.extract(reply.query); asked && !reply.value) {
        followed_[asked.mapped()].problem = reply.value.error().describe();
        context_.tell(Notice::Level::Alert, Text::tr("No bars will come: {0}", reply.value.error().describe()), {},
                      asked.mapped());
    } else if (info != nullptr && info->tickValueLoss > 0) { // It has none until its first quote.
        takeInfo(*info);
    }
}

void Symbols::takeInfo(SymbolInfo info) {
    const auto followed = followed_.find(info.spec.name);
    if (Prices* prices = find(info.spec.name)) {
        prices->refresh(info);
        // Orders are in the steps that the history was stored with.
        info.spec.digits = prices->spec().digits;
        info.spec.lotStep = prices->spec().lotStep;
    }
    if (followed != followed_.end()) {
        followed->second.info = std::make_shared<const SymbolInfo>(std::move(info));
        followed->second.askAt = context_.now + refreshInfoMillis;
    }
}

void Symbols::take(const PriceTick& tick) {
    if (const auto followed = followed_.find(tick.symbol); followed != followed_.end()) {
        followed->second.tick = tick;
    }
    if (Prices* prices = find(tick.symbol)) {
        prices->add(tick);
    }
}

QuoteStatus Symbols::quote(const std::string& symbol) const {
    const auto found = followed_.find(symbol);
    if (found == followed_.end()) {
        return {symbol, symbol};
    }
    const Followed& followed = found->second;
    QuoteStatus quote{symbol, symbol, followed.info, followed.tick.bid, followed.tick.ask, followed.tick.time};
    quote.problem = followed.problem;
    UtcMillis oldest = context_.settings.staleMillis;
    if (const auto warmed = prices_.find(symbol); warmed != prices_.end()) {
        const Prices& prices = warmed->second;
        const engine::Quote& latest = prices.latest();
        if (latest.time * 1'000 > quote.time) {
            quote.bid = prices.spec().toPrice(latest.bid);
            quote.ask = prices.spec().toPrice(latest.ask);
            quote.time = latest.time * 1'000;
        }
        quote.isWarm = followed.info && followed.stream == Followed::Stream::Bars;
        quote.dayOpen = prices.formingCandle(std::max(Timeframe::D1, prices.history().bars.timeframe)).open;
        oldest = context_.settings.replay ? std::max(oldest, prices.barSeconds() * 1'000) : oldest;
    }
    quote.stale = !context_.isLinked() || !context_.link.clockAgrees || context_.now - quote.time > oldest;
    return quote;
}

QuoteStatus Symbols::quoteOfAsked(const std::string& asked) const {
    QuoteStatus found;
    if (offered_) {
        const Result<std::string>& name = brokerName(asked);
        found = name ? quote(*name) : QuoteStatus{.problem = name.error().describe()};
    }
    found.asked = asked;
    return found;
}

ChartStatus Symbols::statusOf(Chart& chart) const {
    const QuoteStatus quoted = quoteOfAsked(chart.symbol);
    ChartStatus status{chart.symbol, chart.timeframe, {}, {}, quoted.problem};
    const auto warmed = prices_.find(quoted.symbol);
    if (warmed == prices_.end()) {
        return status;
    }
    const Prices& prices = warmed->second;
    if (const Timeframe base = prices.history().bars.timeframe; chart.timeframe < base) {
        status.problem = Text::tr("The finest bars of {0} here are {1}.", quoted.symbol, nameOf(base));
        return status;
    }
    if (const std::size_t count = prices.closedCandles(chart.timeframe); !chart.closed || count != chart.closedCount) {
        const Bars& all = prices.feed()->bars(chart.timeframe);
        Bars latest{.timeframe = chart.timeframe};
        for (std::size_t candle = count - std::min(count, candlesOnChart); candle < count; ++candle) {
            latest.append(all.at(candle));
        }
        chart.closed = std::make_shared<const Bars>(std::move(latest));
        chart.closedCount = count;
    }
    status.closed = chart.closed;
    status.forming = prices.formingCandle(chart.timeframe);
    return status;
}

void Symbols::describe(Status& status) const {
    status.clock = clock_;
    status.brokerSymbols = offered_;
    status.watched = context_.desk.watched;
    for (const std::string& asked : status.watched) {
        status.quotes.push_back(quoteOfAsked(asked));
    }
    for (Chart& chart : charts_) {
        status.charts.push_back(statusOf(chart));
        if (status.findQuote(chart.symbol) == nullptr) {
            status.quotes.push_back(quoteOfAsked(chart.symbol));
        }
    }
    for (const auto& [symbol, followed] : followed_) {
        if (std::ranges::find(status.quotes, symbol, &QuoteStatus::symbol) == status.quotes.end()) {
            status.quotes.push_back(quote(symbol));
        }
    }
}

} // namespace gb::live
