#include "core/sim/wording.h"
#include "ui/review/pages.h"
#include "ui/review/run_choice.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(ReportWriter)

public:
    explicit ReportWriter(const workspace::Backtest& run) : run_(run), report_(run.report), page_(runFlags()) {}

    Page write(const DisplayZone& zone) {
        page_.title(toQt(run_.playbook->name).left(200));
        page_.sentence(tr("%1 to %2").arg(zone.text(report_.firstBar), zone.text(report_.lastBar)), Tone::Dim);
        for (const std::string& notice : report_.notices) {
            page_.sentence(toQt(notice), Tone::Warning);
        }
        if (const std::size_t warnings = report_.warnings.size() + run_.lintWarnings.size(); warnings > 0) {
            page_.sentence(tr("Warnings, listed below: %1").arg(warnings), Tone::Warning);
        }
        sentences(tr("Why there was no trade"), run_.whyNoTrade);
        if (!report_.trades.empty()) {
            results();
        }
        warnings();
        refusals();
        holdRules();
        if (report_.symbols.size() > 1) {
            breakdown(tr("By symbol"), report_.bySymbol);
        }
        breakdown(tr("By direction"), report_.byDirection);
        breakdown(tr("By exit"), report_.byExitReason);
        breakdown(tr("By session (UTC)"), report_.bySession);
        breakdown(tr("By weekday (UTC)"), report_.byWeekday);
        sentences(tr("Assumptions"), report_.assumptions);
        return page_;
    }

private:
    static QString money(Cents cents) { return numberText(toMoney(cents), 2); }
    static Page::Cell gain(Cents cents) { return {signedText(toMoney(cents), 2), toneOf(toMoney(cents))}; }
    void gainRow(const QString& name, Cents cents) { page_.row({{name, Tone::Dim}, gain(cents)}); }

    void sentences(const QString& title, const std::vector<std::string>& texts, Tone tone = Tone::Plain) {
        if (!texts.empty()) {
            page_.heading(title, tone);
        }
        for (const std::string& text : texts) {
            page_.sentence(toQt(text));
        }
    }

    void results() {
        const sim::Metrics& metrics = report_.metrics;
        page_.heading(tr("Results in %1").arg(toQt(report_.settings.account.currency)));
        gainRow(tr("Net profit"), metrics.netProfit());
        page_.figure(tr("Return"), signedText(report_.netProfitPercent(), 2) + u'%');
        page_.figure(tr("Final balance"), money(report_.finalBalance));
        page_.figure(tr("Max drawdown"),
                     tr("%1 (%2)").arg(money(metrics.maxDrawdown), percentText(metrics.maxDrawdownPercent, 2)));
        page_.figure(
            tr("Won, lost, even"),
            tr("%1, %2, %3").arg(countText(metrics.wins), countText(metrics.losses), countText(metrics.breakevens())));
        page_.figure(tr("Profit factor"), numberText(metrics.profitFactor(), 2));
        page_.figure(tr("Average trade"), signedText(metrics.averageProfit(), 2));
        page_.figure(tr("Average R"), signedText(metrics.averageR(), 2));
        page_.figure(tr("Gross profit"), money(metrics.grossProfit));
        page_.figure(tr("Gross loss"), money(metrics.grossLoss));
        page_.figure(tr("Largest win"), money(metrics.largestWin));
        page_.figure(tr("Largest loss"), money(metrics.largestLoss));
        page_.figure(tr("Most losses in a row"), countText(metrics.mostLossesInARow));
        page_.figure(tr("Average time held"), toQt(sim::durationLabel(metrics.totalSeconds / metrics.trades)));
        page_.heading(tr("Costs, already counted"));
        page_.figure(tr("Spread"), money(-metrics.spreadCost));
        page_.figure(tr("Slippage"), money(-metrics.slippageCost));
        page_.figure(tr("Commission"), money(-metrics.commission));
        page_.figure(tr("Swap"), signedText(toMoney(metrics.swap), 2));
    }

    void warnings() {
        sentences(tr("Warnings"), report_.warnings, Tone::Warning);
        if (!run_.lintWarnings.empty()) {
            page_.heading(tr("Warnings about the playbook"), Tone::Warning);
        }
        for (const document::Finding& finding : run_.lintWarnings) {
            page_.sentence(tr("Line %1: %2").arg(QString::number(finding.start.line), toQt(finding.message())));
        }
    }

    void refusals() {
        if (!report_.tallies.refusals.empty()) {
            page_.heading(tr("Refused entries"));
        }
        for (const auto& [code, count] : report_.tallies.refusals) {
            page_.figure(toQt(sim::refusalLabel(code)), countText(count));
        }
    }

    void holdRule(const QString& title, const sim::HoldCounts& counts, Cents profitWithout) {
        page_.heading(title);
        page_.figure(tr("Exits blocked"), tr("%1 of %2 (%3)")
                                              .arg(countText(counts.blocked), countText(counts.exitAttempts),
                                                   percentText(counts.bindingPercent())));
        page_.figure(tr("True while in a position"), percentText(counts.truePercent()));
        page_.figure(tr("Longest streak"), countText(counts.longestStreak));
        page_.figure(tr("Times expired"), countText(counts.expiries));
        gainRow(tr("Net profit with it"), report_.metrics.netProfit());
        gainRow(tr("Net profit without it"), profitWithout);
    }

    void holdRules() {
        const sim::HoldFigures& holds = report_.holds;
        if (holds.rules.size() > 1) {
            holdRule(tr("Holding, over all rules"), holds.total, holds.netProfitWithoutAny);
        }
        for (const sim::HoldFigures::Rule& rule : holds.rules) {
            holdRule(tr("Hold rule %1").arg(toQt(rule.name)), rule.counts, rule.netProfitWithout);
        }
    }

    void breakdown(const QString& title, const sim::Breakdown& groups) {
        if (report_.trades.empty()) {
            return;
        }
        page_.heading(title);
        page_.row({{}, {tr("Trades"), Tone::Dim}, {tr("Won"), Tone::Dim}, {tr("Profit"), Tone::Dim}});
        for (const auto& [name, stats] : groups) {
            page_.row({{toQt(sim::groupLabel(name)), Tone::Dim},
                       {countText(stats.trades)},
                       {shareText(stats.winRate(), 0)},
                       gain(stats.netProfit())});
        }
    }

    const workspace::Backtest& run_;
    const sim::Report& report_;
    Page page_;
};

} // namespace

Page reportPage(const workspace::Backtest& run, const DisplayZone& zone) {
    return ReportWriter(run).write(zone);
}

} // namespace gb::ui
