#include "core/sim/wording.h"
#include "ui/review/pages.h"
#include "ui/runs/trade_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

/// What the management rules did, in time order. A trail's many steps are told as one.
std::multimap<UtcSeconds, QString> managementSteps(const workspace::Backtest& run, const engine::Trade& trade) {
    const TradeWords words(run, trade);
    const sim::Timeline::Management& management = managementOf(run, trade);
    const auto& changes = management.levelChanges;
    std::multimap<UtcSeconds, QString> steps;
    engine::Levels before = trade.initialLevels;
    for (auto first = changes.begin(); first != changes.end();) {
        const auto end =
            std::find_if(first, changes.end(), [first](const auto& later) { return later.rule != first->rule; });
        const engine::Levels& after = (end - 1)->levels;
        const QString rule = end - first == 1
                                 ? toQt(first->rule)
                                 : TradeWords::tr("%1, %2 moves").arg(toQt(first->rule), countText(end - first));
        if (after.stop != before.stop) {
            steps.emplace(first->time, TradeWords::tr("Stop to %1 (%2)").arg(words.price(after.stop), rule));
        }
        if (after.target != before.target) {
            steps.emplace(first->time, TradeWords::tr("Target to %1 (%2)").arg(words.price(after.target), rule));
        }
        before = after;
        first = end;
    }
    for (const sim::Timeline::PartialClose& part : management.partialCloses) {
        steps.emplace(part.time, TradeWords::tr("Closed %1 at %2 (%3)")
                                     .arg(words.lots(part.lots), words.price(part.price), toQt(part.rule)));
    }
    return steps;
}

} // namespace

Page tradePage(const workspace::Backtest& run, std::size_t index, const DisplayZone& zone) {
    constexpr std::size_t mostSteps = 100;
    const engine::Trade& trade = run.report.trades[index];
    const TradeWords words(run, trade);
    const Tone outcome = toneOf(toMoney(trade.netProfit()));
    const bool inParts = !managementOf(run, trade).partialCloses.empty();
    Page page;
    page.title(words.title());
    page.sentence(TradeWords::tr("Trade %1 of %2 · from %3")
                      .arg(QString::number(index + 1), QString::number(run.report.trades.size()), toQt(trade.origin)),
                  Tone::Dim);
    page.row({{words.exitReason(), outcome},
              {trade.rMultiple() ? TradeWords::tr("%1 R").arg(signedText(trade.rMultiple(), 2)) : QString(), outcome},
              {words.profit(), outcome}});
    page.row({{TradeWords::tr("Entry"), Tone::Dim},
              {zone.text(trade.entryTime), Tone::Dim},
              {words.price(trade.entryPrice)}});
    page.row({{inParts ? TradeWords::tr("Mean exit") : TradeWords::tr("Exit"), Tone::Dim},
              {zone.text(trade.exitTime), Tone::Dim},
              {words.exitPrice()}});
    const auto figure = [&page](const QString& name, const QString& value) {
        page.row({{name, Tone::Dim}, {}, {value}});
    };
    figure(TradeWords::tr("First stop"), words.price(trade.initialLevels.stop));
    figure(TradeWords::tr("First target"), words.price(trade.initialLevels.target));
    figure(TradeWords::tr("Held for"), toQt(sim::durationLabel(trade.exitTime - trade.entryTime)));
    for (const auto& [name, cents] :
         {std::pair(TradeWords::tr("Spread"), -trade.spreadCost),
          std::pair(TradeWords::tr("Slippage"), -trade.slippageCost),
          std::pair(TradeWords::tr("Commission"), -trade.commission), std::pair(TradeWords::tr("Swap"), trade.swap)}) {
        if (cents != 0) {
            figure(name, signedText(toMoney(cents), 2));
        }
    }
    if (trade.bothLevelsReached) {
        page.sentence(TradeWords::tr("Its last bar reached both the stop and the target; the stop was taken."),
                      Tone::Warning);
    }
    const auto steps = managementSteps(run, trade);
    if (!steps.empty()) {
        page.heading(TradeWords::tr("Management"));
    }
    std::size_t told = 0;
    for (auto step = steps.begin(); step != steps.end() && told < mostSteps; ++step, ++told) {
        page.row({{step->second}, {zone.text(step->first), Tone::Dim}});
    }
    if (told < steps.size()) {
        page.sentence(TradeWords::tr("Further steps, drawn on the chart: %1").arg(steps.size() - told), Tone::Dim);
    }
    return page;
}

} // namespace gb::ui
