#pragma once

#include "core/document/finding.h"

namespace gb::document {

/// Where a JSON parser gave up.
struct JsonStop {
    std::string_view source;
    std::size_t goodUntil = 0; ///< The end of the last token that it accepted.
    std::size_t stoppedAt = 0; ///< The last byte that it read.
    char closer = '\0';        ///< The bracket that would close the innermost open value, if any.
    bool afterKey = false;
};

/// Adds a `syntax` finding in the words of someone who edits the file by hand.
void explainJsonError(const JsonStop& stop, Findings& findings);

} // namespace gb::document
