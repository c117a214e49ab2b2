#pragma once

#include "core/mt5/bridge.h"
#include "tests/support/terminal/terminal.h"

#include <list>

namespace gb::terminal {

/// A free port on loopback that no other program is given while this lives, even when nothing listens on it.
class ReservedPort {
public:
    ReservedPort();
    ReservedPort(const ReservedPort&) = delete;
    ReservedPort& operator=(const ReservedPort&) = delete;
    ~ReservedPort();

    [[nodiscard]] int number() const { return number_; }

private:
    int socket_;
    int number_ = 0;
};

/// A program with a link, and all that the link has told it.
struct App {
    std::unique_ptr<mt5::Bridge> link;
    std::vector<live::LinkEvent> events;
    bool asleep = false; ///< Messages queue for it, but it does not poll.

    template <typename Event>
    [[nodiscard]] std::vector<Event> all() const {
        std::vector<Event> found;
        for (const live::LinkEvent& event : events) {
            if (const auto* each = std::get_if<Event>(&event)) {
                found.push_back(*each);
            }
        }
        return found;
    }
};

/// A simulated terminal and any number of apps, on real sockets and one stepped clock. Each side runs only once every
/// message sent to it has arrived, so a run is the same however slow the machine is.
class Rig {
public:
    Rig(const std::vector<std::shared_ptr<const History>>& histories, UtcSeconds start);

    /// Settings that fit the terminal.
    [[nodiscard]] mt5::Settings settings();
    App& openApp(mt5::Settings settings);
    void killApp(App& app);

    bool startTerminal();
    /// `how` is `Terminal::stop`, `suspend` or `crash`.
    void stopTerminal(void (Terminal::*how)());
    /// Sends any frames to the command port, from a socket of its own. Replies go nowhere.
    void sendRaw(const std::vector<std::string>& frames);

    /// Moves the clock, and gives the terminal and then each app one turn.
    void step(Millis millis = 100);
    void run(Millis millis, Millis stepMillis = 250);
    /// Waits for all that is on its way between the two sides.
    void settle();

    Terminal& terminal() { return terminal_; }
    Server& server() { return terminal_.server; }
    bool terminalIsBusy = false; ///< Its sockets take messages, but its timer does not fire.

private:
    ReservedPort commandPort_;
    ReservedPort eventPort_;
    Terminal terminal_;
    std::list<App> apps_;
    mt5::Counters ofOthers_; ///< Of dead apps and raw senders.
};

} // namespace gb::terminal
