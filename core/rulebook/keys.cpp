#include "core/rulebook/keys.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/rulebook/words.h"

#include <algorithm>

namespace gb::rulebook {
namespace {

template <typename Enum>
holds::Choice choiceOf(Enum& value, std::vector<std::string> names) {
    return {std::move(names), static_cast<std::size_t>(value),
            [&value](std::size_t index) { value = static_cast<Enum>(index); }};
}

Key sectionKey(std::string_view name, const char* label, const char* meaning, std::vector<Key> members) {
    return {name, label, meaning, holds::Section{}, std::move(members)};
}

Key enabledKey(bool& value, const char* meaning) {
    return {"enabled", Text::trLater("Enabled"), meaning, holds::Flag{&value}};
}

std::vector<Key> hoursKeys(Hours& hours) {
    return {{"start", Text::trLater("Start"), Text::trLater("The first minute, such as 10:00."),
             holds::TimeOfDay{&hours.startMinute}},
            {"end", Text::trLater("End"), Text::trLater("The first minute after it, which may be on the next day."),
             holds::TimeOfDay{&hours.endMinute}}};
}

Key metaKeys(Meta& meta) {
    return sectionKey("meta", Text::trLater("About"), Text::trLater("Notes that change no trade."),
                      {{"description", Text::trLater("Description"),
                        Text::trLater("Its first line names the rulebook in lists."), holds::Words{&meta.description}},
                       {"version", Text::trLater("Version"), Text::trLater("Your own name for this version."),
                        holds::Words{&meta.version}},
                       {"last_modified", Text::trLater("Last modified"), Text::trLater("Your own note of the date."),
                        holds::Words{&meta.lastModified}}});
}

Key biasKeys(BiasRules& bias) {
    return sectionKey(
        "bias", Text::trLater("Bias"), Text::trLater("The direction in which the models may trade."),
        {{"timeframe", Text::trLater("Timeframe"), Text::trLater("The bars that the bias is read from."),
          choiceOf(bias.timeframe, timeframeNames())},
         {"method", Text::trLater("Method"),
          Text::trLater("By higher or lower swings, by the direction of displacements, or by the mean of both."),
          choiceOf(bias.method, {"structure", "displacement", "combined"})},
         {"neutral_threshold", Text::trLater("Neutral under"),
          Text::trLater("Under this confidence the bias is NEUTRAL, and no model trades."),
          holds::Number{&bias.neutralThreshold, 0, 1, true}},
         {"swings", Text::trLater("Swings"), Text::trLater("How many of the latest swings are counted."),
          holds::Whole{&bias.swings, 1, 50}},
         {"displacements", Text::trLater("Displacements"),
          Text::trLater("How many of the latest displacements are counted."),
          holds::Whole{&bias.displacements, 1, 50}}});
}

Key killZoneKeys(KillZones& zones) {
    const char* hours = Text::trLater("Its hours, in New York's time.");
    return sectionKey(
        "killzones", Text::trLater("Kill zones"), Text::trLater("The hours in which orders may be placed."),
        {enabledKey(zones.enabled, Text::trLater("When off, any hour will do.")),
         {"allowed", Text::trLater("Allowed"), Text::trLater("The kill zones in which orders may be placed."),
          holds::Choices{{"ASIA", "LONDON", "NEW_YORK"}, &zones.allowed}},
         sectionKey("asia", Text::trLater("Asia"), hours, hoursKeys(zones.hours[0])),
         sectionKey("london", Text::trLater("London"), hours, hoursKeys(zones.hours[1])),
         sectionKey("new_york", Text::trLater("New York"), hours, hoursKeys(zones.hours[2]))});
}

Key environmentKeys(Environment& environment) {
    static Window sample;
    NewsFilter& news = environment.news;
    return sectionKey(
        "environment", Text::trLater("Environment"), Text::trLater("When orders may be placed."),
        {killZoneKeys(environment.killZones),
         sectionKey("news_filter", Text::trLater("News filter"),
                    Text::trLater("No orders around the calendar's events in either of the symbol's currencies."),
                    {enabledKey(news.enabled, Text::trLater("When on, it needs a calendar.")),
                     {"buffer_minutes", Text::trLater("Minutes"), Text::trLater("Before an event, and after it."),
                      holds::Whole{&news.bufferMinutes, 0, 1'440}},
                     {"impact_levels", Text::trLater("Impact"), Text::trLater("The events that count."),
                      holds::Choices{{"LOW", "MEDIUM", "HIGH"}, &news.impactLevels}}}),
         sectionKey("silverbullet", Text::trLater("Silver Bullet windows"),
                    Text::trLater("More hours in which orders may be placed, and the only ones of SILVERBULLET."),
                    {enabledKey(environment.silverBullet.enabled, Text::trLater("When off, there are no windows.")),
                     {"windows", Text::trLater("Windows"), Text::trLater("Each has a start, an end and a time zone."),
                      holds::Windows{&environment.silverBullet.windows}, keysOf(sample).members}})});
}

Key modelKeys(std::string_view name, const char* label, const char* meaning, ModelSwitch& model,
              const std::vector<Key>& own = {}) {
    std::vector<Key> members{enabledKey(model.enabled, Text::trLater("Whether this model trades.")),
                             {"priority", Text::trLater("Priority"), Text::trLater("The lowest is tried first."),
                              holds::Whole{&model.priority, 0, 1'000}}};
    members.insert(members.end(), own.begin(), own.end());
    return sectionKey(name, label, meaning, std::move(members));
}

Key entryModelKeys(EntryModels& models) {
    return sectionKey(
        "entry_models", Text::trLater("Entry models"), Text::trLater("The setups that are traded without a playbook."),
        {modelKeys("ict_2022", Text::trLater("ICT 2022"),
                   Text::trLater("A sweep, then a structure shift whose leg leaves a gap."), models.of(Model::Ict2022),
                   {{"require_displacement", Text::trLater("Require a displacement"),
                     Text::trLater("Whether the shift's leg must hold a displacement."),
                     holds::Flag{&models.requireDisplacement}},
                    {"fvg_entry", Text::trLater("Entry in the gap"),
                     Text::trLater("Top is the edge that price comes back to first, also for a short."),
                     choiceOf(models.fvgEntry, {"top", "midpoint", "bottom"})}}),
         modelKeys("ote", Text::trLater("Optimal trade entry"),
                   Text::trLater("A retracement of a leg that broke structure."), models.of(Model::Ote),
                   {{"fib_range", Text::trLater("Retracement"),
                     Text::trLater("Two shares of the leg. The entry is midway between them."),
                     holds::Range{&models.fibRange}}}),
         modelKeys("fvg_only", Text::trLater("Gap only"), Text::trLater("A gap whose middle candle is a displacement."),
                   models.of(Model::FvgOnly)),
         modelKeys("silverbullet", Text::trLater("Silver Bullet"),
                   Text::trLater("In a window, the first gap after a sweep."), models.of(Model::SilverBullet),
                   {{"sweep_bars", Text::trLater("Sweep within"), Text::trLater("How many bars old the sweep may be."),
                     holds::Whole{&models.silverBulletSweepBars, 1, 200}}})});
}

Key patternKeys(Patterns& patterns) {
    return sectionKey(
        "patterns", Text::trLater("Patterns"), Text::trLater("What counts as a swing, a displacement and a sweep."),
        {{"swing_bars", Text::trLater("Swing bars"), Text::trLater("The bars on each side of a swing."),
          holds::Whole{&patterns.swingBars, 1, 20}},
         {"displacement_body_ratio", Text::trLater("Body / mean"),
          Text::trLater("A displacement's body is at least this many mean bodies."),
          holds::Number{&patterns.displacementBodyRatio, 0, 20}},
         {"displacement_mean_bars", Text::trLater("Mean of"), Text::trLater("How many bodies before it make the mean."),
          holds::Whole{&patterns.displacementMeanBars, 1, 200}},
         {"displacement_body_share", Text::trLater("Body / range"),
          Text::trLater("A displacement's body is at least this share of its range."),
          holds::Number{&patterns.displacementBodyShare, 0, 1, true}},
         {"sweep_bars", Text::trLater("Sweep bars"), Text::trLater("A sweep closes back within this many bars."),
          holds::Whole{&patterns.sweepBars, 1, 50}},
         {"shift_bars", Text::trLater("Shift bars"),
          Text::trLater("A structure shift comes within this many bars of the sweep."),
          holds::Whole{&patterns.shiftBars, 1, 200}},
         {"liquidity_timeframe", Text::trLater("Liquidity on"), Text::trLater("The bars whose swings are liquidity."),
          choiceOf(patterns.liquidityTimeframe, timeframeNames())},
         {"liquidity_hours", Text::trLater("Liquidity hours"), Text::trLater("For how long such a swing counts."),
          holds::Whole{&patterns.liquidityHours, 0, 240}}});
}

Key orderKeys(OrderRules& orders) {
    return sectionKey(
        "orders", Text::trLater("Orders"), Text::trLater("The limit orders that the models place."),
        {{"stop_buffer_atr", Text::trLater("Stop buffer"),
          Text::trLater("A stop sits this many ATRs beyond its level."), holds::Number{&orders.stopBufferAtr, 0, 10}},
         {"atr_period", Text::trLater("ATR period"), Text::trLater("The bars in that ATR."),
          holds::Whole{&orders.atrPeriod, 1, 200}},
         {"expiry_bars", Text::trLater("Expiry"),
          Text::trLater("An order that has not filled is cancelled after this many bars."),
          holds::Whole{&orders.expiryBars, 1, 1'000}}});
}

Key riskKeys(RiskRules& risk) {
    return sectionKey(
        "risk", Text::trLater("Risk"), Text::trLater("Sizes and limits, for the models and for a playbook alike."),
        {{"min_rr", Text::trLater("Least R:R"), Text::trLater("An entry with less reward for its risk is refused."),
          holds::Number{&risk.minRewardToRisk, 0.01, 1'000}},
         {"max_rr", Text::trLater("Most R:R"), Text::trLater("An entry with more reward for its risk is refused."),
          holds::Number{&risk.maxRewardToRisk, 0.01, 1'000}},
         {"risk_per_trade", Text::trLater("Risk a trade"),
          Text::trLater("The share of the balance that is lost at the stop: 0.01 is 1%."),
          holds::Number{&risk.riskPerTrade, 0.0001, 0.2, true}},
         {"max_daily_loss", Text::trLater("Daily loss"),
          Text::trLater("Entries stop for the day when equity is this share under its opening: 0.03 is 3%."),
          holds::Number{&risk.maxDailyLoss, 0.0001, 0.9, true}},
         {"max_open_positions", Text::trLater("Open positions"),
          Text::trLater("The most positions and pending orders together."),
          holds::Whole{&risk.maxOpenPositions, 1, 1'000}}});
}

Key levelKeys(LevelRules& levels) {
    const char* liquidity = Text::trLater("Whether its high and low are liquidity, to be swept or aimed at.");
    return sectionKey(
        "levels", Text::trLater("Levels"), Text::trLater("The session levels that are tracked."),
        {{"track_pdh_pdl", Text::trLater("Previous day"), liquidity, holds::Flag{&levels.trackPreviousDay}},
         {"track_asian_range", Text::trLater("Asian range"), liquidity, holds::Flag{&levels.trackAsianRange}},
         {"track_london_range", Text::trLater("London range"), liquidity, holds::Flag{&levels.trackLondonRange}},
         {"track_midnight_open", Text::trLater("Midnight open"),
          Text::trLater("Whether the price at New York's midnight is reported and drawn."),
          holds::Flag{&levels.trackMidnightOpen}},
         {"day_end", Text::trLater("Day ends at"), Text::trLater("When the previous day ends, in New York's time."),
          holds::TimeOfDay{&levels.dayEndMinute}}});
}

struct KeySpelling {
    std::string operator()(holds::Section /*section*/) const { return {}; }
    std::string operator()(holds::Flag flag) const { return *flag.value ? "true" : "false"; }
    std::string operator()(holds::Whole whole) const { return std::to_string(*whole.value); }
    std::string operator()(holds::Number number) const { return fmt::format("{}", *number.value); }
    std::string operator()(holds::Words words) const { return document::jsonString(*words.value); }
    std::string operator()(holds::TimeOfDay time) const { return '"' + clockText(*time.minute) + '"'; }
    std::string operator()(holds::Zone zone) const { return document::jsonString(*zone.name); }
    std::string operator()(const holds::Choice& choice) const { return choice.names[choice.chosen]; }
    std::string operator()(holds::Range range) const {
        return fmt::format("[{}, {}]", range.ends->front(), range.ends->back());
    }
    std::string operator()(const holds::Choices& choices) const {
        std::vector<std::string> chosen;
        for (std::size_t index = 0; index < choices.names.size(); ++index) {
            if ((*choices.chosen)[index]) {
                chosen.push_back(choices.names[index]);
            }
        }
        return '[' + joined(chosen) + ']';
    }
    std::string operator()(holds::Windows windows) const {
        std::vector<std::string> items;
        for (const Window& window : *windows.all) {
            items.push_back(fmt::format(R"({{start: "{}", end: "{}", timezone: {}}})",
                                        clockText(window.hours.startMinute), clockText(window.hours.endMinute),
                                        document::jsonString(window.timezone)));
        }
        return '[' + joined(items) + ']';
    }
};

} // namespace

const Key* Key::find(std::string_view member) const {
    const auto found = std::ranges::find(members, member, &Key::name);
    return found == members.end() ? nullptr : &*found;
}

std::vector<std::string> Key::memberNames() const {
    std::vector<std::string> names(members.size());
    std::ranges::transform(members, names.begin(), &Key::name);
    return names;
}

std::string Key::spelt() const {
    return std::visit(KeySpelling(), holds);
}

Key keysOf(Rules& rules) {
    return sectionKey(
        {}, "", "",
        {metaKeys(rules.meta),
         {"entry_timeframe", Text::trLater("Entry timeframe"), Text::trLater("The bars that the models read."),
          choiceOf(rules.entryTimeframe, {"M1", "M5", "M15", "M30", "H1"})},
         biasKeys(rules.bias),
         environmentKeys(rules.environment),
         entryModelKeys(rules.models),
         patternKeys(rules.patterns),
         orderKeys(rules.orders),
         riskKeys(rules.risk),
         levelKeys(rules.levels)});
}

Key keysOf(Window& window) {
    std::vector<Key> members = hoursKeys(window.hours);
    members.push_back({"timezone", Text::trLater("Time zone"), Text::trLater("An IANA name, such as Europe/London."),
                       holds::Zone{&window.timezone}});
    return sectionKey("windows", "", "", std::move(members));
}

const Key& defaultKeys() {
    static Rules defaults;
    static const Key keys = keysOf(defaults);
    return keys;
}

std::optional<std::size_t> findChoice(const std::vector<std::string>& names, std::string_view text) {
    const auto timeframe = parseTimeframe(trimmed(text));
    std::string wanted(timeframe ? nameOf(*timeframe) : trimmed(text));
    std::ranges::replace_if(wanted, [](char each) { return each == ' ' || each == '-'; }, '_');
    const auto found =
        std::ranges::find_if(names, [&](const std::string& name) { return sameIgnoringCase(name, wanted); });
    return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::optional<bool> parseFlag(std::string_view text) {
    const auto index = findChoice({"false", "true", "no", "yes", "off", "on"}, text);
    return index ? std::optional(*index % 2 == 1) : std::nullopt;
}

} // namespace gb::rulebook
