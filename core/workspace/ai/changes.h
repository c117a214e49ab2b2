#pragma once

#include "core/workspace/ai/proposal.h"

namespace gb::workspace {

/// Every difference but those of the graph's layout.
std::vector<PlaybookChange> changesBetween(const document::Node& before, const document::Node& after);

/// Each finding's message, after its place as the differences name it.
std::vector<std::string> placedMessages(const playbook::Playbook& playbook,
                                        const std::vector<document::Finding>& findings);

/// On one line, with no spaces between its parts.
std::string compactJson(const document::Node& node);

} // namespace gb::workspace
