#include "core/research/conversation/message.h"

#include "core/base/text.h"

namespace gb::research {

const MessageKind& kindOf(MessageType type) {
    constexpr bool routine = true;
    static constexpr auto kinds = std::to_array<MessageKind>({
        {"SNAPSHOT_REQUESTED", Role::Main, Family::Analysis, routine},
        {"SNAPSHOT_DELIVERED", Role::Worker, Family::Analysis, routine},
        {"CONTEXT_REQUESTED", Role::Main, Family::Analysis, routine},
        {"CONTEXT_DELIVERED", Role::Strategy, Family::Analysis, routine},
        {"SETUP_SCAN_REQUESTED", Role::Main, Family::Analysis, routine},
        {"SETUP_FOUND", Role::Strategy, Family::Analysis},
        {"NO_SETUP_FOUND", Role::Strategy, Family::Analysis},
        {"TRADE_PROPOSED", Role::Strategy, Family::Decision},
        {"TRADE_APPROVED", Role::Main, Family::Decision},
        {"TRADE_REJECTED", Role::Main, Family::Decision},
        {"RISK_CHECK_PASSED", Role::Main, Family::Decision, routine},
        {"RISK_CHECK_FAILED", Role::Main, Family::Decision, routine},
        {"PHASE_CHANGED", Role::Strategy, Family::Decision},
        {"ENTRIES_HALTED", Role::Main, Family::Decision},
        {"NOTE_LOGGED", Role::Strategy, Family::Decision},
        {"ORDER_SUBMITTED", Role::Worker, Family::Execution, routine},
        {"ORDER_PLACED", Role::Worker, Family::Execution},
        {"ORDER_ENDED", Role::Worker, Family::Execution},
        {"ORDER_FILLED", Role::Worker, Family::Execution, routine},
        {"ORDER_REJECTED", Role::Worker, Family::Execution},
        {"POSITION_OPENED", Role::Worker, Family::Execution},
        {"POSITION_CLOSED", Role::Worker, Family::Execution},
        {"STOP_LOSS_HIT", Role::Worker, Family::Execution},
        {"TAKE_PROFIT_HIT", Role::Worker, Family::Execution},
        {"SWAP_BOOKED", Role::Worker, Family::Execution},
        {"MANAGEMENT_CHECKED", Role::Strategy, Family::Management},
        {"MANAGEMENT_ACTION", Role::Worker, Family::Management},
        {"HOLD_CHECKED", Role::Strategy, Family::Management},
        {"EXIT_HELD", Role::Strategy, Family::Management},
        {"TICK_ADVANCED", Role::System, Family::System, routine},
        {"CHECKPOINT_SAVED", Role::System, Family::System, routine},
        {"RULES_RELOADED", Role::System, Family::System},
        {"ERROR_OCCURRED", Role::System, Family::System},
        {"SIMULATION_COMPLETE", Role::System, Family::System},
    });
    static_assert(kinds.size() == static_cast<std::size_t>(MessageType::SimulationComplete) + 1);
    return kinds[static_cast<std::size_t>(type)];
}

std::string_view nameOf(Role role) {
    constexpr std::array names{Text::trLater("Main"), Text::trLater("Strategy"), Text::trLater("Worker"),
                               Text::trLater("System")};
    return names[static_cast<std::size_t>(role)];
}

std::string labelOf(Role role) {
    return Text::tr(std::string(nameOf(role)).c_str());
}

std::string labelOf(Family family) {
    constexpr std::array labels{Text::trLater("Analysis"), Text::trLater("Decisions"), Text::trLater("Orders"),
                                Text::trLater("Management"), Text::trLater("Clock and errors")};
    return Text::tr(labels[static_cast<std::size_t>(family)]);
}

} // namespace gb::research
