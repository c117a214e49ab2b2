#pragma once

#include "core/workspace/backtest.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/sheet.h"

namespace gb::ui {

/// One trade's figures, and what was done to it on the way.
Page tradePage(const workspace::Backtest& run, std::size_t index, const DisplayZone& zone);

/// All of a run's report but its trades and its equity curve.
Page reportPage(const workspace::Backtest& run, const DisplayZone& zone);

} // namespace gb::ui
