#include "ui/live/market_picker.h"

#include "core/market/demo_market.h"
#include "core/workspace/live/connection.h"
#include "ui/live/guide/connection_guide.h"
#include "ui/runs/run_choice.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/file_dialogs.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {
namespace {

using workspace::LiveOptions;

constexpr QLatin1String liveMarketKey("live/market");
constexpr std::array storedMarketNames{"demo", "practice", "terminal", "terminal-paper"};

Result<LiveOptions> practiceOn(const std::string& folder, const workspace::BacktestRequest& request,
                               const Progress& progress) {
    workspace::DataRequest data = request.data;
    data.workspace = folder;
    auto loaded = workspace::loadData(data, data.demo ? demoSymbols() : std::vector<std::string>(), progress);
    if (!loaded) {
        return fail(loaded.error());
    }
    const auto& traded = loaded->markets.traded;
    if (std::ranges::any_of(traded,
                            [&](const auto& each) { return each->bars.timeframe != traded.front()->bars.timeframe; })) {
        return fail(MarketPicker::tr("The symbols' bars are of different timeframes.").toStdString(),
                    MarketPicker::tr("Practise on those of one timeframe.").toStdString());
    }
    LiveOptions options = workspace::practiceOptions(folder, traded, request.settings.from);
    const auto from = options.simulated.from;
    options.simulated = request.settings;
    options.simulated.from = from;
    return options;
}

} // namespace

MarketPicker::MarketPicker(const Shell& shell, LiveDesk& desk, QWidget* view)
    : QObject(view),
      shell_(shell),
      desk_(desk),
      view_(view),
      button_(makeMenuButton({"liveMarket", tr("Market"), tr("Alt+M"), "candles"}, "picker")),
      speedButton_(makeMenuButton({"liveSpeed", tr("The replay's speed"), tr("Alt+V")}, "picker")),
      speeds_(new QActionGroup(this)) {
    addMarkets();
    addTransport();
    connect(&desk, &LiveDesk::restarted, this, &MarketPicker::noteRestart);
    connect(&desk, &LiveDesk::changed, this, &MarketPicker::refresh);
    noteRestart();
}

void MarketPicker::addMarkets() {
    const auto add = [this](const ActionSpec& spec, const std::function<void()>& chosen) {
        QAction* action = makeAction(view_, spec, chosen);
        menu()->addAction(action);
        return action;
    };
    add({"useDemoMarket", tr("Paper, on the demo market"), tr("Ctrl+Shift+D")}, [this] { startDemo(); });
    add({"practise", tr("Practice, on Review's prices and settings"), tr("Ctrl+P")}, [this] {
        emit reviewChoiceWanted();
        practise(RunChoice::remembered(shell_.preferences));
    });
    add({"practiseOnFiles", tr("Practice, on price files…"), tr("Ctrl+D")}, [this] {
        askForFiles(view_->window(), {tr("Practise on price files"), tr("All files (*)")}, true,
                    [this](const QStringList& paths) { practiseOn(paths); });
    });
    menu()->addSeparator();
    add({"useTerminalOnPaper", tr("Paper, on MetaTrader's prices"), tr("Ctrl+Shift+N")},
        [this] { startTerminal(Market::TerminalOnPaper); });
    add({"useTerminal", tr("MetaTrader 5 account"), tr("Ctrl+M")}, [this] { startTerminal(Market::Terminal); });
    guide_ = add({"connectionGuide", tr("Connection guide…"), tr("Ctrl+G")}, [this] {
        connect(ConnectionGuide::open(shell_, desk_, view_), &ConnectionGuide::connectWanted, this, [this] {
            // Paper stays paper, even if another market was asked for since and did not start.
            const bool isOnTerminal = desk_.session() != nullptr && !desk_.status().replay;
            const std::optional<Market> last = isOnTerminal ? running() : wanted_;
            startTerminal(last == Market::TerminalOnPaper ? Market::TerminalOnPaper : Market::Terminal);
        });
    });
}

void MarketPicker::addTransport() {
    play_ = makeAction(view_, {"playReplay", tr("Play or pause the replay"), tr("F5"), "run"}, [this] {
        if (LiveDesk::Session* session = desk_.session(); session != nullptr && desk_.status().playing) {
            session->pause();
        } else if (session != nullptr) {
            session->play();
        }
    });
    for (const int speed : {1, 5, 20, 60, 300, 1'800}) {
        QAction* item = speedButton_->menu()->addAction(tr("%1×").arg(speed), this, [this, speed] {
            if (desk_.session() != nullptr) {
                desk_.session()->setSpeed(speed);
                setPicked(speedButton_, tr("%1×").arg(speed));
            }
        });
        item->setData(speed);
        speeds_->addAction(item)->setCheckable(true);
    }
    speeds_->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
}

void MarketPicker::addToolsTo(QToolBar* bar) {
    bar->addWidget(button_);
    transport_ = {bar->addWidget(makeButton(play_, "plain")), bar->addWidget(speedButton_)};
    refresh();
}

bool MarketPicker::resume() {
    const QString stored = shell_.preferences.value(liveMarketKey).toString();
    for (const Market market : {Market::Terminal, Market::TerminalOnPaper}) {
        if (stored == QLatin1String(storedMarketNames.at(static_cast<std::size_t>(market)))) {
            startTerminal(market);
        }
    }
    return wanted_.has_value();
}

void MarketPicker::startFirst() {
    if (!wanted_) {
        startDemo();
    }
}

void MarketPicker::startDemo() {
    start(Market::Demo, [folder = shell_.preferences.workspaceFolder()](const Progress&) -> Result<LiveOptions> {
        return workspace::demoOptions(folder);
    });
}

void MarketPicker::startTerminal(Market market) {
    change(market, [this, market] {
        workspace::askTerminalOptions(shell_.preferences.workspaceFolder(), this,
                                      [this, market](Result<LiveOptions> options) {
                                          if (options) {
                                              options->paper = market == Market::TerminalOnPaper;
                                          }
                                          // The keychain may have kept it waiting, and another market been chosen
                                          // meanwhile.
                                          if (wanted_ == market) {
                                              desk_.start([options](const Progress&) { return options; });
                                          }
                                      });
    });
}

void MarketPicker::practiseOn(const QStringList& paths) {
    emit reviewChoiceWanted();
    RunChoice choice = RunChoice::remembered(shell_.preferences);
    choice.useData(paths);
    practise(choice);
}

void MarketPicker::practise(const RunChoice& choice) {
    start(Market::Practice,
          [request = choice.request(), folder = shell_.preferences.workspaceFolder()](const Progress& progress) {
              return request.and_then([&](const auto& read) { return practiceOn(folder, read, progress); });
          });
}

void MarketPicker::start(Market market, LiveDesk::Preparation prepare) {
    change(market, [this, prepare = std::move(prepare)] { desk_.start(prepare); });
}

void MarketPicker::change(Market market, std::function<void()> begin) {
    const auto go = [this, market, begin = std::move(begin)] {
        wanted_ = market;
        begin();
    };
    // Starting the same account again picks up all that it held, but a replay starts afresh.
    const bool isReplay = desk_.status().replay;
    if (const QString left = leftUnmanaged(); !left.isEmpty() && (isReplay || market != running())) {
        askToConfirm(view_->window(), {tr("Change the market"), left, isReplay ? tr("Drop it") : tr("Leave it")}, go);
    } else {
        go();
    }
}

QString MarketPicker::leftUnmanaged() const {
    const live::Status& status = desk_.status();
    QStringList symbols;
    for (const live::HoldingStatus& held : status.holdings) {
        if (held.owner != live::HoldingStatus::Owner::Foreign) {
            symbols.append(toQt(held.symbol));
        }
    }
    symbols.removeDuplicates();
    if (status.replay) {
        return symbols.empty() ? QString()
                               : tr("Paper positions or orders are open in %1. They end with this replay, and only "
                                    "closed trades enter the journal.")
                                     .arg(symbols.join(u", "));
    }
    QStringList sentences;
    if (!symbols.empty()) {
        sentences.append(status.paper ? tr("Paper positions or orders are open in %1.").arg(symbols.join(u", "))
                                      : tr("Positions or orders are open in %1. Their stops and targets stay at the "
                                           "broker, and nothing else manages them.")
                                            .arg(symbols.join(u", ")));
    }
    if (!status.instances.empty()) {
        sentences.append(tr("Armed playbooks do nothing until Glassbox is back on this account."));
    }
    if (status.guard.limits.closeMargin && !status.holdings.empty()) {
        sentences.append(tr("The account guard cannot close anything meanwhile."));
    }
    return sentences.join(u' ');
}

MarketPicker::Market MarketPicker::running() const {
    if (desk_.status().replay) {
        return desk_.isPractice() ? Market::Practice : Market::Demo;
    }
    return desk_.status().paper ? Market::TerminalOnPaper : Market::Terminal;
}

void MarketPicker::noteRestart() {
    const live::Status& status = desk_.status();
    if (desk_.session() == nullptr) {
        setPicked(button_, tr("No market"));
        return;
    }
    const std::array titles{tr("Demo market"), tr("Practice"), tr("MetaTrader 5"), tr("MetaTrader's prices")};
    const auto index = static_cast<std::size_t>(running());
    setPicked(button_, titles.at(index));
    shell_.preferences.setValue(liveMarketKey, QLatin1String(storedMarketNames.at(index)));
    // At once, so that a start after a crash comes back to the account that has the positions.
    if (!status.replay && !shell_.preferences.save()) {
        qWarning().noquote() << tr("The settings could not be written to %1.").arg(shell_.preferences.path());
    }
    setPicked(speedButton_, tr("%1×").arg(desk_.firstSpeed()));
    for (QAction* item : speeds_->actions()) {
        item->setChecked(item->data().toDouble() == desk_.firstSpeed());
    }
}

void MarketPicker::refresh() {
    const live::Status& status = desk_.status();
    for (QAction* place : std::as_const(transport_)) {
        place->setVisible(status.replay);
    }
    play_->setEnabled(status.replay && !desk_.hasEnded());
    if (std::exchange(showsPause_, status.playing) != status.playing) {
        play_->setIcon(themedIcon(QLatin1String(status.playing ? "pause" : "run")));
    }
}

} // namespace gb::ui
