#include "core/live/terminal_dealer.h"

#include "core/base/text.h"

namespace gb::live {
namespace {

using engine::Answer;
using engine::Request;
using Kind = Outcome::Kind;
using Stage = Dealing::Stage;

constexpr int mostEntryRetries = 2;
constexpr UtcMillis retryMillis = 1'000;
constexpr UtcMillis awaitDealMillis = 10'000;
constexpr UtcMillis searchMillis = 180'000;

template <typename What>
bool is(const Request& request) {
    return std::holds_alternative<What>(request.what);
}

bool closesAll(const Request& request) {
    const auto* close = std::get_if<Request::Close>(&request.what);
    return close != nullptr && close->lotsToRemain == 0;
}

std::optional<engine::ExitReason> reasonOf(Deal::Cause cause) {
    switch (cause) {
    case Deal::Cause::Expert: return std::nullopt;
    case Deal::Cause::Stop:
    case Deal::Cause::StopOut: return engine::ExitReason::StopHit;
    case Deal::Cause::Target: return engine::ExitReason::TargetHit;
    default: return engine::ExitReason::Manual;
    }
}

} // namespace

TerminalDealer::TerminalDealer(InstanceRecord& record, const Prices& prices, Context& context, Regate regate,
                               Alert alert)
    : book_(record.dealing),
      answers_(record.answers),
      prices_(prices),
      context_(context),
      regate_(std::move(regate)),
      alert_(std::move(alert)) {}

void TerminalDealer::answer(engine::RequestId request, decltype(Answer::what) what, UtcSeconds time) {
    answers_.push_back({time, {book_.ticket, request, std::move(what)}});
}

bool TerminalDealer::owns(RequestId entry, BrokerId id) const {
    return book_.stage != Stage::None &&
           ((entry != 0 && entry == book_.entry) || (id != 0 && (id == book_.brokerOrder || id == book_.position)));
}

void TerminalDealer::submit(const Request& request) {
    if (const auto* open = std::get_if<Request::Open>(&request.what)) {
        book_ = {.ticket = request.ticket, .order = open->order};
        flight_ = {};
        strangeLevels_.reset();
        traceless_.reset();
        absence_ = {};
        sendEntry();
    } else if (request.ticket == book_.ticket) {
        book_.asks.push_back(request);
    }
}

void TerminalDealer::sendEntry() {
    const engine::Order& order = book_.order;
    const SymbolSpec& spec = prices_.spec();
    OpenOrder open{.symbol = spec.name,
                   .side = order.side,
                   .type = order.type,
                   .lots = spec.toLots(order.lots),
                   .price = spec.toPrice(order.price),
                   .levels = inPrices(order.levels, prices_.spec()),
                   .deviation = context_.settings.deviation};
    if (order.expiry) {
        // The engine counts the bars. This is for when it is not running, so it allows for weekends and holidays.
        open.until = context_.seconds() + secondsOf(order.expiry->timeframe) * (order.expiry->bars + 1) * 3 / 2 +
                     4 * secondsPerDay;
    }
    book_.stage = Stage::Sent;
    book_.sentAt = context_.seconds();
    book_.entry = context_.post(std::move(open));
}

bool TerminalDealer::take(const Outcome& outcome) {
    if (book_.stage != Stage::None && outcome.request == book_.entry) {
        takeForEntry(outcome);
    } else if (flight_.id != 0 && outcome.request == flight_.id) {
        takeForAsk(outcome);
    } else {
        return false;
    }
    return true;
}

void TerminalDealer::takeForEntry(const Outcome& outcome) {
    if (outcome.kind == Kind::Done) {
        book_.stage = Stage::Taken;
        book_.brokerOrder = book_.brokerOrder == 0 ? outcome.order : book_.brokerOrder;
        tellPlaced();
    } else if (book_.stage != Stage::Sent) {
        return; // The order itself has been seen already.
    } else if (outcome.kind == Kind::Unresolved) {
        alert_(Text::tr("The entry is unresolved, and is being looked for. {0}", outcome.reason));
    } else if (outcome.kind == Kind::Lost) {
        book_.stage = Stage::Lost;
    } else if (outcome.kind == Kind::Refused || book_.retries == mostEntryRetries) {
        book_.stage = Stage::None;
        answer(book_.ticket, Answer::Refused{outcome.reason, outcome.isError});
    } else if (const auto again = regate_(book_.order)) {
        ++book_.retries;
        book_.order = *again;
        sendEntry();
    } else {
        book_.stage = Stage::None;
        answer(book_.ticket, Answer::Refused{outcome.reason + " " + again.error(), false});
    }
}

void TerminalDealer::tellPlaced() {
    if (book_.order.type != engine::OrderType::Market && book_.brokerOrder != 0 && book_.filled == 0 &&
        !std::exchange(book_.placed, true)) {
        answer(book_.ticket, Answer::Placed{});
    }
}

void TerminalDealer::takeForAsk(const Outcome& outcome) {
    flight_.id = 0;
    const bool modifies = is<Request::Modify>(book_.asks.front());
    const bool gone = outcome.code == "already_closed" || outcome.code == "no_order";
    if (outcome.kind == Kind::Done && modifies && !gone) {
        for (const Request& ask : std::span(book_.asks).first(flight_.asks)) {
            book_.order.levels = std::get<Request::Modify>(ask.what).levels;
            answer(ask.id, Answer::Modified{book_.order.levels});
        }
        strangeLevels_.reset();
        dropAsks(flight_.asks);
    } else if (outcome.kind == Kind::Done || gone) {
        flight_.notBefore = context_.now + awaitDealMillis; // A deal or the order's end will answer it.
    } else if (outcome.kind == Kind::Refused) {
        for (bool first = true; const Request& ask : std::span(book_.asks).first(flight_.asks)) {
            answer(ask.id, Answer::Refused{outcome.reason, outcome.isError && std::exchange(first, false)});
        }
        dropAsks(flight_.asks);
    } else {
        const bool atOnce = outcome.kind == Kind::Retry && flight_.tries == 1;
        flight_.notBefore = context_.now + (atOnce ? 0 : retryMillis);
    }
}

void TerminalDealer::dropAsks(std::size_t count) {
    book_.asks.erase(book_.asks.begin(), book_.asks.begin() + static_cast<std::ptrdiff_t>(count));
    flight_ = {};
}

bool TerminalDealer::take(const Deal& deal) {
    if (deal.symbol != prices_.spec().name || !(owns(deal.entry, deal.position) || owns(deal.entry, deal.order))) {
        return false;
    }
    // Of a position that was taken over, the last day's deals were listed then.
    const bool beforeTakeOver = book_.entry == 0 && deal.time < book_.sentAt - secondsPerDay;
    if (beforeTakeOver || std::ranges::find(book_.deals, deal.id) != book_.deals.end()) {
        return true;
    }
    const bool trades = deal.cause != Deal::Cause::Upkeep && deal.effect != Deal::Effect::None;
    const bool opens = trades && deal.effect == Deal::Effect::Opens;
    const LotSteps held = book_.filled - book_.closed;
    LotSteps lots = std::llround(deal.lots / prices_.spec().lotStep);
    if (trades && deal.effect == Deal::Effect::Reverses) {
        lots = held;
    }
    // A close can be shown before the deal that opened it. It is offered again after that one.
    if (!opens && (held == 0 || (trades && lots > held))) {
        return false;
    }
    book_.deals.push_back(deal.id);
    book_.untoldCommission -= deal.commission;
    book_.untoldProfit += deal.profit;
    if (opens) {
        book_.stage = Stage::Taken;
        book_.brokerOrder = book_.brokerOrder == 0 ? deal.order : book_.brokerOrder;
        book_.position = deal.position;
        book_.filled += lots;
        book_.filledTickLots += static_cast<double>(prices_.spec().toTicks(deal.price) * lots);
        const Ticks price = std::llround(book_.filledTickLots / static_cast<double>(book_.filled));
        answer(book_.ticket,
               Answer::Filled{book_.filled, price, signOf(book_.order.side) * (price - book_.order.price)}, deal.time);
    }
    if (deal.swap != 0) {
        answer(0, Answer::SwapBooked{book_.swap += deal.swap}, deal.time);
    }
    if (trades && !opens) {
        takeClose(deal, lots);
    }
    return true;
}

void TerminalDealer::takeClose(const Deal& deal, LotSteps lots) {
    book_.closed += lots;
    const Answer::Closed closed{.lotsRemaining = book_.filled - book_.closed,
                                .price = prices_.spec().toTicks(deal.price),
                                .priceProfit = std::exchange(book_.untoldProfit, 0),
                                .commission = std::exchange(book_.untoldCommission, 0),
                                .reason = reasonOf(deal.cause)};
    const bool asked = !closed.reason && !book_.asks.empty() && is<Request::Close>(book_.asks.front());
    answer(asked ? book_.asks.front().id : 0, closed, deal.time);
    if (asked) {
        dropAsks(1);
    }
    if (closed.lotsRemaining == 0) {
        book_.swap = 0;
    }
}

bool TerminalDealer::take(const EndedOrder& ended) {
    return owns(ended.entry, ended.id) && !std::exchange(book_.orderEnded, true);
}

bool TerminalDealer::take(const Snapshot& snapshot) {
    const auto isOwn = [this](const auto& each) {
        return each.symbol == prices_.spec().name && owns(each.entry, each.id);
    };
    const auto position = std::ranges::find_if(snapshot.positions, isOwn);
    const auto order = std::ranges::find_if(snapshot.orders, isOwn);
    const bool shown = position != snapshot.positions.end();
    const std::size_t answersBefore = answers_.size();
    bool changed = false;
    if (order != snapshot.orders.end()) {
        changed = book_.brokerOrder != order->id || book_.stage != Stage::Taken;
        book_.stage = Stage::Taken;
        book_.brokerOrder = order->id;
        tellPlaced();
    }
    if (shown && book_.filled > book_.closed) {
        changed = followLevels(position->levels) || changed;
    }
    const bool expected = book_.filled > book_.closed || (book_.placed && book_.filled == 0 && !book_.orderEnded);
    changed = followAbsence(expected && !shown && order == snapshot.orders.end()) || changed;
    // An order that filled in part and then ended is not over until that fill's deal has come.
    if (book_.orderEnded && !book_.endTold && (!shown || book_.filled > 0)) {
        book_.endTold = true;
        answer(0, Answer::Cancelled{});
    }
    const bool traceless = book_.stage == Stage::Taken && book_.filled == 0 && !book_.placed && !book_.orderEnded &&
                           !shown && order == snapshot.orders.end();
    traceless_ = traceless ? std::optional(traceless_.value_or(context_.now)) : std::nullopt;
    if (traceless_ && context_.now - *traceless_ >= searchMillis) {
        book_.stage = Stage::Lost;
        changed = true;
    }
    return changed || answers_.size() != answersBefore;
}

/// An account that has been reset loses what it held with no deal. True once that is given up.
bool TerminalDealer::followAbsence(bool missing) {
    constexpr int snapshotsToAlert = 6;
    constexpr int snapshotsToGiveUp = 30; // Counted too, so that an outage is not taken for the wait.
    if (!missing || context_.link.state != LinkStatus::State::Ready) {
        absence_ = {};
        return false;
    }
    absence_ = {absence_.snapshots == 0 ? context_.now : absence_.since, absence_.snapshots + 1};
    if (absence_.snapshots == snapshotsToAlert) {
        alert_(Text::tr("The broker no longer shows this position or order, and has not said how it ended. Check it "
                        "in MetaTrader."));
    }
    if (absence_.snapshots < snapshotsToGiveUp || context_.now - absence_.since < searchMillis) {
        return false;
    }
    absence_ = {};
    if (book_.filled == 0) {
        alert_(Text::tr("The missing order is taken as cancelled."));
        book_.orderEnded = true;
        return true;
    }
    alert_(Text::tr("The missing position is taken as closed. Its result is not known, so the journal has it end at "
                    "its entry price."));
    const Ticks entry = std::llround(book_.filledTickLots / static_cast<double>(book_.filled));
    takeClose({.time = context_.seconds(), .cause = Deal::Cause::Manual, .price = prices_.spec().toPrice(entry)},
              book_.filled - book_.closed);
    return true;
}

/// Takes over levels that someone else has set. One snapshot may be older than the last change, so it takes two.
bool TerminalDealer::followLevels(const PriceLevels& shown) {
    const auto follow = [this](std::optional<Ticks> known, double price, bool& seen) -> std::optional<Ticks> {
        if (price <= 0) {
            // One that has never been there was dropped by the broker, and the Expert Advisor puts it back.
            return seen ? std::nullopt : known;
        }
        seen = true;
        const Ticks ticks = prices_.spec().toTicks(price);
        return known && std::abs(ticks - *known) < prices_.spec().toTicks(prices_.info().tickSize) ? *known : ticks;
    };
    const std::pair seenBefore(book_.stopSeen, book_.targetSeen);
    const engine::Levels levels{follow(book_.order.levels.stop, shown.stop, book_.stopSeen),
                                follow(book_.order.levels.target, shown.target, book_.targetSeen)};
    if (levels == book_.order.levels || !book_.asks.empty()) {
        strangeLevels_.reset();
    } else if (std::exchange(strangeLevels_, levels) == levels) {
        book_.order.levels = levels;
        answer(0, Answer::Modified{levels});
        alert_(levels.stop ? Text::tr("The position's levels were changed in the terminal.")
                           : Text::tr("The position's levels were changed in the terminal, and it has no stop."));
    }
    return seenBefore != std::pair(book_.stopSeen, book_.targetSeen);
}

void TerminalDealer::work() {
    if (book_.asks.empty()) {
        return;
    }
    settleAsks();
    if (!book_.asks.empty() && flight_.id == 0 && context_.now >= flight_.notBefore && context_.takesExits()) {
        sendAsk();
    }
}

/// Answers or forgets what needs the broker no more.
void TerminalDealer::settleAsks() {
    std::vector<Request>& asks = book_.asks;
    const engine::RequestId oldest = asks.front().id;
    // An exit does not wait behind a request that is in trouble.
    const bool hurries = flight_.tries > (flight_.id == 0 ? 0 : 1) || !context_.takesExits();
    if (const auto exit = std::ranges::find_if(asks, closesAll); hurries && exit != asks.end()) {
        std::rotate(asks.begin(), exit, exit + 1);
        std::erase_if(asks, [](const Request& ask) { return !closesAll(ask) && !is<Request::Cancel>(ask); });
    }
    const LotSteps held = book_.filled - book_.closed;
    std::erase_if(asks, [&](const Request& ask) {
        if (is<Request::Cancel>(ask)) {
            // The engine waits for the rest of an order that the gate has cut down since, though there is none.
            const bool nothingRests = book_.endTold || book_.filled >= book_.order.lots;
            if (nothingRests) {
                answer(ask.id, Answer::Cancelled{});
            }
            return nothingRests;
        }
        const auto* close = std::get_if<Request::Close>(&ask.what);
        if (close != nullptr && held > 0 && held <= close->lotsToRemain) {
            answer(ask.id, Answer::Closed{.lotsRemaining = held, .price = prices_.latest().bid});
        }
        return held <= (close == nullptr ? 0 : close->lotsToRemain);
    });
    const bool lostItsAsk = flight_.asks > asks.size();
    if (asks.empty() || asks.front().id != oldest || lostItsAsk) {
        flight_ = {};
    }
}

void TerminalDealer::sendAsk() {
    const std::vector<Request>& asks = book_.asks;
    const bool foreign = book_.entry == 0;
    ++flight_.tries;
    flight_.asks = 1;
    if (const auto* close = std::get_if<Request::Close>(&asks.front().what)) {
        flight_.id = context_.post(ClosePosition{book_.position, prices_.spec().toLots(close->lotsToRemain),
                                                 context_.settings.deviation, foreign});
    } else if (is<Request::Cancel>(asks.front())) {
        flight_.id = context_.post(CancelOrder{book_.brokerOrder});
    } else {
        flight_.asks = static_cast<std::size_t>(std::ranges::find_if_not(asks, is<Request::Modify>) - asks.begin());
        const engine::Levels& levels = std::get<Request::Modify>(asks[flight_.asks - 1].what).levels;
        flight_.id = context_.post(SetLevels{book_.position, inPrices(levels, prices_.spec()), foreign});
    }
}

} // namespace gb::live
