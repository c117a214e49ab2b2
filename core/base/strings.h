#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gb {

std::string lowered(std::string_view ascii);
std::string uppered(std::string_view ascii);
bool sameIgnoringCase(std::string_view a, std::string_view b);
std::string_view trimmed(std::string_view text);
/// What follows the last slash or backslash.
std::string_view fileNameIn(std::string_view path);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// The whole text as a finite number with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

/// Whether a typed number can serve as a count of points or digits: whole, and at most a billion either way.
bool isSmallWhole(double number);

/// `1,234,567.80`, whatever the locale.
std::string grouped(double number, int decimals = 0);

/// The number of characters in UTF-8 text.
std::size_t characterCount(std::string_view utf8);

/// A user's text on one line, safe for a terminal: control characters become spaces.
std::string printable(std::string_view utf8);

/// A user's text for a message: printable, cut when long, and in quotes.
std::string inQuotes(std::string_view utf8);

/// The candidate that `word` is most likely a slip for, if one is close enough.
std::optional<std::string> nearestName(std::string_view word, const std::vector<std::string>& candidates);

/// "Did you mean …?", or else the candidates, for a remedy.
std::string suggestion(std::string_view word, const std::vector<std::string>& candidates);

} // namespace gb
