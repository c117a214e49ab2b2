#pragma once

#include <string>
#include <string_view>

namespace gb::document {

/// One stretch of a text, replaced. `at` counts bytes.
struct Splice {
    std::size_t at = 0;
    std::string removed;
    std::string inserted;

    [[nodiscard]] bool empty() const { return removed == inserted; }
    [[nodiscard]] Splice inverse() const { return {at, inserted, removed}; }
    void applyTo(std::string& text) const { text.replace(at, removed.size(), inserted); }
};

/// The shortest splice that turns one text into the other without parting a UTF-8 character or a CR LF.
Splice difference(std::string_view before, std::string_view after);

} // namespace gb::document
