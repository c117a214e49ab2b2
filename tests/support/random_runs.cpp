#include "tests/support/random_runs.h"

#include <fmt/core.h>

namespace gb::test {
namespace {

const Pieces phaseNames{"idle", "a", "b"};

std::string randomCondition(Dice& dice) {
    const Pieces rules{"ind.fast.value > ind.slow.value",
                       "ind.fast.value crosses_below ind.slow.value",
                       "prev.rsi.value < 45",
                       "ind.rsi.value > 55",
                       "bar.h4.close > bar.h4.open",
                       "bar.h1.close >= highest(bar.h1.close[1], 3)",
                       "_price < lowest(bar.h4.low, 2)",
                       "_hour < 9",
                       "trade.r > 0.3",
                       "trade.pnl < 0",
                       "_pending == 1",
                       "var.count < 5",
                       "account.equity >= account.balance",
                       "_price > 0"};
    const Pieces chosen{dice.oneOf(rules), dice.oneOf(rules)};
    return dice.chance(50) ? anyOf(chosen) : dice.chance(50) ? allOf(chosen) : allOf({chosen.front()});
}

std::string randomEntry(Dice& dice) {
    const bool isBuy = dice.chance(50);
    const auto away = [&](bool towardsProfit, double atrs) {
        return fmt::format("_price {} ind.atr.value * {}", towardsProfit == isBuy ? '+' : '-', atrs);
    };
    Pieces members;
    if (dice.chance(40)) {
        members.push_back(dice.chance(50) ? member("limit", away(false, 0.4)) : member("stop", away(true, 0.4)));
        if (dice.chance(60)) {
            members.push_back(fmt::format(R"("expires": {{"bars": {}, "timeframe": "H1"}})", dice.between(1, 4)));
        }
    }
    if (dice.chance(80)) {
        members.push_back(member("sl", away(false, dice.between(0, 6) * 0.5)));
        members.push_back(dice.chance(50) ? R"("risk_pct": 0.2)" : member("lot", "0.37"));
    }
    if (dice.chance(70)) {
        members.push_back(member("tp", away(true, dice.between(1, 6) * 0.5)));
    }
    return isBuy ? buy(members) : sell(members);
}

std::string randomPhase(Dice& dice, const std::string& name) {
    Pieces transitions;
    for (int count = dice.between(1, 3); count > 0; --count) {
        Pieces actions;
        if (dice.chance(45)) {
            actions.push_back(closeTrade);
        }
        if (dice.chance(60)) {
            actions.push_back(randomEntry(dice));
        }
        if (dice.chance(30)) {
            actions.push_back(dice.oneOf(
                {setVariable("count", "var.count + 1"), setVariable("count", "trade.lot * 10"), closeTrade}));
        }
        const std::string to = dice.oneOf(phaseNames);
        transitions.push_back(transition(to, randomCondition(dice), actions));
    }
    const Pieces changes{member("modify_sl", "trade.open_price"), member("modify_tp", "_price + trade.direction * 2"),
                         R"("trail_sl": {"distance": {"expr": "ind.atr.value"}, "step": {"expr": "0.2"}})",
                         R"("partial_close": {"pct": 40})", R"("partial_close": {"pct": 100})"};
    Pieces rules;
    for (int count = dice.between(0, 3); count > 0; --count) {
        const bool once = dice.chance(50);
        const std::string change = dice.oneOf(changes);
        rules.push_back(managed(fmt::format("rule{}", count), once, randomCondition(dice), change));
    }
    Pieces more{management(rules)};
    if (dice.chance(60)) {
        more.push_back(fmt::format(R"("on_trade_closed": {{"to": "{}"}})", dice.oneOf(phaseNames)));
    }
    if (dice.chance(50)) {
        const int bars = dice.between(1, 6);
        more.push_back(
            fmt::format(R"("timeout": {{"bars": {}, "timeframe": "H1", "to": "{}"}})", bars, dice.oneOf(phaseNames)));
    }
    if (dice.chance(30)) {
        more.push_back(
            fmt::format(R"("hold_rules": [{{"name": "hold", "warn_after": 1, "when": {}}}])", randomCondition(dice)));
    }
    return phase(name, transitions, more);
}

} // namespace

std::string randomPlaybook(Dice& dice) {
    Pieces phases;
    for (const std::string& name : phaseNames) {
        phases.push_back(randomPhase(dice, name));
    }
    const std::array limits{dice.between(2, 20), dice.chance(20) ? 1 : 100, dice.between(1, 2), dice.between(0, 4),
                            dice.between(0, 4)};
    return playbookJson(
        phases,
        {R"("indicators": [{"id": "fast", "name": "EMA", "timeframe": "H1", "params": {"period": 3}},
                                    {"id": "slow", "name": "SMA", "timeframe": "H4", "params": {"period": 2}},
                                    {"id": "rsi", "name": "RSI", "timeframe": "H1", "params": {"period": 4}},
                                    {"id": "atr", "name": "ATR", "timeframe": "H1", "params": {"period": 3}}])",
         R"("variables": {"count": {"type": "int", "default": 0}})",
         fmt::format(
             R"("risk": {{"max_lot": 1, "max_daily_trades": {}, "max_drawdown_pct": {}, "max_open_positions": {},
                                     "circuit_breaker": {{"max_consecutive_losses": {}, "max_errors": {}, "cooldown_minutes": 180}}}})",
             limits[0], limits[1], limits[2], limits[3], limits[4])});
}

std::shared_ptr<History> randomHistory(Dice& dice, const std::string& symbol, int bars) {
    auto history = hourly({}, 0, symbol);
    history->symbol.digits = 2;
    const auto price = [&](Ticks ticks) { return history->symbol.toPrice(ticks); };
    Ticks close = 200'000;
    for (int hour = 0; std::cmp_less(history->bars.size(), bars); hour += dice.chance(4) ? dice.between(2, 50) : 1) {
        const Ticks open = close + (dice.chance(10) ? dice.between(-900, 900) : 0);
        close = open + dice.between(-300, 300);
        history->bars.append({hourAt(hour), price(open), price(std::max(open, close) + dice.between(0, 200)),
                              price(std::min(open, close) - dice.between(0, 200)), price(close), 1,
                              dice.between(0, 40)});
    }
    return history;
}

sim::Settings randomSettings(Dice& dice) {
    return {.costs = {.slippagePoints = dice.between(0, 5),
                      .commissionPerLot = dice.between(0, 2) * 3.5,
                      .swapLongPerLot = dice.between(-9, 0) * 1.1,
                      .swapShortPerLot = dice.between(-2, 4) * 0.7}};
}

RandomRun::RandomRun(std::uint64_t seed) : dice(seed), playbook(randomPlaybook(dice)), settings(randomSettings(dice)) {
    markets.traded.push_back(randomHistory(dice, "XAUUSD", 200));
    if (dice.chance(50)) {
        markets.traded.push_back(randomHistory(dice, "ETHUSD", 200));
    }
}

} // namespace gb::test
