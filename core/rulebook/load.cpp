#include "core/rulebook/load.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/yaml.h"
#include "core/rulebook/keys.h"
#include "core/rulebook/lint.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace gb::rulebook {
namespace {

using document::Node;
using document::codes::badValue;

constexpr std::size_t mostWindows = 24;

/// `9:30`, `09:30:00`, `2:00 pm` or `24:00`, in minutes after midnight.
std::optional<int> parseMinuteOfDay(std::string_view written) {
    std::string text = lowered(written);
    std::erase(text, ' ');
    const bool afternoon = text.ends_with("pm");
    const bool twelveHours = afternoon || text.ends_with("am");
    text.resize(text.size() - (twelveHours ? 2 : 0));
    text.insert(0, text.find(':') == 1 ? "0" : "");
    if (text.size() == 8 && text.ends_with(":00")) {
        text.resize(5);
    }
    if (text.size() != 5 || text[2] != ':' ||
        std::ranges::count_if(text, [](char each) { return each >= '0' && each <= '9'; }) != 4) {
        return std::nullopt;
    }
    const int hour = std::stoi(text);
    const int minute = std::stoi(text.substr(3));
    if (minute > 59 || hour * 60 + minute > 24 * 60 || (twelveHours && (hour < 1 || hour > 12))) {
        return std::nullopt;
    }
    return (twelveHours ? hour % 12 + (afternoon ? 12 : 0) : hour % 24) * 60 + minute;
}

/// The sections at or below `section` that have a key by that name, such as `environment.killzones`.
void gatherPaths(const Key& section, const std::string& path, std::string_view name, std::vector<std::string>& found) {
    if (section.find(name) != nullptr) {
        found.push_back(path);
    }
    for (const Key& member : section.members) {
        gatherPaths(member, path + (path.empty() ? "" : ".") + std::string(member.name), name, found);
    }
}

/// A value that is wrong is reported and leaves its default, so that reading can go on.
class RulesReader {
public:
    RulesReader(document::Findings& findings, const ZoneLookup& findZone) : findings_(findings), findZone_(findZone) {}

    void read(const Node& node, const Key& key) {
        if (key.as<holds::Section>() != nullptr) {
            readSection(node, key);
        } else if (!node.is(Node::Kind::Null)) {
            std::visit([&](const auto& holds) { take(node, key, holds); }, key.holds);
        } else if (key.as<holds::Words>() == nullptr) {
            const bool isList = key.as<holds::Choices>() != nullptr || key.as<holds::Windows>() != nullptr;
            findings_.error(badValue, node.anchor(), Text::tr("{0} has no value.", inQuotes(key.name)),
                            isList ? Text::tr("List some, or write [] for none.")
                                   : Text::tr("Give it one, such as {0}.", key.spelt()));
        }
    }

private:
    void refuse(const Node& node, const Key& key, std::string remedy, std::optional<std::string> fix = {}) {
        findings_.error(badValue, node.span,
                        node.is(Node::Kind::Array) ? Text::tr("{0} cannot be this list.", inQuotes(key.name))
                        : node.is(Node::Kind::Object)
                            ? Text::tr("{0} cannot hold keys.", inQuotes(key.name))
                            : Text::tr("{0} cannot be {1}.", inQuotes(key.name), inQuotes(node.text)),
                        std::move(remedy), std::move(fix));
    }

    void readSection(const Node& node, const Key& section) {
        if (node.is(Node::Kind::Null)) {
            return;
        }
        if (!node.is(Node::Kind::Object)) {
            refuse(node, section,
                   Text::tr("Put its keys under it, indented, each with a colon and a space: {0}.",
                            joined(section.memberNames())));
            return;
        }
        for (const Node& member : node.children) {
            if (const Key* key = section.find(member.key)) {
                read(member, *key);
            } else {
                reportUnknown(member, section);
            }
        }
        const Key* start = section.find("start");
        if (start != nullptr && !findings_.hasErrors() && start->spelt() == section.find("end")->spelt()) {
            findings_.error(badValue, node.children.front().keySpan,
                            Text::tr("These hours start and end at {0}.", start->spelt()),
                            Text::tr("Give them another end."));
        }
    }

    void reportUnknown(const Node& member, const Key& section) {
        const std::vector<std::string> names = section.memberNames();
        std::vector<std::string> homes;
        gatherPaths(defaultKeys(), {}, member.key, homes);
        const auto nearest = homes.size() == 1 ? std::nullopt : nearestName(member.key, names);
        // A note of the user's own harms nothing. Anywhere else, a default would stand in for what was meant.
        if (section.name == "meta" && homes.empty()) {
            findings_.warn(document::codes::unknownKey, member.keySpan,
                           Text::tr("The key {0} means nothing here and is ignored.", inQuotes(member.key)),
                           suggestion(member.key, names), nearest);
            return;
        }
        findings_.error(document::codes::unknownKey, member.keySpan,
                        section.name.empty()
                            ? Text::tr("{0} is not a key at the top of a rulebook.", inQuotes(member.key))
                            : Text::tr("{0} is not a key of {1}.", inQuotes(member.key), inQuotes(section.name)),
                        homes.size() != 1       ? suggestion(member.key, names)
                        : homes.front().empty() ? Text::tr("It belongs at the top: remove its indentation.")
                                                : Text::tr("It belongs under {0}.", homes.front()),
                        nearest);
    }

    std::optional<double> number(const Node& node, const Key& key, const holds::Number& limits) {
        const std::string_view text = trimmed(node.text);
        const bool percent = limits.share && text.ends_with('%');
        const auto written =
            parseNumber(percent ? std::string(trimmed(text.substr(0, text.size() - 1))) + "e-2" : text);
        if (written && *written >= limits.lowest && *written <= limits.highest) {
            return written;
        }
        std::string pointed(text);
        std::ranges::replace(pointed, ',', '.');
        if (!written && parseNumber(pointed)) {
            refuse(node, key, Text::tr("Write it with a decimal point."), pointed);
        } else if (limits.share) {
            refuse(node, key,
                   Text::tr("Use a share from {0:g} to {1:g}, or a percentage with its sign: 0.01 is 1%.",
                            limits.lowest, limits.highest));
        } else {
            refuse(node, key, Text::tr("Use a number from {0:g} to {1:g}.", limits.lowest, limits.highest));
        }
        return std::nullopt;
    }

    std::optional<std::size_t> choice(const Node& node, const Key& key, const std::vector<std::string>& names) {
        const auto index = findChoice(names, node.text);
        if (!index) {
            // A timeframe that is one sign off is another timeframe.
            refuse(node, key, Text::tr("Use one of: {0}.", joined(names)),
                   node.text.size() > 3 ? nearestName(node.text, names) : std::nullopt);
        }
        return index;
    }

    /// One value may stand for a list of one.
    static std::span<const Node> itemsOf(const Node& node) {
        return node.is(Node::Kind::Array) ? std::span(node.children) : std::span(&node, 1);
    }

    void take(const Node& /*node*/, const Key& /*key*/, holds::Section /*section*/) {}

    void take(const Node& node, const Key& key, holds::Flag flag) {
        if (const auto value = parseFlag(node.text)) {
            *flag.value = *value;
        } else {
            refuse(node, key, Text::tr("Use true or false."), nearestName(node.text, {"true", "false"}));
        }
    }

    void take(const Node& node, const Key& key, holds::Whole whole) {
        const auto value = parseNumber(trimmed(node.text));
        if (value && *value == std::floor(*value) && *value >= whole.lowest && *value <= whole.highest) {
            *whole.value = static_cast<int>(*value);
        } else {
            refuse(node, key, Text::tr("Use a whole number from {0} to {1}.", whole.lowest, whole.highest));
        }
    }

    void take(const Node& node, const Key& key, holds::Number limits) {
        *limits.value = number(node, key, limits).value_or(*limits.value);
    }

    void take(const Node& node, const Key& key, holds::Words words) {
        if (node.is(Node::Kind::String)) {
            *words.value = node.text;
        } else {
            refuse(node, key, Text::tr("Put the text in quotes."));
        }
    }

    void take(const Node& node, const Key& key, holds::TimeOfDay time) {
        if (const auto minute = parseMinuteOfDay(node.text)) {
            *time.minute = *minute;
        } else {
            refuse(node, key, Text::tr("Use hours and minutes, such as 14:30."));
        }
    }

    void take(const Node& node, const Key& key, holds::Zone zone) {
        if (const auto clock = findZone_(node.text)) {
            *zone.name = clock->name();
        } else {
            refuse(node, key, clock.error().remedy);
        }
    }

    void take(const Node& node, const Key& key, const holds::Choice& one) {
        if (const auto index = choice(node, key, one.names)) {
            one.choose(*index);
        }
    }

    void take(const Node& node, const Key& key, const holds::Choices& several) {
        several.chosen->fill(false);
        for (const Node& item : itemsOf(node)) {
            if (const auto index = choice(item, key, several.names)) {
                (*several.chosen)[*index] = true;
            }
        }
    }

    void take(const Node& node, const Key& key, holds::Range range) {
        if (!node.is(Node::Kind::Array) || node.children.size() != 2) {
            refuse(node, key, Text::tr("Give two shares with decimal points, such as {0}.", key.spelt()));
            return;
        }
        for (std::size_t end = 0; end < 2; ++end) {
            take(node.children[end], key, holds::Number{&(*range.ends)[end], 0.01, 0.99, true});
        }
        std::ranges::sort(*range.ends);
    }

    void take(const Node& node, const Key& key, holds::Windows windows) {
        windows.all->clear();
        if (itemsOf(node).size() > mostWindows) {
            refuse(node, key, Text::tr("Give at most {0} windows.", mostWindows));
            return;
        }
        for (const Node& item : itemsOf(node)) {
            // Hours that differ, so that a missing start or end is reported once.
            Window window{{-1, -2}};
            readSection(item, keysOf(window));
            if (!item.is(Node::Kind::String) && (item.find("start") == nullptr || item.find("end") == nullptr)) {
                findings_.error(badValue, item.anchor(), Text::tr("This window lacks its start or its end."),
                                Text::tr("Give both, such as start: 10:00 and end: 11:00."));
            }
            windows.all->push_back(std::move(window));
        }
    }

    document::Findings& findings_;
    const ZoneLookup& findZone_;
};

void lookUpZones(Rulebook& rulebook, const ZoneLookup& findZone, document::Findings& findings) {
    const auto clockOf = [&](std::string_view name) {
        auto clock = findZone(name);
        if (!clock) {
            findings.error(badValue, {}, clock.error().cause, clock.error().remedy);
        }
        return std::move(clock).value_or(ZoneClock());
    };
    rulebook.newYork = clockOf(newYorkZone);
    for (const Window& window : rulebook.environment.silverBullet.windows) {
        rulebook.windowClocks.push_back(window.timezone == newYorkZone ? rulebook.newYork : clockOf(window.timezone));
    }
}

} // namespace

Loaded load(std::string yaml, const std::string& file, const ZoneLookup& findZone) {
    const auto document = std::make_shared<document::Document>(std::move(yaml));
    const auto rulebook = std::make_shared<Rulebook>();
    rulebook->document = document;
    rulebook->file = file;
    document::Findings findings;
    const bool parses = document::readYaml(*document, findings);
    const Node& root = document->root();
    if (parses && !root.is(Node::Kind::Object)) {
        findings.error(
            badValue, root.anchor(),
            root.is(Node::Kind::Null) ? Text::tr("The rulebook is empty.") : Text::tr("This is no rulebook."),
            Text::tr("A rulebook has sections, each with a colon after it: {0}.", joined(defaultKeys().memberNames())));
    } else if (parses) {
        RulesReader(findings, findZone).read(root, keysOf(*rulebook));
        // A default that stands in for a wrong value would cause false findings.
        if (!findings.hasErrors()) {
            lint(*rulebook, root, findings);
            lookUpZones(*rulebook, findZone, findings);
        }
    }
    return {document, findings.placed(*document), findings.hasErrors() ? nullptr : rulebook,
            parses ? rulebook : nullptr};
}

std::string titleOf(const Rules& rules) {
    const std::string_view description = trimmed(rules.meta.description);
    return std::string(description.substr(0, description.find('\n')));
}

} // namespace gb::rulebook
