#pragma once

#include "core/workspace/ai/advice.h"

/// The workspace's chats: one for each playbook id, and one under the empty id for a playbook that is still to be
/// built. These functions block. Any thread may call them, and those that only read create nothing on disk.
namespace gb::workspace {

/// A question and what came of it.
struct ChatExchange {
    enum class Decision : std::uint8_t { Open, Applied, Dismissed };

    std::int64_t key = 0;
    UtcSeconds askedAt = 0;
    std::string question; ///< As it was sent, with a trade's explanation.
    Advice::Outcome outcome = Advice::Outcome::Answered;
    std::string words;
    std::string trouble;
    ai::Usage usage;
    std::vector<Period> seen;
    std::optional<Proposal> proposal;
    Decision decision = Decision::Open;
};

/// A playbook that still lacks its id must not share the chat of those that are to be built.
inline std::string chatIdOf(const playbook::Playbook& playbook) {
    return playbook.id.empty() ? "?" : playbook.id;
}

/// With no key yet.
ChatExchange exchangeOf(const Advice& advice);

/// The oldest first.
Result<std::vector<ChatExchange>> readChat(const std::string& folder, const std::string& playbookId);
/// A proposal that was not applied stays open here, for the chat panel to show.
Result<ChatExchange> addToChat(const std::string& folder, const std::string& playbookId, const Advice& advice,
                               ChatExchange::Decision decision = ChatExchange::Decision::Open);
/// All that was sent for that exchange.
Result<std::string> readSentPrompt(const std::string& folder, std::int64_t exchange);
Result<void> decideProposal(const std::string& folder, std::int64_t exchange, ChatExchange::Decision decision);
/// When a playbook gets its id, or another.
Result<void> moveChat(const std::string& folder, const std::string& fromId, const std::string& toId);
Result<void> clearChat(const std::string& folder, const std::string& playbookId);

/// The last twenty exchanges, if they were answered, as the history for the next question.
std::vector<ChatTurn> turnsOf(const std::vector<ChatExchange>& chat);

} // namespace gb::workspace
