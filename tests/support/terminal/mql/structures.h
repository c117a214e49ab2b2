#pragma once

#include "tests/support/terminal/mql/constants.h"

// Fields have the reference's names and types. The calendar's and the transaction's are only those in use.
namespace gb::mql {

struct MqlTick {
    datetime time;
    double bid;
    double ask;
    double last;
    uint64_t volume;
    int64_t time_msc;
    uint flags;
    double volume_real;
};

struct MqlRates {
    datetime time;
    double open;
    double high;
    double low;
    double close;
    int64_t tick_volume;
    int spread;
    int64_t real_volume;
};

struct MqlTradeRequest {
    ENUM_TRADE_REQUEST_ACTIONS action;
    uint64_t magic;
    uint64_t order;
    string symbol;
    double volume;
    double price;
    double stoplimit;
    double sl;
    double tp;
    uint64_t deviation;
    ENUM_ORDER_TYPE type;
    ENUM_ORDER_TYPE_FILLING type_filling;
    ENUM_ORDER_TYPE_TIME type_time;
    datetime expiration;
    string comment;
    uint64_t position;
    uint64_t position_by;
};

struct MqlTradeResult {
    uint retcode;
    uint64_t deal;
    uint64_t order;
    double volume;
    double price;
    double bid;
    double ask;
    string comment;
    uint request_id;
    int retcode_external;
};

struct MqlTradeTransaction {};

struct MqlCalendarValue {
    uint64_t event_id;
    datetime time;
};

struct MqlCalendarEvent {
    ENUM_CALENDAR_EVENT_TIMEMODE time_mode;
    uint64_t country_id;
    ENUM_CALENDAR_EVENT_IMPORTANCE importance;
    string name;
};

struct MqlCalendarCountry {
    string currency;
};

} // namespace gb::mql
