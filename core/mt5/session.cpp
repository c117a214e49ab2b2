#include "core/mt5/session.h"

#include "core/mt5/verdicts.h"

namespace gb::mt5 {
namespace {

using State = live::LinkStatus::State;

constexpr std::int64_t pingMillis = 1'000;
constexpr std::int64_t silenceMillis = 5'000;
constexpr std::int64_t redialMillis = 30'000;
constexpr std::int64_t oldestEventSeconds = 5;
constexpr std::int64_t clockToleranceSeconds = 60;
constexpr std::int64_t quarterHour = 900;

} // namespace

Session::Session(const Settings& settings, Exchange& exchange, Counters& counters)
    : settings_(settings), exchange_(exchange), counters_(counters), wanted_(settings.account) {}

void Session::keepAlive() {
    const std::int64_t now = exchange_.elapsed();
    if (now < nextPing_) {
        return;
    }
    // Greeting another account again and again shows when the right one is back.
    const bool sent = exchange_.epoch() == 0
                          ? exchange_.callOnce(Command("hello").whole("protocol", protocolVersion),
                                               [this](const Response& response) { onHello(response); })
                          : exchange_.callOnce(Command("ping"), [this, sequence = sequence_](const Response& response) {
                                onPing(response, sequence);
                            });
    if (sent) {
        nextPing_ = now + pingMillis;
        connectedAt_ = now;
    } else if (now - connectedAt_ >= redialMillis) {
        connectedAt_ = now;
        exchange_.channel().redial();
    }
}

void Session::onHello(const Response& response) {
    const auto* welcome = std::get_if<Welcome>(&response.body);
    if (!welcome) {
        if (const std::string& code = std::get<Failure>(response.body).code; code != "no_answer") {
            rejection_ = code;
            heardResponse_ = exchange_.elapsed();
        }
        return;
    }
    rejection_.clear();
    heardResponse_ = exchange_.elapsed();
    heardEvent_.reset();
    account_ = welcome->account;
    wanted_ = wanted_.value_or(account_->id);
    if (!isOtherAccount()) {
        isHolder_ = welcome->hold.isHolder;
        sequence_ = welcome->hold.lastSequence;
        note(welcome->health);
        exchange_.setEpoch(response.epoch);
    }
}

void Session::onPing(const Response& response, std::int64_t sequenceWhenSent) {
    if (const auto* hold = std::get_if<Hold>(&response.body)) {
        heardResponse_ = exchange_.elapsed();
        isHolder_ = hold->isHolder;
        // After an event with a number that the terminal never reached, all true ones would look old.
        if (hold->lastSequence < sequenceWhenSent) {
            sequence_ = hold->lastSequence;
            gap_ = true;
        }
    } else if (const std::string& code = std::get<Failure>(response.body).code; code == "epoch" || code == "token") {
        nextPing_ = 0;
        exchange_.setEpoch(0);
    }
}

bool Session::admit(const Event& event) {
    if (exchange_.epoch() == 0) {
        return false;
    }
    if (event.epoch != exchange_.epoch() || event.sequence <= sequence_) {
        ++counters_.here.stale;
        return false;
    }
    if (event.sequence != sequence_ + 1) {
        ++counters_.gaps;
        gap_ = true;
    }
    sequence_ = event.sequence;
    if (isFresh(event)) {
        heardEvent_ = exchange_.elapsed();
        if (const auto* health = std::get_if<Health>(&event.body)) {
            note(*health);
        }
    }
    return true;
}

bool Session::isFresh(const Event& event) const {
    return exchange_.utcNow() - event.sent <= oldestEventSeconds;
}

void Session::note(const Health& health) {
    health_ = health;
    counters_.atTerminal = health.dropped;
    const std::int64_t expected = settings_.serverClock.stretchAt(exchange_.utcNow()).offsetSeconds;
    clockAgrees_ = std::abs(health.offsetSeconds - expected) <= clockToleranceSeconds;
}

bool Session::isRecent(const std::optional<std::int64_t>& heard) const {
    return heard && exchange_.elapsed() - *heard < silenceMillis;
}

bool Session::isOpen() const {
    return exchange_.epoch() != 0 && isRecent(heardResponse_);
}

std::string Session::exitObstacle() const {
    if (isOtherAccount()) {
        return "other_account";
    }
    if (!isOpen()) {
        return "offline";
    }
    return isHolder_ ? "" : "read_only";
}

std::string Session::entryObstacle(bool synced) const {
    if (isOpen() && !health_.brokerConnected) {
        return "disconnected";
    }
    if (isOpen() && !isLive()) {
        return "offline";
    }
    if (isOpen() && !synced) {
        return "syncing";
    }
    if (std::string obstacle = exitObstacle(); !obstacle.empty()) {
        return obstacle;
    }
    return clockAgrees_ ? health_.missingPermission : "clock_mismatch";
}

live::LinkStatus Session::status(bool synced) const {
    const bool rejected = !rejection_.empty() && isRecent(heardResponse_);
    const std::string obstacle = rejected ? rejection_ : entryObstacle(synced);
    State state = rejected ? State::Rejected : State::Ready;
    for (const auto& [code, meaning] : {std::pair{"offline", State::Offline},
                                        {"other_account", State::OtherAccount},
                                        {"no_account", State::NoBroker},
                                        {"disconnected", State::NoBroker},
                                        {"syncing", State::Syncing},
                                        {"read_only", State::ReadOnly}}) {
        state = obstacle == code ? meaning : state;
    }
    return {state,
            account_,
            health_.missingPermission,
            clockAgrees_,
            obstacle.empty() ? std::string() : problemOfCode(obstacle).describe(),
            floorDiv(health_.offsetSeconds + quarterHour / 2, quarterHour) * quarterHour};
}

} // namespace gb::mt5
