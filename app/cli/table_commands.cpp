#include "app/cli/options.h"
#include "core/base/text.h"
#include "core/workspace/tables.h"

namespace gb::cli {
namespace {

template <typename Write>
Status printTable(const Flags& flags, Write write) {
    const auto data = dataRequest(flags.data);
    if (!data) {
        return report(data.error());
    }
    ProgressBar bar(Text::tr("Working"));
    const auto sink = [&](std::string_view text) {
        bar.makeWayForOutput();
        return deliver("-", text) == Status::Done;
    };
    const auto notes = write(workspace::TableRequest{*data, flags.timeframe}, sink, bar.progress());
    bar.clear();
    if (!notes) {
        return notes.error().cancelled ? Status::BadInput : report(notes.error());
    }
    std::ranges::for_each(*notes, warn);
    return Status::Done;
}

} // namespace

Status barsCommand(const Flags& flags) {
    return printTable(flags, workspace::writeBars);
}

Status indicatorCommand(const Flags& flags) {
    return printTable(
        flags, [&](const workspace::TableRequest& request, const workspace::TextSink& sink, const Progress& progress) {
            return workspace::writeIndicator(request, flags.indicator, flags.params, sink, progress);
        });
}

} // namespace gb::cli
