#include "core/importers/number_text.h"

#include "core/base/strings.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <string>

namespace gb::importers {
namespace {

constexpr std::string_view digits = "0123456789";

/// As many as the number would have without its exponent.
int decimalsWithExponent(std::string_view text, char decimalMark) {
    const std::size_t exponentAt = text.find_first_of("eE");
    const std::size_t markAt = text.find(decimalMark);
    int exponent = 0;
    std::from_chars(&text[exponentAt + (text[exponentAt + 1] == '+' ? 2 : 1)], std::to_address(text.end()), exponent);
    const int written = markAt == std::string_view::npos ? 0 : static_cast<int>(exponentAt - markAt - 1);
    return std::max(0, written - std::clamp(exponent, -1000, 1000));
}

int decimalsOf(std::string_view text, char decimalMark) {
    std::size_t at = text.size();
    while (at > 0 && text[at - 1] >= '0' && text[at - 1] <= '9') {
        --at;
    }
    if (at > 0 && text[at - 1] == decimalMark) {
        return static_cast<int>(text.size() - at);
    }
    return at > 1 ? decimalsWithExponent(text, decimalMark) : 0;
}

std::optional<WrittenNumber> parsePlain(std::string_view text, char decimalMark) {
    double value = 0;
    const char* end = std::to_address(text.end());
    const auto parsed =
        fast_float::from_chars_advanced(std::to_address(text.begin()), end, value,
                                        fast_float::parse_options(fast_float::chars_format::general, decimalMark));
    if (parsed.ec != std::errc{} || parsed.ptr != end || !std::isfinite(value)) {
        return std::nullopt;
    }
    return WrittenNumber{value, decimalsOf(text, decimalMark)};
}

std::optional<WrittenNumber> parseGrouped(std::string_view text, NumberStyle style) {
    const std::size_t lead = text.find_first_not_of(digits);
    if (lead == 0 || lead > 3 || text.front() == '0') {
        return std::nullopt;
    }
    std::string plain(text.substr(0, lead));
    text.remove_prefix(lead);

    const std::string_view otherMark = style.decimalMark == '.' ? "," : ".";
    const std::array<std::string_view, 6> groupMarks{otherMark, " ", "'", "\u2019", "\u00A0", "\u202F"};
    const auto mark = std::ranges::find_if(groupMarks, [&](std::string_view each) { return text.starts_with(each); });
    if (mark == groupMarks.end()) {
        return std::nullopt;
    }
    while (text.starts_with(*mark)) {
        text.remove_prefix(mark->size());
        if (std::min(text.find_first_not_of(digits), text.size()) != 3) {
            return std::nullopt;
        }
        plain += text.substr(0, 3);
        text.remove_prefix(3);
    }
    if (text.empty() && *mark == otherMark && !style.groupsWholeNumbers) {
        return std::nullopt;
    }
    return parsePlain(plain.append(text), style.decimalMark);
}

std::string_view withoutCurrency(std::string_view text) {
    for (const std::string_view sign : {"$", "€", "£", "¥"}) {
        if (text.starts_with(sign)) {
            return trimmed(text.substr(sign.size()));
        }
        if (text.ends_with(sign)) {
            return trimmed(text.substr(0, text.size() - sign.size()));
        }
    }
    return text;
}

} // namespace

std::optional<WrittenNumber> parseAnyNumber(std::string_view text, NumberStyle style) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    const auto plain = parsePlain(text, style.decimalMark);
    if (plain) {
        return plain;
    }
    const std::string_view bare = withoutCurrency(text);
    const auto priced = bare.size() < text.size() ? parsePlain(bare, style.decimalMark) : std::nullopt;
    return priced ? priced : parseGrouped(bare, style);
}

std::optional<WrittenNumber> parseAbbreviatedNumber(std::string_view text, NumberStyle style) {
    constexpr std::array factors{1e3, 1e6, 1e9};
    const std::size_t unit = text.empty() ? std::string_view::npos : std::string_view("KMB").find(text.back());
    const auto number =
        unit < factors.size() ? parseAnyNumber(trimmed(text.substr(0, text.size() - 1)), style) : std::nullopt;
    const double value = number ? std::round(number->value * factors[unit]) : 0;
    return number && std::isfinite(value) ? std::optional(WrittenNumber{value}) : std::nullopt;
}

} // namespace gb::importers
