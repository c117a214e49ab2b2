#pragma once

#include "core/engine/engine.h"
#include "core/playbook/binding.h"
#include "core/playbook/memento.h"
#include "core/rulebook/memory.h"
#include "core/sim/simulated_broker.h"

namespace gb::rulebook {
class Reading;
} // namespace gb::rulebook

namespace gb::sim {

/// An engine that runs one playbook on one symbol, apart from its market.
struct SavedInstance {
    engine::Tick tick = -1;
    UtcSeconds time = 0;
    engine::Input::Funds funds;
    engine::Input::Books books;
    bool killSwitch = false;
    engine::RequestId lastRequest = 0;
    std::optional<engine::Holding> holding;
    std::optional<engine::Instance::QueuedEntry> queued;
    bool ended = false;
    playbook::Memento machine;
    rulebook::Memory rules; ///< Only under a rulebook.

    static SavedInstance of(const engine::State& state, double quoteRate);
    /// Into a state that has a market and nothing else. The playbook may be another version, and so may the
    /// rulebook, whose reading is null if there is none.
    void restore(engine::State& state, const std::shared_ptr<const playbook::Binding>& binding,
                 const std::shared_ptr<const rulebook::Reading>& reading = {}) const;
};

/// A broker that answers nothing itself: its answers come as inputs.
class Outbox final : public ReplayableBroker {
public:
    /// Requests are added to `requests`, if that is given.
    explicit Outbox(std::vector<engine::Request>* requests = nullptr) : requests_(requests) {}

    [[nodiscard]] std::unique_ptr<ReplayableBroker> clone() const override { return std::make_unique<Outbox>(); }
    void submit(const engine::Request& request, const engine::Market& market, engine::Answers& answers) override;
    void onQuote(std::size_t /*symbol*/, const engine::Market& /*market*/, engine::Answers& /*answers*/) override {}
    void onBar(const engine::BarRange& /*bar*/, const engine::Market& /*market*/,
               engine::Answers& /*answers*/) override {}
    [[nodiscard]] Ticks expectedSlippage() const override { return 0; }

private:
    std::vector<engine::Request>* requests_;
};

/// A stretch of live or paper trading: where it started, and all that reached the engine besides its bars.
struct Recording {
    struct Cue {
        engine::Input input;
        bool atOpening = false; ///< Before its tick's decisions; else after them, while the bar was forming.
    };

    SavedInstance start;   ///< Before tick 0.
    std::vector<Cue> cues; ///< In order.

    /// Runs the engine's next tick up to its bar's close.
    void open(engine::Engine& engine, const engine::Opening& opening) const;
    /// Values a position that is still open, as a backtest does.
    static void end(engine::Engine& engine);
};

} // namespace gb::sim
