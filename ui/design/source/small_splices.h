#pragma once

#include "core/document/splice.h"

#include <vector>

namespace gb::ui {

/// The same change as several that leave out the lines that stay, so that a caret or a fold between two changed places
/// survives. The last in the text comes first, so they can be applied in order.
std::vector<document::Splice> smallSplices(const document::Splice& whole);

} // namespace gb::ui
