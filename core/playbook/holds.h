#pragma once

#include "core/playbook/evaluation.h"

namespace gb::playbook {

struct Memento;

/// The hold rules' streaks and expiries over one position.
class Holds {
public:
    /// Rules whose names are in `ignored` never block, which shows what they are worth.
    Holds(std::size_t names, const std::vector<std::size_t>& ignored);

    /// Starts an evaluation. With a recorder, it checks every rule of the phase.
    void begin(const Phase& phase, const Evaluation& evaluation, const engine::Desk& desk);
    /// An exit attempt: whether a rule blocks it. All attempts of one evaluation get one answer and count once.
    bool block(const Phase& phase, const Evaluation& evaluation, const engine::Desk& desk);
    /// Ends an evaluation; one that was not blocked ends the streak.
    void finish() {
        streak_ = blocked_.value_or(false) ? streak_ : 0;
        blocked_.reset();
        firstTrue_.reset();
    }

    [[nodiscard]] bool inStreak() const { return streak_ != 0; }

    void save(const Playbook& playbook, Memento& memento) const;
    void restore(const Playbook& playbook, const Memento& memento);

private:
    void follow(engine::Ticket ticket);
    [[nodiscard]] bool mayBlock(const HoldRule& rule) const { return !expired_[rule.name] && !ignored_[rule.name]; }

    engine::Ticket ticket_ = 0;
    std::size_t streakName_ = 0; ///< Only one rule is charged at a time, so there is only one streak.
    int streak_ = 0;
    std::vector<bool> expired_;
    std::vector<bool> ignored_;

    // For the present evaluation.
    std::optional<const HoldRule*> firstTrue_;
    std::optional<bool> blocked_;
};

} // namespace gb::playbook
