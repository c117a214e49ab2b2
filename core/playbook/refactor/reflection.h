#pragma once

#include "core/playbook/playbook.h"

namespace gb::playbook {

/// The text with long for short, high for low, bull for bear and so on, in the same letter case.
std::string oppositeWords(std::string_view text);

/// What becomes of a value when the chart is turned upside down. One that turns becomes `sum` less its twin: 100 for
/// an RSI, 0 for a MACD. A price turns too, about a level that cancels out wherever prices are compared.
struct Symmetry {
    bool turns = false;
    double prices = 0; ///< How many prices are summed in it.
    double sum = 0;

    static constexpr Symmetry price() { return {true, 1, 0}; }
    bool operator==(const Symmetry&) const = default;
};

/// Rewrites a valid playbook's expressions so that they say of a falling market what they said of a rising one.
class Reflection {
public:
    struct Value {
        std::string text;
        bool sure = true; ///< False if it has no true opposite, as a fixed price has not.
    };
    struct Test {
        std::string left;
        std::string comparison;
        std::string right;
        bool sure = true;
    };

    explicit Reflection(const Playbook& playbook);

    /// For a place that needs a value of that symmetry.
    [[nodiscard]] Value of(const Formula& formula, Symmetry wanted) const;
    [[nodiscard]] Test of(const Rule& rule) const;

    struct Twin {
        std::string name; ///< Its own name, unless that has a side in it, as `swing_low` has.
        Symmetry symmetry;
        bool isSet = false; ///< Some action sets the variable.
    };
    /// One for each of the playbook's variables.
    [[nodiscard]] const std::vector<Twin>& twins() const { return twins_; }

private:
    const Playbook& playbook_;
    std::vector<Twin> twins_;
};

} // namespace gb::playbook
