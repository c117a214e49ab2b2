#include "core/document/edit.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/document/layout.h"

#include <algorithm>
#include <cmath>

namespace gb::document {
namespace {

using Kind = Node::Kind;

/// A value with its key.
Span wholeSpan(const Node& node) {
    return {node.anchor().begin, node.span.end};
}

std::string textAt(const Document& document, Span span) {
    return document.source().substr(span.begin, span.end - span.begin);
}

bool sameValue(const Node& a, const Node& b) {
    const auto sameChild = [](const Node& x, const Node& y) { return x.key == y.key && sameValue(x, y); };
    return a.kind == b.kind && (a.is(Kind::Number) ? a.number == b.number : a.text == b.text) &&
           std::ranges::equal(a.children, b.children, sameChild);
}

/// What stands between the child at `index` and the one or the bracket before it.
Span gapBefore(const Node& parent, std::size_t index) {
    return {index == 0 ? parent.span.begin + 1 : parent.children[index - 1].span.end,
            parent.children[index].anchor().begin};
}

Result<Document> parsed(std::string text) {
    Document document(std::move(text));
    Findings findings;
    if (!readJson(document, findings)) {
        return fail(*errorsAsProblem(findings.placed(document), {}));
    }
    return document;
}

} // namespace

JsonEdit::JsonEdit(std::string text) {
    read(std::move(text));
}

std::string JsonEdit::sourceOf(std::string_view pointer) const {
    const Node* node = find(pointer);
    return node ? textAt(document_, node->span) : std::string();
}

JsonEdit& JsonEdit::set(std::string_view pointer, std::string_view json) {
    if (const auto value = parse(json)) {
        assign(std::string(pointer), *value);
    }
    return *this;
}

JsonEdit& JsonEdit::insert(std::string_view pointer, std::string_view json, std::size_t position) {
    if (auto value = parse(json)) {
        add(std::string(pointer), std::move(*value), position);
    }
    return *this;
}

JsonEdit& JsonEdit::remove(std::string_view pointer) {
    const Node* node = problem_ || pointer.empty() ? nullptr : find(pointer);
    if (!node) {
        return *this;
    }
    const Node& parent = *find(parentPointer(pointer));
    if (parent.children.size() == 1) {
        replace({parent.span.begin + 1, parent.span.end - 1}, {});
    } else if (node == &parent.children.front()) {
        replace({node->anchor().begin, std::next(node)->anchor().begin}, {});
    } else {
        replace({std::prev(node)->span.end, node->span.end}, {});
    }
    return *this;
}

JsonEdit& JsonEdit::move(std::string_view pointer, std::size_t position) {
    const Node* node = require(pointer);
    if (!node || pointer.empty()) {
        return *this;
    }
    const Node& parent = *find(parentPointer(pointer));
    std::vector<const Node*> order;
    for (const Node& child : parent.children) {
        if (&child != node) {
            order.push_back(&child);
        }
    }
    order.insert(order.begin() + static_cast<std::ptrdiff_t>(std::min(position, order.size())), node);
    std::string text;
    for (std::size_t index = 0; index < order.size(); ++index) {
        text += textAt(document_, gapBefore(parent, index)) + textAt(document_, wholeSpan(*order[index]));
    }
    replace({parent.span.begin + 1, parent.children.back().span.end}, text);
    return *this;
}

JsonEdit& JsonEdit::refuse(std::string cause, std::string remedy) {
    if (!problem_) {
        problem_ = Problem{.cause = std::move(cause), .remedy = std::move(remedy)};
    }
    return *this;
}

Result<std::string> JsonEdit::result() const {
    if (problem_) {
        return fail(*problem_);
    }
    return document_.source();
}

std::optional<Node> JsonEdit::parse(std::string_view json) {
    const auto value = parsed(std::string(json));
    if (!value) {
        refuse(value.error().cause, value.error().remedy);
    }
    return problem_ ? std::nullopt : std::optional(value->root());
}

const Node* JsonEdit::require(std::string_view pointer) {
    if (!find(pointer)) {
        refuse(Text::tr("There is nothing at {0}.", inQuotes(pointer)), Text::tr("Select it again."));
    }
    return problem_ ? nullptr : find(pointer);
}

void JsonEdit::assign(const std::string& pointer, const Node& value) {
    const Node* old = find(pointer);
    if (problem_ || (old && sameValue(*old, value))) {
        return;
    }
    if (!old) {
        add(pointer, value, last);
    } else if (old->kind != value.kind || old->children.empty() || value.children.empty()) {
        const Layout layout(document_);
        const bool hasRoom = layout.spansLines(find(parentPointer(pointer))->span) || pointer.empty();
        replace(old->span, layout.write(value, hasRoom ? layout.breakAt(old->span.begin) : ""));
    } else if (value.is(Kind::Object)) {
        assignMembers(pointer, value);
    } else {
        assignItems(pointer, value);
    }
}

void JsonEdit::assignMembers(const std::string& pointer, const Node& value) {
    for (const Node& member : value.children) {
        assign(childPointer(pointer, member.key), member);
    }
    for (const std::vector<Node> members = find(pointer)->children; const Node& member : members) {
        if (!value.find(member.key)) {
            remove(childPointer(pointer, member.key));
        }
    }
}

void JsonEdit::assignItems(const std::string& pointer, const Node& value) {
    const std::vector<Node>& old = find(pointer)->children;
    std::size_t had = old.size();
    std::size_t wanted = value.children.size();
    for (; had > 0 && wanted > 0 && sameValue(old[had - 1], value.children[wanted - 1]); --had) {
        --wanted;
    }
    for (std::size_t index = 0; index < wanted; ++index) {
        if (index < had) {
            assign(childPointer(pointer, index), value.children[index]);
        } else {
            add(childPointer(pointer, index), value.children[index], last);
        }
    }
    for (; had > wanted; --had) {
        remove(childPointer(pointer, wanted));
    }
}

void JsonEdit::add(const std::string& pointer, Node value, std::size_t position) {
    if (problem_) {
        return;
    }
    const std::string step = pointer.empty() ? "" : pointerSteps(pointer).back();
    const std::string outer = parentPointer(pointer);
    const Node* parent = find(outer);
    const bool isMissing = !parent || parent->is(Kind::Null);
    const bool inArray = isMissing ? step == "-" || step == "0" : parent->is(Kind::Array);
    value.key = inArray ? "" : step;
    if (isMissing) {
        assign(outer, {.kind = inArray ? Kind::Array : Kind::Object, .children = {std::move(value)}});
    } else if (const Node* next = find(pointer); inArray && next && next != parent) {
        addChild(outer, value, static_cast<std::size_t>(next - parent->children.data()));
    } else if (inArray && (step == "-" || step == std::to_string(parent->children.size()))) {
        addChild(outer, value, last);
    } else if (next) {
        refuse(Text::tr("The name {0} is taken.", inQuotes(step)), Text::tr("Choose another."));
    } else if (parent->is(Kind::Object)) {
        addChild(outer, value, position);
    } else {
        refuse(Text::tr("There is no place for a value at {0}.", inQuotes(pointer)),
               Text::tr("Correct it in the source."));
    }
}

void JsonEdit::addChild(const std::string& parent, const Node& value, std::size_t position) {
    const Layout layout(document_);
    const Node& node = *find(parent);
    const std::size_t count = node.children.size();
    position = std::min(position, count);
    const auto written = [&](const std::string& lineBreak) {
        return (node.is(Kind::Object) ? jsonString(value.key) + layout.colon() : "") + layout.write(value, lineBreak);
    };

    const bool amongLines = layout.spansLines(find(parentPointer(parent))->span);
    const bool wantsLines = count == 0 ? (node.is(Kind::Object) ? amongLines || depthOf(value) > 1 : depthOf(value) > 0)
                                       : !layout.spansLines(node.span) && depthOf(value) > 1;
    if (wantsLines && layout.hasLines()) {
        const std::string outer = layout.breakAt(node.span.begin);
        const std::string inner = outer + layout.indentStep();
        std::vector<std::string> lines;
        lines.reserve(count + 1);
        for (const Node& child : node.children) {
            lines.push_back(textAt(document_, wholeSpan(child)));
        }
        lines.insert(lines.begin() + static_cast<std::ptrdiff_t>(position), written(inner));
        replace({node.span.begin + 1, node.span.end - 1}, inner + joined(lines, "," + inner) + outer);
        return;
    }
    if (count == 0) {
        replace({node.span.begin + 1, node.span.end - 1}, written({}));
        return;
    }

    const std::size_t model = std::clamp<std::size_t>(position, count > 1 ? 1 : 0, count - 1);
    const Span gap = gapBefore(node, model);
    const std::string lineBreak = layout.spansLines(gap) ? layout.breakAt(gap.end) : "";
    const std::string separator = !lineBreak.empty() ? "," + lineBreak
                                  : model > 0        ? textAt(document_, gap)
                                                     : layout.comma();
    const bool hangs = lineBreak.empty() && layout.spansLines(node.span);
    const std::string text = written(hangs ? layout.breakAt(gap.end) : lineBreak);
    const std::size_t at = position == 0 ? node.children[0].anchor().begin : node.children[position - 1].span.end;
    replace({at, at}, position == 0 ? text + separator : separator + text);
}

void JsonEdit::replace(Span span, std::string_view text) {
    read(std::string(document_.source()).replace(span.begin, span.end - span.begin, text));
}

void JsonEdit::read(std::string text) {
    if (auto document = parsed(std::move(text))) {
        document_ = std::move(*document);
    } else {
        problem_ = std::move(document.error());
    }
}

std::string jsonNumber(double number) {
    if (!std::isfinite(number)) {
        return "null";
    }
    std::string shortest = fmt::format("{}", number);
    // Traders write 0.00005, not 5e-05.
    for (int decimals = 5; shortest.find("e-") != std::string::npos && decimals <= 12; ++decimals) {
        if (std::string plain = fmt::format("{:.{}f}", number, decimals); parseNumber(plain) == number) {
            return plain;
        }
    }
    return shortest;
}

} // namespace gb::document
