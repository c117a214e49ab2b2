#include "core/research/narration.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/sim/wording.h"

namespace gb::research {
namespace {

namespace events = engine::events;
using engine::Side;

struct Narrator : OrderWords {
    const playbook::Playbook& playbook;

    template <typename Other>
    std::string operator()(const Other& /*event*/) const {
        return {};
    }

    std::string operator()(const events::EntryRefused& refused) const {
        return Text::tr("Refused: {0}. {1}", order(refused.order), sim::refusalSentence(refused.refusal, symbol));
    }

    std::string operator()(const events::OrderPlaced& placed) const {
        return Text::tr("Placed: {0}; {1}.", order(placed.order), levels(placed.order.levels));
    }

    std::string operator()(const events::OrderEnded& /*ended*/) const {
        return Text::tr("The pending order ended without a fill.");
    }

    std::string operator()(const events::OrderWithdrawn& withdrawn) const {
        return Text::tr("The pending order is withdrawn. {0}", sim::refusalSentence(withdrawn.cause, symbol));
    }

    std::string operator()(const events::RulesChanged& /*changed*/) const {
        return Text::tr("The rulebook has changed, and applies from this tick.");
    }

    std::string operator()(const events::PositionOpened& opened) const {
        const engine::Order& filled = opened.order;
        return filled.side == Side::Buy
                   ? Text::tr("Bought {0} at {1}; {2}.", lots(filled.lots), price(filled.price), levels(filled.levels))
                   : Text::tr("Sold {0} at {1}; {2}.", lots(filled.lots), price(filled.price), levels(filled.levels));
    }

    std::string operator()(const events::LevelsChanged& changed) const {
        return Text::tr("{0} set the levels: {1}.", changed.rule, levels(changed.levels));
    }

    std::string operator()(const events::PartClosed& part) const {
        return Text::tr("{0} closed {1} at {2}.", part.rule, lots(part.lots), price(part.price));
    }

    std::string operator()(const events::TradeClosed& closed) const {
        const engine::Trade& trade = closed.trade;
        const std::string result = Text::tr("{0}: the trade ended, with a result of {1}.", sim::exitLabel(trade),
                                            grouped(toMoney(trade.netProfit()), 2));
        return trade.bothLevelsReached
                   ? result + " " + Text::tr("The bar reached both stop and target, and the stop was taken.")
                   : result;
    }

    std::string operator()(const events::Halted& halted) const {
        return halted.cause.code == engine::refusals::circuitBreaker ? Text::tr("The circuit breaker tripped.")
                                                                     : sim::refusalSentence(halted.cause, symbol);
    }

    std::string operator()(const events::PhaseChanged& moved) const {
        constexpr std::array sentences{Text::trLater("Moved from {0} to {1}."),
                                       Text::trLater("{0} timed out; moved to {1}."),
                                       Text::trLater("With nothing held any more, moved from {0} to {1}."),
                                       Text::trLater("Only the exit took place; moved from {0} to {1}."),
                                       Text::trLater("The entry came to nothing; moved back from {0} to {1}.")};
        return Text::tr(sentences[static_cast<std::size_t>(moved.cause)], playbook.phases[moved.from].name,
                        playbook.phases[moved.to].name);
    }

    std::string operator()(const events::TransitionVoid& voided) const {
        return voided.lacking.empty()
                   ? ""
                   : Text::tr("An action needed {0}, which has no value, so its transition did not happen.",
                              voided.lacking);
    }

    std::string operator()(const events::ActionSkipped& skipped) const {
        switch (skipped.why) {
        case events::ActionSkipped::Why::InvalidLevel:
            return Text::tr("{0} was skipped: the level {1} is on the wrong side of the price.", skipped.rule,
                            symbol.formatPrice(skipped.value));
        case events::ActionSkipped::Why::UnderMinimumLot:
            return Text::tr("{0} was skipped: closing {1:.2f} would make a part under the minimum lot.", skipped.rule,
                            skipped.value);
        default: return Text::tr("{0} was skipped: its action has no value.", skipped.rule);
        }
    }

    std::string operator()(const events::Logged& logged) const { return Text::tr("Note: {0}", logged.message); }

    std::string operator()(const events::ExitAttempted& attempt) const {
        if (!attempt.blockedBy) {
            return {};
        }
        std::string text = Text::tr("The hold rule {0} blocked the exit (in a row: {1}).",
                                    playbook.holdNames[*attempt.blockedBy], attempt.streak);
        if (attempt.expired || attempt.warned) {
            text += " " + (attempt.expired ? Text::tr("It has now expired for this position.")
                                           : Text::tr("That is its warning level."));
        }
        return text;
    }
};

} // namespace

std::string narrate(const engine::Event& event, const playbook::Playbook& playbook, const SymbolSpec& symbol) {
    return std::visit(Narrator{{symbol}, playbook}, event.what);
}

std::string titleOf(const playbook::Transition& transition, const playbook::Playbook& playbook) {
    const std::string& to = playbook.phases[transition.to].name;
    if (const auto* entry = transition.entry()) {
        return entry->side == engine::Side::Buy ? Text::tr("Buy, and go to {0}", to)
                                                : Text::tr("Sell, and go to {0}", to);
    }
    return transition.closes ? Text::tr("Close, and go to {0}", to) : Text::tr("Go to {0}", to);
}

std::string namesOf(TimeframeSet timeframes) {
    std::vector<std::string> names;
    for (const Timeframe timeframe : allTimeframes) {
        if (timeframes.contains(timeframe)) {
            names.emplace_back(nameOf(timeframe));
        }
    }
    return joined(names);
}

std::string OrderWords::price(std::optional<Ticks> ticks) const {
    return ticks ? symbol.formatPrice(symbol.toPrice(*ticks)) : Text::tr("none");
}

std::string OrderWords::lots(LotSteps steps) const {
    return fmt::format("{:.2f}", symbol.toLots(steps));
}

std::string OrderWords::levels(const engine::Levels& both) const {
    return Text::tr("stop {0}, target {1}", price(both.stop), price(both.target));
}

std::string OrderWords::order(const engine::Order& asked) const {
    constexpr std::array kinds{Text::trLater("buy {0} at {1}"),       Text::trLater("sell {0} at {1}"),
                               Text::trLater("buy limit {0} at {1}"), Text::trLater("sell limit {0} at {1}"),
                               Text::trLater("buy stop {0} at {1}"),  Text::trLater("sell stop {0} at {1}")};
    return Text::tr(kinds[2 * static_cast<std::size_t>(asked.type) + (asked.side == Side::Sell ? 1 : 0)],
                    lots(asked.lots), price(asked.price));
}

} // namespace gb::research
