#pragma once

#include "core/live/live_engine.h"
#include "core/rulebook/load.h"

#include <future>

namespace gb::workspace {

/// Gives a live engine its rulebooks as they are saved. It reads the files by their names, off the engine's thread, so
/// it does not matter how an editor saves.
class RulesReloader {
public:
    /// It never waits. True if it had something for the engine.
    bool work(live::LiveEngine& engine);
    /// As if a file of that name had been saved with this text.
    static void offer(live::LiveEngine& engine, const std::string& name, const std::string& text);

private:
    struct Seen {
        Result<std::string> text;
        int looks = 0; ///< In a row that found it.
        std::optional<Result<rulebook::Loaded>> news;
    };
    using Files = std::map<std::string, Seen>;

    static Files look(const std::vector<std::string>& paths, Files before);

    Files files_;
    std::future<Files> looking_;
    std::chrono::steady_clock::time_point lookAt_;
};

} // namespace gb::workspace
