#pragma once

#include "core/document/document.h"

/// JSON pointers (RFC 6901), such as `/phases/idle/transitions/0`. The empty one is the root.
namespace gb::document {

std::string childPointer(std::string_view parent, std::string_view key);
std::string childPointer(std::string_view parent, std::size_t index);
/// The root is its own parent.
std::string parentPointer(std::string_view pointer);
/// Its keys and indices, unescaped.
std::vector<std::string> pointerSteps(std::string_view pointer);
/// Whether it is `outer` or lies inside it.
bool isWithin(std::string_view pointer, std::string_view outer);

/// Null when there is no such value.
const Node* findNode(const Node& root, std::string_view pointer);
/// The pointer itself if it leads to a value, else the longest start of it that does.
std::string nearestPointer(const Node& root, std::string_view pointer);

} // namespace gb::document
