#include "core/document/layout.h"

#include "core/document/json.h"

#include <algorithm>

namespace gb::document {

using Kind = Node::Kind;

std::size_t depthOf(const Node& node) {
    std::size_t depth = node.is(Kind::Object) || node.is(Kind::Array) ? 1 : 0;
    for (const Node& child : node.children) {
        depth = std::max(depth, depthOf(child) + 1);
    }
    return depth;
}

Layout::Layout(const Document& document) : document_(document) {
    const std::string& source = document.source();
    if (const std::size_t at = source.find_first_of("\r\n"); at != std::string::npos) {
        lineEnd_ = source.substr(at, source.compare(at, 2, "\r\n") == 0 ? 2 : 1);
    }
    const Node& root = document.root();
    for (const Node& child : root.children) {
        countSpread(child);
    }
    if (root.children.empty()) {
        return;
    }
    const Node& first = root.children.front();
    const std::string outer = breakAt(root.span.begin);
    if (const std::string inner = breakAt(first.anchor().begin); inner.size() > outer.size()) {
        indentStep_ = inner.substr(outer.size());
    }
    if (root.is(Kind::Object) && first.span.begin == first.keySpan.end + 1) {
        colon_ = ":";
    }
}

void Layout::countSpread(const Node& node) {
    if (!node.children.empty() && depthOf(node) == 1) {
        (node.is(Kind::Object) ? spreadObjects_ : spreadArrays_) += spansLines(node.span) ? 1 : -1;
        return;
    }
    for (const Node& child : node.children) {
        countSpread(child);
    }
}

bool Layout::spansLines(Span span) const {
    return std::string_view(document_.source()).substr(span.begin, span.end - span.begin).find_first_of("\r\n") !=
           std::string_view::npos;
}

std::string Layout::breakAt(std::size_t offset) const {
    const std::string& source = document_.source();
    const std::size_t start = source.find_last_of("\r\n", offset) + 1;
    return lineEnd_ + source.substr(start, source.find_first_not_of(" \t", start) - start);
}

bool Layout::fitsOneLine(const Node& value) const {
    constexpr std::size_t longestLine = 110;
    // One or two spread values, such as the risk limits, do not make a habit.
    const bool spreads = (value.is(Kind::Object) ? spreadObjects_ : spreadArrays_) > 2;
    if (value.children.empty() || spreads) {
        return value.children.empty();
    }
    const auto isList = [](const Node& child) { return child.is(Kind::Array); };
    return depthOf(value) == 1 ||
           (depthOf(value) == 2 && value.is(Kind::Object) && value.key.empty() &&
            std::ranges::none_of(value.children, isList) && write(value, {}).size() <= longestLine);
}

std::string Layout::write(const Node& value, const std::string& lineBreak) const {
    const bool isObject = value.is(Kind::Object);
    if (!isObject && !value.is(Kind::Array)) {
        return value.is(Kind::String) ? jsonString(value.text) : value.text;
    }
    const bool oneLine = lineBreak.empty() || fitsOneLine(value);
    const std::string inner = oneLine ? "" : lineBreak + indentStep_;
    std::string text = isObject ? "{" : "[";
    for (const Node& child : value.children) {
        text += &child == &value.children.front() ? "" : oneLine ? comma() : ",";
        text += inner + (isObject ? jsonString(child.key) + colon_ : "") + write(child, inner);
    }
    return text + (oneLine ? "" : lineBreak) + (isObject ? '}' : ']');
}

} // namespace gb::document
