#include "ui/review/why_panel.h"

#include "core/workspace/why.h"
#include "ui/runs/why_page.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sheet.h"

#include <QScrollBar>

namespace gb::ui {

using research::Why;

WhyPanel::WhyPanel(RunCursor& cursor, JobBar& jobs, QObject* parent)
    : QObject(parent),
      cursor_(cursor),
      job_(jobs.addBriefJob("whyJob", tr("Explaining the candle"), [this] { clear(nullptr); })),
      sheet_(new Sheet("whySheet", tr("Why"))),
      slot_(new ContentSlot(sheet_)) {
    connect(&cursor, &RunCursor::rested, this, &WhyPanel::follow);
}

QWidget* WhyPanel::widget() const {
    return slot_;
}

void WhyPanel::clear(QAction* action) {
    showHint(tr("Click any candle of a run to see why it traded or did not."), action);
}

void WhyPanel::showWarmUp() {
    showHint(tr("This candle is outside the run. Those before its start only warm the indicators up."));
}

void WhyPanel::showHint(const QString& hint, QAction* action) {
    job_->cancel();
    why_.reset();
    slot_->showHint(hint, action);
}

void WhyPanel::follow() {
    if (!cursor_.run()->replay) {
        showHint(tr("This run no longer reproduces, so its rules' values cannot be worked out. The conversation has "
                    "the events that were stored."));
        return;
    }
    if (cursor_.playing() && job_->running()) {
        return;
    }
    using Explained = Result<std::optional<Why>>;
    const auto explain = [run = cursor_.run(), symbol = cursor_.symbol(),
                          time = cursor_.time()](const Progress& /*progress*/) -> Explained {
        return workspace::explainCandle(*run, symbol, time, time + 1);
    };
    job_->start(explain, [this](const Explained& explained) {
        why_ = explained.value_or(std::nullopt);
        if (!why_) {
            showHint(explained ? tr("%1 has no bar at this tick, so nothing was decided for it.")
                                     .arg(toQt(cursor_.run()->report.symbols[cursor_.symbol()].name))
                               : toQt(explained.error().describe()));
            return;
        }
        restyle(zone_);
        sheet_->verticalScrollBar()->setValue(0);
        slot_->showContent();
    });
}

void WhyPanel::restyle(const DisplayZone& zone) {
    zone_ = zone;
    if (why_) {
        sheet_->setPage(whyPage(*why_, zone_));
    }
}

} // namespace gb::ui
