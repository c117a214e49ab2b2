// Moves levels, closes positions and cancels orders: those of the workspace that asks, or another's if the command
// says so.

// How long a whole close waits for an unsettled one where a second deal might open the other way.
#define GB_NETTING_WAIT_SECONDS 10
#define GB_STOP_RETRY_MS 2000
#define GB_STOP_DEVIATION_POINTS 1000

ulong g_nextStopRetryMs = 0;

// The magic number of the entry that opened the selected position.
long SelectedEntry() {
    return MagicAsSent(PositionGetInteger(POSITION_IDENTIFIER), PositionGetInteger(POSITION_MAGIC));
}

// For the selected position. Its ticket can change overnight, so it is read afresh. Its magic number is passed on, as
// a position can take that of its last deal.
void BeginPositionRequest(ENUM_TRADE_REQUEST_ACTIONS action, MqlTradeRequest &request) {
    ZeroMemory(request);
    request.action = action;
    request.position = (ulong)PositionGetInteger(POSITION_TICKET);
    request.magic = (ulong)PositionGetInteger(POSITION_MAGIC);
    request.symbol = PositionGetString(POSITION_SYMBOL);
}

void SetSelectedLevels(double stop, double target, MqlTradeResult &result) {
    MqlTradeRequest request;
    BeginPositionRequest(TRADE_ACTION_SLTP, request);
    request.sl = RoundPrice(request.symbol, stop);
    request.tp = RoundPrice(request.symbol, target);
    SendToBroker(request, result);
}

string CloseSelected(double lotsToRemain, long deviation) {
    MqlTradeRequest request;
    BeginPositionRequest(TRADE_ACTION_DEAL, request);
    double held = PositionGetDouble(POSITION_VOLUME);
    if (held - lotsToRemain < GB_LOTS_TOLERANCE) {
        return CodeFields(TRADE_RETCODE_NO_CHANGES, 0);
    }
    // While an earlier close may still act, the size shown is not the size that will remain.
    string mark = ClosingMark(PositionGetInteger(POSITION_IDENTIFIER), held);
    int wait = lotsToRemain > 0 ? GB_IN_FLIGHT_SECONDS : (IsHedging() ? 0 : GB_NETTING_WAIT_SECONDS);
    if (MarkedWithin(mark, wait)) {
        return Failure("close_in_flight");
    }
    MqlTick tick;
    if (!UseSymbol(request.symbol) || !ReadQuote(request.symbol, tick)) {
        return CodeFields(TRADE_RETCODE_PRICE_OFF, 0);
    }
    bool selling = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY;
    request.type = selling ? ORDER_TYPE_SELL : ORDER_TYPE_BUY;
    request.price = selling ? tick.bid : tick.ask;
    double mostLots = SymbolInfoDouble(request.symbol, SYMBOL_VOLUME_MAX);
    request.volume = NormalizeDouble(MathMin(held - lotsToRemain, mostLots), 8);
    request.deviation = (ulong)deviation;
    request.type_filling = MarketFilling(request.symbol);

    double earlier = ReadMark(mark);
    WriteMark(mark, (double)UtcNow());
    GlobalVariablesFlush();
    MqlTradeResult result;
    SendToBroker(request, result);
    if (DidNothing(result.retcode)) {
        WriteMark(mark, earlier);
    }
    return ResultFields(result);
}

bool IsSelectedReversed() {
    double side = ReadMark(SideMark(PositionGetInteger(POSITION_IDENTIFIER)));
    return PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY ? side < 0 : side > 0;
}

// Selects the position if it is open and may be changed; else gives the answer.
bool SelectAllowedPosition(long tag, long identifier, bool foreign, string &answer) {
    if (!SelectPosition(identifier) || (!foreign && IsSelectedReversed())) {
        answer = CodeFields(TRADE_RETCODE_POSITION_CLOSED, 0);
        return false;
    }
    answer = Failure("not_ours");
    return foreign || IsOwnedBy(tag, PositionGetInteger(POSITION_MAGIC), identifier);
}

string ModifyPosition(Command &command, long tag) {
    long identifier = WholeOf(command, "position");
    double stop = DecimalOf(command, "sl");
    double target = DecimalOf(command, "tp");
    bool foreign = WholeOf(command, "foreign") == 1;
    string answer = "";
    if (command.malformed || !SelectAllowedPosition(tag, identifier, foreign, answer)) {
        return answer;
    }
    long magic = SelectedEntry();
    MqlTradeResult result;
    SetSelectedLevels(stop, target, result);
    if (result.retcode == TRADE_RETCODE_DONE || result.retcode == TRADE_RETCODE_NO_CHANGES) {
        ForgetLevels(magic);
    }
    return ResultFields(result);
}

string ClosePosition(Command &command, long tag) {
    long identifier = WholeOf(command, "position");
    double lotsToRemain = DecimalOf(command, "remain");
    long deviation = WholeOf(command, "deviation");
    bool foreign = WholeOf(command, "foreign") == 1;
    string answer = "";
    if (command.malformed || !SelectAllowedPosition(tag, identifier, foreign, answer)) {
        return answer;
    }
    return CloseSelected(lotsToRemain, deviation);
}

string CancelOrder(Command &command, long tag) {
    long ticket = WholeOf(command, "order");
    bool foreign = WholeOf(command, "foreign") == 1;
    if (command.malformed || !OrderSelect((ulong)ticket)) {
        return Failure("no_order");
    }
    if (!foreign && !IsOwnedBy(tag, OrderGetInteger(ORDER_MAGIC), ticket)) {
        return Failure("not_ours");
    }
    MqlTradeRequest request;
    ZeroMemory(request);
    request.action = TRADE_ACTION_REMOVE;
    request.order = (ulong)ticket;
    request.symbol = OrderGetString(ORDER_SYMBOL);
    MqlTradeResult result;
    SendToBroker(request, result);
    return ResultFields(result);
}

// Gives the selected position the levels that its entry asked for. Past its stop, it is closed, as the stop would have.
void RestoreSelectedLevels(double stop, double target) {
    MqlTick tick;
    string symbol = PositionGetString(POSITION_SYMBOL);
    if (!UseSymbol(symbol) || !ReadQuote(symbol, tick)) {
        return;
    }
    bool bought = PositionGetInteger(POSITION_TYPE) == POSITION_TYPE_BUY;
    if (PositionGetDouble(POSITION_SL) == 0 && stop > 0 && (bought ? tick.bid <= stop : tick.ask >= stop)) {
        CloseSelected(0, GB_STOP_DEVIATION_POINTS);
        return;
    }
    double heldTarget = PositionGetDouble(POSITION_TP);
    bool lacksStop = PositionGetDouble(POSITION_SL) != stop;
    MqlTradeResult result;
    SetSelectedLevels(stop, target, result);
    // A target that the price has passed must not keep the stop off.
    if (result.retcode == TRADE_RETCODE_INVALID_STOPS && lacksStop && target != heldTarget) {
        SetSelectedLevels(stop, heldTarget, result);
    }
}

// Some brokers fill a market order and drop its levels. This works with Glassbox closed, and stops once the levels
// have been seen, so it never fights a user who takes one off.
void RestoreStops() {
    bool mayRetry = GetTickCount64() >= g_nextStopRetryMs && StringLen(TradingObstacle()) == 0;
    for (int i = PositionsTotal() - 1; i >= 0; i--) {
        if (PositionGetTicket(i) == 0) {
            continue;
        }
        long magic = SelectedEntry();
        if (!GlobalVariableCheck(StopMark(magic))) {
            continue;
        }
        double heldStop = PositionGetDouble(POSITION_SL);
        double heldTarget = PositionGetDouble(POSITION_TP);
        double stop = heldStop > 0 ? heldStop : ReadMark(StopMark(magic));
        double target = heldTarget > 0 ? heldTarget : ReadMark(TargetMark(magic));
        if (stop == heldStop && target == heldTarget) {
            ForgetLevels(magic);
        } else if (mayRetry) {
            RestoreSelectedLevels(stop, target);
            g_nextStopRetryMs = GetTickCount64() + GB_STOP_RETRY_MS;
        }
    }
}
