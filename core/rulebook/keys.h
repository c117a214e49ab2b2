#pragma once

#include "core/rulebook/rulebook.h"

#include <functional>
#include <optional>
#include <variant>

/// The keys of a rulebook's file: one table for reading, for the forms and for the editor's help.
namespace gb::rulebook {

/// What a key holds, and where in the rules that goes.
namespace holds {

struct Section {};
struct Flag {
    bool* value;
};
struct Whole {
    int* value;
    int lowest;
    int highest;
};
struct Number {
    double* value;
    double lowest;
    double highest;
    bool share = false; ///< It may be written as a percentage.
};
struct Words {
    std::string* value;
};
struct TimeOfDay {
    int* minute;
};
struct Zone {
    std::string* name;
};
struct Choice {
    std::vector<std::string> names;
    std::size_t chosen = 0;
    std::function<void(std::size_t)> choose;
};
struct Choices {
    std::vector<std::string> names;
    std::array<bool, 3>* chosen;
};
struct Range {
    std::array<double, 2>* ends;
};
struct Windows {
    std::vector<Window>* all;
};

} // namespace holds

struct Key {
    std::string_view name;
    const char* label = ""; ///< These two are for `Text::tr`.
    const char* meaning = "";
    std::variant<holds::Section, holds::Flag, holds::Whole, holds::Number, holds::Words, holds::TimeOfDay, holds::Zone,
                 holds::Choice, holds::Choices, holds::Range, holds::Windows>
        holds;
    std::vector<Key> members; ///< Of a section, or of each window.

    template <typename Holds>
    [[nodiscard]] const Holds* as() const {
        return std::get_if<Holds>(&holds);
    }
    /// Null if it has no such member.
    [[nodiscard]] const Key* find(std::string_view member) const;
    [[nodiscard]] std::vector<std::string> memberNames() const;
    /// Its value as YAML on one line; empty for a section.
    [[nodiscard]] std::string spelt() const;
};

/// The file as a whole, pointing into `rules`.
Key keysOf(Rules& rules);
Key keysOf(Window& window);
/// The same for the defaults, which must only be read.
const Key& defaultKeys();

/// In any letter case, with spaces or hyphens for underscores, and `1H` for `H1`.
std::optional<std::size_t> findChoice(const std::vector<std::string>& names, std::string_view text);
/// `true`, `yes` or `on`, or their opposites, in any letter case.
std::optional<bool> parseFlag(std::string_view text);

} // namespace gb::rulebook
