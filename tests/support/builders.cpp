#include "tests/support/builders.h"

#include "core/base/strings.h"

#include <fmt/core.h>

#include <stdexcept>

namespace gb::test {
namespace {

std::string ruleJson(const std::string& rule) {
    if (rule.starts_with('{')) {
        return rule;
    }
    int depth = 0;
    for (std::size_t at = 0; at < rule.size(); ++at) {
        depth += rule[at] == '(' ? 1 : rule[at] == ')' ? -1 : 0;
        for (const std::string sign : {"<", ">", "<=", ">=", "==", "!=", "crosses_above", "crosses_below"}) {
            if (depth == 0 && rule.substr(at).starts_with(" " + sign + " ")) {
                return fmt::format(R"({{"left": "{}", "operator": "{}", "right": "{}"}})", rule.substr(0, at), sign,
                                   rule.substr(at + sign.size() + 2));
            }
        }
    }
    throw std::invalid_argument("no operator in " + rule);
}

std::string group(const char* type, Pieces rules) {
    std::ranges::transform(rules, rules.begin(), ruleJson);
    return fmt::format(R"({{"type": "{}", "rules": [{}]}})", type, joined(rules));
}

std::string afterComma(const Pieces& members) {
    return members.empty() || members.front().empty() ? "" : ", " + joined(members);
}

template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().describe());
    }
    return std::move(*result);
}

} // namespace

std::string allOf(const Pieces& rules) {
    return group("AND", rules);
}

std::string anyOf(const Pieces& rules) {
    return group("OR", rules);
}

std::string transition(const std::string& to, const std::string& condition, const Pieces& actions,
                       const std::string& more) {
    return fmt::format(R"({{"to": "{}", "conditions": {}, "actions": [{}]{}}})", to, condition, joined(actions),
                       afterComma({more}));
}

std::string atHour(int hour, const std::string& to, const Pieces& actions) {
    return transition(to, allOf({fmt::format("_hour == {}", hour)}), actions);
}

std::string member(const std::string& key, const std::string& expression) {
    return fmt::format(R"("{}": {{"expr": "{}"}})", key, expression);
}

std::string buy(const Pieces& members) {
    return R"({"open_trade": {"direction": "BUY")" + afterComma(members) + "}}";
}

std::string sell(const Pieces& members) {
    return R"({"open_trade": {"direction": "SELL")" + afterComma(members) + "}}";
}

std::string setVariable(const std::string& name, const std::string& expression) {
    return fmt::format(R"({{"set_var": "{}", "expr": "{}"}})", name, expression);
}

std::string management(const Pieces& rules) {
    return R"("position_management": [)" + joined(rules) + "]";
}

std::string managed(const std::string& name, bool once, const std::string& condition, const std::string& action) {
    return fmt::format(R"({{"name": "{}", "once": {}, "when": {}, {}}})", name, once, condition, action);
}

std::string phase(const std::string& name, const Pieces& transitions, const Pieces& more) {
    return fmt::format(R"("{}": {{"evaluate_on": ["H1"], "transitions": [{}]{}}})", name, joined(transitions, ",\n"),
                       afterComma(more));
}

std::string playbookJson(const Pieces& phases, const Pieces& more) {
    const bool hasIndicators =
        std::ranges::any_of(more, [](const std::string& each) { return each.starts_with(R"("indicators")"); });
    return fmt::format(
        "{{\"$schema\": \"playbook-v1\", \"id\": \"test\", \"name\": \"Test\"{}{},\n\"phases\": {{\n{}}}}}",
        hasIndicators ? "" : R"(, "indicators": [])", afterComma(more), joined(phases, ",\n"));
}

playbook::Loaded loadPlaybook(const std::string& json) {
    return playbook::load(json, "test.json", [](std::string_view zone) -> Result<ZoneClock> {
        if (zone != "Plus2") {
            return fail("There is no such zone.", "Use Plus2.");
        }
        return ZoneClock("Plus2", 2 * secondsPerHour);
    });
}

UtcSeconds hourAt(int hours) {
    return fromCivil({2025, 3, 4}).value() + hours * secondsPerHour;
}

std::vector<Candle> flatAt(const std::vector<double>& prices) {
    std::vector<Candle> candles;
    std::ranges::transform(prices, std::back_inserter(candles),
                           [](double price) { return Candle{price, price, price, price}; });
    return candles;
}

std::shared_ptr<History> hourly(const std::vector<Candle>& candles, int spreadPoints, const std::string& symbol) {
    auto history = std::make_shared<History>(History{.symbol = builtinSymbol(symbol).value(),
                                                     .bars = {.timeframe = Timeframe::H1},
                                                     .hasSpread = true,
                                                     .source = symbol + ".csv"});
    history->symbol.digits = symbol == "XAUUSD" ? 2 : history->symbol.digits;
    for (const Candle& candle : candles) {
        history->bars.append({hourAt(static_cast<int>(history->bars.size())), candle.open, candle.high, candle.low,
                              candle.close, 1, spreadPoints});
    }
    return history;
}

std::string csvOf(const History& history) {
    std::string csv = "time,open,high,low,close,spread\n";
    for (std::size_t index = 0; index < history.bars.size(); ++index) {
        const Bar bar = history.bars.at(index);
        csv += fmt::format("{1},{2:.{0}f},{3:.{0}f},{4:.{0}f},{5:.{0}f},{6}\n", history.symbol.digits,
                           isoTime(bar.time), bar.open, bar.high, bar.low, bar.close, bar.spreadPoints);
    }
    return csv;
}

sim::Scenario scenarioOf(const std::string& json, const sim::Markets& markets, const sim::Settings& settings) {
    const playbook::Loaded loaded = loadPlaybook(json);
    if (const auto problem = document::errorsAsProblem(loaded.findings, "test.json")) {
        throw std::runtime_error(problem->describe());
    }
    return orThrow(sim::Scenario::prepare(loaded.playbook, markets, settings));
}

sim::Report backtest(const std::string& json, const sim::Markets& markets, const sim::Settings& settings) {
    return orThrow(sim::simulate(scenarioOf(json, markets, settings)));
}

std::string describeTrades(const sim::Report& report) {
    const auto hour = [](UtcSeconds time) { return (time - hourAt(0)) / secondsPerHour; };
    Pieces lines;
    for (const engine::Trade& trade : report.trades) {
        const SymbolSpec& symbol = report.symbols[trade.symbol];
        lines.push_back(fmt::format("{} {} {} {} > {} {:.10g} {} {}", hour(trade.entryTime), nameOf(trade.side),
                                    symbol.toLots(trade.lots), symbol.toPrice(trade.entryPrice), hour(trade.exitTime),
                                    trade.exitPrice(symbol), nameOf(trade.exitReason), toMoney(trade.netProfit())));
    }
    return joined(lines, "; ");
}

std::string describeRefusals(const engine::Tallies& tallies) {
    Pieces lines;
    for (const auto& [code, count] : tallies.refusals) {
        lines.push_back(fmt::format("{} {}", code, count));
    }
    return joined(lines, "; ");
}

} // namespace gb::test
