#include "core/rulebook/regime.h"
#include "core/workspace/environment.h"
#include "core/workspace/exports.h"
#include "core/workspace/lint.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

// The report and the findings share this file because the JSON header is slow to compile.
namespace gb::workspace {
namespace {

using Json = nlohmann::ordered_json;

template <typename T>
Json orNull(const std::optional<T>& value) {
    return value ? Json(*value) : Json();
}

std::string dump(const Json& json) {
    return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

bool modelsTraded(const Backtest& backtest) {
    return backtest.rules && backtest.rules->tradesAlone;
}

sim::Breakdown modelsOf(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    return modelsTraded(backtest) || report.trades.empty() ? report.byModel
                                                           : sim::Breakdown{{backtest.playbook->id, report.metrics}};
}

Json configuration(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    const sim::Settings& settings = report.settings;
    Json symbols = Json::array();
    for (const auto& history : backtest.histories) {
        symbols.push_back({{"name", history->symbol.name},
                           {"digits", history->symbol.digits},
                           {"contract_size", history->symbol.contractSize},
                           {"feed_clock", history->clock.name()},
                           {"source", history->source}});
    }
    return {{"symbol", report.symbols.front().name},
            {"period", isoDate(report.firstBar) + " to " + isoDate(report.lastBar)},
            {"initial_balance", toMoney(settings.account.balance)},
            {"rules_version", backtest.rules ? Json(backtest.rules->first().meta.version) : Json()},
            {"playbook", backtest.playbook->id},
            {"engine_version", version()},
            {"symbols", symbols},
            {"synthetic", report.synthetic},
            {"timeframe", nameOf(report.baseTimeframe)},
            {"first_bar", isoTime(report.firstBar)},
            {"last_bar", isoTime(report.lastBar)},
            {"currency", settings.account.currency},
            {"leverage", settings.account.leverage},
            {"spread", orNull(settings.costs.spreadPoints)},
            {"min_spread", settings.costs.minSpreadPoints},
            {"slippage", settings.costs.slippagePoints},
            {"commission", settings.costs.commissionPerLot},
            {"swap_long", settings.costs.swapLongPerLot},
            {"swap_short", settings.costs.swapShortPerLot},
            {"quote_rate", orNull(settings.quoteRate)},
            {"drawdown_pause", settings.account.drawdownPause}};
}

Json summary(const sim::Report& report) {
    const sim::Metrics& metrics = report.metrics;
    return {{"final_balance", toMoney(report.finalBalance)},
            {"net_profit", toMoney(metrics.netProfit())},
            {"net_profit_percent", report.netProfitPercent()},
            {"total_trades", metrics.trades},
            {"win_rate", orNull(metrics.winRate())},
            {"profit_factor", orNull(metrics.profitFactor())},
            {"max_drawdown", toMoney(metrics.maxDrawdown)},
            {"max_drawdown_percent", metrics.maxDrawdownPercent},
            {"winning_trades", metrics.wins},
            {"losing_trades", metrics.losses},
            {"breakeven_trades", metrics.breakevens()},
            {"gross_profit", toMoney(metrics.grossProfit)},
            {"gross_loss", toMoney(metrics.grossLoss)},
            {"largest_win", toMoney(metrics.largestWin)},
            {"largest_loss", toMoney(metrics.largestLoss)},
            {"average_profit", orNull(metrics.averageProfit())},
            {"average_rr_achieved", orNull(metrics.averageR())},
            {"max_consecutive_losses", metrics.mostLossesInARow},
            {"current_consecutive_losses", metrics.lossesInARow},
            {"peak_equity", toMoney(metrics.peakEquity)},
            {"current_equity", toMoney(metrics.equity)},
            {"avg_trade_duration", orNull(metrics.averageSeconds())},
            {"longest_trade", metrics.longestSeconds}};
}

Json lossLimitsJson(const sim::Report& report) {
    const auto verdictJson = [](const std::optional<sim::LimitVerdict>& verdict) {
        return verdict ? Json{{"breached_at", verdict->breachedAt ? Json(isoTime(*verdict->breachedAt)) : Json()},
                              {"least_room", toMoney(verdict->leastRoom)},
                              {"least_room_at", isoTime(verdict->leastRoomAt)}}
                       : Json();
    };
    return {{"daily", verdictJson(report.dailyLoss)}, {"total", verdictJson(report.totalLoss)}};
}

Json tradeJson(const engine::Trade& trade, std::size_t number, const Backtest& backtest) {
    const SymbolSpec& symbol = backtest.report.symbols[trade.symbol];
    const auto level = [&](std::optional<Ticks> ticks) { return ticks ? Json(symbol.toPrice(*ticks)) : Json(); };
    const bool stopped = trade.exitReason == engine::ExitReason::StopHit;
    return {{"id", fmt::format("trade_{:03}", number)},
            {"entry_time", isoTime(trade.entryTime)},
            {"exit_time", isoTime(trade.exitTime)},
            {"direction", trade.side == engine::Side::Buy ? "LONG" : "SHORT"},
            {"entry_price", level(trade.entryPrice)},
            {"exit_price", trade.exitPrice(symbol)},
            {"size", symbol.toLots(trade.lots)},
            {"pnl", toMoney(trade.netProfit())},
            {"rr_achieved", orNull(trade.rMultiple())},
            {"model", modelsTraded(backtest) ? std::string(trade.origin) : backtest.playbook->id},
            {"exit_reason", nameOf(trade.exitReason)},
            {"exit_detail", stopped ? Json(nameOf(trade.stopKind)) : Json()},
            {"exit_rule", stopped && !trade.stopRule.empty() ? Json(trade.stopRule) : Json()},
            {"symbol", symbol.name},
            {"phase", trade.origin},
            {"sl", level(trade.initialLevels.stop)},
            {"tp", level(trade.initialLevels.target)},
            {"final_sl", level(trade.finalLevels.stop)},
            {"final_tp", level(trade.finalLevels.target)},
            {"commission", toMoney(trade.commission)},
            {"swap", toMoney(trade.swap)}};
}

Json breakdownJson(const sim::Breakdown& breakdown) {
    Json json = Json::object();
    for (const auto& [name, stats] : breakdown) {
        json[name] = {
            {"trades", stats.trades}, {"win_rate", orNull(stats.winRate())}, {"net_pnl", toMoney(stats.netProfit())}};
    }
    return json;
}

Json holdCountsJson(const sim::HoldCounts& counts) {
    return {{"exit_attempts", counts.exitAttempts},
            {"blocked", counts.blocked},
            {"binding_pct", orNull(counts.bindingPercent())},
            {"max_consecutive", counts.longestStreak},
            {"expired", counts.expiries},
            {"warnings", counts.warnings},
            {"evaluations", counts.evaluations},
            {"true_pct", orNull(counts.truePercent())}};
}

Json holdsJson(const sim::HoldFigures& holds) {
    const auto withProfits = [&](const sim::HoldCounts& counts, Cents without) {
        Json json = holdCountsJson(counts);
        json["net_profit_with"] = toMoney(holds.netProfit);
        json["net_profit_without"] = toMoney(without);
        return json;
    };
    Json json = withProfits(holds.total, holds.netProfitWithoutAny);
    json["by_rule"] = Json::object();
    for (const sim::HoldFigures::Rule& rule : holds.rules) {
        json["by_rule"][rule.name] = withProfits(rule.counts, rule.netProfitWithout);
    }
    json["by_day"] = Json::object();
    for (const auto& [number, day] : holds.days) {
        Json entry = holdCountsJson(day.counts);
        entry["net_profit_with"] = toMoney(day.netProfit);
        entry["net_profit_without"] = toMoney(day.netProfitWithoutAny);
        json["by_day"][isoDate(number * secondsPerDay)] = std::move(entry);
    }
    return json;
}

Json findingsJson(const std::vector<document::Finding>& findings) {
    Json list = Json::array();
    for (const document::Finding& finding : findings) {
        list.push_back({{"severity", finding.severity == document::Severity::Error ? "error" : "warning"},
                        {"code", finding.code},
                        {"pointer", finding.pointer},
                        {"line", finding.start.line},
                        {"column", finding.start.column},
                        {"message", finding.message()},
                        {"end_line", finding.end.line},
                        {"end_column", finding.end.column},
                        {"fix", orNull(finding.replacement)}});
    }
    return list;
}

} // namespace

std::string simulationId(const Backtest& backtest) {
    const sim::Report& report = backtest.report;
    return fmt::format("{}_{}_{}_{}", backtest.playbook->id, report.symbols.front().name, isoDate(report.firstBar),
                       isoDate(report.lastBar));
}

std::string configurationJson(const Backtest& backtest) {
    return dump(configuration(backtest));
}

std::string reportJson(const Backtest& backtest, const std::string& logFile) {
    const sim::Report& report = backtest.report;
    const sim::Metrics& metrics = report.metrics;
    Json refusals = Json::object();
    for (const auto& [code, count] : report.tallies.refusals) {
        refusals[std::string(code)] = count;
    }
    const auto& reached = report.drawdownReached;
    Json json{{"simulation_id", simulationId(backtest)},
              {"completed_at", isoTime(backtest.completedAt)},
              {"duration_seconds", backtest.loadSeconds + backtest.engineSeconds},
              {"notices", report.notices},
              {"drawdown_pause", reached ? Json{{"time", isoTime(reached->time)},
                                                {"percent", reached->percent},
                                                {"applied", report.settings.account.drawdownPause}}
                                         : Json()},
              {"configuration", configuration(backtest)},
              {"summary", summary(report)},
              {"costs",
               {{"spread", toMoney(metrics.spreadCost)},
                {"slippage", toMoney(metrics.slippageCost)},
                {"commission", toMoney(metrics.commission)},
                {"swap", toMoney(metrics.swap)},
                {"mean_per_trade", orNull(metrics.averageCost())},
                {"trades_without_spread", metrics.tradesWithoutSpread}}},
              {"bars", report.bars},
              {"timing", {{"load_seconds", backtest.loadSeconds}, {"engine_seconds", backtest.engineSeconds}}},
              {"refusals", refusals},
              {"capped_lots", report.tallies.cappedRiskSizes},
              {"unfilled_orders", report.tallies.unfilledOrders},
              {"both_levels_in_one_bar", metrics.bothLevelsReached},
              {"why_no_trade", backtest.whyNoTrade},
              {"warnings", report.warnings},
              {"assumptions", report.assumptions},
              {"findings", findingsJson(backtest.lintWarnings)},
              {"rules_findings", findingsJson(backtest.rulesWarnings)},
              {"hold_rules", holdsJson(report.holds)},
              {"loss_limits", lossLimitsJson(report)},
              {"by_model", breakdownJson(modelsOf(backtest))},
              {"by_session", breakdownJson(report.bySession)},
              {"by_symbol", breakdownJson(report.bySymbol)},
              {"by_weekday", breakdownJson(report.byWeekday)},
              {"by_direction", breakdownJson(report.byDirection)},
              {"by_exit_reason", breakdownJson(report.byExitReason)},
              {"log_file", logFile.empty() ? Json() : Json(logFile)},
              {"trades", Json::array()}};
    Json& trades = json["trades"];
    for (const engine::Trade& trade : report.trades) {
        trades.push_back(tradeJson(trade, trades.size() + 1, backtest));
    }
    return dump(json);
}

std::string lintJson(const LintResult& result) {
    Json json{{"findings", findingsJson(result.loaded.findings)}};
    if (result.measured) {
        const playbook::Playbook& playbook = *result.loaded.playbook;
        Json rules = Json::array();
        for (const playbook::Rule& rule : playbook.rules) {
            const research::Census::RuleCounts& counts = result.measured->census.rules[rules.size()];
            rules.push_back(
                {{"pointer", playbook.document->pointerTo(rule.span)},
                 {"line", playbook.document->locate(rule.span.begin).line},
                 {"rule", rule.text()},
                 {"evaluations", counts.evaluations},
                 {"true", counts.passed},
                 {"true_pct", orNull(sim::ratio(100 * static_cast<double>(counts.passed), counts.evaluations))},
                 {"no_value", counts.withoutValue},
                 {"sole_blocker", counts.soleBlocker}});
        }
        json["measured"] = {{"rules", rules}, {"hold_rules", holdsJson(result.measured->holds)}};
    }
    return dump(json);
}

} // namespace gb::workspace
