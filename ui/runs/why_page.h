#pragma once

#include "core/research/why.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/sheet.h"

namespace gb::ui {

Page whyPage(const research::Why& why, const DisplayZone& zone);

} // namespace gb::ui
