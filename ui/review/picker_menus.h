#pragma once

#include "core/workspace/history/store.h"
#include "ui/review/run_choice.h"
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

inline void noteRecent(Preferences& preferences, const QString& key, const std::string& path) {
    constexpr qsizetype mostRecent = 8;
    QStringList recent = preferences.value(key).toStringList();
    recent.prepend(QFileInfo(toQt(path)).absoluteFilePath());
    recent.removeDuplicates();
    preferences.setValue(key, recent.mid(0, mostRecent));
}

} // namespace gb::ui
