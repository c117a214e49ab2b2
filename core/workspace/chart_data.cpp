#include "core/workspace/chart_data.h"

#include "core/market/resampler.h"

namespace gb::workspace {
namespace {

using indicators::Mark;

/// The history up to the run's end, so that a chart shows nothing that the run could not have seen.
std::shared_ptr<const History> untilEnd(const std::shared_ptr<const History>& history, std::optional<UtcSeconds> end) {
    const std::size_t count = end ? history->bars.firstAtOrAfter(*end) : history->bars.size();
    if (count == history->bars.size()) {
        return history;
    }
    History cut{history->symbol, history->clock, {.timeframe = history->bars.timeframe}};
    cut.bars.reserve(count);
    for (std::size_t bar = 0; bar < count; ++bar) {
        cut.bars.append(history->bars.at(bar));
    }
    return std::make_shared<const History>(std::move(cut));
}

/// For each shown bar, how many of the indicator's own bars had closed when it did.
std::vector<std::size_t> closedBy(const Bars& shown, const Bars& own) {
    const bool ownIsSlower = own.timeframe > shown.timeframe;
    std::vector<std::size_t> counts(shown.size(), own.size() - (ownIsSlower ? 1 : 0));
    std::size_t opened = 0;
    for (std::size_t bar = 0; bar + 1 < shown.size(); ++bar) {
        const UtcSeconds closesAt = shown.time[bar + 1];
        while (opened < own.size() && (own.time[opened] < closesAt || (ownIsSlower && own.time[opened] == closesAt))) {
            ++opened;
        }
        counts[bar] = ownIsSlower && opened > 0 ? opened - 1 : opened;
    }
    return counts;
}

/// The shown bar in which a mark's own candle made its extreme.
std::size_t originOf(const Mark& mark, const Bars& shown, const Bars& own) {
    const UtcSeconds opens = own.time[mark.originBar];
    if (own.timeframe <= shown.timeframe) {
        return std::max<std::size_t>(shown.firstAtOrAfter(opens + 1), 1) - 1;
    }
    const std::size_t first = shown.firstAtOrAfter(opens);
    const std::size_t end =
        mark.originBar + 1 < own.size() ? shown.firstAtOrAfter(own.time[mark.originBar + 1]) : shown.size();
    for (std::size_t bar = first; mark.top == mark.bottom && bar < end; ++bar) {
        if (shown.high[bar] == mark.top || shown.low[bar] == mark.top) {
            return bar;
        }
    }
    return first;
}

bool isZone(const Mark& mark) {
    using Kind = indicators::MarkKind;
    return mark.kind == Kind::OrderBlock || mark.kind == Kind::Breaker || mark.kind == Kind::Gap;
}

/// Without the zones that came and went inside one shown bar: they would have no width.
std::vector<Mark> onShownBars(std::vector<Mark> marks, const Bars& shown, const Bars& own,
                              const std::vector<std::size_t>& closed) {
    const auto firstKnowing = [&](std::size_t ownBar) {
        return static_cast<std::size_t>(std::ranges::upper_bound(closed, ownBar) - closed.begin());
    };
    for (Mark& mark : marks) {
        mark.originBar = originOf(mark, shown, own);
        mark.knownBar = firstKnowing(mark.knownBar);
        const std::size_t endBar = firstKnowing(mark.endBar);
        mark.endBar = endBar < shown.size() ? endBar : Mark::stillStanding;
    }
    std::erase_if(marks, [&shown](const Mark& mark) {
        return mark.knownBar >= shown.size() || (isZone(mark) && mark.endBar == mark.knownBar);
    });
    marks.shrink_to_fit();
    return marks;
}

bool isDivergence(const indicators::OutputSpec& output) {
    return output.name.ends_with("_div");
}

bool isShade(const indicators::OutputSpec& output) {
    return output.name == "color";
}

Result<ChartIndicator> layOver(const playbook::Indicator& indicator, const Bars& own, const Bars& shown,
                               const Progress& progress) {
    const indicators::IndicatorSpec& spec = *indicator.spec;
    indicators::OutputSet plotted;
    for (std::size_t output = 0; output < spec.outputs.size(); ++output) {
        const indicators::OutputSpec& each = spec.outputs[output];
        plotted[output] = each.plot != indicators::Plot::None || isDivergence(each) || isShade(each);
    }
    auto marks = indicators::findMarks(spec, indicator.params, own, own.size(), progress.part(0, 0.5));
    if (!marks) {
        return fail(marks.error());
    }
    const std::vector<std::size_t> closed = closedBy(shown, own);
    ChartIndicator laid{
        indicator.id, &spec, indicator.timeframe, {}, onShownBars(std::move(*marks), shown, own, closed)};
    indicators::Series series(spec, indicator.params, plotted);
    if (plotted.any() && !series.catchUp(own, own.size(), progress.part(0.5, 1))) {
        return cancelled();
    }
    for (std::size_t output = 0; output < spec.outputs.size(); ++output) {
        if (plotted[output]) {
            Column values(shown.size());
            std::ranges::transform(closed, values.begin(), [&](std::size_t count) {
                const double value = count > 0 ? series.column(output)[count - 1] : noValue;
                return value == 0 && spec.outputs[output].zeroIsAbsent ? noValue : value;
            });
            if (isShade(spec.outputs[output])) {
                laid.shades = std::move(values);
            } else {
                (isDivergence(spec.outputs[output]) ? laid.divergences : laid.lines)
                    .push_back({&spec.outputs[output], std::move(values)});
            }
        }
    }
    return laid;
}

} // namespace

Result<std::shared_ptr<ChartData>> chartData(const Backtest& backtest, std::size_t symbol, Timeframe timeframe,
                                             const Progress& progress) {
    const auto feed = std::make_shared<engine::Feed>(untilEnd(backtest.histories[symbol], backtest.report.settings.to));
    ChartData data{std::shared_ptr<const Bars>(feed, &feed->bars(timeframe))};
    data.baseBars = std::shared_ptr<const Bars>(feed, &feed->bars(backtest.report.baseTimeframe));
    const std::vector<playbook::Indicator>& all = backtest.playbook->indicators;
    const auto share = [&](std::size_t count) { return static_cast<double>(count) / static_cast<double>(all.size()); };
    for (std::size_t index = 0; index < all.size(); ++index) {
        // Only an indicator that no rule reads can be finer than the data.
        if (all[index].timeframe < backtest.report.baseTimeframe) {
            continue;
        }
        auto laid = layOver(all[index], feed->bars(all[index].timeframe), *data.bars,
                            progress.part(share(index), share(index + 1)));
        if (!laid) {
            return fail(laid.error());
        }
        data.indicators.push_back(std::move(*laid));
    }
    return std::make_shared<ChartData>(std::move(data));
}

Result<std::shared_ptr<ChartData>> liveChartData(const Bars& closed, const Bar& forming,
                                                 const std::vector<playbook::Indicator>& indicators,
                                                 const Progress& progress) {
    const auto shown = std::make_shared<Bars>(closed);
    shown->append(forming);
    ChartData data{shown};
    for (std::size_t index = 0; index < indicators.size() && !closed.empty(); ++index) {
        auto laid = layOver(indicators[index], closed, *shown, progress);
        if (!laid) {
            return fail(laid.error());
        }
        data.indicators.push_back(std::move(*laid));
    }
    return std::make_shared<ChartData>(std::move(data));
}

} // namespace gb::workspace
