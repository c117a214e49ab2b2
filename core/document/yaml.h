#pragma once

#include "core/document/finding.h"

namespace gb::document {

/// Reads the document's source, UTF-8 without a byte-order mark, into its tree. False, with a finding, when the text
/// is not YAML or passes a limit. A duplicate key is an error, but the rest is still read.
///
/// Keys are lowered. Every plain value but null is a `String`, since only its reader knows whether `10:00`, `1.0` or
/// `no` is a time, a number, a flag or a word. What an alias stands for has the alias's place.
bool readYaml(Document& document, Findings& findings);

} // namespace gb::document
