#pragma once

#include "core/workspace/live/connection.h"
#include "core/workspace/live/expert_files.h"

#include <QCoreApplication>

namespace gb::ui {

/// What the disk and the keychain have of a connection.
struct GuideFacts {
    workspace::TerminalConnection connection;
    bool hasFolder = false; ///< Whether the connection's data folder is still a terminal's.
    workspace::ExpertFiles files;
    bool hasToken = false;
};

/// The steps to a working link, and how far each has got.
struct GuideSteps {
    enum Step : std::uint8_t { Folder, Sources, Library, Compiled, Token, Link, Permissions, Clock, Symbols, Count };

    struct Verdict {
        enum class State : std::uint8_t { Done, Missing, Unknown };

        State state = State::Unknown;
        QString sentence;
    };
    using Verdicts = std::array<Verdict, Count>;

    static QString title(Step step);
    static QString instructions(Step step);
    /// `terminal` is null unless a session runs on the terminal.
    static Verdicts judge(const GuideFacts& facts, const live::Status* terminal);

    Q_DECLARE_TR_FUNCTIONS(GuideSteps)
};

} // namespace gb::ui
