#include "ui/research/sweep_map.h"

#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

using charts::HeatMap;
using research::Terrain;

/// One of a sweep's numbers, with neighbouring values joined when there are too many to draw.
class MapSide {
public:
    MapSide(const research::SweepTable& table, std::size_t axis) : axis_(axis), values_(table.valuesOf(axis)) {}

    [[nodiscard]] std::size_t placeOf(const research::SweepRow& row) const {
        return static_cast<std::size_t>(std::ranges::lower_bound(values_, row.values[axis_]) - values_.begin()) /
               step();
    }
    [[nodiscard]] QStringList labels() const {
        QStringList all;
        for (std::size_t index = 0; index < values_.size(); index += step()) {
            all.append(valueText(values_[index]));
        }
        return all;
    }

private:
    [[nodiscard]] std::size_t step() const {
        constexpr std::size_t mostPlaces = 50;
        return (values_.size() - 1) / mostPlaces + 1;
    }

    std::size_t axis_;
    std::vector<double> values_;
};

HeatMap::Cell mapCellOf(const SweepMap& map, std::size_t index) {
    const research::SweepRow& row = map.finished->sweep.table.rows[index];
    const research::RowRank& rank = map.ranking.rows[index];
    const QString text = objectiveText(rank.value, map.objective);
    QStringList readout{map.finished->experiment.describe(row.values), row.error.empty() ? text : toQt(row.error),
                        toQt(titleOf(rank.terrain))};
    readout.removeAll(QString());
    return {rank.value ? std::optional(*rank.value - breakEvenOf(map.objective)) : std::nullopt,
            rank.terrain == Terrain::Plateau    ? HeatMap::Mark::Plateau
            : rank.terrain == Terrain::LonePeak ? HeatMap::Mark::LonePeak
                                                : HeatMap::Mark::None,
            text, readout.join(QStringLiteral("  →  "))};
}

} // namespace

SweepMap mapSweep(std::shared_ptr<const FinishedSweep> finished, research::Objective objective, std::size_t across,
                  std::size_t up) {
    const research::SweepTable& table = finished->sweep.table;
    const Experiment& experiment = finished->experiment;
    SweepMap map{std::move(finished), objective, rank(table, objective)};
    const MapSide columns(table, across);
    const MapSide rows(table, up);
    HeatMap::Content& content = map.content;
    content.across = {experiment.names[static_cast<qsizetype>(across)], columns.labels()};
    content.up = up == across ? HeatMap::Side{{}, {QString()}}
                              : HeatMap::Side{experiment.names[static_cast<qsizetype>(up)], rows.labels()};
    const auto width = static_cast<std::size_t>(content.across.labels.size());
    const std::size_t none = table.rows.size();
    map.rowOfCell.assign(width * static_cast<std::size_t>(content.up.labels.size()), none);
    bool shared = false;
    for (std::size_t index = 0; index < table.rows.size(); ++index) {
        const research::SweepRow& row = table.rows[index];
        std::size_t& best = map.rowOfCell[map.cellOfRow.emplace_back((up == across ? 0 : rows.placeOf(row)) * width +
                                                                     columns.placeOf(row))];
        shared = shared || best != none;
        if (best == none || map.ranking.rows[index].value > map.ranking.rows[best].value) {
            best = index;
        }
    }
    for (const std::size_t best : map.rowOfCell) {
        content.cells.push_back(best == none ? HeatMap::Cell() : mapCellOf(map, best));
    }
    content.summary =
        (shared ? HeatMap::tr("%1 of %2: the best of the combinations in each cell") : HeatMap::tr("%1 of %2"))
            .arg(toQt(titleOf(objective)), experiment.subject.title);
    return map;
}

} // namespace gb::ui
