#include "ui/runs/run_scene.h"

#include "core/workspace/chart_data.h"
#include "ui/runs/rulebook_scene.h"
#include "ui/runs/trade_words.h"
#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

using workspace::Backtest;

charts::Study studyOf(const std::shared_ptr<const workspace::ChartData>& data,
                      const workspace::ChartIndicator& indicator, int priceDigits) {
    charts::Study study{.name = toQt(indicator.id),
                        .ownPane = indicator.spec->placement == indicators::Placement::OwnPane,
                        .digits = 1,
                        .guideLevels = indicator.spec->guideLevels};
    for (const workspace::ChartIndicator::Line& line : indicator.lines) {
        const indicators::Plot plot = line.output->plot;
        const auto style = plot == indicators::Plot::Histogram ? charts::LineStyle::Histogram
                           : plot == indicators::Plot::Steps   ? charts::LineStyle::Steps
                                                               : charts::LineStyle::Line;
        study.lines.push_back({toQt(line.output->name), style, {data, &line.values}});
        if (line.output->unit != indicators::Unit::Oscillator) {
            study.digits = priceDigits;
        }
    }
    if (!indicator.shades.empty()) {
        study.lines.front().shades = {data, &indicator.shades};
    }
    for (const workspace::ChartIndicator::Line& flag : indicator.divergences) {
        const QString name = toQt(flag.output->name);
        study.lines.push_back(
            {.name = name,
             .style = name.startsWith(u"bull") ? charts::LineStyle::BullishFlag : charts::LineStyle::BearishFlag,
             .values = {data, &flag.values},
             .hollow = name.contains(u"_hid_")});
    }
    return study;
}

charts::StructureKind kindOf(indicators::MarkKind kind) {
    using From = indicators::MarkKind;
    using To = charts::StructureKind;
    switch (kind) {
    case From::SwingHigh: return To::SwingHigh;
    case From::SwingLow: return To::SwingLow;
    case From::BreakOfStructure: return To::BreakOfStructure;
    case From::ChangeOfCharacter: return To::ChangeOfCharacter;
    case From::OrderBlock: return To::OrderBlock;
    case From::Breaker: return To::Breaker;
    case From::Gap: break;
    }
    return To::Gap;
}

charts::Structure structureOf(const workspace::ChartIndicator& indicator, const Bars& bars) {
    // As in MetaTrader, a bar is known to be closed when the next one opens.
    const auto closeOf = [&bars](std::size_t bar) {
        return bar < bars.size() - 1 ? bars.time[bar + 1] : bars.time.back() + secondsOf(bars.timeframe);
    };
    charts::Structure structure{toQt(indicator.id)};
    structure.marks.reserve(indicator.marks.size());
    for (const indicators::Mark& mark : indicator.marks) {
        // The last bar's marks are put just inside it, since nothing after its close is drawn.
        const UtcSeconds known = closeOf(mark.knownBar) - (mark.knownBar + 1 == bars.size() ? 1 : 0);
        structure.marks.push_back({kindOf(mark.kind), mark.bullish, bars.time[mark.originBar], known,
                                   closeOf(mark.endBar), mark.top, mark.bottom});
    }
    return structure;
}

charts::TradeMark markOf(const Backtest& run, std::size_t index) {
    const engine::Trade& trade = run.report.trades[index];
    const SymbolSpec& symbol = run.report.symbols[trade.symbol];
    const TradeWords words(run, trade);
    charts::TradeMark mark{
        .id = index,
        .buy = trade.side == engine::Side::Buy,
        .won = trade.netProfit() >= 0,
        .entry = {trade.entryTime, symbol.toPrice(trade.entryPrice)},
        .exit = {trade.exitTime, lastExitPrice(run, trade)},
        .result = words.result(),
        .description = words.summary(),
        .descriptionWhileOpen =
            TradeWords::tr("%1 at %2\nStill open").arg(words.title(), words.price(trade.entryPrice))};
    const auto addLevels = [&](UtcSeconds time, const engine::Levels& levels, const std::string& rule) {
        for (const auto& [level, steps] :
             {std::pair(levels.stop, &mark.stops), std::pair(levels.target, &mark.targets)}) {
            if (level && (steps->empty() || steps->back().price != symbol.toPrice(*level))) {
                steps->push_back({time, symbol.toPrice(*level)});
            }
        }
        mark.stopRules.resize(mark.stops.size(), toQt(rule));
    };
    addLevels(trade.entryTime, trade.initialLevels, {});
    const sim::Timeline::Management& management = managementOf(run, trade);
    for (const sim::Timeline::LevelChange& change : management.levelChanges) {
        addLevels(change.time, change.levels, change.rule);
    }
    for (const sim::Timeline::PartialClose& part : management.partialCloses) {
        mark.partialCloses.push_back({part.time, symbol.toPrice(part.price)});
    }
    return mark;
}

QString waitingOrderText(const sim::Timeline::PendingOrder& order, const SymbolSpec& spec) {
    return (order.side == engine::Side::Buy ? TradeWords::tr("Order to buy at %1, waiting")
                                            : TradeWords::tr("Order to sell at %1, waiting"))
        .arg(toQt(spec.formatPrice(spec.toPrice(order.price))));
}

void addTimeline(charts::Scene& scene, const std::shared_ptr<const Backtest>& run, std::size_t symbol) {
    const sim::Timeline& timeline = run->timelines[symbol];
    const SymbolSpec& spec = run->report.symbols[symbol];
    for (const sim::Timeline::PendingOrder& order : timeline.pendingOrders) {
        scene.orders.push_back({{order.placed, spec.toPrice(order.price)},
                                order.ended,
                                orderText(order, spec),
                                waitingOrderText(order, spec)});
    }
    for (const sim::Timeline::RefusedEntry& refused : timeline.refusedEntries) {
        scene.refusals.push_back({scene.refusals.size(), refused.time, refused.side == engine::Side::Buy});
    }
    scene.explainRefusal = [run, symbol](std::size_t id) {
        return refusalText(run->timelines[symbol].refusedEntries[id], run->report.symbols[symbol]);
    };
    for (const playbook::Phase& phase : run->playbook->phases) {
        scene.phaseNames.push_back(toQt(phase.name));
    }
    scene.restingPhase = run->playbook->initialPhase;
    scene.phaseChanges.push_back({run->report.firstBar, scene.restingPhase});
    for (const sim::Timeline::PhaseChange& change : timeline.phases) {
        if (change.phase != scene.phaseChanges.back().phase) {
            scene.phaseChanges.push_back({change.time, change.phase});
        }
    }
}

} // namespace

void addIndicators(charts::Scene& scene, const std::shared_ptr<workspace::ChartData>& data) {
    for (workspace::ChartIndicator& indicator : data->indicators) {
        if (!indicator.lines.empty()) {
            scene.studies.push_back(studyOf(data, indicator, scene.digits));
        }
        if (!indicator.marks.empty()) {
            scene.structures.push_back(structureOf(indicator, *scene.bars));
            indicator.marks = std::vector<indicators::Mark>(); // The studies keep the rest of the data alive.
        }
    }
}

Result<RunScene> buildScene(const std::shared_ptr<const Backtest>& run, std::size_t symbol, Timeframe timeframe,
                            const Progress& progress) {
    const auto data = workspace::chartData(*run, symbol, timeframe, progress);
    if (!data) {
        return fail(data.error());
    }
    const SymbolSpec& spec = run->report.symbols[symbol];
    charts::Scene scene{.symbol = toQt(spec.name),
                        .tag = run->histories[symbol]->synthetic ? TradeWords::tr("Synthetic") : QString(),
                        .synthetic = run->histories[symbol]->synthetic,
                        .digits = spec.digits,
                        .bars = (*data)->bars,
                        .baseBars = (*data)->baseBars};
    addIndicators(scene, *data);
    for (std::size_t index = 0; index < run->report.trades.size(); ++index) {
        if (run->report.trades[index].symbol == symbol) {
            scene.trades.push_back(markOf(*run, index));
        }
    }
    addTimeline(scene, run, symbol);
    if (const auto added = run->rules ? addRulebook(scene, *run, symbol, progress) : Result<void>(); !added) {
        return fail(added.error());
    }
    return RunScene{run, symbol, std::make_shared<const charts::IndexedScene>(std::move(scene))};
}

Timeframe naturalTimeframe(const Backtest& run) {
    TimeframeSet deciding;
    for (const playbook::Phase& phase : run.playbook->phases) {
        deciding.add(phase.evaluateOn);
    }
    const auto fastest =
        std::ranges::find_if(allTimeframes, [deciding](Timeframe each) { return deciding.contains(each); });
    return fastest == allTimeframes.end() ? run.report.baseTimeframe : std::max(*fastest, run.report.baseTimeframe);
}

} // namespace gb::ui
