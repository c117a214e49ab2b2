#include "core/engine/state.h"

namespace gb::engine {

void Tallies::countRefusal(std::string_view code) {
    const auto known = std::ranges::find(refusals, code, [](const auto& entry) { return entry.first; });
    ++(known == refusals.end() ? refusals.emplace_back(code, 0) : *known).second;
}

State::State(AccountSettings settings, std::vector<SymbolSetup> symbols)
    : account(std::move(settings)), market(std::move(symbols)), balance(account.balance) {}

std::size_t State::addStrategy(const RiskLimits& limits) {
    ledgers.push_back({.limits = limits, .balance = balance, .peakEquity = balance, .lowSincePeak = balance});
    return ledgers.size() - 1;
}

void State::addInstance(std::size_t strategy, std::size_t symbol, std::unique_ptr<Strategy> logic) {
    instances.push_back({.strategy = strategy, .symbol = symbol, .logic = Cloned(std::move(logic))});
}

Cents State::equity() const {
    Cents total = balance + othersProfit;
    for (const Instance& instance : instances) {
        total += floatingProfit(instance);
    }
    return total;
}

double State::marginCents(std::size_t symbol, const Order& order) const {
    return market.centsOf(symbol, order.price, order.lots, order.price) / account.leverage;
}

std::optional<Refusal> State::halt(std::size_t strategy) const {
    if (killSwitch) {
        return Refusal{refusals::killSwitch};
    }
    const Ledger& ledger = ledgers[strategy];
    if (ledger.breakerTrippedAt) {
        const double minutes = static_cast<double>(time - *ledger.breakerTrippedAt) / secondsPerMinute;
        const double cooldown = ledger.limits.breaker.cooldownMinutes;
        if (cooldown == 0 || minutes < cooldown) {
            return Refusal{refusals::circuitBreaker, minutes, cooldown};
        }
    }
    if (ledger.drawdownReached && account.drawdownPause) {
        return Refusal{refusals::drawdownPause, ledger.drawdownReached->percent, ledger.limits.maxDrawdownPercent};
    }
    return std::nullopt;
}

} // namespace gb::engine
