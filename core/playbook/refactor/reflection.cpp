#include "core/playbook/refactor/reflection.h"

#include "core/base/strings.h"
#include "core/document/edit.h"
#include "core/playbook/lint/checks.h"

#include <cmath>

namespace gb::playbook {
namespace {

using expr::Comparison;
using expr::Fact;
using expr::Op;
using indicators::Unit;

constexpr auto opposites = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"long", "short"}, {"buy", "sell"},      {"bull", "bear"},         {"bullish", "bearish"},
     {"high", "low"},   {"higher", "lower"},  {"highest", "lowest"},    {"highs", "lows"},
     {"up", "down"},    {"above", "below"},   {"uptrend", "downtrend"}, {"rising", "falling"},
     {"top", "bottom"}, {"plus", "minus"},    {"dip", "rally"},         {"overbought", "oversold"},
     {"vah", "val"},    {"demand", "supply"}, {"discount", "premium"},  {"support", "resistance"},
     {"pdh", "pdl"}});

bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}

bool isLetter(char c) {
    return isUpper(c) || (c >= 'a' && c <= 'z');
}

/// "Lower" is the opposite of two words.
std::string oppositeWord(std::string_view word, std::string_view ofLower) {
    const std::string plain = lowered(word);
    std::string found(plain == "lower" ? ofLower : plain == "upper" ? "lower" : "");
    for (const auto& [one, other] : opposites) {
        if (found.empty() && (plain == one || plain == other)) {
            found = plain == one ? other : one;
        }
    }
    if (found.empty()) {
        return std::string(word);
    }
    return isUpper(word.back()) ? uppered(found)
           : isUpper(word[0])   ? uppered(found.substr(0, 1)) + found.substr(1)
                                : found;
}

/// A part of an expression, rewritten.
struct Image {
    enum Binding : std::uint8_t { Sum, Product, Atom };

    std::string text;
    Symmetry symmetry;
    Binding binding = Atom;
    std::optional<double> number;
    bool sure = true;

    [[nodiscard]] std::string within(Binding needed) const { return binding < needed ? '(' + text + ')' : text; }
    [[nodiscard]] bool isPrice() const { return symmetry.prices != 0; }
    [[nodiscard]] bool turnsAboutZero() const { return symmetry == Symmetry{true}; }
};

Image numberImage(double number) {
    const double tidy = std::round(number * 1e10) / 1e10 + 0.0; // Adding 0 makes -0 plain.
    return {.text = document::jsonNumber(tidy), .number = tidy};
}

Image binary(const Image& a, char sign, const Image& b, Symmetry symmetry) {
    const bool isSum = sign == '+' || sign == '-';
    const Image::Binding binding = isSum ? Image::Sum : Image::Product;
    return {.text = a.within(binding) + ' ' + sign + ' ' + b.within(isSum ? Image::Product : Image::Atom),
            .symmetry = symmetry,
            .binding = binding,
            .sure = a.sure && b.sure};
}

/// The same value, written for another symmetry: beside an RSI, 30 becomes 70.
Image restated(Image image, Symmetry wanted) {
    if (image.symmetry == wanted) {
        return image;
    }
    if (image.isPrice() || wanted.prices != 0 || image.symmetry.turns == wanted.turns) {
        image.sure = image.sure && image.number == 0; // A level of 0 is one that is not there.
    } else if (const double sum = wanted.sum + image.symmetry.sum; image.number) {
        image = numberImage(sum - *image.number);
    } else if (sum == 0) {
        image = {.text = '-' + image.within(Image::Product), .binding = Image::Product, .sure = image.sure};
    } else {
        image = binary(numberImage(sum), '-', image, {});
    }
    image.symmetry = wanted;
    image.number.reset();
    return image;
}

/// Gives two values that must be alike one symmetry.
Symmetry align(Image& a, Image& b) {
    const Symmetry shared = a.symmetry.turns ? a.symmetry : b.symmetry;
    a = restated(a, shared);
    b = restated(b, shared);
    return shared;
}

/// Whether the comparison of the two must be turned round.
bool alignSides(Image& left, Image& right) {
    const bool testsForLevel = (left.isPrice() && right.number == 0) || (right.isPrice() && left.number == 0);
    return !testsForLevel && align(left, right).turns;
}

std::string signOf(Comparison comparison, bool turned) {
    const auto index = static_cast<std::size_t>(comparison);
    return std::string(expr::comparisonSigns[turned && comparison < Comparison::Equal ? index ^ 1U : index]);
}

Image sumOf(const Image& a, bool adds, const Image& b) {
    const char sign = adds ? '+' : '-';
    const Symmetry first = a.symmetry;
    const Symmetry second = b.symmetry;
    if (first.turns && second.turns) {
        const double share = adds ? 1 : -1;
        return !adds && first == second
                   ? binary(b, '-', a, {})
                   : binary(a, sign, b, {true, first.prices + share * second.prices, first.sum + share * second.sum});
    }
    if (first.turns) {
        const bool centres = !adds && !a.isPrice() && b.number == first.sum / 2;
        return centres ? binary(a, '-', b, {true}) : binary(a, adds ? '-' : '+', b, first);
    }
    return second.turns && adds ? binary(b, '-', a, second) : binary(a, sign, restated(b, {}), {});
}

Image productOf(Image a, bool multiplies, Image b) {
    const char sign = multiplies ? '*' : '/';
    if (!multiplies && b.symmetry == Symmetry::price()) {
        if (a.symmetry == b.symmetry) {
            return binary(a, sign, b, {true, 0, 2}); // A ratio near 1.
        }
        b.symmetry = {}; // It only scales, as in a percentage.
    }
    const bool firstTurns = a.symmetry.turns;
    const Image& turning = firstTurns ? a : b;
    Image& other = firstTurns ? b : a;
    if (turning.turnsAboutZero() && (other.turnsAboutZero() || !other.symmetry.turns)) {
        return binary(a, sign, b, {!other.symmetry.turns});
    }
    if (!turning.symmetry.turns || other.number.value_or(0) == 0 || (!multiplies && !firstTurns)) {
        return binary(restated(a, {}), sign, restated(b, {}), {});
    }
    const double factor = multiplies ? other.number.value_or(1) : 1 / other.number.value_or(1);
    if (multiplies && turning.symmetry == Symmetry::price() && factor > 0 && factor <= 1.5) {
        // A small share of a price is a distance. A large one is a level, and 1% under becomes 1% over.
        if (factor < 0.5) {
            return binary(a, sign, b, {});
        }
        other = numberImage(2 - factor);
        return binary(a, sign, b, Symmetry::price());
    }
    return binary(a, sign, b, {true, turning.symmetry.prices * factor, turning.symmetry.sum * factor});
}

/// Makes the image of each node of one expression from those of its operands.
class Rewriter {
public:
    Rewriter(const Playbook& playbook, const std::vector<Reflection::Twin>& twins, const Formula& formula)
        : playbook_(playbook), twins_(twins), formula_(formula) {
        for (const expr::Node& node : formula.nodes()) {
            images_.push_back(node.operandCount() == 0 ? leaf(node) : branch(node));
        }
    }

    [[nodiscard]] const Image& whole() const { return images_.back(); }

private:
    [[nodiscard]] Image leaf(const expr::Node& node) const {
        const std::string text(formula_.textOf(node));
        if (node.readsColumn()) {
            return column(node, text);
        }
        if (node.op == Op::Variable) {
            const Reflection::Twin& twin = twins_[static_cast<std::size_t>(node.slot)];
            return {"var." + twin.name, twin.symmetry};
        }
        if (node.op == Op::Fact) {
            const bool isPrice = node.fact == Fact::Price || node.fact == Fact::TradeOpenPrice ||
                                 node.fact == Fact::TradeStop || node.fact == Fact::TradeTarget;
            return {text, isPrice ? Symmetry::price() : Symmetry{node.fact == Fact::TradeDirection}};
        }
        if (node.type == expr::Type::Text) {
            return {oppositeWords(text)};
        }
        const bool isNumber = node.op == Op::Constant && !text.starts_with("risk.");
        return {.text = text, .number = isNumber ? std::optional(node.constant) : std::nullopt};
    }

    [[nodiscard]] Image column(const expr::Node& node, std::string text) const {
        std::size_t begin = text.size() - 1; // Of the output's name: the last word that follows a dot.
        while (begin > 1 && (text[begin - 1] != '.' || !isLetter(text[begin]))) {
            --begin;
        }
        const std::size_t length = text.find_first_of("[], \t\r\n)", begin) - begin;
        const std::string field = text.substr(begin, length);
        const std::string twin = oppositeWords(field);
        const Indicator* indicator = playbook_.indicatorOf(node);
        const bool hasTwin = twin != field && (indicator == nullptr || indicator->spec->findOutput(twin));
        Image image{hasTwin ? text.replace(begin, length, twin) : text};
        if (const indicators::OutputSpec* output = playbook_.outputOf(node)) {
            image.symmetry = symmetryOf(*output, hasTwin);
            image.sure = output->name != "color" && !readsOneEnd(*indicator);
        } else if (field != "volume") {
            image.symmetry = Symmetry::price();
        }
        if (node.op != Op::Series && image.symmetry.turns) {
            image.text.replace(0, image.text.find('('), node.op == Op::Highest ? "lowest" : "highest");
        }
        return image;
    }

    static Symmetry symmetryOf(const indicators::OutputSpec& output, bool hasTwin) {
        const double lowest = output.lowest.value_or(0);
        const double highest = output.highest.value_or(0);
        if (output.unit == Unit::Price) {
            return Symmetry::price();
        }
        if (hasTwin || output.name == "adx" || output.name == "fvg_filled" || output.name.starts_with("in_") ||
            (output.lowest && !output.highest)) {
            return {};
        }
        if (output.unit == Unit::Flag || output.name == "percent_b") {
            return {true, 0, 1};
        }
        return output.unit == Unit::Code ? Symmetry{lowest < 0} : Symmetry{true, 0, lowest + highest};
    }

    /// Such as an average of the highs, whose opposite would be another indicator.
    static bool readsOneEnd(const Indicator& indicator) {
        const std::optional<std::size_t> param = indicator.spec->findParam("applied_price");
        const std::string_view price =
            param ? indicator.spec->params[*param].choices[static_cast<std::size_t>(indicator.params[*param])] : "";
        return price == "high" || price == "low";
    }

    [[nodiscard]] Image branch(const expr::Node& node) const {
        Image a = images_[node.operands[0]];
        Image b = images_[node.operands[1]];
        switch (node.op) {
        case Op::Negate:
            return {'-' + a.within(Image::Atom),
                    {a.symmetry.turns, -a.symmetry.prices, -a.symmetry.sum},
                    Image::Atom,
                    a.number ? std::optional(-*a.number) : std::nullopt,
                    a.sure};
        case Op::Add:
        case Op::Subtract: return sumOf(a, node.op == Op::Add, b);
        case Op::Multiply:
        case Op::Divide: return productOf(a, node.op == Op::Multiply, b);
        case Op::Abs:
            a = a.turnsAboutZero() ? a : restated(a, {});
            return {.text = "abs(" + a.text + ')', .sure = a.sure};
        case Op::Iff: {
            Image then = images_[node.operands[2]];
            Image otherwise = images_[node.operands[3]];
            const std::string sign = signOf(node.comparison, alignSides(a, b));
            const Symmetry symmetry = align(then, otherwise);
            return {.text = "iff(" + joined({a.text + ' ' + sign + ' ' + b.text, then.text, otherwise.text}) + ')',
                    .symmetry = symmetry,
                    .sure = a.sure && b.sure && then.sure && otherwise.sure};
        }
        default: {
            const bool boundsPrice = (a.number && b.isPrice()) || (b.number && a.isPrice());
            const Symmetry symmetry = align(a, b);
            return {.text = ((node.op == Op::Min) != symmetry.turns ? "min(" : "max(") + joined({a.text, b.text}) + ')',
                    .symmetry = symmetry,
                    .sure = a.sure && b.sure && !boundsPrice};
        }
        }
    }

    const Playbook& playbook_;
    const std::vector<Reflection::Twin>& twins_;
    const Formula& formula_;
    std::vector<Image> images_;
};

/// The user's own spelling, if it says the same.
std::string spelt(const Image& image, const Formula& formula) {
    const auto bare = [](std::string text) {
        std::erase_if(text, [](char c) { return c == ' ' || c == '(' || c == ')'; });
        return text;
    };
    const bool sameNumber = parseNumber(image.text) && parseNumber(image.text) == parseNumber(formula.text());
    return sameNumber || bare(image.text) == bare(formula.text()) ? formula.text() : image.text;
}

} // namespace

std::string oppositeWords(std::string_view text) {
    const std::string plain = lowered(text);
    const bool ofSwings = std::ranges::any_of(std::array{"lower_low", "lower_high", "lower low", "lower high"},
                                              [&plain](const char* words) { return plain.find(words) != plain.npos; });
    std::string result;
    for (std::size_t begin = 0; begin < text.size();) {
        std::size_t end = begin + 1;
        while (end < text.size() && isLetter(text[begin]) && isLetter(text[end]) &&
               (isUpper(text[end - 1]) || !isUpper(text[end]))) {
            ++end;
        }
        result += oppositeWord(text.substr(begin, end - begin), ofSwings ? "higher" : "upper");
        begin = end;
    }
    return result;
}

Reflection::Reflection(const Playbook& playbook) : playbook_(playbook) {
    for (const Variable& variable : playbook.variables) {
        twins_.push_back({variable.name});
    }
    twins_[initialStopVariable].symmetry = twins_[initialTargetVariable].symmetry = Symmetry::price();
    // A variable has the symmetry of what it is given, which may come from other variables.
    for (int round = 0; round < 3; ++round) {
        forEachAction<actions::SetVariable>(playbook, [&](const actions::SetVariable& set) {
            const Image given = Rewriter(playbook, twins_, set.value).whole();
            Twin& twin = twins_[set.variable];
            twin.name = oppositeWords(playbook.variables[set.variable].name);
            twin.isSet = true;
            if (set.variable > initialTargetVariable && !given.number) {
                twin.symmetry = given.symmetry;
            }
        });
    }
}

Reflection::Value Reflection::of(const Formula& formula, Symmetry wanted) const {
    const Image image = restated(Rewriter(playbook_, twins_, formula).whole(), wanted);
    return {spelt(image, formula), image.sure};
}

Reflection::Test Reflection::of(const Rule& rule) const {
    Image left = Rewriter(playbook_, twins_, rule.left).whole();
    Image right = Rewriter(playbook_, twins_, rule.right).whole();
    std::string sign = signOf(rule.comparison, alignSides(left, right));
    if (rule.crosses) {
        sign = sign == ">" ? "crosses_above" : "crosses_below";
    }
    return {spelt(left, rule.left), sign, spelt(right, rule.right), left.sure && right.sure};
}

} // namespace gb::playbook
