#pragma once

#include "tests/support/builders.h"
#include "tests/support/live/station.h"
#include "tests/support/test.h"

#include <fmt/core.h>

/// Gold on H1 bars, from half past two on, and playbooks that act at given hours.
namespace gb::test {

inline const std::string tenLots = member("lot", "0.10");
inline const std::string stopAt1990 = member("sl", "1990");
inline const std::string always = allOf({"_price > 0"});

/// Buys at 3, and closes at 6.
inline std::string buyer(const Pieces& held = {}, const Pieces& more = {}) {
    Pieces members = held;
    members.push_back(thenIdle);
    return playbookJson({phase("idle", {atHour(3, "held", {buy({tenLots, stopAt1990})})}),
                         phase("held", {atHour(6, "idle", {closeTrade})}, members)},
                        more);
}

/// Buys whenever it holds nothing.
inline std::string eagerBuyer(const Pieces& more = {}) {
    return playbookJson(
        {phase("idle", {transition("held", always, {buy({tenLots, stopAt1990})})}), phase("held", {}, {thenIdle})},
        more);
}

inline std::string halveAt(int hour, const std::string& name = "half") {
    return managed(name, true, allOf({"_hour >= " + std::to_string(hour)}), R"("partial_close": {"pct": 50})");
}

struct Gold {
    explicit Gold(const std::vector<double>& prices = std::vector<double>(16, 2000))
        : station({hourly(flatAt(prices), 20)}, hourAt(2) + 1'800) {}

    Station* operator->() { return &station; }
    void at(int hour) { station.openBar(hourAt(hour)); }
    terminal::Account& account() { return station.server().account; }
    [[nodiscard]] int positions() { return static_cast<int>(account().positions.size()); }
    [[nodiscard]] std::string phaseName() const { return station.instance().place.phase; }
    [[nodiscard]] int entriesSent() const {
        return static_cast<int>(std::ranges::count_if(
            station.sent, [](const auto& request) { return std::holds_alternative<live::OpenOrder>(request); }));
    }
    /// For the next `times` requests.
    void befall(terminal::Mishap mishap, int times = 1) {
        station.server().mishap = [mishap, times](const auto& /*request*/) mutable {
            return times-- > 0 ? mishap : terminal::Mishap{};
        };
    }
    void restart() {
        station.crash();
        station.start();
        station.run(12'000); // The Expert Advisor keeps a silent program's place for ten seconds.
    }
    /// Each as `lots reason profit`, joined by semicolons.
    std::string trades(journal::Source source = journal::Source::Live) {
        std::string text;
        for (const journal::Entry& entry : station.journal(source)) {
            text += fmt::format("{}{:.2f} {} {:.2f}", text.empty() ? "" : "; ", entry.lots, nameOf(entry.exit->reason),
                                toMoney(entry.profit));
        }
        return text;
    }

    Station station;
};

} // namespace gb::test

#define VERIFY_TOLD(gold, part) VERIFY_CONTAINS((gold)->told(), part)
#define COMPARE_TEXT(actual, expected) QCOMPARE(QString::fromStdString(actual), QString(expected))
#define ARM(gold, ...)                                                                                                 \
    do {                                                                                                               \
        const auto armed = (gold)->arm(__VA_ARGS__);                                                                   \
        VERIFY_OK(armed);                                                                                              \
    } while (false)
