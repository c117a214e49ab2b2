#include "ui/journal/entry_scene.h"

#include "core/workspace/live/trade_bars.h"
#include "ui/journal/journal_words.h"
#include "ui/runs/trade_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

charts::TradeMark markOfEntry(const journal::Entry& entry) {
    using Action = journal::ManagementEvent::Action;
    const QString profit = signedText(toMoney(entry.profit), 2);
    const QString title =
        QStringLiteral("%1 %2 %3").arg(sideText(entry.side), lotsText(entry.lots), toQt(entry.setup->symbol));
    charts::TradeMark mark{
        .buy = entry.side == engine::Side::Buy,
        .won = entry.profit >= 0,
        .entry = {entry.openTime, entry.openPrice},
        .exit = {entry.lastTime(), entry.exit ? entry.exit->price : entry.openPrice},
        .result = hasValue(entry.r()) ? TradeWords::tr("%1 R  %2").arg(signedText(entry.r(), 1), profit) : profit};
    mark.description = TradeWords::tr("%1 at %2\n%3: %4")
                           .arg(title, priceText(entry.openPrice, *entry.setup), exitText(entry), mark.result);
    const auto add = [&entry](std::vector<charts::PriceAt>& points, UtcSeconds time, double price) {
        if (hasValue(price)) {
            // An event has the time of its bar's opening, which can be before an entry by hand.
            points.push_back({std::max(time, entry.openTime), price});
        }
    };
    add(mark.stops, entry.openTime, entry.initialLevels.stop);
    add(mark.targets, entry.openTime, entry.initialLevels.target);
    for (const journal::ManagementEvent& event : entry.management) {
        if (event.action == Action::PartialClose) {
            add(mark.partialCloses, event.time, event.price);
        } else {
            add(event.action == Action::ModifyTarget ? mark.targets : mark.stops, event.time, event.after);
        }
    }
    return mark;
}

} // namespace

Result<RunScene> sceneOfEntry(const std::string& folder, const journal::Entry& entry, const Progress& progress) {
    return workspace::barsOfTrade(folder, entry, progress).map([&entry](Bars bars) {
        const journal::Setup& setup = *entry.setup;
        charts::Scene scene{.symbol = toQt(setup.symbol),
                            .tag = setup.synthetic ? TradeWords::tr("Synthetic") : QString(),
                            .synthetic = setup.synthetic,
                            .digits = setup.digits,
                            .bars = std::make_shared<const Bars>(std::move(bars)),
                            .trades = {markOfEntry(entry)}};
        return RunScene{.scene = std::make_shared<const charts::IndexedScene>(std::move(scene))};
    });
}

} // namespace gb::ui
