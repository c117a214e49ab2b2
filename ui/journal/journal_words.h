#pragma once

#include "core/workspace/stored/journal_filter.h"
#include "core/workspace/stored/kept_runs.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/record_table.h"
#include "ui/widgets/sheet.h"

#include <QCoreApplication>

/// The journal's tables and pages.
namespace gb::ui {

struct JournalWords {
    Q_DECLARE_TR_FUNCTIONS(JournalWords)
};

using SharedExtract = std::shared_ptr<const workspace::JournalExtract>;

/// `annotated` has the notes and tags as they are now; it and `zone` must outlive the columns.
std::vector<RecordTable::Column> entryColumns(const SharedExtract& extract, const workspace::Journal& annotated,
                                              const ZonePicker& zone);
std::vector<RecordTable::Column> runColumns(const std::vector<workspace::KeptRun>& runs);

/// `4 Feb 2025`, for a day as `dayOf` counts them.
QString dayText(std::int64_t day);
QString sideText(engine::Side side);
QString priceText(double price, const journal::Setup& setup);
QString lotsText(double lots);
QString exitText(const journal::Entry& entry);

/// `snapshots` may be null while they are being read.
Page entryPage(const journal::Entry& entry, const journal::Snapshots* snapshots, const DisplayZone& zone);
Page breakdownsPage(const journal::Analytics& analytics);
Page managementPage(const journal::Analytics& analytics);
Page conditionsPage(const journal::Analytics& analytics);

} // namespace gb::ui
