#include "core/workspace/html/report_sections.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/sim/distributions.h"
#include "core/sim/wording.h"

#include <cmath>

namespace gb::workspace {
namespace {

std::string money(Cents cents) {
    return figureText(toMoney(cents), 2);
}

std::string count(std::int64_t number) {
    return figureText(static_cast<double>(number), 0);
}

std::vector<ReportCell> figure(std::string name, ReportCell value) {
    return {{std::move(name), ReportTone::Dim}, std::move(value)};
}

ReportSection results(const sim::Report& report) {
    const sim::Metrics& metrics = report.metrics;
    return {.title = Text::tr("Results in {0}", report.settings.account.currency),
            .rows = {
                figure(Text::tr("Net profit"), gainCell(toMoney(metrics.netProfit()))),
                figure(Text::tr("Return"), {gainCell(report.netProfitPercent(), 2, "%").text}),
                figure(Text::tr("Final balance"), {money(report.finalBalance)}),
                figure(Text::tr("Max drawdown"), {fmt::format("{} ({})", money(metrics.maxDrawdown),
                                                              figureText(metrics.maxDrawdownPercent, 2, "%"))}),
                figure(Text::tr("Won, lost, even"),
                       {joined({count(metrics.wins), count(metrics.losses), count(metrics.breakevens())})}),
                figure(Text::tr("Profit factor"), {figureText(metrics.profitFactor(), 2)}),
                figure(Text::tr("Average trade"), {gainCell(metrics.averageProfit()).text}),
                figure(Text::tr("Average R"), {gainCell(metrics.averageR()).text}),
                figure(Text::tr("Gross profit"), {money(metrics.grossProfit)}),
                figure(Text::tr("Gross loss"), {money(metrics.grossLoss)}),
                figure(Text::tr("Largest win"), {money(metrics.largestWin)}),
                figure(Text::tr("Largest loss"), {money(metrics.largestLoss)}),
                figure(Text::tr("Most losses in a row"), {count(metrics.mostLossesInARow)}),
                figure(Text::tr("Average time held"),
                       {sim::durationLabel(metrics.totalSeconds / std::max<std::int64_t>(metrics.trades, 1))}),
            }};
}

ReportSection costs(const sim::Metrics& metrics) {
    return {.title = Text::tr("Costs, already counted"),
            .rows = {figure(Text::tr("Spread"), {money(-metrics.spreadCost)}),
                     figure(Text::tr("Slippage"), {money(-metrics.slippageCost)}),
                     figure(Text::tr("Commission"), {money(-metrics.commission)}),
                     figure(Text::tr("Swap"), {gainCell(toMoney(metrics.swap)).text})}};
}

ReportSection lintWarnings(std::string title, const std::vector<document::Finding>& findings) {
    ReportSection section{std::move(title), ReportTone::Warning};
    for (const document::Finding& finding : findings) {
        section.sentences.push_back(Text::tr("Line {0}: {1}", finding.start.line, finding.message()));
    }
    return section;
}

ReportSection refusals(const sim::Report& report) {
    ReportSection section{Text::tr("Refused entries")};
    for (const auto& [code, times] : report.tallies.refusals) {
        section.rows.push_back(figure(sim::refusalLabel(code), {count(times)}));
    }
    return section;
}

ReportSection holdRule(std::string title, const sim::HoldCounts& counts, Cents profitWith, Cents profitWithout) {
    return {.title = std::move(title),
            .rows = {figure(Text::tr("Exits blocked"),
                            {Text::tr("{0} of {1} ({2})", count(counts.blocked), count(counts.exitAttempts),
                                      figureText(counts.bindingPercent(), 1, "%"))}),
                     figure(Text::tr("True while in a position"), {figureText(counts.truePercent(), 1, "%")}),
                     figure(Text::tr("Longest streak"), {count(counts.longestStreak)}),
                     figure(Text::tr("Times expired"), {count(counts.expiries)}),
                     figure(Text::tr("Net profit with it"), gainCell(toMoney(profitWith))),
                     figure(Text::tr("Net profit without it"), gainCell(toMoney(profitWithout)))}};
}

/// `areCodes` is false for names that the user chose, which are not translated.
ReportSection breakdown(std::string title, const sim::Breakdown& groups, bool areCodes = true) {
    ReportSection section{.title = std::move(title),
                          .columns = {"", Text::tr("Trades"), Text::tr("Won"), Text::tr("Profit")}};
    for (const auto& [name, stats] : groups) {
        section.rows.push_back({{areCodes ? sim::groupLabel(name) : name, ReportTone::Dim},
                                {count(stats.trades)},
                                {percentOfShare(stats.winRate(), 0)},
                                gainCell(toMoney(stats.netProfit()))});
    }
    return section;
}

} // namespace

std::vector<ReportSection> reportSections(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    const sim::HoldFigures& holds = report.holds;
    const Cents profit = report.metrics.netProfit();
    std::vector<ReportSection> sections;
    const auto add = [&sections](ReportSection section) {
        if (!section.rows.empty() || !section.sentences.empty()) {
            sections.push_back(std::move(section));
        }
    };
    add({.title = Text::tr("Why there was no trade"), .sentences = backtest.whyNoTrade});
    if (!report.trades.empty()) {
        add(results(report));
        add(costs(report.metrics));
    }
    add({.title = Text::tr("Warnings"), .tone = ReportTone::Warning, .sentences = report.warnings});
    add(lintWarnings(Text::tr("Warnings about the playbook"), backtest.lintWarnings));
    add(lintWarnings(Text::tr("Warnings about the rulebook"), backtest.rulesWarnings));
    add(refusals(report));
    if (holds.rules.size() > 1) {
        add(holdRule(Text::tr("Holding, over all rules"), holds.total, profit, holds.netProfitWithoutAny));
    }
    for (const sim::HoldFigures::Rule& rule : holds.rules) {
        add(holdRule(Text::tr("Hold rule {0}", rule.name), rule.counts, profit, rule.netProfitWithout));
    }
    if (report.symbols.size() > 1) {
        add(breakdown(Text::tr("By symbol"), report.bySymbol, false));
    }
    add(report.byModel.empty() ? breakdown(Text::tr("By entry phase"), sim::byModel(report.trades), false)
                               : breakdown(Text::tr("By model"), report.byModel));
    add(breakdown(Text::tr("By direction"), report.byDirection));
    add(breakdown(Text::tr("By exit"), report.byExitReason));
    add(breakdown(backtest.rules ? Text::tr("By the session of the order") : Text::tr("By session (UTC)"),
                  report.bySession));
    add(breakdown(Text::tr("By weekday (UTC)"), report.byWeekday));
    add({.title = Text::tr("Assumptions"), .sentences = report.assumptions});
    return sections;
}

std::string figureText(std::optional<double> number, int decimals, std::string_view unit) {
    if (!number) {
        return "–";
    }
    const bool negative = *number <= -0.5 * std::pow(10, -decimals);
    return fmt::format("{}{}{}", negative ? "−" : "", grouped(std::abs(*number), decimals), unit);
}

ReportCell gainCell(std::optional<double> number, int decimals, std::string_view unit) {
    const std::string text = figureText(number, decimals, unit);
    if (std::abs(number.value_or(0)) < 0.5 * std::pow(10, -decimals)) {
        return {text};
    }
    return number > 0 ? ReportCell{"+" + text, ReportTone::Gain} : ReportCell{text, ReportTone::Loss};
}

std::string percentOfShare(std::optional<double> share, int decimals) {
    return figureText(share ? std::optional(100 * *share) : share, decimals, "%");
}

} // namespace gb::workspace
