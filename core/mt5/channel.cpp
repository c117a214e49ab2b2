#include "core/mt5/channel.h"

#include <fmt/core.h>
#include <zmq.hpp>

#include <array>

namespace gb::mt5 {
namespace {

// Checked here, since ZMQ_MAXMSGSIZE would end the connection for good.
constexpr std::size_t longestMessage = std::size_t{4} << 20;
// So that a flood cannot keep the caller, or fill the memory.
constexpr std::size_t mostWaiting = 2'000;

zmq::socket_t dial(zmq::context_t& context, zmq::socket_type type, int port, int reconnectMillis) {
    zmq::socket_t socket(context, type);
    socket.set(zmq::sockopt::linger, 0);
    socket.set(zmq::sockopt::reconnect_ivl, reconnectMillis);
    if (type == zmq::socket_type::dealer) {
        socket.set(zmq::sockopt::immediate, true);
    } else {
        socket.set(zmq::sockopt::subscribe, "");
    }
    socket.connect(fmt::format("tcp://127.0.0.1:{}", port));
    return socket;
}

/// A signal can interrupt any call, even one that does not wait.
template <typename Call>
auto uninterrupted(const Call& call) {
    while (true) {
        try {
            return call();
        } catch (const zmq::error_t& error) {
            if (error.num() != EINTR) {
                throw;
            }
        }
    }
}

void drain(zmq::socket_t& socket, std::vector<std::string>& messages, Counters& counters) {
    zmq::message_t frame;
    const auto receive = [&] {
        return uninterrupted([&] { return socket.recv(frame, zmq::recv_flags::dontwait); }).has_value();
    };
    for (std::size_t count = messages.size(); count < mostWaiting && receive(); ++count) {
        ++counters.received;
        if (frame.more()) {
            ++counters.here.malformed;
            while (frame.more() && receive()) {
            }
        } else if (frame.size() > longestMessage) {
            ++counters.here.oversized;
        } else {
            messages.push_back(frame.to_string());
        }
    }
}

} // namespace

struct Channel::Sockets {
    zmq::context_t context;
    zmq::socket_t commands;
    zmq::socket_t events;
};

Channel::Channel(const Settings& settings, Counters& counters)
    : settings_(settings), counters_(counters), sockets_(std::make_unique<Sockets>()) {
    redial();
}

Channel::~Channel() = default;

void Channel::redial() {
    Sockets& own = *sockets_;
    own.commands = dial(own.context, zmq::socket_type::dealer, settings_.commandPort, settings_.reconnectMillis);
    own.events = dial(own.context, zmq::socket_type::sub, settings_.eventPort, settings_.reconnectMillis);
}

void Channel::lingerOnClose() {
    constexpr int longestMillis = 200;
    sockets_->commands.set(zmq::sockopt::linger, longestMillis);
}

bool Channel::send(std::string_view message) {
    const auto sendNow = [&] { return sockets_->commands.send(zmq::buffer(message), zmq::send_flags::dontwait); };
    const bool sent = isConnected() && uninterrupted(sendNow).has_value();
    counters_.sent += sent ? 1 : 0;
    return sent;
}

void Channel::wait(std::chrono::milliseconds longest) {
    if (longest.count() > 0) {
        std::array<zmq_pollitem_t, 2> items{
            {{sockets_->events.handle(), 0, ZMQ_POLLIN, 0}, {sockets_->commands.handle(), 0, ZMQ_POLLIN, 0}}};
        zmq_poll(items.data(), items.size(), static_cast<int>(longest.count()));
    }
    drain(sockets_->events, inbox_.events, counters_);
    drain(sockets_->commands, inbox_.replies, counters_);
}

Channel::Inbox Channel::take() {
    wait({});
    return std::exchange(inbox_, {});
}

bool Channel::isConnected() const {
    return (uninterrupted([&] { return sockets_->commands.get(zmq::sockopt::events); }) & ZMQ_POLLOUT) != 0;
}

} // namespace gb::mt5
