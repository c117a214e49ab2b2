#include "tests/support/live/station.h"

#include "core/workspace/data.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/stored/journal.h"

namespace gb::test {
namespace {

template <typename Value>
Value need(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.error().describe());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

} // namespace

std::shared_ptr<const playbook::Playbook> playbookFrom(const std::string& json) {
    const playbook::Loaded loaded = workspace::loadPlaybook(json, "test.json");
    if (const auto problem = document::errorsAsProblem(loaded.findings, "test.json")) {
        throw std::runtime_error(problem->describe());
    }
    return loaded.playbook;
}

Station::Station(const Histories& histories, UtcSeconds start)
    : rig(histories, start),
      settings{.base = histories.front()->bars.timeframe,
               .clock = histories.front()->clock,
               .findZone = workspace::clockForZone} {
    rig.startTerminal();
}

void Station::start() {
    database_ = need(workspace::openLiveDatabase(folder.path(),
                                                 settings.paper ? workspace::Book::Paper : workspace::Book::Terminal));
    live::Records stored = need(database_->load());
    mt5::Settings link = rig.settings();
    if (stored.account.tag == 0) {
        stored.account = {.tag = link.workspaceTag, .zone = settings.clock.name(), .paperBalance = 10'000'000};
    }
    link.serverClock = settings.clock;
    link.account = stored.account.bound ? std::optional(stored.account.bound->id) : std::nullopt;
    link.dealsSince = live::dealsSince(stored, server().now() / 1'000);
    app_ = &rig.openApp(link);
    app_->asleep = true; // The engine polls it, not the rig.
    engine_ = need(live::LiveEngine::open(settings, std::move(stored), *this, *this, server().now()));
    engine_->setKillSwitch(killSwitch);
}

void Station::crash() {
    if (app_ != nullptr) {
        engine_.reset();
        database_.reset();
        rig.killApp(*std::exchange(app_, nullptr));
    }
}

Result<void> Station::arm(const std::string& json, playbook::Autonomy autonomy, std::int64_t confirmedLogin) {
    if (!isRunning()) {
        start();
    }
    std::vector<std::string> symbols;
    for (const terminal::Instrument& instrument : server().instruments()) {
        symbols.push_back(instrument.spec().name);
    }
    const auto playbook = playbookFrom(json);
    const auto answer = std::make_shared<std::optional<Result<void>>>();
    engine_->arm({playbook, autonomy, playbook->symbols.empty() ? symbols : playbook->symbols, confirmedLogin},
                 [answer](const Result<void>& result) { *answer = result; });
    for (int turns = 0; !*answer && turns < 1'000; ++turns) {
        step();
    }
    run(500, 50);
    return answer->value_or(fail("It is still waiting.", told()));
}

void Station::step(terminal::Millis millis) {
    rig.step(millis);
    if (!isRunning() || asleep) {
        return;
    }
    try {
        engine_->turn(server().now());
        std::ranges::move(engine_->takeNotices(), std::back_inserter(notices));
    } catch (const PowerCut&) {
        crash();
    }
}

void Station::run(terminal::Millis millis, terminal::Millis stepMillis) {
    for (; millis > 0; millis -= stepMillis) {
        step(std::min(millis, stepMillis));
    }
}

void Station::approach(UtcSeconds time) {
    const terminal::Millis goal = time * 1'000;
    step(std::max<terminal::Millis>(goal - 3'000 - server().now(), 0));
    for (int calm = 0; calm < 2 && server().now() + 50 < goal; step()) {
        calm = isRunning() && status().state == live::LinkStatus::State::Ready ? calm + 1 : 0;
    }
    step(goal - server().now());
}

void Station::openBar(UtcSeconds time) {
    approach(time);
    for (int turns = 0, calm = 0; turns < 45 && calm < 3 && isRunning(); ++turns) {
        const std::int64_t before = app_->link->counters().sent;
        step(20);
        calm = isRunning() && app_->link->counters().sent == before ? calm + 1 : 0;
    }
}

std::string Station::told() const {
    std::string text;
    for (const live::Notice& notice : notices) {
        text += (notice.level == live::Notice::Level::Alert ? "!" : "") + notice.text + "\n";
    }
    return text;
}

std::vector<journal::Entry> Station::journal(journal::Source source) {
    if (isRunning()) {
        need(workspace::Scribe(folder.path()).finish(*engine_));
    }
    return *need(workspace::readJournal(folder.path(), source)).entries;
}

Result<void> Station::save(const live::Changes& changes) {
    return (beforeSave ? beforeSave() : Result<void>()).and_then([&] { return database_->save(changes); });
}

void Station::send(live::RequestId id, const live::TradeRequest& request) {
    if (beforeSend) {
        beforeSend(request);
    }
    sent.push_back(request);
    app_->link->send(id, request);
}

std::vector<live::LinkEvent> Station::poll() {
    std::vector<live::LinkEvent> events = app_->link->poll();
    if (afterPoll) {
        afterPoll(events);
    }
    return events;
}

} // namespace gb::test
