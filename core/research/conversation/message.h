#pragma once

#include "core/engine/order.h"

#include <string>
#include <vector>

namespace gb::research {

/// Main keeps the clock and the gate, Strategy analyses, Worker handles data and orders.
enum class Role : std::uint8_t { Main, Strategy, Worker, System };
inline constexpr std::array allRoles{Role::Main, Role::Strategy, Role::Worker, Role::System};

enum class Family : std::uint8_t { Analysis, Decision, Execution, Management, System };

enum class MessageType : std::uint8_t {
    SnapshotRequested,
    SnapshotDelivered,
    ContextRequested,
    ContextDelivered,
    SetupScanRequested,
    SetupFound,
    NoSetupFound,
    TradeProposed,
    TradeApproved,
    TradeRejected,
    RiskCheckPassed,
    RiskCheckFailed,
    PhaseChanged,
    EntriesHalted,
    NoteLogged,
    OrderSubmitted,
    OrderPlaced,
    OrderEnded,
    OrderFilled,
    OrderRejected,
    PositionOpened,
    PositionClosed,
    StopLossHit,
    TakeProfitHit,
    SwapBooked,
    ManagementChecked,
    ManagementAction,
    HoldChecked,
    ExitHeld,
    TickAdvanced,
    CheckpointSaved,
    RulesReloaded,
    ErrorOccurred,
    SimulationComplete,
};

struct MessageKind {
    std::string_view name; ///< In the log, such as `NO_SETUP_FOUND`.
    Role role = Role::System;
    Family family = Family::System;
    bool routine = false; ///< It only hands work from one role to the next, so a brief reading leaves it out.
};

const MessageKind& kindOf(MessageType type);
/// In the log.
std::string_view nameOf(Role role);
/// These two are in the user's language.
std::string labelOf(Role role);
std::string labelOf(Family family);

struct Message {
    MessageType type = MessageType::TickAdvanced;
    std::optional<std::size_t> symbol; ///< Nothing for what concerns the whole account.
    std::string summary;
    std::string rationale; ///< It may be empty, or have several lines.
    std::string details;   ///< A JSON object; empty unless it was asked for.

    bool operator==(const Message&) const = default;
};

/// All that was said at one tick.
struct Exchange {
    engine::Tick tick = 0;
    UtcSeconds time = 0;
    TimeframeSet closed;
    std::vector<Message> messages;

    bool operator==(const Exchange&) const = default;
};

/// People count ticks from 1.
constexpr std::int64_t numberOf(engine::Tick tick) {
    return tick + 1;
}

} // namespace gb::research
