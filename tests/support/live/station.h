#pragma once

#include "core/workspace/live/database.h"
#include "core/workspace/live/scribe.h"
#include "tests/support/folder.h"
#include "tests/support/terminal/rig.h"

namespace gb::test {

/// Thrown by a hook to end the program there and then.
struct PowerCut {};

/// A live engine with its real database and journal, linked by real sockets to the real Expert Advisor in a simulated
/// terminal, all on one stepped clock.
class Station final : live::Store, live::Link {
public:
    using Histories = std::vector<std::shared_ptr<const History>>;

    /// The terminal is running; the program is not.
    Station(const Histories& histories, UtcSeconds start);
    Station(const Station&) = delete;
    Station& operator=(const Station&) = delete;
    ~Station() override { crash(); }

    /// Starts the program on what it has stored.
    void start();
    /// Ends it, with nothing stored or told.
    void crash();
    [[nodiscard]] bool isRunning() const { return engine_ != nullptr; }
    /// Starts the program if need be, and runs until the answer comes.
    Result<void> arm(const std::string& json, playbook::Autonomy autonomy = playbook::Autonomy::FullAuto,
                     std::int64_t confirmedLogin = 0);

    /// One turn for each side.
    void step(terminal::Millis millis = 50);
    void run(terminal::Millis millis, terminal::Millis stepMillis = 500);
    /// Leaps to just before `time`, lets the link recover from the leap, and stops at `time`, after one turn.
    void approach(UtcSeconds time);
    /// The same, and then all that follows from the opening there is done within its first second.
    void openBar(UtcSeconds time);

    [[nodiscard]] live::LiveEngine& engine() const { return *engine_; }
    [[nodiscard]] terminal::Server& server() { return rig.server(); }
    [[nodiscard]] live::InstanceStatus instance(std::size_t index = 0) const {
        return engine_->status().instances.at(index);
    }
    /// Every notice so far, a line each, with `!` before an alert.
    [[nodiscard]] std::string told() const;
    /// Once the finished trades are in it.
    std::vector<journal::Entry> journal(journal::Source source = journal::Source::Live);

    Folder folder;
    terminal::Rig rig;
    live::Settings settings;
    bool asleep = false;
    bool killSwitch = false; ///< At the next start.
    std::vector<live::Notice> notices;
    std::vector<live::TradeRequest> sent;

    std::function<Result<void>()> beforeSave;
    std::function<void(const live::TradeRequest&)> beforeSend;
    std::function<void(std::vector<live::LinkEvent>&)> afterPoll;

private:
    Result<void> save(const live::Changes& changes) override;
    void send(live::RequestId id, const live::TradeRequest& request) override;
    void follow(live::RequestId entry) override { app_->link->follow(entry); }
    live::QueryId subscribe(const std::string& symbol, Timeframe timeframe, std::optional<UtcSeconds> last) override {
        return app_->link->subscribe(symbol, timeframe, last);
    }
    void unsubscribe(const std::string& symbol) override { app_->link->unsubscribe(symbol); }
    live::QueryId ask(const live::Query& query) override { return app_->link->ask(query); }
    std::vector<live::LinkEvent> poll() override;
    [[nodiscard]] const live::LinkStatus& status() const override { return app_->link->status(); }

    std::unique_ptr<workspace::LiveDatabase> database_;
    terminal::App* app_ = nullptr;
    std::unique_ptr<live::LiveEngine> engine_;
};

/// Throws if it has an error.
std::shared_ptr<const playbook::Playbook> playbookFrom(const std::string& json);

} // namespace gb::test
