#include "core/playbook/assist/outline.h"

#include "core/base/strings.h"
#include "core/document/json.h"

#include <algorithm>

namespace gb::playbook::assist {
namespace {

using document::Node;
using document::Span;
using Kind = Node::Kind;

/// Takes the escape that `rest` starts with, and gives what it stands for. A broken one is a plain backslash.
std::string takeEscape(std::string_view& rest) {
    for (const std::size_t length : {2U, 6U, 12U}) {
        document::Document escape('"' + std::string(rest.substr(0, length)) + '"');
        if (document::Findings ignored; length <= rest.size() && document::readJson(escape, ignored)) {
            rest.remove_prefix(length);
            return escape.root().text;
        }
    }
    rest.remove_prefix(1);
    return "\\";
}

class Outliner {
public:
    explicit Outliner(std::string_view source) : source_(source) {}

    Node read() { return more() ? value(0) : Node{}; }

private:
    bool more() {
        at_ = std::min(source_.find_first_not_of(" \t\r\n", at_), source_.size());
        return at_ < source_.size();
    }

    [[nodiscard]] bool atOneOf(std::string_view signs) const {
        return at_ < source_.size() && signs.find(source_[at_]) != std::string_view::npos;
    }

    Node plain() {
        const std::size_t begin = at_++;
        if (source_[begin] != '"') {
            at_ = std::min(source_.find_first_of(" \t\r\n,:[]{}\"", at_), source_.size());
            const std::string word(source_.substr(begin, at_ - begin));
            const auto number = parseNumber(word);
            const Kind kind = number ? Kind::Number : word == "true" || word == "false" ? Kind::Bool : Kind::Null;
            return {
                .kind = kind, .text = word, .number = number.value_or(word == "true" ? 1 : 0), .span = {begin, at_}};
        }
        for (bool escaped = false; at_ < source_.size() && !atOneOf("\r\n");) {
            const char c = source_[at_++];
            if (c == '"' && !escaped) {
                break;
            }
            escaped = c == '\\' && !escaped;
        }
        return {.kind = Kind::String, .text = Unquoted(source_, {begin, at_}).text(), .span = {begin, at_}};
    }

    Node member(std::size_t level) {
        if (atOneOf("[{")) {
            return value(level);
        }
        Node key = plain();
        const bool hasColon = more() && atOneOf(":");
        at_ += hasColon ? 1 : 0;
        Node node{.span = hasColon ? Span{at_, at_} : Span{key.span.end, key.span.end}};
        if (hasColon && more() && !atOneOf(",]}") && !atKey()) {
            node = value(level);
        }
        node.key = std::move(key.text);
        node.keySpan = key.span;
        return node;
    }

    /// Whether the next key follows where a value is still to be typed.
    bool atKey() {
        if (!atOneOf("\"")) {
            return false;
        }
        const std::size_t start = at_;
        plain();
        const bool isKey = atOneOf(":");
        at_ = start;
        return isKey;
    }

    Node value(std::size_t level) {
        if (!atOneOf("[{") || level > document::mostLevels) {
            return plain();
        }
        const bool isObject = atOneOf("{");
        Node node{.kind = isObject ? Kind::Object : Kind::Array, .span = {at_++, source_.size() + 1}};
        while (more()) {
            if (atOneOf("]}")) {
                // The wrong bracket is left for the parent, whose own it may well be.
                const bool own = atOneOf(isObject ? "}" : "]");
                at_ += own || level == 0 ? 1 : 0;
                if (own || level > 0) {
                    node.span.end = at_;
                    break;
                }
            } else if (atOneOf(",:")) {
                ++at_;
            } else {
                node.children.push_back(isObject ? member(level + 1) : value(level + 1));
            }
        }
        return node;
    }

    std::string_view source_;
    std::size_t at_ = 0;
};

} // namespace

Node outline(std::string_view source) {
    return Outliner(source).read();
}

Unquoted::Unquoted(std::string_view source, Span string) {
    std::string_view rest = source.substr(string.begin + 1, string.end - string.begin - 1);
    places_.reserve(rest.size() + 1);
    while (!rest.empty() && rest.front() != '"') {
        const std::size_t place = string.end - rest.size();
        if (rest.front() == '\\') {
            text_ += takeEscape(rest);
        } else {
            text_ += rest.front();
            rest.remove_prefix(1);
        }
        places_.resize(text_.size(), place);
    }
    places_.push_back(string.end - rest.size());
    closed_ = !rest.empty();
}

std::size_t Unquoted::inText(std::size_t sourceOffset) const {
    return std::min(static_cast<std::size_t>(std::ranges::lower_bound(places_, sourceOffset) - places_.begin()),
                    text_.size());
}

} // namespace gb::playbook::assist
