#include "ui/live/live_view.h"

#include "ui/live/account_bar.h"
#include "ui/live/chart/chart_grid.h"
#include "ui/live/guard/alerts_panel.h"
#include "ui/live/guard/guard_strip.h"
#include "ui/live/market_picker.h"
#include "ui/live/playbooks/approval_cards.h"
#include "ui/live/playbooks/armed_panel.h"
#include "ui/live/playbooks/arming.h"
#include "ui/live/playbooks/instance_panels.h"
#include "ui/live/playbooks/playbook_choice.h"
#include "ui/live/playbooks/recorded_days.h"
#include "ui/live/trading/positions_panel.h"
#include "ui/live/trading/ticket_panel.h"
#include "ui/live/watchlist.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {

LiveView::LiveView(const Shell& shell)
    : View("live", tr("Live")),
      shell_(shell),
      desk_(new LiveDesk(shell, this)),
      markets_(new MarketPicker(shell, *desk_, this)),
      guard_(new GuardStrip(*desk_)),
      account_(new AccountBar(*desk_, guard_)),
      watchlist_(new Watchlist(*desk_)),
      ticket_(new TicketPanel(*desk_, shell.preferences, this)),
      positions_(new PositionsPanel(shell, *desk_, this)),
      charts_(new ChartGrid(shell, *desk_, *ticket_, this)),
      arm_(makeAction(this, {"arm", tr("Arm a playbook…"), tr("Ctrl+R"), "playbook"}, [this] { askToArm({}); })),
      openDay_(makeAction(
          this, {"openRecordedDay", tr("Open a recorded day in Review…"), tr("Ctrl+Shift+O")},
          [this] { RecordedDays::ask(shell_, this, [this](const QString& path) { emit openRunRequested(path); }); })),
      armed_(new ArmedPanel(*desk_, arm_, openDay_, this)),
      instance_(new InstancePanels(shell, *desk_, this)),
      alerts_(new AlertsPanel(shell, *desk_)),
      errors_(new Banner("liveErrorBanner", Tone::Down, {})),
      trouble_(makeLabel({}, Tone::Plain, scaledFont(1, QFont::DemiBold))) {
    buildCentre();
    buildPanels();
    buildToolBar();
    connectParts();
    refresh();
}

void LiveView::buildCentre() {
    trouble_->setObjectName(QStringLiteral("liveTrouble"));
    trouble_->setWordWrap(true);
    trouble_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(trouble_);
    column->addWidget(errors_);
    column->addWidget(new ApprovalCards(*desk_));
    column->addWidget(charts_, 1);
    setCentralWidget(centre);
    setFocusPolicy(Qt::ClickFocus);
}

void LiveView::buildPanels() {
    panels_ = {
        .watchlist = addPanel({"watchlist", tr("Watchlist"), tr("F2")}, watchlist_),
        .ticket = addPanel({"ticket", tr("Ticket"), tr("F9")}, ticket_),
        .positions = addPanel({"positions", tr("Positions and orders"), tr("F6")}, positions_),
        .armed = addPanel({"armedPlaybooks", tr("Playbooks"), tr("F7")}, armed_),
        .graph = addPanel({"livePhases", tr("Phase graph"), tr("Ctrl+F8")}, instance_->graph()),
        .variables = addPanel({"liveVariables", tr("Variables"), tr("Ctrl+F7")}, instance_->variables()),
        .why = addPanel({"liveWhy", tr("Why"), tr("F4")}, instance_->why()),
        .conversation = addPanel({"liveConversation", tr("Conversation"), tr("F3")}, instance_->conversation()),
        .alerts = addPanel({"alerts", tr("Alerts"), tr("F8")}, alerts_),
    };
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
}

void LiveView::buildToolBar() {
    QToolBar* bar = addToolBar(windowTitle());
    bar->setObjectName(QStringLiteral("liveBar"));
    bar->setMovable(false);
    bar->setIconSize(buttonIconSize);
    bar->setContentsMargins(0, 0, 0, 6);
    markets_->addToolsTo(bar);
    bar->addSeparator();
    charts_->addToolsTo(bar);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    markets_->guideAction()->setIconText(tr("Connect MetaTrader…"));
    bar->addWidget(makeButton(markets_->guideAction(), "plain", Qt::ToolButtonTextOnly));
    arm_->setIcon(themedIcon(QStringLiteral("playbook"), Tone::Accent));
    arm_->setIconText(u' ' + arm_->text());
    bar->addWidget(makeButton(arm_, "primary", Qt::ToolButtonTextBesideIcon));
}

void LiveView::connectParts() {
    connect(desk_, &LiveDesk::changed, this, &LiveView::refresh);
    connect(desk_, &LiveDesk::opening, errors_, &QWidget::hide);
    connect(desk_, &LiveDesk::journalled, this, &LiveView::journalled);
    connect(desk_, &LiveDesk::failed, this, &LiveView::showProblem);
    connect(desk_, &LiveDesk::failedToStart, this, [this](const Problem& problem) {
        showProblem(tr("The market was not started."), problem);
        emit wanted();
        emit settled();
    });
    connect(&shell_.preferences, &Preferences::themeChanged, errors_, &Banner::restyle);
    connect(markets_, &MarketPicker::reviewChoiceWanted, this, &LiveView::reviewChoiceWanted);
    connect(account_, &AccountBar::killed, this, &LiveView::wanted);
    connect(watchlist_, &Watchlist::symbolChosen, this, [this](const std::string& name) { charts_->showSymbol(name); });
    connect(positions_, &PositionsPanel::symbolChosen, charts_, &ChartGrid::revealSymbol);
    connect(armed_, &ArmedPanel::chosen, this, [this] {
        if (const live::InstanceStatus* instance = armed_->selected()) {
            charts_->revealSymbol(instance->symbol.name);
        }
        refresh();
    });
    connect(charts_, &ChartGrid::refreshWanted, this, &LiveView::refresh);
    connect(charts_, &ChartGrid::announced, this, &View::announced);
    connect(charts_, &ChartGrid::candleChosen, this,
            [this](const std::string& symbol, UtcSeconds from, UtcSeconds until) {
                armed_->selectOn(symbol);
                refresh();
                if (const live::InstanceStatus* instance = armed_->selected();
                    instance != nullptr && instance->symbol.name == symbol) {
                    instance_->explain(from, until);
                    panels_.why->raise();
                }
            });
    connect(instance_, &InstancePanels::whyWanted, panels_.why, &QWidget::raise);
    connect(alerts_, &AlertsPanel::signalled, panels_.alerts, &QWidget::raise);
    connect(alerts_, &AlertsPanel::raised, this, &View::announced);
    connect(alerts_, &AlertsPanel::ticketWanted, this, [this](const live::Notice& notice) {
        if (notice.order) {
            charts_->revealSymbol(notice.order->symbol);
            ticket_->fill(*notice.order);
            panels_.ticket->show();
            panels_.ticket->raise();
            emit wanted();
        }
    });
}

void LiveView::arrangePanels() {
    addDockWidget(Qt::LeftDockWidgetArea, panels_.watchlist);
    splitDockWidget(panels_.watchlist, panels_.ticket, Qt::Vertical);
    addDockWidget(Qt::BottomDockWidgetArea, panels_.positions);
    addDockWidget(Qt::RightDockWidgetArea, panels_.armed);
    splitDockWidget(panels_.armed, panels_.graph, Qt::Vertical);
    splitDockWidget(panels_.graph, panels_.why, Qt::Vertical);
    tabifyDockWidget(panels_.graph, panels_.variables);
    tabifyDockWidget(panels_.why, panels_.conversation);
    tabifyDockWidget(panels_.why, panels_.alerts);
    for (QDockWidget* panel : findChildren<QDockWidget*>(Qt::FindDirectChildrenOnly)) {
        panel->show();
    }
    panels_.graph->raise();
    panels_.why->raise();

    const QSize room = window()->size();
    const int line = fontMetrics().height();
    const int side = room.height() - 9 * line;
    resizeDocks({panels_.watchlist, panels_.armed},
                {std::clamp(room.width() * 20 / 100, 18 * line, 22 * line),
                 std::clamp(room.width() * 25 / 100, 20 * line, 30 * line)},
                Qt::Horizontal);
    const int ticket = ticket_->sizeHint().height() + 4 * line;
    resizeDocks({panels_.watchlist, panels_.ticket, panels_.positions, panels_.armed, panels_.graph, panels_.why},
                {side - ticket, ticket, room.height() * 25 / 100, side * 23 / 100, side * 30 / 100, side * 47 / 100},
                Qt::Vertical);
}

bool LiveView::resume() {
    return markets_->resume();
}

void LiveView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // Later, since a window that opens on another view may show this one on its way.
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (isVisible()) {
                markets_->startFirst();
                refresh();
            }
        },
        Qt::QueuedConnection);
}

bool LiveView::openFiles(const QStringList& paths) {
    const auto named = [&paths](const char* ending) {
        return std::ranges::count_if(
            paths, [ending](const QString& path) { return path.endsWith(QLatin1String(ending), Qt::CaseInsensitive); });
    };
    const bool arms = named(".json") + named(".yaml") + named(".yml") > 0;
    if (!isVisible() || named(".gbrun") > 0 || (arms && paths.size() > 1)) {
        return false;
    }
    if (arms) {
        askToArm(paths.front());
    } else {
        markets_->practiseOn(paths);
    }
    return true;
}

void LiveView::takeSavedRulebook(std::int64_t libraryKey, const QString& source) {
    if (desk_->session() != nullptr) {
        desk_->ask(tr("The saved rulebook was not taken."), [&](LiveDesk::Session& session) {
            return session.offerRules(libraryRulebookName(libraryKey), source.toStdString());
        });
    }
}

void LiveView::askToArm(const QString& path) {
    Arming::askToArm(shell_, *desk_, path, charts_->activeSetup().symbol, this);
}

void LiveView::fillMenu(QMenu& menu) {
    menu.addMenu(markets_->menu());
    menu.addAction(arm_);
    menu.addActions(armed_->commands());
    menu.addAction(openDay_);
    menu.addSeparator();
    menu.addMenu(tr("Ticket"))->addActions(ticket_->commands());
    menu.addMenu(tr("Selected position"))->addActions(positions_->commands());
    charts_->fillMenu(*menu.addMenu(tr("Chart")));
    menu.addSeparator();
    menu.addActions({guard_->editAction(), account_->killAction()});
    menu.addSeparator();
}

void LiveView::remember() {
    ticket_->remember();
    charts_->remember();
}

QString LiveView::workAtRisk() const {
    return markets_->leftUnmanaged();
}

QString LiveView::quitVerb() const {
    return desk_->status().replay ? View::quitVerb() : tr("Quit and leave it");
}

QWidget* LiveView::topBarPart() const {
    return account_;
}

void LiveView::showProblem(const QString& summary, const Problem& problem) {
    errors_->showProblem(summary, problem);
    if (!isVisible()) {
        emit announced(summary + u' ' + toQt(problem.cause));
    }
}

void LiveView::refresh() {
    const live::Status& status = desk_->status();
    const QString trouble = account_->trouble();
    trouble_->setText(trouble);
    trouble_->setVisible(!trouble.isEmpty());
    arm_->setEnabled(desk_->session() != nullptr);
    const auto waiting = std::ranges::count_if(status.instances, [](const auto& each) { return each.proposal != 0; });
    setWindowTitle(waiting > 0 ? tr("Live (%1)").arg(waiting) : tr("Live"));
    instance_->show(armed_->selected());
    if (!isVisible()) {
        return;
    }
    charts_->refresh(armed_->selected());
    watchlist_->select(charts_->activeSetup().symbol);
    if (status.clock && status.now > 0) {
        const DisplayZone zone = shell_.zone.zoneFor(*status.clock);
        const QString kind = desk_->hasEnded()  ? tr("The replay has ended")
                             : status.synthetic ? tr("Synthetic prices, which predict nothing")
                             : status.replay    ? tr("Replayed history")
                                                : toQt(status.link.account.value_or(live::AccountInfo{}).id.server);
        setStatus(tr("%1 (%2) · %3").arg(zone.text(status.now / 1'000), zone.name, kind));
    } else {
        setStatus({});
    }
    if (desk_->session() != nullptr && charts_->isSettled()) {
        emit settled();
    }
}

} // namespace gb::ui
