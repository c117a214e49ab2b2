#include "core/document/document.h"

#include "core/base/strings.h"
#include "core/document/pointer.h"

#include <algorithm>

namespace gb::document {
namespace {

struct Step {
    std::size_t sourceBytes;
    std::size_t textBytes;
};

/// The size of the first byte or escape of a JSON string's source, as written and as read.
Step firstStep(std::string_view source) {
    if (!source.starts_with('\\')) {
        return {1, 1};
    }
    if (!source.starts_with("\\u")) {
        return {2, 1};
    }
    const unsigned long unit = std::stoul(std::string(source.substr(2, 4)), nullptr, 16);
    if (unit >= 0xD800 && unit < 0xDC00) {
        return {12, 4};
    }
    return {6, unit < 0x80 ? 1U : unit < 0x800 ? 2U : 3U};
}

} // namespace

const Node* Node::find(std::string_view memberKey) const {
    const auto found = std::ranges::find(children, memberKey, &Node::key);
    return is(Kind::Object) && found != children.end() ? &*found : nullptr;
}

Span Node::anchor() const {
    if (keySpan.end != 0) {
        return keySpan;
    }
    return is(Kind::Object) || is(Kind::Array) ? Span{span.begin, span.begin + 1} : span;
}

bool sameContent(const Node& a, const Node& b) {
    return a.kind == b.kind && a.key == b.key && a.text == b.text &&
           std::ranges::equal(a.children, b.children, sameContent);
}

Document::Document(std::string source) : source_(std::move(source)), lineStarts_{0} {
    for (std::size_t at = 0; at < source_.size(); ++at) {
        if (source_[at] == '\n' || (source_[at] == '\r' && source_[at + 1] != '\n')) {
            lineStarts_.push_back(at + 1);
        }
    }
}

LineColumn Document::locate(std::size_t offset) const {
    const auto nextLine = std::ranges::upper_bound(lineStarts_, offset);
    const std::size_t start = *std::prev(nextLine);
    return {nextLine - lineStarts_.begin(),
            static_cast<std::int64_t>(characterCount(std::string_view(source_).substr(start, offset - start))) + 1};
}

std::string Document::pointerTo(Span span) const {
    std::string pointer;
    for (const Node* node = &root_;;) {
        const auto child =
            std::ranges::upper_bound(node->children, span.begin, {}, [](const Node& each) { return each.span.end; });
        if (child == node->children.end() || child->anchor().begin > span.begin || child->span.end < span.end) {
            return pointer;
        }
        pointer = childPointer(pointer, node->is(Node::Kind::Object) ? child->key
                                                                     : std::to_string(child - node->children.begin()));
        node = &*child;
    }
}

Span Document::within(Span value, Span part) const {
    if (source_[value.begin] != '"') {
        return value;
    }
    const auto sourceOffset = [&](std::size_t textOffset) {
        std::size_t at = value.begin + 1;
        for (std::size_t read = 0; read < textOffset && at < value.end - 1;) {
            const Step step = firstStep(std::string_view(source_).substr(at));
            at += step.sourceBytes;
            read += step.textBytes;
        }
        return at;
    };
    return {sourceOffset(part.begin), sourceOffset(part.end)};
}

} // namespace gb::document
