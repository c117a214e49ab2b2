#include "core/mt5/exchange.h"

#include <random>

namespace gb::mt5 {
namespace {

constexpr std::int64_t lifeMillis = 10'000;
constexpr std::int64_t repeatMillis = 1'000;

/// The terminal keeps it in a double.
std::int64_t newClientId() {
    std::random_device device;
    return std::uniform_int_distribution<std::int64_t>(1, (std::int64_t{1} << 53) - 1)(device);
}

} // namespace

Exchange::Exchange(const Settings& settings, Counters& counters)
    : settings_(settings),
      counters_(counters),
      channel_(settings, counters),
      client_(newClientId()),
      now_(settings.now()) {}

bool Exchange::call(Command command, Handler handler) {
    return start(std::move(command), std::move(handler), repeatMillis);
}

bool Exchange::callOnce(Command command, Handler handler) {
    return start(std::move(command), std::move(handler), lifeMillis);
}

bool Exchange::start(Command command, Handler handler, std::int64_t repeatAfter) {
    readClock();
    // Rounded down, so the terminal refuses a command by the time that it is given up here.
    command.whole("id", ++lastId_)
        .whole("client", client_)
        .whole("epoch", epoch_)
        .whole("expires", floorDiv(now_ + lifeMillis, 1'000))
        .text("token", settings_.token);
    Call call{command.type(), command.json(), std::move(handler), elapsed_ + repeatAfter, elapsed_ + lifeMillis};
    if (!channel_.send(call.message)) {
        return false;
    }
    calls_.emplace(lastId_, std::move(call));
    return true;
}

void Exchange::deliver(const Response& response) {
    const auto* failure = std::get_if<Failure>(&response.body);
    counters_.here.wrongToken += failure && failure->code == "token" ? 1 : 0;
    const auto found = calls_.find(response.id);
    const bool ofThisEpoch = response.epoch == epoch_ || response.type == "hello" || failure;
    if (found == calls_.end() || found->second.type != response.type || !ofThisEpoch) {
        ++counters_.here.stale;
        return;
    }
    const Handler handler = std::move(found->second.handler);
    calls_.erase(found);
    handler(response);
}

void Exchange::repeatAndExpire() {
    giveUp([&](const Call& call) { return elapsed_ >= call.deadline; });
    for (auto& [id, call] : calls_) {
        if (elapsed_ >= call.repeatAt && elapsed_ < call.deadline) {
            channel_.send(call.message);
            call.repeatAt = elapsed_ + repeatMillis;
        }
    }
}

void Exchange::setEpoch(std::int64_t epoch) {
    epoch_ = epoch;
    giveUp([](const Call& /*call*/) { return true; });
}

void Exchange::giveUp(const std::function<bool(const Call&)>& isOver) {
    // Handlers can start calls, so they run once the list is settled.
    std::vector<Handler> handlers;
    for (auto each = calls_.begin(); each != calls_.end();) {
        if (isOver(each->second)) {
            handlers.push_back(std::move(each->second.handler));
            each = calls_.erase(each);
        } else {
            ++each;
        }
    }
    for (const Handler& handler : handlers) {
        handler({.body = Failure{"no_answer"}});
    }
}

void Exchange::readClock() {
    const live::UtcMillis now = settings_.now();
    elapsed_ += std::max<std::int64_t>(0, now - now_);
    now_ = now;
}

} // namespace gb::mt5
