#include "core/journal/wording.h"
#include "core/market/session.h"
#include "core/sim/wording.h"
#include "ui/journal/journal_words.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

using namespace journal;

QString valueOf(double value) {
    return toQt(valueText(value));
}

QString change(const QString& before, const QString& after) {
    return before == after ? before : before + QStringLiteral(" → ") + after;
}

QString excursionText(const Entry& entry, const Excursion& excursion) {
    const auto range = [&excursion](const auto& textOf) {
        const QString least = textOf(excursion.certain);
        const QString most = textOf(excursion.atMost);
        return least == most ? least : least + u'–' + most;
    };
    const QString price = range([&entry](double distance) { return priceText(distance, *entry.setup); });
    const QString r = range([&entry](double distance) { return numberText(ifKnown(entry.inR(distance)), 2); });
    return hasValue(entry.inR(excursion.certain)) ? JournalWords::tr("%1 · %2 R").arg(price, r) : price;
}

void addTrade(Page& page, const Entry& entry, const DisplayZone& zone) {
    const auto price = [&entry](double value) { return priceText(value, *entry.setup); };
    const auto at = [&](UtcSeconds time, double value) {
        return zone.text(time) + QStringLiteral(" · ") + price(value);
    };
    if (entry.orderType != engine::OrderType::Market) {
        page.figure(entry.orderType == engine::OrderType::Limit ? JournalWords::tr("Limit placed")
                                                                : JournalWords::tr("Stop placed"),
                    zone.text(entry.signalTime));
    }
    page.figure(JournalWords::tr("Entry"), at(entry.openTime, entry.openPrice));
    if (entry.exit) {
        const bool inParts =
            std::ranges::count(entry.management, ManagementEvent::Action::PartialClose, &ManagementEvent::action) > 0;
        page.figure(inParts ? JournalWords::tr("Mean exit") : JournalWords::tr("Exit"),
                    at(entry.exit->time, entry.exit->price));
        page.figure(JournalWords::tr("Held for"), toQt(sim::durationLabel(entry.exit->time - entry.openTime)));
        page.figure(JournalWords::tr("Pips"), signedText(ifKnown(entry.pips()), 1));
    } else {
        page.figure(JournalWords::tr("Lots remaining"), lotsText(entry.lotsRemaining));
    }
    page.figure(JournalWords::tr("Stop"), change(price(entry.initialLevels.stop), price(entry.finalLevels.stop)));
    page.figure(JournalWords::tr("Target"), change(price(entry.initialLevels.target), price(entry.finalLevels.target)));
    page.figure(JournalWords::tr("Worst (MAE)"), excursionText(entry, entry.adverse));
    page.figure(JournalWords::tr("Best (MFE)"), excursionText(entry, entry.favourable));
    if (entry.commission != 0 || entry.swap != 0) {
        page.figure(JournalWords::tr("Commission"), signedText(toMoney(-entry.commission), 2));
        page.figure(JournalWords::tr("Swap"), signedText(toMoney(entry.swap), 2));
    }
    if (entry.adverse.atMost > entry.adverse.certain || entry.favourable.atMost > entry.favourable.certain) {
        page.sentence(JournalWords::tr("A range, because a bar does not tell when its high and low came."), Tone::Dim);
    }
}

void addConditions(Page& page, const Entry& entry) {
    const Setup& setup = *entry.setup;
    if (setup.rules.empty()) {
        return;
    }
    page.headingWithNote(JournalWords::tr("Entry conditions"),
                         {change(toQt(setup.phase), toQt(setup.nextPhase)), Tone::Dim});
    const auto side = [](const std::string& written, double value) {
        return toQt(written == valueText(value) ? written : written + " (" + valueText(value) + ")");
    };
    for (std::size_t index = 0; const Check& check : entry.checks) {
        const Rule& rule = setup.rules[index++];
        page.checkItem({.passed = check.passed,
                        .text = toQt(rule.description),
                        .detail = side(rule.left, check.left) + u' ' + toQt(rule.comparison) + u' ' +
                                  side(rule.right, check.right)});
    }
}

void addManagement(Page& page, const Entry& entry, const DisplayZone& zone) {
    constexpr std::size_t mostEvents = 200;
    if (!entry.management.empty()) {
        page.heading(JournalWords::tr("Management"));
    }
    for (const ManagementEvent& event :
         std::span(entry.management).first(std::min(mostEvents, entry.management.size()))) {
        const auto price = [&entry](double value) { return priceText(value, *entry.setup); };
        page.row({{toQt(labelOf(nameOf(event.action)))},
                  {event.action == ManagementEvent::Action::PartialClose
                       ? JournalWords::tr("%1 at %2")
                             .arg(change(lotsText(event.before), lotsText(event.after)), price(event.price))
                       : change(price(event.before), price(event.after))}});
        // A trade by hand has no phase, or one that is named like its rule.
        const bool hasPhase = !event.phase.empty() && event.phase != event.rule;
        page.row({{toQt(hasPhase ? event.rule + " · " + event.phase : event.rule), Tone::Dim},
                  {zone.text(event.time), Tone::Dim}});
    }
    if (entry.management.size() > mostEvents) {
        page.sentence(JournalWords::tr("Further events, in the CSV: %1").arg(entry.management.size() - mostEvents),
                      Tone::Dim);
    }
}

void addContext(Page& page, const Entry& entry) {
    const Setup& setup = *entry.setup;
    page.heading(JournalWords::tr("Market at the entry"));
    page.figure(JournalWords::tr("Session"), toQt(labelOf(nameOf(sessionAt(entry.openTime)))));
    page.figure(JournalWords::tr("Trend (%1)").arg(toQt(setup.trendTimeframe)), toQt(labelOf(nameOf(entry.trend))));
    page.figure(JournalWords::tr("ATR (%1)").arg(toQt(setup.atrTimeframe)), priceText(entry.atr, setup));
    page.figure(JournalWords::tr("Volatility"), toQt(labelOf(nameOf(entry.volatility))));
    page.figure(JournalWords::tr("Bid / Ask"),
                priceText(entry.bid, setup) + QStringLiteral(" / ") + priceText(entry.ask, setup));
    page.figure(JournalWords::tr("Spread"), priceText(entry.spread(), setup));
}

void addSnapshots(Page& page, const Setup& setup, const Snapshots& snapshots) {
    if (!setup.outputs.empty()) {
        page.heading(JournalWords::tr("Indicators"));
        page.row({{}, {JournalWords::tr("Entry"), Tone::Dim}, {JournalWords::tr("Exit"), Tone::Dim}});
    }
    for (std::size_t index = 0; index < setup.outputs.size(); ++index) {
        page.row({{toQt(setup.outputs[index]), Tone::Dim},
                  {valueOf(snapshots.atEntry[index])},
                  {valueOf(snapshots.atExit.empty() ? noValue : snapshots.atExit[index])}});
    }
    if (!setup.variables.empty()) {
        page.heading(JournalWords::tr("Variables at the entry"));
    }
    for (std::size_t index = 0; const auto& value : snapshots.variables) {
        const auto* text = std::get_if<std::string>(&value);
        page.figure(toQt(setup.variables[index++]), text != nullptr ? toQt(*text) : valueOf(std::get<double>(value)));
    }
}

using Cells = std::vector<Page::Cell>;

Cells titlesUnder(const QString& first) {
    return {{first, Tone::Accent},
            {JournalWords::tr("Trades"), Tone::Dim},
            {JournalWords::tr("Won"), Tone::Dim},
            {JournalWords::tr("Avg R"), Tone::Dim},
            {JournalWords::tr("Net"), Tone::Dim}};
}

Cells cellsOf(const Group& group, bool withMoney) {
    const Tally& tally = group.tally;
    const auto net = withMoney ? std::optional(toMoney(tally.netProfit())) : std::nullopt;
    return {{toQt(group.name)},
            {countText(tally.trades)},
            {shareText(tally.winRate(), 0)},
            {signedText(tally.averageR(), 2), toneOf(tally.averageR())},
            {signedText(net, 2), toneOf(net)}};
}

void addSection(Page& page, const Section& section, bool withMoney) {
    page.row(titlesUnder(toQt(section.title)));
    for (const Group& group : section.rows) {
        page.row(cellsOf(group, withMoney));
    }
    page.row({{}});
}

} // namespace

Page entryPage(const Entry& entry, const Snapshots* snapshots, const DisplayZone& zone) {
    const Setup& setup = *entry.setup;
    const QString profit = signedText(toMoney(entry.profit), 2) + u' ' + toQt(setup.currency);
    Page page;
    page.title(QStringLiteral("%1 %2 %3").arg(sideText(entry.side), lotsText(entry.lots), toQt(setup.symbol)));
    page.sentence(entry.run ? JournalWords::tr("%1 · run %2").arg(toQt(setup.playbookName), QString::number(*entry.run))
                            : toQt(setup.playbookName),
                  Tone::Dim);
    const Tone outcome = toneOf(toMoney(entry.profit));
    page.row({{exitText(entry), outcome},
              {hasValue(entry.r()) ? JournalWords::tr("%1 R · %2").arg(signedText(entry.r(), 2), profit) : profit,
               outcome}});
    addTrade(page, entry, zone);
    addConditions(page, entry);
    addManagement(page, entry, zone);
    addContext(page, entry);
    if (snapshots != nullptr) {
        addSnapshots(page, setup, *snapshots);
    }
    return page;
}

Page breakdownsPage(const Analytics& analytics) {
    Page page;
    if (!analytics.oneCurrency()) {
        addSection(page, {JournalWords::tr("Account currency").toStdString(), analytics.byCurrency}, true);
    }
    for (const Section& section : breakdownsOf(analytics)) {
        addSection(page, section, analytics.oneCurrency());
    }
    return page;
}

Page managementPage(const Analytics& analytics) {
    Page page;
    addSection(page, managementOf(analytics), analytics.oneCurrency());
    if (!analytics.management.empty()) {
        page.sentence(
            JournalWords::tr("A rule that acts on trades in profit looks good whether or not it helps. To know, "
                             "run the playbook without it."),
            Tone::Dim);
        page.row({{}});
    }
    const auto lines = excursionLines(analytics.excursions);
    if (!lines.empty()) {
        page.row({{JournalWords::tr("Excursions"), Tone::Accent}});
    }
    for (const auto& [name, value] : lines) {
        page.row({{toQt(name)}, {toQt(value)}});
    }
    return page;
}

Page conditionsPage(const Analytics& analytics) {
    constexpr std::size_t mostRules = 150;
    Page page;
    page.sentence(
        JournalWords::tr("The rules of an AND are all true at every entry, so each rule's trades are parted by "
                         "how far it was true. The range is where the real win rate may lie (95%)."),
        Tone::Dim);
    std::string lastTitle;
    for (const ConditionFigures& figures :
         std::span(analytics.conditions).first(std::min(mostRules, analytics.conditions.size()))) {
        if (const std::string title = setupTitle(figures); std::exchange(lastTitle, title) != title) {
            Cells titles = titlesUnder(toQt(title));
            titles.insert(titles.begin() + 3, {JournalWords::tr("Range"), Tone::Dim});
            titles.insert(titles.begin() + 1, Page::Cell());
            page.row({{}});
            page.row(titles);
        }
        const bool telling =
            differBeyondChance(figures.passed, figures.failed) || differBeyondChance(figures.narrow, figures.wide);
        Cells beside{{toQt(figures.rule.text())}, {toQt(verdictOn(figures)), telling ? Tone::Warning : Tone::Dim}};
        const Rows rows = rowsOf(figures);
        beside.resize(rows.size());
        for (std::size_t index = 0; const Group& row : rows) {
            const auto [least, most] = row.tally.winRateRange();
            Cells cells = cellsOf(row, analytics.oneCurrency());
            cells.insert(cells.begin() + 3, {numberText(100 * least, 0) + u'–' + shareText(most, 0), Tone::Dim});
            cells.insert(cells.begin(), beside[index++]);
            page.row(cells);
        }
    }
    if (analytics.conditions.size() > mostRules) {
        page.sentence(JournalWords::tr("There are more rules. Choose a playbook to see its own."), Tone::Warning);
    }
    return page;
}

} // namespace gb::ui
