#pragma once

#include "core/base/problem.h"

#include <string_view>

/// Edits YAML text by pointer. Only the value's own characters change, so comments, key order and layout all survive,
/// and what is added follows the indentation and line ends around it.
namespace gb::document {

/// Replaces a value, or adds it with the parents that it lacks. A step `-` adds an item to a list.
/// `value` is YAML on one line.
Result<std::string> withYamlValue(std::string text, std::string_view pointer, std::string_view value);

/// Removes an item of a list.
Result<std::string> withoutYamlItem(std::string text, std::string_view pointer);

} // namespace gb::document
