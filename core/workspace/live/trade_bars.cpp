#include "core/workspace/live/trade_bars.h"

#include "core/base/text.h"
#include "core/market/demo_market.h"
#include "core/market/resampler.h"
#include "core/workspace/data.h"
#include "core/workspace/live/database.h"
#include "core/workspace/live/running.h"

namespace gb::workspace {
namespace {

bool holdsTrade(const Bars& bars, const journal::Entry& entry) {
    const std::int64_t length = secondsOf(bars.timeframe);
    const std::size_t first = bars.firstAtOrAfter(entry.openTime + 1 - length);
    return first < bars.size() && bars.time[first] <= entry.openTime && entry.lastTime() < bars.time.back() + length;
}

Bars fittedToTrade(const Bars& base, const journal::Entry& entry) {
    constexpr std::int64_t mostCandles = 120;
    const auto fitting = std::ranges::find_if(allTimeframes, [&](Timeframe each) {
        return each >= base.timeframe && entry.lastTime() - entry.openTime <= mostCandles * secondsOf(each);
    });
    return resample(base, fitting == allTimeframes.end() ? allTimeframes.back() : *fitting, entry.setup->serverClock);
}

/// While a replay is traded on, a chart must not give away what comes next.
Bars withoutFuture(const Bars& all, const journal::Entry& entry, const std::string& folder) {
    const auto running = runningStatus(folder);
    if (!running || !running->replay) {
        return all;
    }
    const std::size_t begun = all.firstAtOrAfter(std::max(running->now / 1'000, entry.lastTime()) + 1);
    Bars known{.timeframe = all.timeframe};
    for (std::size_t index = 0; index < begun; ++index) {
        const Bar bar = all.at(index);
        known.append(index + 1 < begun ? bar : Bar{bar.time, bar.open, bar.open, bar.open, bar.open});
    }
    return known;
}

} // namespace

Result<Bars> barsOfTrade(const std::string& folder, const journal::Entry& entry, const Progress& progress) {
    const std::string& symbol = entry.setup->symbol;
    if (const auto demo = entry.setup->synthetic ? demoHistory(symbol) : std::nullopt;
        demo && holdsTrade(demo->bars, entry)) {
        return fittedToTrade(withoutFuture(demo->bars, entry, folder), entry);
    }
    for (const Book book : {Book::Terminal, Book::Paper}) {
        const auto bars = entry.source == journal::Source::Practice ? Bars() : storedBars(folder, book, symbol);
        if (!bars || holdsTrade(*bars, entry)) {
            return bars.map([&](const Bars& base) { return fittedToTrade(base, entry); });
        }
    }
    const auto imported = loadData({.symbol = symbol, .workspace = folder}, {symbol}, progress);
    if (imported && holdsTrade(imported->markets.traded.front()->bars, entry)) {
        return fittedToTrade(withoutFuture(imported->markets.traded.front()->bars, entry, folder), entry);
    }
    return fail(Text::tr("This workspace has no bars of {0} for the time of this trade.", symbol),
                Text::tr("Import its prices in Data."));
}

} // namespace gb::workspace
