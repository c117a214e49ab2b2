#pragma once

#include "core/base/problem.h"
#include "core/document/document.h"

#include <span>

namespace gb::playbook {
struct Playbook;
}

namespace gb::rulebook {
struct Rulebook;
}

namespace gb::research {

/// A number in a document that a sweep can vary.
struct Knob {
    enum class File : std::uint8_t { Playbook, Rulebook };

    std::string path;    ///< Its usual name.
    std::string context; ///< What it belongs to, in a few words.
    double value = 0;
    bool whole = false;
    std::string pointer;     ///< The document may leave it out, and so have the default.
    std::size_t ordinal = 0; ///< Which of an expression's numbers it is, from 1; 0 for a plain number.
    std::vector<std::string> otherPaths;
    File file = File::Playbook;
};

/// Indicators' parameters, variables and risk limits first, then every other number, those in expressions too.
std::vector<Knob> knobsOf(const playbook::Playbook& playbook);
/// Each is `rules.` and its keys. A rulebook that only gates a playbook has fewer that matter.
std::vector<Knob> knobsOf(const rulebook::Rulebook& rulebook, bool tradesAlone);

/// The knob of each path. Two paths to one number are refused.
Result<std::vector<Knob>> findKnobs(const std::vector<Knob>& all, const std::vector<std::string>& paths);

/// A document's text with holes where some numbers were.
class Stencil {
public:
    Stencil() = default;
    /// Every knob of this file must be in the document.
    Stencil(const document::Document& document, const std::vector<Knob>& knobs, Knob::File file);

    [[nodiscard]] const std::string& source() const { return source_; }
    /// One value for each knob, in their order.
    [[nodiscard]] std::string filled(std::span<const double> values) const;

private:
    struct Hole {
        document::Span span;
        std::size_t knob = 0;
    };

    std::string source_;
    std::vector<Hole> holes_; ///< In the order of the text.
};

/// These write the defaults that the file leaves out into its text, and cut the holes.
Result<Stencil> stencilOf(const playbook::Playbook& playbook, const std::vector<Knob>& knobs);
Result<Stencil> stencilOf(const rulebook::Rulebook& rulebook, const std::vector<Knob>& knobs);

} // namespace gb::research
