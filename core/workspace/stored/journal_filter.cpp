#include "core/workspace/stored/journal_filter.h"

#include "core/journal/wording.h"

#include <QStringList>

#include <fmt/core.h>

#include <set>

namespace gb::workspace {
namespace {

using journal::Entry;
using journal::Setup;

template <typename Wanted, typename Value>
bool allows(const std::optional<Wanted>& wanted, const Value& value) {
    return !wanted || *wanted == value;
}

class Matcher {
public:
    Matcher(const Journal& journal, const JournalFilter& filter)
        : journal_(journal),
          filter_(filter),
          words_(QString::fromStdString(filter.text).simplified().split(u' ', Qt::SkipEmptyParts)) {}

    bool passes(const Entry& entry) {
        if (!allows(filter_.run, entry.run) || !allows(filter_.side, entry.side) ||
            !allows(filter_.outcome, entry.outcome())) {
            return false;
        }
        const Shared& shared = sharedBy(entry);
        const auto& [note, tags] = journal_.annotationOf(entry);
        if (!shared.passes || (filter_.tag && std::ranges::find(tags, *filter_.tag) == tags.end())) {
            return false;
        }
        return std::ranges::all_of(shared.wordsLeft, [&note = note, &tags = tags](const QString& word) {
            const auto hasWord = [&word](const std::string& text) { return holds(text, word); };
            return hasWord(note) || std::ranges::any_of(tags, hasWord);
        });
    }

private:
    /// The verdict on what many entries have in common.
    struct Shared {
        bool passes = false;
        QStringList wordsLeft;
    };

    static bool holds(const std::string& text, const QString& word) {
        return QString::fromStdString(text).contains(word, Qt::CaseInsensitive);
    }

    const Shared& sharedBy(const Entry& entry) {
        const Setup& setup = *entry.setup;
        const std::string_view exit = entry.exit ? exitName(*entry.exit) : nameOf(journal::Outcome::Open);
        const auto [found, isNew] = shared_.try_emplace({&setup, exit});
        if (isNew) {
            const std::string text = fmt::format("{} {} {} {} {}", setup.playbookId, setup.playbookName, setup.symbol,
                                                 setup.phase, journal::labelOf(exit));
            found->second = {allows(filter_.playbookId, setup.playbookId) && allows(filter_.currency, setup.currency) &&
                                 (!filter_.symbol || sameInstrument(*filter_.symbol, setup.symbol)),
                             words_};
            found->second.wordsLeft.removeIf([&text](const QString& word) { return holds(text, word); });
        }
        return found->second;
    }

    const Journal& journal_;
    const JournalFilter& filter_;
    QStringList words_;
    std::map<std::pair<const Setup*, std::string_view>, Shared> shared_;
};

} // namespace

JournalExtract extract(Journal journal, const JournalFilter& filter) {
    JournalExtract result{std::move(journal)};
    Matcher matcher(result.journal, filter);
    std::set<std::string_view> currencies;
    for (const Entry& entry : *result.journal.entries) {
        if (!matcher.passes(entry)) {
            continue;
        }
        const std::int64_t day =
            dayOf((filter.zone ? *filter.zone : entry.setup->serverClock).toLocal(entry.lastTime()));
        if (entry.exit) {
            result.calendar[day].add(entry);
            currencies.insert(entry.setup->currency);
        }
        if (!filter.days || (day >= filter.days->first && day <= filter.days->second)) {
            result.entries.push_back(&entry);
        }
    }
    if (currencies.size() == 1) {
        result.calendarCurrency = *currencies.begin();
    }
    std::ranges::stable_sort(result.entries, {}, &Entry::lastTime);
    result.analytics = journal::analyse(result.entries);
    return result;
}

} // namespace gb::workspace
