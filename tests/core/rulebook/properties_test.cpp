#include "core/research/conversation/transcript.h"
#include "core/research/narration.h"
#include "core/rulebook/keys.h"
#include "core/workspace/data.h"
#include "tests/core/rulebook/tales.h"
#include "tests/support/random_runs.h"

#include <QDateTime>
#include <QTimeZone>

#include <fmt/core.h>
#include <rapidcheck.h>

using namespace gb;
using namespace gb::test;
using rulebook::Setup;

namespace {

namespace events = engine::events;

/// Appends M5 bars with runs, bursts and gaps in price, and holes in time.
void walkOn(Dice& dice, Bars& bars, UtcSeconds time, int cents, int count) {
    for (int drift = 0; count-- > 0; time += dice.chance(1) ? 300 * dice.between(2, 30) : 300) {
        drift = dice.chance(15) ? dice.between(-60, 60) : drift;
        const int close = cents + drift + dice.between(-80, 80) * (dice.chance(12) ? 5 : 1);
        bars.append({time, cents / 100.0, (std::max(cents, close) + dice.between(0, 50)) / 100.0,
                     (std::min(cents, close) - dice.between(0, 50)) / 100.0, close / 100.0, 1, 10});
        cents = close + (dice.chance(5) ? dice.between(-100, 100) : 0);
    }
}

/// On a European clock, from just before the United States or Europe change theirs.
std::shared_ptr<History> walkOverAClockChange(Dice& dice, int count) {
    static const ZoneClock athens = workspace::clockForZone("Europe/Athens").value();
    const auto start = workspace::parseInstant(dice.oneOf({"2025-03-07", "2025-03-28", "2025-10-24", "2025-10-31"}));
    auto history = hourly({});
    history->clock = athens;
    history->bars.timeframe = Timeframe::M5;
    walkOn(dice, history->bars, *start, 200'000, count);
    return history;
}

std::vector<rulebook::NewsEvent> newsDuring(Dice& dice, const Bars& bars) {
    std::vector<rulebook::NewsEvent> news;
    for (UtcSeconds time = bars.time.front(); time < bars.time.back();
         time += secondsPerMinute * dice.between(30, 400)) {
        news.push_back(
            {time, dice.oneOf({"USD", "USD", "EUR"}), static_cast<rulebook::Impact>(dice.between(0, 2)), "News"});
    }
    return news;
}

std::string anyRules(Dice& dice, const std::string& environment = "{killzones: {enabled: false}}") {
    const Pieces choices{dice.oneOf({"M5", "M5", "M15"}),
                         dice.oneOf({"M15", "H1", "H4"}),
                         dice.oneOf({"structure", "displacement", "combined"}),
                         dice.oneOf({"top", "midpoint", "bottom"}),
                         dice.oneOf({"true", "false"}),
                         dice.oneOf({"1", "2", "3"}),
                         dice.oneOf({"M5", "M15", "H1", "H4"})};
    return fmt::format(
        "entry_timeframe: {}\nbias: {{timeframe: {}, method: {}, neutral_threshold: 0.1}}\n"
        "entry_models: {{fvg_only: {{enabled: true}}, ict_2022: {{fvg_entry: {}, require_displacement: {}}}}}\n"
        "patterns: {{swing_bars: {}, liquidity_timeframe: {}}}\n"
        "risk: {{min_rr: 1, max_rr: 20, risk_per_trade: 0.002}}\nenvironment: {}\n",
        choices[0], choices[1], choices[2], choices[3], choices[4], choices[5], choices[6], environment);
}

std::vector<engine::Event> changesIn(const sim::Scenario& scenario) {
    EventLog log({.changes = true});
    const auto run = scenario.start();
    run->attach(log);
    run->runToEnd();
    return std::move(log.events);
}

/// What happened before that opening, and what was decided and said at it.
Pieces knownBy(const sim::Scenario& scenario, UtcSeconds opening) {
    Pieces lines;
    for (const engine::Event& event : changesIn(scenario)) {
        const bool isDecision = std::holds_alternative<events::EntryRefused>(event.what) ||
                                std::holds_alternative<events::OrderPlaced>(event.what) ||
                                std::holds_alternative<events::OrderWithdrawn>(event.what);
        if (event.time < opening || (event.time == opening && isDecision)) {
            lines.push_back(research::narrate(event, scenario.playbook(), scenario.histories()[0]->symbol));
        }
    }
    const auto replay = std::make_shared<const sim::Replay>(sim::Replay::prepare(scenario).value());
    const research::Exchange said =
        research::recomputedTranscript(replay)->at(replay->firstTickAtOrAfter(opening), research::Wording::WithDetails);
    for (const research::Message& message : said.messages) {
        if (kindOf(message.type).family == research::Family::Analysis) {
            lines.push_back(message.summary + message.rationale + message.details);
        }
    }
    return lines;
}

/// A line for each setup, with its side and its prices as they would be with the chart that way up.
Pieces setupsSeen(const sim::Scenario& scenario, int sign) {
    Pieces lines;
    for (const Setup& setup : scenario.reading(0).scanner(0).setups()) {
        const auto seen = [sign](Ticks price) { return sign * (price - 200'000); };
        lines.push_back(fmt::format("{} {} {} {} {} {} {}", setup.bar, nameOf(setup.model), sign * signOf(setup.side),
                                    seen(setup.entry), seen(setup.stop), seen(setup.target),
                                    setup.sweep ? seen(setup.sweep->liquidity.price) : 0));
    }
    std::ranges::sort(lines);
    const auto run = scenario.start();
    for (; !run->finished(); run->advance(50)) {
        lines.push_back(
            std::to_string(std::lround(sign * 100 * scenario.reading(0).bias(run->state().market.cursor(0)).value)));
    }
    return lines;
}

/// By Qt's own table of zones.
bool isInHours(UtcSeconds time, const char* zone, int from, int until) {
    const int hour = QDateTime::fromSecsSinceEpoch(time, QTimeZone(zone)).time().hour();
    return hour >= from && hour < until;
}

void addLeafKeys(const rulebook::Key& key, const std::string& path, Pieces& leaves) {
    if (key.as<rulebook::holds::Section>() == nullptr) {
        leaves.push_back(path);
        return;
    }
    for (const rulebook::Key& member : key.members) {
        addLeafKeys(member, path + (path.empty() ? "" : ".") + std::string(member.name), leaves);
    }
}

/// `a.b` and `1` as `{a: {b: 1}}`; several may share their sections.
std::string nestedYaml(const std::map<std::string, std::string>& values) {
    std::map<std::string, std::map<std::string, std::string>> sections;
    Pieces members;
    for (const auto& [path, value] : values) {
        if (const std::size_t dot = path.find('.'); dot != std::string::npos) {
            sections[path.substr(0, dot)][path.substr(dot + 1)] = value;
        } else {
            members.push_back(fmt::format("{}: {}", path, value));
        }
    }
    for (const auto& [name, inner] : sections) {
        members.push_back(name + ": " + nestedYaml(inner));
    }
    return '{' + joined(members) + '}';
}

const std::map<std::string, std::string> otherValues{
    {"entry_timeframe", "M15"},
    {"bias.timeframe", "H4"},
    {"bias.method", "displacement"},
    {"bias.neutral_threshold", "0.5"},
    {"bias.swings", "2"},
    {"bias.displacements", "2"},
    {"environment.killzones.enabled", "false"},
    {"environment.killzones.allowed", "[LONDON]"},
    {"environment.killzones.asia.start", "18:00"},
    {"environment.killzones.asia.end", "22:00"},
    {"environment.killzones.london.start", "03:00"},
    {"environment.killzones.london.end", "04:00"},
    {"environment.killzones.new_york.start", "08:00"},
    {"environment.killzones.new_york.end", "09:00"},
    {"environment.news_filter.enabled", "false"},
    {"environment.news_filter.buffer_minutes", "10"},
    {"environment.news_filter.impact_levels", "[LOW]"},
    {"environment.silverbullet.enabled", "false"},
    {"environment.silverbullet.windows", "[{start: 10:00, end: 11:00, timezone: Europe/London}]"},
    {"entry_models.ict_2022.enabled", "false"},
    {"entry_models.ict_2022.priority", "9"},
    {"entry_models.ict_2022.require_displacement", "false"},
    {"entry_models.ict_2022.fvg_entry", "top"},
    {"entry_models.ote.enabled", "false"},
    {"entry_models.ote.priority", "9"},
    {"entry_models.ote.fib_range", "[0.7, 0.9]"},
    {"entry_models.fvg_only.enabled", "false"},
    {"entry_models.fvg_only.priority", "0"},
    {"entry_models.silverbullet.enabled", "false"},
    {"entry_models.silverbullet.priority", "0"},
    {"entry_models.silverbullet.sweep_bars", "2"},
    {"patterns.swing_bars", "3"},
    {"patterns.displacement_body_ratio", "3"},
    {"patterns.displacement_mean_bars", "5"},
    {"patterns.displacement_body_share", "0.9"},
    {"patterns.sweep_bars", "1"},
    {"patterns.shift_bars", "2"},
    {"patterns.liquidity_timeframe", "H1"},
    {"patterns.liquidity_hours", "2"},
    {"orders.stop_buffer_atr", "0.5"},
    {"orders.atr_period", "3"},
    {"orders.expiry_bars", "2"},
    {"risk.min_rr", "3"},
    {"risk.max_rr", "2.5"},
    {"risk.risk_per_trade", "0.002"},
    {"risk.max_daily_loss", "0.005"},
    {"risk.max_open_positions", "1"},
    {"levels.track_pdh_pdl", "false"},
    {"levels.track_asian_range", "false"},
    {"levels.track_london_range", "false"},
    {"levels.track_midnight_open", "false"},
    {"levels.day_end", "12:00"},
};

} // namespace

class RulebookPropertiesTest : public QObject {
    Q_OBJECT

private slots:
    void noDecisionDependsOnALaterPrice() {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Dice dice(seed);
            const auto whole = walkOverAClockChange(dice, 700);
            const rulebook::Regime regime = regimeOf(anyRules(dice));
            const sim::Scenario scenario = scenarioUnder(regime, {{whole}});
            const std::vector<Setup>& setups = scenario.reading(0).scanner(0).setups();
            RC_PRE(!setups.empty());
            for (int attempt = 0; attempt < 4; ++attempt) {
                // The future is changed from the very opening at which a setup is decided on.
                const Setup& setup =
                    setups[static_cast<std::size_t>(dice.between(0, static_cast<int>(setups.size()) - 1))];
                const std::size_t cut =
                    whole->bars.firstAtOrAfter(setup.time + secondsOf(regime.first().entryTimeframe));
                auto other = std::make_shared<History>(*whole);
                other->bars = {.timeframe = Timeframe::M5};
                for (std::size_t bar = 0; bar < cut; ++bar) {
                    other->bars.append(whole->bars.at(bar));
                }
                const Bar next = whole->bars.at(cut);
                walkOn(dice, other->bars, next.time, static_cast<int>(whole->symbol.toTicks(next.open)),
                       attempt == 0 ? 1 : 60);
                RC_ASSERT(knownBy(scenarioUnder(regime, {{other}}), next.time) == knownBy(scenario, next.time));
            }
        }));
    }

    void mirroredPricesGiveMirroredSetups() {
        std::set<rulebook::Model> met;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            const auto history = walkOverAClockChange(dice, 1'000);
            auto mirrored = std::make_shared<History>(*history);
            mirrored->bars = {.timeframe = Timeframe::M5};
            for (std::size_t index = 0; index < history->bars.size(); ++index) {
                const Bar bar = history->bars.at(index);
                mirrored->bars.append(
                    {bar.time, 4000 - bar.open, 4000 - bar.low, 4000 - bar.high, 4000 - bar.close, 1, 10});
            }
            const rulebook::Regime regime = regimeOf(anyRules(dice));
            const sim::Scenario scenario = scenarioUnder(regime, {{history}});
            RC_ASSERT(setupsSeen(scenario, 1) == setupsSeen(scenarioUnder(regime, {{mirrored}}), -1));
            std::ranges::transform(scenario.reading(0).scanner(0).setups(), std::inserter(met, met.end()),
                                   &Setup::model);
        }));
        QCOMPARE(met.size(), rulebook::allModels.size());
    }

    void noOrderIsPlacedOrLeftOutsideAWindowOrInsideABlackout() {
        int placed = 0;
        QVERIFY(rc::check([&](std::uint64_t seed) {
            Dice dice(seed);
            const auto history = walkOverAClockChange(dice, 1'200);
            const std::vector<rulebook::NewsEvent> news = newsDuring(dice, history->bars);
            const auto isGo = [&](UtcSeconds time) {
                const auto blocks = [time](const rulebook::NewsEvent& event) {
                    return event.currency == "USD" && event.impact != rulebook::Impact::Low &&
                           std::abs(event.time - time) <= 45 * secondsPerMinute;
                };
                return std::ranges::none_of(news, blocks) &&
                       (isInHours(time, "America/New_York", 20, 24) || isInHours(time, "America/New_York", 7, 10) ||
                        isInHours(time, "Europe/London", 8, 9));
            };
            const std::string environment =
                "{killzones: {allowed: [ASIA, NEW_YORK]}, "
                "news_filter: {buffer_minutes: 45, impact_levels: [MEDIUM, HIGH]}, "
                "silverbullet: {windows: [{start: 08:00, end: 09:00, timezone: Europe/London}]}}";
            const sim::Scenario scenario = scenarioUnder(regimeOf(anyRules(dice, environment), news), {{history}});
            const std::vector<engine::Event> changes = changesIn(scenario);
            std::map<engine::Ticket, engine::Tick> placedAt;
            for (const engine::Event& event : changes) {
                const auto* refused = std::get_if<events::EntryRefused>(&event.what);
                const auto* opened = std::get_if<events::PositionOpened>(&event.what);
                if (const auto* order = std::get_if<events::OrderPlaced>(&event.what)) {
                    RC_ASSERT(isGo(event.time));
                    placedAt[order->ticket] = event.tick;
                    ++placed;
                } else if (opened != nullptr) {
                    for (engine::Tick tick = placedAt.at(opened->ticket); tick < event.tick; ++tick) {
                        RC_ASSERT(isGo(history->bars.time[static_cast<std::size_t>(tick)]));
                    }
                } else if (refused != nullptr && refused->refusal.code != "in_position") {
                    const std::string_view code = refused->refusal.code;
                    RC_ASSERT((code == "outside_killzone" || code == "news_blackout") != isGo(event.time));
                }
            }
        }));
        QVERIFY(placed > 100);
    }

    void everyKeyHasItsEffect() {
        Dice dice(1);
        const auto history = walkOverAClockChange(dice, 12'000);
        const std::vector<rulebook::NewsEvent> news = newsDuring(dice, history->bars);
        const auto storyWith = [&](const std::string& key, const std::string& value) {
            std::map<std::string, std::string> values{{"bias.method", "combined"},
                                                      {"bias.neutral_threshold", "0.1"},
                                                      {"entry_models.fvg_only.enabled", "true"}};
            values[key] = value;
            const sim::Scenario scenario = scenarioUnder(regimeOf(nestedYaml(values), news), {{history}});
            // The midnight open is only reported.
            std::string story =
                key.ends_with("midnight_open") && scenario.reading(0).scanner(0).levelsAt(1'000).size() < 7 ? "-" : "";
            for (const engine::Event& event : changesIn(scenario)) {
                story += research::narrate(event, scenario.playbook(), history->symbol);
            }
            return story;
        };
        const std::string usual = storyWith("levels.track_midnight_open", "true");
        Pieces keys;
        addLeafKeys(rulebook::defaultKeys(), {}, keys);
        for (const std::string& key : keys) {
            QVERIFY2(key.starts_with("meta.") || storyWith(key, otherValues.at(key)) != usual, key.c_str());
        }
    }
};

GLASSBOX_TEST(RulebookPropertiesTest)
#include "properties_test.moc"
