#include "core/mt5/messages.h"

#include "core/base/strings.h"
#include "core/mt5/json_value.h"

namespace gb::mt5 {
namespace {

using engine::OrderType;
using engine::Side;

constexpr std::int64_t latestTime = 32'535'216'000; // MetaTrader's times end with the year 3000.
constexpr std::int64_t mostPoints = std::numeric_limits<std::int32_t>::max();

Cents money(JsonValue value) {
    return roundCents(value.decimal() * 100);
}

live::PriceLevels levelsIn(JsonValue json) {
    return {json["sl"].decimal(), json["tp"].decimal()};
}

std::int64_t offsetIn(JsonValue json) {
    return json["offset"].whole(-latestTime, latestTime);
}

int weekdayFromSunday(JsonValue value) {
    return static_cast<int>(value.whole(0, 7) + 6) % 7;
}

Health healthIn(JsonValue json) {
    return {json["connected"].flag(),
            printable(json["forbidden"].text()),
            offsetIn(json),
            {json["malformed"].whole(), json["oversized"].whole(), json["stale"].whole(), json["wrong_token"].whole()}};
}

Hold holdIn(JsonValue json) {
    return {json["holder"].flag(), json["last_seq"].whole()};
}

Response::Body welcomeIn(JsonValue json) {
    using Kind = live::AccountInfo::Kind;
    if (json["protocol"].whole() != protocolVersion) {
        return Failure{"protocol"};
    }
    const auto kind = json["mode"].choice<Kind>(
        {{"ACCOUNT_TRADE_MODE_DEMO", Kind::Demo}, {"ACCOUNT_TRADE_MODE_CONTEST", Kind::Contest}}, Kind::Real);
    const live::AccountId id{json["login"].whole(1), json["server"].text()};
    return Welcome{{id, json["currency"].text(), kind, json["hedging"].flag(), json["leverage"].whole()},
                   holdIn(json),
                   healthIn(json)};
}

live::SymbolInfo symbolIn(JsonValue json) {
    using Trading = live::SymbolInfo::Trading;
    live::SymbolInfo info;
    SymbolSpec& spec = info.spec;
    spec.name = json["symbol"].text();
    spec.baseCurrency = json["base"].text();
    spec.quoteCurrency = json["quote"].text();
    spec.digits = static_cast<int>(json["digits"].whole(0, mostDigits));
    spec.contractSize = json["contract"].positive();
    const auto builtin = builtinSymbol(spec.name);
    spec.pipSize = builtin ? builtin->pipSize : 0;
    spec.lotStep = json["lots_step"].positive();
    spec.minimumLots = std::max<LotSteps>(1, spec.toLotSteps(json["lots_min"].decimal()));
    spec.stopsLevel = json["stops_level"].whole(0, mostPoints);
    spec.tripleSwapWeekday = weekdayFromSunday(json["triple_swap_day"]);
    info.tickSize = std::max(json["tick_size"].decimal(), spec.toPrice(1));
    info.tickValueLoss = json["tick_value_loss"].decimal();
    info.mostLots = json["lots_max"].decimal();
    info.lotsLimit = json["lots_limit"].decimal();
    info.freezeLevel = json["freeze_level"].whole(0, mostPoints);
    info.trading = json["trade_mode"].choice<Trading>({{"SYMBOL_TRADE_MODE_FULL", Trading::Full},
                                                       {"SYMBOL_TRADE_MODE_LONGONLY", Trading::LongOnly},
                                                       {"SYMBOL_TRADE_MODE_SHORTONLY", Trading::ShortOnly},
                                                       {"SYMBOL_TRADE_MODE_CLOSEONLY", Trading::CloseOnly}},
                                                      Trading::Disabled);
    info.takesLevels = json["takes_levels"].flag();
    info.keepsLevels = json["keeps_levels"].flag();
    info.takesExpiry = json["takes_expiry"].flag();
    info.bidBars = json["bid_bars"].flag();
    for (const JsonValue session : json["sessions"].items()) {
        const auto parts = session.items();
        require(parts.size() == 3);
        // The date in these is to be ignored, and a session can end at 24:00.
        const std::int64_t from = secondOfDay(parts[1].whole(0, latestTime));
        const std::int64_t to = secondOfDay(parts[2].whole(0, latestTime));
        info.sessions.push_back({weekdayFromSunday(parts[0]), from, to > from ? to : to + secondsPerDay});
    }
    return info;
}

std::vector<live::NewsEvent> calendarIn(JsonValue json) {
    using Impact = live::NewsEvent::Impact;
    // The two clocks behind the offset are read a moment apart.
    const std::int64_t offset = floorDiv(offsetIn(json) + 450, 900) * 900;
    std::vector<live::NewsEvent> events;
    for (const JsonValue event : json["events"].items()) {
        const auto impact = event["importance"].choice<Impact>({{"CALENDAR_IMPORTANCE_NONE", Impact::None},
                                                                {"CALENDAR_IMPORTANCE_LOW", Impact::Low},
                                                                {"CALENDAR_IMPORTANCE_MODERATE", Impact::Medium}},
                                                               Impact::High);
        events.push_back({event["time"].whole(0, latestTime) - offset, event["timed"].flag(), event["currency"].text(),
                          impact, event["name"].text()});
    }
    return events;
}

class Reader {
public:
    explicit Reader(const Settings& settings) : settings_(settings) {}

    [[nodiscard]] Event event(JsonValue json) const {
        Event event{json["epoch"].whole(1), json["seq"].whole(1), json["sent"].whole(0, latestTime), {}};
        const std::string& type = json["type"].text();
        if (type == "tick") {
            const std::int64_t stamp = json["time_ms"].whole(0, latestTime * 1'000);
            event.body = live::PriceTick{json["symbol"].text(),
                                         settings_.serverClock.toUtc(stamp / 1'000) * 1'000 + stamp % 1'000,
                                         json["bid"].positive(), json["ask"].positive()};
        } else if (type == "bar") {
            const auto timeframe = parseTimeframe(json["timeframe"].text());
            BarPage page = bars(json);
            require(timeframe && page.closed.size() == 1);
            event.body = BarNews{json["symbol"].text(), *timeframe, timeIfAny(json["previous"]), std::move(page)};
        } else if (type == "heartbeat") {
            event.body = healthIn(json);
        } else {
            require(type == "trade");
            event.body = TradeNews{};
        }
        return event;
    }

    [[nodiscard]] Response response(JsonValue json) const {
        const std::string& type = json["type"].text();
        return {type, json["id"].whole(1), json["epoch"].whole(1), body(type, json)};
    }

private:
    [[nodiscard]] Response::Body body(const std::string& type, JsonValue json) const {
        using Rest = live::HistoryPage::Rest;
        if (json.has("error")) {
            return Failure{printable(json["error"].text().substr(0, 40))};
        }
        if (type == "hello") {
            return welcomeIn(json);
        }
        if (type == "ping") {
            return holdIn(json);
        }
        if (type == "snapshot") {
            return account(json);
        }
        if (type == "open" || type == "modify" || type == "close" || type == "cancel") {
            return BrokerAnswer{json["retcode"].whole(), json["order"].whole()};
        }
        if (type == "history") {
            BarPage page = bars(json);
            page.rest =
                json["rest"].choice<Rest>({{"more", Rest::More}, {"end", Rest::End}, {"loading", Rest::Loading}});
            return page;
        }
        if (type == "spec") {
            return live::Reply::Value(symbolIn(json));
        }
        if (type == "calendar") {
            return live::Reply::Value(calendarIn(json));
        }
        if (type == "symbols") {
            std::vector<std::string> names;
            for (const JsonValue name : json["names"].items()) {
                names.push_back(name.text());
            }
            return live::Reply::Value(std::move(names));
        }
        require(type == "subscribe" || type == "notify" || type == "release");
        return live::Reply::Value();
    }

    [[nodiscard]] UtcSeconds time(JsonValue value) const {
        return settings_.serverClock.toUtc(value.whole(0, latestTime));
    }

    [[nodiscard]] std::optional<UtcSeconds> timeIfAny(JsonValue value) const {
        return value.whole() == 0 ? std::nullopt : std::optional(time(value));
    }

    [[nodiscard]] live::RequestId entryIn(JsonValue json) const {
        using Limits = std::numeric_limits<std::int64_t>;
        const std::int64_t magic = json["magic"].whole(Limits::min(), Limits::max());
        return (magic >> 32) == settings_.workspaceTag ? static_cast<live::RequestId>(magic) : 0;
    }

    [[nodiscard]] Bar bar(JsonValue json) const {
        const auto parts = json.items();
        require(parts.size() == 7);
        return {time(parts[0]),
                parts[1].decimal(),
                parts[2].decimal(),
                parts[3].decimal(),
                parts[4].decimal(),
                parts[5].decimal(),
                static_cast<std::int32_t>(std::max<std::int64_t>(0, parts[6].whole(-mostPoints, mostPoints)))};
    }

    [[nodiscard]] BarPage bars(JsonValue json) const {
        BarPage page{.quoted = time(json["quoted"])};
        for (const JsonValue item : json["bars"].items()) {
            const Bar closed = bar(item);
            require(closed.low <= closed.high);
            // Stamps inside a change of the clock can fall on one instant; the first bar has it.
            if (page.closed.empty() || closed.time > page.closed.back().time) {
                page.closed.push_back(closed);
            }
        }
        if (!page.closed.empty()) {
            page.next = bar(json["next"]);
        }
        return page;
    }

    [[nodiscard]] live::Deal deal(JsonValue json) const {
        using Effect = live::Deal::Effect;
        using Cause = live::Deal::Cause;
        const std::string& kind = json["kind"].text();
        const auto effect = json["entry"].choice<Effect>({{"DEAL_ENTRY_IN", Effect::Opens},
                                                          {"DEAL_ENTRY_OUT", Effect::Closes},
                                                          {"DEAL_ENTRY_OUT_BY", Effect::Closes},
                                                          {"DEAL_ENTRY_INOUT", Effect::Reverses}},
                                                         Effect::None);
        const auto cause = json["reason"].choice<Cause>({{"DEAL_REASON_EXPERT", Cause::Expert},
                                                         {"DEAL_REASON_CLIENT", Cause::Manual},
                                                         {"DEAL_REASON_MOBILE", Cause::Manual},
                                                         {"DEAL_REASON_WEB", Cause::Manual},
                                                         {"DEAL_REASON_SL", Cause::Stop},
                                                         {"DEAL_REASON_TP", Cause::Target},
                                                         {"DEAL_REASON_SO", Cause::StopOut},
                                                         {"DEAL_REASON_ROLLOVER", Cause::Upkeep},
                                                         {"DEAL_REASON_VMARGIN", Cause::Upkeep},
                                                         {"DEAL_REASON_SPLIT", Cause::Upkeep}},
                                                        Cause::Other);
        return {json["deal"].whole(1),
                json["order"].whole(),
                json["position"].whole(),
                entryIn(json),
                time(json["time"]),
                json["symbol"].text(),
                kind == "DEAL_TYPE_SELL" ? Side::Sell : Side::Buy,
                kind == "DEAL_TYPE_BUY" || kind == "DEAL_TYPE_SELL" ? effect : Effect::None,
                cause,
                json["lots"].decimal(),
                json["price"].decimal(),
                money(json["profit"]),
                money(json["swap"]),
                money(json["commission"]) + money(json["fee"])};
    }

    [[nodiscard]] live::EndedOrder ended(JsonValue json) const {
        using How = live::EndedOrder::How;
        return {json["order"].whole(1), entryIn(json), time(json["time"]),
                json["state"].choice<How>(
                    {{"ORDER_STATE_EXPIRED", How::Expired}, {"ORDER_STATE_REJECTED", How::Rejected}}, How::Cancelled)};
    }

    template <typename Item>
    [[nodiscard]] Page<Item> page(JsonValue json, Item (Reader::*read)(JsonValue) const) const {
        Page<Item> page{.total = json["total"].whole(), .more = json["more"].flag()};
        for (const JsonValue item : json["items"].items()) {
            page.items.push_back((this->*read)(item));
        }
        return page;
    }

    [[nodiscard]] AccountPage account(JsonValue json) const {
        live::Snapshot snapshot{money(json["balance"]), money(json["equity"]), money(json["free_margin"])};
        for (const JsonValue item : json["positions"].items()) {
            const auto side =
                item["kind"].choice<Side>({{"POSITION_TYPE_BUY", Side::Buy}, {"POSITION_TYPE_SELL", Side::Sell}});
            snapshot.positions.push_back({item["position"].whole(), entryIn(item), time(item["time"]),
                                          item["symbol"].text(), side, item["lots"].decimal(), item["price"].decimal(),
                                          levelsIn(item), money(item["profit"]), money(item["swap"])});
        }
        for (const JsonValue item : json["orders"].items()) {
            const std::string& kind = item["kind"].text();
            const OrderType other = kind.ends_with("_LIMIT") ? OrderType::Limit : OrderType::Market;
            snapshot.orders.push_back({item["order"].whole(1), entryIn(item), item["symbol"].text(),
                                       kind.starts_with("ORDER_TYPE_SELL") ? Side::Sell : Side::Buy,
                                       kind.find("_STOP") != std::string::npos ? OrderType::Stop : other,
                                       item["lots"].decimal(), item["price"].decimal(), levelsIn(item),
                                       timeIfAny(item["until"])});
        }
        return {std::move(snapshot), page(json["deals"], &Reader::deal), page(json["ended"], &Reader::ended)};
    }

    const Settings& settings_;
};

template <typename Message>
std::optional<Message> read(std::string_view text, const Settings& settings, Message (Reader::*part)(JsonValue) const) {
    const auto json = nlohmann::json::parse(text, nullptr, false);
    try {
        return (Reader(settings).*part)(JsonValue(json));
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Event> readEvent(std::string_view text, const Settings& settings) {
    return read(text, settings, &Reader::event);
}

std::optional<Response> readResponse(std::string_view text, const Settings& settings) {
    return read(text, settings, &Reader::response);
}

} // namespace gb::mt5
