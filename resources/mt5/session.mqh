// The epoch, who may trade, the memory of answers, and the counts of what was dropped.
#define GB_PROTOCOL 2
#define GB_HOLD_MS 10000
#define GB_PAUSE_MS 3000
#define GB_REMEMBERED 4096

struct Memory {
    long owner;
    long number;
    string answer;
};

long g_epoch = 0;
long g_sequence = 0;
long g_login = 0;
string g_server = "";
long g_holder = 0;
ulong g_holderHeardMs = 0;
ulong g_lastRunMs = 0;
Memory g_memory[];
int g_nextMemory = 0;
long g_malformed = 0;
long g_oversized = 0;
long g_stale = 0;
long g_wrongToken = 0;

string HolderMark() {
    return "GB.holder." + IntegerToString(InpCommandPort);
}

// Globals survive a change of chart, so each is set here.
void BeginEpoch() {
    long last = (long)ReadMark("GB.epoch");
    g_epoch = UtcNow() * 1000 > last ? UtcNow() * 1000 : last + 1;
    WriteMark("GB.epoch", (double)g_epoch);
    GlobalVariablesFlush();
    g_sequence = 0;
    g_login = AccountInfoInteger(ACCOUNT_LOGIN);
    g_server = AccountInfoString(ACCOUNT_SERVER);
    g_holder = (long)ReadMark(HolderMark());
    g_holderHeardMs = GetTickCount64();
    ArrayResize(g_memory, 0);
    g_nextMemory = 0;
    ForgetSubscriptions();
    ForgetTrades();
}

// A command that was meant for one account must not reach another.
void FollowAccount() {
    if (AccountInfoInteger(ACCOUNT_LOGIN) != g_login || AccountInfoString(ACCOUNT_SERVER) != g_server) {
        BeginEpoch();
    }
}

// While this program was asleep or waiting for the broker, the holder could not be heard.
void NoteRunning() {
    if (GetTickCount64() - g_lastRunMs > GB_PAUSE_MS) {
        g_holderHeardMs = GetTickCount64();
    }
    g_lastRunMs = GetTickCount64();
}

// Whether this client may trade. The first holds the terminal until it lets go or falls silent.
bool ClaimHold(long client) {
    if (client != g_holder) {
        if (g_holder != 0 && GetTickCount64() - g_holderHeardMs < GB_HOLD_MS) {
            return false;
        }
        g_holder = client;
        WriteMark(HolderMark(), (double)client);
        GlobalVariablesFlush();
    }
    g_holderHeardMs = GetTickCount64();
    return true;
}

string ReleaseHold(long client) {
    if (client == g_holder) {
        g_holder = 0;
        EraseMark(HolderMark());
    }
    return "";
}

// Takes as long wherever the difference is.
bool IsToken(string text) {
    int difference = StringLen(text) ^ StringLen(InpToken);
    for (int i = 0; i < StringLen(InpToken) && i < StringLen(text); i++) {
        difference |= StringGetCharacter(text, i) ^ StringGetCharacter(InpToken, i);
    }
    return difference == 0;
}

bool Recall(long owner, long number, string &answer) {
    for (int i = ArraySize(g_memory) - 1; i >= 0; i--) {
        if (g_memory[i].number == number && g_memory[i].owner == owner) {
            answer = g_memory[i].answer;
            return true;
        }
    }
    return false;
}

void Remember(long owner, long number, string answer) {
    if (g_nextMemory == ArraySize(g_memory)) {
        ArrayResize(g_memory, g_nextMemory + 1, GB_REMEMBERED);
    }
    g_memory[g_nextMemory].owner = owner;
    g_memory[g_nextMemory].number = number;
    g_memory[g_nextMemory].answer = answer;
    g_nextMemory = (g_nextMemory + 1) % GB_REMEMBERED;
}

void Publish(string type, string fields) {
    g_sequence++;
    SendText(g_eventSocket, AsObject(TextField("type", type) + WholeField("epoch", g_epoch) +
                                     WholeField("seq", g_sequence) + WholeField("sent", UtcNow()) + fields));
}

bool IsLinkedToBroker() {
    return TerminalInfoInteger(TERMINAL_CONNECTED) != 0 && g_login != 0;
}

// The first permission to trade that is off, if any.
string MissingPermission() {
    if (TerminalInfoInteger(TERMINAL_TRADE_ALLOWED) == 0) {
        return "TERMINAL_TRADE_ALLOWED";
    }
    if (MQLInfoInteger(MQL_TRADE_ALLOWED) == 0) {
        return "MQL_TRADE_ALLOWED";
    }
    if (AccountInfoInteger(ACCOUNT_TRADE_ALLOWED) == 0) {
        return "ACCOUNT_TRADE_ALLOWED";
    }
    return AccountInfoInteger(ACCOUNT_TRADE_EXPERT) == 0 ? "ACCOUNT_TRADE_EXPERT" : "";
}

bool IsHedging() {
    return AccountInfoInteger(ACCOUNT_MARGIN_MODE) == ACCOUNT_MARGIN_MODE_RETAIL_HEDGING;
}

string HealthFields() {
    return FlagField("connected", IsLinkedToBroker()) + TextField("forbidden", MissingPermission()) +
           WholeField("offset", (long)TimeTradeServer() - UtcNow()) + WholeField("malformed", g_malformed) +
           WholeField("oversized", g_oversized) + WholeField("stale", g_stale) +
           WholeField("wrong_token", g_wrongToken);
}

string HoldFields(long client) {
    return FlagField("holder", ClaimHold(client)) + WholeField("last_seq", g_sequence);
}

string Hello(Command &command, long client) {
    if (WholeOf(command, "protocol") != GB_PROTOCOL) {
        return Failure("protocol");
    }
    if (g_login == 0) {
        return Failure("no_account");
    }
    ENUM_ACCOUNT_TRADE_MODE mode = (ENUM_ACCOUNT_TRADE_MODE)AccountInfoInteger(ACCOUNT_TRADE_MODE);
    return WholeField("protocol", GB_PROTOCOL) + WholeField("login", g_login) + TextField("server", g_server) +
           TextField("currency", AccountInfoString(ACCOUNT_CURRENCY)) + TextField("mode", EnumToString(mode)) +
           FlagField("hedging", IsHedging()) + WholeField("leverage", AccountInfoInteger(ACCOUNT_LEVERAGE)) +
           HoldFields(client) + HealthFields();
}
