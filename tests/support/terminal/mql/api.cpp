#include "tests/support/terminal/mql/api.h"

#include <cstring>

namespace gb::mql {
namespace {

constexpr int longestGlobalName = 63;
constexpr int longestNotification = 255;

/// libzmq is given a bare address, so a size past the array's end would be a memory error.
std::string_view bytesOf(const Array<uchar>& array, int64_t size) {
    if (size < 0 || size > ArraySize(array)) {
        throw std::out_of_range("A size passed to libzmq is past the end of its array");
    }
    return {reinterpret_cast<const char*>(array.items.data()), static_cast<std::size_t>(size)};
}

} // namespace

int64_t Api::zmq_ctx_new() {
    return wire_.newContext();
}

int Api::zmq_ctx_term(int64_t context) {
    return wire_.endContext(context);
}

int64_t Api::zmq_socket(int64_t context, int type) {
    return wire_.newSocket(context, type);
}

int Api::zmq_close(int64_t socket) {
    return wire_.close(socket);
}

int Api::zmq_bind(int64_t socket, const Array<uchar>& endpoint) {
    const std::string_view bytes = bytesOf(endpoint, ArraySize(endpoint));
    return wire_.bind(socket, std::string(bytesOf(endpoint, static_cast<int64_t>(bytes.find('\0')))));
}

int Api::zmq_setsockopt(int64_t socket, int option, const Array<uchar>& value, int64_t size) {
    return wire_.setOption(socket, option, bytesOf(value, size));
}

int Api::zmq_getsockopt(int64_t socket, int option, int& value, int64_t& size) {
    value = wire_.option(socket, option);
    return size == sizeof value ? 0 : -1;
}

int Api::zmq_send(int64_t socket, const Array<uchar>& data, int64_t size, int flags) {
    wire_.send(socket, bytesOf(data, size), flags);
    return static_cast<int>(size);
}

int Api::zmq_recv(int64_t socket, Array<uchar>& data, int64_t size, int flags) {
    const auto frame = wire_.receive(socket, flags);
    if (!frame) {
        return -1;
    }
    std::memcpy(data.items.data(), frame->data(), std::min(frame->size(), bytesOf(data, size).size()));
    return static_cast<int>(frame->size());
}

void Api::Print(const string& argument) {
    desktop_.log.push_back(argument.utf8());
}

void Api::Alert(const string& argument) {
    desktop_.log.push_back("Alert: " + argument.utf8());
}

bool Api::SendNotification(const string& text) {
    if (!desktop_.notifies || StringLen(text) == 0 || StringLen(text) > longestNotification) {
        return false;
    }
    desktop_.notifications.push_back(text.utf8());
    return true;
}

bool Api::EventSetMillisecondTimer(int milliseconds) {
    desktop_.timerMillis = milliseconds;
    return true;
}

void Api::EventKillTimer() {
    desktop_.timerMillis = 0;
}

uint64_t Api::GetTickCount64() {
    return static_cast<uint64_t>(server_.now());
}

datetime Api::TimeGMT() {
    return datetime{server_.now() / 1'000 + desktop_.clockErrorSeconds};
}

datetime Api::TimeTradeServer() {
    return datetime{server_.localNow()};
}

int64_t Api::serverOffset() const {
    return server_.localNow() - server_.now() / 1'000;
}

int Api::TerminalInfoInteger(ENUM_TERMINAL_INFO_INTEGER property_id) {
    return (property_id == TERMINAL_CONNECTED ? desktop_.connected : desktop_.algoTrading) ? 1 : 0;
}

int Api::MQLInfoInteger(ENUM_MQL_INFO_INTEGER property_id) {
    return property_id == MQL_TRADE_ALLOWED && desktop_.expertMayTrade ? 1 : 0;
}

bool Api::GlobalVariableCheck(const string& name) {
    return desktop_.globals.get(name.units()).has_value();
}

double Api::GlobalVariableGet(const string& name) {
    return desktop_.globals.get(name.units()).value_or(0);
}

datetime Api::GlobalVariableSet(const string& name, double value) {
    if (StringLen(name) > longestGlobalName) {
        return datetime{};
    }
    desktop_.globals.set(name.units(), value);
    return TimeGMT();
}

bool Api::GlobalVariableDel(const string& name) {
    const bool existed = GlobalVariableCheck(name);
    desktop_.globals.set(name.units(), std::nullopt);
    return existed;
}

void Api::GlobalVariablesFlush() {
    desktop_.globals.flush();
}

terminal::Instrument* Api::watched(const string& name) {
    return desktop_.marketWatch.contains(name.units()) ? server_.find(name) : nullptr;
}

int Api::SymbolsTotal(bool selected) {
    return static_cast<int>(selected ? desktop_.marketWatch.size() : server_.instruments().size());
}

string Api::SymbolName(int pos, bool selected) {
    return selected ? string(*std::next(desktop_.marketWatch.begin(), pos)) : server_.instruments().at(pos).name();
}

bool Api::SymbolSelect(const string& name, bool select) {
    if (select && server_.find(name)) {
        desktop_.marketWatch.insert(name.units());
        return true;
    }
    return desktop_.marketWatch.erase(name.units()) > 0;
}

int64_t Api::SymbolInfoInteger(const string& name, ENUM_SYMBOL_INFO_INTEGER prop_id) {
    const terminal::Instrument* instrument = server_.find(name);
    if (!instrument) {
        return 0;
    }
    const terminal::Rules& rules = instrument->rules;
    switch (prop_id) {
    case SYMBOL_CHART_MODE: return rules.chartMode;
    case SYMBOL_TIME: return server_.clock().toLocal(instrument->quote().time / 1'000);
    case SYMBOL_DIGITS: return instrument->spec().digits;
    case SYMBOL_TRADE_MODE: return SYMBOL_TRADE_MODE_FULL;
    case SYMBOL_TRADE_STOPS_LEVEL: return rules.stopsLevel;
    case SYMBOL_TRADE_FREEZE_LEVEL: return rules.freezeLevel;
    case SYMBOL_TRADE_EXEMODE: return rules.execution;
    case SYMBOL_SWAP_ROLLOVER3DAYS: return (instrument->spec().tripleSwapWeekday + 1) % 7;
    case SYMBOL_EXPIRATION_MODE: return rules.expiryFlags;
    case SYMBOL_FILLING_MODE: return rules.fillingFlags;
    case SYMBOL_ORDER_MODE: return rules.orderFlags;
    case SYMBOL_ORDER_GTC_MODE: return rules.gtcMode;
    }
    return 0;
}

double Api::SymbolInfoDouble(const string& name, ENUM_SYMBOL_INFO_DOUBLE prop_id) {
    const terminal::Instrument* instrument = server_.find(name);
    if (!instrument) {
        return 0;
    }
    const SymbolSpec& spec = instrument->spec();
    switch (prop_id) {
    case SYMBOL_TRADE_TICK_VALUE_LOSS: return server_.worth(*instrument, instrument->rules.tickPoints, 1);
    case SYMBOL_TRADE_TICK_SIZE: return spec.toPrice(instrument->rules.tickPoints);
    case SYMBOL_TRADE_CONTRACT_SIZE: return spec.contractSize;
    case SYMBOL_VOLUME_MIN: return spec.toLots(spec.minimumLots);
    case SYMBOL_VOLUME_MAX: return instrument->rules.mostLots;
    case SYMBOL_VOLUME_STEP: return spec.lotStep;
    case SYMBOL_VOLUME_LIMIT: return instrument->rules.lotsLimit;
    }
    return 0;
}

string Api::SymbolInfoString(const string& name, ENUM_SYMBOL_INFO_STRING prop_id) {
    const terminal::Instrument* instrument = server_.find(name);
    const SymbolSpec spec = instrument ? instrument->spec() : SymbolSpec();
    return string::fromUtf8(prop_id == SYMBOL_CURRENCY_BASE ? spec.baseCurrency : spec.quoteCurrency);
}

bool Api::SymbolInfoTick(const string& symbol, MqlTick& tick) {
    const terminal::Instrument* instrument = watched(symbol);
    if (!instrument) {
        return false;
    }
    const terminal::Quote& quote = instrument->quote();
    const LocalSeconds stamp = server_.clock().toLocal(quote.time / 1'000);
    tick = {.time = datetime{stamp},
            .bid = instrument->spec().toPrice(quote.bid),
            .ask = instrument->spec().toPrice(quote.ask),
            .time_msc = stamp * 1'000 + quote.time % 1'000};
    return true;
}

bool Api::SymbolInfoSessionTrade(const string& name, ENUM_DAY_OF_WEEK day_of_week, uint session_index, datetime& from,
                                 datetime& to) {
    from = datetime{0};
    to = datetime{secondsPerDay};
    return server_.find(name) && session_index == 0 && day_of_week != SATURDAY && day_of_week != SUNDAY;
}

int64_t Api::SeriesInfoInteger(const string& symbol_name, ENUM_TIMEFRAMES timeframe, ENUM_SERIES_INFO_INTEGER prop_id) {
    const terminal::Instrument* instrument = watched(symbol_name);
    if (!instrument || prop_id == SERIES_SYNCHRONIZED) {
        return instrument && instrument->synchronized ? 1 : 0;
    }
    return bucketStart(allTimeframes.at(timeframe), server_.clock().toLocal(instrument->quote().time / 1'000));
}

int Api::CopyRates(const string& symbol_name, ENUM_TIMEFRAMES timeframe, int start_pos, int count,
                   Array<MqlRates>& rates_array) {
    if (start_pos != 0) {
        throw std::logic_error("The shim copies bars only from position 0, or from a time");
    }
    return CopyRates(symbol_name, timeframe, datetime{server_.localNow() + secondsPerDay}, count, rates_array);
}

int Api::CopyRates(const string& symbol_name, ENUM_TIMEFRAMES timeframe, datetime start_time, int count,
                   Array<MqlRates>& rates_array) {
    terminal::Instrument* instrument = watched(symbol_name);
    if (!instrument || !instrument->synchronized) {
        return -1;
    }
    const ZoneClock& clock = server_.clock();
    rates_array.items.clear();
    for (const Bar& bar :
         instrument->barsUpTo(allTimeframes.at(timeframe), clock.toUtc(static_cast<int64_t>(start_time)), count)) {
        rates_array.items.push_back({datetime{clock.toLocal(bar.time)}, bar.open, bar.high, bar.low, bar.close,
                                     static_cast<int64_t>(bar.volume), bar.spreadPoints, 0});
    }
    return rates_array.items.empty() ? -1 : ArraySize(rates_array);
}

int Api::CalendarValueHistory(Array<MqlCalendarValue>& values, datetime datetime_from, datetime datetime_to) {
    if (!desktop_.calendar) {
        return -1;
    }
    values.items.clear();
    for (std::size_t i = 0; i < desktop_.calendar->size(); ++i) {
        const datetime time{(*desktop_.calendar)[i].time + serverOffset()};
        if (time >= datetime_from && time <= datetime_to) {
            values.items.push_back({i, time});
        }
    }
    return ArraySize(values);
}

bool Api::CalendarEventById(uint64_t event_id, MqlCalendarEvent& event) {
    const terminal::Release& release = desktop_.calendar.value().at(event_id);
    event = {release.timeMode, event_id, release.importance, string::fromUtf8(release.name)};
    return true;
}

bool Api::CalendarCountryById(int64_t country_id, MqlCalendarCountry& country) {
    country.currency = string::fromUtf8(desktop_.calendar.value().at(country_id).currency);
    return true;
}

} // namespace gb::mql
