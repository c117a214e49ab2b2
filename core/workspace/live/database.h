#pragma once

#include "core/live/records.h"
#include "core/market/history.h"

#include <memory>

/// Live state has databases of its own, one for the terminal and one for paper, so that no other writer delays an
/// order. `folder` is the workspace's, in UTF-8.
namespace gb::workspace {

enum class Book : std::uint8_t { Terminal, Paper };

/// For the thread that opened it.
class LiveDatabase : public live::Store {
public:
    /// Texts in the records point into the database, which must outlive them.
    virtual Result<live::Records> load() = 0;
};

/// Where the lock, the kill switch and the databases are.
std::string liveFolder(const std::string& folder);

Result<std::unique_ptr<LiveDatabase>> openLiveDatabase(const std::string& folder, Book book);

// The rest only read, at any time, and create nothing.

/// The symbol of each position and order that was at the broker when the state was last stored.
Result<std::vector<std::string>> storedHoldings(const std::string& folder, Book book);

/// What an engine last stored, whether or not it still runs: the account that the book is bound to, and the instances
/// without their playbooks, obstacles and profits.
Result<live::Status> storedStatus(const std::string& folder, Book book);

/// With the opening of its forming bar. Empty if the book has never had that symbol.
Result<Bars> storedBars(const std::string& folder, Book book, const std::string& symbol);

struct RecordedDay {
    live::Key key = 0;
    std::string playbookId;
    std::string symbol;
    UtcSeconds first = 0; ///< Its first opening and its last.
    UtcSeconds last = 0;
};

/// Oldest first.
Result<std::vector<RecordedDay>> recordedDays(const std::string& folder, Book book);

struct DayContent {
    RecordedDay day;
    std::string playbookFile;
    std::string playbookSource;
    live::AccountRecord account;
    live::SymbolRecord symbol;
    std::shared_ptr<const sim::Recording> recording;
    std::optional<live::RulesRecord> rules;
};

Result<DayContent> readDay(const std::string& folder, Book book, live::Key key);

} // namespace gb::workspace
