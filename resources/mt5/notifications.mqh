// Pushes to the user's phone. The terminal may turn them off past 2 a second or 10 a minute.
#define GB_LONGEST_NOTIFICATION 255
#define GB_NOTIFICATIONS_A_SECOND 2
#define GB_NOTIFICATIONS_A_MINUTE 10

ulong g_notifiedMs[]; // The latest times, in a ring.
int g_notifications = 0;

bool NotifiedWithin(int count, ulong milliseconds) {
    return g_notifications >= count &&
           GetTickCount64() - g_notifiedMs[(g_notifications - count) % GB_NOTIFICATIONS_A_MINUTE] <= milliseconds;
}

string Notify(Command &command) {
    string text = TextOf(command, "text");
    if (command.malformed || NotifiedWithin(GB_NOTIFICATIONS_A_SECOND, 1000) ||
        NotifiedWithin(GB_NOTIFICATIONS_A_MINUTE, 60000)) {
        return Failure("too_many_notifications");
    }
    ArrayResize(g_notifiedMs, GB_NOTIFICATIONS_A_MINUTE);
    g_notifiedMs[g_notifications % GB_NOTIFICATIONS_A_MINUTE] = GetTickCount64();
    g_notifications++;
    if (!SendNotification(StringSubstr(text, 0, GB_LONGEST_NOTIFICATION))) {
        return Failure("not_notified");
    }
    return "";
}
