#include "core/workspace/exports.h"

#include <fmt/core.h>

namespace gb::workspace {
namespace {

std::string tradeRow(const engine::Trade& trade, const SymbolSpec& symbol) {
    const auto level = [&](std::optional<Ticks> ticks) {
        return ticks ? symbol.formatPrice(symbol.toPrice(*ticks)) : std::string();
    };
    // The mean of several closes falls between ticks.
    const int exitDigits = symbol.digits + (trade.exitTicks == std::floor(trade.exitTicks) ? 0 : 4);
    const bool stopped = trade.exitReason == engine::ExitReason::StopHit;
    const auto r = trade.rMultiple();
    return fmt::format("{},{},{:.2f},{},{},{},{},{:.{}f},{},{:.2f},{},{},{},{},{:.2f},{:.2f},{}\n",
                       isoTime(trade.entryTime), nameOf(trade.side), symbol.toLots(trade.lots), level(trade.entryPrice),
                       level(trade.initialLevels.stop), level(trade.initialLevels.target), isoTime(trade.exitTime),
                       trade.exitPrice(symbol), exitDigits, nameOf(trade.exitReason), toMoney(trade.netProfit()),
                       csvTextCell(symbol.name), r ? fmt::format("{:.4f}", *r + 0.0) : "",
                       stopped ? nameOf(trade.stopKind) : "", stopped ? csvTextCell(trade.stopRule) : "",
                       toMoney(trade.commission), toMoney(trade.swap), csvTextCell(trade.origin));
}

} // namespace

std::string csvTextCell(std::string_view text) {
    std::string cell =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos ? "'" : "";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string tradesCsv(const Backtest& backtest) {
    std::string csv = "entry_time,direction,lot,entry_price,sl,tp,exit_time,exit_price,exit_reason,pnl,"
                      "symbol,r,exit_detail,exit_rule,commission,swap,phase\n";
    for (const engine::Trade& trade : backtest.report.trades) {
        csv += tradeRow(trade, backtest.report.symbols[trade.symbol]);
    }
    return csv;
}

} // namespace gb::workspace
