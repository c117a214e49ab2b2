#include "core/playbook/assist/expression_help.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/expr/compiler.h"
#include "core/expr/lexer.h"
#include "core/playbook/assist/meanings.h"
#include "core/playbook/assist/shape.h"

namespace gb::playbook::assist {
namespace {

using expr::Token;
using Suggestions = std::vector<Suggestion>;

std::vector<Token> tokensOf(std::string_view text, const Declared& declared) {
    std::vector<Token> tokens;
    for (Token token = expr::tokenAt(text, 0, declared.vocabulary); token.kind != Token::Kind::End;
         token = expr::tokenAt(text, token.end(), declared.vocabulary)) {
        tokens.push_back(token);
    }
    return tokens;
}

Suggestion word(std::string_view name, std::string meaning) {
    return {std::string(name), std::move(meaning), std::string(name)};
}

Suggestion stem(const std::string& name, std::string meaning) {
    return {.label = name, .meaning = std::move(meaning), .text = name + '.', .leadsOn = true};
}

/// The facts and constants whose names start with `family`, without it.
Suggestions fixedNames(std::string_view family, const Declared& declared) {
    Suggestions all;
    for (const std::string_view fact : expr::factNames) {
        if (fact.starts_with(family)) {
            all.push_back(word(fact.substr(family.size()), meaningOf(fact)));
        }
    }
    for (const auto& constant : declared.vocabulary.constants) {
        const std::string& name = constant.first;
        const Key* limit = playbookShape().inner("risk").find(name.substr(name.find('.') + 1));
        if (name.starts_with(family) && limit != nullptr) {
            all.push_back(word(name.substr(family.size()), Text::tr(limit->help)));
        }
    }
    return all;
}

Suggestions indicatorParts(std::string_view path, const Declared& declared) {
    Suggestions all;
    for (const auto& [id, meaning, spec] : declared.indicators) {
        if (path.empty()) {
            all.push_back(spec != nullptr && spec->outputs.size() == 1
                              ? word(id + '.' + std::string(spec->outputs.front().name), meaning)
                              : stem(id, meaning));
        } else if (spec != nullptr && path == id + '.') {
            for (const indicators::OutputSpec& output : spec->outputs) {
                all.push_back(word(output.name, meaningOf(*spec, output)));
            }
        }
    }
    return all;
}

/// What can follow `start`, which ends with a dot.
Suggestions partsAfter(std::string_view start, const Declared& declared) {
    const std::string_view family = start.substr(0, start.find('.') + 1);
    const std::string_view path = start.substr(family.size());
    if (family == "ind." || family == "prev.") {
        return indicatorParts(path, declared);
    }
    Suggestions all = fixedNames(start, declared);
    if (start == "var.") {
        for (const Declared::Name& variable : declared.variables) {
            all.push_back(word(variable.name, variable.meaning));
        }
    } else if (start == "bar.") {
        for (const std::string& name : timeframeNames()) {
            all.push_back(stem(lowered(name), Text::tr("The last closed {0} bar.", name)));
        }
    } else if (family == "bar." && parseTimeframe(path.substr(0, path.size() - 1))) {
        for (const std::string_view field : expr::barFields) {
            all.push_back(word(field, meaningOf(field)));
        }
    }
    return all;
}

/// With `wholeNames`, also those that a user may look for without their prefix.
Suggestions firstParts(const Declared& declared, bool wholeNames) {
    Suggestions all;
    for (const std::string family : {"ind", "prev", "bar", "var", "trade", "account", "risk"}) {
        all.push_back(stem(family, meaningOf(family + '.')));
    }
    for (const Suggestion& name : fixedNames("", declared)) {
        if (wholeNames || name.label.starts_with('_')) {
            all.push_back(name);
        }
    }
    for (const expr::Function& function : expr::functions) {
        const bool takesZone = function.op == expr::Op::Clock || function.op == expr::Op::Weekday;
        all.push_back({std::string(function.example), meaningOf(function.name),
                       std::string(function.name) + (takesZone ? "('')" : "()"), takesZone ? 2U : 1U, takesZone});
    }
    if (!wholeNames) {
        return all;
    }
    for (const std::string family : {"ind.", "var."}) {
        for (Suggestion& part : partsAfter(family, declared)) {
            part.label.insert(0, family);
            part.text.insert(0, family);
            all.push_back(std::move(part));
        }
    }
    return all;
}

Completion completeZone(const Token& text, std::size_t caret) {
    Suggestions zones;
    for (const char* zone : {"Europe/London", "America/New_York", "Asia/Tokyo", "Australia/Sydney", "Europe/Berlin",
                             "America/Chicago", "Asia/Hong_Kong", "Asia/Singapore", "UTC"}) {
        zones.push_back(word(zone, {}));
    }
    return {{text.begin + 1, text.kind == Token::Kind::Text ? text.end() - 1 : caret},
            matching(zones, text.text.substr(1, caret - text.begin - 1))};
}

std::string explainName(std::string_view name, const Declared& declared) {
    const std::size_t lastDot = name.rfind('.');
    if (lastDot == std::string_view::npos) {
        return name.starts_with('_') || name == "true" || name == "false" ? meaningOf(name) : std::string();
    }
    const std::string_view last = name.substr(lastDot + 1);
    for (const auto& [id, meaning, spec] : declared.indicators) {
        const bool earlier = name.substr(0, lastDot) == "prev." + id;
        const auto output = spec != nullptr ? spec->findOutput(last) : std::nullopt;
        if (output && (earlier || name.substr(0, lastDot) == "ind." + id)) {
            const std::string what = meaningOf(*spec, spec->outputs[*output]);
            return earlier ? Text::tr("{0}, one bar earlier. {1}", meaning, what)
                           : fmt::format("{}. {}", meaning, what);
        }
    }
    const Suggestions siblings = partsAfter(name.substr(0, lastDot + 1), declared);
    const auto found = std::ranges::find(siblings, last, &Suggestion::label);
    return found != siblings.end() ? found->meaning : std::string();
}

} // namespace

Completion completeExpression(std::string_view text, std::size_t caret, const Declared& declared) {
    const std::vector<Token> tokens = tokensOf(text, declared);
    const auto next = std::ranges::lower_bound(tokens, caret, {}, &Token::begin);
    const Token before = next != tokens.begin() ? next[-1] : Token{};
    if (before.kind == Token::Kind::UnclosedText || (before.kind == Token::Kind::Text && caret < before.end())) {
        const bool isZone = next - tokens.begin() >= 3 && (next[-3].text == "clock" || next[-3].text == "weekday");
        return isZone ? completeZone(before, caret) : Completion{};
    }
    if (before.kind != Token::Kind::Name || caret > before.end()) {
        const bool valueIsDue =
            before.kind == Token::Kind::End ||
            (before.kind == Token::Kind::Sign && !before.is(")") && !before.is("]") && !before.is("["));
        return valueIsDue ? Completion{{caret, caret}, firstParts(declared, false)} : Completion{};
    }
    const std::string_view typed = before.text.substr(0, caret - before.begin);
    const std::string_view start = typed.substr(0, typed.rfind('.') + 1);
    return {
        {before.begin + start.size(), before.end()},
        matching(start.empty() ? firstParts(declared, true) : partsAfter(start, declared), typed.substr(start.size()))};
}

std::optional<Help> explainExpression(std::string_view text, std::size_t at, const Declared& declared) {
    for (const Token& token : tokensOf(text, declared)) {
        if (token.kind != Token::Kind::Name || at < token.begin || at >= token.end()) {
            continue;
        }
        const Span span{token.begin, token.end()};
        if (const auto function = std::ranges::find(expr::functions, token.text, &expr::Function::name);
            function != expr::functions.end()) {
            return Help{span, std::string(function->example), meaningOf(function->name)};
        }
        if (std::string meaning = explainName(token.text, declared); !meaning.empty()) {
            return Help{span, std::string(token.text), std::move(meaning)};
        }
    }
    return std::nullopt;
}

std::vector<Inked> inkExpression(std::string_view text, const Declared& declared) {
    std::vector<Inked> inked;
    for (const Token& token : tokensOf(text, declared)) {
        if (token.is("(") && !inked.empty() && inked.back().ink == Ink::Name) {
            inked.back().ink = Ink::Function;
        }
        constexpr std::array byKind{Ink::Number, Ink::Name, Ink::Text, Ink::Text, Ink::Operator};
        inked.push_back({{token.begin, token.end()}, byKind[static_cast<std::size_t>(token.kind)]});
    }
    return inked;
}

} // namespace gb::playbook::assist
