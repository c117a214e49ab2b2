#include "core/workspace/playbooks.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/importers/text_file.h"
#include "core/importers/zones.h"
#include "core/workspace/rulebooks.h"

namespace gb::workspace {

playbook::Loaded loadPlaybook(std::string json, const std::string& name) {
    return playbook::load(std::move(json), name, importers::clockForZone);
}

Result<playbook::Loaded> openPlaybook(const std::string& path) {
    return importers::readTextFile(path, document::mostBytes).map([&](std::string json) {
        return loadPlaybook(std::move(json), path);
    });
}

Result<playbook::Loaded> openRunnablePlaybook(const std::string& path) {
    auto loaded = openPlaybook(path);
    if (auto problem = loaded ? document::errorsAsProblem(loaded->findings, path) : std::nullopt) {
        if (isRulebookPath(path)) {
            return fail({.file = path,
                         .cause = Text::tr("A playbook is JSON, and a YAML file is a rulebook."),
                         .remedy = Text::tr("Give it with --rules.")});
        }
        return fail(std::move(*problem));
    }
    return loaded;
}

Result<std::string> formattedPlaybook(const std::string& path) {
    if (isRulebookPath(path)) {
        return fail({.file = path,
                     .cause = Text::tr("A playbook is JSON, and a YAML file is a rulebook."),
                     .remedy = Text::tr("Only a playbook can be formatted.")});
    }
    auto json = importers::readTextFile(path, document::mostBytes);
    if (!json) {
        return json;
    }
    document::Document document(std::move(*json));
    document::Findings findings;
    document::readJson(document, findings);
    if (auto problem = document::errorsAsProblem(findings.placed(document), path)) {
        return fail(std::move(*problem));
    }
    return document::writeJson(document.root());
}

} // namespace gb::workspace
