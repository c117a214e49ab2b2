#include "tests/support/terminal/mql/language.h"

#include "core/base/strings.h"

#include <fmt/core.h>

#include <bit>
#include <charconv>
#include <cmath>
#include <stdexcept>

namespace gb::mql {

string string::fromUtf8(std::string_view text) {
    std::u16string units;
    for (std::size_t at = 0; at < text.size();) {
        const auto lead = static_cast<uchar>(text[at++]);
        const int length = std::countl_one(lead);
        char32_t point = lead & (0x7FU >> length);
        for (int i = 1; i < length && at < text.size(); ++i) {
            point = (point << 6) | (static_cast<uchar>(text[at++]) & 0x3FU);
        }
        if (point > 0xFFFF) {
            units += static_cast<char16_t>(0xD7C0 + (point >> 10));
            point = 0xDC00 + (point & 0x3FF);
        }
        units += static_cast<char16_t>(point);
    }
    return string(std::move(units));
}

std::string string::utf8() const {
    std::string text;
    for (std::size_t at = 0; at < units_.size(); ++at) {
        char32_t point = units_[at];
        if (point < 0x80) {
            text += static_cast<char>(point);
            continue;
        }
        if (point >> 10 == 0x36 && at + 1 < units_.size() && units_[at + 1] >> 10 == 0x37) {
            point = ((point - 0xD7C0) << 10) + (units_[++at] & 0x3FFU);
        } else if (point >> 11 == 0x1B) {
            point = 0xFFFD;
        }
        const int trailing = point < 0x800 ? 1 : (point < 0x10000 ? 2 : 3);
        text += static_cast<char>((0xFF80U >> trailing) | (point >> (6 * trailing)));
        for (int i = trailing - 1; i >= 0; --i) {
            text += static_cast<char>(0x80 | ((point >> (6 * i)) & 0x3F));
        }
    }
    return text;
}

int StringLen(const string& string_value) {
    return static_cast<int>(string_value.units().size());
}

ushort StringGetCharacter(const string& string_value, int pos) {
    return pos >= 0 && pos < StringLen(string_value) ? string_value.units()[pos] : 0;
}

string StringSubstr(const string& string_value, int start_pos, int length) {
    const bool inside = start_pos >= 0 && start_pos < StringLen(string_value);
    return inside ? string(string_value.units().substr(start_pos, static_cast<std::size_t>(length))) : string();
}

int StringToCharArray(const string& text_string, Array<uchar>& array, int start, int count, uint codepage) {
    if (start != 0 || count != -1 || codepage != CP_UTF8) {
        throw std::logic_error("The shim converts only whole strings, to UTF-8");
    }
    const std::string bytes = text_string.utf8() + '\0';
    array.items.resize(std::max(array.items.size(), bytes.size()));
    std::ranges::copy(bytes, array.items.begin());
    return static_cast<int>(bytes.size());
}

string ShortToString(ushort symbol_code) {
    return string(std::u16string(1, symbol_code));
}

string IntegerToString(int64_t number) {
    return string::fromUtf8(std::to_string(number));
}

string DoubleToString(double value, int digits) {
    return string::fromUtf8(fmt::format("{:.{}f}", value, digits));
}

int64_t StringToInteger(const string& value) {
    const std::string text = value.utf8();
    int64_t number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
}

double StringToDouble(const string& value) {
    return parseNumber(value.utf8()).value_or(0);
}

double NormalizeDouble(double value, int digits) {
    const double scale = std::pow(10, digits);
    return std::round(value * scale) / scale;
}

double MathAbs(double value) {
    return std::abs(value);
}

double MathMin(double value1, double value2) {
    return std::min(value1, value2);
}

double MathRound(double value) {
    return std::round(value);
}

bool MathIsValidNumber(double number) {
    return std::isfinite(number);
}

string nameInList(std::string_view names, int index) {
    for (; index > 0; --index) {
        names.remove_prefix(names.find(',') + 1);
    }
    return string::fromUtf8(trimmed(names.substr(0, names.find(','))));
}

} // namespace gb::mql
