// Reads commands, which are flat JSON objects in ASCII holding strings and unsigned numbers, and writes replies.
// Numbers stay text until they are asked for, so that a ticket never passes through a double.
#define GB_MOST_FIELDS 32
#define GB_LONGEST_NUMBER 18

enum ValueKind { VALUE_IS_TEXT, VALUE_IS_WHOLE, VALUE_IS_DECIMAL };

struct Field {
    string key;
    string value;
    ValueKind kind;
};

struct Command {
    Field fields[];
    bool malformed; // Set once a field that was asked for is missing or of another kind.
};

// The next byte that is not white space, or -1 at the end.
int PeekByte(const uchar &bytes[], int size, int &at) {
    while (at < size && (bytes[at] == ' ' || bytes[at] == '\t' || bytes[at] == '\r' || bytes[at] == '\n')) {
        at++;
    }
    return at < size ? (int)bytes[at] : -1;
}

bool TakeByte(const uchar &bytes[], int size, int &at, int wanted) {
    if (PeekByte(bytes, size, at) != wanted) {
        return false;
    }
    at++;
    return true;
}

int HexDigit(int letter) {
    if (letter >= '0' && letter <= '9') {
        return letter - '0';
    }
    int lower = letter | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

// The UTF-16 unit that follows a backslash, or 0 if it is not valid.
int ReadEscape(const uchar &bytes[], int size, int &at) {
    if (at >= size) {
        return 0;
    }
    int letter = bytes[at];
    at++;
    if (letter == '\"' || letter == '\\' || letter == '/') {
        return letter;
    }
    if (letter == 'n') {
        return '\n';
    }
    if (letter == 't' || letter == 'r' || letter == 'b' || letter == 'f') {
        return ' ';
    }
    if (letter != 'u' || at + 4 > size) {
        return 0;
    }
    int unit = 0;
    for (int i = 0; i < 4; i++) {
        int digit = HexDigit(bytes[at + i]);
        if (digit < 0) {
            return 0;
        }
        unit = unit * 16 + digit;
    }
    at += 4;
    return unit;
}

bool ReadText(const uchar &bytes[], int size, int &at, string &text) {
    text = "";
    if (!TakeByte(bytes, size, at, '\"')) {
        return false;
    }
    while (at < size) {
        int unit = bytes[at];
        at++;
        if (unit == '\"') {
            return true;
        }
        if (unit < 0x20 || unit > 0x7F) {
            return false;
        }
        if (unit == '\\') {
            unit = ReadEscape(bytes, size, at);
        }
        if (unit == 0) {
            return false;
        }
        text += ShortToString((ushort)unit);
    }
    return false;
}

bool ReadDigits(const uchar &bytes[], int size, int &at, string &text) {
    int count = 0;
    while (at < size && bytes[at] >= '0' && bytes[at] <= '9') {
        text += ShortToString(bytes[at]);
        at++;
        count++;
    }
    return count > 0 && count <= GB_LONGEST_NUMBER;
}

bool ReadField(const uchar &bytes[], int size, int &at, Field &field) {
    if (!ReadText(bytes, size, at, field.key) || !TakeByte(bytes, size, at, ':')) {
        return false;
    }
    if (PeekByte(bytes, size, at) == '\"') {
        field.kind = VALUE_IS_TEXT;
        return ReadText(bytes, size, at, field.value);
    }
    field.kind = VALUE_IS_WHOLE;
    field.value = "";
    if (!ReadDigits(bytes, size, at, field.value)) {
        return false;
    }
    if (at >= size || bytes[at] != '.') {
        return true;
    }
    at++;
    field.kind = VALUE_IS_DECIMAL;
    field.value += ".";
    return ReadDigits(bytes, size, at, field.value);
}

int FindField(const Command &command, string key) {
    for (int i = 0; i < ArraySize(command.fields); i++) {
        if (command.fields[i].key == key) {
            return i;
        }
    }
    return -1;
}

bool ReadCommand(const uchar &bytes[], int size, Command &command) {
    command.malformed = false;
    int at = 0;
    if (!TakeByte(bytes, size, at, '{')) {
        return false;
    }
    for (int i = 0; i < GB_MOST_FIELDS; i++) {
        ArrayResize(command.fields, i + 1, GB_MOST_FIELDS);
        if (!ReadField(bytes, size, at, command.fields[i]) || FindField(command, command.fields[i].key) != i) {
            return false;
        }
        if (!TakeByte(bytes, size, at, ',')) {
            return TakeByte(bytes, size, at, '}') && PeekByte(bytes, size, at) < 0;
        }
    }
    return false;
}

// No field is optional: an order whose `sl` was mangled must not go without a stop.
string ValueOf(Command &command, string key, ValueKind kind, ValueKind otherKind) {
    int i = FindField(command, key);
    if (i < 0 || (command.fields[i].kind != kind && command.fields[i].kind != otherKind)) {
        command.malformed = true;
        return "0";
    }
    return command.fields[i].value;
}

string TextOf(Command &command, string key) {
    return ValueOf(command, key, VALUE_IS_TEXT, VALUE_IS_TEXT);
}

long WholeOf(Command &command, string key) {
    return StringToInteger(ValueOf(command, key, VALUE_IS_WHOLE, VALUE_IS_WHOLE));
}

double DecimalOf(Command &command, string key) {
    return StringToDouble(ValueOf(command, key, VALUE_IS_WHOLE, VALUE_IS_DECIMAL));
}

string Quoted(string text) {
    string quoted = "\"";
    for (int i = 0; i < StringLen(text); i++) {
        ushort unit = StringGetCharacter(text, i);
        if (unit == '\"' || unit == '\\') {
            quoted += "\\";
        }
        quoted += unit < 0x20 ? " " : ShortToString(unit);
    }
    return quoted + "\"";
}

string Decimal(double value) {
    return MathIsValidNumber(value) ? DoubleToString(value, 8) : "0";
}

// Each field starts with a comma, so that fields join with +.
string RawField(string key, string json) {
    return ",\"" + key + "\":" + json;
}

string TextField(string key, string value) {
    return RawField(key, Quoted(value));
}

string WholeField(string key, long value) {
    return RawField(key, IntegerToString(value));
}

string DecimalField(string key, double value) {
    return RawField(key, Decimal(value));
}

string FlagField(string key, bool value) {
    return RawField(key, value ? "true" : "false");
}

string ListField(string key, string items) {
    return RawField(key, "[" + items + "]");
}

string AsObject(string fields) {
    return "{" + StringSubstr(fields, 1) + "}";
}

void AddItem(string &items, string json) {
    if (StringLen(items) > 0) {
        items += ",";
    }
    items += json;
}

string Failure(string code) {
    return TextField("error", code);
}
