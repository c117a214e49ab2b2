#include "tests/support/terminal/rig.h"

#ifndef _WIN32
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>
#endif
#include <zmq.hpp>

#include <thread>

namespace gb::terminal {

using namespace std::chrono_literals;

#ifdef _WIN32

// Windows will not let libzmq share a bound port, so there it is only found free.
ReservedPort::ReservedPort() : socket_(0) {
    zmq::context_t context;
    zmq::socket_t probe(context, zmq::socket_type::pair);
    probe.bind("tcp://127.0.0.1:*");
    const std::string endpoint = probe.get(zmq::sockopt::last_endpoint);
    number_ = std::stoi(endpoint.substr(endpoint.rfind(':') + 1));
}

ReservedPort::~ReservedPort() = default;

#else

ReservedPort::ReservedPort() : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    // Bound but not listening, which still lets libzmq bind and listen.
    const int on = 1;
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    if (::bind(socket_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
        setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
        getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size) != 0) {
        throw std::runtime_error("There is no free port on loopback");
    }
    number_ = ntohs(address.sin_port);
}

ReservedPort::~ReservedPort() {
    ::close(socket_);
}

#endif

Rig::Rig(const std::vector<std::shared_ptr<const History>>& histories, UtcSeconds start)
    : terminal_(histories, start, {"a-token-for-tests-only", commandPort_.number(), eventPort_.number()}) {}

mt5::Settings Rig::settings() {
    return {.token = terminal_.inputs.token,
            .commandPort = commandPort_.number(),
            .eventPort = eventPort_.number(),
            .workspaceTag = 1'234'567'890,
            .serverClock = server().clock(),
            .reconnectMillis = 2,
            .now = [this] { return server().now(); }};
}

App& Rig::openApp(mt5::Settings settings) {
    App& app = apps_.emplace_back(App{mt5::openBridge(std::move(settings)).value()});
    settle();
    return app;
}

void Rig::killApp(App& app) {
    settle();
    ofOthers_.sent += app.link->counters().sent;
    ofOthers_.received += app.link->counters().received;
    apps_.remove_if([&](const App& each) { return &each == &app; });
    terminal_.wire.forgetClients();
    settle();
}

bool Rig::startTerminal() {
    const bool started = terminal_.start();
    settle();
    return started;
}

void Rig::stopTerminal(void (Terminal::*how)()) {
    settle();
    (terminal_.*how)();
    settle();
}

void Rig::sendRaw(const std::vector<std::string>& frames) {
    zmq::context_t context;
    zmq::socket_t socket(context, zmq::socket_type::dealer);
    socket.set(zmq::sockopt::linger, 0);
    socket.connect("tcp://127.0.0.1:" + std::to_string(commandPort_.number()));
    for (const std::string& frame : frames) {
        socket.send(zmq::buffer(frame), &frame == &frames.back() ? zmq::send_flags::none : zmq::send_flags::sndmore);
    }
    ++ofOthers_.sent;
    settle();
    terminal_.wire.forgetClients();
}

void Rig::step(Millis millis) {
    settle();
    server().advanceTo(server().now() + millis);
    terminal_.wire.letOut();
    if (!terminalIsBusy) {
        terminal_.runTimer();
    }
    settle();
    if (!terminal_.isRunning() && terminal_.wire.isOpen()) {
        stopTerminal(&Terminal::crash);
    }
    for (App& app : apps_) {
        if (!app.asleep) {
            std::ranges::move(app.link->poll(), std::back_inserter(app.events));
            settle();
        }
    }
}

void Rig::run(Millis millis, Millis stepMillis) {
    for (; millis > 0; millis -= stepMillis) {
        step(std::min(millis, stepMillis));
    }
}

void Rig::settle() {
    Wire& wire = terminal_.wire;
    const auto isSettled = [&] {
        wire.takeIn();
        mt5::Counters total = ofOthers_;
        bool linked = !wire.isOpen() || wire.subscribers() == std::ssize(apps_);
        for (const App& app : apps_) {
            app.link->wait({});
            total.sent += app.link->counters().sent;
            total.received += app.link->counters().received;
            linked = linked && app.link->isConnected() == wire.isOpen();
        }
        return linked && total.sent == wire.arrived() && total.received == wire.dispatched();
    };
    // Only a fault reaches the deadline.
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!isSettled()) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw std::runtime_error("Messages did not arrive in a minute");
        }
        std::this_thread::sleep_for(20us);
    }
}

} // namespace gb::terminal
