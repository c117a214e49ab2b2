#include "core/live/commentary.h"

#include "core/playbook/machine.h"
#include "core/research/conversation/analysis.h"
#include "core/research/conversation/setups.h"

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
    begun_ = false;
    heardMore_ = false;
    noteStanding();
}

void Commentary::noteStanding() {
    const playbook::Machine& machine = onlyMachine(*state_);
    standing_ = {.phaseBefore = machine.phase(),
                 .timeoutBarsBefore = machine.timeoutBars(),
                 .heldBefore = research::stageOf(state_->instances.front()),
                 .spentBefore = machine.spentOnce()};
}

void Commentary::begin(engine::Tick tick, UtcSeconds time) {
    if (std::exchange(begun_, true) && moment_.tick == tick) {
        return;
    }
    moment_ = standing_;
    moment_.tick = tick;
    moment_.time = time;
    decidingPhase_.reset();
    approval_.reset();
    entries_.clear();
    spokeInBar_ = false;
}

void Commentary::readRulebook() {
    research::RulebookView view = research::RulebookView::of(*state_, 0);
    // A scan that finds nothing makes no event.
    if (view.scanned() && view.cursor.quote.time == state_->time) {
        begin(state_->tick, state_->time);
        heardMore_ = heardMore_ || !moment_.rulebook;
    }
    view.entries = entries_;
    moment_.rulebook = std::make_shared<const research::RulebookView>(std::move(view));
}

void Commentary::record(const engine::Event& event) {
    // A broker that refuses an exit all weekend must not fill the memory.
    constexpr std::size_t mostEventsInBar = 20'000;
    begin(event.tick, event.time);
    if (isBookkeeping(event) || moment_.events.size() == mostEventsInBar) {
        return;
    }
    if (std::holds_alternative<engine::events::ConditionChecked>(event.what) && !decidingPhase_) {
        decidingPhase_ = onlyMachine(*state_).phase();
    } else if (const engine::Order* entry = research::entrySentIn(event)) {
        approval_ = research::approvalOf(*state_, state_->instances.front(), *entry);
    }
    if (auto entry = research::entryIn(event, *state_)) {
        entries_.push_back(std::move(*entry));
    }
    moment_.events.push_back(event);
    heardMore_ = true;
}

void Commentary::speak() {
    if (state_->overseer) {
        readRulebook();
    }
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
    if (moment_.rulebook && moment_.rulebook->scanned()) {
        research::tellScan(speaker, *moment_.rulebook);
    }
    auto judged = entries_.begin();
    for (const engine::Event& event : moment_.events) {
        if (const auto* rule = std::get_if<engine::events::RuleChecked>(&event.what)) {
            rules.push_back(*rule);
        } else if (const auto* condition = std::get_if<engine::events::ConditionChecked>(&event.what)) {
            research::tellCondition(speaker, playbook_->phases[decidingPhase_.value_or(0)], *condition, rules);
            rules.clear();
        } else {
            const engine::Order* sent = research::entrySentIn(event);
            research::RulebookChecks checks = nullptr;
            if (judged != entries_.end() &&
                (sent != nullptr || std::holds_alternative<engine::events::EntryRefused>(event.what))) {
                research::tellSetup(speaker, *moment_.rulebook, judged->order);
                checks = &judged++->checks;
            }
            if (sent != nullptr) {
                research::tellApproval(speaker, *sent, approval_, checks);
            }
            research::tellChange(speaker, event, checks);
        }
    }
    std::erase_if(said.messages, [](const research::Message& message) { return kindOf(message.type).routine; });
    return said;
}

} // namespace gb::live
