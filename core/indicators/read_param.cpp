#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/indicators/catalog.h"

#include <cmath>

namespace gb::indicators {
namespace {

std::string spelled(const GivenParam& given) {
    if (const auto* text = std::get_if<std::string>(&given)) {
        return inQuotes(*text);
    }
    if (const auto* flag = std::get_if<bool>(&given)) {
        return *flag ? "true" : "false";
    }
    return fmt::format("{}", std::get<double>(given));
}

std::optional<double> numberIn(const GivenParam& given) {
    if (const auto* text = std::get_if<std::string>(&given)) {
        return parseNumber(trimmed(*text));
    }
    const auto* number = std::get_if<double>(&given);
    return number != nullptr ? std::optional(*number) : std::nullopt;
}

bool spells(const GivenParam& given, std::string_view word) {
    const auto* text = std::get_if<std::string>(&given);
    return text != nullptr && sameIgnoringCase(trimmed(*text), word);
}

tl::unexpected<Problem> refuse(const ParamSpec& spec, const GivenParam& given, std::string remedy) {
    return fail(Text::tr("The parameter {0} cannot be {1}.", inQuotes(spec.name), spelled(given)), std::move(remedy));
}

Result<double> readChoice(const ParamSpec& spec, const GivenParam& given) {
    for (std::size_t i = 0; i < spec.choices.size(); ++i) {
        if (spells(given, spec.choices[i])) {
            return static_cast<double>(i);
        }
    }
    const auto* text = std::get_if<std::string>(&given);
    const std::vector<std::string> choices(spec.choices.begin(), spec.choices.end());
    return refuse(spec, given, suggestion(text != nullptr ? *text : std::string(), choices));
}

Result<double> readFlag(const ParamSpec& spec, const GivenParam& given) {
    if (given == GivenParam(true) || spells(given, "true") || numberIn(given) == 1.0) {
        return 1.0;
    }
    if (given == GivenParam(false) || spells(given, "false") || numberIn(given) == 0.0) {
        return 0.0;
    }
    return refuse(spec, given, Text::tr("Use true or false."));
}

Result<double> readNumber(const ParamSpec& spec, const GivenParam& given) {
    const bool whole = spec.kind == ParamKind::Whole;
    const std::optional<double> number = numberIn(given);
    if (number && *number >= spec.lowest && *number <= spec.highest && (!whole || *number == std::floor(*number))) {
        return *number;
    }
    return refuse(spec, given,
                  whole ? Text::tr("Use a whole number from {0} to {1}.", spec.lowest, spec.highest)
                        : Text::tr("Use a number from {0} to {1}.", spec.lowest, spec.highest));
}

} // namespace

Result<double> readParam(const ParamSpec& spec, const GivenParam& given) {
    if (spec.kind == ParamKind::Choice) {
        return readChoice(spec, given);
    }
    return spec.kind == ParamKind::Flag ? readFlag(spec, given) : readNumber(spec, given);
}

} // namespace gb::indicators
