#include "core/market/symbol.h"

#include "core/base/strings.h"

#include <fmt/core.h>

namespace gb {
namespace {

constexpr std::size_t pairLength = 6;

bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

bool isCurrency(std::string_view code) {
    constexpr std::array<std::string_view, 24> codes{"USD", "EUR", "GBP", "JPY", "CHF", "CAD", "AUD", "NZD",
                                                     "SEK", "NOK", "DKK", "PLN", "CZK", "HUF", "TRY", "ZAR",
                                                     "MXN", "SGD", "HKD", "CNH", "ILS", "RUB", "THB", "INR"};
    return std::ranges::find(codes, code) != codes.end();
}

/// The six capitals of the pair that a name starts with, as in `eur/usd` or `GOLD.a`.
std::string pairIn(std::string_view name) {
    std::string pair = uppered(name);
    // Only a bare or punctuated GOLD is the metal: GOLDMAN is a share.
    for (const auto& [alias, standard] :
         {std::pair<std::string_view, const char*>{"GOLD", "XAUUSD"}, {"SILVER", "XAGUSD"}}) {
        if (pair.starts_with(alias) &&
            (name.size() == alias.size() || !isLetter(name[alias.size()]) || name.substr(alias.size()) == "m")) {
            return standard;
        }
    }
    if (pair.size() > pairLength && (pair[3] == '/' || pair[3] == '_' || pair[3] == '-')) {
        pair.erase(3, 1);
    }
    return pair.substr(0, pairLength);
}

} // namespace

std::string SymbolSpec::formatPrice(double price) const {
    return fmt::format("{:.{}f}", price, digits);
}

std::optional<SymbolSpec> builtinSymbol(std::string_view name) {
    const std::string pair = pairIn(name);
    if (pair.size() != pairLength || !isCurrency(pair.substr(3))) {
        return std::nullopt;
    }
    const std::string base = pair.substr(0, 3);
    const std::string quote = pair.substr(3);
    const auto spec = [&](int digits, double contractSize, double pipSize) {
        return SymbolSpec{std::string(name), base, quote, digits, contractSize, pipSize};
    };
    if (base == "XAU") {
        return spec(3, 100, 0.1);
    }
    if (base == "XAG") {
        return spec(3, 5'000, 0.01);
    }
    if (base == "BTC" || base == "ETH") {
        return spec(8, 1, 1);
    }
    if (!isCurrency(base) || base == quote) {
        return std::nullopt;
    }
    return quote == "JPY" ? spec(3, 100'000, 0.01) : spec(5, 100'000, 0.0001);
}

std::optional<std::string> symbolInFileName(std::string_view fileName) {
    for (std::size_t at = 0; at < fileName.size(); ++at) {
        const bool startsWord = isLetter(fileName[at]) && (at == 0 || !isLetter(fileName[at - 1]));
        if (const auto spec = startsWord ? builtinSymbol(fileName.substr(at)) : std::nullopt) {
            return spec->baseCurrency + spec->quoteCurrency;
        }
    }
    return std::nullopt;
}

bool sameInstrument(std::string_view a, std::string_view b) {
    return sameIgnoringCase(a, b) || (builtinSymbol(a) && pairIn(a) == pairIn(b));
}

} // namespace gb
