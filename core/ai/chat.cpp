#include "core/ai/chat.h"

namespace gb::ai {

std::string withoutKey(std::string text, const std::string& key) {
    // Local servers take a dummy such as "none", which is no secret and may well be a word of the text.
    constexpr std::size_t shortestSecret = 8;
    if (key.size() >= shortestSecret) {
        for (std::size_t at = text.find(key); at != std::string::npos; at = text.find(key, at)) {
            text.replace(at, key.size(), "[key]");
        }
    }
    return text;
}

std::string Prompt::asText() const {
    std::string text;
    for (const std::string& block : stable) {
        text += block + "\n\n";
    }
    text += context.empty() ? "" : context + "\n\n";
    text += "# Conversation\n";
    for (const Turn& turn : turns) {
        text += (turn.fromUser ? "\n## User\n\n" : "\n## Assistant\n\n") + turn.text + '\n';
    }
    return text;
}

} // namespace gb::ai
