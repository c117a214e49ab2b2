#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// MQL5's own types, and those of its functions that need no terminal. Where MQL5 converts with a warning, these do not.
namespace gb::mql {

using std::int64_t;
using std::uint64_t;
using uchar = std::uint8_t;
using ushort = std::uint16_t;
using uint = std::uint32_t;
enum class datetime : int64_t {};

/// UTF-16.
class string {
public:
    string() = default;
    explicit string(std::u16string units) : units_(std::move(units)) {}
    static string fromUtf8(std::string_view text);

    /// Half of a surrogate pair becomes U+FFFD, as on Windows.
    [[nodiscard]] std::string utf8() const;
    [[nodiscard]] const std::u16string& units() const { return units_; }

    void operator+=(const string& more) { units_ += more.units_; }
    friend string operator+(string left, const string& right) {
        left += right;
        return left;
    }
    bool operator==(const string&) const = default;

private:
    std::u16string units_;
};

/// A dynamic array. An index out of range ends an MQL5 program; here it throws.
template <typename T>
struct Array {
    Array() = default;
    Array(const Array&) = delete;
    Array& operator=(const Array&) = delete;

    T& operator[](int index) { return items.at(static_cast<std::size_t>(index)); }
    const T& operator[](int index) const { return items.at(static_cast<std::size_t>(index)); }

    std::vector<T> items;
};

template <typename T>
int ArraySize(const Array<T>& array) {
    return static_cast<int>(array.items.size());
}

template <typename T>
int ArrayResize(Array<T>& array, int new_size, int /*reserve_size*/ = 0) {
    array.items.resize(static_cast<std::size_t>(new_size));
    return new_size;
}

template <typename T>
bool ArraySort(Array<T>& array) {
    std::ranges::sort(array.items);
    return true;
}

template <typename T>
void ZeroMemory(T& variable) {
    variable = T{};
}

inline constexpr uint CP_UTF8 = 65001;

int StringLen(const string& string_value);
ushort StringGetCharacter(const string& string_value, int pos);
string StringSubstr(const string& string_value, int start_pos, int length = -1);
int StringToCharArray(const string& text_string, Array<uchar>& array, int start, int count, uint codepage);
string ShortToString(ushort symbol_code);
string IntegerToString(int64_t number);
string DoubleToString(double value, int digits);
int64_t StringToInteger(const string& value);
double StringToDouble(const string& value);
double NormalizeDouble(double value, int digits);
double MathAbs(double value);
double MathMin(double value1, double value2);
double MathRound(double value);
bool MathIsValidNumber(double number);

/// The name at `index` in a list with commas.
string nameInList(std::string_view names, int index);

} // namespace gb::mql
