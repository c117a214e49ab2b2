#include "core/workspace/live/session.h"

#include "core/base/text.h"
#include "core/workspace/live/database.h"
#include "core/workspace/live/kill_switch.h"
#include "core/workspace/live/parts.h"
#include "core/workspace/live/running.h"
#include "core/workspace/live/scribe.h"

#include <QDir>
#include <QLockFile>

#include <thread>

namespace gb::workspace {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using live::LiveEngine;

constexpr auto longestSleep = 10ms;
constexpr auto betweenStatuses = 50ms;
constexpr std::size_t mostUnreadNotices = 100'000;

live::UtcMillis systemTime() {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch())
        .count();
}

/// An answer that is cancelled if the session ends first.
class Pledge {
public:
    Pledge() = default;
    Pledge(const Pledge&) = delete;
    Pledge& operator=(const Pledge&) = delete;
    ~Pledge() { keep(cancelled()); }

    LiveSession::Answer answer() { return promise_.get_future(); }
    void keep(const Result<void>& result) {
        if (!std::exchange(kept_, true)) {
            promise_.set_value(result);
        }
    }

private:
    std::promise<Result<void>> promise_;
    bool kept_ = false;
};

class Session final : public LiveSession {
public:
    explicit Session(LiveOptions options)
        : options_(std::move(options)), lock_(QString::fromStdString(liveLockPath(options_.folder))) {
        options_.now = options_.now ? options_.now : systemTime;
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() override {
        listing_.reset();
        stopping_ = true;
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    Result<void> start() {
        lock_.setStaleLockTime(0); // It is stale only when its process has gone.
        if (!QDir().mkpath(QString::fromStdString(liveFolder(options_.folder))) || !lock_.tryLock(500)) {
            const bool taken = lock_.error() == QLockFile::LockFailedError;
            return fail({.file = options_.folder,
                         .cause = taken ? Text::tr("A live engine is already running in this workspace.")
                                        : Text::tr("The workspace cannot be written to."),
                         .remedy = taken ? Text::tr("Use that one, stop it, or choose another workspace folder.")
                                         : Text::tr("Allow writing to it, or choose another workspace folder.")});
        }
        std::promise<Result<void>> opened;
        Answer answer = opened.get_future();
        thread_ = std::thread(&Session::run, this, std::move(opened));
        return answer.get().map([this] { listing_.emplace(options_.folder, *this); });
    }

    Answer arm(std::shared_ptr<const playbook::Playbook> playbook, playbook::Autonomy autonomy,
               std::vector<std::string> symbols, std::int64_t confirmedLogin) override {
        return post([request = live::ArmRequest{std::move(playbook), autonomy, std::move(symbols), confirmedLogin}](
                        LiveEngine& engine, const LiveEngine::Done& done) { engine.arm(request, done); });
    }
    Answer reload(std::shared_ptr<const playbook::Playbook> playbook) override {
        return call(&LiveEngine::reload, std::move(playbook));
    }
    Answer disarm(std::string id) override { return call(&LiveEngine::disarm, std::move(id)); }
    Answer resume(std::string id) override { return call(&LiveEngine::resume, std::move(id)); }
    Answer close(std::string id) override { return call(&LiveEngine::close, std::move(id)); }
    Answer approve(std::int64_t proposal) override { return call(&LiveEngine::approve, proposal); }
    Answer reject(std::int64_t proposal) override { return call(&LiveEngine::reject, proposal); }
    Answer setKillSwitch(bool on) override {
        return post([this, on](LiveEngine& engine, const LiveEngine::Done& done) {
            const Result<void> kept = workspace::setKillSwitch(options_.folder, on);
            killFile_ = isKillSwitchOn(options_.folder);
            engine.setKillSwitch(on || killFile_);
            done(kept);
        });
    }
    void play() override { playing_ = true; }

    [[nodiscard]] std::shared_ptr<const live::Status> status() const override {
        const std::scoped_lock lock(mutex_);
        return status_;
    }
    std::vector<live::Notice> takeNotices() override {
        const std::scoped_lock lock(mutex_);
        return std::exchange(notices_, {});
    }
    [[nodiscard]] bool hasEnded() const override { return ended_; }

private:
    using Command = std::function<void(LiveEngine&, const LiveEngine::Done&)>;
    using Promise = std::shared_ptr<Pledge>;

    Answer post(Command command) {
        const auto promise = std::make_shared<Pledge>();
        const std::scoped_lock lock(mutex_);
        commands_.emplace_back(std::move(command), promise);
        return promise->answer();
    }
    template <typename Method, typename Value>
    Answer call(Method method, Value value) {
        return post([method, value = std::move(value)](LiveEngine& engine, const LiveEngine::Done& done) {
            done((engine.*method)(value));
        });
    }

    void run(std::promise<Result<void>> opened) {
        const Result<LiveParts> made = makeParts(options_);
        if (!made) {
            opened.set_value(fail(made.error()));
            return;
        }
        const LiveParts& parts = *made;
        LiveEngine& engine = *parts.engine;
        const auto now = [&] { return parts.replay ? parts.replay->now() : options_.now(); };
        Scribe scribe(options_.folder);
        followKillFile(engine);
        publish(engine);
        opened.set_value({});
        while (!stopping_) {
            const bool due = Clock::now() >= nextStatus_;
            if (due) {
                followKillFile(engine);
            }
            runCommands(engine);
            engine.turn(now());
            tell(scribe.work(engine, now()), now());
            if (due || !answered_.empty()) {
                publish(engine);
            }
            if (parts.bridge) {
                parts.bridge->wait(longestSleep);
            } else if (!advance(*parts.replay) && !ended_) {
                tell(scribe.finish(engine), now());
                publish(engine);
                ended_ = true;
            }
        }
        runCommands(engine); // A last kill must not be lost.
        engine.turn(now());
        std::ignore = scribe.finish(engine); // What the journal does not take stays stored for the next start.
        engine.flush();
        publish(engine);
    }

    void runCommands(LiveEngine& engine) {
        std::unique_lock lock(mutex_);
        const auto commands = std::exchange(commands_, {});
        lock.unlock();
        for (const auto& [command, promise] : commands) {
            command(engine,
                    [this, kept = promise](const Result<void>& result) { answered_.emplace_back(kept, result); });
        }
    }

    void followKillFile(LiveEngine& engine) {
        if (const bool on = isKillSwitchOn(options_.folder); std::exchange(killFile_, on) != on) {
            engine.setKillSwitch(on);
        }
    }

    /// False once the replay has nothing more.
    bool advance(live::HistoryLink& replay) {
        if (!playing_ || ended_ || Clock::now() < nextBar_) {
            std::this_thread::sleep_for(
                playing_ ? std::min<Clock::duration>(longestSleep, ended_ ? longestSleep : nextBar_ - Clock::now())
                         : 1ms);
            return !ended_;
        }
        if (options_.speed > 0) {
            const auto seconds = static_cast<double>(secondsOf(options_.replayed.front()->bars.timeframe));
            nextBar_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                          std::chrono::duration<double>(seconds / options_.speed));
        }
        return replay.advance(options_.simulated.to);
    }

    void tell(const Result<void>& result, live::UtcMillis now) {
        if (!result) {
            const std::scoped_lock lock(mutex_);
            notices_.push_back(
                {.level = live::Notice::Level::Alert, .time = now / 1'000, .text = result.error().describe()});
        }
    }

    void publish(LiveEngine& engine) {
        const auto status = std::make_shared<const live::Status>(engine.status());
        nextStatus_ = Clock::now() + betweenStatuses;
        {
            const std::scoped_lock lock(mutex_);
            status_ = status;
            if (notices_.size() > mostUnreadNotices) {
                notices_.erase(notices_.begin(), notices_.begin() + mostUnreadNotices / 2);
            }
            std::ranges::move(engine.takeNotices(), std::back_inserter(notices_));
        }
        for (const auto& [promise, result] : std::exchange(answered_, {})) {
            promise->keep(result);
        }
        if (status->killSwitch) {
            const bool linked = status->paper || status->link.state == live::LinkStatus::State::Ready;
            answerKill(options_.folder,
                       {linked ? KillReport::Engine::Linked : KillReport::Engine::Unlinked, status->held()});
        }
    }

    LiveOptions options_;
    QLockFile lock_;
    std::optional<SessionListing> listing_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> playing_ = false;
    std::atomic<bool> ended_ = false;

    mutable std::mutex mutex_;
    std::vector<std::pair<Command, Promise>> commands_;
    std::shared_ptr<const live::Status> status_;
    std::vector<live::Notice> notices_;

    // The thread's own.
    std::vector<std::pair<Promise, Result<void>>> answered_;
    bool killFile_ = false;
    Clock::time_point nextStatus_;
    Clock::time_point nextBar_;
    std::thread thread_;
};

} // namespace

Result<std::unique_ptr<LiveSession>> LiveSession::start(LiveOptions options) {
    auto session = std::make_unique<Session>(std::move(options));
    return session->start().map([&] { return std::unique_ptr<LiveSession>(std::move(session)); });
}

} // namespace gb::workspace
