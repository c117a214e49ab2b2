#pragma once

#include "app/cli/terminal.h"
#include "core/workspace/live/session.h"

#include <list>

namespace gb::cli {

/// Prints what a live session does, and takes commands for it from stdin.
class LiveConsole {
public:
    explicit LiveConsole(workspace::LiveSession& session) : session_(session) {}

    /// Its problem, if it has one, is reported when it comes.
    void expect(workspace::LiveSession::Answer answer) { awaited_.push_back(std::move(answer)); }
    /// Until it is told to stop, a replay ends, or nothing is armed. It fails if what was expected by now does.
    Status run();

private:
    /// False if one of them failed.
    bool collectAnswers();
    /// False for `quit`.
    bool obey(const std::string& line);
    void reload(const std::string& id);

    workspace::LiveSession& session_;
    std::list<workspace::LiveSession::Answer> awaited_;
};

/// From now on, Ctrl+C and its like only make `wasInterrupted` true.
void catchSignals();
bool wasInterrupted();

void printNotices(const std::vector<live::Notice>& notices);
/// A table of the instances under a line on the account.
std::string describe(const live::Status& status);

} // namespace gb::cli
