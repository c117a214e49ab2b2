#include "core/expr/lexer.h"

namespace gb::expr {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

bool isWordByte(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '.' ||
           static_cast<unsigned char>(c) >= 0x80;
}

std::size_t wordEnd(std::string_view text, std::size_t from) {
    while (from < text.size() && isWordByte(text[from])) {
        ++from;
    }
    return from;
}

/// Takes in any letters that follow, so that `2x` is reported whole.
std::size_t numberLength(std::string_view text) {
    const std::size_t end = wordEnd(text, 0);
    const bool signedExponent =
        (text[end - 1] == 'e' || text[end - 1] == 'E') && end < text.size() && (text[end] == '+' || text[end] == '-');
    return signedExponent ? wordEnd(text, end + 1) : end;
}

std::size_t nameLength(std::string_view text, const Vocabulary& vocabulary) {
    std::size_t length = wordEnd(text, 0);
    if (text.starts_with("ind.") || text.starts_with("prev.")) {
        const std::size_t idStart = text.find('.') + 1;
        for (const Vocabulary::Indicator& indicator : vocabulary.indicators) {
            if (text.substr(idStart).starts_with(indicator.id) &&
                text.substr(idStart + indicator.id.size()).starts_with('.')) {
                length = std::max(length, wordEnd(text, idStart + indicator.id.size()));
            }
        }
    }
    return length;
}

} // namespace

Token tokenAt(std::string_view source, std::size_t from, const Vocabulary& vocabulary) {
    const std::size_t begin = std::min(source.find_first_not_of(" \t\r\n", from), source.size());
    const std::string_view rest = source.substr(begin);
    const auto token = [&](Token::Kind kind, std::size_t length) { return Token{kind, rest.substr(0, length), begin}; };
    if (rest.empty()) {
        return token(Token::Kind::End, 0);
    }
    if (isDigit(rest[0]) || rest[0] == '.') {
        return token(Token::Kind::Number, numberLength(rest));
    }
    if (isWordByte(rest[0])) {
        return token(Token::Kind::Name, nameLength(rest, vocabulary));
    }
    if (rest[0] == '\'' || rest[0] == '"') {
        const std::size_t closing = rest.find(rest[0], 1);
        return closing == std::string_view::npos ? token(Token::Kind::UnclosedText, rest.size())
                                                 : token(Token::Kind::Text, closing + 1);
    }
    constexpr std::array<std::string_view, 8> pairs{"<=", ">=", "==", "!=", "**", "//", "&&", "||"};
    return token(Token::Kind::Sign, std::ranges::find(pairs, rest.substr(0, 2)) != pairs.end() ? 2 : 1);
}

} // namespace gb::expr
