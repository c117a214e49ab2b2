#pragma once

#include "ui/shell/view.h"

namespace gb::ui {

/// The manual, the diagnostics and About, with shortcuts that work anywhere in `window`.
QMenu* makeHelpMenu(QMainWindow& window, const Preferences& preferences, JobBar& jobs);

} // namespace gb::ui
