#include "core/base/strings.h"
#include "core/research/conversation/excerpt.h"
#include "core/research/divergence.h"
#include "core/research/standing.h"
#include "core/research/virtual_clock.h"
#include "tests/support/random_runs.h"
#include "tests/support/test.h"

#include <QJsonDocument>

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using namespace gb::research;

namespace {

struct Told {
    explicit Told(sim::Scenario scenario)
        : replay(std::make_shared<const sim::Replay>(sim::Replay::prepare(std::move(scenario)).value())),
          transcript(recomputedTranscript(replay)) {
        for (const auto& history : replay->scenario().histories()) {
            symbols.push_back(history->symbol);
        }
    }
    Told(const std::string& json, const std::vector<Candle>& candles) : Told(scenarioOf(json, {{hourly(candles)}})) {}

    /// One message a line; the routine ones only by name.
    [[nodiscard]] std::string at(engine::Tick tick) const {
        Pieces lines;
        for (const Message& message : transcript->at(tick).messages) {
            const MessageKind& kind = kindOf(message.type);
            lines.push_back(kind.routine ? std::string(kind.name)
                                         : fmt::format("{} {} {} | {}", kind.name, nameOf(kind.role), message.summary,
                                                       message.rationale));
        }
        return joined(lines, "\n");
    }

    [[nodiscard]] std::vector<Exchange> all(Wording wording = Wording::Sentences) const {
        std::vector<Exchange> exchanges;
        transcript->read({0, replay->tickCount()}, wording, [&](Exchange exchange) {
            exchanges.push_back(std::move(exchange));
            return true;
        });
        return exchanges;
    }

    [[nodiscard]] ComparedRun compared() const { return {*transcript, replay->scenario().playbook(), symbols}; }

    std::shared_ptr<const sim::Replay> replay;
    std::unique_ptr<Transcript> transcript;
    std::vector<SymbolSpec> symbols;
};

const std::vector<Candle> rising = flatAt({2000, 2001, 2002, 2003, 2004, 2005, 2006, 2007, 2008});

std::string enteringAbove(int price, const std::string& stop = "1992", const std::string& held = "held") {
    const std::string rules = allOf({fmt::format("_price > {}", price), "_hour < 6"});
    return playbookJson({phase("idle", {transition(held, rules, {buy({member("sl", stop), member("tp", "2007")})})}),
                         phase(held, {}, {thenIdle})});
}

std::vector<engine::Tick> ticksOf(const Excerpt& excerpt) {
    std::vector<engine::Tick> ticks;
    std::ranges::transform(excerpt.exchanges, std::back_inserter(ticks), &Exchange::tick);
    return ticks;
}

const std::string handOver = "TICK_ADVANCED\nSNAPSHOT_REQUESTED\nSNAPSHOT_DELIVERED\nCONTEXT_REQUESTED\nCONTEXT_"
                             "DELIVERED\nSETUP_SCAN_REQUESTED\n";

} // namespace

class ConversationTest : public QObject {
    Q_OBJECT

private slots:
    void tellsOfATradeThatWasSkipped() {
        QCOMPARE(Told(enteringAbove(2001), rising).at(1),
                 handOver + "NO_SETUP_FOUND Strategy No buy setup: 1 of 2 rules failed. | "
                            "✗ _price (2001) > 2001, equal is not enough");
    }

    void tellsOfATradeFromItsSetupToItsTarget() {
        const Told told(enteringAbove(2001), rising);
        QCOMPARE(told.at(2),
                 handOver +
                     "SETUP_FOUND Strategy Buy setup: both rules hold. | ✓ _price (2002) > 2001\n✓ _hour (2) < 6\n"
                     "TRADE_PROPOSED Strategy Proposes to buy 0.10 at 2002.00; stop 1992.00, target 2007.00. | "
                     "The target is 0.50 times the risk.\n"
                     "RISK_CHECK_PASSED\n"
                     "TRADE_APPROVED Main Approved: all 10 checks passed. | It risks 100.00, or 0.10% of the "
                     "balance. Entry 1 of 5 today; position 1 of 2; margin 200.20.\n"
                     "PHASE_CHANGED Strategy Moved from idle to held. | \n"
                     "ORDER_SUBMITTED\nORDER_FILLED\n"
                     "POSITION_OPENED Worker Bought 0.10 at 2002.00; stop 1992.00, target 2007.00. | \n"
                     "CHECKPOINT_SAVED");
        VERIFY_CONTAINS(told.at(7), "TAKE_PROFIT_HIT Worker The target was hit, and filled at 2007.00.");
        VERIFY_CONTAINS(told.at(7), "From 2002.00 to 2007.00 in 5 h 0 min: +0.50 R.");
        VERIFY_CONTAINS(told.at(8), "SIMULATION_COMPLETE System The run is complete. Trades: 1; net profit: 50.00.");
    }

    void tellsWhyTheGateRefused() {
        const std::string told = Told(enteringAbove(2001, "2005"), rising).at(2);
        VERIFY_CONTAINS(told, "RISK_CHECK_FAILED\nTRADE_REJECTED Main Refused: Stop or target on the wrong side. | "
                              "A stop or target at 2005.00 is not valid with the price at 2002.00.");
        QVERIFY(told.find("TRADE_APPROVED") == std::string::npos);
    }

    void usesEveryTypeOfMessageWithASentenceAndSoundDetails() {
        std::set<MessageType> used;
        const std::size_t types = static_cast<std::size_t>(MessageType::SimulationComplete) + 1;
        for (std::uint64_t seed = 0; seed < 400 && used.size() < types - 2; ++seed) {
            for (const Exchange& exchange : Told(RandomRun(seed).scenario()).all(Wording::WithDetails)) {
                for (const Message& message : exchange.messages) {
                    if (used.insert(message.type).second || exchange.tick % 16 == 0) {
                        QVERIFY(!message.summary.empty());
                        QVERIFY2(QJsonDocument::fromJson(message.details.c_str()).isObject(), message.details.c_str());
                    }
                }
            }
        }
        const Told logging(playbookJson({phase("idle", {atHour(1, "idle", {"{\"log\": \"hello\"}"})})}), rising);
        VERIFY_CONTAINS(logging.at(1), "NOTE_LOGGED Strategy Note: hello");
        used.insert(MessageType::NoteLogged);
        used.insert(MessageType::RulesReloaded); // Only under a rulebook, whose tests hear it.
        for (std::size_t type = 0; type < types; ++type) {
            QVERIFY2(used.contains(static_cast<MessageType>(type)),
                     std::string(kindOf(static_cast<MessageType>(type)).name).c_str());
        }
    }

    void keepsTheNamesThatReadersOfTheLogRelyOn() {
        Pieces names;
        for (int type = 0; type <= static_cast<int>(MessageType::SimulationComplete); ++type) {
            names.emplace_back(kindOf(static_cast<MessageType>(type)).name);
        }
        for (const char* name :
             {"SNAPSHOT_REQUESTED",   "SNAPSHOT_DELIVERED", "CONTEXT_REQUESTED",  "CONTEXT_DELIVERED",
              "SETUP_SCAN_REQUESTED", "SETUP_FOUND",        "NO_SETUP_FOUND",     "TRADE_PROPOSED",
              "TRADE_APPROVED",       "TRADE_REJECTED",     "RISK_CHECK_PASSED",  "RISK_CHECK_FAILED",
              "ORDER_SUBMITTED",      "ORDER_FILLED",       "ORDER_REJECTED",     "POSITION_OPENED",
              "POSITION_CLOSED",      "STOP_LOSS_HIT",      "TAKE_PROFIT_HIT",    "TICK_ADVANCED",
              "CHECKPOINT_SAVED",     "ERROR_OCCURRED",     "SIMULATION_COMPLETE"}) {
            QVERIFY2(std::ranges::count(names, name) == 1, name);
        }
    }

    void thereIsACheckpointEveryHundredTicksAndAfterEachEntryAndExit() {
        std::vector<Candle> candles = rising;
        candles.resize(250, flatAt({2000}).front());
        const Told told(enteringAbove(2001), candles);
        std::vector<engine::Tick> checkpoints;
        for (engine::Tick tick = 0; tick < told.replay->tickCount(); ++tick) {
            if (told.replay->hasCheckpointBefore(tick)) {
                checkpoints.push_back(tick);
            }
        }
        QCOMPARE(checkpoints, (std::vector<engine::Tick>{0, 3, 8, 100, 200}));
    }

    void aPlaybookThatTradesOnEveryBarDoesNotFillTheMemoryWithCheckpoints() {
        const std::string always = transition("idle", allOf({"_price > 0"}), {closeTrade, buy()});
        const Told told(playbookJson({phase("idle", {always})}, {R"("risk": {"max_daily_trades": 99})"}),
                        std::vector(5'300, rising.front()));
        QVERIFY(told.replay->hasCheckpointBefore(4'999) && told.replay->hasCheckpointBefore(5'200));
        QVERIFY(!told.replay->hasCheckpointBefore(5'250));
        VERIFY_CONTAINS(told.at(5'250), "POSITION_OPENED");
    }

    void aRunRestoredAtAnyTickMakesTheRestOfItsTrades() {
        std::size_t trades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            RandomRun run(seed);
            const Told told(run.scenario());
            const sim::Report plain = sim::simulate(run.scenario()).value();
            const int tick = run.dice.between(0, static_cast<int>(told.replay->tickCount()) - 1);
            const auto restored = told.replay->runBefore(tick);
            RC_ASSERT(restored->state().tick == tick - 1);
            const std::int64_t earlier = restored->metrics().trades - std::ssize(restored->trades());
            restored->runToEnd();
            RC_ASSERT(std::ranges::equal(restored->trades(), std::span(plain.trades).subspan(earlier)));
            RC_ASSERT(restored->metrics() == plain.metrics);
            trades += restored->trades().size();
        }));
        QVERIFY(trades > 500);
    }

    void aRecomputedTickIsTheOneSeenOnTheWayThrough() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            RandomRun run(seed);
            const Told told(run.scenario());
            const std::vector<Exchange> through = told.all(Wording::WithDetails);
            for (int tries = 0; tries < 8; ++tries) {
                const int tick = run.dice.between(0, static_cast<int>(through.size()) - 1);
                RC_ASSERT(told.transcript->at(tick, Wording::WithDetails) == through[tick]);
            }
            const sim::Report report = sim::simulate(run.scenario()).value();
            RC_ASSERT(standingAfter(*told.replay, told.replay->tickCount() - 1).metrics == report.metrics);
        }));
    }

    void foldsQuietTicksAndHidesTheFuture() {
        const Told told(enteringAbove(2001), rising);
        const auto ticks = [&](const ExcerptRequest& request) {
            return ticksOf(*excerptOf(*told.transcript, request));
        };
        using Ticks = std::vector<engine::Tick>;
        QCOMPARE(ticks({.cursor = 4}), (Ticks{2, 4, 7, 8}));
        QCOMPARE(ticks({.cursor = 4, .horizon = 4}), (Ticks{2, 4}));
        QCOMPARE(ticks({.cursor = 4, .horizon = 7}), (Ticks{2, 4, 7}));
        QCOMPARE(ticks({.cursor = 4, .horizon = 4, .unfolded = {{0, 2}, {5, 7}}}), (Ticks{0, 1, 2, 4}));
        QCOMPARE(excerptOf(*told.transcript, {.cursor = 4, .before = 0, .after = 0})->covered, (TickSpan{3, 7}));
        QCOMPARE(ticks({.cursor = 4, .filter = {.text = "EQUAL IS NOT"}}), Ticks{1});
        QCOMPARE(ticks({.filter = {.role = Role::Worker, .family = Family::Execution}}), (Ticks{2, 7}));
    }

    void aSearchFindsTheNearestMatchesAndSkipsNone() {
        QVERIFY(rc::check([](std::uint8_t seed) {
            RandomRun run(seed);
            const Told told(run.scenario());
            const engine::Tick cursor = run.dice.between(0, static_cast<int>(told.replay->tickCount()) - 1);
            const ExcerptRequest request{.cursor = cursor,
                                         .horizon = run.dice.chance(30) ? std::optional(cursor) : std::nullopt,
                                         .filter = {.family = Family::Execution},
                                         .before = 3,
                                         .after = 2};
            const Excerpt excerpt = *excerptOf(*told.transcript, request);
            std::vector<engine::Tick> expected;
            for (const sim::Landmark& landmark : told.replay->landmarks) {
                if (landmark.tick >= excerpt.covered.first && landmark.tick < excerpt.covered.end &&
                    std::ranges::any_of(
                        told.transcript->at(landmark.tick).messages,
                        [&](const Message& message) { return request.filter.accepts(message); })) {
                    expected.push_back(landmark.tick);
                }
            }
            RC_ASSERT(ticksOf(excerpt) == expected);
            RC_ASSERT(expected.size() <= 5U);
            RC_ASSERT(excerpt.covered.end <= (request.horizon ? request.cursor + 1 : told.replay->tickCount()));
        }));
    }

    void theClockPausesStepsAndResumes() {
        const Told told(enteringAbove(2001), rising);
        VirtualClock clock(*told.replay);
        clock.elapse(3);
        QCOMPARE(clock.tick(), 0);
        clock.resume();
        clock.elapse(1.6);
        clock.elapse(1.6);
        QCOMPARE(clock.time(), hourAt(3));
        clock.step(-2);
        QVERIFY(clock.paused());
        QCOMPARE(clock.nearest(VirtualClock::Direction::Forward, &sim::Landmark::entry)->tick, 2);
        QVERIFY(clock.nearest(VirtualClock::Direction::Back) == nullptr);
        clock.resume();
        clock.elapse(100);
        QVERIFY(clock.complete() && clock.paused());
        QCOMPARE(clock.nearest(VirtualClock::Direction::Back)->tick, 7);
    }

    void findsTheFirstTickAtWhichRunsDecideDifferently() {
        const Told first(enteringAbove(2001), rising);
        const auto against = [&](const Told& other) {
            return firstDivergence(first.compared(), other.compared())->time;
        };
        QCOMPARE(against(Told(enteringAbove(2003), rising)), std::optional(hourAt(2)));
        QCOMPARE(against(Told(enteringAbove(2000), rising)), std::optional(hourAt(1)));
        QCOMPARE(against(Told(enteringAbove(2001, "1993"), rising)), std::optional(hourAt(2)));
        QVERIFY(!against(Told(enteringAbove(2001, "1992", "renamed"), rising)));
        QVERIFY(!against(Told(enteringAbove(2001), {rising.begin(), rising.begin() + 5})));
        QVERIFY(
            !against(Told(scenarioOf(enteringAbove(2001), {{hourly(rising)}}, {.costs = {.commissionPerLot = 7}}))));
    }
};

GLASSBOX_TEST(ConversationTest)

#include "conversation_test.moc"
