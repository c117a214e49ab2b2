#include "core/workspace/live/database.h"

#include "core/base/text.h"
#include "core/document/json.h"
#include "core/sim/models.h"
#include "core/store/database.h"
#include "core/workspace/live/record_coding.h"

namespace gb::workspace {
namespace {

using store::Bytes;
using store::Connection;
using store::Statement;

/// A migration that has been released never changes: add another, and a fixture of its format to the tests.
const store::Schema& liveSchema() {
    static const store::Schema schema{
        {
            "CREATE TABLE records (key INTEGER PRIMARY KEY, kind TEXT NOT NULL, content BLOB NOT NULL)",
            "CREATE TABLE symbols (name TEXT PRIMARY KEY, content BLOB NOT NULL)",
            "CREATE TABLE bars (symbol TEXT NOT NULL, first INTEGER NOT NULL, content BLOB NOT NULL, "
            "PRIMARY KEY (symbol, first)) WITHOUT ROWID",
            "CREATE TABLE sources (key INTEGER PRIMARY KEY, content BLOB NOT NULL UNIQUE)",
            "CREATE TABLE days (key INTEGER PRIMARY KEY, playbook_id TEXT NOT NULL, symbol TEXT NOT NULL, "
            "first INTEGER NOT NULL, last INTEGER, file TEXT NOT NULL, source INTEGER NOT NULL, start BLOB NOT NULL)",
            "CREATE TABLE cues (day INTEGER NOT NULL, content BLOB NOT NULL)",
        },
        {
            "CREATE TABLE desk (key INTEGER PRIMARY KEY, content BLOB NOT NULL)",
            "CREATE TABLE rules (key INTEGER PRIMARY KEY, content BLOB NOT NULL)",
        }};
    return schema;
}

std::string bookFolder(const std::string& folder, Book book) {
    return liveFolder(folder) + (book == Book::Paper ? "/paper" : "/terminal");
}

template <typename... Values>
std::string encoded(const Values&... values) {
    archive::Writer out;
    out(values...);
    return std::move(out.bytes);
}

template <typename Value>
void decode(Connection& database, const std::string& bytes, Value& value, archive::Texts& texts) {
    archive::Reader in(bytes, &texts);
    in(value);
    if (!in.finished()) {
        database.refuseAsDamaged();
    }
}

/// It stays as it is if nothing is stored under that key.
template <typename Value>
void readRules(Connection& database, live::Key key, Value& value) {
    if (Statement row = database.run("SELECT content FROM rules WHERE key = ?", key); row.next()) {
        archive::Texts unused;
        decode(database, row.bytes(), value, unused);
    }
}

live::Records readRecords(Connection& database, archive::Texts& texts) {
    live::Records records;
    for (Statement rows = database.run("SELECT key, kind, content FROM records"); rows.next();) {
        const live::Key key = rows.whole();
        const std::string kind = rows.text();
        const auto into = [&](auto& record) { decode(database, rows.bytes(), record, texts); };
        if (kind == "account") {
            into(records.account);
        } else if (kind == "playbook") {
            into(records.playbooks[key]);
            readRules(database, key, records.playbooks[key].rules);
        } else if (kind == "instance") {
            into(records.instances[key]);
            readRules(database, key, records.instances[key].engine.rules);
        } else {
            into(records.trades[key]);
        }
    }
    if (Statement row = database.run("SELECT content FROM desk"); row.next()) {
        decode(database, row.bytes(), records.desk, texts);
    }
    return records;
}

/// Without its bars.
live::SymbolRecord readSymbolHead(Connection& database, const std::string& name) {
    live::SymbolRecord symbol;
    archive::Texts unused;
    Statement row = database.run("SELECT content FROM symbols WHERE name = ?", name);
    decode(database, row.next() ? row.bytes() : "", symbol, unused);
    const SymbolSpec& spec = symbol.info.spec;
    if (spec.name != name || spec.digits < 0 || spec.digits > mostDigits || !(spec.lotStep > 0)) {
        database.refuseAsDamaged();
    }
    return symbol;
}

live::SymbolRecord readSymbol(Connection& database, const std::string& name) {
    live::SymbolRecord symbol = readSymbolHead(database, name);
    archive::Texts unused;
    std::vector<Bar> bars;
    for (Statement rows = database.run("SELECT content FROM bars WHERE symbol = ? ORDER BY first", name);
         rows.next();) {
        decode(database, rows.bytes(), bars, unused);
        for (const Bar& bar : bars) {
            symbol.bars.append(bar);
        }
    }
    const std::vector<UtcSeconds>& times = symbol.bars.time;
    if (times.empty() || times.back() >= symbol.forming.time ||
        std::ranges::adjacent_find(times, std::greater_equal()) != times.end()) {
        database.refuseAsDamaged();
    }
    return symbol;
}

/// Whether all that the records name is there.
bool isWhole(const live::Records& records) {
    const auto hasLedger = [&](const auto& each) { return records.account.ledgers.contains(each.first); };
    const auto hasSymbol = [&](const auto& each) { return records.symbols.contains(each.second.symbol); };
    const auto fits = [&](const auto& each) {
        return hasSymbol(each) && records.playbooks.contains(each.second.playbook) &&
               each.second.barTime <= records.symbols.at(each.second.symbol).forming.time;
    };
    return std::ranges::all_of(records.playbooks, hasLedger) && std::ranges::all_of(records.trades, hasSymbol) &&
           std::ranges::all_of(records.instances, fits);
}

/// A connection that stays open, with the statements of every save prepared.
class Writing {
public:
    explicit Writing(const std::string& path) : database_(path, Connection::Mode::ReadWrite) {
        database_.run("PRAGMA synchronous = FULL");
        database_.run("PRAGMA busy_timeout = 200"); // Exits must not wait for whoever else has opened the file.
    }

    Result<void> save(const live::Changes& changes) {
        database_.run(changes.urgent ? "PRAGMA wal_autocheckpoint = 0" : "PRAGMA wal_autocheckpoint = 200");
        database_.run("BEGIN IMMEDIATE");
        putRecord_.run(0, std::string_view("account"), Bytes{encoded(changes.account)});
        putDesk_.run(Bytes{encoded(changes.desk)});
        put("playbook", changes.playbooks);
        put("instance", changes.instances);
        put("trade", changes.trades);
        putRules(changes);
        for (const live::Key key : changes.dropped) {
            database_.run("DELETE FROM rules WHERE key = ?", key);
            database_.run("DELETE FROM records WHERE key = ?", key);
        }
        for (const auto& [name, symbol] : changes.symbols) {
            std::vector<Bar> bars(symbol.bars.size());
            for (std::size_t bar = 0; bar < bars.size(); ++bar) {
                bars[bar] = symbol.bars.at(bar);
            }
            putSymbol_.run(name, Bytes{encoded(symbol)});
            putBars_.run(name, bars.front().time, Bytes{encoded(bars)});
        }
        putDays(changes);
        database_.run("COMMIT");
        return database_.problem() ? fail(*database_.problem()) : Result<void>();
    }

private:
    template <typename Record>
    void put(std::string_view kind, const std::map<live::Key, Record>& records) {
        for (const auto& [key, record] : records) {
            putRecord_.run(key, kind, Bytes{encoded(record)});
        }
    }

    void putRules(const live::Changes& changes) {
        for (const auto& [key, playbook] : changes.playbooks) {
            if (playbook.rules) {
                putRules_.run(key, Bytes{encoded(playbook.rules)});
            }
        }
        for (const auto& [key, instance] : changes.instances) {
            if (const rulebook::Memory& memory = instance.engine.rules; memory.day || memory.changed) {
                putRules_.run(key, Bytes{encoded(memory)});
            }
        }
        for (const auto& [key, day] : changes.days) {
            if (day.rules) {
                putRules_.run(key, Bytes{encoded(day.rules, day.start.rules)});
            }
        }
    }

    void putDays(const live::Changes& changes) {
        for (const auto& [key, day] : changes.days) {
            putSource_.run(Bytes{day.source});
            putDay_.run(key, day.playbookId, day.symbol, day.from, day.file, Bytes{day.source},
                        Bytes{encoded(day.start)});
        }
        for (const auto& [key, last] : changes.dayEnds) {
            endDay_.run(last, key);
        }
        for (const auto& [key, cues] : changes.cues) {
            addCues_.run(key, Bytes{encoded(cues)});
        }
    }

    Connection database_;
    Statement putRecord_{database_, "INSERT OR REPLACE INTO records VALUES (?, ?, ?)"};
    Statement putDesk_{database_, "INSERT OR REPLACE INTO desk VALUES (0, ?)"};
    Statement putRules_{database_, "INSERT OR REPLACE INTO rules VALUES (?, ?)"};
    Statement putSymbol_{database_, "INSERT OR REPLACE INTO symbols VALUES (?, ?)"};
    Statement putBars_{database_, "INSERT OR REPLACE INTO bars VALUES (?, ?, ?)"};
    Statement putSource_{database_, "INSERT OR IGNORE INTO sources (content) VALUES (?)"};
    Statement putDay_{database_, "INSERT OR REPLACE INTO days VALUES (?, ?, ?, ?, NULL, ?, "
                                 "(SELECT key FROM sources WHERE content = ?), ?)"};
    Statement endDay_{database_, "UPDATE days SET last = ? WHERE key = ?"};
    Statement addCues_{database_, "INSERT INTO cues VALUES (?, ?)"};
};

class Database final : public LiveDatabase {
public:
    explicit Database(std::string folder) : folder_(std::move(folder)) {}

    Result<live::Records> load() override {
        live::Records records;
        const auto read = [&](Connection& database) {
            records = readRecords(database, texts_);
            for (Statement rows = database.run("SELECT name FROM symbols"); rows.next();) {
                const std::string name = rows.text();
                records.symbols[name] = readSymbol(database, name);
            }
            if (!isWhole(records)) {
                database.refuseAsDamaged();
            }
        };
        return store::transact(folder_, store::Access::Read, read, liveSchema()).map([&] {
            return std::move(records);
        });
    }

    Result<void> save(const live::Changes& changes) override {
        if (!writing_) {
            writing_.emplace(store::databasePath(folder_));
        }
        // A connection's first failure sticks, and closing it takes back what was not committed.
        return writing_->save(changes).or_else([this](const Problem& /*problem*/) { writing_.reset(); });
    }

private:
    std::string folder_;
    archive::Texts texts_;
    std::optional<Writing> writing_;
};

std::vector<RecordedDay> readDays(Connection& database, const live::Records& records) {
    std::vector<RecordedDay> days;
    for (Statement rows = database.run("SELECT key, playbook_id, symbol, first, last FROM days ORDER BY key");
         rows.next();) {
        RecordedDay& day = days.emplace_back(RecordedDay{rows.whole(), rows.text(), rows.text(), rows.whole()});
        day.last = rows.wholeIfAny().value_or(day.first);
        for (const auto& [key, instance] : records.instances) {
            day.last = instance.day == day.key ? instance.barTime : day.last;
        }
    }
    return days;
}

template <typename Value, typename Work>
Result<Value> readBook(const std::string& folder, Book book, Work work) {
    Value value;
    archive::Texts texts;
    const auto read = [&](Connection& database) { value = work(database, readRecords(database, texts)); };
    return store::transact(bookFolder(folder, book), store::Access::Read, read, liveSchema()).map([&] {
        return std::move(value);
    });
}

std::string storedPlaybookId(const live::PlaybookRecord& playbook) {
    if (playbook.rules && playbook.rules->tradesAlone) {
        return sim::standInId(playbook.file);
    }
    document::Document document(playbook.source);
    document::Findings findings;
    const document::Node* id = document::readJson(document, findings) ? document.root().find("id") : nullptr;
    return id != nullptr ? id->text : "";
}

live::InstanceStatus readInstanceStatus(Connection& database, const live::PlaybookRecord& playbook,
                                        const live::InstanceRecord& instance) {
    live::InstanceStatus status{.playbookId = storedPlaybookId(playbook),
                                .playbookFile = playbook.file,
                                .symbol = readSymbolHead(database, instance.symbol).info.spec,
                                .autonomy = playbook.autonomy,
                                .place = instance.engine.machine.place,
                                .standing = playbook.standing};
    if (const auto& holding = instance.engine.holding) {
        status.order = holding->order;
        status.order->origin = {}; // It points into texts that end with the reading.
        status.isOpen = holding->stage == engine::Holding::Stage::Open;
    }
    return status;
}

std::shared_ptr<const sim::Recording> readRecording(Connection& database, live::Key day, const std::string& start,
                                                    std::optional<live::RulesRecord>& rules) {
    auto recording = std::make_shared<archive::ReadRecording>();
    decode(database, start, recording->start, recording->texts);
    auto rulesAndMemory = std::make_pair(std::ref(rules), std::ref(recording->start.rules));
    readRules(database, day, rulesAndMemory);
    std::vector<sim::Recording::Cue> cues;
    for (Statement rows = database.run("SELECT content FROM cues WHERE day = ? ORDER BY rowid", day); rows.next();) {
        decode(database, rows.bytes(), cues, recording->texts);
        recording->cues.insert(recording->cues.end(), cues.begin(), cues.end());
    }
    return recording;
}

} // namespace

std::string liveFolder(const std::string& folder) {
    return folder + "/live";
}

Result<std::unique_ptr<LiveDatabase>> openLiveDatabase(const std::string& folder, Book book) {
    const std::string own = bookFolder(folder, book);
    return store::transact(
               own, store::Access::Write, [](Connection& /*database*/) {}, liveSchema())
        .map([&] { return std::unique_ptr<LiveDatabase>(std::make_unique<Database>(own)); });
}

Result<std::vector<std::string>> storedHoldings(const std::string& folder, Book book) {
    return readBook<std::vector<std::string>>(folder, book, [](Connection& /*database*/, const live::Records& records) {
        std::vector<std::string> held;
        for (const auto& [key, instance] : records.instances) {
            if (instance.engine.holding && instance.role != live::InstanceRecord::Role::Dormant &&
                instance.dealing.stage != live::Dealing::Stage::None) {
                held.push_back(instance.symbol);
            }
        }
        return held;
    });
}

Result<live::Status> storedStatus(const std::string& folder, Book book) {
    const auto read = [](Connection& database, const live::Records& records) {
        live::Status status{.link = {.account = records.account.bound}};
        for (const auto& [key, instance] : records.instances) {
            const auto playbook = records.playbooks.find(instance.playbook);
            if (playbook == records.playbooks.end()) {
                database.refuseAsDamaged();
            } else if (instance.role != live::InstanceRecord::Role::Dormant &&
                       playbook->second.standing != live::Standing::ByHand) {
                status.instances.push_back(readInstanceStatus(database, playbook->second, instance));
            }
        }
        return status;
    };
    return readBook<live::Status>(folder, book, read).map([book](live::Status status) {
        status.paper = book == Book::Paper;
        return status;
    });
}

Result<Bars> storedBars(const std::string& folder, Book book, const std::string& symbol) {
    return readBook<Bars>(folder, book, [&symbol](Connection& database, const live::Records& /*records*/) {
        if (!database.whole("SELECT 1 FROM symbols WHERE name = ?", symbol)) {
            return Bars();
        }
        live::SymbolRecord record = readSymbol(database, symbol);
        record.bars.append(record.forming);
        return std::move(record.bars);
    });
}

Result<std::vector<RecordedDay>> recordedDays(const std::string& folder, Book book) {
    return readBook<std::vector<RecordedDay>>(folder, book, readDays);
}

Result<DayContent> readDay(const std::string& folder, Book book, live::Key key) {
    return readBook<DayContent>(folder, book, [key](Connection& database, const live::Records& records) -> DayContent {
        const std::vector<RecordedDay> days = readDays(database, records);
        const auto day = std::ranges::find(days, key, &RecordedDay::key);
        Statement row = database.run(
            "SELECT file, content, start FROM days JOIN sources ON sources.key = source WHERE days.key = ?", key);
        if (day == days.end() || !row.next()) {
            database.refuse({.cause = Text::tr("There is no recorded day {0}.", key),
                             .remedy = Text::tr("glassbox-cli days lists them.")});
            return {};
        }
        DayContent content{*day, row.text(), row.bytes(), records.account, readSymbol(database, day->symbol)};
        content.recording = readRecording(database, key, row.bytes(), content.rules);
        return content;
    });
}

} // namespace gb::workspace
