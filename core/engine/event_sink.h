#pragma once

#include "core/engine/events.h"
#include "core/engine/state.h"

namespace gb::engine {

/// Stamps events and hands them to the recorders. Callers test `wants()` first, so that no event is built unread.
class EventSink {
public:
    explicit EventSink(const State& state) : state_(state) {}

    void attach(Recorder& recorder) {
        const Topics added = recorder.topics();
        topics_ = {topics_.changes || added.changes, topics_.holds || added.holds, topics_.rules || added.rules};
        recorders_.push_back(&recorder);
    }

    [[nodiscard]] const Topics& wants() const { return topics_; }

    template <typename What>
    void record(const Instance* instance, What what) const {
        Event event{.tick = state_.tick, .time = state_.time, .what = std::move(what)};
        if (instance != nullptr) {
            event.instance = static_cast<std::size_t>(instance - state_.instances.data());
            event.symbol = instance->symbol;
        }
        for (Recorder* recorder : recorders_) {
            recorder->record(event);
        }
    }

    /// Builds and records an event of the `changes` topic, if anyone wants those.
    template <typename What, typename... Fields>
    void change(const Instance* instance, const Fields&... fields) const {
        if (topics_.changes) {
            record(instance, What{fields...});
        }
    }

private:
    const State& state_;
    Topics topics_;
    std::vector<Recorder*> recorders_;
};

} // namespace gb::engine
