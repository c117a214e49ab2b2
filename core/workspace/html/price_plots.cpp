#include "core/base/text.h"
#include "core/market/resampler.h"
#include "core/sim/wording.h"
#include "core/workspace/html/parts.h"
#include "core/workspace/html/svg_plot.h"

namespace gb::workspace::html {
namespace {

using engine::Trade;

constexpr std::size_t mostMarkers = 250;

double columnAt(const std::vector<UtcSeconds>& times, UtcSeconds time) {
    return static_cast<double>(std::max<std::ptrdiff_t>(std::ranges::upper_bound(times, time) - times.begin(), 1) - 1);
}

std::string resultText(const Trade& trade) {
    const std::string profit = gainCell(toMoney(trade.netProfit())).text;
    return trade.rMultiple() ? Text::tr("{0} ({1} R)", profit, gainCell(trade.rMultiple(), 1).text) : profit;
}

/// The trades that moved the result most, if there are too many to mark.
std::vector<const Trade*> largest(std::vector<const Trade*> trades) {
    std::ranges::stable_sort(trades, std::greater(), [](const Trade* trade) { return std::abs(trade->netProfit()); });
    trades.resize(std::min(trades.size(), mostMarkers));
    std::ranges::reverse(trades);
    return trades;
}

Html priceCard(const sim::Report& report, const History& history, const std::vector<const Trade*>& trades) {
    constexpr std::size_t mostColumns = 900;
    const Bars& bars = history.bars;
    const auto [first, end] = sim::barsInPeriod(bars, report.settings);
    if (first == end) {
        return {};
    }
    std::vector<UtcSeconds> times;
    std::vector<SvgPlot::Point> band;
    std::vector<SvgPlot::Point> lows;
    const std::size_t stride = (end - first - 1) / mostColumns + 1;
    for (std::size_t bar = first; bar < end; bar += stride) {
        const std::size_t count = std::min(stride, end - bar);
        const auto column = static_cast<double>(times.size());
        band.push_back({column, std::ranges::max(std::span(bars.high).subspan(bar, count))});
        lows.push_back({column, std::ranges::min(std::span(bars.low).subspan(bar, count))});
        times.push_back(bars.time[bar]);
    }
    band.insert(band.end(), lows.rbegin(), lows.rend());
    const auto [lowest, highest] = std::ranges::minmax(band, {}, &SvgPlot::Point::value);
    SvgPlot plot({.height = 300,
                  .columns = times.size(),
                  .low = lowest.value,
                  .high = highest.value,
                  .digits = history.symbol.digits});
    plot.line(band, "band");
    plot.labelTimes(times);
    for (const Trade* trade : largest(trades)) {
        plot.arrow({columnAt(times, trade->entryTime), history.symbol.toPrice(trade->entryPrice)},
                   trade->side == engine::Side::Buy, trade->netProfit() > 0 ? "solid up" : "hollow down",
                   fmt::format("{} {}: {}", sideText(*trade), timeText(trade->entryTime), resultText(*trade)));
    }
    std::string key = Text::tr("Each arrow is an entry: up for a buy, down for a sell, and filled for a win.");
    if (trades.size() > mostMarkers) {
        key += ' ' + Text::tr("Of {0} trades, the {1} with the largest profit or loss are marked.",
                              figureText(static_cast<double>(trades.size()), 0), mostMarkers);
    }
    return card(Text::tr("Price of {0}", history.symbol.name),
                plot.finish(history.symbol.name) + (trades.empty() ? Html() : element("p class=dim", key)));
}

/// On the fastest timeframe on which it fits, with a few candles on each side.
Bars candlesAround(const Trade& trade, const History& history, const sim::Settings& settings) {
    constexpr std::size_t mostInside = 36;
    constexpr std::size_t beside = 12;
    const Bars& base = history.bars;
    const std::size_t entry = base.firstAtOrAfter(trade.entryTime);
    const std::size_t exit = base.firstAtOrAfter(trade.exitTime);
    const auto barsInOne = [&base](Timeframe timeframe) {
        return static_cast<std::size_t>(secondsOf(timeframe) / secondsOf(base.timeframe));
    };
    const Timeframe timeframe = *std::ranges::find_if(allTimeframes, [&](Timeframe each) {
        return each == allTimeframes.back() || (each >= base.timeframe && exit - entry <= mostInside * barsInOne(each));
    });
    const std::size_t margin = beside * barsInOne(timeframe);
    Bars slice{.timeframe = base.timeframe};
    const std::size_t end = std::min(exit + 1 + margin, sim::barsInPeriod(base, settings).end);
    for (std::size_t bar = entry - std::min(entry, margin); bar < end; ++bar) {
        slice.append(base.at(bar));
    }
    return resample(slice, timeframe, history.clock);
}

Html tradeFigure(const Trade& trade, const History& history, const sim::Settings& settings) {
    const SymbolSpec& symbol = history.symbol;
    const Bars candles = candlesAround(trade, history, settings);
    if (candles.empty()) {
        return {};
    }
    const SvgPlot::Point entry{columnAt(candles.time, trade.entryTime), symbol.toPrice(trade.entryPrice)};
    const SvgPlot::Point exit{columnAt(candles.time, trade.exitTime), trade.exitPrice(symbol)};
    const double low = std::min({std::ranges::min(candles.low), entry.value, exit.value});
    const double high = std::max({std::ranges::max(candles.high), entry.value, exit.value});
    const std::array levels{std::pair(trade.initialLevels.stop, "down"), std::pair(trade.initialLevels.target, "up")};
    SvgPlot::Layout layout{
        .width = 350, .height = 210, .columns = candles.size(), .low = low, .high = high, .digits = symbol.digits};
    for (const auto& [level, color] : levels) {
        // A far level is cut off, so that it does not squash the candles.
        const double price =
            std::clamp(symbol.toPrice(level.value_or(trade.entryPrice)), 2 * low - high, 2 * high - low);
        layout.low = std::min(layout.low, price);
        layout.high = std::max(layout.high, price);
    }
    SvgPlot plot(layout);
    plot.labelTimes(candles.time);
    for (const auto& [level, color] : levels) {
        if (level) {
            plot.box({entry.column - 0.5, entry.value}, {exit.column + 0.5, symbol.toPrice(*level)},
                     fmt::format("shade {}", color));
        }
    }
    for (std::size_t index = 0; index < candles.size(); ++index) {
        const Bar bar = candles.at(index);
        const auto column = static_cast<double>(index);
        const bool rose = bar.close >= bar.open;
        plot.line({{column, bar.low}, {column, bar.high}}, rose ? "wick up" : "wick down");
        plot.box({column - 0.34, bar.open}, {column + 0.34, bar.close}, rose ? "solid up" : "solid down");
    }
    plot.line({entry, exit}, "path");
    plot.arrow(entry, trade.side == engine::Side::Buy, "entry");
    plot.dot(exit);
    const std::string title = fmt::format("{} {} · {}", sideText(trade), symbol.name, nameOf(candles.timeframe));
    const Html caption =
        element(trade.netProfit() > 0 ? "b class=up" : "b class=down", resultText(trade)) + " " + title +
        element("div class=dim",
                fmt::format("{} · {} · {}", timeText(trade.entryTime),
                            sim::durationLabel(trade.exitTime - trade.entryTime), sim::exitLabel(trade)));
    return element("figure", element("figcaption", caption) + plot.finish(title));
}

} // namespace

std::string sideText(const Trade& trade) {
    return trade.side == engine::Side::Buy ? Text::tr("Buy") : Text::tr("Sell");
}

Html priceCards(const Backtest& backtest) {
    std::vector<std::vector<const Trade*>> bySymbol(backtest.report.symbols.size());
    for (const Trade& trade : backtest.report.trades) {
        bySymbol[trade.symbol].push_back(&trade);
    }
    Html cards;
    for (std::size_t symbol = 0; symbol < bySymbol.size(); ++symbol) {
        cards += priceCard(backtest.report, *backtest.histories[symbol], bySymbol[symbol]);
    }
    return cards;
}

Html bestAndWorstCards(const Backtest& backtest) {
    constexpr std::size_t shown = 3;
    Html cards;
    for (const int sign : {1, -1}) {
        std::vector<const Trade*> trades;
        for (const Trade& trade : backtest.report.trades) {
            if (sign * trade.netProfit() > 0) {
                trades.push_back(&trade);
            }
        }
        std::ranges::stable_sort(trades, std::greater(),
                                 [sign](const Trade* trade) { return sign * trade->netProfit(); });
        Html figures;
        for (const Trade* trade : std::span(trades).first(std::min(shown, trades.size()))) {
            figures += tradeFigure(*trade, *backtest.histories[trade->symbol], backtest.report.settings);
        }
        if (!figures.empty()) {
            cards += card(sign > 0 ? Text::tr("Best trades") : Text::tr("Worst trades"),
                          element("div class=thirds", figures) +
                              element("p class=dim", Text::tr("The arrow is the entry and the dot the mean exit. The "
                                                              "boxes reach to the first stop and target.")));
        }
    }
    return cards;
}

} // namespace gb::workspace::html
