#pragma once

#include "tests/support/terminal/terminal.h"

namespace gb::mql {

/// The MQL5 functions that reach the terminal, and the imports from libzmq. The Expert Advisor derives from it, so
/// that its globals are members and a test can have several.
class Api {
public:
    explicit Api(terminal::Terminal& terminal)
        : desktop_(terminal.desktop), server_(terminal.server), wire_(terminal.wire) {}

    int64_t zmq_ctx_new();
    int zmq_ctx_term(int64_t context);
    int64_t zmq_socket(int64_t context, int type);
    int zmq_close(int64_t socket);
    int zmq_bind(int64_t socket, const Array<uchar>& endpoint);
    int zmq_setsockopt(int64_t socket, int option, const Array<uchar>& value, int64_t size);
    int zmq_getsockopt(int64_t socket, int option, int& value, int64_t& size);
    int zmq_send(int64_t socket, const Array<uchar>& data, int64_t size, int flags);
    int zmq_recv(int64_t socket, Array<uchar>& data, int64_t size, int flags);

    void Print(const string& argument);
    void Alert(const string& argument);
    bool SendNotification(const string& text);
    bool EventSetMillisecondTimer(int milliseconds);
    void EventKillTimer();
    static bool IsStopped() { return false; }
    uint64_t GetTickCount64();
    datetime TimeGMT();
    datetime TimeTradeServer();
    int TerminalInfoInteger(ENUM_TERMINAL_INFO_INTEGER property_id);
    int MQLInfoInteger(ENUM_MQL_INFO_INTEGER property_id);

    bool GlobalVariableCheck(const string& name);
    double GlobalVariableGet(const string& name);
    datetime GlobalVariableSet(const string& name, double value);
    bool GlobalVariableDel(const string& name);
    void GlobalVariablesFlush();

    int SymbolsTotal(bool selected);
    string SymbolName(int pos, bool selected);
    bool SymbolSelect(const string& name, bool select);
    int64_t SymbolInfoInteger(const string& name, ENUM_SYMBOL_INFO_INTEGER prop_id);
    double SymbolInfoDouble(const string& name, ENUM_SYMBOL_INFO_DOUBLE prop_id);
    string SymbolInfoString(const string& name, ENUM_SYMBOL_INFO_STRING prop_id);
    bool SymbolInfoTick(const string& symbol, MqlTick& tick);
    bool SymbolInfoSessionTrade(const string& name, ENUM_DAY_OF_WEEK day_of_week, uint session_index, datetime& from,
                                datetime& to);
    int64_t SeriesInfoInteger(const string& symbol_name, ENUM_TIMEFRAMES timeframe, ENUM_SERIES_INFO_INTEGER prop_id);
    int CopyRates(const string& symbol_name, ENUM_TIMEFRAMES timeframe, int start_pos, int count,
                  Array<MqlRates>& rates_array);
    int CopyRates(const string& symbol_name, ENUM_TIMEFRAMES timeframe, datetime start_time, int count,
                  Array<MqlRates>& rates_array);

    int CalendarValueHistory(Array<MqlCalendarValue>& values, datetime datetime_from, datetime datetime_to);
    bool CalendarEventById(uint64_t event_id, MqlCalendarEvent& event);
    bool CalendarCountryById(int64_t country_id, MqlCalendarCountry& country);

    int64_t AccountInfoInteger(ENUM_ACCOUNT_INFO_INTEGER property_id);
    double AccountInfoDouble(ENUM_ACCOUNT_INFO_DOUBLE property_id);
    string AccountInfoString(ENUM_ACCOUNT_INFO_STRING property_id);
    [[nodiscard]] bool OrderSend(MqlTradeRequest& request, MqlTradeResult& result);

    int PositionsTotal();
    uint64_t PositionGetTicket(int index);
    bool PositionSelect(const string& symbol);
    int64_t PositionGetInteger(ENUM_POSITION_PROPERTY_INTEGER property_id);
    double PositionGetDouble(ENUM_POSITION_PROPERTY_DOUBLE property_id);
    string PositionGetString(ENUM_POSITION_PROPERTY_STRING property_id);

    int OrdersTotal();
    uint64_t OrderGetTicket(int index);
    [[nodiscard]] bool OrderSelect(uint64_t ticket);
    int64_t OrderGetInteger(ENUM_ORDER_PROPERTY_INTEGER property_id);
    double OrderGetDouble(ENUM_ORDER_PROPERTY_DOUBLE property_id);
    string OrderGetString(ENUM_ORDER_PROPERTY_STRING property_id);

    bool HistorySelect(datetime from_date, datetime to_date);
    int HistoryOrdersTotal();
    uint64_t HistoryOrderGetTicket(int index);
    int64_t HistoryOrderGetInteger(uint64_t ticket_number, ENUM_ORDER_PROPERTY_INTEGER property_id);
    int HistoryDealsTotal();
    uint64_t HistoryDealGetTicket(int index);
    int64_t HistoryDealGetInteger(uint64_t ticket_number, ENUM_DEAL_PROPERTY_INTEGER property_id);
    double HistoryDealGetDouble(uint64_t ticket_number, ENUM_DEAL_PROPERTY_DOUBLE property_id);
    string HistoryDealGetString(uint64_t ticket_number, ENUM_DEAL_PROPERTY_STRING property_id);

private:
    /// Nothing unless the symbol is in Market Watch.
    terminal::Instrument* watched(const string& name);
    [[nodiscard]] int64_t serverOffset() const;

    terminal::Desktop& desktop_;
    terminal::Server& server_;
    terminal::Wire& wire_;
    // Selecting makes a copy, which goes stale. Reading with nothing selected throws.
    std::optional<terminal::Position> position_;
    std::optional<terminal::Order> order_;
    std::vector<uint64_t> selectedDeals_;
    std::vector<uint64_t> selectedOrders_;
};

} // namespace gb::mql
