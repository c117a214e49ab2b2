#include "tests/core/mt5/linked.h"
#include "tests/support/terminal/faults.h"
#include "tests/support/test.h"

using namespace gb;
using namespace gb::test;
using Kind = live::Outcome::Kind;

namespace {

constexpr double entryLots = 0.08;
constexpr double keptLots = 0.02;

/// What a client of the link would store, so it outlives the app.
struct Records {
    std::map<live::RequestId, Kind> entries;
    std::set<live::BrokerId> deals;
    std::set<live::BrokerId> closedWhole;
    std::vector<UtcSeconds> bars{thursdayNoon - 60};
    int repeatedDeals = 0;
};

/// Opens positions, closes each in part, and a while later whole, while either side is killed at random.
class Soak {
public:
    Soak(bool hedging, std::uint64_t seed) : linked(hedging), dice_(seed) { resume(); }

    void turn(bool rough) {
        if (rough && dice_.chance(0.003)) {
            linked.restartApp();
            resume();
        } else if (rough && dice_.chance(0.003)) {
            linked.stopTerminal(&terminal::Terminal::crash);
        } else if (!linked.terminal().isRunning() && dice_.chance(0.2)) {
            linked.startTerminal();
        }
        if (rough && linked.link().status().takesEntries() && dice_.chance(0.4)) {
            live::OpenOrder order = buyGold(entryLots);
            order.symbol = dice_.chance(0.9) ? "XAUUSD" : "XAGUSD";
            order.lots = order.symbol == "XAUUSD" ? entryLots : keptLots;
            records.entries[linked.send(order)] = Kind::Unresolved;
        }
        linked.step(500);
        for (const live::LinkEvent& event : std::exchange(linked.app->events, {})) {
            note(event, rough);
        }
    }

    Linked linked;
    Records records;

private:
    void resume() {
        dealsOfThisRun_.clear();
        asking_.clear();
        linked.link().subscribe("XAUUSD", Timeframe::M1, records.bars.back());
        for (const auto& [id, kind] : records.entries) {
            if (kind == Kind::Unresolved) {
                linked.link().follow(id);
            }
        }
    }

    void note(const live::LinkEvent& event, bool closing) {
        if (const auto* outcome = std::get_if<live::Outcome>(&event)) {
            if (records.entries.contains(outcome->request)) {
                records.entries[outcome->request] = outcome->kind;
            }
            std::erase_if(asking_, [&](const auto& each) { return each.second == outcome->request; });
        } else if (const auto* deal = std::get_if<live::Deal>(&event)) {
            records.deals.insert(deal->id);
            records.repeatedDeals += dealsOfThisRun_.insert(deal->id).second ? 0 : 1;
        } else if (const auto* closed = std::get_if<live::ClosedBar>(&event)) {
            records.bars.push_back(closed->bar.time);
        } else if (const auto* snapshot = std::get_if<live::Snapshot>(&event); snapshot && closing) {
            std::ranges::for_each(snapshot->positions, [this](const live::Position& each) { manage(each); });
        }
    }

    void manage(const live::Position& position) {
        const bool old = linked.server().now() / 1'000 - position.opened > 5;
        if (asking_.contains(position.id) || (!old && position.lots <= keptLots)) {
            return;
        }
        if (old) {
            records.closedWhole.insert(position.id);
        }
        asking_[position.id] = linked.send(live::ClosePosition{position.id, old ? 0 : keptLots});
    }

    terminal::Dice dice_;
    std::set<live::BrokerId> dealsOfThisRun_;
    std::map<live::BrokerId, live::RequestId> asking_;
};

} // namespace

class SoakTest : public QObject {
    Q_OBJECT

private slots:
    void noOrderIsDoubledOrLost_data() {
        QTest::addColumn<bool>("hedging");
        QTest::newRow("hedging") << true;
        QTest::newRow("netting") << false;
    }

    void noOrderIsDoubledOrLost() {
        QFETCH(const bool, hedging);
        const auto seed = static_cast<std::uint64_t>(qEnvironmentVariableIntValue("GLASSBOX_SOAK_SEED"));
        Soak soak(hedging, seed);
        Linked& linked = soak.linked;
        const Records& records = soak.records;
        linked.account().balance = 1e7;
        linked.terminal().wire.meddler = terminal::atRandom(terminal::MessageFaults{0.05, 0.05, 0.05}, seed + 1);
        linked.server().mishap = terminal::atRandom(terminal::BrokerFaults{0.05, 0.1, 0.03, 0.1, 0.1, 0.005}, seed + 2);
        for (int turn = 0; turn < 50'000 && records.entries.size() < 1'000; ++turn) {
            soak.turn(true);
        }
        QCOMPARE(records.entries.size(), 1'000U);
        linked.stopMeddling();
        linked.server().mishap = {};
        for (int turn = 0; turn < 500; ++turn) {
            soak.turn(false);
        }

        std::map<live::RequestId, int> fills;
        std::set<live::BrokerId> deals;
        std::map<terminal::Ticket, double> lotsLeft;
        for (const auto& [ticket, deal] : linked.account().deals) {
            deals.insert(static_cast<live::BrokerId>(ticket));
            const bool opens = deal.entry == mql::DEAL_ENTRY_IN;
            QVERIFY(opens ? deal.position == deal.order : deal.entry == mql::DEAL_ENTRY_OUT);
            fills[static_cast<live::RequestId>(deal.magic)] += opens ? 1 : 0;
            lotsLeft[deal.position] += opens ? deal.lots : -deal.lots;
            QVERIFY(opens || records.closedWhole.contains(static_cast<live::BrokerId>(deal.position)) ||
                    lotsLeft[deal.position] > keptLots - 1e-9);
        }
        QVERIFY2(fills.size() > (hedging ? 800U : 50U), qPrintable(QString::number(fills.size())));
        for (const auto& [id, kind] : records.entries) {
            QVERIFY(kind != Kind::Unresolved);
            QCOMPARE(fills[id], kind == Kind::Done ? 1 : 0);
        }
        QVERIFY(records.deals == deals);
        QCOMPARE(records.repeatedDeals, 0);
        for (const terminal::Position& position : linked.account().positions) {
            QCOMPARE(position.stop, 1990.0);
        }
        QCOMPARE(records.bars.back(), (linked.server().now() / 60'000 - 1) * 60);
        QVERIFY(std::ranges::adjacent_find(records.bars, [](UtcSeconds a, UtcSeconds b) { return b != a + 60; }) ==
                records.bars.end());
    }
};

GLASSBOX_TEST(SoakTest)
#include "soak_test.moc"
