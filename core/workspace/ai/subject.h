#pragma once

#include "core/journal/entry.h"
#include "core/workspace/ai/advice.h"

namespace gb::workspace {

/// A trade that a question can be about: one of the subject's run, or else an entry of the journal.
struct ChatTrade {
    std::string title;
    std::shared_ptr<const Backtest> run;
    engine::Ticket ticket = 0;
    std::optional<journal::Entry> entry;
    std::string runFile; ///< The entry's, if it has one.
    bool mayShortenWithheld = false;
};

/// What a view has in front of it, for its chat to be about.
struct ChatSubject {
    std::string id; ///< The chat's; empty if there is no playbook.
    std::string name;
    std::string text; ///< Empty for the library's present version of that id.
    std::string path; ///< Its file, if it has one.
    /// The data to test on is that of the first of these that is set. `trial` is called on another thread.
    std::shared_ptr<const Backtest> run;
    std::string runFile;
    std::function<Result<BacktestRequest>()> trial;
    std::optional<ChatTrade> trade;
};

/// Reads whatever the subject only names. With no id, the request is for a new playbook. It blocks.
Result<AdviceRequest> requestAbout(const std::string& folder, const ChatSubject& subject, std::vector<ChatTurn> turns,
                                   const Progress& progress = {});

} // namespace gb::workspace
