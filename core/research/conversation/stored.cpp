#include "core/research/conversation/dealing.h"
#include "core/research/conversation/transcript.h"

namespace gb::research {
namespace {

class Stored final : public Transcript {
public:
    Stored(std::shared_ptr<const StoredEvents> stored, std::shared_ptr<const playbook::Playbook> playbook,
           std::vector<SymbolSpec> symbols)
        : stored_(std::move(stored)), playbook_(std::move(playbook)), symbols_(std::move(symbols)) {}

    [[nodiscard]] const sim::Ticker& ticker() const override { return *stored_; }

    bool read(TickSpan span, Wording wording, const Reader& reader) const override {
        auto event = std::ranges::lower_bound(stored_->events, span.first, {}, &engine::Event::tick);
        for (engine::Tick tick = span.first; tick < span.end; ++tick) {
            Exchange exchange{tick, stored_->timeOf(tick)};
            for (; event != stored_->events.end() && event->tick == tick; ++event) {
                const Speaker speaker{*playbook_, symbols_[event->symbol],
                                      event->instance ? std::optional(event->symbol) : std::nullopt,
                                      wording == Wording::WithDetails, exchange.messages};
                if (const engine::Order* entry = entrySentIn(*event)) {
                    tellApproval(speaker, *entry, std::nullopt);
                }
                tellChange(speaker, *event);
            }
            if (!reader(std::move(exchange))) {
                return false;
            }
        }
        return true;
    }

    bool replayChanges(engine::Recorder& recorder, const Progress& progress) const override {
        for (const engine::Event& event : stored_->events) {
            recorder.record(event);
        }
        return progress.report(1);
    }

private:
    std::shared_ptr<const StoredEvents> stored_;
    std::shared_ptr<const playbook::Playbook> playbook_;
    std::vector<SymbolSpec> symbols_;
};

} // namespace

std::unique_ptr<Transcript> storedTranscript(std::shared_ptr<const StoredEvents> stored,
                                             std::shared_ptr<const playbook::Playbook> playbook,
                                             std::vector<SymbolSpec> symbols) {
    return std::make_unique<Stored>(std::move(stored), std::move(playbook), std::move(symbols));
}

} // namespace gb::research
