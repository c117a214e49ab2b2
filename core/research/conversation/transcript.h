#pragma once

#include "core/research/conversation/message.h"
#include "core/sim/replay.h"

#include <functional>

namespace gb::research {

/// Ticks from `first` up to `end`.
struct TickSpan {
    engine::Tick first = 0;
    engine::Tick end = 0;

    bool operator==(const TickSpan&) const = default;
};

enum class Wording : std::uint8_t { Sentences, WithDetails };

/// A run's conversation. Its words are made as they are read. It never changes, so any thread may read it.
class Transcript {
public:
    /// False stops the reading.
    using Reader = std::function<bool(Exchange exchange)>;

    virtual ~Transcript() = default;

    [[nodiscard]] virtual const sim::Ticker& ticker() const = 0;
    /// Hands over each tick of the span in order. False if the reader stopped it.
    virtual bool read(TickSpan span, Wording wording, const Reader& reader) const = 0;
    /// Gives the recorder every event that changed something, and perhaps others. False when it was cancelled.
    virtual bool replayChanges(engine::Recorder& recorder, const Progress& progress) const = 0;

    [[nodiscard]] Exchange at(engine::Tick tick, Wording wording = Wording::Sentences) const {
        Exchange found;
        read({tick, tick + 1}, wording, [&](Exchange exchange) {
            found = std::move(exchange);
            return true;
        });
        return found;
    }
};

/// Every tick in full, recomputed from the nearest checkpoint.
std::unique_ptr<Transcript> recomputedTranscript(std::shared_ptr<const sim::Replay> replay);

/// The events that a saved run kept, which say what changed but not what each rule's values were.
struct StoredEvents : sim::Ticker {
    std::vector<engine::Event> events;
    std::shared_ptr<const void> texts; ///< What the events' names point into.
};

std::unique_ptr<Transcript> storedTranscript(std::shared_ptr<const StoredEvents> stored,
                                             std::shared_ptr<const playbook::Playbook> playbook,
                                             std::vector<SymbolSpec> symbols);

} // namespace gb::research
