#pragma once

#include "app/cli/terminal.h"
#include "core/research/conversation/transcript.h"
#include "core/research/virtual_clock.h"
#include "core/workspace/runs/run_file.h"

namespace gb::cli {

/// A saved run and a place in it. Each verb gives the text to print.
class ReplaySession {
public:
    ReplaySession(std::string path, workspace::OpenedRun run, bool asJson);

    /// Obeys lines from stdin until it ends or says `quit`.
    Status converse();

    Result<std::string> goToTime(const std::string& typed);
    Result<std::string> goToTick(const std::string& typed);
    Result<std::string> restore(const std::string& name);
    Result<std::string> saveCheckpoint(const std::string& name);
    [[nodiscard]] std::string notes() const;

private:
    Result<std::string> obey(const std::string& verb, const std::string& rest);
    Result<std::string> step(int direction, const std::string& typedCount);
    Result<std::string> goToNext(bool sim::Landmark::* flag);
    Result<std::string> runOn();
    Result<std::string> changeNotes(const std::function<void(workspace::RunNotes&)>& edit);
    [[nodiscard]] std::string presentTick() const;

    std::string path_;
    workspace::OpenedRun opened_;
    const workspace::Backtest& run_;
    std::shared_ptr<const research::Transcript> transcript_;
    research::VirtualClock clock_;
    bool asJson_;
};

} // namespace gb::cli
