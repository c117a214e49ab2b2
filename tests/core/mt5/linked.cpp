#include "tests/core/mt5/linked.h"

#include <fmt/core.h>

#include <stdexcept>

namespace gb::test {
namespace {

std::shared_ptr<const History> quiet(const std::string& symbol) {
    auto history = std::make_shared<History>(History{builtinSymbol(symbol).value(), ZoneClock("+02:00", 7'200)});
    history->symbol.digits = 2;
    const UtcSeconds monday = (dayOf(thursdayNoon) - 3) * secondsPerDay;
    for (UtcSeconds time = monday; time < sundayOpen + secondsPerHour; time += secondsPerMinute) {
        if (time < fridayClose || time >= sundayOpen) {
            history->bars.append({time, 2000, 2000.5, 1999.5, 2000, 60, 20});
        }
    }
    return history;
}

void addTo(std::string& list, const std::string& item) {
    list += (list.empty() ? "" : "; ") + item;
}

template <typename Enum>
const char* nameIn(std::initializer_list<const char*> names, Enum value) {
    return *std::next(names.begin(), static_cast<int>(value));
}

} // namespace

const std::vector<std::shared_ptr<const History>>& quietMarket() {
    static const std::vector histories{quiet("XAUUSD"), quiet("XAGUSD")};
    return histories;
}

live::OpenOrder buyGold(double lots) {
    return {.symbol = "XAUUSD", .lots = lots, .levels = {1990, 2010}};
}

live::OpenOrder limitAt(double price) {
    live::OpenOrder order = buyGold();
    order.type = engine::OrderType::Limit;
    order.price = price;
    return order;
}

Linked::Linked(bool hedging, UtcSeconds start) : Rig(quietMarket(), start), start_(start) {
    account().hedging = hedging;
    startTerminal();
    app = &openApp(settings());
    run(2'000, 100);
}

void Linked::restartApp() {
    killApp(*app);
    mt5::Settings chosen = settings();
    chosen.dealsSince = start_;
    app = &openApp(chosen);
}

void Linked::restartTerminal() {
    stopTerminal(&terminal::Terminal::crash);
    startTerminal();
}

live::RequestId Linked::send(const live::TradeRequest& request) {
    link().send(++lastRequest, request);
    return lastRequest;
}

std::string Linked::trade(const live::TradeRequest& request) {
    const live::RequestId id = send(request);
    for (int turn = 0; turn < 120 && told(id).empty(); ++turn) {
        step();
    }
    return told(id);
}

live::BrokerId Linked::open(const live::OpenOrder& order) {
    if (const std::string outcome = trade(order); outcome != "done done") {
        throw std::runtime_error("The entry ended with: " + outcome);
    }
    return app->all<live::Outcome>().back().order;
}

std::string Linked::told(live::RequestId id) const {
    std::string list;
    for (const live::Outcome& outcome : app->all<live::Outcome>()) {
        if (outcome.request == id) {
            addTo(list, fmt::format("{} {}{}", nameIn({"done", "retry", "refused", "unresolved", "lost"}, outcome.kind),
                                    outcome.code, outcome.isError ? "!" : ""));
        }
    }
    return list;
}

Result<live::Reply::Value> Linked::replyTo(live::QueryId query) {
    for (int turn = 0; turn < 120; ++turn) {
        step();
        for (const live::Reply& reply : app->all<live::Reply>()) {
            if (reply.query == query) {
                return reply.value;
            }
        }
    }
    throw std::runtime_error("The query got no reply");
}

std::string Linked::problemWith(const live::Query& query) {
    const auto reply = replyTo(link().ask(query));
    return reply ? std::string() : reply.error().describe();
}

void Linked::meddle(terminal::Lane lane, const std::string& part, const terminal::Fate& fate) {
    terminal().wire.meddler = [=](terminal::Lane its, const std::string& text) {
        return its == lane && text.find(part) != std::string::npos ? fate : terminal::Fate{0};
    };
}

void Linked::nextRequestMeets(const terminal::Mishap& mishap) {
    server().mishap = [next = mishap](const mql::MqlTradeRequest& /*request*/) mutable {
        return std::exchange(next, {});
    };
}

std::string Linked::held() {
    std::string list;
    for (const terminal::Position& position : account().positions) {
        addTo(list, fmt::format("{:g} {:g} {:g}", position.lots, position.stop, position.target));
    }
    return list;
}

std::string Linked::deals() const {
    std::string list;
    for (const live::Deal& deal : app->all<live::Deal>()) {
        addTo(list,
              fmt::format("{} {:g} {}", nameIn({"opens", "closes", "reverses", "none"}, deal.effect), deal.lots,
                          nameIn({"expert", "manual", "stop", "target", "stop-out", "upkeep", "other"}, deal.cause)));
    }
    return list;
}

} // namespace gb::test
