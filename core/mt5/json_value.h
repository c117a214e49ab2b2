#pragma once

#include <nlohmann/json.hpp>

#include <initializer_list>
#include <limits>

namespace gb::mt5 {

/// Ends the reading of a message; it never leaves the reader.
struct Malformed {};

inline void require(bool holds) {
    if (!holds) {
        throw Malformed();
    }
}

/// A view of parsed JSON whose every accessor checks the kind and the range.
class JsonValue {
public:
    explicit JsonValue(const nlohmann::json& value) : value_(&value) {}

    JsonValue operator[](std::string_view key) const {
        const auto found = value_->find(key);
        require(found != value_->end());
        return JsonValue(*found);
    }
    [[nodiscard]] bool has(std::string_view key) const { return value_->contains(key); }
    [[nodiscard]] bool isNull() const { return value_->is_null(); }

    [[nodiscard]] std::vector<JsonValue> items() const {
        require(value_->is_array());
        return {value_->begin(), value_->end()};
    }
    [[nodiscard]] const std::string& text() const {
        require(value_->is_string());
        return value_->get_ref<const std::string&>();
    }
    [[nodiscard]] bool flag() const {
        require(value_->is_boolean());
        return value_->get<bool>();
    }
    [[nodiscard]] std::int64_t whole(std::int64_t least = 0,
                                     std::int64_t most = std::numeric_limits<std::int64_t>::max() - 1) const {
        require(value_->is_number_integer());
        const auto number = value_->get<std::int64_t>();
        require(number >= least && number <= most && (number >= 0 || !value_->is_number_unsigned()));
        return number;
    }
    [[nodiscard]] double decimal() const {
        require(value_->is_number() && std::abs(value_->get<double>()) < 1e15);
        return value_->get<double>();
    }
    [[nodiscard]] double positive() const {
        require(decimal() > 0);
        return decimal();
    }

    /// A name that is not listed is malformed, unless there is an `other`.
    template <typename T>
    [[nodiscard]] T choice(std::initializer_list<std::pair<std::string_view, T>> names,
                           std::optional<T> other = {}) const {
        for (const auto& [name, meaning] : names) {
            if (name == text()) {
                return meaning;
            }
        }
        require(other.has_value());
        return *other;
    }

private:
    const nlohmann::json* value_;
};

} // namespace gb::mt5
