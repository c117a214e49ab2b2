// What all requests to the broker share.
#define GB_LOTS_TOLERANCE 0.000000005

// The high half is the workspace's tag, and the low half the request's number.
long MagicFor(long tag, long number) {
    return (tag << 32) | number;
}

void MarkMagic(long order, long magic) {
    WriteMark(RequestMark(order), (double)(magic - MagicFor(magic >> 32, 0)));
    WriteMark(OwnerMark(order), (double)(magic >> 32));
}

// The magic number that an order was sent with, whatever the broker shows.
long MagicAsSent(long order, long shown) {
    long tag = (long)ReadMark(OwnerMark(order));
    return tag == 0 ? shown : MagicFor(tag, (long)ReadMark(RequestMark(order)));
}

bool IsOwnedBy(long tag, long magic, long order) {
    return (MagicAsSent(order, magic) >> 32) == tag;
}

// Why nothing can be sent now, if so.
string TradingObstacle() {
    return IsLinkedToBroker() ? MissingPermission() : "disconnected";
}

// To the tick size, which may be several points.
double RoundPrice(string symbol, double price) {
    double step = SymbolInfoDouble(symbol, SYMBOL_TRADE_TICK_SIZE);
    double rounded = step > 0 ? MathRound(price / step) * step : price;
    // 0 would mean no level at all; the broker refuses the price as it was given.
    return rounded > 0 ? NormalizeDouble(rounded, (int)SymbolInfoInteger(symbol, SYMBOL_DIGITS)) : price;
}

bool IsTradableSize(string symbol, double lots) {
    double step = SymbolInfoDouble(symbol, SYMBOL_VOLUME_STEP);
    return step > 0 && lots > SymbolInfoDouble(symbol, SYMBOL_VOLUME_MIN) - GB_LOTS_TOLERANCE &&
           lots < SymbolInfoDouble(symbol, SYMBOL_VOLUME_MAX) + GB_LOTS_TOLERANCE &&
           MathAbs(MathRound(lots / step) * step - lots) < GB_LOTS_TOLERANCE;
}

// SYMBOL_FILLING_MODE holds flags, which are not the ORDER_FILLING values.
ENUM_ORDER_TYPE_FILLING MarketFilling(string symbol) {
    long execution = SymbolInfoInteger(symbol, SYMBOL_TRADE_EXEMODE);
    if (execution == SYMBOL_TRADE_EXECUTION_INSTANT || execution == SYMBOL_TRADE_EXECUTION_REQUEST) {
        return ORDER_FILLING_FOK;
    }
    if (HasFlag(symbol, SYMBOL_FILLING_MODE, SYMBOL_FILLING_IOC)) {
        return ORDER_FILLING_IOC;
    }
    return HasFlag(symbol, SYMBOL_FILLING_MODE, SYMBOL_FILLING_FOK) ? ORDER_FILLING_FOK : ORDER_FILLING_RETURN;
}

// Whether the broker has said for certain that a request did nothing. Codes newer than this list may have acted.
bool DidNothing(uint code) {
    return code >= TRADE_RETCODE_REQUOTE && code <= TRADE_RETCODE_HEDGE_PROHIBITED && code != TRADE_RETCODE_PLACED &&
           code != TRADE_RETCODE_DONE && code != TRADE_RETCODE_DONE_PARTIAL && code != TRADE_RETCODE_ERROR &&
           code != TRADE_RETCODE_TIMEOUT && code != TRADE_RETCODE_ORDER_CHANGED && code != TRADE_RETCODE_LOCKED &&
           code != TRADE_RETCODE_CONNECTION && code != TRADE_RETCODE_CLOSE_ORDER_EXIST;
}

// Only the return code says what happened: OrderSend's true is no fill, and its false may be a timeout.
void SendToBroker(MqlTradeRequest &request, MqlTradeResult &result) {
    ZeroMemory(result);
    if (!OrderSend(request, result)) {
        Print("Glassbox: a request for " + request.symbol + " got the code " + IntegerToString(result.retcode) + ".");
    }
}

string CodeFields(long code, long order) {
    return WholeField("retcode", code) + WholeField("order", order);
}

string ResultFields(const MqlTradeResult &result) {
    return CodeFields(result.retcode, (long)result.order);
}
