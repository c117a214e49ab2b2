#include "app/cli/research_text.h"

#include "app/cli/layout.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"

namespace gb::cli {
namespace {

using research::Objective;

void extend(Row& row, const Row& more) {
    row.insert(row.end(), more.begin(), more.end());
}

Row spelt(const std::vector<double>& values) {
    Row cells;
    std::ranges::transform(values, std::back_inserter(cells), document::jsonNumber);
    return cells;
}

std::string figureOf(const research::Score& score, Objective objective) {
    return orDash(valueOf(score, objective), 2);
}

} // namespace

std::string knobsText(const std::vector<research::Knob>& knobs) {
    std::vector<Row> rows{{Text::tr("Now"), Text::tr("Path"), Text::tr("What it is")}};
    for (const research::Knob& knob : knobs) {
        rows.push_back({document::jsonNumber(knob.value), knob.path, knob.context});
    }
    return table(rows, "><<");
}

std::string sweepText(const research::SweepTable& sweep, Objective objective) {
    constexpr std::size_t mostShown = 10;
    const research::Ranking ranking = rank(sweep, objective);
    const auto gained = std::ranges::count_if(sweep.rows, [](const auto& row) { return row.score.netProfit > 0; });
    std::string text =
        Text::tr("Combinations: {0}, of which {1} made a profit.", count(std::ssize(sweep.rows)), count(gained)) + "\n";
    if (ranking.order.empty()) {
        return text + Text::tr("None has trades and a {0} to rank by.", keyOf(objective)) + "\n";
    }
    std::vector<Row> rows{sweep.paths};
    extend(rows.front(), {titleOf(objective), Text::tr("Neighbours"), Text::tr("Trades"), Text::tr("Max drawdown"),
                          Text::tr("Deflated Sharpe"), ""});
    for (const std::size_t index : std::span(ranking.order).first(std::min(mostShown, ranking.order.size()))) {
        const research::SweepRow& row = sweep.rows[index];
        const research::RowRank& own = ranking.rows[index];
        extend(rows.emplace_back(spelt(row.values)),
               {orDash(own.value, 2), orDash(own.neighbours, 2), count(row.score.trades), money(row.score.maxDrawdown),
                orDash(own.deflatedSharpe, 1, "%", 100), titleOf(own.terrain)});
    }
    return text + heading(Text::tr("The best")) + table(rows, std::string(rows.front().size() - 1, '>') + '<') + "\n" +
           wrapped("",
                   Text::tr("By luck alone, the best of {0} trials would show a Sharpe ratio of {1:.2f}. The deflated "
                            "Sharpe ratio is the chance that a row truly beats that; under 95% it is no evidence of "
                            "an edge.",
                            count(static_cast<std::int64_t>(ranking.trials)), ranking.sharpeByLuck));
}

std::string walkText(const research::WalkForward& walk, Objective objective) {
    std::vector<Row> rows{{Text::tr("Test from")}};
    extend(rows.front(), walk.paths);
    extend(rows.front(),
           {Text::tr("In training"), Text::tr("In the test"), Text::tr("Trades"), Text::tr("Balance after")});
    for (const research::WalkWindow& window : walk.windows) {
        const bool traded = !window.values.empty();
        Row& row = rows.emplace_back(Row{isoTime(window.testFrom)});
        extend(row, traded ? spelt(window.values) : Row(walk.paths.size(), "-"));
        extend(row,
               {traded ? figureOf(window.training, objective) : "-", traded ? figureOf(window.test, objective) : "-",
                count(window.test.trades), money(window.balance + window.test.netProfit)});
    }
    const research::Score& joined = walk.joined;
    const auto gained =
        std::ranges::count_if(walk.windows, [](const auto& window) { return window.test.netProfit > 0; });
    return Text::tr("Chosen by {0}", keyOf(objective)) + "\n" +
           table(rows, '<' + std::string(rows.front().size() - 1, '>')) + heading(Text::tr("The tests, joined")) +
           table({{Text::tr("Net profit"), signedMoney(joined.netProfit)},
                  {Text::tr("Max drawdown"), money(joined.maxDrawdown)},
                  {Text::tr("Trades"), count(joined.trades)},
                  {Text::tr("Profit factor"), figureOf(joined, Objective::ProfitFactor)},
                  {Text::tr("Sharpe ratio"), figureOf(joined, Objective::Sharpe)},
                  {Text::tr("Windows with a profit"), Text::tr("{0} of {1}", gained, walk.windows.size())},
                  {Text::tr("Profit a day, against training"), orDash(walk.efficiency, 0, "%", 100)}},
                 "<>");
}

std::string monteCarloText(const research::MonteCarlo& result) {
    std::vector<Row> rows{{Text::tr("Percentile"), Text::tr("Net profit"), Text::tr("Max drawdown")}};
    for (std::size_t index = 0; index < result.profit.size(); ++index) {
        rows.push_back({std::to_string(research::MonteCarlo::percentiles[index]), signedMoney(result.profit[index]),
                        money(result.drawdown[index])});
    }
    rows.push_back({Text::tr("The run itself"), signedMoney(result.actualProfit), money(result.actualDrawdown)});
    std::vector<Row> chances{{Text::tr("Ending with a loss"), orDash(result.chanceOfLoss, 1, "%", 100)}};
    if (const auto limit = result.lossLimit) {
        chances.push_back({Text::tr("Falling {0} under the first balance", money(*limit)),
                           orDash(result.chanceOfLimit, 1, "%", 100)});
        chances.push_back(
            {Text::tr("Falling {0} from a peak", money(*limit)), orDash(result.chanceOfTrailingLimit, 1, "%", 100)});
    }
    return Text::tr("{0} draws of {1} trades", count(static_cast<std::int64_t>(result.runs)),
                    count(static_cast<std::int64_t>(result.trades))) +
           "\n" + table(rows, "<>>") + heading(Text::tr("The chance of")) + table(chances, "<>") + "\n" +
           wrapped("", Text::tr("Falls are measured between closed trades, which are drawn independently. Open losses "
                                "and losing streaks make real falls deeper."));
}

} // namespace gb::cli
