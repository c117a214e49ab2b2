#include "core/store/schema.h"

namespace gb::store {
namespace {

// Keys are never used again (AUTOINCREMENT), so one that a window still holds cannot come to mean something else.
// Times are UTC seconds, money is in cents, and prices are in the symbol's units.
Migration format1() {
    return {
        R"(CREATE TABLE playbooks (
            key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL, name TEXT NOT NULL, linked_path TEXT NOT NULL))",
        R"(CREATE TABLE playbook_versions (
            playbook INTEGER NOT NULL REFERENCES playbooks ON DELETE CASCADE, number INTEGER NOT NULL,
            from_run INTEGER NOT NULL, saved_at INTEGER NOT NULL, note TEXT NOT NULL, source BLOB NOT NULL,
            PRIMARY KEY (playbook, number)))",
        R"(CREATE TABLE drawings (
            symbol TEXT NOT NULL, place INTEGER NOT NULL, kind TEXT NOT NULL,
            from_time INTEGER NOT NULL, from_price REAL NOT NULL, to_time INTEGER NOT NULL, to_price REAL NOT NULL,
            PRIMARY KEY (symbol, place)))",
        R"(CREATE TABLE runs (
            key INTEGER PRIMARY KEY AUTOINCREMENT, fingerprint TEXT NOT NULL UNIQUE, file TEXT NOT NULL,
            playbook INTEGER REFERENCES playbooks ON DELETE SET NULL, playbook_version INTEGER NOT NULL,
            playbook_id TEXT NOT NULL, playbook_name TEXT NOT NULL, symbols TEXT NOT NULL, timeframe TEXT NOT NULL,
            first_bar INTEGER NOT NULL, last_bar INTEGER NOT NULL, synthetic INTEGER NOT NULL, currency TEXT NOT NULL,
            trades INTEGER NOT NULL, net_profit INTEGER NOT NULL, kept_at INTEGER NOT NULL))",
        R"(CREATE TABLE journal_setups (key INTEGER PRIMARY KEY AUTOINCREMENT, json TEXT NOT NULL UNIQUE))",
        R"(CREATE TABLE journal (
            key INTEGER PRIMARY KEY AUTOINCREMENT,
            source TEXT NOT NULL CHECK (source IN ('backtest', 'paper', 'live', 'manual')),
            run INTEGER REFERENCES runs ON DELETE CASCADE, setup INTEGER NOT NULL REFERENCES journal_setups,
            ticket INTEGER NOT NULL, direction TEXT NOT NULL, order_type TEXT NOT NULL,
            lots REAL NOT NULL, lots_remaining REAL NOT NULL,
            signal_time INTEGER NOT NULL, open_time INTEGER NOT NULL, open_price REAL NOT NULL, bid REAL, ask REAL,
            initial_sl REAL, initial_tp REAL, final_sl REAL, final_tp REAL,
            close_time INTEGER, close_price REAL, exit_reason TEXT, stop_kind TEXT,
            profit INTEGER NOT NULL, commission INTEGER NOT NULL, swap INTEGER NOT NULL,
            atr REAL, volatility TEXT, trend TEXT,
            mae REAL, mae_bound REAL, mfe REAL, mfe_bound REAL, checks BLOB NOT NULL, management BLOB NOT NULL))",
        R"(CREATE INDEX journal_by_run ON journal (run))",
        R"(CREATE TABLE journal_snapshots (
            entry INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE, content BLOB NOT NULL))",
        R"(CREATE TABLE journal_notes (
            entry INTEGER PRIMARY KEY REFERENCES journal ON DELETE CASCADE, note TEXT NOT NULL))",
        R"(CREATE TABLE journal_tags (
            entry INTEGER NOT NULL REFERENCES journal ON DELETE CASCADE, tag TEXT NOT NULL, UNIQUE (entry, tag)))",
    };
}

/// The journal takes practice trades. SQLite changes a check only by replacing its column.
Migration practiceTrades() {
    return {
        "ALTER TABLE journal RENAME COLUMN source TO old_source",
        "ALTER TABLE journal ADD COLUMN source TEXT NOT NULL DEFAULT 'backtest'",
        "UPDATE journal SET source = old_source",
        "ALTER TABLE journal DROP COLUMN old_source",
    };
}

/// A chat belongs to a playbook's own id. `sent` is compressed, and `details` is JSON.
Migration aiChats() {
    return {
        R"(CREATE TABLE ai_settings (
            provider TEXT NOT NULL, url TEXT NOT NULL, build_model TEXT NOT NULL, refine_model TEXT NOT NULL))",
        R"(CREATE TABLE chat_exchanges (
            key INTEGER PRIMARY KEY AUTOINCREMENT, playbook_id TEXT NOT NULL, asked_at INTEGER NOT NULL,
            question TEXT NOT NULL, outcome TEXT NOT NULL, words TEXT NOT NULL, trouble TEXT NOT NULL,
            decision TEXT NOT NULL, details TEXT NOT NULL, base BLOB NOT NULL, proposed BLOB NOT NULL,
            sent BLOB NOT NULL))",
        R"(CREATE INDEX chat_exchanges_by_playbook ON chat_exchanges (playbook_id))",
    };
}

} // namespace

const Schema& workspaceSchema() {
    static const Schema schema{format1(), practiceTrades(), aiChats()};
    return schema;
}

} // namespace gb::store
