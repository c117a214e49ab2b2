#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
namespace events = engine::events;

namespace {

/// Every rule's values, every phase change and every request of the decisions up to and at `time`.
Pieces decisionsUntil(const sim::Scenario& scenario, UtcSeconds time) {
    EventLog log;
    const auto run = scenario.start();
    run->attach(log);
    run->runToEnd();
    Pieces lines;
    bool barHasRun = false;
    for (const engine::Event& event : log.events) {
        // At `time` itself, what follows a fill inside the bar is no longer a decision at its opening.
        const auto* received = std::get_if<events::InputReceived>(&event.what);
        barHasRun = barHasRun || event.time > time ||
                    (event.time == time &&
                     (std::holds_alternative<events::Halted>(event.what) ||
                      (received != nullptr && std::get<engine::Answer>(received->input.what).request == 0)));
        if (barHasRun) {
            break;
        }
        if (const auto* rule = std::get_if<events::RuleChecked>(&event.what)) {
            lines.push_back(fmt::format("{} rule {} {} {} {} {}", event.tick, rule->rule, rule->left, rule->right,
                                        rule->leftBefore, rule->passed));
        } else if (const auto* moved = std::get_if<events::PhaseChanged>(&event.what)) {
            lines.push_back(fmt::format("{} phase {}", event.tick, moved->to));
        } else if (const auto* sent = std::get_if<events::RequestSent>(&event.what)) {
            const auto* open = std::get_if<engine::Request::Open>(&sent->request.what);
            const engine::Order order = open != nullptr ? open->order : engine::Order{};
            lines.push_back(fmt::format("{} request {} {} {} {}", event.tick, sent->request.what.index(), order.lots,
                                        order.price, order.levels.stop.value_or(0)));
        }
    }
    return lines;
}

/// Keeps only the bars before `time` and the quote at it; all the rest is drawn again.
std::shared_ptr<History> withAnotherFuture(const History& history, UtcSeconds time, Dice& dice) {
    auto changed = std::make_shared<History>(history);
    Bars& bars = changed->bars;
    const auto near = [&](double price, int lowest, int highest) {
        return history.symbol.toPrice(history.symbol.toTicks(price) + dice.between(lowest, highest));
    };
    for (std::size_t bar = bars.firstAtOrAfter(time); bar < bars.size(); ++bar) {
        if (bars.time[bar] > time) {
            bars.open[bar] = near(bars.open[bar], -3'000, 3'000);
            bars.spreadPoints[bar] = dice.between(0, 90);
        }
        bars.close[bar] = near(bars.open[bar], -3'000, 3'000);
        bars.high[bar] = near(std::max(bars.open[bar], bars.close[bar]), 0, 900);
        bars.low[bar] = near(std::min(bars.open[bar], bars.close[bar]), -900, 0);
        bars.volume[bar] = dice.between(1, 99);
    }
    return changed;
}

/// Most of its rules are of the kinds over which the engine can skip, flat or in a position.
std::string skippablePlaybook(Dice& dice) {
    const Pieces rules{"bar.h1.close > bar.h1.high[2]",
                       "bar.h1.close crosses_above bar.h4.high",
                       "bar.h1.low crosses_below bar.h1.low[9]",
                       "bar.h1.low[30] > bar.h1.open",
                       "bar.h1.open == bar.h1.low",
                       "bar.h1.open != bar.h1.close[1]",
                       "bar.h1.low <= var.initial_sl",
                       "bar.h1.high >= var.initial_sl + 9",
                       "bar.h4.close < bar.h4.open[1]",
                       "2001 < bar.h1.close",
                       "trade.r > 0.5",
                       "_hour > 11"};
    const auto condition = [&] {
        const std::string either = anyOf({dice.oneOf(rules), dice.oneOf(rules)});
        return allOf({dice.oneOf(rules), dice.chance(30) ? either : dice.oneOf(rules)});
    };
    const auto entry = [&] {
        const int away = dice.between(2, 15);
        const std::string under = fmt::format("_price - {}", away);
        const std::string over = fmt::format("_price + {}", away);
        const std::string order = dice.chance(50) ? buy({member("sl", under), member("tp", over)})
                                                  : sell({member("sl", over), member("tp", under)});
        return transition("held", condition(), {order});
    };
    const auto timeout = [&](const std::string& to) {
        const std::string timeframe = dice.oneOf({"H1", "H4", "D1"});
        return dice.chance(30)
                   ? fmt::format(R"("timeout": {{"bars": 3, "to": "{}", "timeframe": "{}"}})", to, timeframe)
                   : std::string();
    };
    const std::string idle = phase("idle", {entry(), entry()}, {timeout("held")});
    const std::string change = dice.oneOf({member("modify_sl", "trade.open_price"), R"("partial_close": {"pct": 40})"});
    const std::string managing = dice.chance(40) ? management({managed("change", true, condition(), change)}) : "";
    Pieces extras{thenIdle, managing, timeout("idle")};
    std::erase(extras, "");
    const std::string held = phase("held", {transition("idle", condition(), {closeTrade})}, extras);
    return playbookJson({idle, held}, {fmt::format(R"("risk": {{"max_daily_trades": 99, "max_drawdown_pct": {}}})",
                                                   dice.between(1, 40))});
}

std::array<std::int64_t, 3> drawdownMarks(const sim::Run& run) {
    const engine::Ledger& ledger = run.state().ledgers.front();
    return {ledger.peakEquity, ledger.lowSincePeak, ledger.drawdownReached ? ledger.drawdownReached->time : 0};
}

} // namespace

class PropertyTest : public QObject {
    Q_OBJECT

private slots:
    void laterBarsNeverChangeAnEarlierDecision() {
        std::size_t decisions = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            RandomRun random(seed);
            const UtcSeconds time =
                random.markets.traded.front()->bars.time[static_cast<std::size_t>(random.dice.between(1, 120))];
            const Pieces before = decisionsUntil(random.scenario(), time);
            for (auto& history : random.markets.traded) {
                history = withAnotherFuture(*history, time, random.dice);
            }
            RC_ASSERT(decisionsUntil(random.scenario(), time) == before);
            decisions += before.size();
        }));
        QVERIFY(decisions > 5'000);
    }

    void theBooksBalance() {
        std::size_t trades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            const RandomRun random(seed);
            const sim::Report report = sim::simulate(random.scenario()).value();
            Cents net = 0;
            for (const engine::Trade& trade : report.trades) {
                const SymbolSpec& symbol = report.symbols[trade.symbol];
                const double money =
                    trade.gainTicks() / symbol.ticksPerUnit() * symbol.toLots(trade.lots) * symbol.contractSize;
                RC_ASSERT(std::abs(toMoney(trade.priceProfit) - money) < 0.05); // Each part is rounded to cents.
                RC_ASSERT(trade.entryTime <= trade.exitTime);
                RC_ASSERT(trade.lots <= symbol.toLotSteps(1));
                net += trade.netProfit();
            }
            RC_ASSERT(report.finalBalance == random.settings.account.balance + net);
            RC_ASSERT(report.metrics.netProfit() == net);
            RC_ASSERT(report.equity.back().equity == report.finalBalance);
            RC_ASSERT(std::ranges::max(report.equity, {}, &sim::EquityPoint::deepestDrawdown).deepestDrawdown ==
                      report.metrics.maxDrawdown);
            trades += report.trades.size();
        }));
        QVERIFY(trades > 1'000);
    }

    void skippingQuietBarsChangesNoResult() {
        std::size_t trades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            const std::string json = skippablePlaybook(dice);
            // Only a long run has several bars to a point of the equity curve.
            const auto history = randomHistory(dice, "XAUUSD", dice.chance(25) ? 24'000 : 300);
            sim::Settings settings = randomSettings(dice);
            settings.account.drawdownPause = dice.chance(20);
            const auto scenario = scenarioOf(json, {{history}}, settings);
            const auto skipping = scenario.start();
            skipping->runToEnd();
            const auto stepping = scenario.start();
            while (!stepping->finished()) {
                stepping->advance();
            }
            RC_ASSERT(skipping->trades() == stepping->trades());
            RC_ASSERT(skipping->equityCurve() == stepping->equityCurve());
            RC_ASSERT(skipping->metrics() == stepping->metrics());
            RC_ASSERT(skipping->state().tick == stepping->state().tick);
            RC_ASSERT(skipping->state().tallies.refusals == stepping->state().tallies.refusals);
            RC_ASSERT(drawdownMarks(*skipping) == drawdownMarks(*stepping));
            trades += skipping->trades().size();
        }));
        QVERIFY(trades > 10'000);
    }

    void recordingSteppingAndResumingChangeNothing() {
        std::size_t resumedTrades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            RandomRun random(seed);
            const auto scenario = random.scenario();
            const auto plain = scenario.start();
            plain->runToEnd();

            EventLog log;
            const auto traced = scenario.start();
            traced->attach(log);
            traced->advance(random.dice.between(0, 200));
            const sim::RunState checkpoint = traced->checkpoint();
            std::vector<engine::Trade> trades = traced->trades();
            while (!traced->finished()) {
                traced->advance();
            }
            RC_ASSERT(traced->trades() == plain->trades());
            RC_ASSERT(traced->equityCurve() == plain->equityCurve());
            RC_ASSERT(traced->state().tallies.refusals == plain->state().tallies.refusals);

            const auto resumed = scenario.resume(checkpoint);
            resumed->runToEnd();
            std::ranges::copy(resumed->trades(), std::back_inserter(trades));
            RC_ASSERT(trades == plain->trades());
            RC_ASSERT(resumed->metrics() == plain->metrics());
            resumedTrades += resumed->trades().size();
        }));
        QVERIFY(resumedTrades > 500);
    }
};

GLASSBOX_TEST(PropertyTest)
#include "property_test.moc"
