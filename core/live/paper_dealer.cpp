#include "core/live/paper_dealer.h"

namespace gb::live {
namespace {

engine::Market quoted(engine::Market market, const engine::Quote& quote) {
    market.open(0, quote);
    return market;
}

} // namespace

/// True if the broker answered anything.
template <typename Call>
bool PaperDealer::withBroker(Call call) {
    auto& entries = record_.paper.entries;
    const Cents swapBefore = entries.empty() ? 0 : entries.front().swap;
    sim::SimulatedBroker broker(context_.settings.costs, entries);
    engine::Answers answers;
    call(broker, answers);
    entries = broker.book();
    for (const engine::Answer& answer : answers) {
        const auto* closed = std::get_if<engine::Answer::Closed>(&answer.what);
        const auto* swap = std::get_if<engine::Answer::SwapBooked>(&answer.what);
        context_.account.paperBalance += closed != nullptr ? closed->priceProfit - closed->commission : 0;
        context_.account.paperBalance += swap != nullptr ? swap->total - swapBefore : 0;
        record_.answers.push_back({0, answer});
    }
    return !answers.empty();
}

void PaperDealer::submit(const engine::Request& request, const engine::Market& market, const engine::Quote& quote) {
    if (std::holds_alternative<engine::Request::Cancel>(request.what) &&
        std::ranges::all_of(record_.paper.entries, &sim::SimulatedBroker::Entry::filled)) {
        // The engine waits for the rest of an order that the gate has cut down since, though there is none.
        record_.answers.push_back({0, {request.ticket, request.id, engine::Answer::Cancelled{}}});
        return;
    }
    withBroker([&](auto& broker, auto& answers) { broker.submit(request, quoted(market, quote), answers); });
    record_.paper.changedInBar = record_.paper.changedInBar || quote.time != market.quote(0).time;
}

void PaperDealer::onQuote(const engine::Market& market, const engine::Quote& quote, bool opensBar) {
    const bool answered = !record_.paper.entries.empty() && withBroker([&](auto& broker, auto& answers) {
        broker.onQuote(0, quoted(market, quote), answers);
    });
    record_.paper.changedInBar = !opensBar && (record_.paper.changedInBar || answered);
}

void PaperDealer::onBar(const engine::Market& market, const engine::BarRange& range) {
    if (!record_.paper.entries.empty() && !record_.paper.changedInBar) {
        withBroker([&](auto& broker, auto& answers) { broker.onBar(range, market, answers); });
    }
}

} // namespace gb::live
