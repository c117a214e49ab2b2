// The snapshot of the account, and the event that says when to fetch one.
#define GB_HISTORY_PAGE 500
#define GB_DAY_SECONDS 86400

string g_lastTrades = "";
long g_watchedSince = 0;

void ForgetTrades() {
    g_lastTrades = "";
    g_watchedSince = UtcNow() - 2 * GB_DAY_SECONDS;
}

// The end lies ahead, because the server's clock may.
bool SelectHistory(long since) {
    return HistorySelect((datetime)since, (datetime)(UtcNow() + 2 * GB_DAY_SECONDS));
}

// Leaves the position selected.
bool SelectPosition(long identifier) {
    for (int i = PositionsTotal() - 1; i >= 0; i--) {
        if (PositionGetTicket(i) != 0 && PositionGetInteger(POSITION_IDENTIFIER) == identifier) {
            return true;
        }
    }
    return false;
}

// False if the list changed while it was read, as an entry could then be missing.
bool ListPositions(bool withProfit, string &items) {
    int total = PositionsTotal();
    for (int i = 0; i < total; i++) {
        if (PositionGetTicket(i) == 0) {
            return false;
        }
        string fields = WholeField("position", PositionGetInteger(POSITION_IDENTIFIER));
        fields += WholeField("magic", PositionGetInteger(POSITION_MAGIC));
        fields += TextField("symbol", PositionGetString(POSITION_SYMBOL));
        fields += TextField("kind", EnumToString((ENUM_POSITION_TYPE)PositionGetInteger(POSITION_TYPE)));
        fields += WholeField("time", PositionGetInteger(POSITION_TIME));
        fields += DecimalField("lots", PositionGetDouble(POSITION_VOLUME));
        fields += DecimalField("price", PositionGetDouble(POSITION_PRICE_OPEN));
        fields += DecimalField("sl", PositionGetDouble(POSITION_SL));
        fields += DecimalField("tp", PositionGetDouble(POSITION_TP));
        fields += DecimalField("swap", PositionGetDouble(POSITION_SWAP));
        if (withProfit) {
            fields += DecimalField("profit", PositionGetDouble(POSITION_PROFIT));
        }
        AddItem(items, AsObject(fields));
    }
    return PositionsTotal() == total;
}

bool ListOrders(string &items) {
    int total = OrdersTotal();
    for (int i = 0; i < total; i++) {
        ulong ticket = OrderGetTicket(i);
        if (ticket == 0) {
            return false;
        }
        string fields = WholeField("order", (long)ticket);
        fields += WholeField("magic", MagicAsSent((long)ticket, OrderGetInteger(ORDER_MAGIC)));
        fields += TextField("symbol", OrderGetString(ORDER_SYMBOL));
        fields += TextField("kind", EnumToString((ENUM_ORDER_TYPE)OrderGetInteger(ORDER_TYPE)));
        fields += DecimalField("lots", OrderGetDouble(ORDER_VOLUME_CURRENT));
        fields += DecimalField("price", OrderGetDouble(ORDER_PRICE_OPEN));
        fields += DecimalField("sl", OrderGetDouble(ORDER_SL));
        fields += DecimalField("tp", OrderGetDouble(ORDER_TP));
        fields += WholeField("until", OrderGetInteger(ORDER_TIME_EXPIRATION));
        AddItem(items, AsObject(fields));
    }
    return OrdersTotal() == total;
}

string DealJson(ulong ticket) {
    long order = HistoryDealGetInteger(ticket, DEAL_ORDER);
    string fields = WholeField("deal", (long)ticket);
    fields += WholeField("order", order);
    fields += WholeField("position", HistoryDealGetInteger(ticket, DEAL_POSITION_ID));
    fields += WholeField("magic", MagicAsSent(order, HistoryDealGetInteger(ticket, DEAL_MAGIC)));
    fields += TextField("symbol", HistoryDealGetString(ticket, DEAL_SYMBOL));
    fields += TextField("kind", EnumToString((ENUM_DEAL_TYPE)HistoryDealGetInteger(ticket, DEAL_TYPE)));
    fields += TextField("entry", EnumToString((ENUM_DEAL_ENTRY)HistoryDealGetInteger(ticket, DEAL_ENTRY)));
    fields += TextField("reason", EnumToString((ENUM_DEAL_REASON)HistoryDealGetInteger(ticket, DEAL_REASON)));
    fields += WholeField("time", HistoryDealGetInteger(ticket, DEAL_TIME));
    fields += DecimalField("lots", HistoryDealGetDouble(ticket, DEAL_VOLUME));
    fields += DecimalField("price", HistoryDealGetDouble(ticket, DEAL_PRICE));
    fields += DecimalField("profit", HistoryDealGetDouble(ticket, DEAL_PROFIT));
    fields += DecimalField("swap", HistoryDealGetDouble(ticket, DEAL_SWAP));
    fields += DecimalField("commission", HistoryDealGetDouble(ticket, DEAL_COMMISSION));
    fields += DecimalField("fee", HistoryDealGetDouble(ticket, DEAL_FEE));
    return AsObject(fields);
}

string EndedOrderJson(ulong ticket) {
    ENUM_ORDER_STATE state = (ENUM_ORDER_STATE)HistoryOrderGetInteger(ticket, ORDER_STATE);
    long magic = MagicAsSent((long)ticket, HistoryOrderGetInteger(ticket, ORDER_MAGIC));
    return AsObject(WholeField("order", (long)ticket) + WholeField("magic", magic) +
                    TextField("state", EnumToString(state)) +
                    WholeField("time", HistoryOrderGetInteger(ticket, ORDER_TIME_DONE)));
}

// The selected deals, or orders that ended unfilled, with tickets above `after`. With the total, the client can tell
// that one has turned up below `after`.
string HistoryPage(bool deals, long after) {
    int selected = deals ? HistoryDealsTotal() : HistoryOrdersTotal();
    int total = 0;
    int count = 0;
    ulong tickets[];
    for (int i = 0; i < selected; i++) {
        ulong ticket = deals ? HistoryDealGetTicket(i) : HistoryOrderGetTicket(i);
        if (ticket == 0 || (!deals && HistoryOrderGetInteger(ticket, ORDER_STATE) == ORDER_STATE_FILLED)) {
            continue;
        }
        total++;
        if ((long)ticket > after) {
            ArrayResize(tickets, count + 1, GB_HISTORY_PAGE);
            tickets[count] = ticket;
            count++;
        }
    }
    ArraySort(tickets);
    string items = "";
    for (int i = 0; i < count && i < GB_HISTORY_PAGE; i++) {
        AddItem(items, deals ? DealJson(tickets[i]) : EndedOrderJson(tickets[i]));
    }
    return AsObject(ListField("items", items) + WholeField("total", total) +
                    FlagField("more", count > GB_HISTORY_PAGE));
}

// History is read last, so that it explains whatever the lists show.
string TakeSnapshot(Command &command) {
    long since = WholeOf(command, "since");
    long afterDeal = WholeOf(command, "after_deal");
    long afterOrder = WholeOf(command, "after_order");
    if (!IsLinkedToBroker()) {
        return Failure("disconnected");
    }
    string orders = "";
    string positions = "";
    if (command.malformed || !ListOrders(orders) || !ListPositions(true, positions) || !SelectHistory(since)) {
        return Failure("busy");
    }
    return DecimalField("balance", AccountInfoDouble(ACCOUNT_BALANCE)) +
           DecimalField("equity", AccountInfoDouble(ACCOUNT_EQUITY)) +
           DecimalField("free_margin", AccountInfoDouble(ACCOUNT_MARGIN_FREE)) + ListField("positions", positions) +
           ListField("orders", orders) + RawField("deals", HistoryPage(true, afterDeal)) +
           RawField("ended", HistoryPage(false, afterOrder));
}

// Anyone on this computer can subscribe to events, so this one says nothing about the account.
void PublishTradeChange() {
    string trades = "";
    if (!ListOrders(trades) || !ListPositions(false, trades) || !SelectHistory(g_watchedSince)) {
        return;
    }
    trades += WholeField("deals", HistoryDealsTotal()) + WholeField("orders", HistoryOrdersTotal());
    if (trades != g_lastTrades) {
        g_lastTrades = trades;
        Publish("trade", "");
    }
}
