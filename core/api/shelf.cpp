#include "core/api/shelf.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/workspace/live/database.h"
#include "core/workspace/live/running.h"

namespace gb::api {
namespace {

using research::Details;

constexpr std::string_view armedNamePrefix = "library:";

Result<std::vector<Venue>> readVenues(const std::string& folder) {
    std::vector<Venue> venues;
    const auto running = workspace::runningStatus(folder);
    if (running) {
        venues.push_back({kindOf(*running), true, running->synthetic, running->instances});
    }
    for (const workspace::Book book : {workspace::Book::Terminal, workspace::Book::Paper}) {
        const auto stored = workspace::storedStatus(folder, book);
        if (!stored) {
            return fail(stored.error());
        }
        if (!running || running->replay || running->paper != stored->paper) {
            venues.push_back({kindOf(*stored), false, false, stored->instances});
        } else if (stored->link.account && kindOf(*stored) == Venue::Kind::Real) {
            // The workspace is bound to a real account, whichever the terminal is on now.
            venues.front().kind = Venue::Kind::Real;
        }
    }
    return venues;
}

Shelved shelve(const workspace::LibraryEntry& entry, bool sharesId, const std::vector<Venue>& venues) {
    Shelved shelved{entry};
    for (Venue venue : venues) {
        std::erase_if(venue.instances, [&](const live::InstanceStatus& each) {
            return entry.id.empty() || each.playbookId != entry.id;
        });
        shelved.idIsOnRealAccount |= venue.kind == Venue::Kind::Real && !venue.instances.empty();
        shelved.idIsArmedHere |= venue.here && isArmedOn(venue);
        std::erase_if(venue.instances, [&](const live::InstanceStatus& each) {
            const bool byName = each.playbookFile.starts_with(armedNamePrefix);
            return live::isUsers(each.standing) || (byName ? each.playbookFile != shelved.armedName() : sharesId);
        });
        if (!venue.instances.empty()) {
            shelved.venues.push_back(std::move(venue));
        }
    }
    return shelved;
}

/// A suspended one is, since the user has not disarmed it.
bool isStillArmed(const live::InstanceStatus& instance) {
    return instance.standing == live::Standing::Armed || instance.standing == live::Standing::Suspended;
}

std::string variablesJson(const playbook::Memento::Variables& variables) {
    Details json;
    for (const auto& [name, value] : variables) {
        const auto* text = std::get_if<std::string>(&value);
        text != nullptr ? json.json(name, document::jsonString(*text)) : json.number(name, std::get<double>(value));
    }
    return json.object();
}

std::string instanceJson(const Venue& venue, const live::InstanceStatus& instance) {
    constexpr std::array accounts{"paper", "demo", "real"};
    std::vector<std::string> spent;
    std::ranges::transform(instance.place.spentRules, std::back_inserter(spent), document::jsonString);
    return Details()
        .text("symbol", instance.symbol.name)
        .text("account", accounts[static_cast<std::size_t>(venue.kind)])
        .flag("synthetic", venue.synthetic)
        .flag("runs_here", venue.here)
        .flag("enabled", isStillArmed(instance))
        .text("autonomy", live::nameOf(instance.autonomy))
        .text("current_phase", instance.place.phase)
        .whole("timeout_bars", instance.place.timeoutBars)
        .json("variables", variablesJson(instance.place.variables))
        .list("fired_once_rules", spent)
        .text("obstacle", instance.obstacle)
        .flag("has_position", instance.isOpen)
        .json("order", instance.order ? Details().order(*instance.order, instance.symbol).object() : "null")
        .number("pnl", venue.here && instance.isOpen ? std::optional(toMoney(instance.profit)) : std::nullopt)
        .object();
}

} // namespace

Venue::Kind kindOf(const live::Status& status) {
    if (status.paper) {
        return Venue::Kind::Paper;
    }
    const auto& account = status.link.account;
    return account && account->kind != live::AccountInfo::Kind::Real ? Venue::Kind::Demo : Venue::Kind::Real;
}

bool isArmedOn(const Venue& venue) {
    return std::ranges::any_of(venue.instances, isStillArmed);
}

bool Shelved::isEnabled() const {
    return std::ranges::any_of(venues, isArmedOn);
}

const Venue* Shelved::here() const {
    return !venues.empty() && venues.front().here ? &venues.front() : nullptr;
}

std::string Shelved::armedName() const {
    return fmt::format("{}{}", armedNamePrefix, entry.key);
}

Checked<std::vector<Shelved>> readShelf(const Context& context) {
    auto library = workspace::listLibrary(context.folder());
    const auto venues = readVenues(context.folder());
    if (!library || !venues) {
        return tl::unexpected(refusal(faults::failed, library ? venues.error() : library.error()));
    }
    std::ranges::sort(*library, {}, &workspace::LibraryEntry::key);
    std::vector<Shelved> shelf;
    for (const workspace::LibraryEntry& entry : *library) {
        shelf.push_back(
            shelve(entry, std::ranges::count(*library, entry.id, &workspace::LibraryEntry::id) > 1, *venues));
    }
    return shelf;
}

Checked<Shelved> findShelved(const Context& context, workspace::LibraryKey key) {
    return readShelf(context).and_then([&](std::vector<Shelved> shelf) -> Checked<Shelved> {
        const auto found = std::ranges::find(shelf, key, [](const Shelved& each) { return each.entry.key; });
        if (found == shelf.end()) {
            return refuse(faults::notFound, Text::tr("There is no playbook {0}.", key),
                          Text::tr("GET /api/playbooks lists them."));
        }
        return orRefuse(faults::failed, workspace::readVersion(context.folder(), key, found->entry.version))
            .map([&](std::string source) {
                found->source = std::move(source);
                return std::move(*found);
            });
    });
}

std::string summaryJson(const Shelved& playbook) {
    const workspace::LibraryEntry& entry = playbook.entry;
    return Details()
        .whole("id", entry.key)
        .json("name", document::jsonString(entry.name))
        .json("config_id", document::jsonString(entry.id))
        .flag("enabled", playbook.isEnabled())
        .whole("version", entry.version)
        .text("updated_at", isoTime(entry.savedAt))
        .object();
}

std::string playbookJson(const Shelved& playbook) {
    // The library also keeps drafts that are not JSON yet.
    document::Document document(playbook.source);
    document::Findings findings;
    const bool isObject = document::readJson(document, findings) && document.root().is(document::Node::Kind::Object);
    Details json;
    json.json("config", isObject ? document::writeJson(document.root()) : "null");
    if (!isObject) {
        json.json("source", document::jsonString(playbook.source));
    }
    return mergedObjects(summaryJson(playbook), json.object());
}

std::string stateJson(const Shelved& playbook) {
    std::vector<std::string> instances;
    for (const Venue& venue : playbook.venues) {
        for (const live::InstanceStatus& instance : venue.instances) {
            instances.push_back(instanceJson(venue, instance));
        }
    }
    const auto first = instances.empty() ? playbook::Memento::Place() : playbook.venues.front().instances.front().place;
    return Details()
        .whole("id", playbook.entry.key)
        .flag("enabled", playbook.isEnabled())
        .text("current_phase", first.phase)
        .json("variables", variablesJson(first.variables))
        .list("instances", instances)
        .object();
}

} // namespace gb::api
