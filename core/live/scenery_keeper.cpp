#include "core/live/scenery_keeper.h"

#include "core/rulebook/reading.h"

namespace gb::live {

void SceneryKeeper::follow(std::shared_ptr<const rulebook::Reading> reading,
                           std::shared_ptr<const rulebook::Regime> regime, std::string currency) {
    auto setups = takeSetups();
    recorder_.emplace(*reading, 0, std::move(setups));
    reading_ = std::move(reading);
    regime_ = std::move(regime);
    currency_ = std::move(currency);
    recent_.reset();
}

void SceneryKeeper::record(const engine::Event& event) {
    if (recorder_ && !std::holds_alternative<engine::events::InputReceived>(event.what)) {
        recorder_->record(event);
        recent_.reset();
    }
}

std::vector<rulebook::Scenery::Proposal> SceneryKeeper::takeSetups() {
    constexpr std::ptrdiff_t mostSetups = 100;
    auto setups = recorder_ ? recorder_->take() : std::vector<rulebook::Scenery::Proposal>();
    setups.erase(setups.begin(), setups.end() - std::min(mostSetups, std::ssize(setups)));
    for (rulebook::Scenery::Proposal& setup : setups) {
        for (std::optional<engine::Refusal>* refusal : {&setup.refusal, &setup.withdrawn}) {
            if (*refusal) {
                (*refusal)->subject = *subjects_->emplace((*refusal)->subject).first;
            }
        }
    }
    return setups;
}

std::shared_ptr<const RecentScenery> SceneryKeeper::recent() {
    constexpr std::int64_t secondsShown = 14 * secondsPerDay;
    const Bars& bars = reading_->history().bars;
    if (bars.empty() || (recent_ && barsSeen_ == bars.size())) {
        return recent_;
    }
    barsSeen_ = bars.size();
    const UtcSeconds latest = bars.time.back();
    // The forming bar can be on the other side of a weekend.
    rulebook::Scenery scenery = sceneryOf(*reading_, currency_, latest - secondsShown, latest + 4 * secondsPerDay);
    scenery.setups = takeSetups();
    recorder_.emplace(*reading_, 0, scenery.setups);
    recent_ = std::make_shared<const RecentScenery>(RecentScenery{std::move(scenery), regime_, subjects_});
    return recent_;
}

} // namespace gb::live
