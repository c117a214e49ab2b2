#include "core/sim/timeline.h"

namespace gb::sim {

namespace events = engine::events;

void TimelineRecorder::record(const engine::Event& event) {
    if (!event.instance) {
        return;
    }
    Timeline& timeline = timelines_[*event.instance];
    if (const auto* moved = std::get_if<events::PhaseChanged>(&event.what)) {
        timeline.phases.push_back({event.time, moved->to, moved->from, moved->cause, moved->transition});
    } else if (const auto* changed = std::get_if<events::LevelsChanged>(&event.what)) {
        timeline.management[changed->ticket].levelChanges.push_back(
            {event.time, changed->levels, std::string(changed->rule)});
    } else if (const auto* part = std::get_if<events::PartClosed>(&event.what)) {
        timeline.management[part->ticket].partialCloses.push_back(
            {event.time, part->lots, part->price, std::string(part->rule)});
    } else if (const auto* refused = std::get_if<events::EntryRefused>(&event.what)) {
        timeline.refusedEntries.push_back({event.time, refused->order.side, refused->order.price, refused->refusal});
    } else if (const auto* placed = std::get_if<events::OrderPlaced>(&event.what)) {
        timeline.pendingOrders.push_back(
            {event.time, event.time, placed->order.side, placed->order.type, placed->order.price});
    } else if (!timeline.pendingOrders.empty()) {
        const auto* opened = std::get_if<events::PositionOpened>(&event.what);
        const bool filled = opened != nullptr && opened->order.type != engine::OrderType::Market;
        if (filled || std::holds_alternative<events::OrderEnded>(event.what)) {
            timeline.pendingOrders.back().ended = event.time;
            timeline.pendingOrders.back().filled = filled;
        }
    }
}

} // namespace gb::sim
