#include "core/rulebook/scenery.h"

#include "core/rulebook/reading.h"

namespace gb::rulebook {
namespace {

namespace events = engine::events;

/// The time for which one version was in force.
struct Reign {
    UtcSeconds from = 0;
    UtcSeconds until = 0;

    /// Adds the part of it that falls in this time, if any does.
    template <typename Thing>
    void addTo(std::vector<Thing>& things, Thing thing) const {
        thing.from = std::max(thing.from, from);
        thing.until = std::min(thing.until, until);
        if (thing.from < thing.until) {
            things.push_back(thing);
        }
    }

    void addDaily(std::vector<Scenery::Window>& windows, std::string_view name, Hours hours, const ZoneClock& clock,
                  bool allowed) const {
        for (std::int64_t day = dayOf(clock.toLocal(from)) - 1; day <= dayOf(clock.toLocal(until)); ++day) {
            const std::int64_t endDay = day + (hours.endMinute > hours.startMinute ? 0 : 1);
            addTo(windows, {name, clock.toUtc(day * secondsPerDay + hours.startMinute * secondsPerMinute),
                            clock.toUtc(endDay * secondsPerDay + hours.endMinute * secondsPerMinute), allowed});
        }
    }

    void addWindows(std::vector<Scenery::Window>& windows, const Rulebook& rules) const {
        const KillZones& zones = rules.environment.killZones;
        for (const KillZone zone : allKillZones) {
            addDaily(windows, nameOf(zone), zones.hoursOf(zone), rules.newYork, !zones.enabled || zones.allows(zone));
        }
        const SilverBulletWindows& bullet = rules.environment.silverBullet;
        for (std::size_t index = 0; bullet.enabled && index < bullet.windows.size(); ++index) {
            addDaily(windows, silverBulletSession, bullet.windows[index].hours, rules.windowClocks[index], true);
        }
    }
};

} // namespace

Scenery sceneryOf(const Reading& reading, std::string_view accountCurrency, UtcSeconds from, UtcSeconds until) {
    const Regime& regime = reading.regime();
    Scenery scenery;
    for (std::size_t version = 0; version < regime.versions.size(); ++version) {
        const bool isLast = version + 1 == regime.versions.size();
        const Reign reign{std::max(from, regime.versions[version].from),
                          isLast ? until : std::min(until, regime.versions[version + 1].from)};
        const Rulebook& rules = *regime.versions[version].rulebook;
        reign.addWindows(scenery.windows, rules);
        for (const Level& level : reading.scanner(version).levels()) {
            reign.addTo(scenery.levels, level);
        }
        const NewsScope scope{rules.environment.news, reading.history().symbol, accountCurrency};
        const std::int64_t buffer = scope.filter.bufferMinutes * secondsPerMinute;
        for (const NewsEvent& event :
             regime.calendar ? std::span(regime.calendar->events) : std::span<const NewsEvent>()) {
            if (scope.takes(event)) {
                reign.addTo(scenery.news, {&event, event.time - buffer, event.time + buffer + 1});
            }
        }
    }
    std::ranges::sort(scenery.windows, {}, [](const auto& window) { return std::pair(window.from, window.name); });
    return scenery;
}

void ProposalRecorder::record(const engine::Event& event) {
    if (!event.instance || event.symbol != symbol_) {
        return;
    }
    const auto* sent = std::get_if<events::RequestSent>(&event.what);
    const auto* opened = std::get_if<events::PositionOpened>(&event.what);
    const auto* ended = std::get_if<events::OrderEnded>(&event.what);
    if (const auto* refused = std::get_if<events::EntryRefused>(&event.what)) {
        if (auto* proposal = add(refused->order, event.time)) {
            proposal->refusal = refused->refusal;
        }
    } else if (const auto* open = sent != nullptr ? std::get_if<engine::Request::Open>(&sent->request.what) : nullptr) {
        if (auto* proposal = add(open->order, event.time)) {
            proposal->ticket = sent->request.ticket;
        }
    } else if (const auto* withdrawn = std::get_if<events::OrderWithdrawn>(&event.what)) {
        if (auto* proposal = find(withdrawn->ticket)) {
            proposal->withdrawn = withdrawn->cause;
        }
    } else if (opened != nullptr || ended != nullptr) {
        if (auto* proposal = find(opened != nullptr ? opened->ticket : ended->ticket)) {
            proposal->orderUntil = event.time;
            proposal->filled = opened != nullptr;
        }
    }
}

Scenery::Proposal* ProposalRecorder::add(const engine::Order& order, UtcSeconds time) {
    const Setup* setup = reading_.setupBehind(order, time);
    return setup == nullptr ? nullptr : &proposals_.emplace_back(Scenery::Proposal{time, *setup});
}

Scenery::Proposal* ProposalRecorder::find(engine::Ticket ticket) {
    const auto found = std::find_if(proposals_.rbegin(), proposals_.rend(),
                                    [ticket](const Scenery::Proposal& each) { return each.ticket == ticket; });
    return found == proposals_.rend() ? nullptr : &*found;
}

} // namespace gb::rulebook
