#include "core/research/rule_words.h"

#include "core/base/text.h"

namespace gb::research {
namespace {

using expr::Comparison;

/// Without an exponent or trailing zeros.
std::string withDigits(double number, int significant) {
    const int wholeDigits = number == 0 ? 1 : static_cast<int>(std::floor(std::log10(std::abs(number)))) + 1;
    std::string text = fmt::format("{:.{}f}", number + 0.0, std::clamp(significant - wholeDigits, 1, 14));
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

/// Enough that two values which differ do not look the same.
int digitsToTellApart(double a, double b) {
    int digits = 6;
    while (digits < 14 && hasValue(a) && hasValue(b) && !nearlyEqual(a, b) &&
           withDigits(a, digits) == withDigits(b, digits)) {
        ++digits;
    }
    return digits;
}

std::optional<std::string> textFor(const playbook::Playbook& playbook, double value) {
    const auto& texts = playbook.tables.texts;
    const auto found = std::ranges::find(texts, value, [](const auto& each) { return each.second; });
    return found == texts.end() ? std::nullopt : std::optional(found->first);
}

std::string sideWithValue(const playbook::Playbook& playbook, const playbook::Formula& side, double value, int digits) {
    if (side.nodes().front().op == expr::Op::Constant && side.text().find("risk.") == std::string::npos &&
        (side.nodes().size() == 1 || (side.nodes().size() == 2 && side.root().op == expr::Op::Negate))) {
        return side.text();
    }
    std::string shown = hasValue(value) ? withDigits(value, digits) : Text::tr("no value");
    if (side.root().type == expr::Type::Text) {
        const auto text = textFor(playbook, value);
        shown = text ? fmt::format("'{}'", *text) : shown;
    } else if (const indicators::OutputSpec* output = playbook.outputOf(side.root());
               output != nullptr && output->zeroIsAbsent && value == 0) {
        shown = Text::tr("absent");
    }
    return fmt::format("{} ({})", side.text(), shown);
}

std::string remarkOn(const playbook::Rule& rule, const engine::events::RuleChecked& checked) {
    if (!checked.lacking.empty()) {
        return hasValue(checked.left) && hasValue(checked.right)
                   ? Text::tr("{0} had no value a bar before", checked.lacking)
                   : Text::tr("{0} has no value", checked.lacking);
    }
    if (!checked.absent.empty()) {
        return Text::tr("{0} is absent, and counts as 0", checked.absent);
    }
    if (rule.crosses && expr::compare(checked.left, rule.comparison, checked.right)) {
        const int digits = digitsToTellApart(checked.leftBefore, checked.rightBefore);
        const std::string left = withDigits(checked.leftBefore, digits);
        const std::string right = withDigits(checked.rightBefore, digits);
        return checked.passed ? Text::tr("a bar before: {0} against {1}", left, right)
                              : Text::tr("it had already crossed: {0} against {1} a bar before", left, right);
    }
    if (checked.passed || rule.comparison >= Comparison::Equal) {
        return {};
    }
    return nearlyEqual(checked.left, checked.right)
               ? Text::tr("equal is not enough")
               : Text::tr("missed by {0}", withDigits(std::abs(checked.left - checked.right), 3));
}

} // namespace

std::string lineFor(const RuleAccount& account) {
    const char* colon = account.description.empty() || account.comparison.empty() ? "" : ": ";
    return (account.passed ? "✓ " : "✗ ") + account.description + colon + account.comparison +
           (account.remark.empty() ? "" : ", " + account.remark);
}

std::string valueText(double value) {
    return hasValue(value) ? withDigits(value, 6) : Text::tr("no value");
}

std::optional<std::string> textOf(const playbook::Playbook& playbook, const playbook::Variable& variable,
                                  double value) {
    return variable.type == playbook::Variable::Type::String ? textFor(playbook, value) : std::nullopt;
}

RuleAccount accountFor(const playbook::Playbook& playbook, const engine::events::RuleChecked& checked) {
    const playbook::Rule& rule = playbook.rules[checked.rule];
    const int digits = digitsToTellApart(checked.left, checked.right);
    return {checked.passed, rule.description,
            fmt::format("{} {} {}", sideWithValue(playbook, rule.left, checked.left, digits), rule.operatorName(),
                        sideWithValue(playbook, rule.right, checked.right, digits)),
            remarkOn(rule, checked)};
}

} // namespace gb::research
