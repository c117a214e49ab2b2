#pragma once

#include "core/ai/chat.h"
#include "core/base/progress.h"

namespace gb::workspace {

using AiProvider = ai::Provider;

/// Which model to ask. It holds no secret.
struct AiSettings {
    AiProvider provider = AiProvider::Anthropic;
    std::string url;        ///< Empty for Anthropic's own.
    std::string buildModel; ///< Either may be empty, for the usual one.
    std::string refineModel;

    [[nodiscard]] std::string address() const;
    /// The key's name among the `Secrets`. It holds the server's, so a key never follows a changed address.
    [[nodiscard]] std::string keyName() const;
    /// The environment variable that can hold the key.
    [[nodiscard]] std::string keyVariable() const;
    /// Empty if that is not set.
    [[nodiscard]] std::string keyFromEnvironment() const;

    bool operator==(const AiSettings&) const = default;
};

/// All that a call needs. It is never stored.
struct AiAccess {
    AiSettings settings;
    std::string key;
    ai::Patience patience;

    [[nodiscard]] ai::Endpoint endpoint() const { return {settings.provider, settings.address(), key, patience}; }
    /// What is still to be set before a model can be asked. It contacts nothing.
    [[nodiscard]] Result<void> ready() const;
};

/// The workspace's, with GLASSBOX_AI_PROVIDER, GLASSBOX_AI_URL and GLASSBOX_AI_MODEL in their place where set. Blocks.
Result<AiSettings> readAiSettings(const std::string& folder);
Result<void> saveAiSettings(const std::string& folder, const AiSettings& settings);

/// The settings, with the key from the environment or else the keychain; having none is no problem yet. It blocks, and
/// is for the main thread of a program that has no event loop running.
Result<AiAccess> awaitAiAccess(const std::string& folder);

/// Asks the server for its models, which also tests the address and the key. Blocks.
Result<std::vector<std::string>> listAiModels(const AiAccess& access, const Progress& progress = {});

} // namespace gb::workspace
