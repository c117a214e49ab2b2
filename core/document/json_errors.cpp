#include "core/document/json_errors.h"

#include "core/base/strings.h"
#include "core/base/text.h"

namespace gb::document {
namespace {

constexpr std::string_view space = " \t\r\n";

struct Explanation {
    Span span;
    std::string cause;
    std::string remedy;
    std::optional<std::string> replacement;
};

Explanation insideString(const JsonStop& stop, std::size_t quote) {
    const std::size_t at = stop.stoppedAt;
    if (at >= stop.source.size() || stop.source[at] == '\n' || stop.source[at] == '\r') {
        return {{quote, quote + 1},
                Text::tr("This text has no closing quote on its line."),
                Text::tr("Add the quote, or write a line break as \\n.")};
    }
    return {{at, at + 1},
            Text::tr("This character cannot stand in a JSON text as it is."),
            Text::tr(R"(Write a backslash as \\ and a tab as \t, and save the file as UTF-8.)")};
}

Explanation explain(const JsonStop& stop) {
    const std::string_view source = stop.source;
    const auto skipSpace = [&](std::size_t from) {
        return std::min(source.find_first_not_of(space, from), source.size());
    };
    const std::size_t next = skipSpace(stop.goodUntil);
    const char before = stop.goodUntil == 0 ? '\0' : source[stop.goodUntil - 1];
    const bool needsSeparator = stop.closer != '\0' && before != '{' && before != '[';
    const bool hasSeparator = needsSeparator && next < source.size() && source[next] == (stop.afterKey ? ':' : ',');
    const std::size_t at = hasSeparator ? skipSpace(next + 1) : next;
    const std::string_view rest = source.substr(at);
    const Span word{at, std::min(source.find_first_of(" \t\r\n,:]}", at + 1), source.size())};
    const std::string closer(1, stop.closer);

    if (rest.empty()) {
        return stop.closer == '\0'
                   ? Explanation{{}, Text::tr("The file is empty."), Text::tr("Start from one of the examples.")}
                   : Explanation{{stop.goodUntil, stop.goodUntil},
                                 Text::tr("The text ends before a closing {0}.", closer),
                                 Text::tr("Add it, or check that the file was saved whole.")};
    }
    if (rest.starts_with("//") || rest.starts_with("/*") || rest.starts_with('#')) {
        return {word, Text::tr("JSON has no comments."),
                Text::tr(R"(Remove it, or move its words into a "description".)")};
    }
    if (rest.starts_with('\'') || rest.starts_with("\xE2\x80\x9C") || rest.starts_with("\xE2\x80\x9D") ||
        rest.starts_with("\xE2\x80\x98")) {
        return {word, Text::tr("JSON has no single or curly quotes."), Text::tr(R"(Use straight double quotes (").)")};
    }
    if (rest.starts_with("\xC2\xA0")) {
        return {{at, at + 2},
                Text::tr("This is a no-break space, as web pages have."),
                Text::tr("Replace each with a plain space."),
                " "};
    }
    if (stop.closer == '\0') {
        return stop.goodUntil == 0 && !rest.starts_with('"')
                   ? Explanation{word, Text::tr("This is not JSON."),
                                 Text::tr("The text should start with {{ and hold nothing before it.")}
                   : Explanation{word, Text::tr("There is more text after the JSON has ended."),
                                 Text::tr("Remove it, or look above for one closing bracket too many.")};
    }
    const bool closes = rest.starts_with('}') || rest.starts_with(']');
    if (closes && hasSeparator && !stop.afterKey) {
        return {{next, next + 1},
                Text::tr("JSON allows no comma after the last item."),
                Text::tr("Remove this comma."),
                ""};
    }
    if (closes && !stop.afterKey) {
        return {{at, at + 1},
                Text::tr("This bracket does not match the one that is open."),
                Text::tr("Close that one with {0} first.", closer)};
    }
    if (needsSeparator && !hasSeparator) {
        return stop.afterKey
                   ? Explanation{word, Text::tr("A colon is missing before this."),
                                 Text::tr("Put one between the key and its value.")}
                   : Explanation{word, Text::tr("A comma or a closing {0} is missing before this.", closer),
                                 Text::tr(R"(Add it; if this is inside a text, write the quote before it as \".)")};
    }
    if (rest.starts_with('"')) {
        return insideString(stop, at);
    }
    const std::string written = inQuotes(source.substr(at, word.end - at));
    if (stop.closer == '}' && !stop.afterKey) {
        return {word, Text::tr("A key is expected here, not {0}.", written),
                Text::tr("Write keys in double quotes, and numbers with a decimal point.")};
    }
    return {word, Text::tr("{0} is not a JSON value.", written),
            Text::tr("Write a text in double quotes, a number such as 0.5, true, false or null.")};
}

} // namespace

void explainJsonError(const JsonStop& stop, Findings& findings) {
    Explanation explanation = explain(stop);
    findings.error(codes::syntax, explanation.span, std::move(explanation.cause), std::move(explanation.remedy),
                   std::move(explanation.replacement));
}

} // namespace gb::document
