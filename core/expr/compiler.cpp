#include "core/expr/compiler.h"

#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/expr/lexer.h"

namespace gb::expr {
namespace {

using Kind = Mistake::Kind;
/// A node's index; nothing once the syntax has failed.
using Parsed = std::optional<std::uint16_t>;

std::optional<Comparison> comparisonOf(const Token& token) {
    const auto found = std::ranges::find_if(comparisonSigns, [&](std::string_view sign) { return token.is(sign); });
    return found == comparisonSigns.end() ? std::nullopt
                                          : std::optional(static_cast<Comparison>(found - comparisonSigns.begin()));
}

class Parser {
public:
    Parser(std::string_view source, const Vocabulary& vocabulary, Tables& tables)
        : source_(source), vocabulary_(vocabulary), tables_(tables), token_(tokenAt(source, 0, vocabulary)) {}

    tl::expected<Expression, std::vector<Mistake>> parse() {
        if (sum() && token_.kind != Token::Kind::End) {
            unexpected(Text::tr("Put +, -, * or / between two values, and write decimals with a point."));
        }
        if (!mistakes_.empty()) {
            return tl::make_unexpected(std::move(mistakes_));
        }
        return Expression(std::string(source_), std::move(nodes_));
    }

private:
    Token take() {
        takenUntil_ = token_.end();
        return std::exchange(token_, tokenAt(source_, takenUntil_, vocabulary_));
    }

    Parsed stop(const Token& at, std::string cause, std::string remedy, Kind kind = Kind::Syntax) {
        mistakes_.push_back({kind, at.begin, at.end(), std::move(cause), std::move(remedy)});
        return std::nullopt;
    }

    Parsed unexpected(std::string remedy) {
        if (token_.kind == Token::Kind::End) {
            return stop(token_,
                        nodes_.empty() && takenUntil_ == 0 ? Text::tr("The expression is empty.")
                                                           : Text::tr("The expression ends too soon."),
                        std::move(remedy));
        }
        if (token_.is("%") || token_.is("**") || token_.is("^") || token_.is("//")) {
            return stop(token_, Text::tr("{0} is not an operator of playbooks.", inQuotes(token_.text)),
                        Text::tr("Use +, -, * and /."));
        }
        if (comparisonOf(token_) || token_.is("&&") || token_.is("||") || token_.text == "and" || token_.text == "or") {
            remedy = Text::tr(
                R"(Compare with a rule's "operator" or with iff(a > b, x, y), and join rules with an AND or OR group.)");
        }
        return stop(token_, Text::tr("{0} is not expected here.", inQuotes(token_.text)), std::move(remedy));
    }

    bool expect(std::string_view sign, const std::string& remedy) {
        if (!token_.is(sign)) {
            unexpected(remedy);
            return false;
        }
        take();
        return true;
    }

    /// Adds a node that covers the text from `begin` to the last token taken.
    Parsed add(Node node, std::size_t begin) {
        node.begin = static_cast<std::uint16_t>(begin);
        node.end = static_cast<std::uint16_t>(takenUntil_);
        nodes_.push_back(node);
        return static_cast<std::uint16_t>(nodes_.size() - 1);
    }

    /// Only while all is well: the type of an unknown name would be a guess.
    void badType(const Node& at, std::string cause, std::string remedy) {
        if (mistakes_.empty()) {
            mistakes_.push_back({Kind::BadValue, at.begin, at.end, std::move(cause), std::move(remedy)});
        }
    }

    Parsed arithmetic(Op op, Parsed left, Parsed right, std::size_t begin) {
        if (!left || !right) {
            return std::nullopt;
        }
        for (const std::uint16_t operand : {*left, *right}) {
            if (nodes_[operand].type == Type::Text) {
                badType(nodes_[operand], Text::tr("This is a text, and cannot be computed with."),
                        Text::tr("Texts can only be stored, and compared with == and !=."));
            }
        }
        return add({.op = op, .operands = {*left, *right}}, begin);
    }

    Parsed sum() {
        const std::size_t begin = token_.begin;
        Parsed left = product();
        while (left && (token_.is("+") || token_.is("-"))) {
            const Op op = take().is("+") ? Op::Add : Op::Subtract;
            left = arithmetic(op, left, product(), begin);
        }
        return left;
    }

    Parsed product() {
        const std::size_t begin = token_.begin;
        Parsed left = signedValue();
        while (left && (token_.is("*") || token_.is("/"))) {
            const Op op = take().is("*") ? Op::Multiply : Op::Divide;
            left = arithmetic(op, left, signedValue(), begin);
        }
        return left;
    }

    Parsed signedValue() {
        if (level_++ > mostLevels) {
            return stop(token_, Text::tr("The expression is nested deeper than the limit of {0} levels.", mostLevels),
                        Text::tr("Store a part of it in a variable."), Kind::BadValue);
        }
        Parsed result;
        if (token_.is("-") || token_.is("+")) {
            const Token sign = take();
            result = signedValue();
            result = sign.is("-") ? arithmetic(Op::Negate, result, result, sign.begin) : result;
        } else {
            result = value();
        }
        --level_;
        return result;
    }

    Parsed value() {
        const Token first = token_;
        if (first.kind == Token::Kind::Number) {
            const auto number = parseNumber(take().text);
            return number ? add({.constant = *number}, first.begin)
                          : stop(first, Text::tr("{0} is not a number.", inQuotes(first.text)),
                                 Text::tr("Write it like 1.5, and put * between factors."));
        }
        if (first.kind == Token::Kind::Text) {
            return add({.type = Type::Text, .constant = tables_.text(take().text.substr(1, first.text.size() - 2))},
                       first.begin);
        }
        if (first.kind == Token::Kind::UnclosedText) {
            return stop(first, Text::tr("This text has no closing quote."), Text::tr("Add it."));
        }
        if (first.kind == Token::Kind::Name) {
            take();
            return token_.is("(") ? call(first) : reference(first);
        }
        if (!expect("(", Text::tr("A number or a name belongs here."))) {
            return std::nullopt;
        }
        const Parsed inner = sum();
        return inner && expect(")", Text::tr("Close the bracket with ).")) ? inner : std::nullopt;
    }

    std::optional<int> barCount(int lowest) {
        const double count = token_.kind == Token::Kind::Number ? parseNumber(token_.text).value_or(-1) : -1;
        if (count < lowest || count > mostBarsBack || count != std::floor(count)) {
            stop(token_, Text::tr("This is not a count of bars that can be used."),
                 Text::tr("Write a plain whole number from {0} to the limit of {1}; no bar ahead can be read.", lowest,
                          grouped(mostBarsBack)),
                 Kind::BadValue);
            return std::nullopt;
        }
        take();
        return static_cast<int>(count);
    }

    Parsed reference(const Token& name) {
        auto node = resolveName(name.text, name.begin, vocabulary_, tables_);
        if (!node) {
            mistakes_.push_back(std::move(node.error()));
            node = Node{.op = Op::Series};
        }
        if (token_.is("[")) {
            if (node->op != Op::Series) {
                return stop(name, Text::tr("{0} has no earlier values.", inQuotes(name.text)),
                            Text::tr("Only ind., prev. and bar. values take [n]."), Kind::BadValue);
            }
            take();
            const auto barsBack = barCount(0);
            if (!barsBack || !expect("]", Text::tr("Only a plain number can stand between [ and ]."))) {
                return std::nullopt;
            }
            node->barsBack += *barsBack;
        }
        return add(*node, name.begin);
    }

    Parsed call(const Token& name) {
        const auto function = std::ranges::find(functions, name.text, &Function::name);
        if (function == functions.end()) {
            std::vector<std::string> known;
            known.reserve(std::size(functions));
            for (const Function& each : functions) {
                known.emplace_back(each.name);
            }
            stop(name, Text::tr("There is no function {0}.", inQuotes(name.text)), suggestion(name.text, known));
            mistakes_.back().replacement = nearestName(name.text, known);
            return std::nullopt;
        }
        take();
        const std::string usage = Text::tr("Write it like {0}.", function->example);
        Parsed result;
        switch (const Op op = function->op) {
        case Op::Iff: result = choice(usage); break;
        case Op::Highest:
        case Op::Lowest: result = extreme(op, usage); break;
        case Op::Clock:
        case Op::Weekday: result = localTime(op, usage); break;
        default: result = overValues(op, usage);
        }
        if (!result || !expect(")", usage)) {
            return std::nullopt;
        }
        nodes_[*result].begin = static_cast<std::uint16_t>(name.begin);
        nodes_[*result].end = static_cast<std::uint16_t>(takenUntil_);
        return result;
    }

    Parsed overValues(Op op, const std::string& usage) {
        const std::size_t begin = token_.begin;
        Parsed result = sum();
        if (op == Op::Abs) {
            return arithmetic(op, result, result, begin);
        }
        do {
            if (!result || !expect(",", usage)) {
                return std::nullopt;
            }
            result = arithmetic(op, result, sum(), begin);
        } while (token_.is(","));
        return result;
    }

    Parsed choice(const std::string& usage) {
        const Parsed left = sum();
        if (!left) {
            return std::nullopt;
        }
        const auto comparison = comparisonOf(token_);
        if (!comparison) {
            return unexpected(usage);
        }
        take();
        const Parsed right = sum();
        const Parsed then = right && expect(",", usage) ? sum() : std::nullopt;
        const Parsed otherwise = then && expect(",", usage) ? sum() : std::nullopt;
        if (!otherwise) {
            return std::nullopt;
        }
        const Type compared = nodes_[*left].type;
        if (compared != nodes_[*right].type || (compared == Type::Text && *comparison < Comparison::Equal)) {
            badType(nodes_[*right], Text::tr("These two cannot be compared in this way."),
                    Text::tr("Compare a text only with a text, by == or !=."));
        }
        if (nodes_[*then].type != nodes_[*otherwise].type) {
            badType(nodes_[*otherwise], Text::tr("One result of this iff is a text and the other a number."),
                    Text::tr("Make both the same kind."));
        }
        return add({.op = Op::Iff,
                    .type = nodes_[*then].type,
                    .comparison = *comparison,
                    .operands = {*left, *right, *then, *otherwise}},
                   0);
    }

    Parsed extreme(Op op, const std::string& usage) {
        const Token first = token_;
        const Parsed series = sum();
        if (series && nodes_[*series].op != Op::Series) {
            return stop(first, Text::tr("Only a plain ind., prev. or bar. value has bars to span."), usage,
                        Kind::BadValue);
        }
        const auto length = series && expect(",", usage) ? barCount(1) : std::nullopt;
        if (!length) {
            return std::nullopt;
        }
        nodes_[*series].op = op;
        nodes_[*series].length = *length;
        return series;
    }

    Parsed localTime(Op op, const std::string& usage) {
        if (token_.kind != Token::Kind::Text) {
            return unexpected(usage);
        }
        const Token name = take();
        auto zone = vocabulary_.findZone(name.text.substr(1, name.text.size() - 2));
        if (!zone) {
            stop(name, zone.error().cause, zone.error().remedy, Kind::UnknownReference);
            return add({}, 0);
        }
        const auto slot = static_cast<std::size_t>(std::ranges::find(tables_.zones, zone->name(), &ZoneClock::name) -
                                                   tables_.zones.begin());
        if (slot == tables_.zones.size()) {
            tables_.zones.push_back(std::move(*zone));
        }
        return add({.op = op, .slot = static_cast<std::int32_t>(slot)}, 0);
    }

    std::string_view source_;
    const Vocabulary& vocabulary_;
    Tables& tables_;
    Token token_;
    std::size_t takenUntil_ = 0;
    int level_ = 0;
    std::vector<Node> nodes_;
    std::vector<Mistake> mistakes_;
};

} // namespace

tl::expected<Expression, std::vector<Mistake>> compile(std::string_view text, const Vocabulary& vocabulary,
                                                       Tables& tables) {
    if (characterCount(text) > mostCharacters) {
        return tl::make_unexpected(std::vector{
            Mistake{Kind::BadValue, 0, text.size(),
                    Text::tr("The expression is longer than the limit of {0} characters.", grouped(mostCharacters)),
                    Text::tr("Store a part of it in a variable.")}});
    }
    return Parser(text, vocabulary, tables).parse();
}

} // namespace gb::expr
