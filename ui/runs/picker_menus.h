#pragma once

#include "core/workspace/history/store.h"
#include "core/workspace/stored/library.h"
#include "ui/runs/run_choice.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"

#include <QFileInfo>
#include <QMenu>

/// What the menus that choose a run's files share.
namespace gb::ui {

inline void addHeading(QMenu* menu, const QString& title) {
    menu->addSeparator();
    menu->addAction(title)->setEnabled(false);
}

/// Lists the workspace's symbols once they have been read. `choose` gets the file of one.
inline void addImportedHistory(QMenu* menu, JobBar& jobs, const std::string& folder,
                               const std::function<void(const QString&)>& choose) {
    using List = Result<std::vector<workspace::StoredSymbol>>;
    // The separator goes when the menu is next filled, and a late answer with it.
    jobs.storage().add(
        menu->addSeparator(), [folder] { return List(workspace::listHistory(folder)); },
        [menu, choose](const List& list) {
            if (!list || list->empty()) {
                return;
            }
            addHeading(menu, RunChoice::tr("Imported history"));
            for (const workspace::StoredSymbol& stored : *list) {
                menu->addAction(captionText(toQt(stored.symbol.name)), menu,
                                [choose, path = toQt(stored.path)] { choose(path); });
            }
        });
}

inline QString libraryNameOf(const workspace::LibraryEntry& entry) {
    return entry.name.empty() ? RunChoice::tr("Untitled") : toQt(entry.name);
}

/// Hands `add` the library's rulebooks, or else its playbooks, once they have been read.
inline void addLibrary(QMenu* menu, JobBar& jobs, const std::string& folder, bool rulebooks,
                       const std::function<void(const workspace::LibraryEntry&)>& add,
                       const std::function<void(const Problem&)>& failed) {
    jobs.storage().add(
        menu->addSeparator(), [folder] { return workspace::listLibrary(folder); },
        [=](Result<std::vector<workspace::LibraryEntry>> entries) {
            if (!entries) {
                failed(entries.error());
                return;
            }
            std::erase_if(*entries, [rulebooks](const auto& entry) { return entry.isRulebook != rulebooks; });
            if (!entries->empty()) {
                addHeading(menu, RunChoice::tr("Library"));
            }
            std::ranges::for_each(*entries, add);
        });
}

inline void addRecent(QMenu* menu, const QString& title, const Preferences& preferences, const QString& key,
                      const std::function<void(const QString&)>& choose) {
    const QStringList recent = preferences.value(key).toStringList();
    if (!recent.empty()) {
        addHeading(menu, title);
    }
    for (const QString& path : recent) {
        // The folder tells apart files that are all called playbook.json.
        menu->addAction(captionText(path.section(u'/', -2)), menu, [choose, path] { choose(path); })
            ->setToolTip(tipText(path));
    }
}

inline QString recentFolder(const Preferences& preferences, const QString& key) {
    return preferences.value(key).toStringList().value(0).section(u'/', 0, -2);
}

inline void noteRecent(Preferences& preferences, const QString& key, const std::string& path) {
    constexpr qsizetype mostRecent = 8;
    QStringList recent = preferences.value(key).toStringList();
    recent.prepend(QFileInfo(toQt(path)).absoluteFilePath());
    recent.removeDuplicates();
    preferences.setValue(key, recent.mid(0, mostRecent));
}

} // namespace gb::ui
