#include "ui/data/pages.h"

#include "ui/shell/zone_picker.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QCoreApplication>

namespace gb::ui {
namespace {

struct DataWords {
    Q_DECLARE_TR_FUNCTIONS(DataWords)
};

void listUnder(Page& page, const QString& heading, const std::vector<std::string>& sentences, Tone tone) {
    if (!sentences.empty()) {
        page.heading(heading, tone);
    }
    for (const std::string& sentence : sentences) {
        page.sentence(toQt(sentence));
    }
}

/// Messages name a file by its whole path, which would fill a narrow page.
std::vector<std::string> withShortPaths(std::vector<std::string> sentences, const std::vector<std::string>& paths) {
    for (std::string& sentence : sentences) {
        for (const std::string& path : paths) {
            sentence = toQt(sentence).replace(toQt(path), toQt(path).section(u'/', -1)).toStdString();
        }
    }
    return sentences;
}

void describeQuality(Page& page, const workspace::Inspection& inspection) {
    page.heading(DataWords::tr("Quality"));
    if (std::ranges::all_of(inspection.quality, std::logical_not(), &workspace::QualityLine::count)) {
        page.sentence(DataWords::tr("Nothing odd was found."), Tone::Dim);
    }
    for (const workspace::QualityLine& line : inspection.quality) {
        if (line.count > 0) {
            page.sentence(DataWords::tr("%1: %2").arg(toQt(line.title), countText(line.count)));
        }
        for (const std::string& example : withShortPaths(line.examples, inspection.paths)) {
            page.sentence(toQt(example), Tone::Dim);
        }
    }
}

} // namespace

void describeImport(Page& page, const workspace::Inspection& inspection, const workspace::Merge* merge,
                    const ZonePicker& zone) {
    const History& history = *inspection.history;
    const DisplayZone shown = zone.zoneFor(history.clock);
    page.title(history.symbol.name.empty() ? DataWords::tr("No symbol") : toQt(history.symbol.name));
    page.figure(DataWords::tr("Layout"), toQt(inspection.layout()));
    page.figure(DataWords::tr("%1 bars").arg(toQt(nameOf(history.bars.timeframe))),
                countText(std::ssize(history.bars.time)));
    page.figure(DataWords::tr("First (%1)").arg(shown.name), shown.text(history.bars.time.front()));
    page.figure(DataWords::tr("Last"), shown.text(history.bars.time.back()));
    page.figure(DataWords::tr("Feed clock"), toQt(inspection.clockText()),
                inspection.clockIsAssumed() ? Tone::Warning : Tone::Plain);
    page.figure(DataWords::tr("Digits"), QString::number(history.symbol.digits));
    page.figure(DataWords::tr("Spread"), history.hasSpread ? DataWords::tr("in the file") : DataWords::tr("none"));
    std::vector<std::string> warnings = withShortPaths(inspection.warnings, inspection.paths);
    if (merge != nullptr) {
        listUnder(page, DataWords::tr("Conflicts with the stored bars"), merge->firstConflicts, Tone::Down);
        warnings.insert(warnings.end(), merge->warnings.begin(), merge->warnings.end());
    }
    listUnder(page, DataWords::tr("Warnings"), warnings, Tone::Warning);
    listUnder(page, DataWords::tr("Assumptions"), withShortPaths(inspection.assumptions, inspection.paths),
              Tone::Plain);
    describeQuality(page, inspection);
}

Page coveragePage(const workspace::StoredSymbol& stored, const ZonePicker& zone) {
    Page page;
    if (stored.problem) {
        listUnder(page, DataWords::tr("It cannot be read"), {stored.problem->describe()}, Tone::Down);
        return page;
    }
    const DisplayZone shown = zone.zoneFor(stored.clock);
    page.headingWithNote(DataWords::tr("Periods"), {shown.name, Tone::Dim});
    for (const auto& [first, last] : stored.periods) {
        page.sentence(DataWords::tr("%1 to %2").arg(shown.text(first), shown.text(last)));
    }
    if (stored.clockIsAssumed) {
        page.sentence(
            DataWords::tr("The feed clock was assumed. If it is another, delete the history and import it again."),
            Tone::Warning);
    }
    if (stored.lacksSomeSpreads) {
        page.sentence(DataWords::tr("Some of the bars have no spread."), Tone::Warning);
    }
    listUnder(page, DataWords::tr("Imported from"), stored.sources, Tone::Plain);
    return page;
}

} // namespace gb::ui
