#include "tests/core/mt5/linked.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;
using live::BrokerId;
using live::CancelOrder;
using live::ClosePosition;
using live::RequestId;
using live::SetLevels;
using terminal::Lane;
using terminal::Terminal;

/// Every test runs on a hedging account and on a netting one.
class OrderTest : public QObject {
    Q_OBJECT

    static bool hedging() {
        QFETCH_GLOBAL(const bool, isHedging);
        return isHedging;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("isHedging");
        QTest::newRow("hedging") << true;
        QTest::newRow("netting") << false;
    }

    void opensMovesAndClosesAPosition() {
        Linked linked(hedging());
        linked.gold().rules.commissionPerLot = 3.5;
        linked.gold().stalled = true;
        linked.server().quote("XAUUSD", 2000);
        const BrokerId position = linked.open();
        QCOMPARE(linked.trade(SetLevels{position, {1995, 0}}), "done done");
        QCOMPARE(linked.trade(SetLevels{position, {1995, 0}}), "done no_change");
        QCOMPARE(linked.trade(ClosePosition{position, 0.29}), "done done");
        QCOMPARE(linked.trade(ClosePosition{position, 0.29}), "done no_change");
        QCOMPARE(linked.held(), "0.29 1995 0");
        const live::Position shown = linked.app->all<live::Snapshot>().back().positions.at(0);
        QVERIFY(shown.id == position && shown.entry == 1 && shown.lots == 0.29 && shown.levels.stop == 1995);

        linked.server().quote("XAUUSD", 2003);
        QCOMPARE(linked.trade(ClosePosition{position}), "done done");
        QCOMPARE(linked.trade(ClosePosition{position}), "done already_closed");
        QCOMPARE(linked.deals(), "opens 1 expert; closes 0.71 expert; closes 0.29 expert");
        const auto deals = linked.app->all<live::Deal>();
        QCOMPARE(deals[0].price, 2000.2);
        QCOMPARE(deals[0].time, thursdayNoon + 2);
        QCOMPARE(deals[0].commission, -350);
        QCOMPARE(deals[2].profit, 8'120);
        QCOMPARE(deals[2].side, engine::Side::Sell);
        QCOMPARE(deals[2].position, position);
    }

    void aPendingOrderFillsIsCancelledOrExpires() {
        Linked linked(hedging());
        const BrokerId cancelled = linked.open(limitAt(1995));
        linked.run(500);
        QCOMPARE(linked.app->all<live::Snapshot>().back().orders.at(0).type, engine::OrderType::Limit);
        QCOMPARE(linked.trade(CancelOrder{cancelled}), "done done");

        live::OpenOrder brief{"XAUUSD", engine::Side::Sell, engine::OrderType::Stop, 1, 1995};
        brief.until = thursdayNoon + 10;
        const BrokerId expired = linked.open(brief);
        linked.run(10'000);

        const BrokerId filled = linked.open(limitAt(1995));
        linked.server().quote("XAUUSD", 1994);
        QCOMPARE(linked.trade(CancelOrder{filled}), "refused no_order");
        linked.run(500);
        QCOMPARE(linked.held(), "1 1990 2010");
        QCOMPARE(linked.app->all<live::Deal>().at(0).position, filled);
        const auto ended = linked.app->all<live::EndedOrder>();
        QCOMPARE(ended.size(), 2U);
        QVERIFY(ended[0].id == cancelled && ended[0].entry == 1 && ended[0].how == live::EndedOrder::How::Cancelled);
        QVERIFY(ended[1].id == expired && ended[1].how == live::EndedOrder::How::Expired);
    }

    void anEntryNeverMerges() {
        Linked linked(hedging());
        const std::string second = hedging() ? "done done" : "refused netting_conflict";
        const auto mine = linked.server().openByHand("XAUUSD", -1, 2);
        QCOMPARE(linked.trade(buyGold()), second);
        QCOMPARE(linked.trade(live::OpenOrder{.symbol = "XAGUSD", .lots = 0.01}), "done done");
        linked.server().closeByHand(mine);

        linked.nextRequestMeets({mql::TRADE_RETCODE_TIMEOUT, 5'000});
        QCOMPARE(linked.trade(limitAt(1995)), "unresolved timeout");
        QCOMPARE(linked.trade(buyGold()), second);
        linked.run(6'000);
        QCOMPARE(linked.trade(buyGold()), second);
    }

    void fitsTheBrokersFillingModeAndTickSize() {
        Linked linked(hedging());
        terminal::Rules& rules = linked.gold().rules;
        for (const auto& [execution, flags] : {std::pair{mql::SYMBOL_TRADE_EXECUTION_MARKET, mql::SYMBOL_FILLING_FOK},
                                               {mql::SYMBOL_TRADE_EXECUTION_MARKET, mql::SYMBOL_FILLING_IOC},
                                               {mql::SYMBOL_TRADE_EXECUTION_EXCHANGE, 0},
                                               {mql::SYMBOL_TRADE_EXECUTION_INSTANT, 0}}) {
            rules = {.execution = execution, .fillingFlags = flags, .tickPoints = 25};
            const BrokerId position = linked.open({.symbol = "XAUUSD", .lots = 1, .levels = {1990.07, 2010.2}});
            QCOMPARE(linked.held(), "1 1990 2010.25");
            QCOMPARE(linked.trade(ClosePosition{position}), "done done");
        }
    }

    void saysWhyARequestIsRefused() {
        Linked linked(hedging());
        terminal::Rules& rules = linked.gold().rules;
        QCOMPARE(linked.trade(buyGold(0.015)), "refused invalid_lot!");
        QCOMPARE(linked.trade(buyGold(101)), "refused invalid_lot!");
        QCOMPARE(linked.trade(buyGold(90)), "refused no_margin!");
        QCOMPARE(linked.trade(buyGold(-1)), "refused invalid_request!");
        QCOMPARE(linked.trade(buyGold(std::nan(""))), "refused invalid_request!");
        QCOMPARE(linked.trade(live::OpenOrder{.symbol = "GOLD\"}", .lots = 1}), "refused unknown_symbol!");
        QCOMPARE(linked.trade(limitAt(2005)), "refused invalid_price!");
        rules = {.orderFlags = 15};
        QCOMPARE(linked.trade(buyGold()), "refused levels_forbidden!");
        rules = {.stopsLevel = 2'000};
        QCOMPARE(linked.trade(buyGold()), "refused invalid_stops!");
        rules = {.lotsLimit = 0.5};
        QCOMPARE(linked.trade(buyGold()), "refused volume_limit!");
        QCOMPARE(linked.held(), "");
        rules = {.freezeLevel = 2'000};
        QCOMPARE(linked.trade(ClosePosition{linked.open()}), "refused frozen!");
    }

    void bothSidesAgreeOnWhichReturnCodesDidNothing() {
        const std::map<std::uint32_t, std::string> exceptions{
            {10004, "retry"},      {10008, "done"},       {10009, "done"},       {10010, "done"},
            {10011, "unresolved"}, {10012, "unresolved"}, {10020, "retry"},      {10021, "retry"},
            {10023, "unresolved"}, {10024, "retry"},      {10025, "done"},       {10028, "unresolved"},
            {10031, "unresolved"}, {10036, "done"},       {10039, "unresolved"}, {10047, "unresolved"}};
        Linked linked(hedging());
        for (std::uint32_t code = 10004; code <= 10047; ++code) {
            linked.account().positions.clear();
            const BrokerId position = linked.open();
            linked.nextRequestMeets({code});
            const std::string kind = exceptions.contains(code) ? exceptions.at(code) : "refused";
            const std::string outcome = linked.trade(ClosePosition{position, 0.5});
            QCOMPARE(outcome.substr(0, outcome.find(' ')), kind);
            const bool mayYetAct = kind == "unresolved" || (code >= 10008 && code <= 10010);
            QCOMPARE(linked.trade(ClosePosition{position, 0.5}), mayYetAct ? "retry close_in_flight" : "done done");
        }
    }

    void aDuplicatedCommandOrReplyMakesOneOrder() {
        for (const Lane lane : {Lane::Command, Lane::Reply, Lane::Event}) {
            Linked linked(hedging());
            linked.meddle(lane, "", {0, 0, 700, 12'000});
            const BrokerId position = linked.open();
            linked.trade(ClosePosition{position, 0.5});
            linked.run(14'000);
            QCOMPARE(linked.told(1), "done done");
            QCOMPARE(linked.deals(), "opens 1 expert; closes 0.5 expert");
        }
    }

    void aLostCommandOrReplyIsMadeUpForByARepeat() {
        for (const Lane lane : {Lane::Command, Lane::Reply}) {
            Linked linked(hedging());
            linked.meddle(lane, "\"open\"", {});
            const RequestId id = linked.send(buyGold());
            linked.run(3'000);
            linked.stopMeddling();
            linked.run(2'000);
            QCOMPARE(linked.told(id), "done done");
            QCOMPARE(linked.deals(), "opens 1 expert");
        }
    }

    void anUnansweredEntryIsFoundAtTheBroker() {
        Linked linked(hedging());
        linked.meddle(Lane::Reply, "\"open\"", {});
        const RequestId id = linked.send(buyGold());
        linked.run(9'500);
        QCOMPARE(linked.told(id), "");
        linked.run(1'000);
        QCOMPARE(linked.told(id), "unresolved no_answer; done traced");
        QCOMPARE(linked.held(), "1 1990 2010");
    }

    void anEntryIsLostOnlyAfterThreeConnectedMinutesAndALaterFillStillShows() {
        Linked linked(hedging());
        linked.nextRequestMeets({mql::TRADE_RETCODE_TIMEOUT, 900'000});
        const RequestId id = linked.send(buyGold());
        linked.run(100'000, 1'000);
        linked.stopTerminal(&Terminal::crash);
        linked.run(600'000, 10'000);
        linked.startTerminal();
        linked.run(70'000, 1'000);
        QCOMPARE(linked.told(id), "unresolved timeout");
        linked.run(20'000, 1'000);
        QCOMPARE(linked.told(id), "unresolved timeout; lost no_trace!");
        linked.run(115'000, 1'000);
        QCOMPARE(linked.app->all<live::Deal>().at(0).entry, id);
    }

    void anAppKilledBetweenSendAndReplyFindsItsOrder() {
        Linked linked(hedging());
        const RequestId id = linked.send(buyGold());
        linked.restartApp();
        linked.link().follow(id);
        linked.run(13'000);
        QCOMPARE(linked.told(id), "done traced");
        // Even an app that wrongly sends it again gets no second position.
        linked.restartTerminal();
        linked.run(4'000);
        linked.link().send(id, buyGold());
        linked.run(1'000);
        QCOMPARE(linked.told(id), "done traced; done done");
        QCOMPARE(linked.deals(), "opens 1 expert");
    }

    void aTerminalThatDiesWhileSendingNeverSendsAgain() {
        Linked linked(hedging());
        linked.nextRequestMeets({.answer = mql::TRADE_RETCODE_TIMEOUT, .actsAfter = 30'000, .crashes = true});
        const RequestId id = linked.send(buyGold());
        linked.step();
        linked.startTerminal();
        linked.restartApp();
        linked.run(13'000);
        linked.link().send(id, buyGold());
        linked.run(20'000);
        QCOMPARE(linked.told(id), "unresolved retcode_0; done traced");
        QCOMPARE(linked.deals(), "opens 1 expert");
    }

    void aRequoteDoesNothingAndANewIdGoesThrough() {
        Linked linked(hedging());
        linked.gold().rules.execution = mql::SYMBOL_TRADE_EXECUTION_INSTANT;
        live::OpenOrder order = buyGold();
        order.price = 1998;
        order.deviation = 100;
        linked.meddle(Lane::Command, "\"open\"", {0, 3'000});
        QCOMPARE(linked.trade(order), "retry requote");
        // The held-up copy would now be filled, if the refusal were forgotten.
        linked.gold().rules.execution = mql::SYMBOL_TRADE_EXECUTION_MARKET;
        linked.run(4'000);
        QCOMPARE(linked.held(), "");
        QCOMPARE(linked.trade(order), "done done");
    }

    void aPartialEntryIsNotToppedUpAndAPartialCloseGoesOn() {
        Linked linked(hedging());
        linked.nextRequestMeets({.fillsHalf = true});
        QCOMPARE(linked.trade(buyGold()), "done partial");
        const BrokerId position = linked.app->all<live::Outcome>().back().order;
        linked.nextRequestMeets({.fillsHalf = true});
        QCOMPARE(linked.trade(ClosePosition{position, 0.1}), "done partial");
        QCOMPARE(linked.trade(ClosePosition{position, 0.1}), "done done");
        linked.run(3'000);
        QCOMPARE(linked.deals(), "opens 0.5 expert; closes 0.2 expert; closes 0.2 expert");
    }

    void aRetriedPartialCloseCannotCloseTwice() {
        Linked linked(hedging());
        const BrokerId position = linked.open();
        linked.nextRequestMeets({mql::TRADE_RETCODE_TIMEOUT, 20'000});
        QCOMPARE(linked.trade(ClosePosition{position, 0.6}), "unresolved timeout");
        linked.restartTerminal();
        linked.run(4'000);
        QCOMPARE(linked.trade(ClosePosition{position, 0.6}), "retry close_in_flight");
        linked.run(17'000);
        QCOMPARE(linked.trade(ClosePosition{position, 0.6}), "done no_change");
        QCOMPARE(linked.held(), "0.6 1990 2010");
    }

    void anOldStopCannotLandAfterANewOne() {
        Linked linked(hedging());
        const BrokerId position = linked.open();
        linked.meddle(Lane::Command, "\"sl\":1992", {2'500});
        linked.send(SetLevels{position, {1992, 0}});
        linked.send(SetLevels{position, {1996, 0}});
        linked.run(8'000);
        QCOMPARE(linked.held(), "1 1996 0");
    }

    void aCloseWhileDisconnectedSaysThatNothingIsClosed() {
        Linked linked(hedging());
        const BrokerId position = linked.open();
        linked.stopTerminal(&Terminal::crash);
        QCOMPARE(linked.trade(ClosePosition{position}), "retry offline");
        linked.startTerminal();
        linked.meddle(Lane::Reply, "snapshot", {});
        linked.run(4'000);
        QCOMPARE(linked.state(), State::Syncing);
        QCOMPARE(linked.trade(buyGold()), "retry syncing");
        QCOMPARE(linked.trade(ClosePosition{position}), "done done");
    }

    void tellsWhatClosedAPositionEvenWithNoTransaction() {
        Linked linked(hedging());
        linked.desktop().losesTransactions = true;
        for (const auto reason : {mql::DEAL_REASON_MOBILE, mql::DEAL_REASON_TP, mql::DEAL_REASON_SO}) {
            const BrokerId position = linked.open();
            linked.run(500);
            linked.app->events.clear();
            linked.server().closeByHand(position, reason);
            linked.run(1'500);
            QCOMPARE(linked.app->all<live::Deal>().at(0).position, position);
            QCOMPARE(linked.deals(), reason == mql::DEAL_REASON_MOBILE ? "closes 1 manual"
                                     : reason == mql::DEAL_REASON_TP   ? "closes 1 target"
                                                                       : "closes 1 stop-out");
        }
    }

    void neverTouchesOtherPeoplesTrades() {
        Linked linked(hedging());
        const auto byHand = static_cast<BrokerId>(linked.server().openByHand("XAGUSD", 1, 0.01));
        const BrokerId order = linked.open(limitAt(1995));
        linked.killApp(*linked.app);
        mt5::Settings settings = linked.settings();
        ++settings.workspaceTag;
        linked.app = &linked.openApp(settings);
        linked.run(12'000);
        QCOMPARE(linked.app->all<live::Snapshot>().back().orders.at(0).entry, 0U);
        QCOMPARE(linked.trade(ClosePosition{byHand}), "refused not_ours!");
        QCOMPARE(linked.trade(SetLevels{byHand, {1990, 0}}), "refused not_ours!");
        QCOMPARE(linked.trade(CancelOrder{order}), "refused not_ours!");
        QCOMPARE(linked.held(), "0.01 0 0");
    }

    void closesAPositionWhoseTicketOrMagicHasChanged() {
        Linked linked(hedging());
        linked.nextRequestMeets({.dropsMagic = true});
        const BrokerId position = linked.open();
        linked.server().rollOver();
        QCOMPARE(linked.trade(ClosePosition{position}), "done done");
        linked.run(500);
        QCOMPARE(linked.deals(), "opens 1 expert; closes 1 upkeep; opens 1 upkeep; closes 1 expert");
    }

    void anEntryIsTracedAndProtectedThoughTheBrokerDropsItsMagicAndLevels() {
        Linked linked(hedging());
        linked.nextRequestMeets({.dropsLevels = true, .dropsMagic = true});
        const RequestId id = linked.send(buyGold());
        linked.restartApp();
        linked.link().follow(id);
        linked.run(3'000);
        QCOMPARE(linked.told(id), "done traced");
        QCOMPARE(linked.app->all<live::Deal>().at(0).entry, id);
        QCOMPARE(linked.held(), "1 1990 2010");
    }

    void theUsersOppositeDealIsNotTakenForOurs() {
        Linked linked(hedging());
        const BrokerId position = linked.open();
        linked.server().openByHand("XAUUSD", -1, 3);
        linked.run(500);
        QCOMPARE(linked.deals(), hedging() ? "opens 1 expert; opens 3 manual" : "opens 1 expert; reverses 3 manual");
        QCOMPARE(linked.app->all<live::Deal>().back().entry, 0U);
        QCOMPARE(linked.app->all<live::Snapshot>().back().positions.back().entry, 0U);
        QCOMPARE(linked.trade(ClosePosition{position}), hedging() ? "done done" : "done already_closed");
        QCOMPARE(linked.held(), hedging() ? "3 0 0" : "2 0 0");
    }

    void aStaleQuoteStopsEntriesButNotExits() {
        Linked linked(hedging());
        linked.gold().stalled = true;
        linked.run(29'000, 1'000);
        const BrokerId position = linked.open();
        linked.run(2'000);
        QCOMPARE(linked.trade(buyGold()), "refused stale_quote");
        QCOMPARE(linked.trade(ClosePosition{position}), "done done");
    }

    void aClosedMarketIsNoError() {
        Linked linked(hedging(), fridayClose - 5);
        const BrokerId position = linked.open();
        linked.run(5'000);
        QCOMPARE(linked.trade(ClosePosition{position}), "refused market_closed");
        linked.step(2 * secondsPerDay * 1'000);
        linked.run(2'000);
        QCOMPARE(linked.trade(ClosePosition{position}), "done done");
    }

    void theExpertPutsBackLevelsThatTheBrokerDroppedButNotThoseThatTheUserDid() {
        Linked linked(hedging());
        linked.nextRequestMeets({.dropsLevels = true, .crashes = true});
        linked.send(buyGold());
        linked.step();
        linked.killApp(*linked.app);
        QCOMPARE(linked.held(), "1 0 0");
        linked.startTerminal();
        linked.run(2'000);
        QCOMPARE(linked.held(), "1 1990 2010");
        linked.account().positions.at(0).stop = 0;
        linked.run(5'000);
        QCOMPARE(linked.held(), "1 0 2010");
    }

    void aPositionPastItsDroppedStopIsClosed() {
        Linked linked(hedging());
        linked.gold().stalled = true;
        linked.nextRequestMeets({.dropsLevels = true});
        linked.step();
        linked.open();
        QCOMPARE(linked.held(), "1 0 0");
        linked.server().quote("XAUUSD", 1989);
        linked.run(1'000);
        QCOMPARE(linked.deals(), "opens 1 expert; closes 1 expert");
    }

    void deliversEachDealOnceThoughLateOrOverSeveralPages() {
        Linked linked(hedging());
        linked.nextRequestMeets({.dealShownAfter = 3'000});
        linked.open();
        for (int i = 0; i < 600; ++i) {
            linked.server().closeByHand(linked.server().openByHand("XAGUSD", 1, 0.01));
        }
        linked.run(6'000);
        std::set<BrokerId> ids;
        const auto deals = linked.app->all<live::Deal>();
        std::ranges::transform(deals, std::inserter(ids, ids.end()), &live::Deal::id);
        QCOMPARE(deals.size(), 1'201U);
        QCOMPARE(ids.size(), 1'201U);
        QCOMPARE(deals.back().entry, 1U);
    }
};

GLASSBOX_TEST(OrderTest)
#include "order_test.moc"
