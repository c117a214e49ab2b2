// The Expert Advisor that links MetaTrader 5 to Glassbox. It relays, and decides no trade of its own.
// docs/mt5.md describes the protocol, and the part of MQL5 that these files keep to.
#property copyright "Glassbox, GPL-3.0"
#property version "1.00"
#property description "Links this terminal to Glassbox on the same computer. Attach it to one chart."

input string InpToken = "";      // Token: the same in Glassbox, 16 characters or more
input int InpCommandPort = 5555; // Command port
input int InpEventPort = 5556;   // Event port

#include "sockets.mqh"
#include "json.mqh"
#include "marks.mqh"
#include "session.mqh"
#include "market.mqh"
#include "requests.mqh"
#include "account.mqh"
#include "feed.mqh"
#include "notifications.mqh"
#include "entries.mqh"
#include "exits.mqh"
#include "commands.mqh"

#define GB_TIMER_MS 10
#define GB_HEARTBEAT_MS 1000
#define GB_SHORTEST_TOKEN 16

ulong g_lastHeartbeatMs = 0;
bool g_tradesChanged = false;

int OnInit() {
    if (StringLen(InpToken) < GB_SHORTEST_TOKEN) {
        Alert("Glassbox: the token is too short. Enter 16 characters or more in the Expert Advisor's inputs.");
        return INIT_PARAMETERS_INCORRECT;
    }
    if (MQLInfoInteger(MQL_TESTER) != 0) {
        Print("Glassbox: this Expert Advisor does not run in the Strategy Tester.");
        return INIT_FAILED;
    }
    if (!OpenSockets(InpCommandPort, InpEventPort)) {
        Alert("Glassbox: cannot listen on ports " + IntegerToString(InpCommandPort) + " and " +
              IntegerToString(InpEventPort) + ". Is it already on another chart? Remove one, or choose other ports.");
        CloseSockets();
        return INIT_FAILED;
    }
    if (!EventSetMillisecondTimer(GB_TIMER_MS)) {
        Alert("Glassbox: the terminal gave no timer. Attach the Expert Advisor again.");
        CloseSockets();
        return INIT_FAILED;
    }
    BeginEpoch();
    Print("Glassbox: listening on 127.0.0.1, ports " + IntegerToString(InpCommandPort) + " and " +
          IntegerToString(InpEventPort) + ".");
    return INIT_SUCCEEDED;
}

void OnDeinit(const int reason) {
    EventKillTimer();
    CloseSockets();
    Print("Glassbox: stopped, reason " + IntegerToString(reason) + ".");
}

// OnTick would fire for the chart's symbol only, so everything is polled.
void OnTimer() {
    NoteRunning();
    FollowAccount();
    PublishMarket();
    ServeCommands();
    bool beat = GetTickCount64() - g_lastHeartbeatMs >= GB_HEARTBEAT_MS;
    if ((beat || g_tradesChanged) && IsLinkedToBroker()) {
        g_tradesChanged = false;
        ReleaseSymbols();
        RestoreStops();
        PublishTradeChange();
    }
    if (beat) {
        g_lastHeartbeatMs = GetTickCount64();
        Publish("heartbeat", HealthFields());
    }
}

// Transactions come in any order and can be lost, so they only bring the next look at the account forward.
void OnTradeTransaction(const MqlTradeTransaction &transaction, const MqlTradeRequest &request,
                        const MqlTradeResult &result) {
    g_tradesChanged = true;
}
