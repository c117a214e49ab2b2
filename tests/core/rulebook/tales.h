#pragma once

#include "core/base/strings.h"
#include "core/rulebook/referee.h"
#include "core/sim/models.h"
#include "core/workspace/rulebooks.h"
#include "tests/support/builders.h"
#include "tests/support/test.h"

#include <fmt/core.h>

/// Small made-up series of gold on M5 bars, whose prices are given as their distance from 2000.
namespace gb::test {

using Candles = std::vector<Candle>;

/// On `hourAt`'s day, which is in winter.
inline UtcSeconds newYorkAt(int hour, int minute = 0) {
    return hourAt(hour + 5) + minute * secondsPerMinute;
}

/// It makes no swing, gap or displacement, and its true range is 2.
inline constexpr Candle quietCandle{0, 1, -1, 0.5};

/// A swing high at 2, a sweep of London's low down to -5, a displacement that closes above the swing, and a gap.
inline const Candles sweepAndShift{{0, 2, -1, 0.5},    {0.5, 1, -2, -1},   {-1, 0, -3, -2},
                                   {-2, -1.5, -5, -3}, {-3, 3.5, -3.5, 3}, {3, 4, 0.5, 3.5}};
/// A displacement that leaves a gap from 1 to 3.
inline const Candles pushAndGap{quietCandle, {0.5, 6.5, 0, 6}, {6, 7, 3, 6.5}};
/// Price stays above that gap, and under London's high.
inline constexpr Candle hovering{6.5, 7, 6, 6.5};
/// Back through the entries of those setups, short of their stops, and then up through London's high.
inline const Candles fillAndWin{{3.5, 4, -1, 0}, {0, 13, 0, 12.5}};

inline Candles operator+(Candles first, const Candles& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// From 02:00 in New York, London ranges from -4 to 12. It is then quiet until the candles come, from `start` on.
/// For a sell all of it is upside down.
inline std::shared_ptr<History> tale(const Candles& candles, UtcSeconds start = newYorkAt(8),
                                     engine::Side side = engine::Side::Buy) {
    constexpr std::int64_t barSeconds = 300;
    const Candles lead(static_cast<std::size_t>((start - newYorkAt(2)) / barSeconds - 1), quietCandle);
    const double last = candles.back().close;
    auto history = hourly({});
    history->bars.timeframe = Timeframe::M5;
    const auto price = [side](double offset) { return 2000 + signOf(side) * offset; };
    for (const Candle& each : Candles{{0, 12, -4, 0.5}} + lead + candles + Candles{{last, last, last, last}}) {
        history->bars.append({newYorkAt(2) + std::ssize(history->bars.time) * barSeconds, price(each.open),
                              std::max(price(each.high), price(each.low)), std::min(price(each.high), price(each.low)),
                              price(each.close), 1, 0});
    }
    return history;
}

/// A rulebook with only those models, whose bias is the direction of the last M5 displacement.
inline std::string rulesWith(const Pieces& models, const std::string& more = {}) {
    std::string yaml = "entry_models:\n";
    for (const char* model : {"ict_2022", "ote", "fvg_only", "silverbullet"}) {
        const auto own = std::ranges::find_if(models, [&](const std::string& each) { return each.starts_with(model); });
        yaml += fmt::format("  {}: {{enabled: {}{}}}\n", model, own != models.end(),
                            own != models.end() ? own->substr(std::string_view(model).size()) : "");
    }
    return yaml + (more.starts_with("bias") ? "" : "bias: {timeframe: M5, method: displacement, displacements: 1}\n") +
           more + '\n';
}

/// Throws if it has an error.
inline std::shared_ptr<const rulebook::Rulebook> rulebookFrom(const std::string& yaml) {
    const rulebook::Loaded loaded = workspace::loadRulebook(yaml, "rules.yaml");
    if (const auto problem = document::errorsAsProblem(loaded.findings, "rules.yaml")) {
        throw std::runtime_error(problem->describe());
    }
    return loaded.rulebook;
}

inline rulebook::Regime regimeOf(const std::string& yaml, std::vector<rulebook::NewsEvent> news = {}) {
    constexpr UtcSeconds always = 4'000'000'000;
    return {{{.rulebook = rulebookFrom(yaml)}},
            std::make_shared<const rulebook::Calendar>(rulebook::Calendar{std::move(news), 0, always})};
}

/// Without a playbook, the models trade.
inline sim::Scenario scenarioUnder(rulebook::Regime regime, const sim::Markets& markets, const std::string& json = {},
                                   const sim::Settings& settings = {}) {
    regime.tradesAlone = json.empty();
    const auto playbook = json.empty() ? sim::standInFor(regime.first()) : loadPlaybook(json).playbook;
    return sim::Scenario::prepare(playbook, std::make_shared<const rulebook::Regime>(std::move(regime)), markets,
                                  settings)
        .value();
}

} // namespace gb::test
