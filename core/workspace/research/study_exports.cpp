#include "core/workspace/research/study_exports.h"

#include "core/base/strings.h"
#include "core/document/edit.h"
#include "core/workspace/exports.h"

#include <fmt/core.h>

namespace gb::workspace {
namespace {

std::string windowCells(const research::Score& score) {
    return fmt::format("{},{:.2f},{},{:.2f},{}", score.trades, toMoney(score.netProfit),
                       score.profitFactor ? fmt::format("{:.6f}", *score.profitFactor) : "", toMoney(score.maxDrawdown),
                       score.sharpe ? fmt::format("{:.6f}", score.sharpe->yearly) : "");
}

std::string percentilesJson(const research::MonteCarlo::Percentiles& values, Cents actual) {
    std::string json = fmt::format(R"({{"actual": {:.2f})", toMoney(actual));
    for (std::size_t index = 0; index < values.size(); ++index) {
        json += fmt::format(R"(, "p{}": {:.2f})", research::MonteCarlo::percentiles[index], toMoney(values[index]));
    }
    return json + "}";
}

} // namespace

std::string walkCsv(const research::WalkForward& walk) {
    std::string csv = "train_from,test_from,test_to,balance";
    for (const std::string& path : walk.paths) {
        csv += ',' + csvTextCell(path);
    }
    for (const char* part : {"train", "test"}) {
        csv += fmt::format(",{0}_trades,{0}_net_profit,{0}_profit_factor,{0}_max_drawdown,{0}_sharpe", part);
    }
    for (const research::WalkWindow& window : walk.windows) {
        csv += fmt::format("\n{},{},{},{:.2f},", isoTime(window.trainFrom), isoTime(window.testFrom),
                           isoTime(window.testTo), toMoney(window.balance));
        for (std::size_t axis = 0; axis < walk.paths.size(); ++axis) {
            csv += (window.values.empty() ? "" : document::jsonNumber(window.values[axis])) + ',';
        }
        csv += windowCells(window.training) + ',' + windowCells(window.test);
    }
    return csv + '\n';
}

std::string walkEquityCsv(const research::WalkForward& walk) {
    std::string csv = "time,equity\n";
    for (const sim::EquityPoint& point : walk.equity) {
        csv += fmt::format("{},{:.2f}\n", isoTime(point.time), toMoney(point.equity));
    }
    return csv;
}

std::string monteCarloJson(const research::MonteCarlo& result, const research::MonteCarloPlan& plan) {
    const auto withLimit = [&](double number) { return result.lossLimit ? document::jsonNumber(number) : "null"; };
    const std::vector<std::string> members{
        fmt::format(R"("method": "{}")",
                    plan.method == research::MonteCarloPlan::Method::Shuffle ? "shuffle" : "resample"),
        fmt::format(R"("seed": {})", plan.seed),
        fmt::format(R"("runs": {})", result.runs),
        fmt::format(R"("trades": {})", result.trades),
        R"("net_profit": )" + percentilesJson(result.profit, result.actualProfit),
        R"("max_drawdown": )" + percentilesJson(result.drawdown, result.actualDrawdown),
        R"("chance_of_loss": )" + document::jsonNumber(result.chanceOfLoss),
        R"("loss_limit": )" + withLimit(toMoney(result.lossLimit.value_or(0))),
        R"("chance_of_limit": )" + withLimit(result.chanceOfLimit),
        R"("chance_of_trailing_limit": )" + withLimit(result.chanceOfTrailingLimit)};
    return "{\n  " + joined(members, ",\n  ") + "\n}\n";
}

} // namespace gb::workspace
