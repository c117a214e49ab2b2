#pragma once

#include "core/base/problem.h"
#include "core/document/pointer.h"

#include <optional>

namespace gb::document {

/// Edits JSON text by pointer. It changes as few characters as it can, and what it adds follows the indentation and
/// line ends around it, so unknown keys, key order, number spelling and layout all survive.
///
/// Values are given as JSON in any layout: see `jsonString` and `jsonNumber`. Missing or null parents are created, as
/// arrays where the next step is `-` or `0`. After a step that fails the rest do nothing, and `result` says why.
class JsonEdit {
public:
    static constexpr std::size_t last = static_cast<std::size_t>(-1);

    explicit JsonEdit(std::string text);

    /// The tree as edited so far. Each step replaces it, so keep no node across one.
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Node* find(std::string_view pointer) const { return findNode(document_.root(), pointer); }
    /// A value as it is written; empty if there is none.
    [[nodiscard]] std::string sourceOf(std::string_view pointer) const;

    /// Replaces a value, or adds it. The parts that stay equal are not touched, and keep their order.
    JsonEdit& set(std::string_view pointer, std::string_view json);
    /// Adds an item before that index of an array (`-` is its end), or a new key at `position` in an object.
    JsonEdit& insert(std::string_view pointer, std::string_view json, std::size_t position = last);
    /// Removing what is not there is no failure.
    JsonEdit& remove(std::string_view pointer);
    /// Moves a value among its siblings, so that it ends up at `position`.
    JsonEdit& move(std::string_view pointer, std::size_t position);
    /// Gives up the whole edit.
    JsonEdit& refuse(std::string cause, std::string remedy);

    [[nodiscard]] Result<std::string> result() const;

private:
    [[nodiscard]] std::optional<Node> parse(std::string_view json);
    [[nodiscard]] const Node* require(std::string_view pointer);
    void assign(const std::string& pointer, const Node& value);
    void assignMembers(const std::string& pointer, const Node& value);
    void assignItems(const std::string& pointer, const Node& value);
    void add(const std::string& pointer, Node value, std::size_t position);
    void addChild(const std::string& parent, const Node& value, std::size_t position);
    void replace(Span span, std::string_view text);
    void read(std::string text);

    Document document_{{}};
    std::optional<Problem> problem_;
};

/// The shortest spelling that reads back as the same number; `null` if it is not finite.
std::string jsonNumber(double number);

} // namespace gb::document
