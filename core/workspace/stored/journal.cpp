#include "core/workspace/stored/journal.h"

#include "core/base/strings.h"
#include "core/importers/zones.h"
#include "core/store/database.h"
#include "core/store/journal_table.h"

namespace gb::workspace {
namespace {

using store::Connection;

void requireEntry(Connection& database, std::int64_t entry) {
    if (!database.whole("SELECT key FROM journal WHERE key = ?", entry)) {
        database.refuse(store::entryIsGone());
    }
}

} // namespace

const Annotation& Journal::annotationOf(const journal::Entry& entry) const {
    static const Annotation none;
    const auto found = annotations.find(entry.key);
    return found == annotations.end() ? none : found->second;
}

Result<Journal> readJournal(const std::string& folder, journal::Source source) {
    return store::read(folder, [source](Connection& database) {
        const auto clockFor = [](const std::string& zone) {
            return importers::clockForZone(zone).value_or(ZoneClock());
        };
        Journal journal{source, std::make_shared<std::vector<journal::Entry>>(readEntries(database, source, clockFor))};
        for (auto rows = database.run("SELECT entry, note FROM journal_notes CROSS JOIN journal ON key = entry "
                                      "WHERE source = ?",
                                      nameOf(source));
             rows.next();) {
            Annotation& annotation = journal.annotations[rows.whole()];
            annotation.note = rows.text();
        }
        for (auto rows = database.run("SELECT entry, tag FROM journal_tags CROSS JOIN journal ON key = entry "
                                      "WHERE source = ? ORDER BY journal_tags.rowid",
                                      nameOf(source));
             rows.next();) {
            Annotation& annotation = journal.annotations[rows.whole()];
            annotation.tags.push_back(rows.text());
        }
        std::ranges::copy_if(journal::allSources, std::back_inserter(journal.sourcesInUse), [&](journal::Source each) {
            return database.whole("SELECT key FROM journal WHERE source = ? LIMIT 1", nameOf(each)).has_value();
        });
        return journal;
    });
}

Result<std::vector<journal::Snapshots>> readSnapshots(const std::string& folder, const journal::Selection& entries) {
    return store::read(folder, [&](Connection& database) { return store::readSnapshots(database, entries); });
}

Result<void> addToJournal(const std::string& folder, const std::vector<journal::Record>& records) {
    return store::write(folder, [&](Connection& database) {
        for (const journal::Record& record : records) {
            if (!store::hasEntry(database, record.entry)) {
                store::addRecords(database, {&record, 1});
            }
        }
    });
}

Result<void> saveNote(const std::string& folder, std::int64_t entry, const std::string& note) {
    return store::write(folder, [&](Connection& database) {
        requireEntry(database, entry);
        database.run("DELETE FROM journal_notes WHERE entry = ?", entry);
        if (!note.empty()) {
            database.run("INSERT INTO journal_notes (entry, note) VALUES (?, ?)", entry, note);
        }
    });
}

Result<void> saveTags(const std::string& folder, std::int64_t entry, const std::vector<std::string>& tags) {
    return store::write(folder, [&](Connection& database) {
        requireEntry(database, entry);
        database.run("DELETE FROM journal_tags WHERE entry = ?", entry);
        for (const std::string& tag : tags) {
            database.run("INSERT OR IGNORE INTO journal_tags (entry, tag) VALUES (?, ?)", entry, tag);
        }
    });
}

std::vector<std::string> parseTags(std::string_view typed) {
    std::vector<std::string> tags;
    for (std::size_t begin = 0; begin < typed.size();) {
        const std::size_t end = std::min(typed.find(',', begin), typed.size());
        const std::string_view tag = trimmed(typed.substr(begin, end - begin));
        if (!tag.empty() && std::ranges::find(tags, tag) == tags.end()) {
            tags.emplace_back(tag);
        }
        begin = end + 1;
    }
    return tags;
}

} // namespace gb::workspace
