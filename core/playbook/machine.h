#pragma once

#include "core/playbook/holds.h"

namespace gb::playbook {

/// One playbook running on one symbol.
class Machine final : public engine::Strategy {
public:
    /// `ignoredHolds` names hold rules that are to block nothing.
    explicit Machine(std::shared_ptr<const Binding> binding, const std::vector<std::size_t>& ignoredHolds = {});

    [[nodiscard]] std::unique_ptr<Strategy> clone() const override { return std::make_unique<Machine>(*this); }
    void step(engine::Desk& desk) override;
    [[nodiscard]] std::size_t quietOpenings(const engine::Cursor& cursor, std::size_t most) const override;
    [[nodiscard]] std::size_t quietOpeningsInPosition(const engine::Cursor& cursor, std::size_t most) const override;
    void onEntryAccepted(engine::Desk& desk) override;
    void onEntryRefused(engine::Desk& desk) override;
    void onChangeRefused(const engine::RuleTag& rule) override;
    void onPositionEnded(engine::Desk& desk) override;

    [[nodiscard]] std::size_t phase() const { return memory_.phase; }
    [[nodiscard]] int timeoutBars() const { return memory_.timeoutBars; }
    [[nodiscard]] const std::vector<bool>& spentOnce() const { return memory_.spentOnce; }
    [[nodiscard]] const std::vector<double>& variables() const { return memory_.variables; }

    /// The move that an entry made can be taken back only if it is saved as `awaitingEntry`.
    [[nodiscard]] Memento save(bool awaitingEntry) const;
    /// It may be from another version of the playbook: what that does not name starts afresh.
    void restore(const Memento& memento);

private:
    using Cause = engine::events::PhaseChanged::Cause;

    /// What a void transition or a refused entry must leave as it was.
    struct Memory {
        std::size_t phase = 0;
        int timeoutBars = 0;
        std::vector<double> variables;
        std::vector<bool> spentOnce;
    };
    /// The transition whose entry the broker has yet to answer.
    struct Provisional {
        const Transition* transition = nullptr;
        std::size_t entryAction = 0;
        bool closedFirst = false;
        engine::Order expected;
        engine::Cursor cursor;
    };

    void timeOut(const Timeout& timeout, engine::Desk& desk);
    void evaluate(const Phase& phase, engine::Desk& desk);
    /// Whether the step ends.
    bool tryTransitions(const Phase& phase, Evaluation& evaluation, engine::Desk& desk);
    bool fire(const Phase& phase, const Transition& transition, Evaluation& evaluation, engine::Desk& desk);
    void managePosition(const Phase& phase, const Evaluation& evaluation, engine::Desk& desk);
    void moveTo(std::size_t phase, Cause cause, const engine::Desk& desk, std::size_t transition = 0);

    std::shared_ptr<const Binding> binding_;
    const Playbook* playbook_;
    Memory memory_;
    Memory beforeTransition_;
    Provisional provisional_;
    std::vector<double> variablesAtEntry_;
    bool exitOnly_ = false; ///< A transition came to nothing but its close, so the phase must not keep waiting.
    Holds holds_;
};

} // namespace gb::playbook
