#pragma once

#include "core/engine/input.h"
#include "core/engine/refusal.h"

#include <variant>

/// Events are typed values; words are made only when someone reads them.
/// Their names and texts point into the strategy, which must outlive them.
namespace gb::engine::events {

struct InputReceived {
    Input input;
};
struct RequestSent {
    Request request;
};
struct EntryRefused {
    Order order;
    Refusal refusal;
};
struct OrderPlaced {
    Ticket ticket = 0;
    Order order;
};
/// A pending order was cancelled or expired.
struct OrderEnded {
    Ticket ticket = 0;
};
struct PositionOpened {
    Ticket ticket = 0;
    Order order; ///< With the lots and the price that filled.
};
struct LevelsChanged {
    Ticket ticket = 0;
    Levels levels;
    std::string_view rule;
};
struct PartClosed {
    Ticket ticket = 0;
    LotSteps lots = 0;
    Ticks price = 0;
    std::string_view rule;
};
struct TradeClosed {
    Trade trade;
};
/// The drawdown pause or the circuit breaker has tripped.
struct Halted {
    Refusal cause;
};
struct PhaseChanged {
    enum class Cause : std::uint8_t { Transition, Timeout, TradeClosed, ExitOnly, EntryRefused };
    std::size_t from = 0;
    std::size_t to = 0;
    Cause cause = Cause::Transition;
    std::size_t transition = 0; ///< In the order of trying, when that is the cause.
};
/// A transition's conditions held, but one of its actions had no value or was refused.
struct TransitionVoid {
    std::size_t phase = 0;
    std::size_t transition = 0;
    std::string_view lacking; ///< The part of an expression that had no value; empty after a refusal.
};
struct ActionSkipped {
    enum class Why : std::uint8_t { NoValue, InvalidLevel, UnderMinimumLot };
    std::string_view rule;
    Why why = Why::NoValue;
    double value = 0; ///< The level or the lots.
};
struct Logged {
    std::string_view message;
};
/// The overseer has asked for a pending order to be cancelled.
struct OrderWithdrawn {
    Ticket ticket = 0;
    Refusal cause;
};
struct RulesChanged {
    std::size_t version = 0; ///< Of the run's rulebooks, from 0.
};

/// A hold rule's verdict at an evaluation with a position open.
struct HoldChecked {
    std::int64_t day = 0;
    std::size_t name = 0;
    bool holds = false;
};
struct ExitAttempted {
    std::int64_t day = 0;
    std::optional<std::size_t> blockedBy; ///< The hold rule's name.
    int streak = 0;
    bool warned = false;
    bool expired = false;
};

struct RuleChecked {
    std::size_t rule = 0;
    double left = 0;
    double right = 0;
    double leftBefore = 0; ///< One bar earlier, for a cross.
    double rightBefore = 0;
    bool passed = false;
    std::string_view lacking; ///< The part of an expression that had no value, if any.
    std::string_view absent;  ///< A level that it used, which was 0 because there is none.
};
/// Follows the RuleChecked events of the rules in it.
struct ConditionChecked {
    std::size_t condition = 0;
    bool passed = false;
};

} // namespace gb::engine::events

namespace gb::engine {

struct Event {
    Tick tick = 0;
    UtcSeconds time = 0;
    std::optional<std::size_t> instance; ///< Nothing for what concerns the whole account.
    std::variant<events::InputReceived, events::RequestSent, events::EntryRefused, events::OrderPlaced,
                 events::OrderEnded, events::PositionOpened, events::LevelsChanged, events::PartClosed,
                 events::TradeClosed, events::Halted, events::PhaseChanged, events::TransitionVoid,
                 events::ActionSkipped, events::Logged, events::HoldChecked, events::ExitAttempted, events::RuleChecked,
                 events::ConditionChecked, events::OrderWithdrawn, events::RulesChanged>
        what;
    std::size_t symbol = 0; ///< The instance's, of which there can be several on one symbol.
};

/// The kinds of event that a recorder wants. The engine does no work for the others.
struct Topics {
    bool changes = false; ///< Orders, positions, phases, refusals and inputs.
    bool holds = false;   ///< HoldChecked and ExitAttempted.
    bool rules = false;   ///< RuleChecked and ConditionChecked: every rule is then computed, needed or not.
};

/// Explaining is evaluating with a recorder attached. Recording never changes a decision.
class Recorder {
public:
    virtual ~Recorder() = default;

    [[nodiscard]] virtual Topics topics() const = 0;
    /// It may also get events that another recorder asked for.
    virtual void record(const Event& event) = 0;
};

} // namespace gb::engine
