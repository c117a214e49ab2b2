#pragma once

#include "core/playbook/binding.h"
#include "core/sim/run.h"

namespace gb::rulebook {
class Reading;
struct Regime;
} // namespace gb::rulebook

namespace gb::sim {

/// The data of a run.
struct Markets {
    std::vector<std::shared_ptr<const History>> traded; ///< In the order in which they decide.
    std::vector<std::shared_ptr<const History>> rates;  ///< Not traded; they only convert profits.
    std::shared_ptr<const Recording> recording; ///< Answers in place of the simulated broker, on one traded symbol.
};

/// One for each traded symbol.
using Feeds = std::vector<std::shared_ptr<engine::Feed>>;

/// A playbook, its data and its settings, checked and with its indicators computed. It can be run any number of times.
class Scenario {
public:
    /// `kept` holds the columns from one call to the next. It serves one set of markets, and one thread at a time.
    static Result<Scenario> prepare(std::shared_ptr<const playbook::Playbook> playbook, const Markets& markets,
                                    const Settings& settings, const Progress& progress = {}, Feeds* kept = nullptr) {
        return prepare(std::move(playbook), nullptr, markets, settings, progress, kept);
    }
    /// Under a rulebook, unless that is null. If it trades alone, the playbook is `standInFor` it.
    static Result<Scenario> prepare(std::shared_ptr<const playbook::Playbook> playbook,
                                    std::shared_ptr<const rulebook::Regime> rules, const Markets& markets,
                                    const Settings& settings, const Progress& progress = {}, Feeds* kept = nullptr);

    struct Variation {
        std::vector<std::size_t> ignoredHolds; ///< Hold rules that are to block nothing.
        std::vector<engine::Input> inputs;
        engine::Gate gate;
        std::unique_ptr<ReplayableBroker> broker; ///< Null for the simulated one.
    };
    /// Instance n runs on symbol n. A rulebook's further models follow, each again on every symbol in turn.
    [[nodiscard]] std::unique_ptr<Run> start(Variation variation) const;
    [[nodiscard]] std::unique_ptr<Run> start() const { return start(Variation{}); }

    /// Goes on from a checkpoint of a run that had no inputs and no added checks.
    [[nodiscard]] std::unique_ptr<Run> resume(const RunState& checkpoint) const {
        return std::make_unique<Run>(RunSetup{.histories = histories_, .settings = settings_, .recording = recording_},
                                     checkpoint);
    }

    [[nodiscard]] const playbook::Playbook& playbook() const { return *playbook_; }
    /// Null without a rulebook.
    [[nodiscard]] const std::shared_ptr<const rulebook::Regime>& rules() const { return rules_; }
    /// Only under a rulebook.
    [[nodiscard]] const rulebook::Reading& reading(std::size_t symbol) const { return *readings_[symbol]; }
    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// The traded ones, on their common base timeframe.
    [[nodiscard]] std::span<const std::shared_ptr<const History>> histories() const {
        return {histories_.data(), bindings_.size()};
    }
    /// As it runs on them, so that preparing them again gives the same scenario.
    [[nodiscard]] Markets markets() const {
        const auto rates = histories_.begin() + std::ssize(bindings_);
        return {{histories_.begin(), rates}, {rates, histories_.end()}, recording_};
    }
    [[nodiscard]] const playbook::Binding& binding(std::size_t symbol) const { return *bindings_[symbol]; }
    [[nodiscard]] const std::vector<std::string>& warnings() const { return warnings_; }
    [[nodiscard]] const std::vector<std::string>& assumptions() const { return assumptions_; }

private:
    std::shared_ptr<const playbook::Playbook> playbook_;
    std::shared_ptr<const rulebook::Regime> rules_;
    std::vector<std::shared_ptr<const rulebook::Reading>> readings_;
    Settings settings_;
    std::vector<std::shared_ptr<const History>> histories_; ///< The traded ones, then the rates.
    std::shared_ptr<const Recording> recording_;
    std::vector<engine::SymbolSetup> symbols_;
    std::vector<std::shared_ptr<const playbook::Binding>> bindings_;
    std::vector<std::string> warnings_;
    std::vector<std::string> assumptions_;
};

} // namespace gb::sim
