#include "core/sim/timeline.h"

#include <ranges>

namespace gb::sim {
namespace {

namespace events = engine::events;

void endOrder(Timeline& timeline, engine::Ticket ticket, UtcSeconds time, bool filled) {
    const auto newestFirst = std::views::reverse(timeline.pendingOrders);
    if (const auto order = std::ranges::find(newestFirst, ticket, &Timeline::PendingOrder::ticket);
        order != newestFirst.end()) {
        order->ended = time;
        order->filled = filled;
    }
}

} // namespace

void TimelineRecorder::record(const engine::Event& event) {
    if (!event.instance) {
        return;
    }
    Timeline& timeline = timelines_[event.symbol];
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
        timeline.pendingOrders.push_back({event.time, event.time, placed->order.side, placed->order.type,
                                          placed->order.price, false, placed->ticket});
    } else if (const auto* opened = std::get_if<events::PositionOpened>(&event.what)) {
        if (opened->order.type != engine::OrderType::Market) {
            endOrder(timeline, opened->ticket, event.time, true);
        }
    } else if (const auto* ended = std::get_if<events::OrderEnded>(&event.what)) {
        endOrder(timeline, ended->ticket, event.time, false);
    }
}

} // namespace gb::sim
