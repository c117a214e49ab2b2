#include "app/cli/outputs.h"
#include "app/cli/replay_session.h"
#include "core/base/text.h"

namespace gb::cli {
namespace {

std::optional<Problem> checkReplayUsage(const Flags& flags) {
    const ReplayFlags& own = flags.replay;
    const bool atOneTick = !own.at.empty() || !own.tick.empty();
    if (!own.saveCheckpoint.empty() && !atOneTick) {
        return Problem{.cause = Text::tr("--save-checkpoint needs a tick."),
                       .remedy = Text::tr("Add --at TIME or --tick N.")};
    }
    if (takesStdout(flags.outputs) && (atOneTick || own.list || !own.checkpoint.empty())) {
        return Problem{.cause = Text::tr("An output and the conversation would both go to stdout."),
                       .remedy = Text::tr("Give the output a file.")};
    }
    return checkOutputs(flags.outputs, flags.runFiles);
}

} // namespace

Status replayCommand(const Flags& flags) {
    if (const auto problem = checkReplayUsage(flags)) {
        return report(*problem, Status::BadUsage);
    }
    const std::string& path = flags.runFiles.front();
    const auto run = workspace::openRun(path, ProgressBar(Text::tr("Opening the run")).progress());
    if (!run) {
        return report(run.error());
    }
    std::ranges::for_each(run->backtest->report.notices, warn);
    const Status written = writeOutputs(*run->backtest, flags.outputs);

    const ReplayFlags& own = flags.replay;
    ReplaySession session(path, *run, flags.json);
    Result<std::string> text;
    if (!own.at.empty() || !own.tick.empty()) {
        text = own.at.empty() ? session.goToTick(own.tick) : session.goToTime(own.at);
        if (text && !own.saveCheckpoint.empty()) {
            text = session.saveCheckpoint(own.saveCheckpoint).and_then([&](const auto& /*list*/) { return text; });
        }
    } else if (!own.checkpoint.empty()) {
        text = session.restore(own.checkpoint);
    }
    if (!text) {
        return report(text.error());
    }
    const bool steps = !own.list && (!own.checkpoint.empty() || (text->empty() && !anyOutput(flags.outputs)));
    return std::max(written, steps ? session.converse() : deliver("-", own.list ? session.notes() : *text));
}

} // namespace gb::cli
