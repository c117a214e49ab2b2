// Answers about symbols, history and the calendar. Times are the trade server's.
#define GB_MOST_BARS 2000
#define GB_LONGEST_CALENDAR_SECONDS 8035200

string SymbolOf(Command &command) {
    return TextOf(command, "symbol");
}

// To the terminal, an empty name can mean the chart's own symbol.
bool UseSymbol(string symbol) {
    return StringLen(symbol) > 0 && SymbolSelect(symbol, true);
}

ENUM_TIMEFRAMES TimeframeOf(Command &command) {
    string name = TextOf(command, "timeframe");
    if (name == "M1") return PERIOD_M1;
    if (name == "M5") return PERIOD_M5;
    if (name == "M15") return PERIOD_M15;
    if (name == "M30") return PERIOD_M30;
    if (name == "H1") return PERIOD_H1;
    if (name == "H4") return PERIOD_H4;
    if (name == "D1") return PERIOD_D1;
    if (name == "W1") return PERIOD_W1;
    command.malformed = true;
    return PERIOD_M1;
}

string ListSymbols() {
    string names = "";
    for (int i = 0; i < SymbolsTotal(false); i++) {
        AddItem(names, Quoted(SymbolName(i, false)));
    }
    return ListField("names", names);
}

bool HasFlag(string symbol, ENUM_SYMBOL_INFO_INTEGER property, int flag) {
    return (SymbolInfoInteger(symbol, property) & flag) != 0;
}

// Each is [day from Sunday, first second, last second].
string TradingSessions(string symbol) {
    string sessions = "";
    for (int day = 0; day < 7; day++) {
        datetime from = (datetime)0;
        datetime to = (datetime)0;
        for (uint i = 0; SymbolInfoSessionTrade(symbol, (ENUM_DAY_OF_WEEK)day, i, from, to); i++) {
            AddItem(sessions, "[" + IntegerToString(day) + "," + IntegerToString((long)from) + "," +
                                  IntegerToString((long)to) + "]");
        }
    }
    return sessions;
}

string DescribeSymbol(Command &command) {
    string symbol = SymbolOf(command);
    if (command.malformed || !UseSymbol(symbol)) {
        return Failure("unknown_symbol");
    }
    string fields = TextField("symbol", symbol);
    fields += TextField("base", SymbolInfoString(symbol, SYMBOL_CURRENCY_BASE));
    fields += TextField("quote", SymbolInfoString(symbol, SYMBOL_CURRENCY_PROFIT));
    fields += WholeField("digits", SymbolInfoInteger(symbol, SYMBOL_DIGITS));
    fields += DecimalField("tick_size", SymbolInfoDouble(symbol, SYMBOL_TRADE_TICK_SIZE));
    fields += DecimalField("tick_value_loss", SymbolInfoDouble(symbol, SYMBOL_TRADE_TICK_VALUE_LOSS));
    fields += DecimalField("contract", SymbolInfoDouble(symbol, SYMBOL_TRADE_CONTRACT_SIZE));
    fields += DecimalField("lots_min", SymbolInfoDouble(symbol, SYMBOL_VOLUME_MIN));
    fields += DecimalField("lots_max", SymbolInfoDouble(symbol, SYMBOL_VOLUME_MAX));
    fields += DecimalField("lots_step", SymbolInfoDouble(symbol, SYMBOL_VOLUME_STEP));
    fields += DecimalField("lots_limit", SymbolInfoDouble(symbol, SYMBOL_VOLUME_LIMIT));
    fields += WholeField("stops_level", SymbolInfoInteger(symbol, SYMBOL_TRADE_STOPS_LEVEL));
    fields += WholeField("freeze_level", SymbolInfoInteger(symbol, SYMBOL_TRADE_FREEZE_LEVEL));
    fields += WholeField("triple_swap_day", SymbolInfoInteger(symbol, SYMBOL_SWAP_ROLLOVER3DAYS));
    fields += TextField("trade_mode",
                        EnumToString((ENUM_SYMBOL_TRADE_MODE)SymbolInfoInteger(symbol, SYMBOL_TRADE_MODE)));
    fields += FlagField("takes_levels", HasFlag(symbol, SYMBOL_ORDER_MODE, SYMBOL_ORDER_SL) &&
                                            HasFlag(symbol, SYMBOL_ORDER_MODE, SYMBOL_ORDER_TP));
    fields += FlagField("keeps_levels", SymbolInfoInteger(symbol, SYMBOL_ORDER_GTC_MODE) != SYMBOL_ORDERS_DAILY);
    fields += FlagField("takes_expiry", HasFlag(symbol, SYMBOL_EXPIRATION_MODE, SYMBOL_EXPIRATION_SPECIFIED));
    fields += FlagField("bid_bars", SymbolInfoInteger(symbol, SYMBOL_CHART_MODE) == SYMBOL_CHART_MODE_BID);
    return fields + ListField("sessions", TradingSessions(symbol));
}

string BarJson(const MqlRates &bar) {
    return "[" + IntegerToString((long)bar.time) + "," + Decimal(bar.open) + "," + Decimal(bar.high) + "," +
           Decimal(bar.low) + "," + Decimal(bar.close) + "," + IntegerToString(bar.tick_volume) + "," +
           IntegerToString(bar.spread) + "]";
}

// The last of the rates is not known to have closed, so it goes apart, as `next`.
string BarFields(string symbol, const MqlRates &rates[], int first, int count) {
    string closed = "";
    for (int i = first; i < count - 1; i++) {
        AddItem(closed, BarJson(rates[i]));
    }
    return ListField("bars", closed) + RawField("next", count > 0 ? BarJson(rates[count - 1]) : "null") +
           WholeField("quoted", SymbolInfoInteger(symbol, SYMBOL_TIME));
}

bool IsSynchronized(string symbol, ENUM_TIMEFRAMES timeframe) {
    return SeriesInfoInteger(symbol, timeframe, SERIES_SYNCHRONIZED) != 0;
}

string ReadHistory(Command &command) {
    string symbol = SymbolOf(command);
    ENUM_TIMEFRAMES timeframe = TimeframeOf(command);
    long before = WholeOf(command, "before");
    long asked = WholeOf(command, "count");
    if (command.malformed || !UseSymbol(symbol)) {
        return Failure("unknown_symbol");
    }
    int wanted = (asked < GB_MOST_BARS ? (int)asked : GB_MOST_BARS) + 1;
    MqlRates rates[];
    int count = before == 0 ? CopyRates(symbol, timeframe, 0, wanted, rates)
                            : CopyRates(symbol, timeframe, (datetime)before, wanted, rates);
    if (!IsSynchronized(symbol, timeframe) || (count < 1 && before == 0)) {
        return TextField("rest", "loading") + BarFields(symbol, rates, 0, 0);
    }
    return TextField("rest", count == wanted ? "more" : "end") + BarFields(symbol, rates, 0, count);
}

string ReadCalendar(Command &command) {
    long from = WholeOf(command, "from");
    long to = WholeOf(command, "to");
    if (command.malformed || from == 0 || to <= from || to - from > GB_LONGEST_CALENDAR_SECONDS) {
        return Failure("bad_period");
    }
    MqlCalendarValue values[];
    if (CalendarValueHistory(values, (datetime)from, (datetime)to) < 0) {
        return Failure("no_calendar");
    }
    string events = "";
    for (int i = 0; i < ArraySize(values); i++) {
        MqlCalendarEvent news;
        MqlCalendarCountry country;
        // A list with a release left out would look like a quiet hour.
        if (!CalendarEventById(values[i].event_id, news) || !CalendarCountryById((long)news.country_id, country)) {
            return Failure("no_calendar");
        }
        AddItem(events, AsObject(WholeField("time", (long)values[i].time) + TextField("currency", country.currency) +
                                 TextField("importance", EnumToString(news.importance)) +
                                 FlagField("timed", news.time_mode == CALENDAR_TIMEMODE_DATETIME) +
                                 TextField("name", news.name)));
    }
    // Unlike bars, all of the calendar is stamped with today's offset.
    return WholeField("offset", (long)TimeTradeServer() - UtcNow()) + ListField("events", events);
}
