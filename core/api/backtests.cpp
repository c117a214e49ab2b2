#include "core/api/backtests.h"

#include "core/base/text.h"
#include "core/research/conversation/details.h"
#include "core/workspace/job.h"
#include "core/workspace/runs/conversation.h"
#include "core/workspace/stored/kept_runs.h"

namespace gb::api {

void StartedBacktest::run(const workspace::BacktestRequest& request, bool keep, const ServerOptions& options) {
    begun_ = true;
    const Progress progress([this](double done) {
        progress_ = done;
        return !cancelled_;
    });
    Result<std::shared_ptr<const workspace::Backtest>> outcome = cancelled();
    std::optional<std::int64_t> keptRun;
    try {
        outcome = cancelled_ ? outcome : workspace::runBacktest(request, progress.part(0, keep ? 0.6 : 1));
        if (outcome && keep) {
            const auto kept = workspace::keepRun(options.folder, **outcome, {}, progress.part(0.6, 1));
            if (kept) {
                keptRun = kept->run.key;
                options.changed();
            } else {
                outcome = fail(kept.error());
            }
        }
    } catch (const std::bad_alloc&) {
        outcome = workspace::outOfMemory();
    }
    const std::scoped_lock lock(mutex_);
    outcome_ = std::move(outcome);
    keptRun_ = keptRun;
}

bool StartedBacktest::hasEnded() const {
    const std::scoped_lock lock(mutex_);
    return outcome_.has_value();
}

std::string StartedBacktest::json() const {
    const std::scoped_lock lock(mutex_);
    const bool done = outcome_ && *outcome_;
    const char* ended = done ? "done" : "failed";
    const char* waiting = begun_ ? "running" : "queued";
    research::Details json;
    json.whole("id", id_)
        .text("playbook", playbook_)
        .text("status", outcome_ ? ended : waiting)
        .number("progress", done ? 1 : progress_.load());
    if (done) {
        const workspace::Backtest& backtest = ***outcome_;
        json.whole("ticks", tickerOf(backtest).tickCount()).whole("trades", std::ssize(backtest.report.trades));
    }
    if (keptRun_) {
        json.whole("journal_run", *keptRun_);
    }
    return outcome_ && !done ? refusal(faults::unusable, outcome_->error(), json.object()).json : json.object();
}

Checked<std::shared_ptr<const workspace::Backtest>> StartedBacktest::result() const {
    const std::scoped_lock lock(mutex_);
    if (!outcome_) {
        return refuse(faults::conflict, Text::tr("The backtest has not finished."),
                      Text::tr("Ask GET /api/backtests/{0} until its status is done.", id_));
    }
    return orRefuse(faults::unusable, *outcome_);
}

StartedBacktest::Playing StartedBacktest::play(const std::function<void(Playing&)>& change) {
    const std::scoped_lock lock(mutex_);
    if (!playing_) {
        playing_ = Playing{research::VirtualClock(tickerOf(***outcome_))};
    }
    const auto now = std::chrono::steady_clock::now();
    const std::chrono::duration<double> passed = now - std::exchange(playedUntil_, now);
    playing_->clock.elapse(passed.count() * playing_->ticksPerSecond);
    change(*playing_);
    return *playing_;
}

Backtests::Backtests(const ServerOptions& options) : options_(options) {
    workers_.setMaxThreadCount(2);
}

Backtests::~Backtests() {
    for (const auto& [id, started] : held_) {
        started->cancel();
    }
    workers_.waitForDone();
}

Checked<std::shared_ptr<StartedBacktest>> Backtests::start(workspace::BacktestRequest request, std::string playbook,
                                                           bool keep) {
    const std::scoped_lock lock(mutex_);
    if (held_.size() >= mostHeld) {
        const auto ended = std::ranges::find_if(held_, [](const auto& each) { return each.second->hasEnded(); });
        if (ended == held_.end()) {
            return refuse(faults::busy, Text::tr("{0} backtests are running or waiting.", held_.size()),
                          Text::tr("Wait for one, or delete one."));
        }
        held_.erase(ended);
    }
    auto started = std::make_shared<StartedBacktest>(++lastId_, std::move(playbook));
    held_[lastId_] = started;
    request.forReview = true;
    workers_.start([this, started, request = std::move(request), keep] { started->run(request, keep, options_); });
    return started;
}

Checked<std::shared_ptr<StartedBacktest>> Backtests::find(std::int64_t id) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = held_.find(id); found != held_.end()) {
        return found->second;
    }
    return refuse(faults::notFound, Text::tr("There is no backtest {0}.", id),
                  Text::tr("The server holds the last {0} that it was asked for.", mostHeld));
}

std::vector<std::shared_ptr<StartedBacktest>> Backtests::all() const {
    const std::scoped_lock lock(mutex_);
    std::vector<std::shared_ptr<StartedBacktest>> started;
    std::ranges::transform(held_, std::back_inserter(started), [](const auto& each) { return each.second; });
    return started;
}

void Backtests::drop(std::int64_t id) {
    const std::scoped_lock lock(mutex_);
    if (const auto dropped = held_.extract(id)) {
        dropped.mapped()->cancel();
    }
}

} // namespace gb::api
