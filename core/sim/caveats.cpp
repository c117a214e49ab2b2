#include "core/sim/caveats.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/regime.h"
#include "core/sim/scenario.h"

namespace gb::sim {
namespace {

void addRulebookNotices(const rulebook::Regime& rules, Report& report) {
    const auto& calendar = rules.calendar;
    bool unfiltered = false;
    std::vector<std::string> changes;
    for (std::size_t index = 0; index < rules.versions.size(); ++index) {
        const rulebook::Regime::Version& version = rules.versions[index];
        const UtcSeconds last = index + 1 < rules.versions.size() ? rules.versions[index + 1].from - 1 : report.lastBar;
        const bool covered =
            calendar && calendar->covers(std::max(version.from, report.firstBar)) && calendar->covers(last);
        unfiltered = unfiltered || (version.rulebook->environment.news.enabled && !covered);
        if (index > 0) {
            changes.push_back(isoTime(version.from));
        }
    }
    if (unfiltered && !rules.needsCalendar) {
        report.notices.push_back(
            calendar ? Text::tr("The calendar covers only {0} to {1}. Outside that, the news filter blocked nothing.",
                                isoDate(calendar->from), isoDate(calendar->until - 1))
                     : Text::tr("The news filter is on, but there is no calendar, so it blocked nothing. "
                                "--calendar gives one."));
    }
    if (!changes.empty()) {
        report.notices.push_back(Text::tr("The rulebook was changed during the run, from {0}.", joined(changes)));
    }
}

void addNotices(const Scenario& scenario, Report& report) {
    if (report.synthetic) {
        report.notices.push_back(
            Text::tr("Synthetic data: the demo market is made up, and says nothing about real results."));
    }
    if (scenario.rules()) {
        addRulebookNotices(*scenario.rules(), report);
    }
    if (const auto& reached = report.drawdownReached) {
        const double limit = scenario.playbook().risk.maxDrawdownPercent;
        report.notices.push_back(report.settings.account.drawdownPause
                                     ? Text::tr("Entries were paused from {0} to the end: equity fell {1:.2f}% under "
                                                "its peak, and risk.max_drawdown_pct is {2}. "
                                                "--no-drawdown-pause runs on past it.",
                                                isoTime(reached->time), reached->percent, limit)
                                     : Text::tr("The drawdown pause is off. It would have stopped entries from {0}, "
                                                "when equity was {1:.2f}% under its peak.",
                                                isoTime(reached->time), reached->percent));
    }
    if (report.metrics.lowestEquity <= 0) {
        report.notices.push_back(Text::tr(
            "Equity fell to {0} {1}. A broker would have closed the positions before that; no stop-out is simulated.",
            grouped(toMoney(report.metrics.lowestEquity), 2), report.settings.account.currency));
    }
}

void addDataWarnings(const Scenario& scenario, const History& history, Report& report) {
    const playbook::Playbook& playbook = scenario.playbook();
    const Costs& costs = report.settings.costs;
    if (!history.hasSpread && !costs.spreadPoints && costs.minSpreadPoints == 0) {
        report.warnings.push_back(
            Text::tr("The data of {0} has no spread, so none was paid. Set one with --spread.", history.symbol.name));
    }
    if (const auto& rules = scenario.rules(); rules && rules->calendar && history.symbol.quoteCurrency.empty()) {
        report.warnings.push_back(Text::tr("The currencies of {0} are not known, so the news filter took {1} for it.",
                                           history.symbol.name, report.settings.account.currency));
    }
    if (!playbook.symbols.empty() && std::ranges::none_of(playbook.symbols, [&](const std::string& name) {
            return sameInstrument(name, history.symbol.name);
        })) {
        report.warnings.push_back(Text::tr("The playbook is written for {0}, but was run on {1}.",
                                           joined(playbook.symbols), history.symbol.name));
    }
    if (report.lastBar - history.bars.time.back() > std::max(secondsPerDay, secondsOf(history.bars.timeframe)) - 1) {
        report.warnings.push_back(Text::tr("The data of {0} ends on {1}, before the run does. A position still open "
                                           "then keeps its place and margin to the end; --to ends the run there.",
                                           history.symbol.name, isoDate(history.bars.time.back())));
    }
}

void addTradeWarnings(const Scenario& scenario, Report& report) {
    const Metrics& metrics = report.metrics;
    const double maxLot = scenario.playbook().risk.maxLot;
    const bool dataHasSpread =
        std::ranges::any_of(scenario.histories(), [](const auto& history) { return history->hasSpread; });
    if (2 * metrics.tradesWithoutSpread > metrics.trades && (dataHasSpread || report.settings.costs.spreadPoints)) {
        report.warnings.push_back(
            Text::tr("{0} of {1} trades paid no spread, which flatters the result. Set a floor with --min-spread.",
                     metrics.tradesWithoutSpread, metrics.trades));
    }
    if (report.tallies.cappedRiskSizes > 0) {
        report.warnings.push_back(
            Text::tr("Orders capped by risk.max_lot ({0}), which therefore risked less than their risk_pct: {1}.",
                     maxLot, report.tallies.cappedRiskSizes));
    }
    if (report.tallies.cappedStatedLots > 0) {
        report.warnings.push_back(Text::tr("Orders whose lot was cut down to risk.max_lot ({0}): {1}.", maxLot,
                                           report.tallies.cappedStatedLots));
    }
    if (metrics.bothLevelsReached > 0) {
        report.warnings.push_back(Text::tr("Trades in which one bar reached both stop and target: {0}. Each was taken "
                                           "as stopped out; finer data would tell.",
                                           metrics.bothLevelsReached));
    }
    for (const HoldFigures::Rule& rule : report.holds.rules) {
        if (rule.counts.warnings > 0) {
            report.warnings.push_back(Text::tr("The hold rule {0} blocked an exit up to {1} evaluations in a row. "
                                               "Streaks that reached its warn_after: {2}; that expired it: {3}.",
                                               inQuotes(rule.name), rule.counts.longestStreak, rule.counts.warnings,
                                               rule.counts.expiries));
        }
    }
}

void addAssumptions(const Scenario& scenario, Report& report) {
    const Costs& costs = report.settings.costs;
    std::vector<std::string>& assumptions = report.assumptions;
    assumptions = scenario.assumptions();
    for (const auto& history : scenario.histories()) {
        const SymbolSpec& symbol = history->symbol;
        assumptions.push_back(Text::tr("{0}: {1} digits, a contract of {2}, days cut on the {3} clock.", symbol.name,
                                       symbol.digits, symbol.contractSize, history->clock.name()));
    }
    if (costs.spreadPoints) {
        assumptions.push_back(
            Text::tr("The spread is fixed at {0} points.", std::max(*costs.spreadPoints, costs.minSpreadPoints)));
    } else if (costs.minSpreadPoints > 0) {
        assumptions.push_back(
            Text::tr("The spread is each bar's own, and at least {0} points.", costs.minSpreadPoints));
    } else if (std::ranges::any_of(scenario.histories(),
                                   [](const auto& history) { return history->hasSpread && !history->synthetic; })) {
        assumptions.push_back(Text::tr("The spread is each bar's own. MetaTrader exports a bar's smallest, so real "
                                       "trades pay more; --min-spread sets a floor."));
    }
    assumptions.push_back(
        Text::tr("Commission {0} a lot, slippage {1} points, swap {2} long and {3} short a lot, leverage {4}.",
                 costs.commissionPerLot, costs.slippagePoints, costs.swapLongPerLot, costs.swapShortPerLot,
                 report.settings.account.leverage));
}

} // namespace

void addCaveats(const Scenario& scenario, Report& report) {
    addNotices(scenario, report);
    report.warnings = scenario.warnings();
    for (const auto& history : scenario.histories()) {
        addDataWarnings(scenario, *history, report);
    }
    addTradeWarnings(scenario, report);
    addAssumptions(scenario, report);
}

} // namespace gb::sim
