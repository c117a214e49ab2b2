#pragma once

#include "core/workspace/history/store.h"
#include "ui/widgets/sheet.h"

namespace gb::ui {

class ZonePicker;

/// Adds how one symbol's files were read and, with a `merge`, what importing them would do.
void describeImport(Page& page, const workspace::Inspection& inspection, const workspace::Merge* merge,
                    const ZonePicker& zone);

/// A stored symbol's periods and where they came from.
Page coveragePage(const workspace::StoredSymbol& stored, const ZonePicker& zone);

} // namespace gb::ui
