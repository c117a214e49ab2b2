#pragma once

#include "core/playbook/playbook.h"
#include "core/research/conversation/details.h"
#include "core/research/conversation/message.h"

namespace gb::research {

/// Adds messages about one symbol, or about the account, to an exchange.
struct Speaker {
    const playbook::Playbook& playbook;
    const SymbolSpec& symbol;
    std::optional<std::size_t> symbolIndex;
    bool withDetails = false;
    std::vector<Message>& messages;

    [[nodiscard]] Details details() const { return Details(withDetails); }

    void say(MessageType type, std::string summary, const Details& facts, std::string rationale = {}) const {
        messages.push_back({type, symbolIndex, std::move(summary), std::move(rationale), facts.object()});
    }
};

} // namespace gb::research
