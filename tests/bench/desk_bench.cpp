#include "core/workspace/playbooks.h"
#include "tests/bench/memory.h"
#include "tests/support/terminal/rig.h"
#include "ui/live/live_view.h"
#include "ui/live/market_picker.h"
#include "ui/shell/preferences.h"
#include "ui/window/main_window.h"
#include "ui/window/views.h"

#include <QApplication>
#include <QDateTime>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include <thread>

namespace gb::ui {
namespace {

constexpr int deskSymbolCount = 20;

double processorMillis(clockid_t clock) {
    timespec spent{};
    clock_gettime(clock, &spent);
    return static_cast<double>(spent.tv_sec) * 1e3 + static_cast<double>(spent.tv_nsec) / 1e6;
}

std::string deskSymbol(int number) {
    return "GOLD" + std::to_string(number + 1);
}

/// Minute bars that wave, from two days ago to an hour from now.
std::vector<std::shared_ptr<const History>> wavingMarket(UtcSeconds now) {
    std::vector<std::shared_ptr<const History>> histories;
    for (int number = 0; number < deskSymbolCount; ++number) {
        History history{
            .symbol = builtinSymbol("XAUUSD").value(), .bars = {.timeframe = Timeframe::M1}, .hasSpread = true};
        history.symbol.name = deskSymbol(number);
        history.symbol.digits = 2;
        const auto priceAt = [number](int minute) {
            return 2'000 + std::round(500 * std::sin(minute / 9.0 + number)) / 100;
        };
        for (int minute = -2'880; minute < 60; ++minute) {
            const double open = priceAt(minute);
            const double close = priceAt(minute + 1);
            history.bars.append({(now / 60 + minute) * 60, open, std::max(open, close) + 0.5,
                                 std::min(open, close) - 0.5, close, 60, 20});
        }
        histories.push_back(std::make_shared<const History>(std::move(history)));
    }
    return histories;
}

/// The simulated terminal on a thread of its own, in real time.
class TickingTerminal {
public:
    [[nodiscard]] workspace::LiveOptions options(const QString& folder) const {
        return {.folder = folder.toStdString(),
                .token = inputs_.token,
                .commandPort = inputs_.commandPort,
                .eventPort = inputs_.eventPort,
                .zone = "UTC"};
    }

    std::atomic<std::int64_t> ticksInSecond = deskSymbolCount;
    std::atomic<std::int64_t> ticksSent = 0;
    std::atomic<double> spentMillis = 0;

private:
    void run(const std::stop_token& stop) {
        const UtcSeconds start = QDateTime::currentSecsSinceEpoch();
        terminal::Terminal terminal(wavingMarket(start), start, inputs_);
        terminal.wire.meddler = [this](terminal::Lane /*lane*/, std::string& text) {
            ticksSent += text.find("\"tick\"") != std::string::npos ? 1 : 0;
            return terminal::Fate{0};
        };
        terminal.start();
        std::int64_t round = 0;
        for (auto due = std::chrono::steady_clock::now(); !stop.stop_requested(); ++round) {
            constexpr std::int64_t roundsInSecond = 50;
            for (int number = 0; number < deskSymbolCount; ++number) {
                terminal.server.instrument(deskSymbol(number)).stalled = ticksInSecond == 0;
            }
            terminal.server.advanceTo(QDateTime::currentMSecsSinceEpoch());
            for (int number = 0; number < ticksInSecond / roundsInSecond; ++number) {
                const Ticks bid = terminal.server.instrument(deskSymbol(number)).quote().bid;
                terminal.server.quote(deskSymbol(number),
                                      static_cast<double>(bid + (round / 7 % 2 == 0 ? 1 : -1)) / 100);
            }
            terminal.runTimer();
            spentMillis = processorMillis(CLOCK_THREAD_CPUTIME_ID);
            std::this_thread::sleep_until(due += std::chrono::milliseconds(1'000 / roundsInSecond));
        }
    }

    terminal::ReservedPort commandPort_;
    terminal::ReservedPort eventPort_;
    terminal::Inputs inputs_{"a-token-for-tests-only", commandPort_.number(), eventPort_.number()};
    std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

void letWindowRun(std::int64_t millis) {
    QEventLoop loop;
    QTimer::singleShot(std::chrono::milliseconds(millis), Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Watches every symbol, holds a position on each chart, and arms an example. False if that does not come about.
bool setUpDesk(LiveDesk& desk) {
    const auto comes = [](const std::function<bool()>& done) {
        for (int tries = 0; tries < 1'200 && !done(); ++tries) {
            letWindowRun(100);
        }
        return done();
    };
    if (!comes([&] { return !desk.status().watched.empty(); })) {
        return false;
    }
    desk.session()->watch(*desk.status().brokerSymbols);
    if (!comes([&] {
            return std::ranges::count_if(desk.status().quotes, &live::QuoteStatus::isWarm) == deskSymbolCount;
        })) {
        return false;
    }
    desk.session()->arm(workspace::openPlaybook(":/examples/scalper.json").value().playbook,
                        playbook::Autonomy::SignalOnly, {deskSymbol(0)});
    for (int number = 0; number < 4; ++number) {
        desk.session()->place({.symbol = deskSymbol(number), .lots = 0.1, .levels = {1'990, 2'010}});
    }
    return comes([&] { return desk.status().holdings.size() == 4 && !desk.status().instances.empty(); });
}

/// The whole window at 1600×900 with four charts, each with three indicators, linked by real sockets. A stall is the
/// longest that a 5 ms timer on the GUI thread was kept waiting. The share of a core leaves the terminal out.
void runDesk(benchmark::State& state) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // That platform warns of each window.
    int argumentCount = 0;
    const QApplication application(argumentCount, nullptr);
    const QTemporaryDir folder;
    TickingTerminal terminal;
    Preferences preferences(folder.path());
    preferences.setValue("live/charts", 4);
    for (int number = 0; number < 4; ++number) {
        preferences.setValue(QString("live/chart%1").arg(number + 1),
                             QStringList{toQt(deskSymbol(number)), "M1", "EMA", "Bollinger", "RSI"});
    }
    MainWindow window(preferences);
    LiveView* live = addViews(window).live;
    live->markets().start(MarketPicker::Market::Terminal,
                          [options = terminal.options(folder.path())](
                              const Progress&) -> Result<workspace::LiveOptions> { return options; });
    window.resize(1'600, 900);
    window.show();
    // Hidden, it fits no chart to the first watchlist, which lacks their symbols.
    if (!setUpDesk(live->desk()) || !window.showView("live")) {
        state.SkipWithError("The desk did not come up");
        return;
    }
    terminal.ticksInSecond = state.range(0);
    letWindowRun(3'000);

    QTimer probe;
    probe.setTimerType(Qt::PreciseTimer);
    QElapsedTimer sinceProbe;
    double busyAtProbe = processorMillis(CLOCK_THREAD_CPUTIME_ID);
    auto& counters = state.counters;
    QObject::connect(&probe, &QTimer::timeout, &probe, [&] {
        const double busy = processorMillis(CLOCK_THREAD_CPUTIME_ID);
        counters["stall_ms"] = std::max(counters["stall_ms"].value, static_cast<double>(sinceProbe.restart()));
        counters["stall_cpu_ms"] = std::max(counters["stall_cpu_ms"].value, busy - std::exchange(busyAtProbe, busy));
    });
    if (state.range(0) > deskSymbolCount) {
        sinceProbe.start();
        probe.start(5);
    }
    const std::int64_t millis = state.range(1) * 1'000;
    const std::int64_t ticksBefore = terminal.ticksSent;
    const double spentBefore = processorMillis(CLOCK_PROCESS_CPUTIME_ID) - terminal.spentMillis;
    for ([[maybe_unused]] auto pass : state) {
        letWindowRun(millis / 2);
        counters["halfway_MB"] = bench::residentMegabytes();
        letWindowRun(millis / 2);
        counters["end_MB"] = bench::residentMegabytes();
    }
    const double spent = processorMillis(CLOCK_PROCESS_CPUTIME_ID) - terminal.spentMillis - spentBefore;
    counters["core_pct"] = 100 * spent / static_cast<double>(millis);
    counters["ticks_per_s"] =
        static_cast<double>(terminal.ticksSent - ticksBefore) * 1'000 / static_cast<double>(millis);
}

BENCHMARK(runDesk)
    ->Name("desk")
    ->ArgNames({"ticks", "seconds"})
    ->Args({1'000, 130})
    ->Args({deskSymbolCount, 20})
    ->Args({0, 20})
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kSecond);

} // namespace
} // namespace gb::ui
