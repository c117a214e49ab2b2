#include "core/workspace/stored/library.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/workspace/rulebooks.h"
#include "core/workspace/stored/run_version.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonValue>

namespace gb::workspace {
namespace {

using store::Bytes;
using store::Connection;

struct PlaybookNames {
    std::optional<std::string> id;
    std::optional<std::string> name;
};

PlaybookNames namesIn(const std::string& source) {
    if (isRulebookText(source)) {
        const auto rules = loadRulebook(source, {}).asRead;
        return rules ? PlaybookNames{"", rulebook::titleOf(*rules)} : PlaybookNames();
    }
    const auto document = QJsonDocument::fromJson(QByteArray::fromStdString(source));
    const auto member = [&](const char* key) {
        const QJsonValue value = document[QLatin1String(key)];
        return value.isString() ? std::optional(value.toString().toStdString()) : std::nullopt;
    };
    return {member("id"), member("name")};
}

std::vector<LibraryEntry> entries(Connection& database, std::optional<LibraryKey> only = {}) {
    auto rows = database.run(R"(
        SELECT key, id, name, linked_path, number, saved_at,
               (SELECT count(*) FROM playbook_versions WHERE playbook = key), CASE id WHEN '' THEN source ELSE x'' END
        FROM playbooks JOIN playbook_versions AS present ON playbook = key AND number =
            (SELECT number FROM playbook_versions WHERE playbook = key ORDER BY from_run, number DESC LIMIT 1)
        WHERE key = coalesce(?, key) ORDER BY saved_at DESC, present.rowid DESC)",
                             only);
    std::vector<LibraryEntry> found;
    while (rows.next()) {
        found.push_back({rows.whole(), rows.text(), rows.text(), rows.text(), static_cast<int>(rows.whole()),
                         rows.whole(), static_cast<int>(rows.whole())});
        found.back().isRulebook = isRulebookText(rows.bytes()) || isRulebookPath(found.back().linkedPath);
    }
    return found;
}

LibraryEntry entry(Connection& database, LibraryKey key) {
    std::vector<LibraryEntry> found = entries(database, key);
    if (found.empty()) {
        database.refuse({.cause = Text::tr("The playbook is no longer in the library."),
                         .remedy = Text::tr("Save it as a new one, or choose another.")});
        return {};
    }
    return std::move(found.front());
}

LibraryKey addEntry(Connection& database, const std::string& source, const std::string& linkedPath) {
    const PlaybookNames names = namesIn(source);
    return database
        .run("INSERT INTO playbooks (id, name, linked_path) VALUES (?, ?, ?)", names.id.value_or(""),
             names.name.value_or(""), linkedPath)
        .insertedKey();
}

int lastNumber(Connection& database, LibraryKey key) {
    return static_cast<int>(
        database.whole("SELECT max(number) FROM playbook_versions WHERE playbook = ?", key).value_or(0));
}

int addVersion(Connection& database, LibraryKey key, const std::string& source, const std::string& note, bool fromRun) {
    const int number = lastNumber(database, key) + 1;
    database.run("INSERT INTO playbook_versions (playbook, number, from_run, saved_at, note, source) "
                 "VALUES (?, ?, ?, ?, ?, ?)",
                 key, number, fromRun, QDateTime::currentSecsSinceEpoch(), note, Bytes{source});
    return number;
}

bool hasSource(Connection& database, LibraryKey key, int number, const std::string& source) {
    return database.whole("SELECT source = ? FROM playbook_versions WHERE playbook = ? AND number = ?", Bytes{source},
                          key, number) == 1;
}

} // namespace

RunVersion recordRunVersion(Connection& database, const std::string& source, const std::string& path) {
    if (auto same = database.run("SELECT playbook, number FROM playbook_versions WHERE source = ? ORDER BY rowid DESC",
                                 Bytes{source});
        same.next()) {
        return {same.whole(), static_cast<int>(same.whole())};
    }
    const PlaybookNames names = namesIn(source);
    auto key = database.whole("SELECT max(key) FROM playbooks WHERE linked_path = ? AND linked_path != ''", path);
    key = key ? key : database.whole("SELECT max(key) FROM playbooks WHERE id = ? AND name = ?", names.id, names.name);
    key = key ? key : addEntry(database, source, {});
    return {*key, addVersion(database, *key, source, Text::tr("Recorded with a kept run"), true)};
}

Result<std::vector<LibraryEntry>> listLibrary(const std::string& folder) {
    return store::read(folder, [](Connection& database) { return entries(database); });
}

Result<LibraryEntry> createLibraryEntry(const std::string& folder, const std::string& source, const std::string& note,
                                        const std::string& linkedPath) {
    return store::write(folder, [&](Connection& database) {
        const LibraryKey key = addEntry(database, source, linkedPath);
        addVersion(database, key, source, note, false);
        return entry(database, key);
    });
}

Result<SavedVersion> saveVersion(const std::string& folder, LibraryKey key, const std::string& source,
                                 const std::string& note) {
    return store::write(folder, [&](Connection& database) {
        const int present = entry(database, key).version;
        const bool added = !hasSource(database, key, present, source);
        // A draft that was recorded with a run becomes the saved version, and is not stored twice.
        if (const int number = added ? lastNumber(database, key) : present; hasSource(database, key, number, source)) {
            database.run("UPDATE playbook_versions SET from_run = 0, note = coalesce(nullif(?, ''), note) "
                         "WHERE playbook = ? AND number = ? AND (from_run OR note = '')",
                         note, key, number);
        } else {
            addVersion(database, key, source, note, false);
        }
        const PlaybookNames names = namesIn(source);
        database.run("UPDATE playbooks SET id = coalesce(?, id), name = coalesce(?, name) WHERE key = ?", names.id,
                     names.name, key);
        return SavedVersion{entry(database, key), added};
    });
}

Result<std::vector<PlaybookVersion>> listVersions(const std::string& folder, LibraryKey key) {
    return store::read(folder, [&](Connection& database) {
        auto rows = database.run(
            "SELECT number, note, saved_at, from_run FROM playbook_versions WHERE playbook = ? ORDER BY number DESC",
            entry(database, key).key);
        std::vector<PlaybookVersion> versions;
        while (rows.next()) {
            versions.push_back({static_cast<int>(rows.whole()), rows.text(), rows.whole(), rows.whole() != 0});
        }
        return versions;
    });
}

Result<std::string> readVersion(const std::string& folder, LibraryKey key, std::optional<int> number) {
    return store::read(folder, [&](Connection& database) {
        const int wanted = number.value_or(entry(database, key).version);
        auto row = database.run("SELECT source FROM playbook_versions WHERE playbook = ? AND number = ?", key, wanted);
        if (row.next()) {
            return row.bytes();
        }
        database.refuse({.cause = Text::tr("The playbook has no version {0}.", wanted),
                         .remedy = Text::tr("Choose one from its list of versions.")});
        return std::string();
    });
}

Result<LibraryEntry> linkLibraryEntry(const std::string& folder, LibraryKey key, const std::string& path) {
    return store::write(folder, [&](Connection& database) {
        database.run("UPDATE playbooks SET linked_path = ? WHERE key = ?", path, key);
        return entry(database, key);
    });
}

Result<void> deleteLibraryEntry(const std::string& folder, LibraryKey key) {
    return store::write(folder,
                        [&](Connection& database) { database.run("DELETE FROM playbooks WHERE key = ?", key); });
}

} // namespace gb::workspace
