#pragma once

#include "core/engine/state.h"
#include "core/research/conversation/dealing.h"
#include "core/research/rulebook_view.h"

namespace gb::live {

/// What an instance did in one base bar, and why, in Review's words.
struct Remark {
    research::Why why;
    research::Exchange exchange;
    std::string phase; ///< The one that it left the instance in.
};

/// The latest, oldest first.
struct Remarks {
    static constexpr std::size_t most = 300;

    std::vector<std::shared_ptr<const Remark>> all;
};

/// Puts the work of an engine with one instance into words as it happens.
class Commentary final : public engine::Recorder {
public:
    /// Starts on a new engine, and keeps what has been said. Both must last until the next call.
    void follow(const engine::State& state, const playbook::Playbook& playbook);
    /// Call it whenever the engine has finished with an opening or an input.
    void speak();
    /// Replaced whenever something is added. Null until then.
    [[nodiscard]] const std::shared_ptr<const Remarks>& remarks() const { return remarks_; }

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true, .rules = true}; }
    void record(const engine::Event& event) override;

private:
    void noteStanding();
    void begin(engine::Tick tick, UtcSeconds time);
    void readRulebook();
    [[nodiscard]] research::Exchange exchange() const;

    const engine::State* state_ = nullptr;
    const playbook::Playbook* playbook_ = nullptr;
    research::Moment standing_; ///< Where the instance was when it last spoke.
    research::Moment moment_;   ///< The present bar's, so far.
    std::optional<std::size_t> decidingPhase_;
    std::optional<research::Approval> approval_;
    std::vector<research::RulebookView::Entry> entries_; ///< Those of the present bar, under a rulebook.
    bool begun_ = false;
    bool heardMore_ = false;
    bool spokeInBar_ = false;
    std::shared_ptr<const Remarks> remarks_;
};

} // namespace gb::live
