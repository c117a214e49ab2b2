#include "core/workspace/live/session.h"

#include "core/base/text.h"
#include "core/workspace/live/connection.h"
#include "core/workspace/live/database.h"
#include "core/workspace/live/kill_switch.h"
#include "core/workspace/live/parts.h"
#include "core/workspace/live/rules_reloader.h"
#include "core/workspace/live/running.h"
#include "core/workspace/live/scribe.h"
#include "core/workspace/log_file.h"

#include <QDir>
#include <QLockFile>

#include <condition_variable>
#include <thread>

namespace gb::workspace {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;
using live::LiveEngine;

constexpr auto longestSleep = 10ms;
constexpr auto betweenStatuses = 50ms;
constexpr auto longestQuiet = 1000ms;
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
        : options_(std::move(options)),
          lock_(QString::fromStdString(liveLockPath(options_.folder))),
          speed_(options_.speed) {
        options_.now = options_.now ? options_.now : systemTime;
    }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() override {
        listing_.reset();
        stopping_ = true;
        stir();
        if (thread_.joinable()) {
            thread_.join();
        }
    }

    Result<void> start() {
        lock_.setStaleLockTime(0); // It is stale only when its process has gone.
        if (!options_.interactive &&
            (!QDir().mkpath(QString::fromStdString(liveFolder(options_.folder))) || !lock_.tryLock(500))) {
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
        return armUnder(nullptr, std::move(playbook), autonomy, std::move(symbols), confirmedLogin);
    }
    Answer armUnder(std::shared_ptr<const rulebook::Rulebook> rules, std::shared_ptr<const playbook::Playbook> playbook,
                    playbook::Autonomy autonomy, std::vector<std::string> symbols,
                    std::int64_t confirmedLogin) override {
        return send(&LiveEngine::arm, live::ArmRequest{std::move(playbook), autonomy, std::move(symbols),
                                                       confirmedLogin, std::move(rules)});
    }
    Answer offerRules(std::string name, std::string source) override {
        return post(
            [file = std::move(name), text = std::move(source)](LiveEngine& engine, const LiveEngine::Done& done) {
                RulesReloader::offer(engine, file, text);
                done({});
            });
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

    Answer watch(std::vector<std::string> symbols) override { return call(&LiveEngine::watch, std::move(symbols)); }
    Answer chart(std::vector<std::pair<std::string, Timeframe>> shown) override {
        return call(&LiveEngine::chart, std::move(shown));
    }
    Answer rereadSymbolNames() override {
        return post(
            [this](LiveEngine& engine, const LiveEngine::Done& done) { done(useSavedNames(options_, engine)); });
    }

    Answer place(live::ManualOrder order) override { return send(&LiveEngine::place, std::move(order)); }
    Answer setLevels(live::HoldingId id, live::PriceLevels levels) override {
        return send(&LiveEngine::setLevels, id, levels);
    }
    Answer breakEven(live::HoldingId id) override { return send(&LiveEngine::breakEven, id); }
    Answer moveOrder(live::HoldingId id, double price) override { return send(&LiveEngine::moveOrder, id, price); }
    Answer closePosition(live::HoldingId id, double lots) override {
        return send(&LiveEngine::closePosition, id, lots);
    }
    Answer cancelOrder(live::HoldingId id) override { return send(&LiveEngine::cancelOrder, id); }
    Answer handOver(live::HoldingId id, std::shared_ptr<const playbook::Playbook> playbook,
                    std::string phase) override {
        return call(&LiveEngine::handOver, id, std::move(playbook), std::move(phase));
    }

    Answer setGuard(engine::LossLimits limits) override { return call(&LiveEngine::setGuard, std::move(limits)); }
    Answer addAlert(std::string symbol, double price, std::string note) override {
        return call(&LiveEngine::addAlert, std::move(symbol), price, std::move(note));
    }
    Answer removeAlert(std::int64_t id) override { return call(&LiveEngine::removeAlert, id); }
    Answer setPushToPhone(bool on) override { return call(&LiveEngine::setPushToPhone, on); }

    void play() override {
        playing_ = !ended_;
        stir();
    }
    void pause() override {
        playing_ = false;
        stir();
    }
    void setSpeed(double timesRealTime) override {
        speed_ = timesRealTime;
        stir();
    }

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
        wake_.notify_one();
        return promise->answer();
    }
    template <typename Method, typename... Values>
    Answer call(Method method, Values... given) {
        return post([method, ... values = std::move(given)](LiveEngine& engine, const LiveEngine::Done& done) {
            if constexpr (std::is_void_v<decltype((engine.*method)(values...))>) {
                (engine.*method)(values...);
                done({});
            } else {
                done((engine.*method)(values...));
            }
        });
    }

    /// For a command that the broker answers.
    template <typename Method, typename... Values>
    Answer send(Method method, Values... given) {
        return post([method, ... values = std::move(given)](LiveEngine& engine, const LiveEngine::Done& done) {
            (engine.*method)(values..., done);
        });
    }
    /// So that the next status shows what has been set.
    void stir() {
        post([](LiveEngine& /*engine*/, const LiveEngine::Done& done) { done({}); });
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
        RulesReloader rulesReloader;
        followKillFile(engine);
        publish(engine);
        opened.set_value({});
        while (!stopping_) {
            if (Clock::now() >= nextLookAtKill_) {
                followKillFile(engine);
            }
            runCommands(engine);
            unpublished_ = rulesReloader.work(engine) || unpublished_;
            const bool busy = engine.turn(now());
            unpublished_ = unpublished_ || busy;
            tell(scribe_.work(engine, now(), parts.replay && !playing_), now());
            if (!answered_.empty() || Clock::now() >= publishedAt_ + (unpublished_ ? betweenStatuses : longestQuiet)) {
                publish(engine);
            }
            if (parts.bridge) {
                notePorts(*parts.bridge);
                parts.bridge->wait(longestSleep);
            } else if (!advance(*parts.replay, busy) && !ended_) {
                playing_ = false;
                tell(scribe_.finish(engine), now());
                publish(engine);
                ended_ = true;
            }
        }
        runCommands(engine); // A last kill must not be lost.
        engine.turn(now());
        std::ignore = scribe_.finish(engine); // What the journal does not take stays stored for the next start.
        engine.flush();
        if (parts.bridge) {
            parts.bridge->release();
        }
        publish(engine);
    }

    /// Those that have worked are where `kill` finds the terminal once this session has gone.
    void notePorts(const live::Link& link) {
        if (link.status().state == live::LinkStatus::State::Ready && !portsNoted_.valid()) {
            portsNoted_ =
                std::async(std::launch::async, editConnection, options_.folder, [this](TerminalConnection& connection) {
                    connection.commandPort = options_.commandPort;
                    connection.eventPort = options_.eventPort;
                });
        }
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
        nextLookAtKill_ = Clock::now() + betweenStatuses;
        unpublished_ = unpublished_ || (killFile_ && !options_.interactive); // A `kill` may be waiting for its answer.
    }

    /// False once the replay has nothing more.
    bool advance(live::HistoryLink& replay, bool busy) {
        const double speed = speed_;
        const live::UtcMillis step = options_.interactive
                                         ? replay.millisBetweenTicks()
                                         : secondsOf(options_.replayed.front()->bars.timeframe) * 1'000;
        const auto pace = std::chrono::duration_cast<Clock::duration>(
            std::chrono::duration<double, std::milli>(speed > 0 ? static_cast<double>(step) / speed : 0));
        const Clock::time_point now = Clock::now();
        const Clock::time_point due = steppedAt_ ? *steppedAt_ + pace : now;
        if (!playing_ || ended_ || now < due) {
            // A paused replay still warms its symbols up, a question at each turn.
            if (!busy) {
                std::unique_lock lock(mutex_);
                wake_.wait_until(lock,
                                 std::min(playing_ && !ended_ ? due : Clock::time_point::max(), now + betweenStatuses),
                                 [this] { return !commands_.empty(); });
            }
            return !ended_;
        }
        steppedAt_ = now - due > betweenStatuses ? now : due; // What a pause has lost is not made up.
        return options_.interactive ? replay.advanceByTick(options_.simulated.to)
                                    : replay.advance(options_.simulated.to);
    }

    void tell(const Result<void>& result, live::UtcMillis now) {
        if (!result) {
            live::Notice notice{
                .level = live::Notice::Level::Alert, .time = now / 1'000, .text = result.error().describe()};
            log(notice);
            const std::scoped_lock lock(mutex_);
            notices_.push_back(std::move(notice));
        }
    }

    void log(const live::Notice& notice) const {
        std::string about = !options_.replayed.empty() ? "Replay" : options_.paper ? "Paper" : "Live";
        for (const std::string& part : {notice.playbookId, notice.symbol}) {
            about += part.empty() ? "" : " " + part;
        }
        logLine(about + ": " + notice.text);
    }

    void publish(LiveEngine& engine) {
        const auto status = std::make_shared<live::Status>(engine.status());
        status->playing = playing_;
        status->journalled = scribe_.tradesWritten();
        publishedAt_ = Clock::now();
        unpublished_ = false;
        std::vector<live::Notice> fresh = engine.takeNotices();
        std::ranges::for_each(fresh, [this](const live::Notice& notice) { log(notice); });
        {
            const std::scoped_lock lock(mutex_);
            status_ = status;
            if (notices_.size() > mostUnreadNotices) {
                notices_.erase(notices_.begin(), notices_.begin() + mostUnreadNotices / 2);
            }
            std::ranges::move(fresh, std::back_inserter(notices_));
        }
        for (const auto& [promise, result] : std::exchange(answered_, {})) {
            promise->keep(result);
        }
        if (status->killSwitch && !options_.interactive) {
            const bool linked = status->paper || status->link.state == live::LinkStatus::State::Ready;
            answerKill(options_.folder, {linked ? KillReport::Engine::Linked : KillReport::Engine::Unlinked,
                                         status->held(), status->paper});
        }
    }

    LiveOptions options_;
    QLockFile lock_;
    std::optional<SessionListing> listing_;
    std::atomic<bool> stopping_ = false;
    std::atomic<bool> playing_ = false;
    std::atomic<bool> ended_ = false;
    std::atomic<double> speed_;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::vector<std::pair<Command, Promise>> commands_;
    std::shared_ptr<const live::Status> status_;
    std::vector<live::Notice> notices_;

    // The thread's own.
    std::vector<std::pair<Promise, Result<void>>> answered_;
    Scribe scribe_{options_.folder};
    bool killFile_ = false;
    bool unpublished_ = false;
    Clock::time_point publishedAt_;
    Clock::time_point nextLookAtKill_;
    std::optional<Clock::time_point> steppedAt_;
    Answer portsNoted_;
    std::thread thread_;
};

} // namespace

Result<std::unique_ptr<LiveSession>> LiveSession::start(LiveOptions options) {
    auto session = std::make_unique<Session>(std::move(options));
    return session->start().map([&] { return std::unique_ptr<LiveSession>(std::move(session)); });
}

} // namespace gb::workspace
