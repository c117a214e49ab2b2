#include "ui/runs/why_page.h"

#include "ui/widgets/controls.h"

#include <array>

namespace gb::ui {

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

} // namespace gb::ui
