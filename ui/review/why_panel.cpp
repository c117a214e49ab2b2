#include "ui/review/why_panel.h"

#include "core/workspace/why.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/sheet.h"

#include <QScrollBar>

namespace gb::ui {
namespace {

using research::Why;

Page whyPage(const Why& why, const DisplayZone& zone) {
    Page page;
    page.title(toQt(why.headline));
    page.sentence(zone.text(why.time) + QStringLiteral(" · ") + toQt(why.context), Tone::Dim);
    for (const std::string& event : why.events) {
        page.sentence(toQt(event));
    }
    for (const Why::Check& check : why.checks) {
        constexpr std::array tones{Tone::Up, Tone::Dim, Tone::Warning, Tone::Dim};
        page.headingWithNote(toQt(check.title), {toQt(check.outcome), tones[static_cast<std::size_t>(check.verdict)]});
        for (const Why::Line& line : check.lines) {
            page.checkItem({line.passed, line.depth, toQt(line.description), toQt(line.comparison), toQt(line.remark)});
        }
    }
    return page;
}

} // namespace

WhyPanel::WhyPanel(JobBar& jobs, QObject* parent)
    : QObject(parent),
      job_(jobs.addJob("whyJob", tr("Explaining the candle"), [this] { clear(nullptr); })),
      sheet_(new Sheet("whySheet", tr("Why"))),
      slot_(new ContentSlot(sheet_)) {}

QWidget* WhyPanel::widget() const {
    return slot_;
}

void WhyPanel::clear(QAction* action) {
    job_->cancel();
    why_.reset();
    slot_->showHint(tr("Click any candle of a run to see why it traded or did not."), action);
}

void WhyPanel::explain(const std::shared_ptr<const workspace::Backtest>& run, std::size_t symbol, UtcSeconds from,
                       UtcSeconds until) {
    using Explained = Result<std::optional<Why>>;
    job_->start(
        [=](const Progress& /*progress*/) -> Explained { return workspace::explainCandle(*run, symbol, from, until); },
        [this](const Explained& explained) {
            why_ = explained.value_or(std::nullopt);
            if (!why_) {
                slot_->showHint(explained
                                    ? tr("This candle is before the run's start, so it only warmed the indicators up.")
                                    : toQt(explained.error().describe()),
                                nullptr);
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
