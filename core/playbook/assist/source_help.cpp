#include "core/playbook/assist/source_help.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/document/json.h"
#include "core/playbook/assist/expression_help.h"
#include "core/playbook/assist/meanings.h"
#include "core/playbook/assist/outline.h"
#include "core/playbook/assist/shape.h"
#include "core/playbook/refactor/tree.h"

namespace gb::playbook::assist {
namespace {

using document::jsonString;
using document::Node;
using Kind = Node::Kind;

bool isContainer(const Node& node) {
    return node.is(Kind::Object) || node.is(Kind::Array);
}

/// A key or a plain value as it is written, or the empty place for one.
struct Word {
    Span span;
    std::optional<Unquoted> string;

    Word(std::string_view source, Span at) : span(at) {
        if (span.end > span.begin && source[span.begin] == '"') {
            string.emplace(source, span);
        }
    }

    [[nodiscard]] bool holds(std::size_t caret) const {
        return string ? caret > span.begin && (caret < span.end || (caret == span.end && !string->closed()))
                      : span.end > span.begin && caret >= span.begin && caret <= span.end;
    }

    [[nodiscard]] std::string typed(std::string_view source, std::size_t caret) const {
        return string ? string->text().substr(0, string->inText(caret))
                      : std::string(source.substr(span.begin, caret - span.begin));
    }
};

/// The innermost list or object around the caret, and the member of it that starts last before the caret.
struct Place {
    const Node* container = nullptr;
    const Shape* shape = &playbookShape();
    const indicators::IndicatorSpec* paramsOf = nullptr;
    const Node* member = nullptr;

    Place(const Node& root, std::size_t caret) : container(&root) {
        while (true) {
            const auto next = std::ranges::upper_bound(container->children, caret, {},
                                                       [](const Node& child) { return child.anchor().begin; });
            member = next != container->children.begin() ? &next[-1] : nullptr;
            if (member == nullptr || !isContainer(*member) || caret <= member->span.begin ||
                caret >= member->span.end) {
                return;
            }
            shape = &shape->inner(member->key);
            paramsOf = shape->holds == Holds::Params ? indicators::findIndicator(textOf(*container, "name")) : nullptr;
            container = member;
        }
    }

    [[nodiscard]] const Shape& valueShape() const { return shape->inner(member != nullptr ? member->key : ""); }

    [[nodiscard]] const indicators::ParamSpec* param() const {
        const auto index = paramsOf != nullptr && member != nullptr ? paramsOf->findParam(member->key) : std::nullopt;
        return index ? &paramsOf->params[*index] : nullptr;
    }
};

/// A key with the start of its value, and the caret where that goes on.
Suggestion memberFor(const Key& key) {
    const Holds holds = key.shape->holds;
    const bool isPlainText = holds >= Holds::Choice && holds <= Holds::Expression;
    const auto [opening, closing] = key.shape->isComputed()               ? std::pair{"{\"expr\": \"", "\"}"}
                                    : holds == Holds::List                ? std::pair{"[", "]"}
                                    : holds >= Holds::Params              ? std::pair{"{", "}"}
                                    : isPlainText || holds == Holds::Text ? std::pair{"\"", "\""}
                                                                          : std::pair{"", ""};
    return {std::string(key.name), key.meaning(), jsonString(key.name) + ": " + opening + closing,
            std::string_view(closing).size(), isPlainText || holds == Holds::Flag || key.shape->isComputed()};
}

/// `edited` is the member whose key is being typed, if there is one.
std::vector<Suggestion> keysAt(const Place& place, const Node* edited) {
    std::vector<Suggestion> all;
    std::ranges::transform(place.shape->keys, std::back_inserter(all), memberFor);
    if (place.paramsOf != nullptr) {
        for (const indicators::ParamSpec& param : place.paramsOf->params) {
            const bool isChoice = param.kind == indicators::ParamKind::Choice;
            all.push_back(
                {std::string(param.name), meaningOf(param),
                 jsonString(param.name) + ": " + (isChoice ? jsonString(defaultOf(param)) : defaultOf(param))});
        }
    }
    std::erase_if(all, [&](const Suggestion& key) {
        const Node* present = place.container->find(key.label);
        return present != nullptr && present != edited;
    });
    if (edited != nullptr && edited->span.begin > edited->keySpan.end) { // It has its colon already.
        for (Suggestion& key : all) {
            key = {key.label, key.meaning, jsonString(key.label)};
        }
    }
    return all;
}

std::vector<Suggestion> valuesAt(const Place& place, const Declared& declared) {
    std::vector<Suggestion> all;
    for (const Declared::Name& choice : choicesOf(place.valueShape(), declared)) {
        all.push_back({choice.name, choice.meaning, jsonString(choice.name)});
    }
    const indicators::ParamSpec* param = place.param();
    if (param != nullptr) {
        for (const std::string_view choice : param->choices) {
            all.push_back({std::string(choice), {}, jsonString(choice)});
        }
    }
    if (place.valueShape().holds == Holds::Flag || (param != nullptr && param->kind == indicators::ParamKind::Flag)) {
        all = {{"true", {}, "true"}, {"false", {}, "false"}};
    }
    return all;
}

Completion completeInside(const Unquoted& string, std::size_t caret, const Declared& declared) {
    Completion completion = completeExpression(string.text(), string.inText(caret), declared);
    completion.replaces = string.inSource(completion.replaces);
    for (Suggestion& suggestion : completion.suggestions) {
        const std::string quoted = jsonString(suggestion.text);
        suggestion.text = quoted.substr(1, quoted.size() - 2);
    }
    return completion;
}

Completion completeWord(const Word& word, std::string_view source, std::size_t caret, std::vector<Suggestion> all) {
    // An unclosed string runs to the end of its line, which is not all its own.
    return {{word.span.begin, word.string && !word.string->closed() ? caret : word.span.end},
            matching(std::move(all), word.typed(source, caret))};
}

void inkNode(const Node& node, const Shape& shape, std::string_view source, const Declared& declared,
             std::vector<Inked>& inked) {
    if (node.keySpan.end != 0) {
        inked.push_back({node.keySpan, Ink::Key});
    }
    if (isContainer(node)) {
        for (const Node& child : node.children) {
            inkNode(child, shape.inner(child.key), source, declared, inked);
        }
    } else if (node.is(Kind::String) && shape.holds == Holds::Expression) {
        const Unquoted string(source, node.span);
        for (const Inked& token : inkExpression(string.text(), declared)) {
            inked.push_back({string.inSource(token.span), token.ink});
        }
    } else if (!node.text.empty() || node.is(Kind::String)) {
        const bool isStray = node.is(Kind::Null) && node.text != "null";
        inked.push_back({node.span, node.is(Kind::String) ? Ink::Text : isStray ? Ink::Operator : Ink::Number});
    }
}

} // namespace

Completion completeSource(std::string_view source, std::size_t caret) {
    const Node root = outline(source);
    if (!isContainer(root) || caret <= root.span.begin || caret >= root.span.end) {
        return {};
    }
    const Declared declared(root);
    const Place place(root, caret);
    if (const Node* member = place.member) {
        if (const Word key(source, member->keySpan); key.holds(caret)) {
            return completeWord(key, source, caret, keysAt(place, member));
        }
        if (const Word value(source, member->span); !isContainer(*member) && value.holds(caret)) {
            return value.string && place.valueShape().holds == Holds::Expression
                       ? completeInside(*value.string, caret, declared)
                       : completeWord(value, source, caret, valuesAt(place, declared));
        }
    }
    const char sign = source[source.find_last_not_of(" \t\r\n", caret - 1)];
    if (sign != ',' && sign != '{' && sign != '[' && sign != ':') {
        return {};
    }
    const bool keyIsDue = place.container->is(Kind::Object) && sign != ':';
    return {{caret, caret}, keyIsDue ? keysAt(place, nullptr) : valuesAt(place, declared)};
}

std::optional<Help> explainSource(std::string_view source, std::size_t at) {
    const Node root = outline(source);
    const Place place(root, at);
    const Node* member = place.member;
    if (member == nullptr) {
        return std::nullopt;
    }
    if (at < member->keySpan.end) {
        if (const Key* key = place.shape->find(member->key)) {
            return Help{member->keySpan, member->key, key->meaning()};
        }
        if (const indicators::ParamSpec* param = place.param()) {
            return Help{member->keySpan, member->key,
                        Text::tr("{0} Default: {1}.", meaningOf(*param), defaultOf(*param))};
        }
    }
    if (!member->is(Kind::String) || at <= member->span.begin || at >= member->span.end) {
        return std::nullopt;
    }
    const Declared declared(root);
    if (place.valueShape().holds == Holds::Expression) {
        const Unquoted string(source, member->span);
        auto help = explainExpression(string.text(), string.inText(at), declared);
        if (help) {
            help->span = string.inSource(help->span);
        }
        return help;
    }
    for (const Declared::Name& choice : choicesOf(place.valueShape(), declared)) {
        if (sameIgnoringCase(choice.name, member->text) && !choice.meaning.empty()) {
            return Help{member->span, choice.name,
                        choice.spec == nullptr
                            ? choice.meaning
                            : Text::tr("{0} Outputs: {1}.", choice.meaning, joined(choice.spec->outputNames()))};
        }
    }
    return std::nullopt;
}

std::vector<Inked> inkSource(std::string_view source) {
    const Node root = outline(source);
    std::vector<Inked> inked;
    inkNode(root, playbookShape(), source, Declared(root), inked);
    return inked;
}

} // namespace gb::playbook::assist
