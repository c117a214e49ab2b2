#include "core/live/warm_up.h"

#include "core/base/text.h"

namespace gb::live {
namespace {

constexpr std::size_t mostInPage = 2'000;
// Joining two timeframes on a boundary of the slower one costs the finer one a few bars.
constexpr std::size_t spareBars = 10;
constexpr int mostVainTries = 120;
constexpr int triesForFailure = 20;
constexpr UtcMillis pauseMillis = 1'000;

/// The first `olderCount` of `older`, then `newer` from `newerFirst` on.
Bars join(const Bars& older, std::size_t olderCount, const Bars& newer, std::size_t newerFirst) {
    Bars all{.timeframe = newer.timeframe};
    for (std::size_t bar = 0; bar < olderCount; ++bar) {
        all.append(older.at(bar));
    }
    for (std::size_t bar = newerFirst; bar < newer.size(); ++bar) {
        all.append(newer.at(bar));
    }
    return all;
}

} // namespace

Bars stitch(const std::vector<Bars>& series) {
    Bars all = series.front();
    for (const Bars& slower : std::span(series).subspan(1)) {
        const std::size_t older = all.empty() ? 0 : slower.firstAtOrAfter(all.time.front());
        if (older < 2) {
            continue;
        }
        if (const std::size_t kept = older < slower.size() ? all.firstAtOrAfter(slower.time[older]) : all.size();
            kept + 1 < all.size()) {
            all = join(slower, older, all, kept);
        } else {
            // The finer bars all lie in one slower bar, which must then be made of them alone.
            const bool overlaps = slower.time[older - 1] + secondsOf(slower.timeframe) > all.time.front();
            all = join(slower, older - (overlaps ? 1 : 0), all, 0);
        }
    }
    return all;
}

WarmUp::WarmUp(std::string symbol, const Settings& settings)
    : symbol_(std::move(symbol)), wanted_(settings.warmBars + spareBars), series_{{.timeframe = settings.base}} {}

void WarmUp::work(Link& link, UtcMillis now) {
    if (asked_ || isDone() || now < notBefore_) {
        return;
    }
    const Bars& bars = series_.back();
    asked_ = !info_ ? link.ask(AskSymbol{symbol_})
                    : link.ask(AskHistory{symbol_, bars.timeframe,
                                          bars.empty() ? std::nullopt : std::optional(bars.time.front()),
                                          static_cast<int>(std::min(wanted_ - bars.size(), mostInPage))});
}

void WarmUp::take(const Reply& reply, UtcMillis now) {
    if (reply.query != asked_) {
        return;
    }
    asked_.reset();
    const auto* info = reply.value ? std::get_if<SymbolInfo>(&*reply.value) : nullptr;
    const auto* page = reply.value ? std::get_if<HistoryPage>(&*reply.value) : nullptr;
    // A symbol that has only just been selected has no tick value until its first quote.
    if (info != nullptr && info->tickValueLoss > 0) {
        info_ = *info;
    } else if (page != nullptr && page->rest != HistoryPage::Rest::Loading) {
        take(*page);
    } else if (vainTries_ < mostVainTries) {
        vainTries_ += reply.value ? 1 : triesForFailure;
        notBefore_ = now + pauseMillis;
    } else {
        problem_ = !reply.value ? reply.value.error()
                                : Problem{.cause = Text::tr("The terminal has not loaded {0} in two minutes.", symbol_),
                                          .remedy = Text::tr("Open its chart in MetaTrader, and arm again.")};
    }
}

void WarmUp::take(const HistoryPage& page) {
    Bars& bars = series_.back();
    const std::size_t older = bars.empty() ? page.bars.size() : page.bars.firstAtOrAfter(bars.time.front());
    bars = join(page.bars, older, bars, 0);
    vainTries_ = 0;
    if (older > 0 && page.rest == HistoryPage::Rest::More && bars.size() < wanted_) {
        return;
    }
    done_ = bars.timeframe == allTimeframes.back();
    if (!done_) {
        series_.push_back({.timeframe = allTimeframes[indexOf(bars.timeframe) + 1]});
    }
}

Result<SymbolRecord> WarmUp::result() const {
    if (problem_ || !info_) {
        return problem_ ? fail(*problem_) : cancelled();
    }
    if (series_.front().size() < 2) {
        return fail(Text::tr("There are no {0} bars of {1} to start from.", nameOf(series_.front().timeframe), symbol_),
                    Text::tr("Open its chart in MetaTrader, or start a replay later in its data."));
    }
    // The newest bar counts as forming, so that the link delivers it along with the opening after it.
    const Bars all = stitch(series_);
    const Bar last = all.at(all.size() - 1);
    return SymbolRecord{*info_,
                        join(all, all.size() - 1, {.timeframe = all.timeframe}, 0),
                        {last.time, last.open, last.open, last.open, last.open, 0, last.spreadPoints}};
}

} // namespace gb::live
