#pragma once

#include "core/engine/event_sink.h"
#include "core/engine/gate.h"

namespace gb::engine {

/// Turns intents into requests (execution_requests.cpp) and books the broker's answers (execution_answers.cpp).
/// The state changes only by an answer, so a late, partial or refusing broker needs no other path.
class Execution {
public:
    Execution(State& state, Broker& broker, Gate gate)
        : state_(state), broker_(broker), gate_(std::move(gate)), events_(state) {}

    [[nodiscard]] State& state() const { return state_; }
    [[nodiscard]] Broker& broker() const { return broker_; }

    [[nodiscard]] EventSink& events() { return events_; }
    [[nodiscard]] std::vector<Trade>& trades() { return trades_; }
    [[nodiscard]] const std::vector<Trade>& trades() const { return trades_; }

    /// Passes the gate, counting and recording a refusal.
    std::optional<Order> review(const Instance& instance, const Order& order, Replaces replaces);
    void refuse(const Instance& instance, const Order& order, const Refusal& refusal);
    void send(Instance& instance, const Intent& intent);
    /// Without a reason, it only cancels an order. Asking again changes nothing.
    void exit(Instance& instance, std::optional<ExitReason> reason);
    /// Sends what waits to be sent again after a refusal: an exit, the rest of a partial close, a remainder's cancel.
    void sendAgain(Instance& instance);
    /// Cancels the strategy's pending orders, as a stop trips.
    void halt(std::size_t strategy, const Refusal& cause);
    /// Gives up a reversal's entry that has not been sent.
    void dropQueuedEntry(Instance& instance);

    /// Where a broker appends its answers.
    [[nodiscard]] Answers& inbox() { return inbox_; }
    void bookAnswers() {
        if (!inbox_.empty()) {
            drainInbox();
        }
    }

private:
    RequestId submit(const Instance& instance, decltype(Request::what) what);
    void open(Instance& instance, const Order& order);
    void openQueuedEntry(Instance& instance);
    void pressExit(Instance& instance);
    void cancelRemainder(Instance& instance);

    void drainInbox();
    void book(Instance& instance, RequestId request, const Answer::Placed& placed);
    void book(Instance& instance, RequestId request, const Answer::Filled& filled);
    void book(Instance& instance, RequestId request, const Answer::Modified& modified);
    void book(Instance& instance, RequestId request, const Answer::Closed& closed);
    void book(Instance& instance, RequestId request, const Answer::Cancelled& cancelled);
    void book(Instance& instance, RequestId request, const Answer::Refused& refused);
    void book(Instance& instance, RequestId request, const Answer::SwapBooked& swap);
    void bookClosedLots(Instance& instance, LotSteps lots, const Answer::Closed& closed);
    void acceptEntry(Instance& instance);
    void refuseEntry(Instance& instance);
    void finishTrade(Instance& instance, const Answer::Closed& closed);
    void endHolding(Instance& instance);
    void credit(const Instance& instance, Cents cents);
    void countTowardsBreaker(std::size_t strategy, int& inARow, int limit);

    State& state_;
    Broker& broker_;
    Gate gate_;
    EventSink events_;
    Answers inbox_;
    bool draining_ = false;
    std::vector<Trade> trades_;
};

} // namespace gb::engine
