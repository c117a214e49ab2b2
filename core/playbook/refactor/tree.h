#pragma once

#include "core/document/document.h"

#include <functional>
#include <span>

/// Reads the tree of a playbook that may have any mistake in it: what is missing or of the wrong kind is just empty.
namespace gb::playbook {

/// Null if it is missing, `null` or `false`, which all mean absent.
const document::Node* memberOf(const document::Node& object, std::string_view key);
/// The items of a member that is an array.
std::span<const document::Node> childrenOf(const document::Node& object, std::string_view key);
/// The members of a member that is an object.
std::span<const document::Node> membersOf(const document::Node& object, std::string_view key);
/// A string member's value, or another plain value's spelling.
std::string_view textOf(const document::Node& object, std::string_view key);

std::string_view initialPhaseName(const document::Node& root);
std::string phasePointer(std::string_view phase);
/// A phase's transitions, its timeout and its `on_trade_closed`: all that has a `to`.
std::vector<const document::Node*> exitsOf(const document::Node& phase);
/// The indices of a phase's transitions, highest priority first.
std::vector<std::size_t> orderOfTrying(const document::Node& phase);
/// Calls `visit` for every value inside `node`, and itself, parents first.
void forEachValue(const document::Node& node, const std::function<void(const document::Node&)>& visit);
/// Whether a value inside a phase is an expression's text.
bool isExpression(const document::Node& node);

/// Where the graph keeps each phase's centre, as `[x, y]` under its name.
inline constexpr std::string_view positionsPointer = "/ui/positions";
/// Null if there are none.
const document::Node* savedPositions(const document::Node& root);

} // namespace gb::playbook
