#include "core/base/text.h"
#include "core/live/trader.h"
#include "core/research/narration.h"
#include "core/rulebook/refusals.h"
#include "core/sim/wording.h"

// An entry's way from the engine to a dealer: what stops it, the user's word on it, and its return from being lost.
namespace gb::live {

using engine::Answer;
using engine::Holding;
using engine::Input;
using engine::Request;
using Level = Notice::Level;
using playbook::Autonomy;
namespace refusals = engine::refusals;

std::string_view Trader::obstacle(bool missed) const {
    const bool siblingHolds = std::ranges::any_of(team_.traders, [this](const auto& other) {
        return other.get() != this && &other->prices_ == &prices_ && other->holds() && other->model() == model();
    });
    const bool outranked = model() && std::ranges::any_of(team_.traders, [this](const auto& other) {
                               return other.get() != this && &other->prices_ == &prices_ && other->enteredIn_ == bar_;
                           });
    for (const auto& [applies, code] : {std::pair{siblingHolds, refusals::inPosition},
                                        {(team_.standing != Standing::Armed && team_.standing != Standing::ByHand) ||
                                             team_.awaitsArming || record_.role != Role::Own,
                                         refusals::notArmed},
                                        {context_.storeFailed, refusals::notStored},
                                        {missed, refusals::missedBar},
                                        {!isPaper() && !context_.link.takesEntries(), refusals::linkDown},
                                        {outranked, rulebook::refusals::outranked}}) {
        if (applies) {
            return code;
        }
    }
    return {};
}

void Trader::enter(const Request& request, bool atOpening) {
    // A reversal's entry comes only once its close is confirmed, which may be long after its signal.
    const bool stale = context_.now - record_.signalAt > context_.settings.staleMillis;
    if (const std::string_view code = atOpening ? "" : obstacle(stale); !code.empty()) {
        refuse(request, sim::refusalSentence({code}, prices_.spec()));
        return;
    }
    enteredIn_ = bar_;
    const research::OrderWords words{prices_.spec()};
    const engine::Order& order = std::get<Request::Open>(request.what).order;
    if (team_.autonomy == Autonomy::SemiAuto) {
        record_.proposal = {context_.newKey(), request, context_.now + context_.settings.proposalMillis};
        tell(Level::Alert,
             Text::tr("Proposal {0}: {1}; {2}. {3}", record_.proposal->number, words.order(order),
                      words.levels(order.levels), reasons()),
             Notice::Kind::Proposal, &order);
        return;
    }
    if (team_.autonomy == Autonomy::SignalOnly) {
        tell(Level::Alert, Text::tr("Signal: {0}; {1}. {2}", words.order(order), words.levels(order.levels), reasons()),
             Notice::Kind::Signal, &order);
    }
    send(request);
}

void Trader::refuse(const Request& request, std::string why) {
    Answer& answer = record_.answers.emplace(record_.answers.begin())->answer;
    answer.ticket = request.ticket;
    answer.request = request.id;
    answer.what.emplace<Answer::Refused>(Answer::Refused{std::move(why), false});
}

tl::expected<engine::Order, std::string> Trader::regate(const engine::Order& order) const {
    // As it would be, had the entry not been made yet.
    engine::State before = state();
    const Input::Books shared = books(obstacle(false));
    engine::Ledger& ledger = before.ledgers.front() = shared.ledger;
    before.elsewhere = shared.elsewhere;
    before.killSwitch = context_.killSwitch;
    before.room = context_.roomFor(*this);
    const Input::Funds now = funds();
    before.balance = now.balance;
    before.othersProfit = now.othersProfit;
    const std::optional<Holding> holding = std::exchange(before.instances.front().holding, std::nullopt);
    ledger.entriesThatDay -= holding && holding->placedOnDay == ledger.day ? 1 : 0;
    before.market.open(0, prices_.latest());
    const Ticks slippage = isPaper() ? context_.settings.costs.slippagePoints : 0;
    return engine::Gate()
        .review(order, engine::Replaces::Nothing, before.instances.front(), before, slippage)
        .map_error([&](const engine::Refusal& refusal) { return sim::refusalSentence(refusal, prices_.spec()); });
}

Result<void> Trader::approve() {
    if (!record_.proposal || context_.now >= record_.proposal->expires) {
        dropProposal(Text::tr("The proposal has expired."));
        return fail(Text::tr("The proposal has expired."), Text::tr("Wait for the next one."));
    }
    Request request = record_.proposal->request;
    engine::Order& order = std::get<Request::Open>(request.what).order;
    const auto passed = regate(order);
    if (!passed) {
        dropProposal(passed.error());
        return fail(passed.error(), Text::tr("The proposal has been dropped."));
    }
    order = *passed;
    record_.proposal.reset();
    unsaved_ = true;
    send(request);
    return {};
}

bool Trader::isOvertaken(const Proposal& proposal, const engine::Quote& opening) const {
    const playbook::Phase* phase =
        findPhase(*team_.playbook, std::get<Request::Open>(proposal.request.what).order.origin);
    engine::Market market = state().market;
    market.open(0, opening);
    return phase == nullptr || market.cursor(0).justClosed.overlaps(phase->evaluateOn);
}

UtcMillis Trader::endOf(const Proposal& proposal) const {
    engine::Quote opening = prices_.latest();
    for (opening.time = record_.barTime + prices_.barSeconds(); opening.time * 1'000 < proposal.expires;
         opening.time += prices_.barSeconds()) {
        if (isOvertaken(proposal, opening)) {
            return opening.time * 1'000;
        }
    }
    return proposal.expires;
}

void Trader::dropProposal(const std::string& why) {
    if (const auto proposal = std::exchange(record_.proposal, std::nullopt)) {
        input(Answer{proposal->request.ticket, proposal->request.id, Answer::Refused{why, false}});
    }
}

std::optional<InstanceRecord> Trader::giveUpLostEntry() {
    if (record_.role == Role::Dormant || record_.dealing.stage != Dealing::Stage::Lost) {
        return std::nullopt;
    }
    InstanceRecord copy = wholeRecord();
    copy.role = Role::Dormant;
    copy.day = 0;
    const engine::Ticket ticket = std::exchange(record_.dealing, {}).ticket;
    input(Answer{ticket, ticket, Answer::Refused{Text::tr("The order left no trace in three minutes."), true}});
    return copy;
}

void Trader::wake() {
    if (record_.role != Role::Dormant || record_.answers.empty()) {
        return;
    }
    record_.role = Role::Adopted;
    giveAnswers(anyTime);
    if (!instance().holding) {
        return;
    }
    if (instance().holding->exit || context_.killSwitch) {
        tell(Level::Alert, Text::tr("An entry that was given up has gone through after all, and is being closed."));
    } else if (obstacle(false) == refusals::inPosition) {
        tell(Level::Alert, Text::tr("An entry that was given up has gone through after all. It is being closed, since "
                                    "the playbook has entered again."));
        input(Input::ManualClose{instance().holding->ticket});
    } else if (team_.standing == Standing::ByHand) {
        tell(Level::Alert, Text::tr("An order that was given up has gone through after all."));
    } else {
        tell(Level::Alert,
             Text::tr("An entry that was given up has gone through after all. The playbook now manages it."));
    }
}

} // namespace gb::live
