#pragma once

#include "core/ai/chat.h"
#include "core/base/progress.h"

/// Calls to a provider. They block on any thread, but need a QCoreApplication. Nothing they give holds the key.
namespace gb::ai {

/// Whether the address and the key can be used at all. It contacts nothing.
Result<void> checkEndpoint(const Endpoint& endpoint);

Result<std::vector<Model>> listModels(const Endpoint& endpoint, const Progress& progress = {});

enum class Task : std::uint8_t { Build, Refine };

/// The model with the id that was typed, listed or not; with no id, the usual one for the task.
Result<Model> chooseModel(const Endpoint& endpoint, const std::string& typedId, Task task,
                          const Progress& progress = {});

/// The problem is for a request that was refused or cancelled. Once a reply has begun, its ending tells how it went.
Result<Reply> ask(const Endpoint& endpoint, const Model& model, const Prompt& prompt, const Progress& progress = {},
                  const std::function<void(const std::string& textSoFar)>& grown = {});

} // namespace gb::ai
