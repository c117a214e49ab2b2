#pragma once

#include "core/playbook/load.h"
#include "core/sim/report.h"
#include "core/sim/scenario.h"

/// Small playbooks and markets for tests. Playbook pieces are JSON text.
namespace gb::test {

using Pieces = std::vector<std::string>;

/// Each rule is `left operator right`, or a group's JSON.
std::string allOf(const Pieces& rules);
std::string anyOf(const Pieces& rules);
/// `more` is further members, such as `"priority": 1`.
std::string transition(const std::string& to, const std::string& condition, const Pieces& actions = {},
                       const std::string& more = {});
/// A transition at that UTC hour.
std::string atHour(int hour, const std::string& to, const Pieces& actions = {});
/// `"key": {"expr": "…"}`
std::string member(const std::string& key, const std::string& expression);
std::string buy(const Pieces& members = {});
std::string sell(const Pieces& members = {});
std::string setVariable(const std::string& name, const std::string& expression);
inline const std::string closeTrade = R"({"close_trade": true})";
inline const std::string thenIdle = R"("on_trade_closed": {"to": "idle"})";
/// `"position_management": […]`; each rule is made with `managed`.
std::string management(const Pieces& rules);
std::string managed(const std::string& name, bool once, const std::string& condition, const std::string& action);
/// It is evaluated on H1.
std::string phase(const std::string& name, const Pieces& transitions, const Pieces& more = {});
/// `more` is further top-level members; `indicators` is empty unless it is among them.
std::string playbookJson(const Pieces& phases, const Pieces& more = {});

/// The only zone that it knows is `Plus2`.
playbook::Loaded loadPlaybook(const std::string& json);

struct Candle {
    double open = 0;
    double high = 0;
    double low = 0;
    double close = 0;
};

/// Midnight UTC of a Tuesday, plus `hours`.
UtcSeconds hourAt(int hours);
/// Candles that stay at each price.
std::vector<Candle> flatAt(const std::vector<double>& prices);
/// H1 bars in UTC from `hourAt(0)`. Gold has 2 digits; other symbols have as many as they can.
std::shared_ptr<History> hourly(const std::vector<Candle>& candles, int spreadPoints = 0,
                                const std::string& symbol = "XAUUSD");

/// As a plain OHLC file.
std::string csvOf(const History& history);

/// These throw if the playbook or the settings are refused.
sim::Scenario scenarioOf(const std::string& json, const sim::Markets& markets, const sim::Settings& settings = {});
sim::Report backtest(const std::string& json, const sim::Markets& markets, const sim::Settings& settings = {});

/// Each as `hour SIDE lots entry > hour exit reason net`, joined by semicolons.
std::string describeTrades(const sim::Report& report);
/// Each as `code count`, joined by semicolons.
std::string describeRefusals(const engine::Tallies& tallies);

class EventLog final : public engine::Recorder {
public:
    explicit EventLog(engine::Topics topics = {true, true, true}) : topics_(topics) {}

    [[nodiscard]] engine::Topics topics() const override { return topics_; }
    void record(const engine::Event& event) override { events.push_back(event); }

    template <typename What>
    [[nodiscard]] std::vector<What> all() const {
        std::vector<What> found;
        for (const engine::Event& event : events) {
            if (const auto* what = std::get_if<What>(&event.what)) {
                found.push_back(*what);
            }
        }
        return found;
    }

    std::vector<engine::Event> events;

private:
    engine::Topics topics_;
};

} // namespace gb::test
