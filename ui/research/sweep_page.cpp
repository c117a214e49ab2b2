#include "ui/research/sweep_page.h"

#include "core/workspace/research/sweep_file.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/figures.h"

#include <QDir>
#include <QMenu>

namespace gb::ui {
namespace {

Result<std::shared_ptr<const FinishedSweep>> sweepResuming(const Experiment& experiment, const QString& folder,
                                                           const Progress& progress) {
    // Where nothing can be kept, a sweep only cannot resume.
    const bool canKeep = QDir().mkpath(folder) && QFileInfo(folder).isWritable();
    const QString partial = canKeep ? QDir(folder).filePath(QStringLiteral("sweep.partial")) : QString();
    return runSweep(experiment.request, {}, partial.toStdString(), progress).map([&](workspace::Sweep sweep) {
        if (canKeep) {
            QFile::remove(partial);
        }
        return std::make_shared<const FinishedSweep>(FinishedSweep{experiment, std::move(sweep)});
    });
}

} // namespace

SweepPage::SweepPage(View* view, const Shell& shell, const ResearchSources& sources)
    : AnalysisPage(view, shell, sources,
                   {{"sweep", tr("Sweep"), tr("F5")},
                    tr("Sweep"),
                    tr("Sweeping"),
                    tr("A sweep backtests every combination of the numbers at the left. Look for a plateau, where the "
                       "neighbours gain too: a lone peak is usually luck."),
                    tr("The sweep could not run.")}),
      openSelected(makeAction(view, {"openCombination", tr("Open in Review"), tr("Ctrl+Return"), "candles"},
                              [this] { emit reviewRequested(selected()->choice); })),
      exportRows(makeAction(view, {"exportSweep", tr("Export the sweep as CSV…"), tr("Ctrl+Shift+E"), "export"},
                            [this] {
                                exportCsv(QStringLiteral("sweep.csv"), [finished = finished_] {
                                    return workspace::sweepCsv(finished->sweep.table);
                                });
                            })),
      rankJob_(shell.jobs.addBriefJob("rankJob", tr("Ranking"))),
      axisButtons_{makeMenuButton({"mapAcross", tr("The number across the map"), tr("Alt+X")}, "picker"),
                   makeMenuButton({"mapUp", tr("The number up the map"), tr("Alt+Y")}, "picker")},
      heatMap_(new charts::HeatMap),
      table_(new RecordTable("sweepTable", tr("Combinations"), 0)),
      sheet_(new Sheet("combination", tr("Selected combination"))),
      detailsSlot_(new ContentSlot(sheet_)) {
    heatMap_->setObjectName(QStringLiteral("heatMap"));
    for (QToolButton* button : axisButtons_) {
        addControl({}, button);
        button->hide();
    }
    setBody(splitOf(Qt::Vertical, {heatMap_, 60}, {table_, 40}), {exportRows});
    select(std::nullopt);
    connect(heatMap_, &charts::HeatMap::cellChosen, this, [this](std::size_t cell) { select(map_->rowOfCell[cell]); });
    connect(heatMap_, &charts::HeatMap::cellOpened, openSelected, &QAction::trigger);
    connect(table_, &RecordTable::recordChosen, this, [this] { select(table_->currentRecord()); });
    connect(table_, &RecordTable::doubleClicked, openSelected, &QAction::trigger);
}

QWidget* SweepPage::details() const {
    return detailsSlot_;
}

void SweepPage::start() {
    const auto experiment = sources().experiment();
    if (!experiment) {
        refuse(experiment.error());
        return;
    }
    launch([experiment = *experiment, folder = toQt(shell().preferences.workspaceFolder())](
               const Progress& progress) { return sweepResuming(experiment, folder, progress); },
           [this](const std::shared_ptr<const FinishedSweep>& finished) { showSweep(finished); });
}

void SweepPage::showSweep(const std::shared_ptr<const FinishedSweep>& finished) {
    finished_ = finished;
    axes_ = {0, finished->experiment.names.size() > 1 ? 1U : 0U};
    showWarnings(finished->sweep.warnings);
    showAxes();
}

void SweepPage::showAxes() {
    const QStringList& names = finished_->experiment.names;
    for (std::size_t side = 0; side < axes_.size(); ++side) {
        QToolButton* button = axisButtons_[side];
        button->setVisible(names.size() > 1);
        setPicked(button,
                  (side == 0 ? tr("Across: %1") : tr("Up: %1")).arg(names[static_cast<qsizetype>(axes_[side])]));
        button->menu()->clear();
        for (std::size_t axis = 0; const QString& name : names) {
            const auto choose = [this, side, chosen = axis++] {
                if (axes_[1 - side] == chosen) {
                    axes_[1 - side] = axes_[side];
                }
                axes_[side] = chosen;
                QMetaObject::invokeMethod(this, &SweepPage::showAxes, Qt::QueuedConnection);
            };
            button->menu()->addAction(captionText(name), this, choose);
        }
    }
    rankAgain();
}

void SweepPage::rankAgain() {
    using Mapped = Result<std::shared_ptr<const SweepMap>>;
    if (!finished_) {
        return;
    }
    rankJob_->start(
        [finished = finished_, objective = sources().objective(), axes = axes_](const Progress& /*progress*/)
            -> Mapped { return std::make_shared<const SweepMap>(mapSweep(finished, objective, axes[0], axes[1])); },
        [this](const Mapped& map) {
            if (map) {
                showMap(*map);
            } else {
                refuse(map.error());
            }
        });
}

void SweepPage::showMap(const std::shared_ptr<const SweepMap>& map) {
    const bool sameOrder = map_ && map_->finished == map->finished && map_->objective == map->objective;
    map_ = map;
    heatMap_->setContent(map->content);
    table_->setRecords(map->ranking.rows.size(), columns());
    select(sameOrder ? selected_ : map->ranking.order.empty() ? 0 : map->ranking.order.front());
}

std::vector<RecordTable::Column> SweepPage::columns() const {
    using Row = const research::SweepRow&;
    using research::Objective;
    const auto ofRow = [map = map_](auto figure) {
        return [map, figure](std::size_t index) -> std::optional<double> {
            Row row = map->finished->sweep.table.rows[index];
            return row.error.empty() ? std::optional<double>(figure(row, map->ranking.rows[index])) : std::nullopt;
        };
    };
    using Rank = const research::RowRank&;
    const Objective objective = map_->objective;
    const bool isGain = objective != Objective::ProfitFactor;
    std::vector all{
        figureColumn(toQt(titleOf(objective)), ofRow([](Row, Rank rank) { return rank.value; }), 2, isGain)};
    for (std::size_t axis = 0; const QString& name : map_->finished->experiment.names) {
        const auto value = [map = map_, axis = axis++](std::size_t index) {
            return map->finished->sweep.table.rows[index].values[axis];
        };
        all.push_back({fontMetrics().elidedText(name, Qt::ElideMiddle, 10 * fontMetrics().height()),
                       [value](std::size_t index) { return valueText(value(index)); }, value});
    }
    all.push_back(figureColumn(tr("Neighbours"), ofRow([](Row, Rank rank) { return rank.neighbours; }), 2, isGain));
    all.push_back(
        figureColumn(tr("Trades"), ofRow([](Row row, Rank) { return static_cast<double>(row.score.trades); }), 0));
    all.push_back(figureColumn(tr("Drawdown"), ofRow([](Row row, Rank) { return toMoney(row.score.maxDrawdown); }), 2));
    all.push_back(figureColumn(tr("Deflated Sharpe"), ofRow([](Row, Rank rank) { return rank.deflatedSharpe; }), 2));
    all.back().text = [map = map_](std::size_t index) { return shareText(map->ranking.rows[index].deflatedSharpe); };
    all.push_back({tr("Remark"), [map = map_](std::size_t index) {
                       Row row = map->finished->sweep.table.rows[index];
                       return toQt(row.error.empty() ? titleOf(map->ranking.rows[index].terrain) : row.error);
                   }});
    return all;
}

std::optional<Candidate> SweepPage::selected() const {
    if (!selected_) {
        return std::nullopt;
    }
    const workspace::Sweep& sweep = map_->finished->sweep;
    return map_->finished->experiment.candidate(sweep.variants, sweep.table.rows[*selected_].values);
}

void SweepPage::select(std::optional<std::size_t> row) {
    selected_ = row;
    openSelected->setEnabled(row.has_value());
    heatMap_->select(row ? std::optional(map_->cellOfRow[*row]) : std::nullopt);
    if (row) {
        table_->selectRecord(row);
        detailsSlot_->showContent();
    } else {
        table_->setCurrentIndex({});
        detailsSlot_->showHint(tr("Select a cell or a row of a sweep."), nullptr);
    }
    restyle();
}

void SweepPage::restyle() {
    heatMap_->setColors(colors());
    if (selected_) {
        sheet_->setPage(detailsPage());
    }
}

Page SweepPage::detailsPage() const {
    constexpr double convincing = 0.95;
    const research::SweepRow& row = map_->finished->sweep.table.rows[*selected_];
    const research::RowRank& rank = map_->ranking.rows[*selected_];
    Page page;
    page.title(selected()->title);
    if (!row.error.empty()) {
        page.sentence(toQt(row.error), Tone::Down);
        return page;
    }
    if (rank.terrain == research::Terrain::Plateau) {
        page.sentence(tr("A plateau: every neighbour keeps at least half of its gain."), Tone::Up);
    } else if (rank.terrain == research::Terrain::LonePeak) {
        page.sentence(tr("A lone peak: its neighbours keep under half of its gain."), Tone::Warning);
    }
    if (row.score.drawdownLimitAt) {
        page.sentence(tr("It reached its drawdown limit."), Tone::Warning);
    }
    addScore(page, row.score);
    page.figure(tr("Deflated Sharpe"), shareText(rank.deflatedSharpe),
                rank.deflatedSharpe >= convincing ? Tone::Up : Tone::Warning);
    page.sentence(
        tr("That is the chance that it beats %1, the ratio that luck gives the best of %2 trials. Under 95% it "
           "is no evidence of an edge.")
            .arg(numberText(map_->ranking.sharpeByLuck, 2), countText(static_cast<std::int64_t>(map_->ranking.trials))),
        Tone::Dim);
    return page;
}

} // namespace gb::ui
