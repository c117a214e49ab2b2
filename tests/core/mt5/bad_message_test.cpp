#include "tests/core/mt5/linked.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using terminal::Fate;
using terminal::Lane;

namespace {

std::string replaced(std::string text, const std::string& part, const std::string& with) {
    return text.replace(text.find(part), part.size(), with);
}

/// A true command to buy, which the terminal has not seen and its sender has not yet given up on.
std::string unseenOrder(Linked& linked) {
    auto command = std::make_shared<std::string>();
    linked.terminal().wire.meddler = [command](Lane lane, const std::string& text) {
        const bool opens = lane == Lane::Command && text.starts_with("{\"type\":\"open\"") && command->empty();
        *command = opens ? text : *command;
        return opens ? Fate() : Fate{0};
    };
    linked.send(buyGold());
    linked.settle();
    linked.app->asleep = true;
    return *command;
}

/// As the app hears of them.
mt5::Dropped droppedAtTerminal(Linked& linked) {
    linked.meddle(Lane::Command, "\"type\":\"open\",\"symbol\"", {});
    linked.app->asleep = false;
    linked.run(1'250);
    return linked.link().counters().atTerminal;
}

/// Cuts, overwrites or repeats a stretch of the text.
std::string mangled(std::string text, const std::array<std::uint16_t, 3>& throws) {
    const std::vector<std::string> pieces{"",  "\"", "\\", "\\u12", "-",    "1e999", "99999999999999999999", "[",
                                          "}", ",",  "0",  "null",  "\xFF", text,    std::string(1, '\0')};
    return text.replace(throws[0] % text.size(), throws[1] % 8, pieces[throws[2] % pieces.size()]);
}

const auto anyThrows = rc::gen::resize(100, rc::gen::arbitrary<std::array<std::uint16_t, 3>>());

} // namespace

class BadMessageTest : public QObject {
    Q_OBJECT

private slots:
    void theExpertDropsMalformedCommands() {
        Linked linked;
        const std::string order = unseenOrder(linked);
        const std::vector<std::vector<std::string>> messages{
            {""},
            {"{}"},
            {"[1]"},
            {"\xFF\xFE{"},
            {std::string(10'000, '{')},
            {order.substr(0, order.size() - 1)},
            {order + "x"},
            {order, order},
            {"", order},
            {replaced(order, "\"open\"", "\"opens\"")},
            {replaced(order, "\"buy\"", "\"long\"")},
            {replaced(order, "\"sl\"", "\"sI\"")},
            {replaced(order, "\"sl\"", "\"sl\":0,\"sl\"")},
            {replaced(order, "1990.00000000", "\"1990\"")},
            {replaced(order, "1990.00000000", "-1990")},
            {replaced(order, "1990.00000000", "1.99e3")},
            {replaced(order, "\"request\":1", "\"request\":4294967297")},
            {replaced(order, "\"request\":1", "\"request\":18446744073709551617")},
        };
        for (const auto& frames : messages) {
            linked.sendRaw(frames);
        }
        QVERIFY((droppedAtTerminal(linked) == mt5::Dropped{.malformed = std::ssize(messages)}));
        QCOMPARE(linked.held(), "");

        linked.stopMeddling();
        linked.sendRaw({order});
        linked.step();
        QCOMPARE(linked.held(), "1 1990 2010");
    }

    void theExpertDropsOversizedCommands() {
        Linked linked;
        std::string order = unseenOrder(linked);
        for (const std::size_t size : {16'385, 1'000'000}) {
            linked.sendRaw({order + std::string(size - order.size(), ' ')});
        }
        QVERIFY(droppedAtTerminal(linked) == mt5::Dropped{.oversized = 2});
        QCOMPARE(linked.held(), "");

        linked.stopMeddling();
        order.resize(16'384, ' ');
        linked.sendRaw({order});
        linked.step();
        QCOMPARE(linked.held(), "1 1990 2010");
    }

    void theExpertDropsWronglyTokenedCommands() {
        Linked linked;
        const std::string order = unseenOrder(linked);
        const std::string token = linked.settings().token;
        for (const std::string& wrong : {std::string(), token + "x", token.substr(0, 21), "A" + token.substr(1)}) {
            linked.sendRaw({replaced(order, token, wrong)});
        }
        QVERIFY(droppedAtTerminal(linked) == mt5::Dropped{.wrongToken = 4});
        QCOMPARE(linked.held(), "");
    }

    void theExpertDropsLateCommandsAndThoseOfAnOldEpoch() {
        Linked linked;
        const std::string order = unseenOrder(linked);
        linked.run(10'000);
        linked.sendRaw({order});
        QVERIFY(droppedAtTerminal(linked) == mt5::Dropped{.stale = 1});

        linked.run(2'000);
        const std::string next = unseenOrder(linked);
        linked.restartTerminal();
        linked.sendRaw({next});
        linked.step();
        linked.app->asleep = false;
        linked.run(3'000);
        QVERIFY(linked.link().counters().atTerminal.stale >= 1);
        QCOMPARE(linked.held(), "");
    }

    void anAppWithAnotherTokenLearnsNothingAndIsToldWhy() {
        Linked linked;
        mt5::Settings settings = linked.settings();
        settings.token = "some-other-long-token";
        const terminal::App& rightful = *std::exchange(linked.app, &linked.openApp(settings));
        linked.run(3'000);
        QCOMPARE(linked.state(), State::Rejected);
        VERIFY_CONTAINS(linked.link().status().advice, "another token");
        QVERIFY(!linked.link().status().account);
        QCOMPARE(linked.trade(buyGold()), "retry offline");
        QVERIFY(linked.link().counters().here.wrongToken >= 3);
        QVERIFY(rightful.link->counters().atTerminal.wrongToken >= 2);
    }

    void theTokenIsInNothingThatTheExpertSendsOrLogs() {
        Linked linked;
        std::string said;
        linked.terminal().wire.meddler = [&](Lane lane, const std::string& text) {
            said += lane == Lane::Command ? "" : text;
            return Fate{0};
        };
        linked.restartTerminal();
        linked.run(3'000);
        linked.open();
        for (const std::string& line : linked.desktop().log) {
            said += line;
        }
        VERIFY_CONTAINS(said, "hello");
        QVERIFY(said.find(linked.settings().token) == std::string::npos);
    }

    void theBridgeDropsBadEventsAndReplies() {
        struct Case {
            std::string part;
            std::string with;
            mt5::Dropped counted;
        };
        const std::vector<Case> cases{
            {"{", "", {.malformed = 1}},
            {"{", std::string(100'000, '['), {.malformed = 1}},
            {"\"type\":\"", "\"type\":\"x", {.malformed = 1}},
            {"\"type\":\"", "\"type\":\"\xFF", {.malformed = 1}},
            {"\"epoch\":", "\"epoch\":-", {.malformed = 1}},
            {"\"epoch\":", "\"epoch\":9999999999", {.malformed = 1}},
            {"{", std::string(std::size_t{4} << 20, ' ') + "{", {.oversized = 1}},
            {"\"epoch\":", "\"epoch\":1", {.stale = 1}},
        };
        for (const Lane spoilt : {Lane::Event, Lane::Reply}) {
            for (const Case& each : cases) {
                Linked linked;
                linked.terminal().wire.meddler = [&, done = false](Lane lane, std::string& text) mutable {
                    if (lane == spoilt && !std::exchange(done, true)) {
                        text = replaced(text, each.part, each.with);
                    }
                    return Fate{0};
                };
                linked.open();
                linked.run(3'000);
                QVERIFY2(linked.link().counters().here == each.counted, each.with.substr(0, 30).c_str());
                QCOMPARE(linked.deals(), "opens 1 expert");
            }
        }
    }

    void theBridgeCountsRepeatsAsStale() {
        Linked linked;
        linked.meddle(Lane::Reply, "\"open\"", {0, 0});
        linked.open();
        linked.meddle(Lane::Event, "\"trade\"", {0, 0});
        linked.server().openByHand("XAUUSD", 1, 1);
        linked.step();
        QVERIFY(linked.link().counters().here == mt5::Dropped{.stale = 2});
    }

    void anEventNumberedFarAheadDoesNotSilenceTheTrueOnes() {
        Linked linked;
        linked.terminal().wire.meddler = [done = false](Lane lane, std::string& text) mutable {
            if (lane == Lane::Event && !std::exchange(done, true)) {
                text = replaced(text, "\"seq\":", "\"seq\":99999");
            }
            return Fate{0};
        };
        linked.run(10'000);
        QCOMPARE(linked.state(), State::Ready);
    }

    void noMangledCommandCrashesTheExpertOrTradesTwice() {
        QVERIFY(rc::check([] {
            Linked linked;
            const std::string order = unseenOrder(linked);
            const std::string wrongToken = replaced(order, linked.settings().token, "not-the-token");
            for (int i = 0; i < 5; ++i) {
                linked.sendRaw({mangled(wrongToken, *anyThrows)});
            }
            linked.step();
            RC_ASSERT(linked.held().empty());
            const std::string mangledOrder = mangled(order, *anyThrows);
            linked.sendRaw({mangledOrder});
            linked.sendRaw({mangledOrder});
            linked.step();
            RC_ASSERT(linked.terminal().isRunning());
            RC_ASSERT(linked.account().positions.size() <= 1U);
        }));
    }

    void noMangledReplyOrEventCrashesTheBridge() {
        QVERIFY(rc::check([] {
            Linked linked;
            linked.terminal().wire.meddler = [](Lane lane, std::string& text) {
                text = lane == Lane::Command ? text : mangled(text, *anyThrows);
                return Fate{0};
            };
            linked.link().subscribe("XAUUSD", Timeframe::M1, thursdayNoon - 180);
            linked.link().ask(live::AskSymbol{"XAUUSD"});
            linked.link().ask(live::AskHistory{"XAUUSD", Timeframe::M5, {}, 2});
            linked.send(buyGold());
            linked.run(4'000, 500);
            linked.stopMeddling();
            linked.run(12'000, 1'000);
            RC_ASSERT(linked.state() == State::Ready);
            RC_ASSERT(linked.held() == "1 1990 2010");
        }));
    }
};

GLASSBOX_TEST(BadMessageTest)
#include "bad_message_test.moc"
