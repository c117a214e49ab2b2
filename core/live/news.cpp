#include "core/live/news.h"

#include "core/base/text.h"

namespace gb::live {
namespace {

constexpr UtcMillis refreshNewsMillis = 900'000;
constexpr UtcMillis retryNewsMillis = 30'000;
constexpr std::int64_t newsSpanSeconds = 7 * secondsPerDay; ///< Each way.
/// A rulebook's buffer is at most a day, and so is a recording.
constexpr std::int64_t newsReachSeconds = 3 * secondsPerDay;

rulebook::Calendar calendarOf(const std::vector<NewsEvent>& releases, AskCalendar period) {
    rulebook::Calendar calendar{.from = period.from, .until = period.to - secondsPerDay};
    for (const NewsEvent& each : releases) {
        if (each.timed && each.impact != NewsEvent::Impact::None) {
            const auto impact = static_cast<rulebook::Impact>(static_cast<int>(each.impact) - 1);
            calendar.events.push_back({each.time, each.currency, impact, each.name});
        }
    }
    std::ranges::sort(calendar.events, {}, [](const rulebook::NewsEvent& event) {
        return std::tie(event.time, event.currency, event.title);
    });
    return calendar;
}

} // namespace

std::shared_ptr<const rulebook::Calendar> calendarAround(const rulebook::Calendar& calendar, UtcSeconds time) {
    rulebook::Calendar near{.from = calendar.from, .until = calendar.until};
    std::ranges::copy_if(calendar.events, std::back_inserter(near.events),
                         [time](const auto& event) { return std::abs(event.time - time) <= newsReachSeconds; });
    return std::make_shared<const rulebook::Calendar>(std::move(near));
}

bool News::usesFile() const {
    const auto& file = context_.settings.calendar;
    return context_.settings.replay || (file && file->covers(context_.seconds()));
}

std::shared_ptr<const rulebook::Calendar> News::calendar() const {
    return usesFile() ? context_.settings.calendar : terminals_;
}

void News::work() {
    if (!usesFile() && !query_ && context_.isLinked() && context_.now >= askAt_) {
        asked_ = {context_.seconds() - newsSpanSeconds, context_.seconds() + newsSpanSeconds};
        query_ = link_.ask(asked_);
    }
}

void News::take(const Reply& reply) {
    if (reply.query != query_) {
        return;
    }
    query_.reset();
    // No two weeks pass without a release, so a calendar with none has not been loaded.
    const auto* releases = reply.value ? std::get_if<std::vector<NewsEvent>>(&*reply.value) : nullptr;
    const bool failed = releases == nullptr || releases->empty();
    askAt_ = context_.now + (failed ? retryNewsMillis : refreshNewsMillis);
    if (!failed) {
        terminals_ = std::make_shared<const rulebook::Calendar>(calendarOf(*releases, asked_));
    }
    if (!std::exchange(failing_, failed) && failed && context_.isLinked()) {
        context_.tell(Notice::Level::Alert,
                      Text::tr("The terminal gives no economic calendar. Where none covers the time, a rulebook's "
                               "news filter refuses every entry."));
    }
}

bool News::outdates(const rulebook::Regime& rules) const {
    const auto latest = calendar();
    const rulebook::NewsFilter& filter = rules.first().environment.news;
    if (!latest || latest == rules.calendar || !filter.enabled) {
        return false;
    }
    const UtcSeconds now = context_.seconds();
    const auto bearing = [&](const rulebook::Calendar& whole) {
        std::vector<rulebook::NewsEvent> events = calendarAround(whole, now)->events;
        std::erase_if(events, [&](const rulebook::NewsEvent& event) { return !filter.lists(event.impact); });
        return std::tuple(std::move(events), whole.covers(now), whole.covers(now + newsReachSeconds));
    };
    return !rules.calendar || bearing(*latest) != bearing(*rules.calendar);
}

} // namespace gb::live
