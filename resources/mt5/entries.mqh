// Opens positions and places orders. An entry is marked on disk before it is sent, and never sent twice.

struct Entry {
    string symbol;
    bool buying;
    bool pending;
    ENUM_ORDER_TYPE type;
    double lots;
    double price;
    double stop;
    double target;
    long deviation;
    long until;
    long oldestQuote;
};

void ReadEntry(Command &command, Entry &entry) {
    string side = TextOf(command, "side");
    string kind = TextOf(command, "kind");
    entry.symbol = SymbolOf(command);
    entry.buying = side == "buy";
    entry.pending = kind != "market";
    if (kind == "limit") {
        entry.type = entry.buying ? ORDER_TYPE_BUY_LIMIT : ORDER_TYPE_SELL_LIMIT;
    } else if (kind == "stop") {
        entry.type = entry.buying ? ORDER_TYPE_BUY_STOP : ORDER_TYPE_SELL_STOP;
    } else {
        entry.type = entry.buying ? ORDER_TYPE_BUY : ORDER_TYPE_SELL;
    }
    entry.lots = DecimalOf(command, "lots");
    entry.price = DecimalOf(command, "price");
    entry.stop = DecimalOf(command, "sl");
    entry.target = DecimalOf(command, "tp");
    entry.deviation = WholeOf(command, "deviation");
    entry.until = WholeOf(command, "until");
    entry.oldestQuote = WholeOf(command, "quote_age");
    if ((!entry.buying && side != "sell") || (entry.pending && kind != "limit" && kind != "stop")) {
        command.malformed = true;
    }
}

// The order that carries this magic number, open or in the last days' history; 0 if there is none.
long FindOrder(long magic) {
    for (int i = OrdersTotal() - 1; i >= 0; i--) {
        ulong ticket = OrderGetTicket(i);
        if (ticket != 0 && OrderGetInteger(ORDER_MAGIC) == magic) {
            return (long)ticket;
        }
    }
    for (int i = PositionsTotal() - 1; i >= 0; i--) {
        if (PositionGetTicket(i) != 0 && PositionGetInteger(POSITION_MAGIC) == magic) {
            return PositionGetInteger(POSITION_IDENTIFIER);
        }
    }
    int deals = SelectHistory(UtcNow() - 4 * GB_DAY_SECONDS) ? HistoryDealsTotal() : 0;
    for (int i = 0; i < deals; i++) {
        ulong deal = HistoryDealGetTicket(i);
        if (deal != 0 && HistoryDealGetInteger(deal, DEAL_MAGIC) == magic) {
            return HistoryDealGetInteger(deal, DEAL_POSITION_ID);
        }
    }
    return 0;
}

// The answer for an entry that was sent before, in whatever epoch. The broker's records cover a lost mark.
bool RecallEntry(long magic, string &answer) {
    long order = FindOrder(magic);
    if (order != 0) {
        answer = CodeFields(TRADE_RETCODE_DONE, order);
        return true;
    }
    if (!GlobalVariableCheck(SentMark(magic))) {
        return false;
    }
    uint code = (uint)ReadMark(SentMark(magic));
    answer = CodeFields(DidNothing(code) ? (long)code : 0, 0);
    return true;
}

// On a netting account, any position or order on the symbol would merge with a new one.
bool WouldMerge(string symbol) {
    if (IsHedging()) {
        return false;
    }
    for (int i = OrdersTotal() - 1; i >= 0; i--) {
        if (OrderGetTicket(i) != 0 && OrderGetString(ORDER_SYMBOL) == symbol) {
            return true;
        }
    }
    return PositionSelect(symbol) || MarkedWithin(EnteringMark(symbol), GB_IN_FLIGHT_SECONDS);
}

// Once an entry shows in the lists, they guard its symbol, and its mark need not.
void ReleaseSymbols() {
    if (IsHedging()) {
        return;
    }
    for (int i = OrdersTotal() - 1; i >= 0; i--) {
        if (OrderGetTicket(i) != 0) {
            EraseMark(EnteringMark(OrderGetString(ORDER_SYMBOL)));
        }
    }
    for (int i = PositionsTotal() - 1; i >= 0; i--) {
        if (PositionGetTicket(i) != 0) {
            EraseMark(EnteringMark(PositionGetString(POSITION_SYMBOL)));
        }
    }
}

string EntryObstacle(const Entry &entry, MqlTick &tick) {
    if (!UseSymbol(entry.symbol)) {
        return "unknown_symbol";
    }
    if (!ReadQuote(entry.symbol, tick) || (long)TimeTradeServer() - (long)tick.time > entry.oldestQuote) {
        return "stale_quote";
    }
    if (!IsTradableSize(entry.symbol, entry.lots)) {
        return "invalid_lot";
    }
    if ((entry.stop > 0 && !HasFlag(entry.symbol, SYMBOL_ORDER_MODE, SYMBOL_ORDER_SL)) ||
        (entry.target > 0 && !HasFlag(entry.symbol, SYMBOL_ORDER_MODE, SYMBOL_ORDER_TP))) {
        return "levels_forbidden";
    }
    return WouldMerge(entry.symbol) ? "netting_conflict" : "";
}

void FillEntryRequest(const Entry &entry, const MqlTick &tick, long magic, MqlTradeRequest &request) {
    ZeroMemory(request);
    request.action = entry.pending ? TRADE_ACTION_PENDING : TRADE_ACTION_DEAL;
    request.magic = (ulong)magic;
    request.comment = "Glassbox";
    request.symbol = entry.symbol;
    request.type = entry.type;
    request.volume = entry.lots;
    request.price = RoundPrice(entry.symbol, entry.price);
    request.sl = RoundPrice(entry.symbol, entry.stop);
    request.tp = RoundPrice(entry.symbol, entry.target);
    request.deviation = (ulong)entry.deviation;
    request.type_time = ORDER_TIME_GTC;
    if (!entry.pending) {
        request.type_filling = MarketFilling(entry.symbol);
        if (entry.price == 0) {
            request.price = entry.buying ? tick.ask : tick.bid;
        }
        return;
    }
    request.type_filling = ORDER_FILLING_RETURN;
    if (entry.until != 0 && HasFlag(entry.symbol, SYMBOL_EXPIRATION_MODE, SYMBOL_EXPIRATION_SPECIFIED)) {
        request.type_time = ORDER_TIME_SPECIFIED;
        request.expiration = (datetime)entry.until;
    } else if (!HasFlag(entry.symbol, SYMBOL_EXPIRATION_MODE, SYMBOL_EXPIRATION_GTC)) {
        request.type_time = ORDER_TIME_DAY;
    }
}

void ForgetLevels(long magic) {
    EraseMark(StopMark(magic));
    EraseMark(TargetMark(magic));
}

string OpenEntry(Command &command, long magic) {
    Entry entry;
    ReadEntry(command, entry);
    if (command.malformed) {
        return "";
    }
    MqlTick tick;
    ZeroMemory(tick);
    string obstacle = EntryObstacle(entry, tick);
    if (StringLen(obstacle) > 0) {
        return Failure(obstacle);
    }
    MqlTradeRequest request;
    FillEntryRequest(entry, tick, magic, request);
    if (!WriteMark(StopMark(magic), request.sl) || !WriteMark(TargetMark(magic), request.tp) ||
        !WriteMark(SentMark(magic), 0) || (!IsHedging() && !WriteMark(EnteringMark(entry.symbol), (double)UtcNow()))) {
        return Failure("cannot_mark");
    }
    GlobalVariablesFlush();

    MqlTradeResult result;
    SendToBroker(request, result);
    WriteMark(SentMark(magic), result.retcode);
    if (DidNothing(result.retcode)) {
        ForgetLevels(magic);
        EraseMark(EnteringMark(entry.symbol));
    } else if (result.order != 0) {
        MarkMagic((long)result.order, magic);
        if (!IsHedging()) {
            WriteMark(SideMark((long)result.order), entry.buying ? 1.0 : -1.0);
        }
    }
    ReleaseSymbols();
    return ResultFields(result);
}
