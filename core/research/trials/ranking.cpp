#include "core/research/trials/ranking.h"

#include "core/base/text.h"

#include <numeric>
#include <set>

namespace gb::research {
namespace {

double meanOfAll(const std::vector<double>& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / static_cast<double>(numbers.size());
}

double varianceOfSharpes(const SweepTable& table) {
    std::vector<double> sharpes;
    for (const SweepRow& row : table.rows) {
        if (row.score.sharpe) {
            sharpes.push_back(row.score.sharpe->yearly);
        }
    }
    if (sharpes.size() < 2) {
        return 0;
    }
    const double mean = meanOfAll(sharpes);
    double squares = 0;
    for (const double sharpe : sharpes) {
        squares += (sharpe - mean) * (sharpe - mean);
    }
    return squares / static_cast<double>(sharpes.size() - 1);
}

/// Rows in the order of their numbers are in the order of their values too, so a neighbour is found by halving.
std::vector<double> valuesAround(const SweepTable& table, const std::vector<std::vector<double>>& steps,
                                 const SweepRow& row, Objective objective) {
    std::vector<double> around;
    std::vector<double> place = row.values;
    for (std::size_t axis = 0; axis < steps.size(); ++axis) {
        const auto at = std::ranges::lower_bound(steps[axis], row.values[axis]) - steps[axis].begin();
        for (const auto step : {at - 1, at + 1}) {
            if (step < 0 || step == std::ssize(steps[axis])) {
                continue;
            }
            place[axis] = steps[axis][static_cast<std::size_t>(step)];
            const auto found = std::ranges::lower_bound(table.rows, place, {}, &SweepRow::values);
            if (found == table.rows.end() || found->values != place || !found->error.empty()) {
                continue;
            }
            // A neighbour that never trades keeps none of the gain.
            const auto value = found->score.trades == 0 ? breakEvenOf(objective) : valueOf(found->score, objective);
            if (value) {
                around.push_back(*value);
            }
        }
        place[axis] = row.values[axis];
    }
    return around;
}

Terrain terrainOf(double value, const std::vector<double>& around, double breakEven) {
    const double half = (value + breakEven) / 2;
    if (value > breakEven && around.size() >= 2 && std::ranges::min(around) >= half) {
        return Terrain::Plateau;
    }
    return value > breakEven && value > std::ranges::max(around) && meanOfAll(around) < half ? Terrain::LonePeak
                                                                                             : Terrain::Unremarkable;
}

} // namespace

std::vector<double> SweepTable::valuesOf(std::size_t axis) const {
    std::set<double> values;
    for (const SweepRow& row : rows) {
        values.insert(row.values[axis]);
    }
    return {values.begin(), values.end()};
}

std::string titleOf(Terrain terrain) {
    return terrain == Terrain::Plateau    ? Text::tr("plateau")
           : terrain == Terrain::LonePeak ? Text::tr("lone peak")
                                          : "";
}

Ranking rank(const SweepTable& table, Objective objective) {
    Ranking ranking{.trials = static_cast<std::size_t>(std::ranges::count(table.rows, "", &SweepRow::error))};
    ranking.sharpeByLuck = sharpeByLuck(ranking.trials, varianceOfSharpes(table));
    std::vector<std::vector<double>> steps;
    while (steps.size() < table.paths.size()) {
        steps.push_back(table.valuesOf(steps.size()));
    }
    for (const SweepRow& row : table.rows) {
        RowRank& own = ranking.rows.emplace_back();
        if (row.score.sharpe) {
            own.deflatedSharpe = deflatedSharpe(*row.score.sharpe, ranking.sharpeByLuck);
        }
        own.value = row.score.trades > 0 ? valueOf(row.score, objective) : std::nullopt;
        if (!own.value) {
            continue;
        }
        ranking.order.push_back(ranking.rows.size() - 1);
        if (const auto around = valuesAround(table, steps, row, objective); !around.empty()) {
            own.neighbours = meanOfAll(around);
            own.terrain = terrainOf(*own.value, around, breakEvenOf(objective));
        }
    }
    std::ranges::stable_sort(ranking.order, std::greater(), [&](std::size_t row) { return *ranking.rows[row].value; });
    return ranking;
}

} // namespace gb::research
