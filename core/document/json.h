#pragma once

#include "core/document/finding.h"

namespace gb::document {

/// Reads the document's source, UTF-8 without a byte-order mark, into its tree. False, with a finding, when the text
/// is not JSON or passes a limit. A duplicate key is an error, but the rest is still read.
bool readJson(Document& document, Findings& findings);

/// Indented JSON with every key in its order and every number as it was spelt.
std::string writeJson(const Node& root);

/// `text` as a JSON string, with its quotes.
std::string jsonString(std::string_view text);

} // namespace gb::document
