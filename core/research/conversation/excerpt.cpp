#include "core/research/conversation/excerpt.h"

#include "core/base/strings.h"

#include <set>

namespace gb::research {
namespace {

using engine::Tick;

/// The hand-overs are kept where there is nothing else, so that a quiet tick still says what it waits for.
void applyFilter(Exchange& exchange, const MessageFilter& filter) {
    const auto rejected = [&](const Message& message) { return !filter.accepts(message); };
    if (filter.searches() || !std::ranges::all_of(exchange.messages, rejected)) {
        std::erase_if(exchange.messages, rejected);
    }
}

Excerpt folded(const Transcript& transcript, const ExcerptRequest& request, Tick end) {
    const std::vector<sim::Landmark>& landmarks = transcript.ticker().landmarks;
    const auto firstFrom = [&](Tick tick) {
        return std::ranges::lower_bound(landmarks, tick, {}, &sim::Landmark::tick);
    };
    const auto earlier = firstFrom(request.cursor);
    const auto later = firstFrom(request.cursor + 1);
    const auto first = earlier - std::min(earlier - landmarks.begin(), static_cast<std::ptrdiff_t>(request.before));
    const auto last = later + std::min(firstFrom(end) - later, static_cast<std::ptrdiff_t>(request.after));

    Excerpt excerpt{.covered = {first == landmarks.begin() ? 0 : std::prev(first)->tick + 1,
                                last == firstFrom(end) ? end : last->tick}};
    std::set<Tick> ticks{request.cursor};
    std::transform(first, last, std::inserter(ticks, ticks.end()), std::mem_fn(&sim::Landmark::tick));
    if (excerpt.covered.end == transcript.ticker().tickCount()) {
        ticks.insert(end - 1);
    }
    for (const TickSpan& span : request.unfolded) {
        for (Tick tick = std::max(span.first, excerpt.covered.first); tick < std::min(span.end, excerpt.covered.end);
             ++tick) {
            ticks.insert(tick);
        }
    }
    for (const Tick tick : ticks) {
        applyFilter(excerpt.exchanges.emplace_back(transcript.at(tick)), request.filter);
    }
    return excerpt;
}

Result<Excerpt> searched(const Transcript& transcript, const ExcerptRequest& request, Tick end,
                         const Progress& progress) {
    // A run is recomputed forwards only, so the way back goes a block at a time.
    constexpr Tick block = 500;
    Excerpt excerpt{.covered = {request.cursor + 1, request.cursor + 1}};
    std::vector<Exchange>& found = excerpt.exchanges;
    TickSpan& covered = excerpt.covered;
    const auto search = [&](TickSpan span, std::vector<Exchange>::iterator place) {
        std::vector<Exchange> matches;
        transcript.read(span, Wording::Sentences, [&](Exchange exchange) {
            applyFilter(exchange, request.filter);
            if (!exchange.messages.empty()) {
                matches.push_back(std::move(exchange));
            }
            return true;
        });
        found.insert(place, std::make_move_iterator(matches.begin()), std::make_move_iterator(matches.end()));
        covered = {std::min(covered.first, span.first), std::max(covered.end, span.end)};
        return progress.report(static_cast<double>(covered.end - covered.first) / static_cast<double>(end));
    };
    while (covered.first > 0 && found.size() <= request.before) {
        if (!search({std::max<Tick>(covered.first - block, 0), covered.first}, found.begin())) {
            return cancelled();
        }
    }
    if (found.size() > request.before) {
        const auto kept = found.end() - static_cast<std::ptrdiff_t>(request.before);
        covered.first = std::prev(kept)->tick + 1;
        found.erase(found.begin(), kept);
    }
    const std::size_t most = found.size() + request.after;
    while (covered.end < end && found.size() <= most) {
        if (!search({covered.end, std::min(covered.end + block, end)}, found.end())) {
            return cancelled();
        }
    }
    if (found.size() > most) {
        covered.end = found[most].tick;
        found.resize(most);
    }
    return excerpt;
}

} // namespace

bool MessageFilter::accepts(const Message& message) const {
    const MessageKind& kind = kindOf(message.type);
    if (role.value_or(kind.role) != kind.role || family.value_or(kind.family) != kind.family) {
        return false;
    }
    if (text.empty()) {
        return routine || !kind.routine || searches();
    }
    const std::string wanted = lowered(text);
    return std::ranges::any_of(std::array<std::string_view, 3>{message.summary, message.rationale, kind.name},
                               [&](std::string_view part) { return lowered(part).find(wanted) != std::string::npos; });
}

Result<Excerpt> excerptOf(const Transcript& transcript, const ExcerptRequest& request, const Progress& progress) {
    const Tick end = request.horizon ? *request.horizon + 1 : transcript.ticker().tickCount();
    return request.filter.searches() ? searched(transcript, request, end, progress) : folded(transcript, request, end);
}

} // namespace gb::research
