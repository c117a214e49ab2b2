#pragma once

#include "core/journal/entry.h"
#include "ui/runs/run_scene.h"

namespace gb::ui {

/// For a trade that has no run. It is the scene's only one, with the id 0. It blocks.
Result<RunScene> sceneOfEntry(const std::string& folder, const journal::Entry& entry, const Progress& progress);

} // namespace gb::ui
