// Publishes quotes and closed bars. Bars come from the terminal's own series, never from the ticks seen here.
#define GB_MOST_STREAMS 512

struct QuoteStream {
    string symbol;
    MqlTick last;
};

struct BarStream {
    string symbol;
    string timeframeName;
    ENUM_TIMEFRAMES timeframe;
    long formingSince;
};

QuoteStream g_quoteStreams[];
BarStream g_barStreams[];

void ForgetSubscriptions() {
    ArrayResize(g_quoteStreams, 0);
    ArrayResize(g_barStreams, 0);
}

// Subscriptions only add up, so a second client cannot take away the first one's.
string Subscribe(Command &command) {
    string symbol = SymbolOf(command);
    ENUM_TIMEFRAMES timeframe = TimeframeOf(command);
    if (command.malformed || !UseSymbol(symbol)) {
        return Failure("unknown_symbol");
    }
    int bars = 0;
    while (bars < ArraySize(g_barStreams) &&
           (g_barStreams[bars].symbol != symbol || g_barStreams[bars].timeframe != timeframe)) {
        bars++;
    }
    if (bars == GB_MOST_STREAMS) {
        return Failure("too_many_symbols");
    }
    if (bars == ArraySize(g_barStreams)) {
        ArrayResize(g_barStreams, bars + 1);
        g_barStreams[bars].symbol = symbol;
        g_barStreams[bars].timeframeName = TextOf(command, "timeframe");
        g_barStreams[bars].timeframe = timeframe;
        g_barStreams[bars].formingSince = 0;
    }
    int quotes = 0;
    while (quotes < ArraySize(g_quoteStreams) && g_quoteStreams[quotes].symbol != symbol) {
        quotes++;
    }
    if (quotes == ArraySize(g_quoteStreams)) {
        ArrayResize(g_quoteStreams, quotes + 1);
    }
    g_quoteStreams[quotes].symbol = symbol;
    ZeroMemory(g_quoteStreams[quotes].last); // The newcomer gets the present quote, even on a closed market.
    return "";
}

bool ReadQuote(string symbol, MqlTick &tick) {
    return SymbolInfoTick(symbol, tick) && tick.bid > 0 && tick.ask > 0;
}

void PublishQuote(QuoteStream &stream) {
    MqlTick tick;
    if (!ReadQuote(stream.symbol, tick) ||
        (tick.time_msc == stream.last.time_msc && tick.bid == stream.last.bid && tick.ask == stream.last.ask)) {
        return;
    }
    stream.last = tick;
    Publish("tick", TextField("symbol", stream.symbol) + WholeField("time_ms", tick.time_msc) +
                        DecimalField("bid", tick.bid) + DecimalField("ask", tick.ask));
}

// Only the newest closed bar is published. `previous` lets the client see that it lacks others, and fetch them.
bool TakeClosedBar(BarStream &stream, string &fields) {
    if (SeriesInfoInteger(stream.symbol, stream.timeframe, SERIES_LASTBAR_DATE) == stream.formingSince ||
        !IsSynchronized(stream.symbol, stream.timeframe)) {
        return false;
    }
    MqlRates rates[];
    int count = CopyRates(stream.symbol, stream.timeframe, 0, 3, rates);
    if (count < 2 || (long)rates[count - 1].time == stream.formingSince) {
        return false;
    }
    stream.formingSince = (long)rates[count - 1].time;
    fields = TextField("symbol", stream.symbol) + TextField("timeframe", stream.timeframeName) +
             WholeField("previous", count > 2 ? (long)rates[0].time : 0) +
             BarFields(stream.symbol, rates, count - 2, count);
    return true;
}

// Quotes and trades go first, so that a decision on a bar has the price that closed it, and knows what is open.
void PublishMarket() {
    for (int i = 0; i < ArraySize(g_quoteStreams); i++) {
        PublishQuote(g_quoteStreams[i]);
    }
    bool tradesPublished = false;
    string fields = "";
    for (int i = 0; i < ArraySize(g_barStreams); i++) {
        if (!TakeClosedBar(g_barStreams[i], fields)) {
            continue;
        }
        if (!tradesPublished) {
            PublishTradeChange();
            tradesPublished = true;
        }
        Publish("bar", fields);
    }
}
