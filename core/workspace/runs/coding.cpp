#include "core/workspace/runs/coding.h"

#include "core/engine/loss_watch.h"
#include "core/workspace/runs/event_coding.h"
#include "core/workspace/runs/rules_coding.h"

#include <numeric>

namespace gb::workspace {
namespace archive {

void fields(auto& io, sim::Settings& v) {
    engine::AccountSettings& account = v.account;
    sim::Costs& costs = v.costs;
    io(v.from, v.to, account.balance, account.currency, account.leverage, account.drawdownPause, costs.spreadPoints,
       costs.minSpreadPoints, costs.slippagePoints, costs.commissionPerLot, costs.swapLongPerLot, costs.swapShortPerLot,
       v.quoteRate);
}

void fields(auto& io, sim::TradeStats& v) {
    io(v.trades, v.wins, v.losses, v.grossProfit, v.grossLoss, v.largestWin, v.largestLoss, v.lossesInARow,
       v.mostLossesInARow, v.sumOfR, v.tradesWithR, v.totalSeconds, v.longestSeconds, v.spreadCost, v.slippageCost,
       v.commission, v.swap, v.tradesWithoutSpread, v.bothLevelsReached);
}

void fields(auto& io, sim::Metrics& v) {
    io(static_cast<sim::TradeStats&>(v), v.equity, v.peakEquity, v.lowestEquity, v.maxDrawdown, v.maxDrawdownPercent);
}

void fields(auto& io, sim::EquityPoint& v) {
    io(v.time, v.equity, v.balance, v.deepestDrawdown);
}

void fields(auto& io, sim::MonthEnd& v) {
    io(v.year, v.month, v.equity);
}

void fields(auto& io, engine::Tallies& v) {
    io(v.refusals, v.cappedRiskSizes, v.cappedStatedLots, v.unfilledOrders);
}

void fields(auto& io, sim::HoldCounts& v) {
    io(v.exitAttempts, v.blocked, v.longestStreak, v.warnings, v.expiries, v.evaluations, v.trueEvaluations);
}

void fields(auto& io, sim::HoldFigures::Rule& v) {
    io(v.name, v.counts, v.netProfitWithout);
}

void fields(auto& io, sim::HoldFigures::Day& v) {
    io(v.counts, v.netProfit, v.netProfitWithoutAny);
}

void fields(auto& io, sim::HoldFigures& v) {
    io(v.total, v.rules, v.days, v.netProfit, v.netProfitWithoutAny);
}

void fields(auto& io, sim::Report& v) {
    io(v.baseTimeframe, v.firstBar, v.lastBar, v.bars, v.synthetic, v.finalBalance, v.metrics, v.trades, v.equity,
       v.monthEnds, v.tallies, v.drawdownReached, v.holds, v.bySymbol, v.bySession, v.byWeekday, v.byDirection,
       v.byExitReason, v.notices, v.warnings, v.assumptions);
}

} // namespace archive

namespace coding {
namespace {

struct EventWriter final : engine::Recorder {
    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true}; }

    void record(const engine::Event& event) override {
        if (sim::changesSomething(event)) {
            out(event);
        }
    }

    archive::Writer out;
};

template <typename Value>
std::string encodeWhole(const Value& value) {
    archive::Writer out;
    out(value);
    return std::move(out.bytes);
}

/// Nothing unless the bytes hold just that value.
template <typename Value>
std::optional<Value> decodeWhole(std::string_view bytes) {
    archive::Reader in(bytes);
    Value value;
    in(value);
    return in.finished() ? std::optional(value) : std::nullopt;
}

} // namespace

std::string encode(const sim::Settings& settings) {
    return encodeWhole(settings);
}

std::optional<sim::Settings> decodeSettings(std::string_view bytes) {
    return decodeWhole<sim::Settings>(bytes);
}

std::string encode(const engine::LossLimits& limits) {
    return encodeWhole(limits);
}

std::optional<engine::LossLimits> decodeLossLimits(std::string_view bytes) {
    const auto limits = decodeWhole<engine::LossLimits>(bytes);
    return limits && checkLossLimits(*limits) ? limits : std::nullopt;
}

std::string encode(const Rules& rules) {
    const RulesRequest& request = rules.request;
    archive::Writer out;
    out(request.source, request.changes, request.calendar ? std::optional(*request.calendar) : std::nullopt,
        rules.memory);
    return std::move(out.bytes);
}

std::optional<Rules> decodeRules(std::string_view bytes) {
    archive::Reader in(bytes);
    Rules rules;
    auto calendar = std::make_optional<rulebook::Calendar>(); // Were it empty, GCC would warn of what is never read.
    in(rules.request.source, rules.request.changes, calendar, rules.memory);
    if (calendar) {
        in.require(std::ranges::is_sorted(calendar->events, {}, &rulebook::NewsEvent::time));
        rules.request.calendar = std::make_shared<const rulebook::Calendar>(std::move(*calendar));
    }
    return in.finished() && !rules.request.source.empty() ? std::optional(std::move(rules)) : std::nullopt;
}

std::optional<std::string> encodeEvents(const research::Transcript& transcript, const Progress& progress) {
    EventWriter writer;
    return transcript.replayChanges(writer, progress) ? std::optional(std::move(writer.out.bytes)) : std::nullopt;
}

std::optional<std::vector<engine::Event>> decodeEvents(std::string_view bytes, archive::Texts& texts) {
    archive::Reader in(bytes, &texts);
    std::vector<engine::Event> events;
    while (!in.atEnd()) {
        in(events.emplace_back());
    }
    return in.finished() ? std::optional(std::move(events)) : std::nullopt;
}

std::string encode(const Outcome& outcome) {
    std::vector<std::int64_t> steps(outcome.tickTimes.size());
    std::adjacent_difference(outcome.tickTimes.begin(), outcome.tickTimes.end(), steps.begin());
    archive::Writer out;
    out(outcome.report, outcome.whyNoTrade, steps);
    return std::move(out.bytes);
}

std::optional<Outcome> decodeOutcome(std::string_view bytes, archive::Texts& texts) {
    archive::Reader in(bytes, &texts);
    Outcome outcome;
    std::vector<UtcSeconds>& times = outcome.tickTimes;
    in(outcome.report, outcome.whyNoTrade, times);
    // Unsigned, so that nonsense wraps round and is then found out of order.
    std::partial_sum(times.begin(), times.end(), times.begin(), std::plus<std::uint64_t>());
    in.require(!times.empty() && std::ranges::is_sorted(times));
    return in.finished() ? std::optional(std::move(outcome)) : std::nullopt;
}

} // namespace coding
} // namespace gb::workspace
