#pragma once

#include "core/mt5/settings.h"

#include <chrono>
#include <memory>

namespace gb::mt5 {

/// The two sockets, to 127.0.0.1 only.
class Channel {
public:
    struct Inbox {
        std::vector<std::string> events;
        std::vector<std::string> replies;
    };

    /// Throws if the system has no socket to give.
    Channel(const Settings& settings, Counters& counters);
    ~Channel();

    /// False if the terminal is not there to take it: nothing is kept for later.
    bool send(std::string_view message);
    /// Waits at most this long for a message, and keeps those that have come.
    void wait(std::chrono::milliseconds longest);
    Inbox take();

    [[nodiscard]] bool isConnected() const;
    /// Closing then waits a moment for what has been sent to leave.
    void lingerOnClose();
    /// libzmq gives up for good on a port where something else answered; this starts afresh.
    void redial();

private:
    struct Sockets;

    const Settings& settings_;
    Counters& counters_;
    std::unique_ptr<Sockets> sockets_;
    Inbox inbox_;
};

} // namespace gb::mt5
