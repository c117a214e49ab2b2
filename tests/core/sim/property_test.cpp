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

    void skippingQuietBarsMissesNoTrade() {
        std::size_t trades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            const Pieces plain{"bar.h1.close > bar.h1.high[2]",
                               "bar.h1.close crosses_above bar.h4.high",
                               "bar.h1.low[30] > bar.h1.open",
                               "bar.h1.low < var.initial_sl",
                               "bar.h4.close < bar.h4.open[1]",
                               "2001 < bar.h1.close",
                               "_hour > 11"};
            const auto entry = [&] {
                return transition("held", allOf({dice.oneOf(plain), dice.oneOf(plain)}),
                                  {buy({member("sl", "_price - 3"), member("tp", "_price + 3")})});
            };
            const std::string timeout = "\"timeout\": {\"bars\": 3, \"to\": \"held\", \"timeframe\": \"" +
                                        dice.oneOf({"H1", "H4", "D1"}) + "\"}";
            const std::string json = playbookJson({phase("idle", {entry(), entry()}, {dice.chance(50) ? timeout : ""}),
                                                   phase("held", {atHour(3, "idle", {closeTrade})}, {thenIdle})},
                                                  {R"("risk": {"max_daily_trades": 99})"});
            const auto scenario = scenarioOf(json, {{randomHistory(dice, "XAUUSD", 300)}});
            const auto skipping = scenario.start();
            skipping->runToEnd();
            const auto stepping = scenario.start();
            while (!stepping->finished()) {
                stepping->advance();
            }
            RC_ASSERT(skipping->trades() == stepping->trades());
            RC_ASSERT(skipping->equityCurve() == stepping->equityCurve());
            RC_ASSERT(skipping->state().tick == stepping->state().tick);
            trades += skipping->trades().size();
        }));
        QVERIFY(trades > 1'000);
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
