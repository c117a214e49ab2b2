#pragma once

#include "tests/support/terminal/server.h"

#include <deque>
#include <set>

namespace gb::terminal {

enum class Lane : std::uint8_t { Command, Reply, Event };

/// How long each copy of a message is held up: `{}` drops it, and `{0, 500}` repeats it half a second later.
using Fate = std::vector<Millis>;
/// Decides a message's fate, and may change its text.
using Meddler = std::function<Fate(Lane, std::string& text)>;

/// The Expert Advisor's side of libzmq: real sockets, with a place between them and it where messages go wrong.
/// A call that could block, or that reaches past loopback, throws.
class Wire {
public:
    explicit Wire(const Server& server) : server_(server) {}
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire() { cut(); }

    std::int64_t newContext();
    int endContext(std::int64_t context);
    std::int64_t newSocket(std::int64_t context, int type);
    int close(std::int64_t socket);
    int bind(std::int64_t socket, const std::string& endpoint);
    int setOption(std::int64_t socket, int option, std::string_view value);
    [[nodiscard]] int option(std::int64_t socket, int option) const;
    void send(std::int64_t socket, std::string_view frame, int flags);
    std::optional<std::string> receive(std::int64_t socket, int flags);

    /// Reads what has arrived at the sockets.
    void takeIn();
    /// Passes on the messages that have been held up for long enough.
    void letOut();
    /// Closes everything, as the end of the process would.
    void cut();
    /// Sends nothing more to any client until it is heard from again.
    void forgetClients() { clients_.clear(); }

    [[nodiscard]] bool isOpen() const { return context_ != nullptr; }
    [[nodiscard]] int subscribers() const { return subscribers_; }
    /// Messages that have come off the sockets, and messages that clients will get.
    [[nodiscard]] std::int64_t arrived() const { return arrived_; }
    [[nodiscard]] std::int64_t dispatched() const { return dispatched_; }

    Meddler meddler;

private:
    using Frames = std::deque<std::string>;

    [[nodiscard]] void* socketAt(std::int64_t handle) const;
    void pass(Lane lane, Frames frames);
    void release(Lane lane, const Frames& frames);

    const Server& server_;
    void* context_ = nullptr;
    void* commands_ = nullptr;
    void* events_ = nullptr;
    std::multimap<Millis, std::pair<Lane, Frames>> held_;
    std::deque<Frames> inbox_;
    Frames reading_;
    Frames writing_;
    std::set<std::string> clients_;
    int subscribers_ = 0;
    std::int64_t arrived_ = 0;
    std::int64_t dispatched_ = 0;
};

} // namespace gb::terminal
