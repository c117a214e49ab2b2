#include "core/base/strings.h"
#include "core/playbook/machine.h"
#include "tests/support/test.h"
#include "tests/support/unreliable_broker.h"

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using engine::Answer;
using engine::Input;
using engine::Request;

namespace {

/// Answers nothing by itself, as MetaTrader does not: its answers are the test's inputs.
class SilentBroker final : public sim::ReplayableBroker {
public:
    [[nodiscard]] std::unique_ptr<ReplayableBroker> clone() const override { return std::make_unique<SilentBroker>(); }
    void submit(const Request& /*request*/, const engine::Market& /*market*/, engine::Answers& /*answers*/) override {}
    void onQuote(std::size_t /*symbol*/, const engine::Market& /*market*/, engine::Answers& /*answers*/) override {}
    void onBar(const engine::BarRange& /*bar*/, const engine::Market& /*market*/,
               engine::Answers& /*answers*/) override {}
    [[nodiscard]] Ticks expectedSlippage() const override { return 0; }
};

/// Gold stays at 2000, and tick n is hour n. Requests are numbered from 1, and a ticket is its opening request's
/// number.
class Dialogue {
public:
    Dialogue(const std::string& json, std::vector<Input> inputs, int lastHour)
        : scenario_(scenarioOf(json, {{hourly(flatAt(std::vector(24, 2000.0)))}})),
          run_(scenario_.start({.inputs = std::move(inputs), .broker = std::make_unique<SilentBroker>()})) {
        run_->attach(log_);
        run_->advance(lastHour + 1);
    }

    [[nodiscard]] std::string requests() const {
        Pieces lines;
        for (const engine::Event& event : log_.events) {
            if (const auto* sent = std::get_if<engine::events::RequestSent>(&event.what)) {
                const auto* close = std::get_if<Request::Close>(&sent->request.what);
                lines.push_back(
                    fmt::format("{} {}{}", event.tick,
                                std::array{"open", "modify", "close to ", "cancel"}[sent->request.what.index()],
                                close != nullptr ? std::to_string(close->lotsToRemain) : ""));
            }
        }
        return joined(lines, "; ");
    }
    [[nodiscard]] const playbook::Machine& machine() const {
        return dynamic_cast<const playbook::Machine&>(*state().instances.front().logic);
    }
    [[nodiscard]] std::string phase() const { return scenario_.playbook().phases[machine().phase()].name; }
    [[nodiscard]] const engine::State& state() const { return run_->state(); }
    [[nodiscard]] const std::vector<engine::Trade>& trades() const { return run_->trades(); }

private:
    sim::Scenario scenario_;
    EventLog log_;
    std::unique_ptr<sim::Run> run_;
};

Input answer(engine::Tick tick, engine::RequestId request, decltype(Answer::what) what, engine::Ticket ticket = 1) {
    return {tick, Answer{ticket, request, std::move(what)}};
}

Answer::Filled filled(LotSteps lots, Ticks price = 200'000) {
    return {lots, price};
}

Answer::Closed closedTo(LotSteps lots) {
    return {.lotsRemaining = lots, .price = 200'000};
}

const std::string always = allOf({"_price > 0"});
const std::string seenVariable = R"("variables": {"seen": {"type": "float", "default": 7}})";

std::string buyAtOneThen(const Pieces& transitions, const Pieces& more = {thenIdle}, const Pieces& order = {}) {
    return playbookJson(
        {phase("idle",
               {atHour(1, "held",
                       {buy(order), setVariable("seen", "iff(_pending == 1, 0, trade.open_price * trade.lot)")})}),
         phase("held", transitions, more), phase("short", {}, {thenIdle})},
        {seenVariable});
}

const Pieces limitOrder{member("limit", "1990"), R"("expires": {"bars": 2, "timeframe": "H1"})"};

} // namespace

class ExecutionTest : public QObject {
    Q_OBJECT

private slots:
    void anInstanceTakesNoStepWhileItsEntryIsUnanswered() {
        const std::string json = playbookJson({phase("idle", {transition("idle", always, {closeTrade, buy()})})});
        QCOMPARE(Dialogue(json, {}, 9).requests(), "1 open");
    }

    void aRefusedEntryRestoresTheInstanceAndTheDaysCount() {
        const Dialogue dialogue(buyAtOneThen({}), {answer(3, 1, Answer::Refused{"No money"})}, 4);
        QCOMPARE(dialogue.phase(), "idle");
        QCOMPARE(dialogue.machine().variables(), (std::vector{0.0, 0.0, 7.0}));
        QCOMPARE(dialogue.state().ledgers[0].entriesThatDay, 0);
    }

    void aPartFillIsKeptAndLaterActionsSeeIt() {
        const Dialogue dialogue(buyAtOneThen({}), {answer(2, 1, filled(4, 200'100)), answer(3, 1, filled(4, 200'100))},
                                6);
        QCOMPARE(dialogue.requests(), "1 open");
        QCOMPARE(dialogue.state().instances[0].holding.value().order.lots, 4);
        QCOMPARE(dialogue.machine().variables().back(), 2001 * 0.04);
    }

    void anExitKeepsTryingUntilNothingIsLeft() {
        const Dialogue dialogue(buyAtOneThen({atHour(3, "idle", {closeTrade})}),
                                {answer(2, 1, filled(10)), answer(4, 2, Answer::Refused{"Requote"}),
                                 answer(5, 3, closedTo(6)), answer(7, 4, closedTo(0))},
                                9);
        QCOMPARE(dialogue.requests(), "1 open; 3 close to 0; 4 close to 0; 5 close to 0");
        QCOMPARE(dialogue.trades().size(), 1U);
    }

    void aPartCloseReportedTwiceStillGoesOn() {
        const Dialogue dialogue(buyAtOneThen({atHour(3, "idle", {closeTrade})}),
                                {answer(2, 1, filled(10)), answer(4, 0, closedTo(6)), answer(5, 2, closedTo(6))}, 7);
        QCOMPARE(dialogue.requests(), "1 open; 3 close to 0; 5 close to 0");
    }

    void aReversalOpensOnlyOnceItsCloseIsConfirmed() {
        const std::string json = buyAtOneThen({atHour(3, "short", {closeTrade, sell()})});
        std::vector inputs{answer(2, 1, filled(10)), answer(5, 2, closedTo(0))};
        QCOMPARE(Dialogue(json, inputs, 6).requests(), "1 open; 3 close to 0; 5 open");

        inputs.push_back(answer(6, 3, Answer::Refused{"Off quotes"}, 3));
        const Dialogue refused(json, inputs, 7);
        QCOMPARE(refused.phase(), "idle");
        QCOMPARE(refused.trades().size(), 1U);
    }

    void aReversalWhoseCloseIsRefusedOpensNothing() {
        const Dialogue dialogue(
            buyAtOneThen({atHour(3, "short", {closeTrade, sell()})}),
            {answer(2, 1, filled(10)), answer(4, 2, Answer::Refused{"Requote"}), answer(5, 3, closedTo(0))}, 7);
        QCOMPARE(dialogue.requests(), "1 open; 3 close to 0; 4 close to 0");
        QCOMPARE(dialogue.phase(), "idle");
    }

    void aChangeIsAskedOnceAndAgainOnlyIfRefused() {
        const std::string json =
            buyAtOneThen({}, {management({managed("stop", true, always, member("modify_sl", "1990"))})});
        QCOMPARE(Dialogue(json, {answer(2, 1, filled(10)), answer(5, 2, Answer::Refused{"Frozen"})}, 8).requests(),
                 "1 open; 2 modify; 5 modify");
    }

    void aPartialCloseThatIsPartlyDoneIsFinishedAndNotRepeated() {
        const std::string json =
            buyAtOneThen({}, {management({managed("half", true, always, R"("partial_close": {"pct": 50})")})});
        const Dialogue dialogue(json,
                                {answer(2, 1, filled(10)), answer(3, 2, closedTo(7)),
                                 answer(4, 3, Answer::Refused{"Requote"}), answer(5, 4, closedTo(5))},
                                8);
        QCOMPARE(dialogue.requests(), "1 open; 2 close to 5; 3 close to 5; 4 close to 5");
    }

    void anOrderThatFillsAsItExpiresIsKeptUnlessAnExitWasAskedFor() {
        const std::vector inputs{answer(2, 1, Answer::Placed{}), answer(5, 0, filled(10, 199'000))};
        const Dialogue kept(buyAtOneThen({}, {thenIdle}, limitOrder), inputs, 6);
        QCOMPARE(kept.requests(), "1 open; 3 cancel");
        QCOMPARE(kept.phase(), "held");
        QCOMPARE(
            Dialogue(buyAtOneThen({atHour(4, "idle", {closeTrade})}, {thenIdle}, limitOrder), inputs, 6).requests(),
            "1 open; 3 cancel; 5 close to 0");
    }

    void theRestOfAPartlyFilledOrderIsCancelledAndNeverLost() {
        const Dialogue dialogue(buyAtOneThen({atHour(4, "idle", {closeTrade})}, {thenIdle}, {member("limit", "1990")}),
                                {answer(2, 1, Answer::Placed{}), answer(3, 0, filled(4, 199'000)),
                                 answer(5, 3, closedTo(0)), answer(6, 0, filled(10, 198'940)),
                                 answer(7, 4, closedTo(0))},
                                8);
        QCOMPARE(dialogue.requests(), "1 open; 3 cancel; 4 close to 0; 6 close to 0");
        QCOMPARE(dialogue.trades().size(), 2U);
        QCOMPARE(dialogue.trades()[1].lots, 6);
        QCOMPARE(dialogue.trades()[1].entryPrice, 198'900);
        QVERIFY(!dialogue.state().instances[0].holding);
    }

    void theKillSwitchClosesALateFill() {
        const Dialogue dialogue(buyAtOneThen({}),
                                {{2, Input::KillSwitch{}}, answer(4, 1, filled(10)), answer(5, 2, closedTo(0))}, 6);
        QCOMPARE(dialogue.requests(), "1 open; 4 close to 0");
        QCOMPARE(dialogue.trades().at(0).exitReason, engine::ExitReason::KillSwitch);
    }

    void theKillSwitchSendsARefusedExitAgainWithoutWaitingForAQuote() {
        // Gold has no bar after hour 3. Its exit is request 3, and is refused at hour 4.
        const auto scenario =
            scenarioOf(buyAtOneThen({atHour(3, "idle", {closeTrade})}),
                       {{hourly(flatAt(std::vector(4, 2000.0))), hourly(flatAt(std::vector(9, 1.1)), 0, "EURUSD")}});
        const auto run = scenario.start(
            {.inputs = {answer(2, 1, filled(10)), answer(4, 3, Answer::Refused{"Requote"}), {6, Input::KillSwitch{}}},
             .broker = std::make_unique<SilentBroker>()});
        run->advance(6);
        QCOMPARE(run->state().instances[0].holding.value().exit.value().request, 0);
        run->advance();
        QCOMPARE(run->state().instances[0].holding.value().exit.value().request, 4);
    }

    void aManualCloseTakesOnTradeClosed() {
        const Dialogue dialogue(buyAtOneThen({}),
                                {answer(2, 1, filled(10)), {3, Input::ManualClose{1}}, answer(4, 2, closedTo(0))}, 5);
        QCOMPARE(dialogue.trades().at(0).exitReason, engine::ExitReason::Manual);
        QCOMPARE(dialogue.phase(), "idle");
    }

    void errorsInARowTripTheBreakerUntilTheUserResumes() {
        const std::string json =
            playbookJson({phase("idle", {transition("idle", always, {buy()})})},
                         {R"("risk": {"circuit_breaker": {"max_errors": 2, "cooldown_minutes": 0}})"});
        const Dialogue dialogue(json,
                                {answer(2, 1, Answer::Refused{"Error"}),
                                 answer(3, 2, Answer::Refused{"Market closed", false}, 2),
                                 answer(4, 3, Answer::Refused{"Error"}, 3),
                                 {8, Input::Resume{}}},
                                9);
        QCOMPARE(dialogue.requests(), "1 open; 2 open; 3 open; 8 open");
        QCOMPARE(describeRefusals(dialogue.state().tallies), "circuit_breaker 4");
    }

    void withAnUnreliableBrokerNothingIsDoubledOrLost() {
        std::size_t trades = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            const RandomRun random(seed);
            const auto scenario = random.scenario();
            const UtcSeconds calmFrom = random.markets.traded.front()->bars.time[150];
            const auto run =
                scenario.start({.broker = std::make_unique<UnreliableBroker>(random.settings.costs, seed, calmFrom)});
            const auto& broker = dynamic_cast<const UnreliableBroker&>(run->broker());
            while (!run->finished()) {
                run->advance();
                for (const auto& entry : broker.book()) {
                    const auto& holding = run->state().instances[entry.symbol].holding;
                    RC_ASSERT(holding.has_value());
                    RC_ASSERT(holding->ticket == entry.ticket);
                }
            }
            RC_ASSERT(broker.book().empty());
            RC_ASSERT(std::ranges::none_of(run->state().instances,
                                           [](const engine::Instance& each) { return each.holding || each.queued; }));
            RC_ASSERT(run->state().balance == random.settings.account.balance + broker.paid());
            RC_ASSERT(run->metrics().netProfit() == broker.paid());
            trades += run->trades().size();
        }));
        QVERIFY(trades > 500);
    }
};

GLASSBOX_TEST(ExecutionTest)
#include "execution_test.moc"
