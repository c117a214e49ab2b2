#include "core/workspace/exports.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace gb::workspace {
namespace {

/// A user's text as a cell that a spreadsheet will neither split nor run as a formula.
std::string textCell(std::string_view text) {
    std::string cell =
        !text.empty() && std::string_view("=+-@\t\r").find(text.front()) != std::string_view::npos ? "'" : "";
    for (const char c : text) {
        cell.append(c == '"' ? 2 : 1, c);
    }
    return cell.find_first_of("\",;\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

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
                       textCell(symbol.name), r ? fmt::format("{:.4f}", *r + 0.0) : "",
                       stopped ? nameOf(trade.stopKind) : "", stopped ? textCell(trade.stopRule) : "",
                       toMoney(trade.commission), toMoney(trade.swap), textCell(trade.origin));
}

bool writeAll(QFileDevice& file, std::string_view content) {
    const auto size = static_cast<qint64>(content.size());
    return file.open(QIODevice::WriteOnly) && file.write(QByteArrayView(content).data(), size) == size && file.flush();
}

} // namespace

std::string tradesCsv(const Backtest& backtest) {
    std::string csv = "entry_time,direction,lot,entry_price,sl,tp,exit_time,exit_price,exit_reason,pnl,"
                      "symbol,r,exit_detail,exit_rule,commission,swap,phase\n";
    for (const engine::Trade& trade : backtest.report.trades) {
        csv += tradeRow(trade, backtest.report.symbols[trade.symbol]);
    }
    return csv;
}

Result<void> saveFile(const std::string& path, std::string_view content) {
    const QString name = QString::fromStdString(path);
    const auto failure = [&](const QFileDevice& file) {
        return fail({.file = path,
                     .cause = Text::tr("The file could not be written: {0}.", file.errorString().toStdString()),
                     .remedy = Text::tr(
                         "Check that its folder exists and has room, and that no other program holds it open.")});
    };
    // A pipe or a device must be written to, not replaced.
    if (const QFileInfo existing(name); existing.exists() && !existing.isFile()) {
        QFile device(name);
        return writeAll(device, content) ? Result<void>() : failure(device);
    }
    QSaveFile file(name);
    return writeAll(file, content) && file.commit() ? Result<void>() : failure(file);
}

} // namespace gb::workspace
