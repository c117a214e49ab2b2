#include "core/mt5/bar_feed.h"

#include "core/mt5/verdicts.h"

namespace gb::mt5 {
namespace {

constexpr std::int64_t afterFailureMillis = 1'000;
constexpr std::int64_t mostBarsInPage = 2'000;
// A bar with no more ticks than this opened with its latest quote, however long after its stamp that came.
constexpr double fewTicks = 10;

Command subscription(const std::string& symbol, Timeframe timeframe) {
    return Command("subscribe").text("symbol", symbol).text("timeframe", nameOf(timeframe));
}

} // namespace

BarFeed::BarFeed(const Settings& settings, Exchange& exchange, const Ledger& ledger,
                 std::vector<live::LinkEvent>& events)
    : settings_(settings), exchange_(exchange), ledger_(ledger), events_(events) {}

void BarFeed::subscribe(live::QueryId query, const std::string& symbol, Timeframe timeframe,
                        std::optional<UtcSeconds> lastBar) {
    if (!subscription(symbol, timeframe).isValid()) {
        events_.emplace_back(live::Reply{query, fail(problemOfCode("invalid_request"))});
        return;
    }
    unsubscribe(symbol);
    streams_[symbol] = std::make_shared<Stream>(Stream{symbol, timeframe, lastBar, query});
}

void BarFeed::unsubscribe(const std::string& symbol) {
    streams_.erase(symbol);
    std::erase_if(waiting_, [&](const Waiting& each) { return each.closed.symbol == symbol; });
}

void BarFeed::take(const BarNews& news) {
    const auto found = streams_.find(news.symbol);
    if (found == streams_.end() || found->second->timeframe != news.timeframe) {
        return;
    }
    Stream& stream = *found->second;
    if (stream.last && news.page.closed.front().time <= *stream.last) {
        return;
    }
    if (stream.last && news.previous && *news.previous <= *stream.last) {
        enqueue(stream, news.page, false);
    } else {
        stream.behind = true;
    }
}

void BarFeed::suspectGap() {
    for (const auto& [symbol, stream] : streams_) {
        stream->behind = true;
    }
}

void BarFeed::work() {
    release();
    for (const auto& [symbol, stream] : streams_) {
        if (stream->busy || exchange_.elapsed() < stream->notBefore) {
            continue;
        }
        if (stream->epoch != exchange_.epoch()) {
            call(stream, subscription(symbol, stream->timeframe), &BarFeed::onSubscribed);
        } else if (stream->behind || stream->gathered.next) {
            fetch(stream);
        }
    }
}

void BarFeed::call(const std::shared_ptr<Stream>& stream, Command command, Step step) {
    stream->busy =
        exchange_.call(std::move(command), [this, step, weak = std::weak_ptr(stream)](const Response& answer) {
            if (const auto kept = weak.lock()) {
                kept->busy = false;
                (this->*step)(*kept, answer);
            }
        });
}

void BarFeed::fetch(const std::shared_ptr<Stream>& stream) {
    const BarPage& gathered = stream->gathered;
    const auto before = gathered.next ? std::optional(gathered.closed.front().time) : std::nullopt;
    const UtcSeconds until = before.value_or(exchange_.utcNow());
    const std::int64_t lacking = (until - stream->last.value_or(until)) / secondsOf(stream->timeframe) + 1;
    const live::AskHistory query{stream->symbol, stream->timeframe, before,
                                 static_cast<int>(std::clamp<std::int64_t>(lacking, 1, mostBarsInPage))};
    call(stream, commandFor(query, settings_.serverClock, until), &BarFeed::onPage);
    // Older pages say nothing of bars that close meanwhile.
    stream->behind = stream->behind && (before || !stream->busy);
}

void BarFeed::onSubscribed(Stream& stream, const Response& response) {
    const auto* failure = std::get_if<Failure>(&response.body);
    if (!failure) {
        stream.epoch = response.epoch;
        stream.behind = true;
        if (stream.query) {
            events_.emplace_back(live::Reply{*std::exchange(stream.query, std::nullopt), live::Reply::Value()});
        }
    } else if (stream.query && outcomeOfCode(failure->code).isError) {
        events_.emplace_back(live::Reply{*stream.query, fail(problemOfCode(failure->code))});
        streams_.erase(stream.symbol);
    } else {
        // A symbol that was there before may only be missing while the terminal starts.
        stream.notBefore = exchange_.elapsed() + afterFailureMillis;
    }
}

void BarFeed::onPage(Stream& stream, const Response& response) {
    using Rest = live::HistoryPage::Rest;
    const auto* page = std::get_if<BarPage>(&response.body);
    BarPage& gathered = stream.gathered;
    if (!page || page->rest == Rest::Loading) {
        stream.behind = true;
        stream.notBefore = exchange_.elapsed() + afterFailureMillis;
        return;
    }
    if (!gathered.next) {
        gathered.next = page->next;
        gathered.quoted = page->quoted;
    }
    const auto older = gathered.closed.empty()
                           ? page->closed.end()
                           : std::ranges::lower_bound(page->closed, gathered.closed.front().time, {}, &Bar::time);
    gathered.closed.insert(gathered.closed.begin(), page->closed.begin(), older);
    if (gathered.closed.empty()) {
        return;
    }
    const bool joins = !stream.last || gathered.closed.front().time <= *stream.last;
    if (joins || page->rest == Rest::End || older == page->closed.begin()) {
        enqueue(stream, std::exchange(gathered, {}), !joins);
    }
}

void BarFeed::enqueue(Stream& stream, const BarPage& page, bool afterHole) {
    for (std::size_t i = 0; i < page.closed.size(); ++i) {
        const Bar& bar = page.closed[i];
        if (stream.last && bar.time <= *stream.last) {
            continue;
        }
        const bool newest = i + 1 == page.closed.size();
        const Bar& next = newest ? *page.next : page.closed[i + 1];
        const bool justOpened = next.volume <= fewTicks && page.quoted < next.time + secondsOf(stream.timeframe);
        waiting_.push_back({{stream.symbol, stream.timeframe, bar, next.time, next.open, next.spreadPoints, !newest,
                             std::exchange(afterHole, false)},
                            justOpened ? page.quoted : next.time,
                            ledger_.changesNoted()});
        stream.last = bar.time;
    }
}

void BarFeed::release() {
    for (; !waiting_.empty() && ledger_.hasRead(waiting_.front().changesBefore); waiting_.pop_front()) {
        auto& [closed, closedAt, changesBefore] = waiting_.front();
        closed.missed = closed.missed || exchange_.utcNow() - closedAt > settings_.missedAfterSeconds;
        events_.emplace_back(std::move(closed));
    }
}

} // namespace gb::mt5
