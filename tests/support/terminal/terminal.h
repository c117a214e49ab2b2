#pragma once

#include "tests/support/terminal/wire.h"

namespace gb::terminal {

/// The terminal's global variables. A crash loses what was not flushed.
class Globals {
public:
    [[nodiscard]] std::optional<double> get(const std::u16string& name) const;
    void set(const std::u16string& name, std::optional<double> value);
    void flush() { onDisk_.clear(); }
    void revert();

private:
    std::map<std::u16string, double> values_;
    std::map<std::u16string, std::optional<double>> onDisk_; ///< Where it differs.
};

struct Release {
    UtcSeconds time = 0;
    std::string currency;
    std::string name;
    mql::ENUM_CALENDAR_EVENT_IMPORTANCE importance = mql::CALENDAR_IMPORTANCE_HIGH;
    mql::ENUM_CALENDAR_EVENT_TIMEMODE timeMode = mql::CALENDAR_TIMEMODE_DATETIME;
};

/// What belongs to the terminal on the user's computer, and not to the broker.
struct Desktop {
    bool connected = true;
    bool algoTrading = true;
    bool expertMayTrade = true;
    bool notifies = true;
    bool losesTransactions = false;
    std::int64_t clockErrorSeconds = 0;
    int timerMillis = 0;
    std::set<std::u16string> marketWatch;
    std::optional<std::vector<Release>> calendar = std::vector<Release>(); ///< Nothing: reading it fails.
    Globals globals;
    std::vector<std::string> log;
    std::vector<std::string> notifications;
};

struct Inputs {
    std::string token;
    int commandPort = 5555;
    int eventPort = 5556;
};

/// The Expert Advisor's event handlers.
class Expert {
public:
    virtual ~Expert() = default;
    virtual bool init(const Inputs& inputs) = 0;
    virtual void deinit(int reason) = 0;
    virtual void timer() = 0;
    virtual void tradeTransaction() = 0;
};

/// MetaTrader with the real Expert Advisor on a chart. Time passes only through `server.advanceTo`.
class Terminal {
public:
    Terminal(const std::vector<std::shared_ptr<const History>>& histories, UtcSeconds start, Inputs chosen)
        : inputs(std::move(chosen)), server(histories, start) {}

    /// Loads the Expert Advisor unless it is loaded. False if it refuses to start; the log says why.
    bool start();
    void stop();
    /// As when the chart's timeframe changes: it stays loaded, with its globals, until `start`.
    void suspend();
    /// Nothing is told or saved.
    void crash();
    /// One turn of its timer. After a crash inside it, the sockets stay open until `crash` is called.
    void runTimer();
    [[nodiscard]] bool isRunning() const { return expert_ && desktop.timerMillis > 0; }

    Inputs inputs;
    Server server;
    Desktop desktop;
    Wire wire{server};

private:
    std::unique_ptr<Expert> expert_;
};

std::unique_ptr<Expert> loadExpert(Terminal& terminal);

} // namespace gb::terminal
