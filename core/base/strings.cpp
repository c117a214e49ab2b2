#include "core/base/strings.h"

#include "core/base/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gb {
namespace {

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + ('a' - 'A')) : letter;
}

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> previous(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string lowered(std::string_view ascii) {
    std::string text(ascii);
    std::ranges::transform(text, text.begin(), lower);
    return text;
}

std::string uppered(std::string_view ascii) {
    std::string text(ascii);
    std::ranges::transform(text, text.begin(), [](char letter) {
        return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - ('a' - 'A')) : letter;
    });
    return text;
}

bool sameIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lower, lower);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string_view fileNameIn(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        text.append(i == 0 ? "" : separator).append(parts[i]);
    }
    return text;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double number = 0;
    const char* end = text.data() + text.size();
    const auto parsed = fast_float::from_chars(std::to_address(text.begin()), end, number);
    if (parsed.ec != std::errc{} || parsed.ptr != end || !std::isfinite(number)) {
        return std::nullopt;
    }
    return number;
}

bool isSmallWhole(double number) {
    return number == std::floor(number) && std::abs(number) <= 1e9;
}

std::string grouped(double number, int decimals) {
    std::string text = fmt::format("{:.{}f}", std::abs(number), decimals);
    const bool negative = number < 0 && text.find_first_not_of("0.") != std::string::npos;
    for (std::size_t at = std::min(text.find('.'), text.size()); at > 3; at -= 3) {
        text.insert(at - 3, 1, ',');
    }
    return negative ? "-" + text : text;
}

std::size_t characterCount(std::string_view utf8) {
    return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, continuesCharacter));
}

std::string printable(std::string_view utf8) {
    std::string text(utf8);
    std::ranges::replace_if(
        text, [](char byte) { return static_cast<unsigned char>(byte) < ' ' || byte == '\x7F'; }, ' ');
    return text;
}

std::string inQuotes(std::string_view utf8) {
    std::size_t length = std::min<std::size_t>(utf8.size(), 80);
    while (length > 0 && length < utf8.size() && continuesCharacter(utf8[length])) {
        --length;
    }
    return '"' + printable(utf8.substr(0, length)) + (length < utf8.size() ? "...\"" : "\"");
}

std::optional<std::string> nearestName(std::string_view word, const std::vector<std::string>& candidates) {
    constexpr std::size_t longestName = 64;
    if (word.size() > longestName) {
        return std::nullopt;
    }
    const std::string wanted = lowered(word);
    std::optional<std::string> nearest;
    std::size_t best = std::clamp<std::size_t>(word.size() / 3, 1, 3) + 1;
    for (const std::string& candidate : candidates) {
        if (candidate.size() >= word.size() + best || word.size() >= candidate.size() + best) {
            continue;
        }
        if (const std::size_t distance = editDistance(wanted, lowered(candidate)); distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& candidates) {
    if (const auto nearest = nearestName(word, candidates)) {
        return Text::tr("Did you mean {0}?", inQuotes(*nearest));
    }
    constexpr std::size_t mostListed = 24;
    std::vector<std::string> listed;
    for (std::size_t i = 0; i < std::min(candidates.size(), mostListed); ++i) {
        listed.push_back(printable(candidates[i]));
    }
    return listed.empty()
               ? std::string{}
               : Text::tr("Use one of: {0}.", joined(listed) + (candidates.size() > mostListed ? ", .." : ""));
}

} // namespace gb
