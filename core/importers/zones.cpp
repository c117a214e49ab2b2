#include "core/importers/zones.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/importers/time_text.h"

#include <QDateTime>
#include <QTimeZone>

#include <algorithm>
#include <map>
#include <mutex>

namespace gb::importers {
namespace {

constexpr UtcSeconds startOf2101 = 4'133'980'800;

QDateTime instant(UtcSeconds time) {
    return QDateTime::fromSecsSinceEpoch(time, QTimeZone::utc());
}

ZoneClock tableOf(const QTimeZone& zone, std::string name, std::int64_t shiftSeconds) {
    const std::int64_t firstOffset = zone.offsetFromUtc(instant(0)) + shiftSeconds;
    std::vector<ZoneClock::Change> changes;
    // Asked at the very instant of the last listed change, as by its own transitions(), Qt 6.4 stops in 2037.
    for (auto change = zone.nextTransition(instant(0)); change.atUtc.isValid() && change.atUtc < instant(startOf2101);
         change = zone.nextTransition(change.atUtc.addSecs(1))) {
        const std::int64_t offset = change.offsetFromUtc + shiftSeconds;
        if (offset != (changes.empty() ? firstOffset : changes.back().offsetSeconds)) {
            changes.push_back({change.atUtc.toSecsSinceEpoch(), offset});
        }
    }
    return {std::move(name), firstOffset, std::move(changes)};
}

std::vector<std::string> listedZones() {
    std::vector<std::string> names;
    for (const QByteArray& id : QTimeZone::availableTimeZoneIds()) {
        names.push_back(id.toStdString());
    }
    return names;
}

std::string capitalised(std::string_view name) {
    std::string text = lowered(name);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (i == 0 || text[i - 1] == '/' || text[i - 1] == '_') {
            text.replace(i, 1, uppered(text.substr(i, 1)));
        }
    }
    return text;
}

/// Older names, such as `US/Eastern`, work although Qt may not list them.
std::optional<std::string> unlistedZone(std::string_view zone) {
    const std::size_t slash = std::min(zone.find('/'), zone.size());
    // Qt would also take a path, or a POSIX rule such as `EET+2`, whose sign means the opposite.
    if (zone.find('.') != std::string_view::npos || slash == 0 ||
        zone.substr(0, slash).find_first_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view region = zone.substr(0, slash);
    const std::string_view place = zone.substr(slash);
    for (const std::string& spelling : {std::string(zone), capitalised(zone), uppered(region) + capitalised(place),
                                        capitalised(region) + uppered(place)}) {
        // Qt 6.4 takes any bare word for a name of UTC; a real zone shows by its changes.
        const QTimeZone found(QByteArray::fromStdString(spelling));
        if (found.isValid() && (!place.empty() || found.nextTransition(instant(0)).atUtc.isValid())) {
            return spelling;
        }
    }
    return std::nullopt;
}

tl::unexpected<Problem> unknownZone(std::string_view zone, std::vector<std::string> names) {
    names.insert(names.begin(), {"ny+7", "UTC"});
    std::optional<std::string> nearest = nearestName(zone, names);
    for (const std::string& name : names) {
        const std::string city = name.substr(name.rfind('/') + 1);
        if (sameIgnoringCase(zone, city) || (!nearest && zone.size() > 4 && nearestName(zone, {city}))) {
            nearest = name;
        }
    }
    return fail(Text::tr("{0} is not a time zone.", inQuotes(zone)),
                nearest ? Text::tr("Did you mean {0}?", inQuotes(*nearest))
                        : Text::tr("Use ny+7, UTC, an offset such as +02:00, or a name such as Europe/London."));
}

Result<ZoneClock> shiftedNewYork(std::string name, std::int64_t shiftSeconds) {
    const QTimeZone newYork("America/New_York");
    if (!newYork.isValid()) {
        return fail(Text::tr("This computer has no time-zone data for New York."),
                    Text::tr("Install the tzdata package, or give a fixed offset such as +02:00."));
    }
    return tableOf(newYork, std::move(name), shiftSeconds);
}

Result<ZoneClock> makeClock(std::string_view zone) {
    std::string compact = lowered(zone);
    std::erase(compact, ' ');
    if (compact == "utc" || compact == "gmt" || compact == "z") {
        return ZoneClock();
    }
    const bool afterUtc = compact.starts_with("utc") || compact.starts_with("gmt");
    if (const auto offset = parseOffset(std::string_view(compact).substr(afterUtc ? 3 : 0))) {
        return ZoneClock(offsetName(*offset), *offset);
    }
    if (compact.starts_with("ny")) {
        if (const auto shift = compact == "ny" ? 0 : parseOffset(std::string_view(compact).substr(2))) {
            return shiftedNewYork(compact, *shift);
        }
    }
    std::vector<std::string> names = listedZones();
    const auto listed = std::ranges::find_if(names, [&](const auto& name) { return sameIgnoringCase(name, zone); });
    const auto name = listed != names.end() ? *listed : unlistedZone(zone);
    if (!name) {
        return unknownZone(zone, std::move(names));
    }
    return tableOf(QTimeZone(QByteArray::fromStdString(*name)), *name, 0);
}

} // namespace

Result<ZoneClock> clockForZone(std::string_view zone) {
    static std::mutex mutex;
    static std::map<std::string, ZoneClock> made;
    const std::string key = lowered(trimmed(zone));
    const std::scoped_lock lock(mutex);
    if (const auto known = made.find(key); known != made.end()) {
        return known->second;
    }
    auto clock = makeClock(trimmed(zone));
    if (clock) {
        made.emplace(key, *clock);
    }
    return clock;
}

Result<UtcSeconds> parseInstant(std::string_view text) {
    if (const auto time = TimeParser().parse(trimmed(text))) {
        return time->seconds - time->offsetSeconds;
    }
    return fail(Text::tr("{0} is not a date or a time.", inQuotes(text)),
                Text::tr("Write it as 2024-03-15, 2024-03-15T14:30 or 2024-03-15T14:30+02:00."));
}

} // namespace gb::importers
