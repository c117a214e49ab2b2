#pragma once

#include "core/document/document.h"

namespace gb::playbook::assist {

/// The tree of JSON that may be half typed. A string ends with its line, a bare word is a null with that text, and a
/// key without a value has an empty span. A list or object that is never closed ends one byte past the text.
document::Node outline(std::string_view source);

/// The value of a JSON string that may lack its closing quote, with the place of each of its bytes in the source.
class Unquoted {
public:
    Unquoted(std::string_view source, document::Span string);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool closed() const { return closed_; }
    [[nodiscard]] document::Span inSource(document::Span part) const {
        return {places_[part.begin], places_[part.end]};
    }
    /// A place outside the string gives its nearer end.
    [[nodiscard]] std::size_t inText(std::size_t sourceOffset) const;

private:
    std::string text_;
    std::vector<std::size_t> places_; ///< One more than the text has bytes.
    bool closed_ = false;
};

} // namespace gb::playbook::assist
