#include "core/sim/report.h"

#include "core/market/session.h"
#include "core/rulebook/environment.h"
#include "core/rulebook/regime.h"
#include "core/sim/caveats.h"
#include "core/sim/models.h"
#include "core/sim/scenario.h"

#include <numeric>

namespace gb::sim {
namespace {

using engine::Trade;

/// `index` gives each trade's group and `name` names a group. Empty groups are left out.
template <typename Index, typename Name>
Breakdown breakDown(const std::vector<Trade>& trades, Index index, Name name) {
    std::vector<TradeStats> groups;
    for (const Trade& trade : trades) {
        const auto group = static_cast<std::size_t>(index(trade));
        groups.resize(std::max(groups.size(), group + 1));
        groups[group].add(trade);
    }
    Breakdown breakdown;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        if (groups[group].trades > 0) {
            breakdown.emplace_back(name(group), groups[group]);
        }
    }
    return breakdown;
}

void addBreakdowns(Report& report) {
    constexpr std::array weekdays{"MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY", "SATURDAY", "SUNDAY"};
    const std::vector<Trade>& trades = report.trades;
    report.bySymbol = breakDown(
        trades, [](const Trade& trade) { return trade.symbol; },
        [&](std::size_t symbol) { return report.symbols[symbol].name; });
    report.bySession = breakDown(
        trades, [](const Trade& trade) { return sessionAt(trade.entryTime); },
        [](std::size_t session) { return nameOf(static_cast<Session>(session)); });
    report.byWeekday = breakDown(
        trades, [](const Trade& trade) { return weekdayOfDay(dayOf(trade.entryTime)); },
        [&](std::size_t day) { return weekdays[day]; });
    report.byDirection = breakDown(
        trades, [](const Trade& trade) { return trade.side == engine::Side::Sell; },
        [](std::size_t isShort) { return isShort == 0 ? "LONG" : "SHORT"; });
    report.byExitReason = breakDown(
        trades, [](const Trade& trade) { return trade.exitReason; },
        [](std::size_t reason) { return nameOf(static_cast<engine::ExitReason>(reason)); });
}

/// Notes the rulebook's window in which each order was placed.
class PlacingRecorder final : public engine::Recorder {
public:
    explicit PlacingRecorder(const rulebook::Regime* rules) : rules_(rules) {}

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true}; }

    void record(const engine::Event& event) override {
        if (const auto* sent = std::get_if<engine::events::RequestSent>(&event.what)) {
            placedAt_.try_emplace(sent->request.ticket, event.time);
        }
    }

    [[nodiscard]] Breakdown bySession(const std::vector<Trade>& trades) const {
        using rulebook::KillZone;
        const std::array names{nameOf(KillZone::Asia), nameOf(KillZone::London), nameOf(KillZone::NewYork),
                               rulebook::silverBulletSession, rulebook::otherSession};
        const auto sessionOf = [&](const Trade& trade) {
            const auto placed = placedAt_.find(trade.ticket); // A recording can start after its order was placed.
            const UtcSeconds time = placed == placedAt_.end() ? trade.entryTime : placed->second;
            return std::ranges::find(names, hoursAt(rules_->at(time), time).session) - names.begin();
        };
        return breakDown(trades, sessionOf, [&](std::size_t session) { return names[session]; });
    }

private:
    const rulebook::Regime* rules_;
    std::map<engine::Ticket, UtcSeconds> placedAt_;
};

Report describe(const Scenario& scenario, Run& run) {
    const Settings& settings = scenario.settings();
    Report report{.settings = settings,
                  .firstBar = std::numeric_limits<UtcSeconds>::max(),
                  .lastBar = std::numeric_limits<UtcSeconds>::min()};
    for (const auto& history : scenario.histories()) {
        const Bars& bars = history->bars;
        const auto [first, end] = barsInPeriod(bars, settings);
        report.symbols.push_back(history->symbol);
        report.baseTimeframe = bars.timeframe;
        report.firstBar = std::min(report.firstBar, bars.time[first]);
        report.lastBar = std::max(report.lastBar, bars.time[end - 1]);
        report.bars += static_cast<std::int64_t>(end - first);
        report.synthetic = report.synthetic || history->synthetic;
    }
    report.finalBalance = run.equityCurve().back().balance;
    report.metrics = run.metrics();
    report.equity = run.equityCurve();
    report.monthEnds = run.monthEnds();
    report.tallies = run.state().tallies;
    report.drawdownReached = run.state().ledgers.front().drawdownReached;
    report.trades = run.takeTrades();
    addBreakdowns(report);
    return report;
}

/// False when it was cancelled.
bool priceHoldRules(const Scenario& scenario, Report& report, const Progress& progress) {
    HoldFigures& holds = report.holds;
    holds.netProfit = holds.netProfitWithoutAny = report.metrics.netProfit();
    if (holds.rules.empty()) {
        return true;
    }
    const auto addByDay = [&](const std::vector<Trade>& trades, Cents HoldFigures::Day::* total) {
        for (const Trade& trade : trades) {
            holds.days[dayOf(scenario.histories()[trade.symbol]->clock.toLocal(trade.exitTime))].*total +=
                trade.netProfit();
        }
    };
    addByDay(report.trades, &HoldFigures::Day::netProfit);
    if (holds.total.blocked == 0 || scenario.markets().recording) {
        // Without rules that blocked nothing, the run would be the same. A recording can only go the way that it went.
        addByDay(report.trades, &HoldFigures::Day::netProfitWithoutAny);
        for (HoldFigures::Rule& rule : holds.rules) {
            rule.netProfitWithout = holds.netProfit;
        }
        return true;
    }
    auto rerun = [&, runs = 0.0](std::vector<std::size_t> ignored) mutable {
        auto run = scenario.start({.ignoredHolds = std::move(ignored)});
        const double share = 1 / static_cast<double>(holds.rules.size() + 1);
        ++runs;
        return run->runToEnd(progress.part((runs - 1) * share, runs * share)) ? std::move(run) : nullptr;
    };
    std::vector<std::size_t> all(holds.rules.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    const auto withoutAny = rerun(all);
    if (!withoutAny) {
        return false;
    }
    holds.netProfitWithoutAny = withoutAny->metrics().netProfit();
    addByDay(withoutAny->trades(), &HoldFigures::Day::netProfitWithoutAny);
    for (const std::size_t name : all) {
        HoldFigures::Rule& rule = holds.rules[name];
        rule.netProfitWithout = all.size() == 1 ? holds.netProfitWithoutAny : holds.netProfit;
        if (all.size() > 1 && rule.counts.blocked > 0) {
            const auto without = rerun({name});
            if (!without) {
                return false;
            }
            rule.netProfitWithout = without->metrics().netProfit();
        }
    }
    return true;
}

} // namespace

Breakdown breakdownByModel(const std::vector<Trade>& trades) {
    return breakDown(
        trades, [](const Trade& trade) { return modelNamed(trade.origin).value_or(rulebook::Model{}); },
        [](std::size_t model) { return nameOf(rulebook::allModels[model]); });
}

Result<Report> simulate(const Scenario& scenario, const std::vector<engine::Recorder*>& recorders,
                        const Progress& progress) {
    const std::vector<std::string>& holdNames = scenario.playbook().holdNames;
    const double firstShare = 1 / static_cast<double>(holdNames.size() + 1);
    HoldRecorder holds(holdNames);
    const auto run = scenario.start();
    run->attach(holds);
    PlacingRecorder placings(scenario.rules().get());
    if (scenario.rules()) {
        run->attach(placings);
    }
    for (engine::Recorder* recorder : recorders) {
        run->attach(*recorder);
    }
    if (!run->runToEnd(progress.part(0, firstShare))) {
        return cancelled();
    }
    Report report = describe(scenario, *run);
    report.holds = holds.take();
    if (scenario.rules()) {
        report.bySession = placings.bySession(report.trades);
        report.byModel = scenario.rules()->tradesAlone ? breakdownByModel(report.trades) : Breakdown();
    }
    if (!priceHoldRules(scenario, report, progress.part(firstShare, 1))) {
        return cancelled();
    }
    addCaveats(scenario, report);
    return report;
}

} // namespace gb::sim
