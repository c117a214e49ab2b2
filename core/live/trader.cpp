#include "core/live/trader.h"

#include "core/base/text.h"
#include "core/live/commentary.h"
#include "core/live/scenery_keeper.h"
#include "core/playbook/machine.h"
#include "core/rulebook/reading.h"

namespace gb::live {
namespace {

using engine::Answer;
using engine::Holding;
using engine::Input;
using engine::Request;
using Level = Notice::Level;
using playbook::Autonomy;

constexpr UtcMillis awaitBarsMillis = 3'000;
constexpr UtcMillis retryExitMillis = 5'000;
constexpr UtcMillis retryWithoutQuotesMillis = 60'000;
constexpr std::int64_t dormantSeconds = 4 * secondsPerDay;

std::shared_ptr<const playbook::Binding> bindingOf(const Team& team, const Prices& prices) {
    return playbook::bind(team.playbook, prices.feed()).value();
}

bool hasRefusedExit(const Holding& holding) {
    return (holding.exit && holding.exit->request == 0 && holding.stage != Holding::Stage::Unanswered) ||
           (holding.remainder.lots > 0 && holding.remainder.cancel == 0) ||
           std::ranges::any_of(holding.changes, [](const Holding::Change& change) { return change.request == 0; });
}

} // namespace

Trader::Trader(Key key, InstanceRecord record, Team& team, const std::list<Team>& teams, const Prices& prices,
               Context& context)
    : key_(key),
      record_(std::move(record)),
      team_(team),
      teams_(teams),
      prices_(prices),
      context_(context),
      bar_(prices.history().bars.firstAtOrAfter(record_.barTime)),
      terminal_(
          record_, prices, context, [this](const engine::Order& order) { return regate(order); },
          [this](std::string text) { tell(Level::Alert, std::move(text)); }) {
    build();
}

InstanceRecord Trader::fresh(const Team& team, const Prices& prices, const Context& context) {
    return {.playbook = team.key,
            .symbol = prices.spec().name,
            .armedAt = context.seconds(),
            .barTime = prices.opening(prices.forming()).time,
            .engine = {.time = context.seconds(),
                       .funds = {team.ledger.balance, 0, prices.quoteRate()},
                       .books = {team.ledger},
                       .machine = playbook::Machine(bindingOf(team, prices)).save(false)}};
}

void Trader::build() {
    const AccountInfo account = context_.account.bound.value_or(AccountInfo{});
    engine::State start(
        {.currency = account.currency, .leverage = std::max(1.0, static_cast<double>(account.leverage))}, {});
    start.market = prices_.marketAt(bar_);
    findReading();
    record_.engine.restore(start, bindingOf(team_, prices_), reading_);
    funds_ = record_.engine.funds;
    engine_ = std::make_unique<engine::Engine>(std::move(start), outbox_);
    follower_ = std::make_unique<journal::Follower>(*team_.playbook, state(), 0, prices_.history(), finished_);
    follower_->remember(record_.journal);
    engine_->attach(*follower_);
    engine_->attach(*this);
    if (context_.settings.commentary && team_.standing != Standing::ByHand) {
        commentary_ = commentary_ ? commentary_ : std::make_shared<Commentary>();
        commentary_->follow(state(), *team_.playbook);
        engine_->attach(*commentary_);
    }
    if (commentary_ && reading_) {
        scenery_ = scenery_ ? scenery_ : std::make_shared<SceneryKeeper>();
        scenery_->follow(reading_, team_.rules, account.currency);
        engine_->attach(*scenery_);
    }
    lastChange_.reset();
    roomRecorded_ = record_.day == 0;
}

void Trader::reload() {
    endDay();
    record_.engine = saved();
    record_.journal = follower_->memory();
    if (auto& holding = record_.engine.holding; holding && record_.role == Role::Dormant && !holding->exit) {
        // The new version never asked for this entry, and may not know how to manage it.
        holding->exit = Holding::Exit{engine::ExitReason::Manual};
    }
    build();
    unsaved_ = true;
}

bool Trader::isPaper() const {
    return context_.settings.paper || team_.autonomy == Autonomy::SignalOnly;
}

bool Trader::holds() const {
    return record_.role != Role::Dormant && (instance().holding || instance().queued);
}

bool Trader::isSpent() const {
    if (record_.role == Role::Dormant) {
        return context_.seconds() - record_.dealing.sentAt > dormantSeconds && record_.answers.empty() &&
               context_.link.state == LinkStatus::State::Ready;
    }
    return !holds() &&
           (record_.role == Role::Adopted || team_.standing == Standing::Leaving || isUsers(team_.standing));
}

void Trader::lookAround() {
    wake();
    followKillSwitch();
    if (record_.proposal && context_.now >= record_.proposal->expires) {
        dropProposal(Text::tr("The proposal has expired."));
    }
}

void Trader::finishBar() {
    lookAround();
    giveAnswers(record_.barTime + prices_.barSeconds());
    if (bar_ != prices_.forming()) {
        endBar();
    }
}

void Trader::work() {
    if (!barEnded_) {
        lookAround();
    }
    for (;; endBar()) {
        if (std::exchange(barEnded_, false)) {
            openBar();
        }
        giveAnswers(record_.barTime + prices_.barSeconds());
        if (bar_ == prices_.forming()) {
            break;
        }
    }
    if (record_.role == Role::Dormant) {
        return;
    }
    // A deal of a later bar waits for the bars before it, which follow it after an outage.
    answersHeldSince_ =
        record_.answers.empty() ? std::nullopt : std::optional(answersHeldSince_.value_or(context_.now));
    if (answersHeldSince_ && context_.now - *answersHeldSince_ >= awaitBarsMillis) {
        giveAnswers(anyTime);
    }
    if (instance().holding) {
        shareBooks(); // A stop that has tripped on another symbol cancels its order.
        retryExits();
    }
    const std::size_t before = record_.dealing.asks.size();
    terminal_.work();
    unsaved_ = unsaved_ || record_.dealing.asks.size() != before;
}

void Trader::followKillSwitch() {
    if (record_.role != Role::Dormant && state().killSwitch != context_.killSwitch) {
        dropProposal(Text::tr("The kill switch is on."));
        input(Input::KillSwitch{context_.killSwitch});
    }
}

void Trader::onTick() {
    // A tick of the next bar can come before this one's close, which must be run first.
    const bool inBar = bar_ == prices_.forming() && prices_.latest().time < record_.barTime + prices_.barSeconds();
    if (!record_.paper.entries.empty() && inBar) {
        paper_.onQuote(state().market, latestQuote(), false);
        giveAnswers(anyTime);
    }
}

/// While it catches up on bars, the opening of the one that it is in.
engine::Quote Trader::latestQuote() const {
    return bar_ == prices_.forming() ? prices_.latest() : state().market.quote(0);
}

bool Trader::isMissed(std::size_t bar) const {
    const auto openedAt = prices_.openedAt();
    return bar != prices_.forming() || !openedAt || context_.now - *openedAt > context_.settings.staleMillis;
}

void Trader::endBar() {
    const engine::Quote next = prices_.opening(bar_ + 1);
    unsaved_ = true;
    if (reading_) {
        reading_->catchUp(prices_.closedBars());
    }
    if (record_.role == Role::Dormant || next.time <= record_.armedAt) {
        engine_->warmUp({0, next}, next.bid);
        ++bar_;
        record_.barTime = next.time;
        return;
    }
    const engine::BarRange range = prices_.range(bar_);
    paper_.onBar(state().market, range);
    giveAnswers(next.time);
    shareBooks();
    engine_->runBars(std::span<const engine::BarRange, 1>(&range, 1));
    if (commentary_) {
        commentary_->speak();
    }
    team_.ledger = state().ledgers.front();
    const ZoneClock& clock = prices_.history().clock;
    const bool newDay = record_.day == 0 || dayOf(clock.toLocal(next.time)) != state().market.cursor(0).day;
    if (newDay && isBenched()) {
        endDay();
    } else if (newDay && team_.standing != Standing::ByHand) {
        startDay(next.time);
    }
    barEnded_ = true;
}

void Trader::openBar() {
    const engine::Opening opening{0, prices_.opening(++bar_)};
    const bool missed = isMissed(bar_);
    record_.barTime = opening.quote.time;
    paper_.onQuote(state().market, opening.quote, true);
    const std::vector<Input> inputs = openingInputs(missed);
    for (const Input& each : inputs) {
        note(each, true);
    }
    const engine::RequestId before = state().lastRequest;
    engine_->openBars(std::span<const engine::Opening, 1>(&opening, 1), inputs);
    if (state().lastRequest != before) {
        record_.signalAt = context_.now;
        if (missed && !isPaper() && lastRefusal_.empty()) {
            tell(Level::Alert,
                 Text::tr("The bar of {0} was missed, so what it decided is sent late.", isoTime(opening.quote.time)));
        }
    }
    dispatch(true);
}

std::vector<Input> Trader::openingInputs(bool missed) {
    std::vector<Input> inputs;
    const auto add = [&](auto what) { inputs.push_back({state().tick + 1, std::move(what)}); };
    if (const Input::Books shared = books(obstacle(missed));
        shared.elsewhere != state().elsewhere || shared.ledger != state().ledgers.front()) {
        add(shared);
    }
    if (record_.proposal && isOvertaken(*record_.proposal, prices_.opening(bar_))) {
        const Request& request = record_.proposal->request;
        add(Answer{request.ticket, request.id,
                   Answer::Refused{Text::tr("The playbook's next evaluation has come."), false}});
        record_.proposal.reset();
    }
    auto& answers = record_.answers;
    const auto later = std::ranges::find_if(answers, [&](const TimedAnswer& each) {
        // A close of ours that nothing has asked for is this very decision, made before a restart and never stored.
        const auto* closed = std::get_if<Answer::Closed>(&each.answer.what);
        const bool unasked = closed != nullptr && !closed->reason && each.answer.request == 0;
        return (missed && each.time > record_.barTime) || (unasked && each.time >= record_.barTime);
    });
    std::for_each(answers.begin(), later, [&](const TimedAnswer& each) { add(each.answer); });
    answers.erase(answers.begin(), later);
    if (const engine::Room room = context_.roomFor(*this);
        !std::exchange(roomRecorded_, true) || room != state().room) {
        add(room);
    }
    const Input::Funds now = funds();
    if (!inputs.empty() || now != Input::Funds{state().balance, state().othersProfit, funds_.quoteRate}) {
        add(funds_ = now);
    }
    return inputs;
}

Input::Books Trader::books(std::string_view obstacle) const {
    Input::Books shared{team_.ledger, {.obstacle = obstacle}};
    for (const auto& other : team_.traders) {
        if (other.get() != this && other->holds()) {
            ++shared.elsewhere.positions;
            shared.elsewhere.floatingProfit += other->state().floatingProfit(other->instance());
        }
    }
    return shared;
}

Input::Funds Trader::funds() const {
    Input::Funds now{state().balance, 0, prices_.quoteRate()};
    if (context_.settings.paper) {
        now.balance = context_.account.paperBalance;
        for (const Team& team : teams_) {
            for (const auto& other : team.traders) {
                now.othersProfit += other.get() == this ? 0 : other->state().floatingProfit(other->instance());
            }
        }
    } else if (context_.snapshot) {
        now.balance = context_.snapshot->balance;
        for (const Position& position : context_.snapshot->positions) {
            now.othersProfit += owns(position.entry, position.id) ? 0 : position.profit + position.swap;
        }
    }
    return now;
}

void Trader::shareBooks() {
    const Input::Books shared = books(state().elsewhere.obstacle);
    if (shared.ledger != state().ledgers.front() || shared.elsewhere != state().elsewhere) {
        apply(shared);
    }
}

void Trader::input(decltype(Input::what) what) {
    shareBooks();
    apply(std::move(what));
}

void Trader::apply(decltype(Input::what) what) {
    const Input stamped{state().tick, std::move(what)};
    note(stamped, false);
    engine_->apply(stamped);
    dispatch(false);
}

void Trader::giveAnswers(UtcSeconds before) {
    while (record_.role != Role::Dormant && !record_.answers.empty() && record_.answers.front().time < before) {
        const Answer answer = record_.answers.front().answer;
        record_.answers.erase(record_.answers.begin());
        input(answer);
    }
}

void Trader::retryExits() {
    if (!instance().holding || !hasRefusedExit(*instance().holding)) {
        return;
    }
    const bool quoted = prices_.latest().time * 1'000 > triedExitAt_;
    if (context_.now - triedExitAt_ >= (quoted ? retryExitMillis : retryWithoutQuotesMillis)) {
        input(Input::Retry{});
    }
}

/// Passes on what the engine has just asked for and finished.
void Trader::dispatch(bool atOpening) {
    unsaved_ = true;
    team_.ledger = state().ledgers.front();
    engine_->takeTrades();
    if (commentary_) {
        commentary_->speak();
    }
    for (journal::Draft& draft : std::exchange(finished_, {})) {
        journalise(std::move(draft));
    }
    for (const Request& request : std::exchange(requests_, {})) {
        if (std::holds_alternative<Request::Open>(request.what)) {
            enter(request, atOpening);
        } else {
            triedExitAt_ = context_.now;
            send(request);
        }
    }
}

void Trader::sendOwnEntry() {
    const Holding& own = instance().holding.value();
    send({own.ticket, own.ticket, 0, Request::Open{own.order}});
}

engine::RequestId Trader::change(std::optional<engine::Levels> levels, LotSteps lotsToRemain) {
    const engine::RequestId before = state().lastRequest;
    input(Input::ManualChange{instance().holding.value().ticket, levels, lotsToRemain});
    return state().lastRequest == before ? 0 : state().lastRequest;
}

void Trader::send(const Request& request) {
    if (!isPaper()) {
        terminal_.submit(request);
        return;
    }
    // What was decided at an opening fills at it, as in a backtest.
    const bool justDecided = record_.signalAt == context_.now;
    paper_.submit(request, state().market, justDecided ? state().market.quote(0) : latestQuote());
}

} // namespace gb::live
