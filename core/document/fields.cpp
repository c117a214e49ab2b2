#include "core/document/fields.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace gb::document {
namespace {

using Kind = Node::Kind;

std::string describe(Kind kind) {
    constexpr std::array words{Text::trLater("null"),          Text::trLater("true or false"),
                               Text::trLater("a number"),      Text::trLater("a text in quotes"),
                               Text::trLater("a list in [ ]"), Text::trLater("an object in {{ }}")};
    return Text::tr(words[static_cast<std::size_t>(kind)]);
}

} // namespace

bool expectKind(const Node& node, Kind kind, Findings& findings) {
    if (node.is(kind)) {
        return true;
    }
    const bool quotedByMistake =
        node.is(Kind::String) && ((kind == Kind::Number && parseNumber(node.text)) ||
                                  (kind == Kind::Bool && (node.text == "true" || node.text == "false")));
    findings.error(codes::badValue, node.span,
                   node.key.empty() ? Text::tr("This is {0}.", describe(node.kind))
                                    : Text::tr("{0} is {1}.", inQuotes(node.key), describe(node.kind)),
                   quotedByMistake ? Text::tr("Remove the quotes.") : Text::tr("It must be {0}.", describe(kind)),
                   quotedByMistake ? std::optional(node.text) : std::nullopt);
    return false;
}

void reportUnknown(Findings& findings, Severity severity, std::string_view code, Span span, std::string cause,
                   std::string_view name, const std::vector<std::string>& known) {
    if (findings.full()) {
        return;
    }
    const auto nearest = nearestName(name, known);
    const auto fix = nearest ? std::optional(jsonString(*nearest)) : std::nullopt;
    if (severity == Severity::Error) {
        findings.error(code, span, std::move(cause), suggestion(name, known), fix);
    } else {
        findings.warn(code, span, std::move(cause), suggestion(name, known), fix);
    }
}

Fields::Fields(const Node& node, Findings& findings) : node_(node), findings_(findings) {
    expectKind(node, Kind::Object, findings);
}

const Node* Fields::get(std::string_view key, Need need) const {
    const Node* member = node_.find(key);
    if (member != nullptr && !member->is(Kind::Null)) {
        return member;
    }
    if (need == Required && node_.is(Kind::Object)) {
        findings_.error(codes::badValue, member != nullptr ? member->span : node_.anchor(),
                        Text::tr("{0} is missing here.", inQuotes(key)), Text::tr("Add it: it is required."));
    }
    return nullptr;
}

const Node* Fields::get(std::string_view key, Kind kind, Need need) const {
    const Node* member = get(key, need);
    return member != nullptr && expectKind(*member, kind, findings_) ? member : nullptr;
}

std::span<const Node> Fields::children(std::string_view key, Kind kind, Need need) const {
    const Node* member = get(key, kind, need);
    return member != nullptr ? std::span(member->children) : std::span<const Node>();
}

std::optional<std::string> Fields::text(std::string_view key, Need need) const {
    const Node* member = get(key, Kind::String, need);
    return member != nullptr ? std::optional(member->text) : std::nullopt;
}

std::optional<bool> Fields::flag(std::string_view key) const {
    const Node* member = get(key, Kind::Bool);
    return member != nullptr ? std::optional(member->number != 0) : std::nullopt;
}

std::optional<int> Fields::whole(std::string_view key, int lowest, int highest, Need need) const {
    const Node* member = get(key, Kind::Number, need);
    if (member == nullptr) {
        return std::nullopt;
    }
    if (member->number != std::floor(member->number) || member->number < lowest || member->number > highest) {
        findings_.error(codes::badValue, member->span, Text::tr("{0} cannot be {1}.", inQuotes(key), member->text),
                        Text::tr("Use a whole number from {0} to {1}.", grouped(lowest), grouped(highest)));
        return std::nullopt;
    }
    return static_cast<int>(member->number);
}

std::optional<double> Fields::positive(std::string_view key, double highest, Need need) const {
    const Node* member = get(key, Kind::Number, need);
    if (member == nullptr) {
        return std::nullopt;
    }
    if (member->number <= 0 || member->number > highest) {
        findings_.error(codes::badValue, member->span, Text::tr("{0} cannot be {1}.", inQuotes(key), member->text),
                        Text::tr("Use a number above 0 and at most {0}.", grouped(highest)));
        return std::nullopt;
    }
    return member->number;
}

std::optional<std::size_t> Fields::choice(std::string_view key, const std::vector<std::string>& choices,
                                          Need need) const {
    const Node* member = get(key, Kind::String, need);
    if (member == nullptr) {
        return std::nullopt;
    }
    const auto found =
        std::ranges::find_if(choices, [&](const std::string& each) { return sameIgnoringCase(each, member->text); });
    if (found == choices.end()) {
        // A sign or a short word that is one letter off, such as XOR, may well mean something else. So may a version.
        const bool mayBeTypo = member->text.size() > 4 && choices.size() > 1;
        const auto nearest = mayBeTypo ? nearestName(member->text, choices) : std::nullopt;
        findings_.error(codes::badValue, member->span,
                        Text::tr("{0} cannot be {1}.", inQuotes(key), inQuotes(member->text)),
                        Text::tr("Use one of: {0}.", joined(choices)),
                        nearest ? std::optional(jsonString(*nearest)) : std::nullopt);
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - choices.begin());
}

void Fields::allowOnly(std::initializer_list<std::string_view> keys, Severity severity) const {
    if (!node_.is(Kind::Object)) {
        return;
    }
    for (const Node& member : node_.children) {
        if (std::ranges::find(keys, member.key) == keys.end()) {
            const bool isError = severity == Severity::Error;
            reportUnknown(findings_, severity, isError ? codes::badValue : codes::unknownKey, member.keySpan,
                          isError ? Text::tr("{0} is not a key of {1}.", inQuotes(member.key), inQuotes(node_.key))
                                  : Text::tr("The key {0} means nothing here and is ignored.", inQuotes(member.key)),
                          member.key, {keys.begin(), keys.end()});
        }
    }
}

} // namespace gb::document
