#include "core/playbook/holds.h"

namespace gb::playbook {

Holds::Holds(std::size_t names, const std::vector<std::size_t>& ignored) : expired_(names), ignored_(names) {
    for (const std::size_t name : ignored) {
        ignored_[name] = true;
    }
}

void Holds::follow(engine::Ticket ticket) {
    if (std::exchange(ticket_, ticket) != ticket) {
        streak_ = 0;
        std::fill(expired_.begin(), expired_.end(), false);
    }
}

void Holds::begin(const Phase& phase, const Evaluation& evaluation, const engine::Desk& desk) {
    const engine::Position position = desk.position();
    if (!position.isOpen() || !(desk.wants().holds || desk.wants().rules)) {
        return;
    }
    follow(position.ticket);
    firstTrue_ = nullptr;
    for (const HoldRule& rule : phase.holdRules) {
        const bool holds = evaluation.holds(rule.when);
        desk.record(engine::events::HoldChecked{desk.cursor().day, rule.name, holds});
        if (holds && mayBlock(rule) && *firstTrue_ == nullptr) {
            firstTrue_ = &rule;
        }
    }
}

bool Holds::block(const Phase& phase, const Evaluation& evaluation, const engine::Desk& desk) {
    if (blocked_) {
        return *blocked_;
    }
    follow(desk.position().ticket);
    if (!firstTrue_) {
        const auto found = std::ranges::find_if(
            phase.holdRules, [&](const HoldRule& rule) { return mayBlock(rule) && evaluation.holds(rule.when); });
        firstTrue_ = found == phase.holdRules.end() ? nullptr : &*found;
    }
    engine::events::ExitAttempted attempt{.day = desk.cursor().day};
    if (const HoldRule* rule = *firstTrue_) {
        streak_ = streakName_ == rule->name ? streak_ + 1 : 1;
        streakName_ = rule->name;
        expired_[rule->name] = rule->expireAfter != 0 && streak_ >= rule->expireAfter;
        attempt = {attempt.day, rule->name, streak_, streak_ == rule->warnAfter, expired_[rule->name]};
    }
    if (desk.wants().holds) {
        desk.record(attempt);
    }
    blocked_ = attempt.blockedBy.has_value();
    return *blocked_;
}

} // namespace gb::playbook
