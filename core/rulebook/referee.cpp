#include "core/rulebook/referee.h"

#include "core/base/numbers.h"
#include "core/engine/desk.h"
#include "core/rulebook/refusals.h"

#include <ranges>

namespace gb::rulebook {
namespace {

using engine::Instance;
using engine::Order;
using engine::Refusal;
using engine::State;

/// With several symbols, one's quote can be older than the tick; live, it can be newer.
UtcSeconds presentOf(const State& state, std::size_t symbol) {
    return std::max(state.time, state.market.quote(symbol).time);
}

std::optional<Refusal> firstFailure(const std::vector<Check>& checks) {
    const auto failed = std::ranges::find(checks, false, &Check::passed);
    return failed == checks.end() ? std::nullopt : std::optional(failed->facts);
}

/// The most that lose no more than the rules' share of the balance at the order's stop.
LotSteps lotsAllowed(const Rules& rules, const Order& order, std::size_t symbol, const State& state) {
    const SymbolSpec& spec = state.market.spec(symbol);
    const Ticks stop = order.levels.stop.value_or(0);
    const double centsPerStep = state.market.centsOf(symbol, std::max<Ticks>(std::abs(order.price - stop), 1), 1, stop);
    const double steps = static_cast<double>(state.balance) * rules.risk.riskPerTrade / centsPerStep;
    return std::max<LotSteps>(0, spec.toLotSteps(steps * spec.lotStep));
}

void addLevelChecks(const RiskRules& risk, const Order& order, std::vector<Check>& checks) {
    const auto& [stop, target] = order.levels;
    // A stop on the wrong side gives no ratio; the gate refuses it for what it is.
    if (stop && target && signOf(order.side) * (order.price - *stop) > 0) {
        const double ratio = static_cast<double>(*target - order.price) / static_cast<double>(order.price - *stop);
        checks.push_back(
            {{refusals::minRewardToRisk, ratio, risk.minRewardToRisk}, atLeast(ratio, risk.minRewardToRisk)});
        checks.push_back(
            {{refusals::maxRewardToRisk, ratio, risk.maxRewardToRisk}, atMost(ratio, risk.maxRewardToRisk)});
    }
    checks.push_back({{refusals::noStop}, stop.has_value()});
}

/// Whether the last base bar, or the present quote, has been where the order would have taken its profit.
bool targetTraded(const Order& order, const History& history, const engine::Cursor& cursor) {
    if (!order.levels.target) {
        return false;
    }
    const Bars& bars = history.bars;
    const auto bar = static_cast<std::size_t>(cursor.closedBars[indexOf(bars.timeframe)] - 1);
    const engine::Quote& quote = cursor.quote;
    return order.side == engine::Side::Buy
               ? std::max(history.symbol.toTicks(bars.high[bar]), quote.bid) >= *order.levels.target
               : std::min(history.symbol.toTicks(bars.low[bar]), quote.bid) <= *order.levels.target;
}

} // namespace

Referee::Referee(std::vector<std::shared_ptr<const Reading>> readings, std::vector<Model> seats, Memory memory)
    : readings_(std::move(readings)), seats_(std::move(seats)), memory_(memory) {}

const Referee* Referee::of(const State& state) {
    return state.overseer ? dynamic_cast<const Referee*>(&**state.overseer) : nullptr;
}

void Referee::addEnvironment(std::size_t symbol, const State& state, std::vector<Check>& checks) const {
    const UtcSeconds now = presentOf(state, symbol);
    const Rulebook& rules = regime().at(now);
    const TradingHours hours = hoursAt(rules, now);
    checks.push_back({{refusals::outsideKillZone, static_cast<double>(minuteOn(rules.newYork, now)), 0, hours.session},
                      hours.allowed});
    const NewsFilter& filter = rules.environment.news;
    if (!filter.enabled) {
        return;
    }
    const auto& calendar = regime().calendar;
    const NewsScope scope{filter, state.market.spec(symbol), state.account.currency};
    const auto buffer = static_cast<double>(filter.bufferMinutes);
    const bool covered = calendar && calendar->covers(now);
    if (const NewsEvent* event = calendar ? scope.blackoutAt(*calendar, now) : nullptr) {
        const double minutes = static_cast<double>(now - event->time) / secondsPerMinute;
        checks.push_back({{refusals::newsBlackout, minutes, buffer, event->title}, false});
    } else if (covered) {
        checks.push_back({{refusals::newsBlackout, 0, buffer}});
    }
    if (!covered) {
        checks.push_back({{refusals::noCalendar}, !regime().needsCalendar});
    }
}

Check Referee::dailyLoss(const Rules& rules, Cents equity) const {
    const auto opening = static_cast<double>(memory_.openingEquity);
    const auto lowest = static_cast<double>(std::min(memory_.lowestEquity, equity));
    const double percent = !memory_.day ? 0 : opening > 0 ? 100 * (opening - lowest) / opening : 100;
    const double limit = 100 * rules.risk.maxDailyLoss;
    return {{refusals::maxDailyLoss, percent, limit}, below(percent, limit)};
}

std::vector<Check> Referee::conditions(std::size_t symbol, const State& state) const {
    std::vector<Check> checks;
    addEnvironment(symbol, state, checks);
    checks.push_back(dailyLoss(regime().at(presentOf(state, symbol)), memory_.lowestEquity));
    return checks;
}

std::vector<Check> Referee::checklist(const Order& order, const Instance& instance, const State& state) const {
    const Rulebook& rules = regime().at(presentOf(state, instance.symbol));
    std::vector<Check> checks;
    addEnvironment(instance.symbol, state, checks);
    if (regime().tradesAlone) {
        const Bias bias = reading(instance.symbol).bias(state.market.cursor(instance.symbol));
        checks.push_back({{refusals::biasNeutral, bias.value, rules.bias.neutralThreshold}, bias.side.has_value()});
        if (bias.side) {
            checks.push_back(
                {{refusals::againstBias, bias.value, rules.bias.neutralThreshold}, bias.side == order.side});
        }
    }
    addLevelChecks(rules.risk, order, checks);
    checks.push_back(dailyLoss(rules, state.equity()));
    const auto held = state.elsewhere.positions + std::ranges::count_if(state.instances, [&](const Instance& other) {
                          return &other != &instance && other.holding;
                      });
    const int most = rules.risk.maxOpenPositions;
    checks.push_back(
        {{engine::refusals::maxOpenPositions, static_cast<double>(held), static_cast<double>(most)}, held < most});
    if (regime().tradesAlone) {
        checks.push_back({{refusals::outranked}, justEntered_ != instance.symbol});
    }
    return checks;
}

std::optional<Refusal> Referee::check(Order& order, const Instance& instance, const State& state) const {
    if (auto refusal = firstFailure(checklist(order, instance, state))) {
        return refusal;
    }
    const LotSteps most = lotsAllowed(regime().at(presentOf(state, instance.symbol)), order, instance.symbol, state);
    if (order.lots > most) {
        order.lots = most;
        order.capped = engine::Capped::ByRulebook;
    }
    return std::nullopt;
}

void Referee::markClose(const State& state) {
    memory_.closingEquity = state.equity();
}

void Referee::watch(engine::Execution& execution) {
    State& state = execution.state();
    const Rules& before = *regime().versions[version_].rulebook;
    if (const std::size_t version = regime().versionAt(state.time); std::exchange(version_, version) != version) {
        memory_.changed = true;
        execution.events().change<engine::events::RulesChanged>(nullptr, version);
    }
    followDay(execution, before);
    // Last first, so that a lower limit on positions costs the later models their orders.
    for (Instance& instance : std::views::reverse(state.instances)) {
        const auto& holding = instance.holding;
        if (!holding || holding->stage == engine::Holding::Stage::Open || holding->exit ||
            holding->order.type == engine::OrderType::Market) {
            continue;
        }
        if (const auto cause = reasonToWithdraw(instance, state)) {
            execution.events().change<engine::events::OrderWithdrawn>(&instance, holding->ticket, *cause);
            execution.exit(instance, std::nullopt);
            execution.bookAnswers();
        }
    }
    memory_.changed = false;
}

void Referee::followDay(engine::Execution& execution, const Rules& before) {
    const State& state = execution.state();
    const Cents equity = state.equity();
    // The day opens with what the last one closed with, so that a gap's loss belongs to the day that it opens.
    const Cents lastClose = memory_.closingEquity.value_or(equity);
    for (std::size_t symbol = 0; symbol < readings_.size(); ++symbol) {
        if (const std::int64_t day = state.market.cursor(symbol).day; memory_.day < day) {
            memory_.day = day;
            memory_.openingEquity = memory_.lowestEquity = lastClose;
        }
    }
    const bool wasOpen = dailyLoss(before, memory_.lowestEquity).passed;
    memory_.lowestEquity = std::min({memory_.lowestEquity, lastClose, equity});
    if (const Check now = dailyLoss(*regime().versions[version_].rulebook, equity); wasOpen && !now.passed) {
        execution.events().change<engine::events::Halted>(nullptr, now.facts);
    }
}

std::optional<Refusal> Referee::reasonToWithdraw(const Instance& instance, const State& state) const {
    if (auto refusal = firstFailure(conditions(instance.symbol, state))) {
        return refusal;
    }
    const Order& order = instance.holding->order;
    const engine::Cursor& cursor = state.market.cursor(instance.symbol);
    if (regime().tradesAlone && cursor.quote.time == state.time) {
        if (const History& history = reading(instance.symbol).history(); targetTraded(order, history, cursor)) {
            return Refusal{refusals::targetFirst, history.symbol.toPrice(order.levels.target.value_or(0))};
        }
        if (order.expiry && order.expiry->bars == 1 && cursor.justClosed.contains(order.expiry->timeframe)) {
            return Refusal{refusals::orderExpired};
        }
    }
    return memory_.changed ? objectionOfNewRules(instance, state) : std::nullopt;
}

std::optional<Refusal> Referee::objectionOfNewRules(const Instance& instance, const State& state) const {
    const Rulebook& rules = regime().at(state.time);
    const Order& order = instance.holding->order;
    const std::vector<Model>& models = reading(instance.symbol).scanner(version_).models();
    if (regime().tradesAlone && std::ranges::count(models, seats_[&instance - state.instances.data()]) == 0) {
        return Refusal{refusals::modelDisabled};
    }
    if (auto refusal = firstFailure(checklist(order, instance, state))) {
        return refusal;
    }
    if (const LotSteps most = lotsAllowed(rules, order, instance.symbol, state); order.lots > most) {
        const SymbolSpec& spec = state.market.spec(instance.symbol);
        return Refusal{refusals::riskPerTrade, spec.toLots(order.lots), spec.toLots(most)};
    }
    return std::nullopt;
}

void Referee::decide(engine::Execution& execution) {
    State& state = execution.state();
    for (std::size_t symbol = 0; !seats_.empty() && symbol < readings_.size(); ++symbol) {
        const engine::Cursor& cursor = state.market.cursor(symbol);
        const Rulebook& rules = *regime().versions[version_].rulebook;
        for (const Setup& setup :
             cursor.quote.time == state.time ? reading(symbol).newSetups(cursor) : std::span<const Setup>()) {
            const auto seat = std::ranges::find_if(state.instances, [&](const Instance& instance) {
                return instance.symbol == symbol && seats_[&instance - state.instances.data()] == setup.model;
            });
            if (seat == state.instances.end()) {
                continue;
            }
            Order order{.side = setup.side,
                        .type = engine::OrderType::Limit,
                        .price = setup.entry,
                        .levels = {setup.stop, setup.target},
                        .expiry = engine::Expiry{rules.orders.expiryBars, rules.entryTimeframe},
                        .origin = nameOf(setup.model)};
            order.lots = lotsAllowed(rules, order, symbol, state);
            engine::Desk desk(execution, *seat);
            if (const auto approved = desk.review(order, engine::Replaces::Nothing)) {
                desk.send(engine::intents::Enter{*approved});
                justEntered_ = symbol;
            }
        }
        justEntered_.reset();
    }
}

} // namespace gb::rulebook
