#include "core/workspace/html/report_sections.h"
#include "ui/review/pages.h"
#include "ui/runs/run_choice.h"
#include "ui/widgets/controls.h"

namespace gb::ui {
namespace {

class ReportWriter {
    Q_DECLARE_TR_FUNCTIONS(ReportWriter)
};

Tone toneFor(workspace::ReportTone tone) {
    constexpr std::array tones{Tone::Plain, Tone::Dim, Tone::Up, Tone::Down, Tone::Warning};
    return tones[static_cast<std::size_t>(tone)];
}

void addSection(Page& page, const workspace::ReportSection& section) {
    page.heading(toQt(section.title), toneFor(section.tone));
    std::vector<Page::Cell> cells;
    cells.reserve(section.columns.size());
    for (const std::string& column : section.columns) {
        cells.push_back({toQt(column), Tone::Dim});
    }
    if (!cells.empty()) {
        page.row(cells);
    }
    for (const std::vector<workspace::ReportCell>& row : section.rows) {
        cells.clear();
        for (const workspace::ReportCell& cell : row) {
            cells.push_back({toQt(cell.text), toneFor(cell.tone)});
        }
        page.row(cells);
    }
    for (const std::string& sentence : section.sentences) {
        page.sentence(toQt(sentence));
    }
}

} // namespace

Page reportPage(const workspace::Backtest& run, const DisplayZone& zone) {
    const sim::Report& report = run.report;
    Page page(runFlags());
    page.title(toQt(run.playbook->name).left(200));
    page.sentence(ReportWriter::tr("%1 to %2").arg(zone.text(report.firstBar), zone.text(report.lastBar)), Tone::Dim);
    for (const std::string& notice : report.notices) {
        page.sentence(toQt(notice), Tone::Warning);
    }
    if (const std::size_t warnings = report.warnings.size() + run.lintWarnings.size(); warnings > 0) {
        page.sentence(ReportWriter::tr("Warnings, listed below: %1").arg(warnings), Tone::Warning);
    }
    for (const workspace::ReportSection& section : workspace::reportSections(run)) {
        addSection(page, section);
    }
    return page;
}

} // namespace gb::ui
