#include "core/document/yaml_edit.h"

#include "core/base/text.h"
#include "core/document/pointer.h"
#include "core/document/yaml.h"

#include <span>

namespace gb::document {
namespace {

using YamlSteps = std::span<const std::string>;

tl::unexpected<Problem> beyondForms() {
    return fail(Text::tr("This value is written in a way that the forms cannot change."),
                Text::tr("Change it in the source."));
}

std::string inBrackets(YamlSteps steps, std::string_view value) {
    if (steps.empty()) {
        return std::string(value);
    }
    const std::string inner = inBrackets(steps.subspan(1), value);
    return steps.front() == "-" ? '[' + inner + ']' : '{' + steps.front() + ": " + inner + '}';
}

class YamlText {
public:
    explicit YamlText(std::string text) : document_(std::move(text)), text_(document_.source()) {
        Findings findings;
        valid_ = readYaml(document_, findings);
        const std::size_t firstBreak = text_.find_first_of("\r\n");
        if (firstBreak != std::string_view::npos) {
            lineBreak_ = text_.substr(firstBreak, text_.substr(firstBreak).starts_with("\r\n") ? 2 : 1);
        }
    }

    [[nodiscard]] Result<std::string> set(std::string_view pointer, std::string_view value) const {
        const std::string nearest = nearestPointer(document_.root(), pointer);
        const Node& node = *findNode(document_.root(), nearest);
        const std::vector<std::string> all = pointerSteps(pointer);
        const YamlSteps missing = YamlSteps(all).subspan(pointerSteps(nearest).size());
        if (!valid_ || isAliased(nearest, !missing.empty())) {
            return beyondForms();
        }
        const bool leftOut = node.is(Node::Kind::Null) && node.text.empty();
        const bool holdsNext =
            !missing.empty() && node.is(missing.front() == "-" ? Node::Kind::Array : Node::Kind::Object);
        if (holdsNext && isBracketed(node)) {
            const std::string wrapped = inBrackets(missing, value);
            const std::size_t at = node.children.empty() ? node.span.begin + 1 : node.children.back().span.end;
            return replaced({at, at}, (node.children.empty() ? "" : ", ") + wrapped.substr(1, wrapped.size() - 2));
        }
        if (holdsNext) {
            return withLine(lineEnd(node.span.end), columnOf(node.span.begin), missing, value);
        }
        if (leftOut && nearest.empty()) {
            return withLine(text_.size(), 0, missing, value);
        }
        if (leftOut && !missing.empty() && !isBracketed(*findNode(document_.root(), parentPointer(nearest)))) {
            return withLine(lineEnd(node.span.end), columnOf(node.anchor().begin) + indentStep(), missing, value);
        }
        // A list under its key may be no deeper than the key, where a value on one line would be misread.
        const bool unindented = node.keySpan.end != 0 && columnOf(node.span.begin) <= columnOf(node.keySpan.begin);
        return replaced(node.span, (leftOut || unindented ? " " : "") + inBrackets(missing, value));
    }

    [[nodiscard]] Result<std::string> removeItem(std::string_view pointer) const {
        const Node* item = findNode(document_.root(), pointer);
        const Node* list = findNode(document_.root(), parentPointer(pointer));
        if (!valid_ || item == nullptr || !list->is(Node::Kind::Array) || isAliased(parentPointer(pointer), true)) {
            return beyondForms();
        }
        if (isBracketed(*list)) {
            return replaced(item != &list->children.back() ? Span{item->span.begin, std::next(item)->span.begin}
                            : list->children.size() > 1    ? Span{std::prev(item)->span.end, item->span.end}
                                                           : Span{item->span.begin, list->span.end - 1},
                            {});
        }
        const std::size_t dash = text_.substr(0, item->span.begin).rfind('-');
        const std::size_t begin = dash - columnOf(dash);
        std::string changed(text_);
        changed.erase(begin, lineEnd(item->span.end) + lineBreak_.size() - begin);
        if (list->children.size() == 1) {
            changed.insert(std::min(changed.find(':', list->keySpan.end) + 1, changed.size()), " []");
        }
        return checked(std::move(changed));
    }

private:
    static Result<std::string> checked(std::string changed) {
        Document document(changed);
        Findings findings;
        return readYaml(document, findings) ? Result<std::string>(std::move(changed)) : beyondForms();
    }

    [[nodiscard]] Result<std::string> replaced(Span span, std::string_view with) const {
        return checked(std::string(text_).replace(span.begin, span.end - span.begin, with));
    }

    [[nodiscard]] Result<std::string> withLine(std::size_t at, std::size_t column, YamlSteps steps,
                                               std::string_view value) const {
        std::string lines;
        bool afterDash = false;
        for (const std::string& step : steps) {
            lines += afterDash ? " " : std::string(lineBreak_) + std::string(column, ' ');
            afterDash = step == "-";
            lines += afterDash ? step : step + ':';
            column += afterDash ? 2 : indentStep();
        }
        return replaced({at, at},
                        lines.substr(at == 0 && !steps.empty() ? lineBreak_.size() : 0) + ' ' + std::string(value));
    }

    [[nodiscard]] bool isBracketed(const Node& node) const {
        return text_.substr(node.span.begin).starts_with(node.is(Node::Kind::Array) ? '[' : '{');
    }
    /// Whether it, or else its parent, is only an alias's copy.
    [[nodiscard]] bool isAliased(const std::string& pointer, bool itself) const {
        const Node& node = *findNode(document_.root(), itself ? pointer : parentPointer(pointer));
        return text_.substr(node.span.begin).starts_with('*');
    }
    [[nodiscard]] std::size_t columnOf(std::size_t at) const {
        return static_cast<std::size_t>(document_.locate(at).column - 1);
    }
    [[nodiscard]] std::size_t lineEnd(std::size_t at) const {
        return std::min(text_.find_first_of("\r\n", at), text_.size());
    }
    [[nodiscard]] std::size_t indentStep() const {
        for (const Node& member : document_.root().children) {
            if (member.is(Node::Kind::Object) && !isBracketed(member) &&
                columnOf(member.span.begin) > columnOf(member.keySpan.begin)) {
                return columnOf(member.span.begin) - columnOf(member.keySpan.begin);
            }
        }
        return 2;
    }

    Document document_;
    std::string_view text_;
    std::string_view lineBreak_ = "\n";
    bool valid_ = false;
};

} // namespace

Result<std::string> withYamlValue(std::string text, std::string_view pointer, std::string_view value) {
    return YamlText(std::move(text)).set(pointer, value);
}

Result<std::string> withoutYamlItem(std::string text, std::string_view pointer) {
    return YamlText(std::move(text)).removeItem(pointer);
}

} // namespace gb::document
