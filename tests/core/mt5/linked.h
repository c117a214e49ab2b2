#pragma once

#include "tests/support/terminal/rig.h"

namespace gb::test {

using State = live::LinkStatus::State;

/// Noon UTC on a Thursday. The market closes at 22:00 on Friday, and opens at 22:00 on Sunday.
inline constexpr UtcSeconds thursdayNoon = 1'704'369'600;
inline constexpr UtcSeconds fridayClose = thursdayNoon + 34 * secondsPerHour;
inline constexpr UtcSeconds sundayOpen = fridayClose + 2 * secondsPerDay;

/// XAUUSD and XAGUSD in M1 bars from Monday, on a clock two hours ahead of UTC.
/// Each bar opens and closes at 2000.00 and strays by 0.50, with a spread of 0.20.
const std::vector<std::shared_ptr<const History>>& quietMarket();

/// At market, with a stop at 1990 and a target at 2010.
live::OpenOrder buyGold(double lots = 1);
live::OpenOrder limitAt(double price);

/// A terminal on the quiet market and an app, linked and ready.
class Linked : public terminal::Rig {
public:
    explicit Linked(bool hedging = true, UtcSeconds start = thursdayNoon);

    /// Kills the app, and opens another that is told of every deal since the start.
    void restartApp();
    void restartTerminal();

    live::RequestId send(const live::TradeRequest& request);
    /// Sends it and runs until its first outcome, which it gives as `told` does.
    std::string trade(const live::TradeRequest& request);
    /// Throws unless a position opens.
    live::BrokerId open(const live::OpenOrder& order = buyGold());
    /// Each outcome as `kind code`, with `!` if the breaker counts it, joined by semicolons.
    [[nodiscard]] std::string told(live::RequestId id) const;

    /// Runs until the reply comes.
    Result<live::Reply::Value> replyTo(live::QueryId query);
    /// The problem in the reply; empty if there is none.
    std::string problemWith(const live::Query& query);
    template <typename Value>
    Value answerTo(const live::Query& query) {
        return std::get<Value>(replyTo(link().ask(query)).value());
    }

    /// Every message in the lane that holds `part` meets this fate.
    void meddle(terminal::Lane lane, const std::string& part, const terminal::Fate& fate);
    void stopMeddling() { terminal().wire.meddler = {}; }
    void nextRequestMeets(const terminal::Mishap& mishap);

    [[nodiscard]] mt5::Bridge& link() const { return *app->link; }
    [[nodiscard]] State state() const { return link().status().state; }
    terminal::Account& account() { return server().account; }
    terminal::Desktop& desktop() { return terminal().desktop; }
    terminal::Instrument& gold() { return server().instrument("XAUUSD"); }
    /// The broker's positions, each as `lots stop target`, joined by semicolons.
    std::string held();
    /// The deals that the app was told of, each as `effect lots cause`, joined by semicolons.
    [[nodiscard]] std::string deals() const;

    terminal::App* app = nullptr;
    live::RequestId lastRequest = 0;

private:
    UtcSeconds start_;
};

} // namespace gb::test
