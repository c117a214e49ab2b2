#pragma once

#include "core/document/finding.h"

#include <initializer_list>
#include <span>

namespace gb::document {

/// Reads typed values from one object, and reports each that is missing, mistyped or out of range.
/// A `null` counts as absent. After a finding, a reader gives nothing, so that reading can go on.
class Fields {
public:
    enum Need : std::uint8_t { Optional, Required };

    /// If `node` is not an object, that is reported once and it has no fields.
    Fields(const Node& node, Findings& findings);

    [[nodiscard]] const Node* get(std::string_view key, Need need = Optional) const;
    [[nodiscard]] const Node* get(std::string_view key, Node::Kind kind, Need need = Optional) const;
    /// The items of an array, or the members of an object.
    [[nodiscard]] std::span<const Node> children(std::string_view key, Node::Kind kind, Need need = Optional) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view key, Need need = Optional) const;
    [[nodiscard]] std::optional<bool> flag(std::string_view key) const;
    [[nodiscard]] std::optional<int> whole(std::string_view key, int lowest, int highest, Need need = Optional) const;
    /// Above 0 and at most `highest`.
    [[nodiscard]] std::optional<double> positive(std::string_view key, double highest, Need need = Optional) const;
    /// The index of the choice that it names, in any letter case.
    [[nodiscard]] std::optional<std::size_t> choice(std::string_view key, const std::vector<std::string>& choices,
                                                    Need need = Optional) const;

    /// Reports every other key. It stays in the document all the same.
    void allowOnly(std::initializer_list<std::string_view> keys, Severity severity = Severity::Warning) const;

private:
    const Node& node_;
    Findings& findings_;
};

/// Reports `node` unless it is of that kind.
bool expectKind(const Node& node, Node::Kind kind, Findings& findings);

/// Reports a name that is not among `known`, with the nearest as its fix. `span` is the name with its quotes.
void reportUnknown(Findings& findings, Severity severity, std::string_view code, Span span, std::string cause,
                   std::string_view name, const std::vector<std::string>& known);

} // namespace gb::document
