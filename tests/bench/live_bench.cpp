#include "core/market/demo_market.h"
#include "core/workspace/backtest.h"
#include "tests/bench/memory.h"
#include "tests/support/live/station.h"

#include <benchmark/benchmark.h>

#include <thread>

namespace {

using namespace gb;
using Clock = std::chrono::steady_clock;
using Millis = std::chrono::duration<double, std::milli>;

constexpr int instances = 50;

/// Enters whenever it is flat, and leaves after so many minutes.
std::string restless(int number, int minutes) {
    return R"({"$schema": "playbook-v1", "id": "restless)" + std::to_string(number) + R"(", "name": "Restless",
        "indicators": [{"id": "rsi", "name": "RSI", "timeframe": "M1", "params": {"period": )" +
           std::to_string(5 + number) + R"(}},
                       {"id": "atr", "name": "ATR", "timeframe": "H1", "params": {"period": 14}}],
        "risk": {"max_daily_trades": 5000, "max_drawdown_pct": 90},
        "phases": {
          "idle": {"evaluate_on": ["M1"], "transitions": [{"to": "held",
            "conditions": {"type": "AND", "rules": [{"left": "ind.rsi.value", "operator": ">=", "right": "0"}]},
            "actions": [{"open_trade": {"direction": "BUY", "lot": {"expr": "0.01"},
                                        "sl": {"expr": "_price - 3 * ind.atr.value"}}}]}]},
          "held": {"evaluate_on": ["M1"], "on_trade_closed": {"to": "idle"}, "transitions": [{"to": "idle",
            "conditions": {"type": "AND", "rules": [{"left": "trade.minutes", "operator": ">=", "right": )" +
           std::to_string(minutes) + R"(}]},
            "actions": [{"close_trade": true}]}]}}})";
}

const UtcSeconds start = 1'718'071'200; // A Tuesday in June 2024, at 02:00.

/// `ordering` of the instances have an order at every bar, and the others hold a position.
std::unique_ptr<test::Station> armedStation(bool paper, std::int64_t ordering) {
    auto station = std::make_unique<test::Station>(
        test::Station::Histories{std::make_shared<const History>(demoHistory("XAUUSD").value())}, start);
    station->settings.paper = paper;
    for (int number = 0; number < instances; ++number) {
        if (const auto armed = station->arm(restless(number, number < ordering ? 1 : 100'000)); !armed) {
            throw std::runtime_error(armed.error().describe());
        }
    }
    return station;
}

/// From the terminal's turn that sees a bar close, through the sockets and the database, to the last of its orders
/// being handed to the link, while another thread runs backtests.
void barToOrder(benchmark::State& state) {
    const auto station = armedStation(false, state.range(0));
    const std::jthread research([](const std::stop_token& stop) {
        while (!stop.stop_requested()) {
            benchmark::DoNotOptimize(
                workspace::runBacktest({.playbookPath = ":/examples/both-ways.json", .data = {.demo = true}}));
        }
    });
    Clock::time_point heard;
    Clock::time_point decided;
    Clock::time_point lastOrder;
    station->afterPoll = [&](const auto& /*events*/) { heard = Clock::now(); };
    station->beforeSave = [&] {
        decided = Clock::now();
        return Result<void>();
    };
    station->beforeSend = [&](const auto& /*request*/) { lastOrder = Clock::now(); };
    std::vector<double> millis;
    UtcSeconds bar = start + 120;
    station->openBar(bar);
    for ([[maybe_unused]] auto pass : state) {
        station->run((bar += 60) * 1'000 - 1 - station->server().now(), 2'000);
        station->sent.clear();
        station->notices.clear();
        const Clock::time_point began = Clock::now();
        station->step(1);
        if (station->sent.empty()) {
            state.SkipWithError("The bar brought no order");
            return;
        }
        millis.push_back(Millis(lastOrder - began).count());
        for (const auto& [part, time] :
             {std::pair{"link_ms", heard - began}, {"decide_ms", decided - heard}, {"store_ms", lastOrder - decided}}) {
            state.counters[part].value += Millis(time).count() / static_cast<double>(state.max_iterations);
        }
        state.SetIterationTime(millis.back() / 1'000);
    }
    std::ranges::sort(millis);
    state.counters["p50_ms"] = millis[millis.size() / 2];
    state.counters["p99_ms"] = millis[millis.size() * 99 / 100];
}

/// Ticks from the link to 50 instances that each hold a position, ten to a turn. On paper, each position meets each.
void ticks(benchmark::State& state) {
    constexpr int inTurn = 10;
    const auto station = armedStation(state.range(0) != 0, 0);
    station->openBar(start + 120);
    if (!station->instance().isOpen) {
        station->openBar(start + 180);
    }
    station->run(1'000, 50);
    const live::InstanceStatus held = station->instance();
    const double price = held.symbol.toPrice(held.order.value_or(engine::Order{}).price);
    station->afterPoll = [&](std::vector<live::LinkEvent>& events) {
        events.insert(events.end(), inTurn, live::PriceTick{"XAUUSD", station->server().now(), price, price + 0.2});
    };
    const double before = bench::residentMegabytes();
    for ([[maybe_unused]] auto pass : state) {
        station->engine().turn(station->server().now());
    }
    state.SetItemsProcessed(state.iterations() * inTurn);
    state.counters["held"] = static_cast<double>(station->engine().status().held().size());
    state.counters["grown_MB"] = bench::residentMegabytes() - before;
}

BENCHMARK(barToOrder)
    ->Name("live/bar_to_order")
    ->ArgName("orders")
    ->Arg(2)
    ->UseManualTime()
    ->Iterations(200)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(barToOrder)
    ->Name("live/bar_to_order")
    ->ArgName("orders")
    ->Arg(instances)
    ->UseManualTime()
    ->Iterations(20)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(ticks)->Name("live/ticks")->ArgName("paper")->Arg(0)->Arg(1)->Iterations(30'000)->UseRealTime();

} // namespace
