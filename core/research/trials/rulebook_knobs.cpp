#include "core/base/text.h"
#include "core/document/edit.h"
#include "core/document/pointer.h"
#include "core/document/yaml.h"
#include "core/document/yaml_edit.h"
#include "core/research/trials/knobs.h"
#include "core/rulebook/keys.h"

#include <algorithm>

namespace gb::research {
namespace {

void addKeyKnobs(const rulebook::Key& key, const std::string& pointer, const std::string& context,
                 std::vector<Knob>& knobs) {
    namespace holds = rulebook::holds;
    std::string path = "rules" + pointer;
    std::ranges::replace(path, '/', '.');
    const auto add = [&](std::string_view end, double value, bool whole, const std::string& place) {
        knobs.push_back({.path = path + std::string(end),
                         .context = context,
                         .value = value,
                         .whole = whole,
                         .pointer = place,
                         .file = Knob::File::Rulebook});
    };
    if (const auto* whole = key.as<holds::Whole>()) {
        add("", *whole->value, true, pointer);
    } else if (const auto* number = key.as<holds::Number>()) {
        add("", *number->value, false, pointer);
    } else if (const auto* range = key.as<holds::Range>()) {
        add(".low", range->ends->front(), false, pointer + "/0");
        add(".high", range->ends->back(), false, pointer + "/1");
    } else if (key.as<holds::Section>() != nullptr) {
        for (const rulebook::Key& member : key.members) {
            addKeyKnobs(member, document::childPointer(pointer, member.name),
                        (context.empty() ? "" : context + ": ") + Text::tr(member.label), knobs);
        }
    }
}

/// Both ends of a range are written at once, the lower first, since the file may have neither.
Result<std::string> withKnobWritten(std::string text, const Knob& knob, rulebook::Rules rules) {
    const rulebook::Key root = keysOf(rules);
    const rulebook::Key* key = &root;
    std::string pointer;
    for (const std::string& step : document::pointerSteps(knob.pointer)) {
        if (const rulebook::Key* member = key->find(step)) {
            key = member;
            pointer = document::childPointer(pointer, step);
        }
    }
    return document::withYamlValue(std::move(text), pointer, key->spelt());
}

} // namespace

std::vector<Knob> knobsOf(const rulebook::Rulebook& rulebook, bool tradesAlone) {
    rulebook::Rules rules = rulebook;
    std::vector<Knob> knobs;
    addKeyKnobs(keysOf(rules), "", "", knobs);
    const auto isIn = [](const Knob& knob, const char* section) { return document::isWithin(knob.pointer, section); };
    std::erase_if(
        knobs, [&](const Knob& knob) { return !tradesAlone && !isIn(knob, "/risk") && !isIn(knob, "/environment"); });
    return knobs;
}

Result<Stencil> stencilOf(const rulebook::Rulebook& rulebook, const std::vector<Knob>& knobs) {
    Result<std::string> text = rulebook.document->source();
    for (const Knob& knob : knobs) {
        if (text && knob.file == Knob::File::Rulebook) {
            text = withKnobWritten(std::move(*text), knob, rulebook);
        }
    }
    if (!text) {
        text.error().file = rulebook.file;
        return fail(text.error());
    }
    document::Document edited(std::move(*text));
    document::Findings findings;
    const auto isLost = [&](const Knob& knob) {
        return knob.file == Knob::File::Rulebook && document::findNode(edited.root(), knob.pointer) == nullptr;
    };
    if (!readYaml(edited, findings) || std::ranges::any_of(knobs, isLost)) {
        return fail({.file = rulebook.file,
                     .cause = Text::tr("The numbers to vary could not be written into this rulebook."),
                     .remedy = Text::tr("Give each of them a plain line of its own, as in min_rr: 2.")});
    }
    return Stencil(edited, knobs, Knob::File::Rulebook);
}

} // namespace gb::research
