#pragma once

#include "core/playbook/assist/declared.h"

namespace gb::playbook::assist {

enum class Holds : std::uint8_t {
    Unknown,
    Text,
    Number,
    Flag,
    Choice,
    Timeframe,
    Indicator, ///< A name from the catalog.
    Phase,
    Variable,
    Expression,
    Params,
    Object,
    List,
    Named, ///< An object whose keys are the user's names.
};

struct Shape;

/// A key of the playbook format, as completion, help and the forms present it.
struct Key {
    std::string_view name;
    const Shape* shape = nullptr;
    const char* label = ""; ///< These two are for `Text::tr`.
    const char* help = "";
    std::string fallback; ///< What is in force without it, where that is one plain value.
    bool required = false;

    /// The help, with the fallback.
    [[nodiscard]] std::string meaning() const;
};

struct Shape {
    Holds holds = Holds::Unknown;
    std::vector<Key> keys;
    const Shape* item = nullptr; ///< Of a list, or of what is named.
    std::vector<std::string> choices;

    [[nodiscard]] const Key* find(std::string_view key) const;
    /// The shape of a member or an item.
    [[nodiscard]] const Shape& inner(std::string_view key) const;
    /// An `{"expr": …}`.
    [[nodiscard]] bool isComputed() const { return keys.size() == 1 && keys.front().name == "expr"; }
};

const Shape& playbookShape();
/// By JSON pointer.
const Shape& shapeAt(std::string_view pointer);

/// The texts that a value of this shape can be; none if it is not picked from a list.
std::vector<Declared::Name> choicesOf(const Shape& shape, const Declared& declared);

} // namespace gb::playbook::assist
