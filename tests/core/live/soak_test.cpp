#include "core/market/demo_market.h"
#include "core/workspace/live/days.h"
#include "tests/core/live/gold.h"
#include "tests/support/terminal/faults.h"

using namespace gb;
using namespace gb::test;
using terminal::Terminal;

namespace {

constexpr int playbooks = 6;

/// Enters whenever it can, in lots by which its trades are known; halves, trails, and leaves after two minutes.
std::string busy(int number) {
    const char* away = number % 2 == 0 ? "-" : "+";
    Pieces order{member("lot", fmt::format("{}", 0.08 * (number + 1))),
                 member("sl", fmt::format("_price {} 4 * ind.atr.value", away))};
    if (number >= 4) {
        order.push_back(member("limit", fmt::format("_price {} _spread", away)));
        order.emplace_back(R"("expires": {"bars": 2, "timeframe": "M1"})");
    }
    const std::string entry = number % 2 == 0 ? buy(order) : sell(order);
    const std::string rules =
        management({managed("half", true, always, R"("partial_close": {"pct": 50})"),
                    managed("trail", false, always, R"("trail_sl": {"distance": {"expr": "3 * ind.atr.value"}})")});
    const Pieces leave = number < 2 ? Pieces{closeTrade, entry} : Pieces{closeTrade};
    const std::string json =
        playbookJson({phase("idle", {transition("held", always, {entry})}),
                      phase("held", {transition(number < 2 ? "held" : "idle", allOf({"trade.minutes >= 2"}), leave)},
                            {rules, thenIdle})},
                     {R"("indicators": [{"id": "atr", "name": "ATR", "timeframe": "M1", "params": {"period": 14}}])",
                      R"("risk": {"max_lot": 1, "max_daily_trades": 5000, "max_drawdown_pct": 90})"});
    return QString::fromStdString(json)
        .replace("H1", "M1")
        .replace(R"("test")", QString(R"("busy%1")").arg(number))
        .toStdString();
}

std::shared_ptr<const History> twoDaysOf(const std::string& symbol, UtcSeconds start) {
    History history = demoHistory(symbol).value();
    Bars bars;
    for (std::size_t bar = history.bars.firstAtOrAfter(start - 7'200);
         history.bars.time[bar] < start + 2 * secondsPerDay; ++bar) {
        bars.append(history.bars.at(bar));
    }
    history.bars = std::move(bars);
    return std::make_shared<const History>(std::move(history));
}

/// What the terminal's deals say of a position.
struct Dealt {
    LotSteps opened = 0;
    LotSteps closed = 0;
    Cents profit = 0;
};

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandOrdersSurviveEverything() {
        const auto seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("GLASSBOX_SOAK_SEED"));
        const UtcSeconds start = fromCivil({2024, 3, 5, 2}).value();
        Station station({twoDaysOf("XAUUSD", start), twoDaysOf("EURUSD", start)}, start);
        station.server().instrument("XAUUSD").rules.commissionPerLot = 3.5;
        for (int number = 0; number < playbooks; ++number) {
            ARM(&station, busy(number));
        }
        const int restarts = storm(station, seed);
        QVERIFY(!QTest::currentTestFailed());
        const terminal::Account& account = station.server().account;

        // Every position is known to exactly one instance, and has its stop.
        const live::Status status = station.engine().status();
        QCOMPARE(std::ranges::count(status.holdings, live::HoldingStatus::Owner::Stray, &live::HoldingStatus::owner),
                 0);
        QVERIFY(!account.positions.empty());
        QCOMPARE(std::ranges::count_if(status.instances, &live::InstanceStatus::isOpen), std::ssize(account.positions));
        QVERIFY(std::ranges::all_of(account.positions, [](const auto& position) { return position.stop > 0; }));
        station.engine().setKillSwitch(true);
        station.run(30'000);
        QVERIFY(account.positions.empty() && account.orders.empty() && station.engine().status().held().empty());

        std::map<std::int64_t, Dealt> dealt;
        std::set<std::uint64_t> magics;
        for (const auto& [ticket, deal] : account.deals) {
            Dealt& position = dealt[static_cast<std::int64_t>(deal.position)];
            const bool opens = deal.entry == mql::DEAL_ENTRY_IN;
            QVERIFY2(!opens || magics.insert(deal.magic).second, "An entry was carried out twice");
            (opens ? position.opened : position.closed) += std::llround(deal.lots * 100);
            position.profit += roundCents(100 * deal.profit) + roundCents(100 * deal.commission);
        }
        const std::vector<journal::Entry> entries = station.journal();
        QCOMPARE(entries.size(), dealt.size());
        std::map<std::string, UtcSeconds> lastExit;
        for (const journal::Entry& entry : entries) {
            const auto position = dealt.extract(entry.ticket);
            QVERIFY(position);
            QCOMPARE(std::llround(entry.lots * 100), position.mapped().opened);
            QCOMPARE(position.mapped().closed, position.mapped().opened);
            QCOMPARE(entry.profit, position.mapped().profit);
            UtcSeconds& last = lastExit[entry.setup->playbookId + entry.setup->symbol];
            QVERIFY2(entry.openTime >= std::exchange(last, entry.exit->time), "An instance held two positions");
        }
        checkRecordings(station, entries);
        qInfo("%zu positions, %zu requests, %d restarts", entries.size(), station.sent.size(), restarts);
    }

private:
    /// Until a thousand entries have filled; then six calm minutes. Gives the number of restarts of either side.
    static int storm(Station& station, std::uint64_t seed) {
        terminal::Dice dice(seed);
        Terminal& terminal = station.rig.terminal();
        terminal.wire.meddler =
            atRandom(terminal::MessageFaults{.drop = 0.02, .delay = 0.01, .repeat = 0.02}, seed + 1);
        station.server().mishap = atRandom(terminal::BrokerFaults{.requote = 0.05,
                                                                  .partial = 0.05,
                                                                  .timeout = 0.02,
                                                                  .dropLevels = 0.05,
                                                                  .lateDeal = 0.05,
                                                                  .crash = 0.002},
                                           seed + 2);
        station.beforeSend = [&](const auto&) { dice.chance(0.002) ? throw PowerCut() : void(); };
        station.beforeSave = [&]() -> Result<void> {
            if (dice.chance(0.004)) {
                throw PowerCut();
            }
            return dice.chance(0.004) ? fail("The disk is full.", "Make room.") : Result<void>();
        };
        const auto& deals = station.server().account.deals;
        const auto opened = [&] {
            return std::ranges::count_if(deals,
                                         [](const auto& each) { return each.second.entry == mql::DEAL_ENTRY_IN; });
        };
        int restarts = 0;
        std::map<terminal::Ticket, int> secondsWithoutStop;
        for (int second = 0; second % 60 != 0 || (opened() < 1'000 && second < 100'000); ++second) {
            if (dice.chance(0.001)) {
                station.crash();
            } else if (dice.chance(0.0005) && terminal.isRunning()) {
                station.rig.stopTerminal(&Terminal::crash);
            } else if (!station.isRunning() && dice.chance(0.1)) {
                station.start();
                ++restarts;
            } else if (!terminal.isRunning() && dice.chance(0.1)) {
                restarts += station.rig.startTerminal() ? 1 : 0;
            } else if (dice.chance(0.002)) {
                station.journal();
            }
            station.step(1'000);
            for (const terminal::Position& position : station.server().account.positions) {
                if (position.stop == 0 && terminal.isRunning()) {
                    ++secondsWithoutStop[position.identifier];
                }
            }
        }
        QTest::qVerify(opened() >= 1'000, "opened() >= 1'000", "", __FILE__, __LINE__);
        const bool stopsCameBack =
            std::ranges::all_of(secondsWithoutStop, [](const auto& each) { return each.second < 15; });
        QTest::qVerify(stopsCameBack, "stopsCameBack", "", __FILE__, __LINE__);
        terminal.wire.meddler = {};
        station.server().mishap = {};
        station.beforeSend = {};
        station.beforeSave = {};
        if (!terminal.isRunning()) {
            station.rig.startTerminal();
        }
        if (!station.isRunning()) {
            station.start();
        }
        station.run(400'000 - station.server().now() % 60'000, 1'000);
        return restarts;
    }

    /// The recordings, run again, end in the journal's trades.
    static void checkRecordings(Station& station, const std::vector<journal::Entry>& entries) {
        std::multiset<std::pair<UtcSeconds, Cents>> replayed;
        for (const auto days = workspace::recordedDays(station.folder.path(), workspace::Book::Terminal);
             const workspace::RecordedDay& day : *days) {
            const auto run = workspace::replayDay(station.folder.path(), workspace::Book::Terminal, day.key);
            VERIFY_OK(run);
            for (const engine::Trade& trade : run->report.trades) {
                if (trade.exitReason != engine::ExitReason::EndOfData) {
                    replayed.emplace(trade.entryTime, trade.netProfit());
                }
            }
        }
        std::multiset<std::pair<UtcSeconds, Cents>> journalled;
        for (const journal::Entry& entry : entries) {
            journalled.emplace(entry.openTime, entry.profit);
        }
        QCOMPARE(replayed.size(), journalled.size());
        QVERIFY(replayed == journalled);
    }
};

GLASSBOX_TEST(SoakTest)
#include "soak_test.moc"
