#include "ui/live/chart/chart_grid.h"

#include "charts/candle_chart.h"
#include "core/workspace/exports.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/trading/ticket_panel.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/png.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {
namespace {

constexpr QLatin1String chartCountKey("live/charts");

QString chartSetupKey(std::size_t index) {
    return QStringLiteral("live/chart%1").arg(index + 1);
}

/// It is stored as the symbol, the timeframe and then each indicator.
ChartSetup storedChartSetup(const Preferences& preferences, std::size_t index) {
    constexpr std::array usual{Timeframe::M1, Timeframe::M15, Timeframe::H1, Timeframe::H4};
    const QStringList stored = preferences.value(chartSetupKey(index)).toStringList();
    ChartSetup setup{stored.value(0).toStdString(),
                     parseTimeframe(stored.value(1).toStdString()).value_or(usual.at(index))};
    for (const QString& text : stored.mid(2)) {
        if (auto indicator = ChartIndicatorChoice::fromStored(text)) {
            setup.indicators.push_back(std::move(*indicator));
        }
    }
    return setup;
}

} // namespace

ChartGrid::ChartGrid(const Shell& shell, LiveDesk& desk, TicketPanel& ticket, QWidget* view)
    : shell_(shell),
      desk_(desk),
      ticket_(ticket),
      levels_(desk, ticket),
      grid_(new QGridLayout(this)),
      timeframes_(new QActionGroup(this)),
      counts_(new QActionGroup(this)),
      indicatorButton_(makeMenuButton({"liveIndicators", tr("Indicators"), tr("Alt+I"), "indicator"}, "quiet")),
      layoutButton_(makeMenuButton({"chartLayout", tr("Number of charts"), tr("Alt+L"), "grid"}, "quiet")) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(6);
    addTools(view);
    setCount(std::clamp<std::size_t>(shell.preferences.value(chartCountKey).toUInt(), 1, mostCharts));
    connect(&desk, &LiveDesk::restarted, this, [this] { fitted_ = false; });
    connect(&ticket, &TicketPanel::edited, this, &ChartGrid::refreshWanted);
}

void ChartGrid::addTools(QWidget* view) {
    for (const Timeframe timeframe : allTimeframes) {
        const std::string name(nameOf(timeframe));
        QAction* action = makeAction(view, {name.c_str(), toQt(name), tr("Alt+%1").arg(indexOf(timeframe) + 1)},
                                     [this, timeframe] { showSymbol(activeSetup().symbol, timeframe); });
        timeframes_->addAction(action)->setCheckable(true);
    }
    const std::array<ActionSpec, mostCharts> layouts{{{"oneChart", tr("One chart"), tr("Alt+Shift+F1")},
                                                      {"twoCharts", tr("Two charts"), tr("Alt+Shift+F2")},
                                                      {"threeCharts", tr("Three charts"), tr("Alt+Shift+F3")},
                                                      {"fourCharts", tr("Four charts"), tr("Alt+Shift+F4")}}};
    for (std::size_t count = 0; const ActionSpec& spec : layouts) {
        counts_->addAction(makeAction(view, spec, [this, wanted = ++count] { setCount(wanted); }))->setCheckable(true);
    }
    layoutButton_->menu()->addActions(counts_->actions());
    addIndicator_ = makeAction(view, {"addIndicator", tr("Add an indicator…"), tr("Ctrl+I")}, [this] {
        ChartIndicatorChoice::ask(this, [this](const ChartIndicatorChoice& choice) {
            change([&](ChartSetup& setup) {
                std::erase(setup.indicators, choice);
                setup.indicators.push_back(choice);
            });
        });
    });
    connect(indicatorButton_->menu(), &QMenu::aboutToShow, this, &ChartGrid::fillIndicatorMenu);
    const auto showNewest = [this] {
        if (charts::CandleChart* candles = active_->candles(); candles->showsBars()) {
            candles->resetView();
            candles->revealTime(candles->state().scene->bars().time.back());
        }
    };
    const auto copy = [this] {
        if (active_->candles()->showsBars()) {
            QGuiApplication::clipboard()->setImage(active_->candles()->snapshot());
            emit announced(tr("The chart has been copied."));
        }
    };
    viewing_ = {makeAction(view, {"showNewest", tr("Show the newest candles"), tr("Ctrl+0"), "reset"}, showNewest),
                makeAction(view, {"copyLiveChart", tr("Copy the chart"), tr("Ctrl+Shift+C")}, copy),
                makeAction(view, {"saveLiveChart", tr("Save the chart as PNG…"), tr("Ctrl+Shift+S")},
                           [this] { savePicture(); })};
}

void ChartGrid::addToolsTo(QToolBar* bar) {
    for (QAction* action : timeframes_->actions()) {
        bar->addWidget(makeButton(action, "choice", Qt::ToolButtonTextOnly));
    }
    bar->addSeparator();
    bar->addWidget(indicatorButton_);
    bar->addWidget(layoutButton_);
    bar->addWidget(makeButton(viewing_.front(), "quiet"));
}

void ChartGrid::fillMenu(QMenu& menu) const {
    menu.addAction(addIndicator_);
    menu.addActions(viewing_);
}

void ChartGrid::addChart() {
    auto* chart = new LiveChart(shell_, desk_, levels_);
    ChartSetup setup = storedChartSetup(shell_.preferences, charts_.size());
    if (active_ != nullptr && (setup.symbol.empty() || (fitted_ && infoOf(desk_.status(), setup.symbol) == nullptr))) {
        setup.symbol = activeSetup().symbol;
    }
    setup.timeframe = fitted_ ? std::max(setup.timeframe, desk_.finest()) : setup.timeframe;
    chart->setSetup(std::move(setup));
    charts_.push_back(chart);
    chart->setObjectName(QStringLiteral("liveChart%1").arg(charts_.size()));
    connect(chart, &LiveChart::activated, this, [this, chart] { activate(chart); });
    connect(chart, &LiveChart::built, this, &ChartGrid::refreshWanted);
    connect(chart, &LiveChart::menuWanted, this, &ChartGrid::showMenu);
    connect(chart->candles(), &charts::CandleChart::candleChosen, this, [this, chart](std::size_t bar) {
        const charts::VisibleScene& scene = *chart->candles()->state().visible;
        emit candleChosen(scene.symbol().toStdString(), scene.timeOf(bar), scene.closeOf(bar));
    });
}

void ChartGrid::setCount(std::size_t count) {
    while (charts_.size() < count) {
        addChart();
    }
    count_ = count;
    for (int index = 0; LiveChart* chart : charts_) {
        grid_->removeWidget(chart);
        // The third of three has the lower row to itself.
        grid_->addWidget(chart, index / 2, index % 2, 1, count == 3 && index == 2 ? 2 : 1);
        chart->setVisible(std::cmp_less(index++, count));
    }
    for (const int line : {0, 1}) {
        grid_->setColumnStretch(line, line == 0 || count > 1 ? 1 : 0);
        grid_->setRowStretch(line, line == 0 || count > 2 ? 1 : 0);
    }
    counts_->actions().at(static_cast<qsizetype>(count) - 1)->setChecked(true);
    subscribe();
    activate(std::ranges::count(shown(), active_) > 0 ? active_ : charts_.front());
}

void ChartGrid::activate(LiveChart* chart) {
    active_ = chart;
    for (LiveChart* each : charts_) {
        each->setMarked(each == chart && count_ > 1);
    }
    timeframes_->actions().at(static_cast<qsizetype>(indexOf(chart->setup().timeframe)))->setChecked(true);
    ticket_.setSymbol(chart->setup().symbol);
    emit refreshWanted();
}

void ChartGrid::change(const std::function<void(ChartSetup&)>& edit) {
    ChartSetup setup = activeSetup();
    edit(setup);
    active_->setSetup(std::move(setup));
    subscribe();
    activate(active_);
}

void ChartGrid::showSymbol(const std::string& symbol, std::optional<Timeframe> timeframe) {
    // The watchlist's name, which also serves at another broker.
    const live::QuoteStatus* quote = desk_.status().findQuote(symbol);
    change([&, name = quote != nullptr ? quote->asked : symbol](ChartSetup& setup) {
        setup.symbol = name;
        setup.timeframe = std::max(timeframe.value_or(setup.timeframe), desk_.finest());
    });
}

void ChartGrid::revealSymbol(const std::string& symbol) {
    const live::QuoteStatus* quote = desk_.status().findQuote(symbol);
    const auto showsIt = [&](const LiveChart* chart) {
        return quote != nullptr && desk_.status().findQuote(chart->setup().symbol) == quote;
    };
    if (showsIt(active_)) {
        return;
    }
    const auto all = shown();
    if (const auto found = std::ranges::find_if(all, showsIt); found != all.end()) {
        activate(*found);
    } else {
        showSymbol(symbol);
    }
}

void ChartGrid::subscribe() {
    std::vector<std::pair<std::string, Timeframe>> wanted;
    for (const LiveChart* chart : shown()) {
        if (!chart->setup().symbol.empty()) {
            wanted.emplace_back(chart->setup().symbol, chart->setup().timeframe);
        }
    }
    if (desk_.session() != nullptr && fitted_) {
        desk_.ask(tr("The charts cannot be shown."), [&](LiveDesk::Session& session) { return session.chart(wanted); });
    }
}

/// A chart of a symbol that is not on this market's watchlist takes one that is.
void ChartGrid::fitToMarket() {
    const std::vector<std::string>& watched = desk_.status().watched;
    for (std::size_t index = 0; LiveChart* chart : charts_) {
        ChartSetup setup = chart->setup();
        if (std::ranges::count(watched, setup.symbol) == 0) {
            setup.symbol = watched[index % watched.size()];
        }
        setup.timeframe = std::max(setup.timeframe, desk_.finest());
        chart->setSetup(std::move(setup));
        ++index;
    }
    for (const Timeframe timeframe : allTimeframes) {
        timeframes_->actions().at(static_cast<qsizetype>(indexOf(timeframe)))->setEnabled(timeframe >= desk_.finest());
    }
    fitted_ = true;
    subscribe();
    activate(active_);
}

void ChartGrid::refresh(const live::InstanceStatus* instance) {
    if (!fitted_ && !desk_.status().watched.empty()) {
        fitToMarket();
    }
    levels_.forgetAnswered();
    for (LiveChart* chart : shown()) {
        chart->refresh(instance);
    }
}

bool ChartGrid::isSettled() const {
    return std::ranges::all_of(shown(), &LiveChart::isSettled);
}

void ChartGrid::fillIndicatorMenu() {
    QMenu* menu = indicatorButton_->menu();
    menu->clear();
    menu->addAction(addIndicator_);
    menu->addSeparator();
    for (const ChartIndicatorChoice& choice : activeSetup().indicators) {
        menu->addAction(captionText(tr("Remove %1").arg(choice.title())), this,
                        [this, choice] { change([&](ChartSetup& setup) { std::erase(setup.indicators, choice); }); });
    }
}

void ChartGrid::showMenu(double price, QPoint onScreen) {
    const live::QuoteStatus* quote = desk_.status().findQuote(activeSetup().symbol);
    if (quote == nullptr || !quote->info) {
        return;
    }
    price = onTick(*quote->info, price);
    const QString at = DeskWords::price(quote->info.get(), price);
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("liveChartMenu"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Alert at %1").arg(at), this, [this, price, symbol = quote->symbol] {
        desk_.ask(tr("The alert was not set."),
                  [&](LiveDesk::Session& session) { return session.addAlert(symbol, price); });
    });
    menu->addSeparator();
    for (const auto& [kind, text] : {std::pair(ChartLevel::Kind::Entry, tr("Ticket: enter at %1")),
                                     {ChartLevel::Kind::Stop, tr("Ticket: stop at %1")},
                                     {ChartLevel::Kind::Target, tr("Ticket: target at %1")}}) {
        menu->addAction(text.arg(at), this, [this, price, which = kind] { ticket_.setLevel(which, price); });
    }
    menu->addSeparator();
    fillMenu(*menu);
    menu->popup(onScreen);
}

void ChartGrid::savePicture() {
    if (!active_->candles()->showsBars()) {
        return;
    }
    askWhereToSave(window(), {tr("Save the chart"), tr("Pictures (*.png)"), QStringLiteral("chart.png")},
                   [this, picture = active_->candles()->snapshot()](const QString& path) {
                       shell_.jobs.storage().add(
                           this, [picture, path] { return workspace::saveFile(path.toStdString(), asPng(picture)); },
                           [this, path](const Result<void>& saved) {
                               if (saved) {
                                   emit announced(tr("Saved %1").arg(path));
                               } else {
                                   desk_.refuse(tr("Nothing was saved."), saved.error());
                               }
                           });
                   });
}

void ChartGrid::remember() const {
    shell_.preferences.setValue(chartCountKey, static_cast<int>(count_));
    for (std::size_t index = 0; const LiveChart* chart : charts_) {
        QStringList stored{toQt(chart->setup().symbol), toQt(nameOf(chart->setup().timeframe))};
        std::ranges::transform(chart->setup().indicators, std::back_inserter(stored), &ChartIndicatorChoice::stored);
        shell_.preferences.setValue(chartSetupKey(index++), stored);
    }
}

} // namespace gb::ui
