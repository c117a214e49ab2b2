#include "ui/runs/source_pickers.h"

#include "core/workspace/examples.h"
#include "core/workspace/history/history_file.h"
#include "core/workspace/stored/library.h"
#include "ui/runs/picker_menus.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMenu>
#include <QToolBar>

namespace gb::ui {
namespace {

constexpr QLatin1String recentPlaybooksKey("recent/playbooks");
constexpr QLatin1String recentDataKey("recent/data");
constexpr QLatin1String recentRunsKey("recent/runs");

QString titleOf(const workspace::LibraryEntry& entry) {
    return SourcePickers::tr("%1 · v%2").arg(libraryNameOf(entry), QString::number(entry.version));
}

} // namespace

SourcePickers::SourcePickers(RunChoice& choice, const Shell& shell, QToolBar* bar)
    : QObject(bar),
      openPlaybook(makeAction(bar->parentWidget(), {"openPlaybook", tr("Open a playbook…"), QKeySequence::Open},
                              [this] { askForPlaybook(); })),
      openData(makeAction(bar->parentWidget(), {"openData", tr("Open price files…"), tr("Ctrl+Shift+O")},
                          [this] { askForData([this](const QStringList& paths) { chooseData(paths); }); })),
      useDemo(makeAction(bar->parentWidget(), {"useDemo", tr("Demo market (synthetic)"), tr("Ctrl+Shift+D")},
                         [this] { chooseData({}); })),
      openRun(
          makeAction(bar->parentWidget(), {"openRun", tr("Open a saved run…"), tr("Ctrl+R")}, [this] { askForRun(); })),
      choice_(choice),
      preferences_(shell.preferences),
      jobs_(shell.jobs),
      playbookButton_(makeMenuButton({"playbook", tr("Playbook"), tr("Alt+P"), "playbook"}, "picker")),
      dataButton_(makeMenuButton({"data", tr("Price data"), tr("Alt+D"), "candles"}, "picker")) {
    for (const workspace::Example& example : workspace::examples()) {
        playbookNames_[toQt(example.path)] = toQt(example.name);
    }
    for (QToolButton* button : {playbookButton_, dataButton_}) {
        button->menu()->setToolTipsVisible(true);
        bar->addWidget(button);
    }
    connect(playbookButton_->menu(), &QMenu::aboutToShow, this, &SourcePickers::fillPlaybookMenu);
    connect(dataButton_->menu(), &QMenu::aboutToShow, this, &SourcePickers::fillDataMenu);
    refresh();
}

void SourcePickers::refresh() {
    if (!choice_.runFile.isEmpty()) {
        setPicked(playbookButton_, QFileInfo(choice_.runFile).fileName(), choice_.runFile);
        setPicked(dataButton_, tr("Saved with the run"), {});
        return;
    }
    const QString playbook = toQt(choice_.playbookPath());
    const auto name = playbookNames_.find(playbook);
    setPicked(playbookButton_,
              playbook.isEmpty()             ? tr("No playbook")
              : name == playbookNames_.end() ? QFileInfo(playbook).fileName()
                                             : name->second,
              playbook.startsWith(u':') ? QString() : playbook);

    QStringList paths;
    for (const workspace::DataFile& file : choice_.files) {
        paths.append(toQt(file.path));
    }
    const QString data = paths.empty()       ? useDemo->text()
                         : paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                             : tr("%1 files").arg(paths.size());
    setPicked(dataButton_, data, paths.join(u'\n'));
}

void SourcePickers::noteSuccess(const workspace::Backtest& run) {
    if (!choice_.runFile.isEmpty()) {
        noteRunFile(choice_.runFile);
        return;
    }
    const std::string& path = run.request.playbookPath;
    if (run.request.playbookSource.empty() && !path.empty() &&
        std::ranges::count(workspace::examples(), path, &workspace::Example::path) == 0) {
        noteRecent(preferences_, recentPlaybooksKey, path);
    }
    if (!run.request.playbookSource.empty()) {
        playbookNames_[toQt(path)] = toQt(path);
    } else if (!run.playbook->name.empty()) {
        playbookNames_[toQt(path)] = toQt(run.playbook->name);
    }
    for (const workspace::DataFile& file : run.request.data.files) {
        // The menu lists imported history by itself.
        if (!file.path.ends_with(workspace::historySuffix) || !file.path.starts_with(preferences_.workspaceFolder())) {
            noteRecent(preferences_, recentDataKey, file.path);
        }
    }
    refresh();
}

void SourcePickers::noteRunFile(const QString& path) {
    noteRecent(preferences_, recentRunsKey, path.toStdString());
}

void SourcePickers::addFiles(bool rateFiles) {
    askForData([this, rateFiles](const QStringList& paths) {
        if (!rateFiles && choice_.files.empty()) {
            choice_.useData({});
        }
        for (const QString& path : paths) {
            (rateFiles ? choice_.rateFiles : choice_.files).push_back({path.toStdString()});
        }
        emit chosen();
    });
}

void SourcePickers::fillPlaybookMenu() {
    QMenu* menu = playbookButton_->menu();
    menu->clear();
    menu->addActions({openPlaybook, openRun});
    addRecent(menu, tr("Recent"), preferences_, recentPlaybooksKey,
              [this](const QString& path) { choosePlaybook(path); });
    addRecent(menu, tr("Saved runs"), preferences_, recentRunsKey, [this](const QString& path) { chooseRun(path); });
    addHeading(menu, tr("Examples"));
    for (const workspace::Example& example : workspace::examples()) {
        QAction* item = menu->addAction(captionText(toQt(example.name)), this,
                                        [this, &example] { choosePlaybook(toQt(example.path)); });
        item->setObjectName(toQt(example.id));
        item->setToolTip(tipText(toQt(example.description)));
    }
    const auto add = [this, menu](const workspace::LibraryEntry& entry) {
        menu->addAction(captionText(titleOf(entry)), this, [this, entry] { chooseFromLibrary(entry); });
    };
    addLibrary(menu, jobs_, preferences_.workspaceFolder(), false, add,
               [this](const Problem& problem) { emit failed(problem); });
}

void SourcePickers::chooseFromLibrary(const workspace::LibraryEntry& entry) {
    jobs_.storage().add(
        this,
        [folder = preferences_.workspaceFolder(), entry] {
            return workspace::readVersion(folder, entry.key, entry.version);
        },
        [this, entry](const Result<std::string>& source) {
            if (!source) {
                emit failed(source.error());
                return;
            }
            choice_.usePlaybook(titleOf(entry));
            choice_.playbookSource = toQt(*source);
            emit chosen();
        });
}

void SourcePickers::fillDataMenu() {
    QMenu* menu = dataButton_->menu();
    menu->clear();
    menu->addActions({openData, useDemo});
    const auto choose = [this](const QString& path) { chooseData({path}); };
    addRecent(menu, tr("Recent"), preferences_, recentDataKey, choose);
    addImportedHistory(menu, jobs_, preferences_.workspaceFolder(), choose);
}

void SourcePickers::askForPlaybook() {
    askForFiles(playbookButton_->window(),
                {tr("Open a playbook"), tr("Playbooks (*.json);;All files (*)"),
                 recentFolder(preferences_, recentPlaybooksKey)},
                false, [this](const QStringList& paths) { choosePlaybook(paths.front()); });
}

void SourcePickers::askForRun() {
    askForFiles(
        playbookButton_->window(),
        {tr("Open a saved run"), tr("Runs (*.gbrun);;All files (*)"), recentFolder(preferences_, recentRunsKey)}, false,
        [this](const QStringList& paths) { chooseRun(paths.front()); });
}

void SourcePickers::askForData(const std::function<void(const QStringList&)>& picked) {
    askForFiles(dataButton_->window(),
                {tr("Open price files"), tr("Price files (*.csv *.tsv *.txt);;All files (*)"),
                 recentFolder(preferences_, recentDataKey)},
                true, picked);
}

void SourcePickers::choosePlaybook(const QString& path) {
    choice_.usePlaybook(path);
    emit chosen();
}

void SourcePickers::chooseRun(const QString& path) {
    choice_.runFile = path;
    emit chosen();
}

void SourcePickers::chooseData(const QStringList& paths) {
    choice_.useData(paths);
    emit chosen();
}

} // namespace gb::ui
