#include "app/cli/summary.h"

#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/sim/wording.h"

namespace gb::cli {
namespace {

std::string figures(const sim::Report& report) {
    const sim::Metrics& metrics = report.metrics;
    const std::string& currency = report.settings.account.currency;
    std::vector<Row> rows{
        {Text::tr("Net profit"), signedMoney(metrics.netProfit()),
         fmt::format("{}, {:+.2f}%", currency, report.netProfitPercent())},
        {Text::tr("Final balance"), money(report.finalBalance),
         Text::tr("from {0}", money(report.settings.account.balance))},
        {Text::tr("Max drawdown"), money(metrics.maxDrawdown),
         Text::tr("{0:.2f}% of its peak", metrics.maxDrawdownPercent)},
        {Text::tr("Trades"), count(metrics.trades),
         Text::tr("{0} won, {1} lost, {2} even", count(metrics.wins), count(metrics.losses),
                  count(metrics.breakevens()))},
        {Text::tr("Win rate"), orDash(metrics.winRate(), 1, "%", 100),
         Text::tr("most losses in a row: {0}", metrics.mostLossesInARow)},
        {Text::tr("Profit factor"), orDash(metrics.profitFactor(), 2),
         Text::tr("{0} won, {1} lost", money(metrics.grossProfit), money(metrics.grossLoss))},
    };
    if (metrics.trades > 0) {
        rows.push_back({Text::tr("Average trade"), orDash(metrics.averageProfit(), 2),
                        Text::tr("{0} R, held for {1}", orDash(metrics.averageR(), 2),
                                 sim::durationLabel(metrics.totalSeconds / metrics.trades))});
        rows.push_back({Text::tr("Average cost"), orDash(metrics.averageCost(), 2),
                        Text::tr("in all: spread {0}, slippage {1}, commission {2}", money(metrics.spreadCost),
                                 money(metrics.slippageCost), money(metrics.commission))});
    }
    if (metrics.swap != 0) {
        rows.push_back({Text::tr("Swap"), signedMoney(metrics.swap)});
    }
    if (report.tallies.unfilledOrders > 0) {
        rows.push_back({Text::tr("Unfilled orders"), count(report.tallies.unfilledOrders)});
    }
    if (report.tallies.cappedRiskSizes > 0) {
        rows.push_back({Text::tr("Capped lots"), count(report.tallies.cappedRiskSizes),
                        Text::tr("risk.max_lot kept these orders under their risk_pct")});
    }
    return "\n" + table(rows, "<><");
}

std::string breakdowns(const sim::Report& report) {
    std::vector<Row> rows{{"", Text::tr("Trades"), Text::tr("Win rate"), Text::tr("Net profit")}};
    for (const sim::Breakdown* breakdown :
         {&report.bySymbol, &report.byModel, &report.byDirection, &report.bySession, &report.byExitReason}) {
        if (breakdown->empty() || (breakdown == &report.bySymbol && report.symbols.size() == 1)) {
            continue;
        }
        if (rows.size() > 1) {
            rows.emplace_back();
        }
        for (const auto& [name, stats] : *breakdown) {
            rows.push_back({sim::groupLabel(name), count(stats.trades), orDash(stats.winRate(), 1, "%", 100),
                            signedMoney(stats.netProfit())});
        }
    }
    return report.trades.empty() ? "" : "\n" + table(rows, "<>>>");
}

std::string refusals(const sim::Report& report) {
    std::vector<Row> rows;
    rows.reserve(report.tallies.refusals.size());
    for (const auto& [code, times] : report.tallies.refusals) {
        rows.push_back({std::string(code), count(times), sim::refusalLabel(code)});
    }
    return rows.empty() ? "" : heading(Text::tr("Refused entries")) + table(rows, "<><");
}

std::string holdRules(const sim::HoldFigures& holds) {
    std::vector<Row> rows{{"", Text::tr("True"), Text::tr("Attempts"), Text::tr("Blocked"), Text::tr("Binding"),
                           Text::tr("Streak"), Text::tr("Expired"), Text::tr("Profit with"), Text::tr("Without")}};
    const auto add = [&](const std::string& name, const sim::HoldCounts& counts, Cents without) {
        rows.push_back({name, orDash(counts.truePercent(), 1, "%"), count(counts.exitAttempts), count(counts.blocked),
                        orDash(counts.bindingPercent(), 1, "%"), count(counts.longestStreak), count(counts.expiries),
                        signedMoney(holds.netProfit), signedMoney(without)});
    };
    for (const sim::HoldFigures::Rule& rule : holds.rules) {
        add(rule.name, rule.counts, rule.netProfitWithout);
    }
    if (holds.rules.size() > 1) {
        add(Text::tr("All"), holds.total, holds.netProfitWithoutAny);
    }
    return holds.rules.empty() ? "" : heading(Text::tr("Hold rules")) + table(rows, "<>>>>>>>>");
}

} // namespace

std::string summaryText(const workspace::Backtest& backtest) {
    const sim::Report& report = backtest.report;
    std::vector<std::string> symbols;
    std::ranges::transform(report.symbols, std::back_inserter(symbols), &SymbolSpec::name);
    std::string text = printable(backtest.playbook->name) + "\n" +
                       Text::tr("{0} {1}, {2} to {3}: {4} bars in {5:.0f} ms", printable(joined(symbols)),
                                nameOf(report.baseTimeframe), isoDate(report.firstBar), isoDate(report.lastBar),
                                count(report.bars), std::ceil(1000 * backtest.engineSeconds)) +
                       "\n";
    for (const std::string& notice : report.notices) {
        text += "\n" + wrapped("! ", notice);
    }
    return text + sentences(Text::tr("Why there was no trade"), backtest.whyNoTrade) + figures(report) +
           breakdowns(report) + refusals(report) + holdRules(report.holds) +
           sentences(Text::tr("Assumptions"), report.assumptions);
}

std::string measuresText(const playbook::Playbook& playbook, const workspace::LintResult::Measured& measured) {
    std::vector<Row> rows{
        {Text::tr("Line"), Text::tr("True"), Text::tr("Evaluations"), Text::tr("Sole blocker"), Text::tr("Rule")}};
    for (std::size_t index = 0; index < playbook.rules.size(); ++index) {
        const research::Census::RuleCounts& counts = measured.census.rules[index];
        rows.push_back({std::to_string(playbook.document->locate(playbook.rules[index].span.begin).line),
                        orDash(sim::ratio(static_cast<double>(counts.passed), counts.evaluations), 1, "%", 100),
                        count(counts.evaluations), count(counts.soleBlocker), playbook.rules[index].text()});
    }
    return Text::tr("Rules") + "\n" + table(rows, ">>>><") + holdRules(measured.holds) + "\n";
}

} // namespace gb::cli
