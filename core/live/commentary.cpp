#include "core/live/commentary.h"

#include "core/playbook/machine.h"
#include "core/research/conversation/analysis.h"

namespace gb::live {
namespace {

const playbook::Machine& onlyMachine(const engine::State& state) {
    return dynamic_cast<const playbook::Machine&>(*state.instances.front().logic);
}

/// The account's figures arrive all the time, and tell a trader nothing.
bool isBookkeeping(const engine::Event& event) {
    const auto* received = std::get_if<engine::events::InputReceived>(&event.what);
    return received != nullptr && (std::holds_alternative<engine::Input::Books>(received->input.what) ||
                                   std::holds_alternative<engine::Input::Funds>(received->input.what) ||
                                   std::holds_alternative<engine::Input::Retry>(received->input.what));
}

} // namespace

void Commentary::follow(const engine::State& state, const playbook::Playbook& playbook) {
    state_ = &state;
    playbook_ = &playbook;
    moment_ = {};
    heardMore_ = false;
    noteStanding();
}

void Commentary::noteStanding() {
    const playbook::Machine& machine = onlyMachine(*state_);
    standing_ = {.phaseBefore = machine.phase(),
                 .timeoutBarsBefore = machine.timeoutBars(),
                 .heldBefore = state_->instances.front().holding.has_value(),
                 .spentBefore = machine.spentOnce()};
}

void Commentary::record(const engine::Event& event) {
    // A broker that refuses an exit all weekend must not fill the memory.
    constexpr std::size_t mostEventsInBar = 20'000;
    if (moment_.events.empty() || moment_.tick != event.tick) {
        moment_ = standing_;
        moment_.tick = event.tick;
        moment_.time = event.time;
        decidingPhase_.reset();
        approval_.reset();
        spokeInBar_ = false;
    }
    if (isBookkeeping(event) || moment_.events.size() == mostEventsInBar) {
        return;
    }
    if (std::holds_alternative<engine::events::ConditionChecked>(event.what) && !decidingPhase_) {
        decidingPhase_ = onlyMachine(*state_).phase();
    } else if (const engine::Order* entry = research::entrySentIn(event)) {
        approval_ = research::approvalOf(*state_, state_->instances.front(), *entry);
    }
    moment_.events.push_back(event);
    heardMore_ = true;
}

void Commentary::speak() {
    noteStanding();
    if (!std::exchange(heardMore_, false)) {
        return;
    }
    moment_.cursor = state_->market.cursor(0);
    Remark remark{research::explain(*playbook_, state_->market.spec(0), moment_), exchange(),
                  playbook_->phases[standing_.phaseBefore].name};
    if (remark.exchange.messages.empty()) {
        return;
    }
    Remarks more = remarks_ ? *remarks_ : Remarks{};
    if (std::exchange(spokeInBar_, true)) {
        more.all.pop_back();
    } else if (more.all.size() == Remarks::most) {
        more.all.erase(more.all.begin());
    }
    more.all.push_back(std::make_shared<const Remark>(std::move(remark)));
    remarks_ = std::make_shared<const Remarks>(std::move(more));
}

research::Exchange Commentary::exchange() const {
    research::Exchange said{moment_.tick, moment_.time, moment_.cursor.justClosed};
    const research::Speaker speaker{*playbook_, state_->market.spec(0), 0, false, said.messages};
    std::vector<engine::events::RuleChecked> rules;
    for (const engine::Event& event : moment_.events) {
        if (const auto* rule = std::get_if<engine::events::RuleChecked>(&event.what)) {
            rules.push_back(*rule);
        } else if (const auto* condition = std::get_if<engine::events::ConditionChecked>(&event.what)) {
            research::tellCondition(speaker, playbook_->phases[decidingPhase_.value_or(0)], *condition, rules);
            rules.clear();
        } else {
            if (const engine::Order* entry = research::entrySentIn(event)) {
                research::tellApproval(speaker, *entry, approval_);
            }
            research::tellChange(speaker, event);
        }
    }
    std::erase_if(said.messages, [](const research::Message& message) { return kindOf(message.type).routine; });
    return said;
}

} // namespace gb::live
