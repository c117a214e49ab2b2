#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gb::document {

inline constexpr std::size_t mostBytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t mostLevels = 32;
inline constexpr std::size_t mostKeys = 2'000;

/// Bytes of the source; `end` is exclusive.
struct Span {
    std::size_t begin = 0;
    std::size_t end = 0;

    bool operator==(const Span&) const = default;
};

/// Both from 1; the column counts characters.
struct LineColumn {
    std::int64_t line = 1;
    std::int64_t column = 1;
};

/// A value that keeps its keys' order, its numbers' spelling and its place in the text.
struct Node {
    enum class Kind : std::uint8_t { Null, Bool, Number, String, Array, Object };

    Kind kind = Kind::Null;
    std::string text;  ///< A string's value, or how any other plain value was spelt.
    double number = 0; ///< Also 0 or 1 for a bool.
    std::vector<Node> children;
    Span span;
    std::string key; ///< For a member of an object.
    Span keySpan;

    [[nodiscard]] bool is(Kind wanted) const { return kind == wanted; }
    /// Null when there is no such member.
    [[nodiscard]] const Node* find(std::string_view memberKey) const;
    /// Where to point at it: its key, else the bracket that opens it, else the whole value.
    [[nodiscard]] Span anchor() const;
};

/// Equal in all but their places in the text.
bool sameContent(const Node& a, const Node& b);

/// A text and the tree read from it.
class Document {
public:
    explicit Document(std::string source);

    [[nodiscard]] const std::string& source() const { return source_; }
    [[nodiscard]] const Node& root() const { return root_; }
    void setRoot(Node root) { root_ = std::move(root); }

    [[nodiscard]] LineColumn locate(std::size_t offset) const;
    /// The JSON pointer of the innermost value that holds `span`, its key included.
    [[nodiscard]] std::string pointerTo(Span span) const;
    /// Where bytes of a value's `text` stand in the source, escapes and quotes allowed for.
    [[nodiscard]] Span within(Span value, Span part) const;

private:
    std::string source_;
    std::vector<std::size_t> lineStarts_;
    Node root_;
};

} // namespace gb::document
