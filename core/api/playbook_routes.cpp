#include "core/api/advice_routes.h"
#include "core/api/arming.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/json.h"
#include "core/research/conversation/details.h"
#include "core/workspace/design/editing.h"

#include <QJsonDocument>

namespace gb::api {
namespace {

using document::Node;

Response createPlaybook(Context& context, const Request& request) {
    Body body(request);
    body.requireOneOf({"description", "config"});
    if (body.fields().get("description") != nullptr && body.fields().get("config") == nullptr) {
        return buildPlaybook(context, body);
    }
    const Node* config = body.fields({"description", "config"}).get("config", Node::Kind::Object);
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const std::string source = document::writeJson(*config);
    const auto loaded = lintedPlaybook(source);
    if (!loaded) {
        return loaded.error();
    }
    const auto entry = workspace::createLibraryEntry(context.folder(), source, Text::tr("Added through the API"));
    if (!entry) {
        return refusal(faults::failed, entry.error());
    }
    context.options.changed();
    const std::string withoutModel = mergedObjects(R"({"skills_used": [], "usage": null})", findingsObject(*loaded));
    return {mergedObjects(playbookJson({*entry, source}), withoutModel), 201};
}

Response listPlaybooks(Context& context, const Request& /*request*/) {
    const auto shelf = readShelf(context);
    if (!shelf) {
        return shelf.error();
    }
    std::vector<std::string> items;
    std::ranges::transform(*shelf, std::back_inserter(items), summaryJson);
    return {'[' + joined(items) + ']'};
}

template <std::string (*JsonOf)(const Shelved&)>
Response showShelved(Context& context, const Request& request) {
    const auto found = findShelved(context, request.numbers[0]);
    return found ? Response{JsonOf(*found)} : found.error();
}

/// Whatever the order of their keys and the spelling of their numbers, which a client's JSON library may change.
bool saysTheSame(const Node& first, const Node& second) {
    const auto valueOf = [](const Node& node) {
        return QJsonDocument::fromJson(QByteArray::fromStdString(document::writeJson(node)));
    };
    const QJsonDocument value = valueOf(first);
    return !value.isNull() && value == valueOf(second);
}

/// A config that says the same as the present text leaves that as it is laid out.
Checked<std::string> editedSource(const Shelved& present, const Node* config,
                                  const std::map<std::string, std::string>& metadata) {
    if (present.entry.isRulebook) {
        return refuse(faults::conflict,
                      Text::tr("{0} is a rulebook, which a playbook cannot replace.", present.entry.key),
                      Text::tr("Edit it in Design, or POST the playbook as a new one."));
    }
    document::Document before(present.source);
    document::Findings findings;
    const bool replaces =
        config != nullptr && !(document::readJson(before, findings) && saysTheSame(before.root(), *config));
    document::JsonEdit edit(replaces ? document::writeJson(*config) : present.source);
    for (const auto& [key, value] : metadata) {
        edit.set('/' + key, document::jsonString(value));
    }
    return orRefuse(faults::invalidPlaybook, edit.result());
}

/// The library first, so that a linked file is never replaced without a copy.
Checked<void> saveWithFile(const Context& context, const Shelved& present, const std::string& source) {
    const std::string& path = present.entry.linkedPath;
    const auto changedOnDisk = [&] {
        return refuse(faults::conflict, Text::tr("{0} has changed since the library last read it.", path),
                      Text::tr("Open the playbook in Design, and choose which text to keep."));
    };
    if (!path.empty() &&
        workspace::readLinkedFile(path).value_or(std::nullopt).value_or(present.source) != present.source) {
        return changedOnDisk();
    }
    const auto saved =
        workspace::saveVersion(context.folder(), present.entry.key, source,
                               source == present.source ? "" : Text::tr("Changed through the API"))
            .and_then([&](const workspace::SavedVersion& /*version*/) {
                return path.empty()
                           ? Result<bool>(true)
                           : workspace::writeLinkedFile({.linkedPath = path, .base = present.source, .text = source});
            });
    context.options.changed();
    return orRefuse(faults::failed, saved).and_then([&](bool written) {
        return written ? Checked<void>() : changedOnDisk();
    });
}

Response updatePlaybook(Context& context, const Request& request) {
    Body body(request);
    const document::Fields fields = body.fields({"config", "name", "description", "autonomy", "version"});
    const Node* config = fields.get("config", Node::Kind::Object);
    const auto version = fields.whole("version", 1, std::numeric_limits<int>::max());
    std::map<std::string, std::string> metadata;
    for (const char* key : {"name", "description", "autonomy"}) {
        if (const auto value = fields.text(key)) {
            metadata[key] = *value;
        }
    }
    if (config == nullptr && metadata.empty() && !body.mistakes()) {
        body.complain(body.root(), Text::tr("There is nothing to change."),
                      Text::tr("Give config, name, description or autonomy."));
    }
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const std::scoped_lock lock(context.changing);
    const auto present = findShelved(context, request.numbers[0]);
    const auto loaded = present.and_then([&](const Shelved& found) { return editedSource(found, config, metadata); })
                            .and_then([](const std::string& source) { return lintedPlaybook(source); });
    if (!loaded) {
        return loaded.error();
    }
    if (version && *version != present->entry.version) {
        return refusal(faults::conflict,
                       Text::tr("The playbook is at version {0}, not {1}.", present->entry.version, *version),
                       Text::tr("Get it again, and make the change on that."));
    }
    // The id is all that ties it to what is armed.
    if (loaded->playbook->id != present->entry.id && (!present->venues.empty() || present->idIsOnRealAccount)) {
        return refusal(faults::conflict, Text::tr("A playbook's id cannot change while it is armed."),
                       Text::tr("Disarm it first."));
    }
    const auto saved = saveWithFile(context, *present, loaded->document->source()).and_then([&] {
        return findShelved(context, present->entry.key);
    });
    if (!saved) {
        return saved.error();
    }
    return {mergedObjects(playbookJson(*saved), mergedObjects(hotReload(context, *saved), findingsObject(*loaded)))};
}

Response deletePlaybook(Context& context, const Request& request) {
    const workspace::LibraryKey key = request.numbers[0];
    const std::scoped_lock lock(context.changing);
    const auto deleted =
        findShelved(context, key).and_then([&](const Shelved& found) { return disarm(context, found); }).and_then([&] {
            return orRefuse(faults::failed, workspace::deleteLibraryEntry(context.folder(), key));
        });
    if (!deleted) {
        return deleted.error();
    }
    context.options.changed();
    return {research::Details().whole("id", key).flag("deleted", true).object()};
}

Response togglePlaybook(Context& context, const Request& request) {
    Body body(request);
    const auto wanted = body.fields({"enabled"}).flag("enabled");
    if (const auto mistakes = body.mistakes()) {
        return *mistakes;
    }
    const std::scoped_lock lock(context.changing);
    const auto toggled = findShelved(context, request.numbers[0]).and_then([&](const Shelved& found) {
        if (!wanted.value_or(!found.isEnabled())) {
            return disarm(context, found);
        }
        return found.isEnabled() ? checkNotReal(found) : armOnPaper(context, found);
    });
    return toggled ? showShelved<stateJson>(context, request) : toggled.error();
}

} // namespace

std::vector<Route> playbookRoutes() {
    return {{"POST", "/api/playbooks", createPlaybook},
            {"GET", "/api/playbooks", listPlaybooks},
            {"GET", "/api/playbooks/{id}", showShelved<playbookJson>},
            {"PUT", "/api/playbooks/{id}", updatePlaybook},
            {"DELETE", "/api/playbooks/{id}", deletePlaybook},
            {"PUT", "/api/playbooks/{id}/toggle", togglePlaybook},
            {"POST", "/api/playbooks/{id}/refine", refinePlaybook},
            {"GET", "/api/playbooks/{id}/state", showShelved<stateJson>}};
}

} // namespace gb::api
