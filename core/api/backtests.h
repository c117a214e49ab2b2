#pragma once

#include "core/api/exchange.h"
#include "core/api/server.h"
#include "core/research/virtual_clock.h"
#include "core/workspace/backtest.h"

#include <QThreadPool>

#include <mutex>

namespace gb::api {

/// A backtest that a client has started, and its place in the replay of it. Any thread may use it.
class StartedBacktest {
public:
    StartedBacktest(std::int64_t id, std::string playbook) : id_(id), playbook_(std::move(playbook)) {}

    void run(const workspace::BacktestRequest& request, bool keep, const ServerOptions& options);
    void cancel() { cancelled_ = true; }

    [[nodiscard]] bool hasEnded() const;
    [[nodiscard]] std::string json() const;
    /// Refused while it runs, and if it has failed.
    [[nodiscard]] Checked<std::shared_ptr<const workspace::Backtest>> result() const;

    struct Playing {
        research::VirtualClock clock;
        double ticksPerSecond = 10;
    };
    /// Brings the replay's clock up to now, lets `change` work on it, and gives a copy. It needs a `result`.
    Playing play(const std::function<void(Playing&)>& change);

private:
    std::int64_t id_;
    std::string playbook_;
    std::atomic<bool> cancelled_ = false;
    std::atomic<bool> begun_ = false;
    std::atomic<double> progress_ = 0;

    mutable std::mutex mutex_;
    std::optional<Result<std::shared_ptr<const workspace::Backtest>>> outcome_;
    std::optional<std::int64_t> keptRun_;
    std::optional<Playing> playing_;
    std::chrono::steady_clock::time_point playedUntil_;
};

/// A server's backtests. They run on threads of their own, two at a time, and are kept in memory.
class Backtests {
public:
    static constexpr std::size_t mostHeld = 16;

    explicit Backtests(const ServerOptions& options);
    Backtests(const Backtests&) = delete;
    Backtests& operator=(const Backtests&) = delete;
    ~Backtests();

    /// When there is no room, the oldest that has ended is dropped. With `keep`, it enters the journal.
    Checked<std::shared_ptr<StartedBacktest>> start(workspace::BacktestRequest request, std::string playbook,
                                                    bool keep);
    [[nodiscard]] Checked<std::shared_ptr<StartedBacktest>> find(std::int64_t id) const;
    [[nodiscard]] std::vector<std::shared_ptr<StartedBacktest>> all() const;
    /// Cancels it too.
    void drop(std::int64_t id);

private:
    const ServerOptions& options_;
    mutable std::mutex mutex_;
    std::map<std::int64_t, std::shared_ptr<StartedBacktest>> held_;
    std::int64_t lastId_ = 0;
    QThreadPool workers_;
};

} // namespace gb::api
