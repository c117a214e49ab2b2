#include "tests/support/unreliable_broker.h"

namespace gb::test {

using engine::Answer;
using engine::Request;

void UnreliableBroker::submit(const Request& request, const engine::Market& market, engine::Answers& answers) {
    requests_.push_back(request);
    flush(market, answers);
}

void UnreliableBroker::onQuote(std::size_t symbol, const engine::Market& market, engine::Answers& answers) {
    now_ = market.quote(symbol).time;
    engine::Answers own;
    real_.onQuote(symbol, market, own);
    post(own);
    flush(market, answers);
}

void UnreliableBroker::onBar(const engine::BarRange& bar, const engine::Market& market, engine::Answers& answers) {
    engine::Answers own;
    real_.onBar(bar, market, own);
    post(own);
    flush(market, answers);
}

Cents UnreliableBroker::paid() const {
    Cents total = paidForCloses_;
    for (const auto& [ticket, swap] : swaps_) {
        total += swap;
    }
    return total;
}

void UnreliableBroker::execute(Request request, const engine::Market& market) {
    if (mishap(20)) {
        post({{request.ticket, request.id, Answer::Refused{"Requote"}}});
        return;
    }
    const auto held = std::ranges::find(book(), request.ticket, &sim::SimulatedBroker::Entry::ticket);
    if (auto* open = std::get_if<Request::Open>(&request.what);
        open != nullptr && open->order.type == engine::OrderType::Market && mishap(30)) {
        open->order.lots = (open->order.lots + 1) / 2;
    } else if (auto* close = std::get_if<Request::Close>(&request.what);
               close != nullptr && held != book().end() && mishap(30)) {
        close->lotsToRemain = std::max(close->lotsToRemain, (close->lotsToRemain + held->order.lots) / 2);
    }
    engine::Answers own;
    real_.submit(request, market, own);
    post(own);
}

void UnreliableBroker::post(const engine::Answers& answers) {
    for (const Answer& answer : answers) {
        if (const auto* closed = std::get_if<Answer::Closed>(&answer.what)) {
            paidForCloses_ += closed->priceProfit - closed->commission;
        } else if (const auto* swap = std::get_if<Answer::SwapBooked>(&answer.what)) {
            swaps_[answer.ticket] = swap->total;
        }
        answers_.insert(answers_.end(), mishap(15) ? 2 : 1, answer);
    }
}

void UnreliableBroker::flush(const engine::Market& market, engine::Answers& answers) {
    for (; !requests_.empty() && !mishap(50); requests_.pop_front()) {
        execute(requests_.front(), market);
    }
    for (; !answers_.empty() && !mishap(40); answers_.pop_front()) {
        answers.push_back(answers_.front());
    }
}

} // namespace gb::test
