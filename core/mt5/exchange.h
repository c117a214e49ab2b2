#pragma once

#include "core/mt5/channel.h"
#include "core/mt5/commands.h"
#include "core/mt5/messages.h"

#include <map>
#include <utility>

namespace gb::mt5 {

/// Matches commands with their responses. An unanswered one is repeated, byte for byte, until it expires.
class Exchange {
public:
    /// Called once, and never from `call`. With no response, the failure is `no_answer`.
    using Handler = std::function<void(const Response&)>;

    Exchange(const Settings& settings, Counters& counters);

    /// False if the command did not leave, in which case it never will and the handler is dropped.
    bool call(Command command, Handler handler);
    /// The same, but sent only once: for commands that are made anew each second.
    bool callOnce(Command command, Handler handler);
    void deliver(const Response& response);
    void repeatAndExpire();

    /// The terminal's, or 0 for none. What was sent in an earlier epoch ends with `no_answer`.
    void setEpoch(std::int64_t epoch);
    [[nodiscard]] std::int64_t epoch() const { return epoch_; }

    void readClock();
    [[nodiscard]] UtcSeconds utcNow() const { return floorDiv(now_, 1'000); }
    /// Milliseconds that never run backwards, even if the clock is set back.
    [[nodiscard]] std::int64_t elapsed() const { return elapsed_; }
    Channel& channel() { return channel_; }
    [[nodiscard]] const Channel& channel() const { return channel_; }

private:
    struct Call {
        std::string type;
        std::string message;
        Handler handler;
        std::int64_t repeatAt = 0;
        std::int64_t deadline = 0;
    };

    bool start(Command command, Handler handler, std::int64_t repeatAfter);
    void giveUp(const std::function<bool(const Call&)>& isOver);

    const Settings& settings_;
    Counters& counters_;
    Channel channel_;
    std::int64_t client_;
    std::int64_t epoch_ = 0;
    std::int64_t lastId_ = 0;
    live::UtcMillis now_;
    std::int64_t elapsed_ = 0;
    std::map<std::int64_t, Call> calls_;
};

} // namespace gb::mt5
