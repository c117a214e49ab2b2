#pragma once

#include "core/base/problem.h"

#include <chrono>
#include <optional>

/// A conversation with a language model, whichever provider serves it.
namespace gb::ai {

enum class Provider : std::uint8_t { Anthropic, OpenAi };

struct Patience {
    int retries = 2;
    std::chrono::milliseconds firstWait{500}; ///< It doubles with each retry.
    std::chrono::milliseconds longestWait = std::chrono::minutes(1);
    std::chrono::milliseconds silence = std::chrono::minutes(5);
};

struct Endpoint {
    Provider provider = Provider::Anthropic;
    std::string url;
    std::string key; ///< A secret. It goes to that address and nowhere else.
    Patience patience;
};

/// The text with the key taken out, for anything that a server may have echoed.
std::string withoutKey(std::string text, const std::string& key);

struct Model {
    std::string id;
    std::int64_t mostTokens = 0; ///< Of one reply; 0 if the server does not say.
};

struct Turn {
    bool fromUser = true;
    std::string text;

    bool operator==(const Turn&) const = default;
};

struct Prompt {
    std::vector<std::string> stable; ///< Instructions that are the same from call to call, and so can be cached.
    std::string context;             ///< Instructions that change.
    std::vector<Turn> turns;         ///< The last is the user's.

    /// All of it, to be read or pasted into any chat.
    [[nodiscard]] std::string asText() const;
};

struct Usage {
    std::string model;
    std::optional<std::int64_t> promptTokens; ///< Nothing if the server did not say.
    std::optional<std::int64_t> replyTokens;
    std::int64_t milliseconds = 0;
};

enum class Ending : std::uint8_t {
    Finished,
    CutOff,     ///< At the limit of the reply or of the model's context.
    Declined,   ///< Its text is discarded.
    Incomplete, ///< The stream broke, fell silent, or gave no known reason for its end.
};

struct Reply {
    std::string text;
    Ending ending = Ending::Incomplete;
    std::optional<Problem> trouble; ///< For any ending but `Finished`.
    Usage usage;
};

} // namespace gb::ai
