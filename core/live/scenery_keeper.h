#pragma once

#include "core/rulebook/regime.h"
#include "core/rulebook/scenery.h"

#include <set>

namespace gb::live {

/// What a chart shows of one instance's rulebook, with all that it points into.
struct RecentScenery {
    rulebook::Scenery scenery;
    std::shared_ptr<const rulebook::Regime> regime;
    std::shared_ptr<const void> texts;
};

/// Keeps the latest windows, levels, news and setups of an engine with one instance under a rulebook.
class SceneryKeeper final : public engine::Recorder {
public:
    /// Starts on a new engine, and keeps the setups so far. `reading` must be of `regime`.
    void follow(std::shared_ptr<const rulebook::Reading> reading, std::shared_ptr<const rulebook::Regime> regime,
                std::string currency);
    /// The same one until a bar closes or an order changes.
    std::shared_ptr<const RecentScenery> recent();

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true}; }
    void record(const engine::Event& event) override;

private:
    /// The latest, which no longer point into any regime.
    std::vector<rulebook::Scenery::Proposal> takeSetups();

    std::shared_ptr<const rulebook::Reading> reading_;
    std::shared_ptr<const rulebook::Regime> regime_;
    std::string currency_;
    std::optional<rulebook::ProposalRecorder> recorder_;
    std::shared_ptr<std::set<std::string>> subjects_ = std::make_shared<std::set<std::string>>();
    std::shared_ptr<const RecentScenery> recent_;
    std::size_t barsSeen_ = 0;
};

} // namespace gb::live
