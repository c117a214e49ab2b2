#include "core/journal/wording.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/sim/wording.h"

#include <map>

namespace gb::journal {
namespace {

Section labelled(std::string title, Breakdown groups) {
    for (Group& group : groups) {
        group.name = labelOf(group.name);
    }
    return {std::move(title), std::move(groups)};
}

std::string inR(double r) {
    return hasValue(r) ? Text::tr("{0:.2f} R", r) : "–";
}

double toThreeDigits(double number) {
    const double unit = std::pow(10.0, std::floor(std::log10(number)) - 2);
    return number > 0 ? std::round(number / unit) * unit : number;
}

} // namespace

std::string labelOf(std::string_view name) {
    static const std::map<std::string_view, const char*> labels{
        {"sl_moved", Text::trLater("Moved stop")},
        {"sl_trailed", Text::trLater("Trailing stop")},
        {"unknown", Text::trLater("Not known")},
        {"low", Text::trLater("Low")},
        {"normal", Text::trLater("Normal")},
        {"high", Text::trLater("High")},
        {"up", Text::trLater("Up")},
        {"down", Text::trLater("Down")},
        {"with_trend", Text::trLater("With the trend")},
        {"against_trend", Text::trLater("Against the trend")},
        {"win", Text::trLater("Win")},
        {"loss", Text::trLater("Loss")},
        {"breakeven", Text::trLater("Breakeven")},
        {"open", Text::trLater("Still open")},
        {"modify_sl", Text::trLater("Stop moved")},
        {"modify_tp", Text::trLater("Target moved")},
        {"trail_sl", Text::trLater("Stop trailed")},
        {"partial_close", Text::trLater("Part closed")},
    };
    const auto found = labels.find(name);
    return found == labels.end() ? sim::groupLabel(name) : Text::tr(found->second);
}

std::string labelOf(Source source) {
    constexpr std::array labels{Text::trLater("Backtests"), Text::trLater("Paper trades"), Text::trLater("Live trades"),
                                Text::trLater("Manual trades"), Text::trLater("Practice trades")};
    return Text::tr(labels.at(static_cast<std::size_t>(source)));
}

std::string valueText(double value) {
    if (!hasValue(value)) {
        return "–";
    }
    if (std::abs(value) >= 1e15) {
        return fmt::format("{:g}", value);
    }
    const double size = std::abs(value);
    std::string text = fmt::format("{:.{}f}", value + 0.0, size >= 1'000 ? 2 : size >= 10 ? 3 : size >= 0.01 ? 5 : 8);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::vector<std::string> noticesFor(const Analytics& analytics) {
    std::vector<std::string> notices;
    if (!analytics.oneCurrency()) {
        std::vector<std::string> currencies;
        std::ranges::transform(analytics.byCurrency, std::back_inserter(currencies), &Group::name);
        notices.push_back(Text::tr("The accounts are in different currencies ({0}), so their money is not added up.",
                                   joined(currencies)));
    }
    if (analytics.overlappingRuns > 0) {
        notices.push_back(
            Text::tr("{0} runs overlap in symbol and time, so the same market moves count more than once.",
                     analytics.overlappingRuns));
    }
    if (analytics.syntheticTrades > 0) {
        notices.push_back(analytics.syntheticTrades == analytics.total.trades
                              ? Text::tr("These trades were made on synthetic prices.")
                              : Text::tr("{0} of these {1} trades were made on synthetic prices.",
                                         analytics.syntheticTrades, analytics.total.trades));
    }
    return notices;
}

Section managementOf(const Analytics& analytics) {
    Section management{Text::tr("Management")};
    for (const ManagementFigures& figures : analytics.management) {
        management.rows.push_back(
            {Text::tr("{0}: {1} ×{2}", figures.rule, labelOf(nameOf(figures.action)), figures.events), figures.tally});
    }
    if (analytics.unmanaged.trades > 0) {
        management.rows.push_back({Text::tr("Left alone"), analytics.unmanaged});
    }
    return management;
}

std::vector<Section> breakdownsOf(const Analytics& analytics) {
    return {labelled(Text::tr("Exit reason"), analytics.byExitReason),
            labelled(Text::tr("Direction"), analytics.byDirection),
            labelled(Text::tr("Session (UTC)"), analytics.bySession),
            labelled(Text::tr("Volatility"), analytics.byVolatility), labelled(Text::tr("Trend"), analytics.byTrend)};
}

std::string setupTitle(const ConditionFigures& figures) {
    const Setup& setup = *figures.setup;
    return Text::tr("{0} · {1} · {2} from {3}", setup.playbookName, setup.symbol,
                    labelOf(figures.side == engine::Side::Buy ? "LONG" : "SHORT"), setup.phase);
}

Rows rowsOf(const ConditionFigures& figures) {
    Rows rows;
    if (figures.passed.trades > 0 && (figures.failed.trades > 0 || !hasValue(figures.margin))) {
        rows.push_back({Text::tr("True"), figures.passed});
    }
    if (hasValue(figures.margin)) {
        rows.push_back({Text::tr("True by up to {0}", valueText(toThreeDigits(figures.margin))), figures.narrow});
        rows.push_back({Text::tr("True by more"), figures.wide});
    }
    if (figures.failed.trades > 0) {
        rows.push_back({Text::tr("False"), figures.failed});
    }
    return rows;
}

std::string verdictOn(const ConditionFigures& figures) {
    if (differBeyondChance(figures.passed, figures.failed)) {
        return figures.passed.winRate() > figures.failed.winRate() ? Text::tr("Wins more often when true")
                                                                   : Text::tr("Wins more often when false");
    }
    if (differBeyondChance(figures.wide, figures.narrow)) {
        return figures.wide.winRate() > figures.narrow.winRate() ? Text::tr("Wins more often when true by more")
                                                                 : Text::tr("Wins more often when barely true");
    }
    return rowsOf(figures).size() > 1 ? Text::tr("The difference may be chance") : Text::tr("The same at every entry");
}

std::vector<std::pair<std::string, std::string>> excursionLines(const ExcursionFigures& figures) {
    const std::int64_t trades = figures.winners.trades + figures.losers.trades;
    if (trades == 0) {
        return {};
    }
    return {{Text::tr("Winners' median adverse (MAE)"), inR(figures.winners.medianAdverse)},
            {Text::tr("Nine winners in ten stayed within"), inR(figures.adverseOfMostWinners)},
            {Text::tr("Winners' median favourable (MFE)"), inR(figures.winners.medianFavourable)},
            {Text::tr("Share of it that winners kept"),
             hasValue(figures.keptOfFavourable) ? grouped(100 * figures.keptOfFavourable) + "%" : "–"},
            {Text::tr("Losers' median adverse (MAE)"), inR(figures.losers.medianAdverse)},
            {Text::tr("Losers' median favourable (MFE)"), inR(figures.losers.medianFavourable)},
            {Text::tr("Losers that were 1 R ahead"),
             Text::tr("{0} of {1}", figures.losersOnceAhead, figures.losers.trades)},
            {Text::tr("May have gone further inside a bar"), Text::tr("{0} of {1}", figures.inexact, trades)}};
}

} // namespace gb::journal
