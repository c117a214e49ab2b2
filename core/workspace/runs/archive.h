#pragma once

#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

/// Values as bytes, the same on every platform and with every library, since runs are known by a hash of them.
/// Whole numbers are zigzag varints, doubles are their eight bytes, and a list starts with its length.
/// A struct takes part through `fields(archive, value)`, and an enum through `isValid(Tag, value)`.
namespace gb::workspace::archive {

struct Tag {};

class Writer {
public:
    template <typename... Values>
    void operator()(const Values&... values) {
        (put(values), ...);
    }

    std::string bytes;

private:
    template <typename Value>
    void put(const Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            const auto whole = static_cast<std::int64_t>(value);
            auto rest = static_cast<std::uint64_t>(whole) << 1U ^ (whole < 0 ? ~std::uint64_t{0} : 0);
            for (; rest >= 0x80; rest >>= 7U) {
                bytes.push_back(static_cast<char>(rest | 0x80U));
            }
            bytes.push_back(static_cast<char>(rest));
        } else if constexpr (!std::is_empty_v<Value>) {
            // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): one list of fields serves both directions.
            fields(*this, const_cast<Value&>(value));
        }
    }
    void put(double value) {
        for (unsigned shift = 0; shift < 64; shift += 8) {
            bytes.push_back(static_cast<char>(std::bit_cast<std::uint64_t>(value) >> shift));
        }
    }
    void put(std::string_view text) {
        put(text.size());
        bytes += text;
    }
    void put(const std::string& text) { put(std::string_view(text)); }
    template <typename Value>
    void put(const std::optional<Value>& value) {
        put(value.has_value());
        if (value) {
            put(*value);
        }
    }
    template <typename First, typename Second>
    void put(const std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }
    template <typename Value>
    void put(const std::vector<Value>& values) {
        put(values.size());
        for (const Value& value : values) {
            put(value);
        }
    }
    template <typename Key, typename Value>
    void put(const std::map<Key, Value>& values) {
        put(std::vector<std::pair<Key, Value>>(values.begin(), values.end()));
    }
    template <typename... Kinds>
    void put(const std::variant<Kinds...>& value) {
        put(value.index());
        std::visit([this](const auto& kind) { this->put(kind); }, value);
    }
};

/// What the `string_view`s that were read point into.
using Texts = std::set<std::string, std::less<>>;

/// Once the bytes turn out wrong it reads only zeros, so the caller checks `finished()` at the end.
class Reader {
public:
    /// `texts` is needed only for `string_view`s.
    explicit Reader(std::string_view bytes, Texts* texts = nullptr) : rest_(bytes), texts_(texts) {}

    template <typename... Values>
    void operator()(Values&... values) {
        (get(values), ...);
    }

    void keepTextsIn(Texts& texts) { texts_ = &texts; }

    /// A list's length, which the bytes that are left can hold.
    std::size_t count() {
        const auto length = static_cast<std::uint64_t>(whole());
        return require(length <= rest_.size()) ? length : 0;
    }

    bool require(bool condition) {
        if (!condition) {
            sound_ = false;
            rest_ = {};
        }
        return condition;
    }

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] bool finished() const { return sound_ && atEnd(); }

private:
    std::uint64_t byte() {
        const auto next = require(!rest_.empty()) ? static_cast<unsigned char>(rest_.front()) : 0U;
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        return next;
    }
    std::int64_t whole() {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; require(shift < 64); shift += 7) {
            const std::uint64_t next = byte();
            bits |= (next & 0x7FU) << shift;
            if (next < 0x80) {
                break;
            }
        }
        return static_cast<std::int64_t>(bits >> 1U ^ (0 - (bits & 1U)));
    }
    std::string_view text() {
        const std::size_t length = count();
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(length);
        return taken;
    }

    template <typename Value>
    void get(Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(whole());
        } else if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(whole());
            require(isValid(Tag{}, value));
        } else if constexpr (!std::is_empty_v<Value>) {
            fields(*this, value);
        }
    }
    void get(double& value) {
        std::uint64_t bits = 0;
        for (unsigned shift = 0; shift < 64; shift += 8) {
            bits |= byte() << shift;
        }
        value = std::bit_cast<double>(bits);
    }
    void get(std::string& value) { value = text(); }
    void get(std::string_view& value) { value = *texts_->emplace(text()).first; }
    template <typename Value>
    void get(std::optional<Value>& value) {
        value.reset();
        if (whole() != 0) {
            value = Value{};
            get(*value);
        }
    }
    template <typename First, typename Second>
    void get(std::pair<First, Second>& pair) {
        (*this)(pair.first, pair.second);
    }
    template <typename Value>
    void get(std::vector<Value>& values) {
        values.clear();
        for (std::size_t left = count(); left > 0 && sound_; --left) {
            get(values.emplace_back());
        }
    }
    template <typename Key, typename Value>
    void get(std::map<Key, Value>& values) {
        std::vector<std::pair<Key, Value>> pairs;
        get(pairs);
        values = {pairs.begin(), pairs.end()};
    }
    template <typename... Kinds>
    void get(std::variant<Kinds...>& value) {
        const std::int64_t wanted = whole();
        std::int64_t index = 0;
        require(((index++ == wanted && (get(std::get<Kinds>(value = Kinds{})), true)) || ...));
    }

    std::string_view rest_;
    Texts* texts_;
    bool sound_ = true;
};

} // namespace gb::workspace::archive
