#include "core/workspace/design/rulebook_help.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/rulebook/keys.h"

#include <algorithm>

namespace gb::workspace {
namespace {

namespace assist = playbook::assist;
namespace holds = rulebook::holds;
using document::Span;
using rulebook::Key;

/// `- key: value # comment`, each part of which may be missing.
struct YamlLine {
    std::size_t begin = 0;
    std::size_t start = 0;   ///< After the indentation and any dash.
    std::size_t comment = 0; ///< `end` if there is none.
    std::size_t end = 0;
    std::optional<std::size_t> colon;
    std::string key;
    bool opensItem = false;

    [[nodiscard]] std::size_t depth() const { return start - begin; }
    [[nodiscard]] bool blank() const { return start == comment && !opensItem; }
};

YamlLine yamlLineAt(std::string_view text, std::size_t begin) {
    YamlLine line{.begin = begin, .start = begin, .end = std::min(text.find_first_of("\r\n", begin), text.size())};
    const auto isGap = [&](std::size_t at) { return at >= line.end || text[at] == ' ' || text[at] == '\t'; };
    for (; line.start < line.end && (isGap(line.start) || (text[line.start] == '-' && isGap(line.start + 1)));
         ++line.start) {
        line.opensItem |= text[line.start] == '-';
    }
    char quote = 0;
    bool bracketed = false;
    for (line.comment = line.start; line.comment < line.end; ++line.comment) {
        const std::size_t at = line.comment;
        const bool startsWord = at == line.start || isGap(at - 1);
        if (quote != 0) {
            quote = text[at] == quote && text[at - 1] != '\\' ? '\0' : quote;
        } else if (text[at] == '#' && startsWord) {
            break;
        } else if ((text[at] == '"' || text[at] == '\'') && (startsWord || text[at - 1] == '[')) {
            quote = text[at];
        } else if (text[at] == ':' && isGap(at + 1) && !line.colon && !bracketed) {
            line.colon = at;
            line.key = lowered(trimmed(text.substr(line.start, at - line.start)));
        }
        bracketed |= text[at] == '{' || text[at] == '[';
    }
    return line;
}

class YamlOutline {
public:
    explicit YamlOutline(std::string_view text) {
        for (std::size_t begin = 0; begin <= text.size();) {
            const std::size_t end = lines.emplace_back(yamlLineAt(text, begin)).end;
            begin = end + (text.substr(end).starts_with("\r\n") ? 2 : 1);
        }
    }

    [[nodiscard]] std::size_t lineOf(std::size_t at) const {
        return static_cast<std::size_t>(std::ranges::upper_bound(lines, at, {}, &YamlLine::begin) - lines.begin()) - 1;
    }

    /// The key that a line of this depth is under; null if the format has no such key.
    [[nodiscard]] const Key* ownerOf(std::size_t index, std::size_t depth) const {
        std::vector<std::string_view> path;
        while (index-- > 0) {
            if (const YamlLine& above = lines[index]; above.colon && above.depth() < depth) {
                path.insert(path.begin(), above.key);
                depth = above.depth();
            }
        }
        const Key* key = &rulebook::defaultKeys();
        for (const std::string_view step : path) {
            key = key != nullptr ? key->find(step) : nullptr;
        }
        return key;
    }

    /// Whether another line of the same section, or the same item of a list, has this key.
    [[nodiscard]] bool hasSibling(std::size_t index, std::size_t depth, std::string_view key) const {
        std::size_t first = index;
        while (first > 0 && !(lines[first].opensItem && lines[first].depth() == depth) &&
               (lines[first - 1].blank() || lines[first - 1].depth() >= depth)) {
            --first;
        }
        for (std::size_t each = first; each < lines.size(); ++each) {
            const YamlLine& line = lines[each];
            if (each > index && !line.blank() && (line.depth() < depth || (line.depth() == depth && line.opensItem))) {
                break;
            }
            if (each != index && line.depth() == depth && line.key == key) {
                return true;
            }
        }
        return false;
    }

    std::vector<YamlLine> lines;
};

bool isYamlWordByte(char each) {
    return std::string_view(" \t\r\n:,[]{}\"'#").find(each) == std::string_view::npos;
}

Span yamlWordAround(std::string_view text, std::size_t at, std::size_t least) {
    Span word{at, at};
    while (word.begin > least && isYamlWordByte(text[word.begin - 1])) {
        --word.begin;
    }
    while (word.end < text.size() && isYamlWordByte(text[word.end])) {
        ++word.end;
    }
    return word;
}

std::vector<std::string> namedValuesOf(const Key& key) {
    if (const auto* one = key.as<holds::Choice>()) {
        return one->names;
    }
    if (const auto* several = key.as<holds::Choices>()) {
        return several->names;
    }
    if (key.as<holds::Zone>() != nullptr) {
        return {std::string(rulebook::newYorkZone), "Europe/London", "Europe/Berlin", "Asia/Tokyo", "UTC"};
    }
    return key.as<holds::Flag>() != nullptr ? std::vector<std::string>{"true", "false"} : std::vector<std::string>();
}

/// A default is offered only where nothing is typed, since Enter would put it in place of a shorter number.
std::vector<assist::Suggestion> valueSuggestions(const Key& key, bool nothingTyped) {
    std::vector<assist::Suggestion> all;
    const bool opensList = nothingTyped && key.as<holds::Choices>() != nullptr;
    for (const std::string& name : namedValuesOf(key)) {
        all.push_back({name, Text::tr(key.meaning), opensList ? '[' + name + ']' : name, opensList ? 1U : 0U});
    }
    if (all.empty() && nothingTyped && key.members.empty() && key.as<holds::Words>() == nullptr) {
        all.push_back({key.spelt(), Text::tr(key.meaning), key.spelt()});
    }
    return all;
}

/// `newLine` ends a line and indents the next as deep as this key.
assist::Suggestion keySuggestion(const Key& key, bool hasColon, const std::string& newLine) {
    const std::string name(key.name);
    const std::string after = key.as<holds::Section>() != nullptr   ? ':' + newLine + "  "
                              : key.as<holds::Windows>() != nullptr ? ':' + newLine + "  - "
                                                                    : ": ";
    return {name, Text::tr(key.meaning), hasColon ? name : name + after, 0, !hasColon};
}

assist::Ink inkOfYamlValue(std::string_view value) {
    if (rulebook::parseFlag(value)) {
        return assist::Ink::Name;
    }
    return value.find_first_not_of("0123456789.:%- ") == std::string_view::npos ? assist::Ink::Number
                                                                                : assist::Ink::Text;
}

} // namespace

assist::Completion completeRulebook(std::string_view text, std::size_t caret) {
    const YamlOutline outline(text);
    const std::size_t index = outline.lineOf(caret);
    const YamlLine& line = outline.lines[index];
    if (caret > line.comment || (caret < line.start && !line.blank())) {
        return {};
    }
    const std::size_t start = std::min(caret, line.start);
    const std::size_t depth = start - line.begin;
    const Key* owner = outline.ownerOf(index, depth);
    if (owner == nullptr) {
        return {};
    }
    const Span word = yamlWordAround(text, caret, start);
    std::vector<assist::Suggestion> all;
    if (line.colon && caret > *line.colon) {
        if (const Key* key = owner->find(line.key); key != nullptr && caret > *line.colon + 1) {
            all = valueSuggestions(*key, trimmed(text.substr(0, line.comment).substr(*line.colon + 1)).empty());
        }
    } else if (owner->members.empty()) {
        all = valueSuggestions(*owner, false);
    } else if (word.begin == start) {
        const std::string newLine =
            (text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n") + std::string(depth, ' ');
        for (const Key& member : owner->members) {
            if (!outline.hasSibling(index, depth, member.name)) {
                all.push_back(keySuggestion(member, line.colon.has_value(), newLine));
            }
        }
    }
    return {word, assist::matching(std::move(all), text.substr(word.begin, caret - word.begin))};
}

std::optional<assist::Help> explainRulebook(std::string_view text, std::size_t at) {
    const YamlOutline outline(text);
    const std::size_t index = outline.lineOf(at);
    const YamlLine& line = outline.lines[index];
    const Key* owner = outline.ownerOf(index, line.depth());
    const Key* key = owner != nullptr && at >= line.start && at < line.comment ? owner->find(line.key) : nullptr;
    if (key == nullptr) {
        return std::nullopt;
    }
    const bool hasDefault = key->members.empty() && key->as<holds::Words>() == nullptr && owner->name != "windows";
    return assist::Help{{line.start, *line.colon},
                        Text::tr(key->label),
                        hasDefault ? Text::tr("{0} Left out, it is {1}.", Text::tr(key->meaning), key->spelt())
                                   : Text::tr(key->meaning)};
}

std::vector<assist::Inked> inkRulebook(std::string_view text) {
    std::vector<assist::Inked> inked;
    const YamlOutline outline(text);
    for (const YamlLine& line : outline.lines) {
        if (line.colon) {
            inked.push_back({{line.start, *line.colon}, assist::Ink::Key});
        }
        for (std::size_t at = line.colon ? *line.colon + 1 : line.start; at < line.comment;) {
            const std::string_view rest = text.substr(at, line.comment - at);
            const std::size_t size = std::min(rest.find_first_of("[]{},"), rest.size());
            inked.push_back({{at, at + size}, inkOfYamlValue(rest.substr(0, size))});
            at += size + 1;
        }
    }
    return inked;
}

} // namespace gb::workspace
