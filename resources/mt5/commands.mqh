// Checks each command, and hands it to what answers it. A handler acts only if the command is not malformed.
#define GB_COMMANDS_PER_TURN 64
// An expiry further ahead than this means that the two clocks differ, and that lateness cannot be judged.
#define GB_LONGEST_LIFE_SECONDS 30
#define GB_LARGEST_TAG 2147483647
#define GB_LARGEST_REQUEST 4294967295
// A global variable is a double, and must hold a client's id exactly.
#define GB_LARGEST_CLIENT 9007199254740991

string RefuseStale(string code) {
    g_stale++;
    return Failure(code);
}

string Trade(Command &command, string type, long client, bool late, long tag, long magic) {
    string answer = "";
    if (type == "open" && RecallEntry(magic, answer)) {
        return answer;
    }
    if (late) {
        return RefuseStale("late");
    }
    if (client != g_holder) {
        return Failure("read_only");
    }
    string obstacle = TradingObstacle();
    if (StringLen(obstacle) > 0) {
        return Failure(obstacle);
    }
    if (type == "open") return OpenEntry(command, magic);
    if (type == "modify") return ModifyPosition(command, tag);
    if (type == "close") return ClosePosition(command, tag);
    return CancelOrder(command, tag);
}

// Refusals are remembered too, or a copy that was held up could act after its sender was told no.
string TradeOnce(Command &command, string type, long client, bool late) {
    long tag = WholeOf(command, "tag");
    long number = WholeOf(command, "request");
    if (tag < 1 || tag > GB_LARGEST_TAG || number < 1 || number > GB_LARGEST_REQUEST) {
        command.malformed = true;
    }
    string answer = "";
    if (command.malformed || Recall(tag, number, answer)) {
        return answer;
    }
    answer = Trade(command, type, client, late, tag, MagicFor(tag, number));
    if (!command.malformed) {
        Remember(tag, number, answer);
    }
    return answer;
}

string NotifyOnce(Command &command, long client, long id) {
    string answer = "";
    if (!Recall(-client, id, answer)) {
        answer = Notify(command);
        if (!command.malformed) {
            Remember(-client, id, answer);
        }
    }
    return answer;
}

string Answer(Command &command, string type, long id) {
    string token = TextOf(command, "token");
    long client = WholeOf(command, "client");
    long epoch = WholeOf(command, "epoch");
    long life = WholeOf(command, "expires") - UtcNow();
    if (command.malformed || client < 1 || client > GB_LARGEST_CLIENT) {
        command.malformed = true;
        return "";
    }
    if (!IsToken(token)) {
        g_wrongToken++;
        return Failure("token");
    }
    if (type != "hello" && epoch != g_epoch) {
        return RefuseStale("epoch");
    }
    bool late = life <= 0 || life > GB_LONGEST_LIFE_SECONDS;
    if (type == "open" || type == "modify" || type == "close" || type == "cancel") {
        return TradeOnce(command, type, client, late);
    }
    if (late) return RefuseStale("late");
    if (type == "hello") return Hello(command, client);
    if (type == "ping") return HoldFields(client);
    if (type == "release") return ReleaseHold(client);
    if (type == "snapshot") return TakeSnapshot(command);
    if (type == "subscribe") return Subscribe(command);
    if (type == "history") return ReadHistory(command);
    if (type == "symbols") return ListSymbols();
    if (type == "spec") return DescribeSymbol(command);
    if (type == "calendar") return ReadCalendar(command);
    if (type == "notify") return NotifyOnce(command, client, id);
    command.malformed = true;
    return "";
}

void ServeCommand(int size) {
    if (size > GB_LONGEST_COMMAND) {
        g_oversized++;
        return;
    }
    Command command;
    if (!ReadCommand(g_received, size, command)) {
        g_malformed++;
        return;
    }
    string type = TextOf(command, "type");
    long id = WholeOf(command, "id");
    string fields = Answer(command, type, id);
    if (command.malformed) {
        g_malformed++;
        return;
    }
    SendReply(AsObject(TextField("type", type) + WholeField("id", id) + WholeField("epoch", g_epoch) + fields));
}

void ServeCommands() {
    int size = 0;
    for (int i = 0; i < GB_COMMANDS_PER_TURN && !IsStopped() && Receive(size); i++) {
        // The command before this one may have waited long for the broker.
        NoteRunning();
        FollowAccount();
        ServeCommand(size);
    }
}
