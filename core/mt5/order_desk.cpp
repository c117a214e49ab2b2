#include "core/mt5/order_desk.h"

#include "core/mt5/verdicts.h"

namespace gb::mt5 {
namespace {

constexpr std::int64_t searchMillis = 180'000;
// Time between two polls beyond this was not spent watching.
constexpr std::int64_t longestTurnMillis = 2'000;

live::Outcome outcomeIn(const Response& response) {
    const auto* answer = std::get_if<BrokerAnswer>(&response.body);
    if (!answer) {
        return outcomeOfCode(std::get<Failure>(response.body).code);
    }
    live::Outcome outcome = outcomeOfReturnCode(answer->returnCode);
    outcome.order = answer->order;
    return outcome;
}

live::BrokerId subjectOf(const live::TradeRequest& request) {
    if (const auto* set = std::get_if<live::SetLevels>(&request)) {
        return set->position;
    }
    const auto* close = std::get_if<live::ClosePosition>(&request);
    return close ? close->position : std::get<live::CancelOrder>(request).order;
}

} // namespace

OrderDesk::OrderDesk(const Settings& settings, Exchange& exchange, const Session& session, Ledger& ledger,
                     std::vector<live::LinkEvent>& events)
    : settings_(settings), exchange_(exchange), session_(session), ledger_(ledger), events_(events) {}

void OrderDesk::send(live::RequestId id, const live::TradeRequest& request) {
    if (searches_.contains(id) || !unanswered_.insert(id).second) {
        return; // Its outcome is on the way.
    }
    Command command = commandFor(id, request, settings_);
    if (id == 0 || !command.isValid()) {
        report(id, outcomeOfCode("invalid_request"));
    } else if (std::holds_alternative<live::OpenOrder>(request)) {
        sendEntry(id, std::move(command));
    } else {
        Line& line = lines_[subjectOf(request)];
        line.waiting.push_back({id, std::move(command)});
        advance(subjectOf(request), line);
    }
}

void OrderDesk::sendEntry(live::RequestId id, Command command) {
    const auto onResponse = [this, id](const Response& response) {
        const live::Outcome outcome = outcomeIn(response);
        report(id, outcome);
        ledger_.refresh();
        if (outcome.kind == live::Outcome::Kind::Unresolved) {
            follow(id);
        }
    };
    if (const std::string obstacle = session_.entryObstacle(ledger_.isSynced()); !obstacle.empty()) {
        report(id, outcomeOfCode(obstacle));
    } else if (!exchange_.call(std::move(command), onResponse)) {
        report(id, outcomeOfCode("offline"));
    }
}

void OrderDesk::advance(live::BrokerId subject, Line& line) {
    while (!line.busy && !line.waiting.empty()) {
        Exit next = std::move(line.waiting.front());
        line.waiting.pop_front();
        const auto onResponse = [this, subject, id = next.id](const Response& response) {
            lines_.at(subject).busy = false;
            report(id, outcomeIn(response));
            ledger_.refresh();
        };
        const std::string obstacle = session_.exitObstacle();
        line.busy = obstacle.empty() && exchange_.call(std::move(next.command), onResponse);
        if (!line.busy) {
            report(next.id, outcomeOfCode(obstacle.empty() ? "offline" : obstacle));
        }
    }
}

void OrderDesk::follow(live::RequestId entry) {
    if (!unanswered_.contains(entry)) {
        searches_.try_emplace(entry);
    }
}

void OrderDesk::work() {
    for (auto& [subject, line] : lines_) {
        advance(subject, line);
    }
    std::erase_if(lines_, [](const auto& each) { return !each.second.busy; });
    trace();
}

void OrderDesk::trace() {
    const std::int64_t now = exchange_.elapsed();
    const std::int64_t turn = std::min(now - std::exchange(tracedAt_, now), longestTurnMillis);
    for (auto each = searches_.begin(); each != searches_.end();) {
        auto& [entry, search] = *each;
        search.connectedMillis += ledger_.isSynced() ? turn : 0;
        if (search.connectedMillis >= searchMillis && !search.endedAt) {
            search.endedAt = now;
            ledger_.refresh();
        }
        const auto order = ledger_.orderOf(entry);
        if (!order && !(search.endedAt && ledger_.completeAsOf() >= *search.endedAt)) {
            ++each;
            continue;
        }
        live::Outcome outcome = outcomeOfCode(order ? "traced" : "no_trace");
        outcome.order = order.value_or(0);
        report(entry, outcome);
        each = searches_.erase(each);
    }
}

void OrderDesk::report(live::RequestId id, live::Outcome outcome) {
    unanswered_.erase(id);
    outcome.request = id;
    events_.emplace_back(std::move(outcome));
}

} // namespace gb::mt5
