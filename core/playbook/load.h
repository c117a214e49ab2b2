#pragma once

#include "core/document/finding.h"
#include "core/playbook/playbook.h"

namespace gb::playbook {

struct Loaded {
    std::shared_ptr<const document::Document> document;
    std::vector<document::Finding> findings;  ///< Errors and warnings, in the order of the text.
    std::shared_ptr<const Playbook> playbook; ///< Null if there is an error.
    /// As much as could be read, errors or not, for editors: never run it. Null if the text is not JSON.
    std::shared_ptr<const Playbook> asRead;
};

/// Reads, compiles and lints a playbook's JSON. `file` is only for messages.
Loaded load(std::string json, const std::string& file, const expr::ZoneLookup& findZone);

} // namespace gb::playbook
