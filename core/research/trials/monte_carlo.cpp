#include "core/research/trials/monte_carlo.h"

#include "core/base/random.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/trials/parallel.h"

namespace gb::research {
namespace {

constexpr std::size_t mostRuns = 1'000'000;
constexpr std::size_t mostTradesInRun = 1'000'000;
constexpr std::size_t runsInBands = 2'000;
constexpr std::size_t mostBands = 100;

struct ProfitPath {
    Cents profit = 0;
    Cents peak = 0;
    Cents lowest = 0;
    Cents drawdown = 0;

    void add(Cents trade) {
        profit += trade;
        peak = std::max(peak, profit);
        lowest = std::min(lowest, profit);
        drawdown = std::max(drawdown, peak - profit);
    }
};

/// By nearest rank, so each is a value that some run had.
MonteCarlo::Percentiles percentilesOf(std::vector<Cents> values) {
    std::ranges::sort(values);
    MonteCarlo::Percentiles found{};
    std::ranges::transform(MonteCarlo::percentiles, found.begin(), [&](int percent) {
        return values[(values.size() * static_cast<std::size_t>(percent) + 99) / 100 - 1];
    });
    return found;
}

std::optional<Problem> checkMonteCarlo(std::size_t known, const MonteCarloPlan& plan) {
    if (known < 2) {
        return Problem{.cause = Text::tr("Monte Carlo needs at least two trades, and this run has {0}.", known),
                       .remedy = Text::tr("Use a longer period, or looser rules.")};
    }
    if (plan.runs < 1 || plan.runs > mostRuns) {
        return Problem{.cause = Text::tr("--runs is out of range."),
                       .remedy = Text::tr("Use a number from 1 to {0}.", mostRuns)};
    }
    const std::size_t most = plan.method == MonteCarloPlan::Method::Shuffle ? known : mostTradesInRun;
    if (plan.trades && (*plan.trades < 1 || *plan.trades > most)) {
        return Problem{.cause = Text::tr("--length is out of range."),
                       .remedy = Text::tr("Use a number from 1 to {0}.", most)};
    }
    return std::nullopt;
}

void summarisePaths(const std::vector<ProfitPath>& paths, MonteCarlo& result) {
    const auto percentiles = [&](Cents ProfitPath::* figure) {
        std::vector<Cents> values;
        std::ranges::transform(paths, std::back_inserter(values), figure);
        return percentilesOf(std::move(values));
    };
    const auto chance = [&](auto happens) {
        return static_cast<double>(std::ranges::count_if(paths, happens)) / static_cast<double>(paths.size());
    };
    result.profit = percentiles(&ProfitPath::profit);
    result.drawdown = percentiles(&ProfitPath::drawdown);
    result.chanceOfLoss = chance([](const ProfitPath& path) { return path.profit < 0; });
    if (const auto limit = result.lossLimit) {
        result.chanceOfLimit = chance([&](const ProfitPath& path) { return -path.lowest >= *limit; });
        result.chanceOfTrailingLimit = chance([&](const ProfitPath& path) { return path.drawdown >= *limit; });
    }
}

} // namespace

TypedLoss::TypedLoss(std::string_view typed)
    : isShare(trimmed(typed).ends_with('%')),
      number(parseNumber(trimmed(isShare ? typed.substr(0, typed.rfind('%')) : typed)).value_or(0)) {}

Result<Cents> parseLossLimit(std::string_view typed, Cents balance) {
    const Cents limit = roundCents(TypedLoss(typed).unroundedCents(balance));
    if (limit <= 0) {
        return fail(Text::tr("{0} is not a loss limit.", inQuotes(typed)),
                    Text::tr("Give money, as in 5000, or a share of the balance, as in 10%."));
    }
    return limit;
}

Result<MonteCarlo> monteCarlo(std::span<const Cents> profits, const MonteCarloPlan& plan, std::size_t threads,
                              const Progress& progress) {
    if (auto problem = checkMonteCarlo(profits.size(), plan)) {
        return fail(std::move(*problem));
    }
    MonteCarlo result{.runs = plan.runs, .trades = plan.trades.value_or(profits.size()), .lossLimit = plan.lossLimit};
    const std::size_t bands = std::min(mostBands, result.trades);
    const auto tradesAt = [&](std::size_t band) { return result.trades * (band + 1) / bands; };

    // Each run has a generator of its own, so it does not matter which thread draws it.
    std::vector<std::uint64_t> seeds(plan.runs);
    std::ranges::generate(seeds, [seeder = Random(plan.seed)]() mutable { return seeder.next(); });
    std::vector<ProfitPath> paths(plan.runs);
    std::vector inBand(bands, std::vector<Cents>(std::min(runsInBands, plan.runs)));
    const auto draw = [&](std::size_t run, const Progress& /*own*/) {
        Random random(seeds[run]);
        const bool shuffles = plan.method == MonteCarloPlan::Method::Shuffle;
        std::vector<Cents> left(profits.begin(), shuffles ? profits.end() : profits.begin());
        ProfitPath path;
        for (std::size_t band = 0, trade = 0; band < bands; ++band) {
            for (const std::size_t end = tradesAt(band); trade < end; ++trade) {
                path.add(shuffles ? std::exchange(left[trade + random.below(left.size() - trade)], left[trade])
                                  : profits[random.below(profits.size())]);
            }
            if (run < runsInBands) {
                inBand[band][run] = path.profit;
            }
        }
        paths[run] = path;
        return true;
    };
    if (!runInParallel(plan.runs, threads, draw, progress)) {
        return cancelled();
    }
    summarisePaths(paths, result);
    for (std::size_t band = 0; band < bands; ++band) {
        result.bands.push_back({tradesAt(band), percentilesOf(std::move(inBand[band]))});
    }
    ProfitPath actual;
    for (std::size_t band = 0, trade = 0; trade < std::min(profits.size(), result.trades); ++trade) {
        actual.add(profits[trade]);
        if (trade + 1 == tradesAt(band)) {
            result.bands[band++].actual = actual.profit;
        }
    }
    result.actualProfit = actual.profit;
    result.actualDrawdown = actual.drawdown;
    return result;
}

} // namespace gb::research
