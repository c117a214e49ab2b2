#include "app/cli/replay_session.h"

#include "app/cli/conversation_text.h"
#include "core/base/strings.h"
#include "core/base/text.h"
#include "core/workspace/runs/conversation.h"

#include <iostream>

namespace gb::cli {
namespace {

using workspace::RunNotes;

std::string help() {
    return Text::tr("  next [N], or Enter   Step forward\n"
                    "  back [N]             Step back\n"
                    "  change, trade, refusal   Go to the next one\n"
                    "  go TIME, go N        Go to a time or a tick\n"
                    "  run                  Run on to the end, telling what changes\n"
                    "  why                  Every rule of this tick, with its values\n"
                    "  state                The account, positions and variables after this tick\n"
                    "  save NAME            Name this tick as a checkpoint, in the file\n"
                    "  restore NAME         Go to a checkpoint\n"
                    "  note TEXT            Bookmark this tick, in the file\n"
                    "  list                 The checkpoints and bookmarks\n"
                    "  quit\n");
}

/// Ticks are printed with commas, and may be typed back that way.
std::optional<double> typedNumber(std::string typed) {
    std::erase(typed, ',');
    return parseNumber(typed);
}

Result<std::int64_t> readCount(const std::string& typed, std::int64_t most) {
    const auto number = typedNumber(typed);
    if (!number || !isSmallWhole(*number) || *number < 1 || *number > static_cast<double>(most)) {
        return fail(Text::tr("{0} is not within this run's ticks.", inQuotes(typed)),
                    Text::tr("Give a whole number from 1 to {0}.", most));
    }
    return static_cast<std::int64_t>(*number);
}

} // namespace

ReplaySession::ReplaySession(std::string path, workspace::OpenedRun run, bool asJson)
    : path_(std::move(path)),
      opened_(std::move(run)),
      run_(*opened_.backtest),
      transcript_(transcriptOf(run_)),
      clock_(transcript_->ticker()),
      asJson_(asJson) {}

Status ReplaySession::converse() {
    Status status = deliver("-", presentTick());
    prompt(Text::tr("Enter steps on; help lists the commands.") + "\n");
    for (std::string line; prompt("> "), std::getline(std::cin, line);) {
        const std::string_view typed = trimmed(line);
        const std::string verb = lowered(typed.substr(0, typed.find(' ')));
        if (verb == "quit" || verb == "q" || verb == "exit") {
            break;
        }
        const auto answer = obey(verb, std::string(trimmed(typed.substr(verb.size()))));
        status = std::max(status, answer ? deliver("-", *answer) : report(answer.error()));
    }
    return status;
}

Result<std::string> ReplaySession::obey(const std::string& verb, const std::string& rest) {
    const auto ifReproduced = [this](auto tell) -> Result<std::string> {
        if (!run_.replay) {
            return fail(Text::tr("This run no longer reproduces, so only its stored events are known."),
                        Text::tr("Use change or trade to go through them."));
        }
        return tell(run_, clock_.tick());
    };
    const auto bookmark = [&](RunNotes& notes) { notes.add(RunNotes::Bookmark{clock_.tick(), 0, rest}); };
    // A single letter means the first verb that starts with it.
    const std::vector<std::pair<std::string, std::function<Result<std::string>()>>> verbs{
        {"next", [&] { return step(1, rest); }},
        {"step", [&] { return step(1, rest); }},
        {"back", [&] { return step(-1, rest); }},
        {"change", [&] { return goToNext(nullptr); }},
        {"trade", [&] { return goToNext(&sim::Landmark::entry); }},
        {"refusal", [&] { return goToNext(&sim::Landmark::refusal); }},
        {"go", [&] { return typedNumber(rest) ? goToTick(rest) : goToTime(rest); }},
        {"run", [&] { return runOn(); }},
        {"why", [&] { return ifReproduced(whyText); }},
        {"state", [&] { return ifReproduced(standingText); }},
        {"save", [&] { return saveCheckpoint(rest); }},
        {"restore", [&] { return restore(rest); }},
        {"note", [&] { return changeNotes(bookmark); }},
        {"list", [&] { return notes(); }},
        {"help", help},
    };
    std::vector<std::string> names;
    for (const auto& [name, act] : verbs) {
        if (verb.size() <= 1 ? name.starts_with(verb) : name == verb) {
            return act();
        }
        names.push_back(name);
    }
    return fail(Text::tr("There is no command {0}.", inQuotes(verb)), suggestion(verb, names));
}

Result<std::string> ReplaySession::step(int direction, const std::string& typedCount) {
    return readCount(typedCount.empty() ? "1" : typedCount, transcript_->ticker().tickCount())
        .map([&](std::int64_t ticks) {
            clock_.step(direction * ticks);
            return presentTick();
        });
}

Result<std::string> ReplaySession::goToNext(bool sim::Landmark::* flag) {
    const sim::Landmark* next = clock_.nearest(research::VirtualClock::Direction::Forward, flag);
    if (next == nullptr) {
        return Text::tr("There is no later one.") + "\n";
    }
    clock_.seek(next->tick);
    return presentTick();
}

Result<std::string> ReplaySession::goToTime(const std::string& typed) {
    return workspace::parseInstant(typed)
        .and_then([this](UtcSeconds time) { return tickAt(run_, time); })
        .map([this](engine::Tick tick) {
            clock_.seek(tick);
            return presentTick();
        });
}

Result<std::string> ReplaySession::goToTick(const std::string& typed) {
    return readCount(typed, transcript_->ticker().tickCount()).map([this](std::int64_t number) {
        clock_.seek(number - research::numberOf(0));
        return presentTick();
    });
}

Result<std::string> ReplaySession::runOn() {
    const engine::Tick last = transcript_->ticker().tickCount() - 1;
    const sim::Landmark* next = nullptr;
    while ((next = clock_.nearest(research::VirtualClock::Direction::Forward)) != nullptr && next->tick < last) {
        clock_.seek(next->tick);
        const std::string told =
            asJson_ ? presentTick() : exchangeText(run_, transcript_->at(next->tick), Telling::Briefly);
        if (deliver("-", told) != Status::Done) {
            return cancelled();
        }
    }
    clock_.seek(last);
    return presentTick();
}

Result<std::string> ReplaySession::restore(const std::string& name) {
    std::vector<std::string> names;
    for (const RunNotes::Checkpoint& checkpoint : opened_.notes.checkpoints) {
        if (checkpoint.name == name) {
            clock_.seek(checkpoint.tick);
            return presentTick();
        }
        names.push_back(checkpoint.name);
    }
    return fail({.file = path_,
                 .cause = Text::tr("There is no checkpoint {0}.", inQuotes(name)),
                 .remedy = names.empty() ? Text::tr("Name one with --save-checkpoint.") : suggestion(name, names)});
}

Result<std::string> ReplaySession::saveCheckpoint(const std::string& name) {
    if (trimmed(name).empty()) {
        return fail(Text::tr("A checkpoint needs a name."), Text::tr("Give one, as in: save before-the-loss"));
    }
    return changeNotes([&](RunNotes& notes) { notes.add(RunNotes::Checkpoint{clock_.tick(), name}); });
}

Result<std::string> ReplaySession::changeNotes(const std::function<void(RunNotes&)>& edit) {
    return editRunNotes(path_, edit, opened_.identity).map([this](RunNotes changed) {
        opened_.notes = std::move(changed);
        return notes();
    });
}

std::string ReplaySession::notes() const {
    return asJson_ ? notesJson(run_, opened_.notes) : notesText(run_, opened_.notes);
}

std::string ReplaySession::presentTick() const {
    return asJson_ ? tickJson(run_, clock_.tick())
                   : exchangeText(run_, transcript_->at(clock_.tick()), Telling::InFull);
}

} // namespace gb::cli
