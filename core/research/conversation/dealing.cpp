#include "core/research/conversation/dealing.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/research/narration.h"
#include "core/research/rulebook_view.h"
#include "core/sim/wording.h"

namespace gb::research {
namespace {

namespace events = engine::events;
namespace refusals = engine::refusals;
using engine::Answer;
using engine::Request;
using Type = MessageType;

/// In the order in which the gate makes them.
constexpr std::array gateChecks{refusals::killSwitch,  refusals::circuitBreaker,   refusals::drawdownPause,
                                refusals::inPosition,  refusals::maxOpenPositions, refusals::maxDailyTrades,
                                refusals::invalidLot,  refusals::noMargin,         refusals::invalidPrice,
                                refusals::invalidStops};

using Verdicts = std::vector<std::pair<std::string_view, bool>>;

/// Each check that was made, under its refusal's code, and whether it was passed.
Verdicts verdictsOf(RulebookChecks checks, std::string_view failed = {}) {
    Verdicts made;
    for (const rulebook::Check& check : checks != nullptr ? *checks : Checklist()) {
        made.emplace_back(check.facts.code, check.passed);
    }
    const auto add = [&made](std::string_view code, bool passed) {
        if (std::ranges::find(made, code, &Verdicts::value_type::first) == made.end()) {
            made.emplace_back(code, passed);
        }
    };
    // Other refusals come after the strategy's limits and before the order's own checks, but for the last of all.
    const auto* end = std::ranges::find(gateChecks, failed);
    if (end == gateChecks.end() && !failed.empty() && failed != refusals::accountGuard) {
        end = std::ranges::find(gateChecks, refusals::invalidLot);
    }
    std::for_each(gateChecks.begin(), end, [&add](std::string_view code) { add(code, true); });
    if (!failed.empty()) {
        add(failed, false);
    }
    return made;
}

std::string checklist(const Speaker& speaker, const Verdicts& verdicts) {
    Details list = speaker.details();
    for (const auto& [code, passed] : verdicts) {
        list.flag(code, passed);
    }
    return list.object();
}

void propose(const Speaker& speaker, const engine::Order& order) {
    const OrderWords words{speaker.symbol};
    const auto& [stop, target] = order.levels;
    std::optional<double> reward;
    if (stop && target && signOf(order.side) * (order.price - *stop) > 0) {
        reward = static_cast<double>(*target - order.price) / static_cast<double>(order.price - *stop);
    }
    std::vector<std::string> remarks;
    if (reward) {
        remarks.push_back(Text::tr("The target is {0:.2f} times the risk.", *reward));
    }
    if (order.capped != engine::Capped::No) {
        remarks.push_back(order.capped == engine::Capped::ByRulebook
                              ? Text::tr("The rulebook's risk_per_trade cut the size down.")
                              : Text::tr("risk.max_lot cut the size down."));
    }
    speaker.say(Type::TradeProposed, Text::tr("Proposes to {0}; {1}.", words.order(order), words.levels(order.levels)),
                speaker.details().order(order, speaker.symbol).number("risk_reward", reward), joined(remarks, " "));
}

struct Dealer : Speaker {
    const engine::Event& event;
    RulebookChecks checks;

    template <typename Other>
    void operator()(const Other& /*event*/) const {}

    void operator()(const events::EntryRefused& refused) const {
        const engine::Refusal& refusal = refused.refusal;
        const std::string numbers = sim::refusalSentence(refusal, symbol);
        propose(*this, refused.order);
        say(Type::RiskCheckFailed, numbers, about(refusal));
        say(Type::TradeRejected, Text::tr("Refused: {0}.", sim::refusalLabel(refusal.code)),
            about(refusal).json("checklist", checklist(*this, verdictsOf(checks, refusal.code))),
            checks != nullptr ? linesOf(*checks, symbol) : numbers);
    }

    void operator()(const events::RequestSent& sent) const {
        const Request& request = sent.request;
        Details facts = about(request.ticket);
        if (const auto* open = std::get_if<Request::Open>(&request.what)) {
            say(Type::OrderSubmitted, Text::tr("Sent the order to {0}.", words().order(open->order)),
                facts.text("request", "open").order(open->order, symbol));
        } else if (const auto* modify = std::get_if<Request::Modify>(&request.what)) {
            say(Type::OrderSubmitted, Text::tr("Asked for new levels: {0}.", words().levels(modify->levels)),
                facts.text("request", "modify").levels(modify->levels, symbol));
        } else if (const auto* close = std::get_if<Request::Close>(&request.what)) {
            say(Type::OrderSubmitted,
                close->lotsToRemain == 0 ? Text::tr("Asked to close the position.")
                                         : Text::tr("Asked to close all but {0}.", words().lots(close->lotsToRemain)),
                facts.text("request", "close").number("size_remaining", symbol.toLots(close->lotsToRemain)));
        } else {
            say(Type::OrderSubmitted, Text::tr("Asked to cancel the pending order."), facts.text("request", "cancel"));
        }
    }

    void operator()(const events::InputReceived& received) const {
        const auto* answer = std::get_if<Answer>(&received.input.what);
        if (answer == nullptr) {
            return;
        }
        Details facts = about(answer->ticket);
        if (const auto* filled = std::get_if<Answer::Filled>(&answer->what)) {
            say(Type::OrderFilled,
                Text::tr("Filled {0} at {1}.", words().lots(filled->lots), words().price(filled->price)),
                facts.number("size", symbol.toLots(filled->lots))
                    .price("price", filled->price, symbol)
                    .whole("slippage_points", filled->slippage),
                slippage(filled->slippage));
        } else if (const auto* closed = std::get_if<Answer::Closed>(&answer->what)) {
            tellClose(*closed, facts);
        } else if (const auto* refused = std::get_if<Answer::Refused>(&answer->what)) {
            say(Type::OrderRejected, Text::tr("The broker refused: {0}", refused->reason),
                facts.text("reason", refused->reason));
        } else if (const auto* swap = std::get_if<Answer::SwapBooked>(&answer->what)) {
            say(Type::SwapBooked, Text::tr("Swap on this position is now {0}.", money(swap->total)),
                facts.money("swap", swap->total));
        }
    }

    void operator()(const events::OrderPlaced& placed) const {
        tell(Type::OrderPlaced, about(placed.ticket).order(placed.order, symbol));
    }

    void operator()(const events::OrderEnded& ended) const { tell(Type::OrderEnded, about(ended.ticket)); }

    void operator()(const events::OrderWithdrawn& withdrawn) const {
        tell(Type::RiskCheckFailed, about(withdrawn.cause).whole("position_id", withdrawn.ticket));
    }

    void operator()(const events::RulesChanged& /*changed*/) const { tell(Type::RulesReloaded, details()); }

    void operator()(const events::PositionOpened& opened) const {
        tell(Type::PositionOpened, about(opened.ticket).order(opened.order, symbol));
    }

    void operator()(const events::LevelsChanged& changed) const {
        tell(Type::ManagementAction, about(changed.ticket).text("rule", changed.rule).levels(changed.levels, symbol));
    }

    void operator()(const events::PartClosed& part) const {
        tell(Type::ManagementAction, about(part.ticket)
                                         .text("rule", part.rule)
                                         .number("size_closed", symbol.toLots(part.lots))
                                         .price("price", part.price, symbol));
    }

    void operator()(const events::TradeClosed& closed) const {
        const engine::Trade& trade = closed.trade;
        const auto r = trade.rMultiple();
        const std::string course =
            Text::tr("From {0} to {1} in {2}", words().price(trade.entryPrice),
                     symbol.formatPrice(trade.exitPrice(symbol)), sim::durationLabel(trade.exitTime - trade.entryTime));
        tell(Type::PositionClosed,
             about(trade.ticket)
                 .text("direction", nameOf(trade.side))
                 .number("size", symbol.toLots(trade.lots))
                 .price("entry_price", trade.entryPrice, symbol)
                 .number("exit_price", trade.exitPrice(symbol))
                 .text("exit_reason", nameOf(trade.exitReason))
                 .money("pnl", trade.netProfit())
                 .number("rr_achieved", r),
             r ? Text::tr("{0}: {1:+.2f} R.", course, *r + 0.0) : Text::tr("{0}.", course));
    }

    void operator()(const events::Halted& halted) const { tell(Type::EntriesHalted, about(halted.cause)); }

    void operator()(const events::PhaseChanged& moved) const {
        constexpr std::array causes{"transition", "timeout", "trade_closed", "exit_only", "entry_refused"};
        tell(Type::PhaseChanged, details()
                                     .text("from", playbook.phases[moved.from].name)
                                     .text("to", playbook.phases[moved.to].name)
                                     .text("cause", causes[static_cast<std::size_t>(moved.cause)]));
    }

    void operator()(const events::TransitionVoid& voided) const {
        tell(Type::ErrorOccurred, details().text("no_value", voided.lacking));
    }

    void operator()(const events::ActionSkipped& skipped) const {
        constexpr std::array reasons{"no_value", "invalid_level", "under_minimum_lot"};
        tell(skipped.why == events::ActionSkipped::Why::NoValue ? Type::ErrorOccurred : Type::OrderRejected,
             details().text("rule", skipped.rule).text("reason", reasons[static_cast<std::size_t>(skipped.why)]));
    }

    void operator()(const events::Logged& logged) const {
        tell(Type::NoteLogged, details().text("message", logged.message));
    }

    void operator()(const events::ExitAttempted& attempt) const {
        if (attempt.blockedBy) {
            tell(Type::ExitHeld, details()
                                     .text("rule", playbook.holdNames[*attempt.blockedBy])
                                     .whole("streak", attempt.streak)
                                     .flag("warned", attempt.warned)
                                     .flag("expired", attempt.expired));
        }
    }

    void tellClose(const Answer::Closed& closed, Details& facts) const {
        const std::string price = words().price(closed.price);
        facts.price("price", closed.price, symbol)
            .whole("slippage_points", closed.slippage)
            .number("size_remaining", symbol.toLots(closed.lotsRemaining));
        const std::string remark = slippage(closed.slippage);
        if (closed.reason == engine::ExitReason::StopHit) {
            say(Type::StopLossHit, Text::tr("The stop was hit, and filled at {0}.", price), facts, remark);
        } else if (closed.reason == engine::ExitReason::TargetHit) {
            say(Type::TakeProfitHit, Text::tr("The target was hit, and filled at {0}.", price), facts, remark);
        } else {
            say(Type::OrderFilled, Text::tr("The close filled at {0}.", price), facts, remark);
        }
    }

    /// In the event's own sentence, if it has one.
    void tell(Type type, const Details& facts, std::string rationale = {}) const {
        if (std::string sentence = narrate(event, playbook, symbol); !sentence.empty()) {
            say(type, std::move(sentence), facts, std::move(rationale));
        }
    }

    [[nodiscard]] OrderWords words() const { return {symbol}; }
    [[nodiscard]] Details about(engine::Ticket ticket) const { return details().whole("position_id", ticket); }
    [[nodiscard]] Details about(const engine::Refusal& refusal) const {
        return details().text("code", refusal.code).number("actual", refusal.actual).number("limit", refusal.limit);
    }
    static std::string money(Cents cents) { return grouped(toMoney(cents), 2); }
    static std::string slippage(Ticks points) {
        return points == 0 ? "" : Text::tr("Slippage, in points: {0}.", points);
    }
};

} // namespace

Approval approvalOf(const engine::State& state, const engine::Instance& instance, const engine::Order& order) {
    Approval approval{.balance = state.balance,
                      .margin = roundCents(state.marginCents(instance.symbol, order)),
                      .entriesToday = state.ledgers[instance.strategy].entriesThatDay,
                      .positions = static_cast<int>(std::ranges::count_if(
                          state.instances, [](const auto& each) { return each.holding.has_value(); }))};
    if (order.levels.stop) {
        approval.risk = -state.market.profit(instance.symbol, order.side, order.lots, order.price, *order.levels.stop);
    }
    return approval;
}

void tellApproval(const Speaker& speaker, const engine::Order& order, const std::optional<Approval>& approval,
                  RulebookChecks checks) {
    propose(speaker, order);
    std::string numbers;
    Details facts = speaker.details();
    if (approval) {
        const engine::RiskLimits& limits = speaker.playbook.risk;
        const auto& [risk, balance, margin, entriesToday, positions] = *approval;
        const double percent = 100 * static_cast<double>(risk.value_or(0)) / static_cast<double>(balance);
        numbers = (risk ? Text::tr("It risks {0}, or {1:.2f}% of the balance.", Dealer::money(*risk), percent)
                        : Text::tr("It has no stop, so its risk has no limit.")) +
                  " " +
                  (speaker.playbook.conditionCount == 0 // A rulebook's stand-in has no limits of its own.
                       ? Text::tr("Its margin is {0}.", Dealer::money(margin))
                       : Text::tr("Entry {0} of {1} today; position {2} of {3}; margin {4}.", entriesToday,
                                  limits.maxDailyTrades, positions, limits.maxOpenPositions, Dealer::money(margin)));
        facts.number("risk_amount", risk ? std::optional(toMoney(*risk)) : std::nullopt)
            .money("margin", margin)
            .whole("entries_today", entriesToday)
            .whole("open_positions", positions);
    }
    speaker.say(Type::RiskCheckPassed, Text::tr("The limits, the margin and the levels are in order."), facts);
    const Verdicts verdicts = verdictsOf(checks);
    speaker.say(Type::TradeApproved, Text::tr("Approved: all {0} checks passed.", verdicts.size()),
                facts.json("checklist", checklist(speaker, verdicts)),
                checks != nullptr ? numbers + '\n' + linesOf(*checks, speaker.symbol) : numbers);
}

void tellChange(const Speaker& speaker, const engine::Event& event, RulebookChecks checks) {
    std::visit(Dealer{speaker, event, checks}, event.what);
}

const engine::Order* entrySentIn(const engine::Event& event) {
    const auto* sent = std::get_if<events::RequestSent>(&event.what);
    const auto* open = sent != nullptr ? std::get_if<Request::Open>(&sent->request.what) : nullptr;
    return open != nullptr ? &open->order : nullptr;
}

} // namespace gb::research
