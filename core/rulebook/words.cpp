#include "core/rulebook/words.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/environment.h"
#include "core/rulebook/refusals.h"

namespace gb::rulebook {
namespace {

using engine::Side;
using NamedWords = std::pair<std::string_view, const char*>;

std::string wordsNamed(std::span<const NamedWords> table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &NamedWords::first);
    return found == table.end() ? "" : Text::tr(found->second);
}

std::string tickText(Ticks ticks, const SymbolSpec& symbol) {
    return symbol.formatPrice(symbol.toPrice(ticks));
}

struct Storyteller {
    const Setup& setup;
    const Rulebook& rules;
    const SymbolSpec& symbol;

    [[nodiscard]] bool buys() const { return setup.side == Side::Buy; }
    [[nodiscard]] std::string price(Ticks ticks) const { return tickText(ticks, symbol); }
    [[nodiscard]] std::string at(UtcSeconds time) const { return clockText(minuteOn(rules.newYork, time)); }

    [[nodiscard]] std::string sweep(const Sweep& swept) const {
        const char* sentence =
            buys()
                ? Text::trLater(
                      "Swept the {0} at {1}: the {2} bar went down to {3}, and the {4} bar closed back above.")
                : Text::trLater("Swept the {0} at {1}: the {2} bar went up to {3}, and the {4} bar closed back below.");
        return Text::tr(sentence, labelOf(swept.liquidity.kind), price(swept.liquidity.price), at(swept.extreme.time),
                        price(swept.extreme.price), at(swept.reclaimed));
    }

    [[nodiscard]] std::string shift(const Shift& shifted) const {
        const char* sentence = buys()
                                   ? Text::trLater("Structure shifted: the {0} bar closed above the swing high at {1}.")
                                   : Text::trLater("Structure shifted: the {0} bar closed below the swing low at {1}.");
        return Text::tr(sentence, at(shifted.time), price(shifted.swing.price));
    }

    [[nodiscard]] std::string entry() const {
        if (setup.leg) {
            const auto [from, to] = rules.models.fibRange;
            return Text::tr("Entry at {0}, {1:g}% back along the leg.", price(setup.entry), 50 * (from + to));
        }
        const GapEntry place = setup.model == Model::Ict2022 ? rules.models.fvgEntry : GapEntry::Midpoint;
        constexpr std::array sentences{Text::trLater("Entry at {0}, the gap's near edge."),
                                       Text::trLater("Entry at {0}, the gap's midpoint."),
                                       Text::trLater("Entry at {0}, the gap's far edge.")};
        return Text::tr(sentences[static_cast<std::size_t>(place)], price(setup.entry));
    }

    [[nodiscard]] std::string stop() const {
        const char* sentence = setup.sweep ? Text::trLater("Stop at {0}, {1:g} ATR beyond the sweep.")
                               : setup.leg ? Text::trLater("Stop at {0}, {1:g} ATR beyond the leg's start.")
                                           : Text::trLater("Stop at {0}, {1:g} ATR beyond the gap's first candle.");
        return Text::tr(sentence, price(setup.stop), rules.orders.stopBufferAtr);
    }

    [[nodiscard]] std::string target() const {
        if (const auto& pool = setup.targetLiquidity) {
            return Text::tr("Target at {0}, the {1}: {2:.2f} times the risk.", price(setup.target), labelOf(pool->kind),
                            setup.rewardToRisk());
        }
        return Text::tr(setup.leg ? Text::trLater("Target at {0}, the leg's end: {1:.2f} times the risk.")
                                  : Text::trLater("Target at {0}, with no liquidity ahead: {1:.2f} times the risk."),
                        price(setup.target), setup.rewardToRisk());
    }
};

std::string blackoutSentence(const engine::Refusal& refusal) {
    const std::string event = refusal.subject.empty() ? Text::tr("A news event") : inQuotes(refusal.subject);
    const char* sentence =
        refusal.actual < 0   ? Text::trLater("{0} is due in {1:.0f} minutes, within the buffer of {2:.0f}.")
        : refusal.actual > 0 ? Text::trLater("{0} came {1:.0f} minutes ago, within the buffer of {2:.0f}.")
                             : Text::trLater("{0} is due now.");
    return Text::tr(sentence, event, std::abs(refusal.actual), refusal.limit);
}

} // namespace

std::string labelOf(LevelKind kind) {
    constexpr std::array labels{
        Text::trLater("previous day's high"), Text::trLater("previous day's low"), Text::trLater("Asian high"),
        Text::trLater("Asian low"),           Text::trLater("London high"),        Text::trLater("London low"),
        Text::trLater("midnight open"),       Text::trLater("swing high"),         Text::trLater("swing low")};
    return Text::tr(labels[static_cast<std::size_t>(kind)]);
}

std::string sessionLabel(std::string_view name) {
    static constexpr auto labels = std::to_array<NamedWords>({{"ASIA", Text::trLater("Asia")},
                                                              {"LONDON", Text::trLater("London")},
                                                              {"NEW_YORK", Text::trLater("New York")},
                                                              {"OTHER", Text::trLater("Other hours")},
                                                              {"SILVERBULLET", Text::trLater("Silver Bullet")},
                                                              {"ICT_2022", Text::trLater("ICT 2022")},
                                                              {"FVG_ONLY", Text::trLater("FVG only")}});
    const std::string label = wordsNamed(labels, name);
    return label.empty() ? std::string(name) : label;
}

std::string clockText(int minuteOfDay) {
    return fmt::format("{:02}:{:02}", minuteOfDay / 60, minuteOfDay % 60);
}

std::vector<std::string> storyOf(const Setup& setup, const Rulebook& rules, const SymbolSpec& symbol) {
    const Storyteller teller{setup, rules, symbol};
    std::vector<std::string> story;
    if (setup.sweep) {
        story.push_back(teller.sweep(*setup.sweep));
    }
    if (const auto& leg = setup.leg) {
        story.push_back(Text::tr("A leg ran from {0} at {1} to {2} at {3}, which is now a swing.",
                                 teller.price(leg->from.price), teller.at(leg->from.time), teller.price(leg->to.price),
                                 teller.at(leg->to.time)));
    }
    if (const auto& push = setup.displacement) {
        story.push_back(
            Text::tr("Displacement: the {0} bar's body is {1:.1f} times the mean, and {2:.0f}% of its range.",
                     teller.at(push->time), push->bodyRatio, 100 * push->bodyShare));
    }
    if (setup.shift) {
        story.push_back(teller.shift(*setup.shift));
    }
    if (const auto& gap = setup.gap) {
        story.push_back(Text::tr("Fair value gap from {0} to {1}, between the {2} and {3} bars.",
                                 teller.price(gap->bottom), teller.price(gap->top), teller.at(gap->from),
                                 teller.at(gap->time)));
    }
    story.insert(story.end(), {teller.entry(), teller.stop(), teller.target()});
    return story;
}

std::string sentenceFor(const Miss& miss, const Rules& rules, const SymbolSpec& symbol) {
    using Lack = Miss::Lack;
    const bool buys = miss.side == Side::Buy;
    const std::string swept =
        miss.swept ? Text::tr("the {0} at {1}", labelOf(*miss.swept), tickText(miss.sweptPrice, symbol)) : "";
    const std::string swing = tickText(miss.swing, symbol);
    switch (miss.lack) {
    case Lack::WarmUp: return Text::tr("The ATR of {0} bars has no value yet.", rules.orders.atrPeriod);
    case Lack::Sweep:
        return Text::tr(buys ? Text::trLater("No sweep of a low from the last {0} bars is left to follow.")
                             : Text::trLater("No sweep of a high from the last {0} bars is left to follow."),
                        miss.model == Model::Ict2022 ? rules.patterns.shiftBars : rules.models.silverBulletSweepBars);
    case Lack::CloseBack: return Text::tr("Price went through {0}, and has not closed back.", swept);
    case Lack::SwingToShift: return Text::tr("Swept {0}, but there is no swing before it to break.", swept);
    case Lack::Shift:
        return Text::tr(buys ? Text::trLater("Swept {0}; waiting for a close above {1}.")
                             : Text::trLater("Swept {0}; waiting for a close below {1}."),
                        swept, swing);
    case Lack::Displacement:
        return miss.swept ? Text::tr("Swept {0} and shifted, but the leg has no displacement.", swept)
                          : Text::tr("The gap's middle candle is no displacement.");
    case Lack::Gap:
        return !miss.swept ? Text::tr("This bar left no gap.")
               : miss.model == Model::Ict2022
                   ? Text::tr("Swept {0} and shifted, but the leg has no unfilled gap.", swept)
                   : Text::tr("Swept {0}; waiting for a gap.", swept);
    case Lack::NewSwing:
        return buys ? Text::tr("This close confirmed no swing high to end a leg.")
                    : Text::tr("This close confirmed no swing low to end a leg.");
    case Lack::IntactLeg: return Text::tr("The new swing does not end a clean leg: price has passed one of its ends.");
    case Lack::Break:
        return Text::tr(buys ? Text::trLater("The leg to the new swing never closed above {0}.")
                             : Text::trLater("The leg to the new swing never closed below {0}."),
                        swing);
    case Lack::Window: return Text::tr("The bar did not open and close in a Silver Bullet window.");
    default: return Text::tr("This window has had its setup.");
    }
}

std::string labelOf(const Bias& bias) {
    return Text::tr(!bias.side               ? Text::trLater("neutral, {0:.2f}")
                    : bias.side == Side::Buy ? Text::trLater("bullish, {0:.2f}")
                                             : Text::trLater("bearish, {0:.2f}"),
                    std::abs(bias.value));
}

std::string reasonsFor(const Bias& bias, const BiasRules& rules) {
    const auto listed = [](const std::vector<std::string>& words) {
        return words.empty() ? Text::tr("none yet") : joined(words);
    };
    std::vector<std::string> sentences;
    if (rules.method != BiasMethod::Displacement) {
        std::vector<std::string> swings;
        for (const Bias::Vote& vote : bias.swings) {
            swings.push_back({vote.sign > 0 ? 'H' : vote.sign < 0 ? 'L' : 'E', vote.isHigh ? 'H' : 'L'});
        }
        sentences.push_back(
            Text::tr("The last {0} swings: {1} ({2:+.2f}).", nameOf(rules.timeframe), listed(swings), bias.structure));
    }
    if (rules.method != BiasMethod::Structure) {
        std::vector<std::string> pushes;
        for (const Bias::Vote& vote : bias.displacements) {
            pushes.push_back(vote.sign > 0 ? Text::tr("up") : Text::tr("down"));
        }
        sentences.push_back(Text::tr("The last {0} displacements: {1} ({2:+.2f}).", nameOf(rules.timeframe),
                                     listed(pushes), bias.displacement));
    }
    return joined(sentences, " ");
}

std::string refusalLabel(std::string_view code) {
    static constexpr auto labels = std::to_array<NamedWords>({
        {refusals::outsideKillZone, Text::trLater("Outside the kill zones")},
        {refusals::newsBlackout, Text::trLater("News blackout")},
        {refusals::noCalendar, Text::trLater("No news calendar")},
        {refusals::biasNeutral, Text::trLater("Bias is neutral")},
        {refusals::againstBias, Text::trLater("Against the bias")},
        {refusals::minRewardToRisk, Text::trLater("Reward too small for the risk")},
        {refusals::maxRewardToRisk, Text::trLater("Reward too large to be likely")},
        {refusals::noStop, Text::trLater("No stop to size by")},
        {refusals::maxDailyLoss, Text::trLater("Daily loss limit reached")},
        {refusals::outranked, Text::trLater("Another model entered on this bar")},
        {refusals::orderExpired, Text::trLater("Its bars have run out")},
        {refusals::targetFirst, Text::trLater("Its target traded first")},
        {refusals::modelDisabled, Text::trLater("Its model has been disabled")},
        {refusals::riskPerTrade, Text::trLater("Too large for the new risk")},
    });
    return wordsNamed(labels, code);
}

std::string refusalSentence(const engine::Refusal& refusal, const SymbolSpec& symbol) {
    const auto& [code, actual, limit, subject] = refusal;
    if (code == refusals::outsideKillZone) {
        const std::string time = clockText(static_cast<int>(actual));
        return subject.empty() || subject == otherSession
                   ? Text::tr("It is {0} in New York, outside every allowed window.", time)
                   : Text::tr("It is {0} in New York, in the {1} kill zone, which is not allowed.", time,
                              sessionLabel(subject));
    }
    if (code == refusals::newsBlackout) {
        return blackoutSentence(refusal);
    }
    if (code == refusals::targetFirst) {
        return Text::tr("Price reached its target, {0}, first.", symbol.formatPrice(actual));
    }
    if (code == refusals::againstBias) {
        return Text::tr(actual > 0 ? Text::trLater("The bias is bullish ({0:.2f}), and this is a sell.")
                                   : Text::trLater("The bias is bearish ({0:.2f}), and this is a buy."),
                        std::abs(actual));
    }
    static constexpr auto sentences = std::to_array<NamedWords>({
        {refusals::noCalendar, Text::trLater("The news filter is on, and no calendar covers this time.")},
        {refusals::biasNeutral,
         Text::trLater("The bias is neutral: its confidence is {0:.2f}, and the threshold {1:g}.")},
        {refusals::minRewardToRisk, Text::trLater("The reward is {0:.3f} times the risk, under min_rr {1:g}.")},
        {refusals::maxRewardToRisk, Text::trLater("The reward is {0:.3f} times the risk, over max_rr {1:g}.")},
        {refusals::maxDailyLoss,
         Text::trLater("Entries stop for the day: equity fell {0:.2f}% under its opening, and the limit is {1:g}%.")},
        {refusals::riskPerTrade, Text::trLater("Its lot is {0:g}, and risk_per_trade now allows {1:g}.")},
    });
    const auto* found = std::ranges::find(sentences, code, &NamedWords::first);
    return found == sentences.end() ? "" : Text::tr(found->second, std::abs(actual), limit);
}

} // namespace gb::rulebook
