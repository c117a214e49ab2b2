// What must outlive a restart is kept in the terminal's global variables, which go after four weeks without use.
// A name holds at most 63 characters.

// How long a request that the broker has not settled may still act.
#define GB_IN_FLIGHT_SECONDS 180

// The broker's return code for an entry; 0 from just before it is sent.
string SentMark(long magic) {
    return "GB.sent." + IntegerToString(magic);
}

// An entry's stop and target, until its position has been seen with them.
string StopMark(long magic) {
    return "GB.sl." + IntegerToString(magic);
}

string TargetMark(long magic) {
    return "GB.tp." + IntegerToString(magic);
}

string LoginText() {
    return IntegerToString(AccountInfoInteger(ACCOUNT_LOGIN));
}

// The two halves of an order's magic number, in case the broker drops it. A double cannot hold the whole.
string OwnerMark(long order) {
    return "GB.own." + LoginText() + "." + IntegerToString(order);
}

string RequestMark(long order) {
    return "GB.req." + LoginText() + "." + IntegerToString(order);
}

// 1 for a buy and -1 for a sell, on a netting account. A position that the user reverses keeps its identifier.
string SideMark(long order) {
    return "GB.side." + LoginText() + "." + IntegerToString(order);
}

// When an entry was sent on a netting account, until its order or position shows.
string EnteringMark(string symbol) {
    return "GB.in." + LoginText() + "." + symbol;
}

// When a close was sent. The name holds the size, so the mark lapses as soon as the close shows.
string ClosingMark(long position, double lots) {
    return "GB.out." + IntegerToString(position) + "." + DoubleToString(lots, 8);
}

double ReadMark(string name) {
    return GlobalVariableCheck(name) ? GlobalVariableGet(name) : 0.0;
}

bool WriteMark(string name, double value) {
    return (long)GlobalVariableSet(name, value) != 0;
}

void EraseMark(string name) {
    if (GlobalVariableCheck(name)) {
        GlobalVariableDel(name);
    }
}

long UtcNow() {
    return (long)TimeGMT();
}

bool MarkedWithin(string name, int seconds) {
    return GlobalVariableCheck(name) && MathAbs((double)UtcNow() - GlobalVariableGet(name)) < seconds;
}
