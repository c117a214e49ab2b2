#include "ui/live/chart/live_chart.h"

#include "charts/candle_chart.h"
#include "core/live/commentary.h"
#include "core/live/scenery_keeper.h"
#include "core/workspace/chart_data.h"
#include "ui/chart/drawing_tools.h"
#include "ui/live/chart/trade_levels.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/runs/rulebook_scene.h"
#include "ui/runs/run_scene.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>
#include <QContextMenuEvent>

namespace gb::ui {
namespace {

/// A rulebook's models share all but their setups.
rulebook::Scenery jointScenery(const std::vector<std::shared_ptr<const live::RecentScenery>>& models) {
    rulebook::Scenery all = models.front()->scenery;
    for (const auto& model : std::span(models).subspan(1)) {
        std::ranges::copy(model->scenery.setups, std::back_inserter(all.setups));
    }
    std::ranges::stable_sort(all.setups, {}, &rulebook::Scenery::Proposal::time);
    return all;
}

} // namespace

LiveChart::LiveChart(const Shell& shell, LiveDesk& desk, TradeLevels& levels)
    : shell_(shell),
      desk_(desk),
      levels_(levels),
      candles_(new charts::CandleChart),
      slot_(new ContentSlot(new DrawingTools(candles_, shell.preferences, shell.jobs))),
      lines_(new LevelLines(candles_, [this](const ChartLevel& level, double price) {
          return levels_.preview(setup_.symbol, level, price);
      })) {
    setRole(this, "card");
    candles_->setObjectName(QStringLiteral("liveCandles"));
    candles_->setMinimumSize(160, 110);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(2, 2, 2, 2);
    column->addWidget(slot_);
    candles_->installEventFilter(this);
    slot_->installEventFilter(this);
    connect(lines_, &LevelLines::dropped, this, [this](const ChartLevel& shown) { levels_.drop(shown); });
    connect(&shell.preferences, &Preferences::themeChanged, this, &LiveChart::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &LiveChart::restyle);
    connect(&desk, &LiveDesk::restarted, this, [this] { showHint({}, false); });
    restyle();
}

void LiveChart::setSetup(ChartSetup setup) {
    if (setup.symbol != setup_.symbol || setup.timeframe != setup_.timeframe) {
        showHint({}, false);
    }
    setup_ = std::move(setup);
}

void LiveChart::setMarked(bool marked) {
    setTone(this, marked ? Tone::Accent : Tone::Plain);
}

void LiveChart::restyle() {
    const DisplayZone zone = shell_.zone.zoneFor(clock_ ? *clock_ : ZoneClock());
    candles_->setColors(colors());
    candles_->setZone(zone.clock, zone.name);
}

void LiveChart::showHint(const QString& hint, bool settled) {
    job_.cancel();
    recipe_ = {};
    settled_ = settled;
    if (candles_->state().scene) {
        candles_->setScene(nullptr);
    }
    slot_->showHint(hint, nullptr);
}

void LiveChart::refresh(const live::InstanceStatus* instance) {
    const live::Status& status = desk_.status();
    if (std::exchange(clock_, status.clock) != status.clock) {
        restyle();
    }
    const live::QuoteStatus* quote = status.findQuote(setup_.symbol);
    const auto chart = std::ranges::find_if(status.charts, [this](const live::ChartStatus& each) {
        return each.symbol == setup_.symbol && each.timeframe == setup_.timeframe;
    });
    if (chart != status.charts.end() && !chart->problem.empty()) {
        showHint(toQt(chart->problem), true);
        return;
    }
    if (chart == status.charts.end() || !chart->closed || quote == nullptr || !quote->info) {
        const bool isIdle = desk_.session() == nullptr && !desk_.isStarting();
        showHint(isIdle                  ? tr("No market is running. Choose one in the toolbar.")
                 : setup_.symbol.empty() ? tr("Click a symbol of the watchlist to chart it here.")
                                         : tr("Waiting for the candles of %1…").arg(toQt(setup_.symbol)),
                 isIdle);
        return;
    }
    if (!job_.running()) {
        if (Recipe recipe = recipeFor(*chart, instance); recipe != recipe_) {
            build(std::move(recipe), chart->forming);
        }
    }
    candles_->setLiveBar(chart->forming);
    lines_->show({quote->bid, quote->ask, DeskWords::distrust(status, *quote)}, levels_.levelsOf(setup_.symbol));
}

LiveChart::Recipe LiveChart::recipeFor(const live::ChartStatus& chart, const live::InstanceStatus* instance) const {
    Recipe recipe{desk_.status().findQuote(setup_.symbol)->symbol, chart.closed, chart.forming.time, setup_.indicators};
    if (instance == nullptr || instance->symbol.name != recipe.symbol) {
        return recipe;
    }
    recipe.playbook = instance->playbook;
    for (const live::InstanceStatus& each : desk_.status().instances) {
        if (each.scenery && each.playbookId == instance->playbookId && each.symbol.name == recipe.symbol) {
            recipe.sceneries.push_back(each.scenery);
        }
    }
    if (instance->remarks && !(instance->scenery && instance->scenery->regime->tradesAlone)) {
        const std::string* last = nullptr;
        for (const auto& remark : instance->remarks->all) {
            const bool isNew = last == nullptr || *last != remark->phase;
            if (const playbook::Phase* phase = isNew ? findPhase(*recipe.playbook, remark->phase) : nullptr) {
                recipe.phases.emplace_back(remark->exchange.time, phase - recipe.playbook->phases.data());
            }
            last = &remark->phase;
        }
    }
    return recipe;
}

void LiveChart::build(Recipe recipe, const Bar& forming) {
    const live::Status& status = desk_.status();
    const SymbolSpec& spec = infoOf(status, recipe.symbol)->spec;
    charts::Scene scene{.symbol = toQt(recipe.symbol),
                        .tag = status.synthetic ? tr("Synthetic")
                               : status.replay  ? tr("Replay")
                                                : QString(),
                        .synthetic = status.synthetic,
                        .digits = spec.digits};
    std::vector<playbook::Indicator> wanted;
    wanted.reserve(recipe.indicators.size());
    for (const ChartIndicatorChoice& choice : recipe.indicators) {
        wanted.push_back({choice.title().toStdString(), choice.spec, setup_.timeframe, choice.params});
    }
    if (recipe.playbook) {
        std::ranges::copy_if(recipe.playbook->indicators, std::back_inserter(wanted),
                             [this](const playbook::Indicator& each) { return each.timeframe == setup_.timeframe; });
    }
    if (!recipe.phases.empty()) {
        for (const playbook::Phase& phase : recipe.playbook->phases) {
            scene.phaseNames.push_back(toQt(phase.name));
        }
        scene.restingPhase = recipe.playbook->initialPhase;
        for (const auto& [time, phase] : recipe.phases) {
            scene.phaseChanges.push_back({time, phase});
        }
    }
    using Built = Result<std::shared_ptr<const charts::IndexedScene>>;
    job_.start(
        [scene, wanted, forming, closed = recipe.closed, sceneries = recipe.sceneries,
         spec](const Progress& progress) mutable -> Built {
            return workspace::liveChartData(*closed, forming, wanted, progress).map([&](const auto& data) {
                scene.bars = data->bars;
                addIndicators(scene, data);
                if (!sceneries.empty()) {
                    // The marks point into the sceneries, so their regime keeps those alive.
                    const auto owner = std::make_shared<const decltype(sceneries)>(sceneries);
                    scene.rulebook = marksOf(jointScenery(sceneries), {owner, sceneries.front()->regime.get()},
                                             std::make_shared<const History>(History{spec, {}, *data->bars}), {});
                }
                return std::make_shared<const charts::IndexedScene>(std::move(scene));
            });
        },
        [this](const Built& made) {
            if (made) {
                candles_->growScene(*made);
                slot_->showContent();
            } else {
                slot_->showHint(toQt(made.error().describe()), nullptr);
            }
            settled_ = true;
            emit built();
        });
    recipe_ = std::move(recipe);
}

bool LiveChart::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::MouseButtonPress ||
        (event->type() == QEvent::FocusIn && static_cast<QFocusEvent*>(event)->reason() == Qt::TabFocusReason)) {
        emit activated();
    } else if (event->type() == QEvent::ContextMenu && watched == candles_ && candles_->showsBars() &&
               !lines_->dragged()) {
        const auto* asked = static_cast<QContextMenuEvent*>(event);
        const charts::Pane& pane = candles_->frame().price();
        const double y = std::clamp<double>(asked->y(), pane.rect.top(), pane.rect.bottom());
        emit activated();
        emit menuWanted(pane.valueAt(y), asked->globalPos());
        return true;
    }
    return false;
}

} // namespace gb::ui
