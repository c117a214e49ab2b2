#include "core/workspace/history/inspection.h"

#include "core/base/text.h"

namespace gb::workspace {

Inspection inspectionOf(importers::LoadedHistory loaded, std::vector<std::string> paths) {
    using enum importers::Oddity;
    struct Kind {
        importers::Oddity oddity;
        const char* key;
        const char* title;
    };
    constexpr auto kinds = std::to_array<Kind>({
        {Gap, "gaps", Text::trLater("Gaps, besides weekends and daily breaks")},
        {Duplicate, "duplicates", Text::trLater("Duplicates, left out")},
        {Conflict, "conflicts", Text::trLater("Times with two sets of values")},
        {OutOfOrder, "out_of_order", Text::trLater("Rows out of order, put in place")},
        {Impossible, "impossible", Text::trLater("Impossible prices")},
        {OutsideBar, "outside_bar", Text::trLater("Opens or closes outside their bar, kept")},
        {Spike, "spikes", Text::trLater("Spikes, kept")},
        {Unreadable, "unreadable", Text::trLater("Unreadable rows, left out")},
        {NoPrices, "no_prices", Text::trLater("Rows without prices, left out")},
        {Filler, "filler", Text::trLater("Flat bars without volume, kept")},
    });
    Inspection inspection{std::make_shared<const History>(std::move(loaded.history)), std::move(paths),
                          std::move(loaded.understanding), std::move(loaded.assumptions), std::move(loaded.warnings)};
    for (const auto& [oddity, key, title] : kinds) {
        inspection.quality.push_back(
            {key, Text::tr(title), loaded.quality[oddity].count, loaded.quality[oddity].examples});
    }
    return inspection;
}

std::string Inspection::layout() const {
    if (understanding.vendor.empty()) {
        return understanding.ticks > 0 ? Text::tr("Ticks") : Text::tr("Bars");
    }
    return understanding.ticks > 0 ? Text::tr("{0} ticks", understanding.vendor)
                                   : Text::tr("{0} bars", understanding.vendor);
}

std::string Inspection::clockText() const {
    const std::string& name = history->clock.name();
    switch (understanding.clockBasis) {
    case ClockBasis::Chosen: return Text::tr("{0}, as given", name);
    case ClockBasis::File: return Text::tr("{0}, from the file", name);
    case ClockBasis::Vendor: return Text::tr("{0}, the vendor's", name);
    case ClockBasis::Weekends: return Text::tr("{0}, by the weekends", name);
    case ClockBasis::Usual: break;
    }
    return Text::tr("{0}, assumed", name);
}

Result<FileStart> readFileStart(const std::string& path, std::size_t mostRows) {
    return importers::readFileStart(path, mostRows);
}

} // namespace gb::workspace
