#include "core/workspace/rulebooks.h"

#include "core/base/strings.h"
#include "core/importers/calendar_file.h"
#include "core/importers/text_file.h"
#include "core/importers/zones.h"
#include "core/rulebook/keys.h"

#include <algorithm>

namespace gb::workspace {

bool isRulebookPath(std::string_view path) {
    const std::string name = lowered(path);
    return name.ends_with(".yaml") || name.ends_with(".yml");
}

bool isRulebookText(std::string_view text) {
    const std::string lines = '\n' + lowered(text);
    return trimmed(text).starts_with('#') ||
           std::ranges::any_of(rulebook::defaultKeys().members, [&](const rulebook::Key& section) {
               return lines.find('\n' + std::string(section.name) + ':') != std::string::npos;
           });
}

rulebook::Loaded loadRulebook(std::string yaml, const std::string& name) {
    return rulebook::load(std::move(yaml), name, importers::clockForZone);
}

Result<rulebook::Loaded> loadRunnableRulebook(std::string yaml, const std::string& name) {
    rulebook::Loaded loaded = loadRulebook(std::move(yaml), name);
    if (auto problem = document::errorsAsProblem(loaded.findings, name)) {
        return fail(std::move(*problem));
    }
    return loaded;
}

Result<rulebook::Loaded> openRulebook(const std::string& path) {
    return importers::readTextFile(path, document::mostBytes).map([&](std::string yaml) {
        return loadRulebook(std::move(yaml), path);
    });
}

Result<rulebook::Loaded> openRunnableRulebook(const std::string& path) {
    return importers::readTextFile(path, document::mostBytes).and_then([&](std::string yaml) {
        return loadRunnableRulebook(std::move(yaml), path);
    });
}

Result<rulebook::Calendar> openCalendar(const std::string& path, std::string_view zone) {
    return importers::readCalendar(path, zone);
}

bool isCalendarFile(const std::string& path) {
    return importers::looksLikeCalendar(path);
}

} // namespace gb::workspace
