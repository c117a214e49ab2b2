#include "tests/support/terminal/wire.h"

#include <zmq.h>

#include <stdexcept>

namespace gb::terminal {
namespace {

constexpr std::int64_t contextHandle = 0x7000'0000'0001;
constexpr std::int64_t commandHandle = contextHandle + 1;
constexpr std::int64_t eventHandle = contextHandle + 2;

void insist(bool holds, const char* rule) {
    if (!holds) {
        throw std::logic_error(rule);
    }
}

std::deque<std::string> readMessage(void* socket) {
    std::deque<std::string> frames;
    zmq_msg_t frame;
    zmq_msg_init(&frame);
    while (socket && (frames.empty() || zmq_msg_more(&frame)) && zmq_msg_recv(&frame, socket, ZMQ_DONTWAIT) >= 0) {
        frames.emplace_back(static_cast<const char*>(zmq_msg_data(&frame)), zmq_msg_size(&frame));
    }
    zmq_msg_close(&frame);
    return frames;
}

} // namespace

std::int64_t Wire::newContext() {
    insist(!context_, "The last context was never ended");
    context_ = zmq_ctx_new();
    return contextHandle;
}

int Wire::endContext(std::int64_t context) {
    insist(context == contextHandle && context_ && !commands_ && !events_, "The context would wait for its sockets");
    cut();
    return 0;
}

std::int64_t Wire::newSocket(std::int64_t context, int type) {
    insist(context == contextHandle && (type == ZMQ_ROUTER || type == ZMQ_PUB), "Only ROUTER and PUB are simulated");
    if (type == ZMQ_ROUTER) {
        commands_ = zmq_socket(context_, type);
        return commandHandle;
    }
    // To a subscriber it is a PUB, but it also tells who is listening.
    events_ = zmq_socket(context_, ZMQ_XPUB);
    const int on = 1;
    zmq_setsockopt(events_, ZMQ_XPUB_VERBOSER, &on, sizeof on);
    return eventHandle;
}

void* Wire::socketAt(std::int64_t handle) const {
    void* socket = handle == commandHandle ? commands_ : (handle == eventHandle ? events_ : nullptr);
    insist(socket != nullptr, "That is no open socket");
    return socket;
}

int Wire::close(std::int64_t socket) {
    const int result = zmq_close(socketAt(socket));
    (socket == commandHandle ? commands_ : events_) = nullptr;
    return result;
}

int Wire::bind(std::int64_t socket, const std::string& endpoint) {
    insist(endpoint.starts_with("tcp://127.0.0.1:"), "The Expert Advisor binds to loopback only");
    insist(option(socket, ZMQ_LINGER) == 0, "Closing the socket could wait");
    return zmq_bind(socketAt(socket), endpoint.c_str());
}

int Wire::setOption(std::int64_t socket, int option, std::string_view value) {
    insist(option == ZMQ_LINGER || option == ZMQ_MAXMSGSIZE, "That option is not simulated");
    return zmq_setsockopt(socketAt(socket), option, value.data(), value.size());
}

int Wire::option(std::int64_t socket, int option) const {
    int value = 0;
    std::size_t size = sizeof value;
    insist(zmq_getsockopt(socketAt(socket), option, &value, &size) == 0, "libzmq has no such option");
    return option == ZMQ_RCVMORE ? static_cast<int>(!reading_.empty()) : value;
}

void Wire::send(std::int64_t socket, std::string_view frame, int flags) {
    insist((flags & ZMQ_DONTWAIT) != 0 && socketAt(socket), "Sending could block");
    writing_.emplace_back(frame);
    if ((flags & ZMQ_SNDMORE) == 0) {
        pass(socket == commandHandle ? Lane::Reply : Lane::Event, std::exchange(writing_, {}));
    }
}

std::optional<std::string> Wire::receive(std::int64_t socket, int flags) {
    insist(flags == ZMQ_DONTWAIT && socketAt(socket) == commands_, "Receiving could block");
    if (reading_.empty()) {
        if (inbox_.empty()) {
            return std::nullopt;
        }
        reading_ = std::move(inbox_.front());
        inbox_.pop_front();
    }
    std::string frame = std::move(reading_.front());
    reading_.pop_front();
    return frame;
}

void Wire::pass(Lane lane, Frames frames) {
    for (const Millis delay : meddler ? meddler(lane, frames.back()) : Fate{0}) {
        if (delay == 0) {
            release(lane, frames);
        } else {
            held_.emplace(server_.now() + delay, std::pair(lane, frames));
        }
    }
}

void Wire::release(Lane lane, const Frames& frames) {
    if (lane == Lane::Command) {
        inbox_.push_back(frames);
    } else if (lane == Lane::Event || clients_.contains(frames.front())) {
        for (const std::string& frame : frames) {
            zmq_send(lane == Lane::Event ? events_ : commands_, frame.data(), frame.size(),
                     ZMQ_DONTWAIT | (&frame == &frames.back() ? 0 : ZMQ_SNDMORE));
        }
        dispatched_ += lane == Lane::Event ? subscribers_ : 1;
    }
}

void Wire::takeIn() {
    for (Frames frames = readMessage(events_); !frames.empty(); frames = readMessage(events_)) {
        subscribers_ += frames.front().starts_with('\1') ? 1 : -1;
    }
    for (Frames frames = readMessage(commands_); !frames.empty(); frames = readMessage(commands_)) {
        ++arrived_;
        clients_.insert(frames.front());
        pass(Lane::Command, std::move(frames));
    }
}

void Wire::letOut() {
    while (isOpen() && !held_.empty() && held_.begin()->first <= server_.now()) {
        const auto node = held_.extract(held_.begin());
        release(node.mapped().first, node.mapped().second);
    }
}

void Wire::cut() {
    for (void** socket : {&commands_, &events_}) {
        if (*socket) {
            zmq_close(std::exchange(*socket, nullptr));
        }
    }
    if (context_) {
        zmq_ctx_term(std::exchange(context_, nullptr));
    }
    // What was held up stays on its way, to reach the next epoch.
    inbox_.clear();
    reading_.clear();
    writing_.clear();
    clients_.clear();
    subscribers_ = 0;
}

} // namespace gb::terminal
