#include "core/research/moment.h"

#include "core/playbook/machine.h"
#include "core/research/rulebook_view.h"

namespace gb::research {
namespace {

namespace events = engine::events;

enum class Weight : std::uint8_t { Quiet, Evaluated, Moved, Managed, Entered };

template <typename... Kinds>
bool isOneOf(const engine::Event& event) {
    return (std::holds_alternative<Kinds>(event.what) || ...);
}

Weight weigh(const engine::Event& event) {
    if (isOneOf<events::PositionOpened, events::OrderPlaced, events::EntryRefused, events::TransitionVoid>(event)) {
        return Weight::Entered;
    }
    if (isOneOf<events::TradeClosed, events::PartClosed, events::LevelsChanged, events::OrderEnded,
                events::ExitAttempted, events::OrderWithdrawn>(event)) {
        return Weight::Managed;
    }
    if (isOneOf<events::PhaseChanged, events::RulesChanged>(event)) {
        return Weight::Moved;
    }
    return isOneOf<events::ConditionChecked>(event) ? Weight::Evaluated : Weight::Quiet;
}

struct SymbolRecorder final : engine::Recorder {
    SymbolRecorder(const engine::State& running, std::size_t index) : state(running), symbol(index) {}

    [[nodiscard]] engine::Topics topics() const override { return {.changes = true, .holds = true, .rules = true}; }

    void record(const engine::Event& event) override {
        if (event.instance && event.symbol != symbol) {
            return;
        }
        events.push_back(event);
        weight = std::max(weight, weigh(event));
        if (auto entry = entryIn(event, state)) {
            entries.push_back(std::move(*entry));
        }
    }

    const engine::State& state;
    std::size_t symbol;
    std::vector<RulebookView::Entry> entries;
    std::vector<engine::Event> events;
    Weight weight = Weight::Quiet;
};

} // namespace

std::optional<Moment> mostTellingMoment(const sim::Replay& replay, std::size_t symbol, UtcSeconds from,
                                        UtcSeconds until) {
    const engine::Tick first = replay.firstTickAtOrAfter(from);
    const engine::Tick end = replay.firstTickAtOrAfter(until);
    const auto run = replay.runBefore(first);
    SymbolRecorder recorder(run->state(), symbol);
    run->attach(recorder);
    const engine::Instance& instance = run->state().instances[symbol];
    const auto& machine = dynamic_cast<const playbook::Machine&>(*instance.logic);

    std::optional<Moment> best;
    Weight bestWeight = Weight::Quiet;
    std::vector<bool> spent;
    for (engine::Tick tick = first; tick < end && bestWeight != Weight::Entered; ++tick) {
        Moment moment{tick, replay.timeOf(tick), machine.phase(), machine.timeoutBars(), {}, stageOf(instance)};
        spent = machine.spentOnce();
        recorder.events.clear();
        recorder.weight = Weight::Quiet;
        run->advance();
        moment.cursor = run->state().market.cursor(symbol);
        if (replay.scenario().rules()) {
            RulebookView view = RulebookView::of(run->state(), symbol);
            view.entries = std::exchange(recorder.entries, {});
            recorder.weight = std::max(recorder.weight, view.scanned() ? Weight::Evaluated : Weight::Quiet);
            moment.rulebook = std::make_shared<const RulebookView>(std::move(view));
        }
        const bool tellsMore = !best || recorder.weight > bestWeight ||
                               (recorder.weight == Weight::Evaluated && bestWeight == Weight::Evaluated);
        if (moment.cursor.quote.time == moment.time && tellsMore) {
            moment.events = recorder.events;
            moment.spentBefore = spent;
            best = std::move(moment);
            bestWeight = recorder.weight;
        }
    }
    return best;
}

} // namespace gb::research
