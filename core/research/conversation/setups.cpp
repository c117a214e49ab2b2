#include "core/research/conversation/setups.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/analysis.h"
#include "core/research/narration.h"
#include "core/rulebook/words.h"

namespace gb::research {
namespace {

std::string_view levelKey(rulebook::LevelKind kind) {
    constexpr std::array keys{"pdh",        "pdl",           "asian_high", "asian_low", "london_high",
                              "london_low", "midnight_open", "swing_high", "swing_low"};
    return keys[static_cast<std::size_t>(kind)];
}

void addParts(const Speaker& speaker, const rulebook::Setup& setup, Details& facts) {
    const SymbolSpec& symbol = speaker.symbol;
    const auto at = [&](UtcSeconds time) { return Details(speaker.details().text("time", isoTime(time))); };
    if (const auto& sweep = setup.sweep) {
        facts.json("sweep", at(sweep->extreme.time)
                                .text("level", levelKey(sweep->liquidity.kind))
                                .price("price", sweep->liquidity.price, symbol)
                                .price("extreme", sweep->extreme.price, symbol)
                                .object());
    }
    if (const auto& leg = setup.leg) {
        facts.json("leg",
                   at(leg->to.time).price("from", leg->from.price, symbol).price("to", leg->to.price, symbol).object());
    }
    if (const auto& push = setup.displacement) {
        facts.json("displacement",
                   at(push->time).number("body_ratio", push->bodyRatio).number("body_share", push->bodyShare).object());
    }
    if (const auto& shift = setup.shift) {
        facts.json("shift", at(shift->time).price("swing", shift->swing.price, symbol).object());
    }
    if (const auto& gap = setup.gap) {
        facts.json("gap", at(gap->time).price("top", gap->top, symbol).price("bottom", gap->bottom, symbol).object());
    }
}

} // namespace

void tellEnvironment(const Speaker& speaker, const RulebookView& view) {
    Details facts = speaker.details();
    std::vector<std::string> reasons{linesOf(view.conditions, speaker.symbol)};
    if (view.tradesAlone()) {
        const rulebook::Bias bias = view.reading->bias(view.cursor);
        facts.text("bias", !bias.side                       ? "NEUTRAL"
                           : bias.side == engine::Side::Buy ? "BULLISH"
                                                            : "BEARISH")
            .number("confidence", std::abs(bias.value));
        reasons.push_back(reasonsFor(bias, view.rules().bias));
    }
    facts.text("environment", view.isGo() ? "GO" : "NO_GO")
        .text("session", hoursAt(view.rules(), view.cursor.quote.time).session);
    for (const rulebook::Level& level : view.reading->levels(view.cursor)) {
        facts.price(levelKey(level.kind), level.price, speaker.symbol);
    }
    if (std::string levels = view.levels(); !levels.empty()) {
        reasons.push_back(Text::tr("Levels: {0}.", levels));
    }
    speaker.say(MessageType::ContextDelivered, view.context() + '.', facts, joined(reasons, "\n"));
}

void tellScan(const Speaker& speaker, const RulebookView& view) {
    tellSnapshot(speaker, view.cursor, timeframesOf(view.reading->regime(), view.reading->history().bars.timeframe));
    speaker.say(MessageType::ContextRequested, Text::tr("Asks how the market stands."), speaker.details());
    tellEnvironment(speaker, view);
    const std::vector<rulebook::Model>& models = view.reading->scannerAt(view.cursor).models();
    std::vector<std::string> labels;
    std::vector<std::string> names;
    for (const rulebook::Model model : models) {
        labels.push_back(labelOf(model));
        names.push_back(document::jsonString(nameOf(model)));
    }
    speaker.say(MessageType::SetupScanRequested,
                models.empty() ? Text::tr("No model is enabled.") : Text::tr("Asks to try {0}.", joined(labels)),
                speaker.details().list("models", names));
    for (const rulebook::Model model : models) {
        if (const std::vector<RuleAccount> sides = view.misses(model); sides.size() == 2) {
            speaker.say(MessageType::NoSetupFound, Text::tr("No {0} setup.", labelOf(model)),
                        speaker.details().text("model", nameOf(model)), lineFor(sides[0]) + '\n' + lineFor(sides[1]));
        }
    }
}

void tellSetup(const Speaker& speaker, const RulebookView& view, const engine::Order& order) {
    const rulebook::Setup* setup = view.reading->setupBehind(order, view.cursor.quote.time);
    if (setup == nullptr) {
        return;
    }
    Details facts = speaker.details();
    facts.text("model", nameOf(setup->model))
        .text("direction", nameOf(setup->side))
        .price("entry", setup->entry, speaker.symbol)
        .levels({setup->stop, setup->target}, speaker.symbol)
        .number("risk_reward", setup->rewardToRisk())
        .number("confidence", std::abs(view.reading->bias(view.cursor).value));
    addParts(speaker, *setup, facts);
    speaker.say(MessageType::SetupFound,
                Text::tr(setup->side == engine::Side::Buy ? Text::trLater("{0}: buy setup at {1}.")
                                                          : Text::trLater("{0}: sell setup at {1}."),
                         labelOf(setup->model), OrderWords{speaker.symbol}.price(setup->entry)),
                facts, joined(storyOf(*setup, view.rules(), speaker.symbol), "\n"));
}

void tellNewRules(const Speaker& speaker, const RulebookView& view) {
    const std::vector<std::string> changes = view.changes();
    std::vector<std::string> inJson;
    std::ranges::transform(changes, std::back_inserter(inJson), document::jsonString);
    speaker.say(MessageType::RulesReloaded, Text::tr("The rulebook has changed, and applies from this tick."),
                speaker.details().list("changes", inJson), joined(changes, "\n"));
}

} // namespace gb::research
