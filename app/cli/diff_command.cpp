#include "app/cli/commands.h"
#include "app/cli/conversation_text.h"
#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/runs/comparison.h"

namespace gb::cli {
namespace {

using workspace::Backtest;

std::string divergenceText(const workspace::Comparison& comparison, const Backtest& a, const Backtest& b) {
    const research::Divergence& divergence = comparison.divergence;
    if (divergence.from > divergence.until) {
        return heading(Text::tr("The runs cover different periods, so they have no tick to compare."));
    }
    std::string text =
        heading(divergence.time ? Text::tr("They first decide differently at {0}.", isoTime(*divergence.time))
                                : Text::tr("They decide alike at every tick from {0} to {1}.", isoTime(divergence.from),
                                           isoTime(divergence.until)));
    if (a.report.firstBar != b.report.firstBar || a.report.lastBar != b.report.lastBar) {
        text += Text::tr("Only the period that both cover was compared.") + "\n";
    }
    if (!divergence.phasesCompared) {
        text += Text::tr("Their phases have different names, so only orders were compared.") + "\n";
    }
    const auto said = [&](const char* side, const Backtest& run, const std::optional<research::Exchange>& exchange) {
        return fmt::format("\n{}: {}", side,
                           exchange ? exchangeText(run, *exchange, Telling::Briefly)
                                    : Text::tr("It has no bar at that time.") + "\n");
    };
    return divergence.time ? text + said("A", a, comparison.first) + said("B", b, comparison.second) : text;
}

std::string metricsText(const sim::Report& a, const sim::Report& b) {
    using Figure = std::optional<double>;
    std::vector<Row> rows{{"", "A", "B", "B - A"}};
    const bool sameCurrency = a.settings.account.currency == b.settings.account.currency;
    const auto add = [&](const std::string& name, int decimals, bool comparable, auto figure) {
        const Figure first = figure(a.metrics);
        const Figure second = figure(b.metrics);
        const Figure change = first && second && comparable ? Figure(*second - *first) : std::nullopt;
        rows.push_back({name, orDash(first, decimals), orDash(second, decimals),
                        (change > 0.0 ? "+" : "") + orDash(change, decimals)});
    };
    using Metrics = const sim::Metrics&;
    add(Text::tr("Net profit"), 2, sameCurrency, [](Metrics all) { return toMoney(all.netProfit()); });
    add(Text::tr("Max drawdown"), 2, sameCurrency, [](Metrics all) { return toMoney(all.maxDrawdown); });
    add(Text::tr("Trades"), 0, true, [](Metrics all) { return static_cast<double>(all.trades); });
    add(Text::tr("Win rate, %"), 1, true,
        [](Metrics all) { return sim::ratio(100 * static_cast<double>(all.wins), all.trades); });
    add(Text::tr("Profit factor"), 2, true, std::mem_fn(&sim::Metrics::profitFactor));
    add(Text::tr("Average trade"), 2, sameCurrency, std::mem_fn(&sim::Metrics::averageProfit));
    add(Text::tr("Average R"), 2, true, std::mem_fn(&sim::Metrics::averageR));
    add(Text::tr("Average cost"), 2, sameCurrency, std::mem_fn(&sim::Metrics::averageCost));
    return "\n" + table(rows, "<>>>");
}

} // namespace

Status diffCommand(const Flags& flags) {
    ProgressBar bar(Text::tr("Comparing"));
    const auto first = workspace::openRun(flags.runFiles[0], bar.progress().part(0, 0.4));
    const auto second = first.and_then(
        [&](const auto& /*first*/) { return workspace::openRun(flags.runFiles[1], bar.progress().part(0.4, 0.8)); });
    auto comparison = second.and_then([&](const workspace::OpenedRun& other) {
        return compareRuns(*first->backtest, *other.backtest, bar.progress().part(0.8, 1));
    });
    bar.clear();
    if (!comparison) {
        return report(comparison.error());
    }
    const Backtest& a = *first->backtest;
    const Backtest& b = *second->backtest;
    for (const auto& [side, run] : {std::pair("A: ", &a), std::pair("B: ", &b)}) {
        for (const std::string& notice : run->report.notices) {
            warn(side + notice);
        }
    }
    constexpr std::size_t mostShown = 20;
    std::vector<std::string>& inputs = comparison->inputs;
    if (const std::size_t all = inputs.size(); all > mostShown) {
        inputs.resize(mostShown);
        inputs.push_back(Text::tr("and {0} more", all - mostShown));
    }
    return deliver("-", fmt::format("A: {}\nB: {}\n", printable(flags.runFiles[0]), printable(flags.runFiles[1])) +
                            divergenceText(*comparison, a, b) + sentences(Text::tr("From A to B"), inputs) +
                            metricsText(a.report, b.report));
}

} // namespace gb::cli
