#include "ui/design/library_actions.h"

#include "core/workspace/design/editing.h"
#include "core/workspace/examples.h"
#include "ui/design/history_dialog.h"
#include "ui/design/library_list.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QDir>
#include <QMenu>

namespace gb::ui {

LibraryActions::LibraryActions(DesignSession& session, const Shell& shell, QWidget* view)
    : QObject(view),
      create(makeAction(view, {"newPlaybook", tr("New blank playbook"), tr("Ctrl+N")},
                        [this] { session_.createBlank(); })),
      createRulebook(makeAction(view, {"newRulebook", tr("New rulebook"), tr("Ctrl+U")},
                                [this] { session_.createBlankRulebook(); })),
      open(makeAction(view, {"openFile", tr("Open a file, and save to it…"), tr("Ctrl+O")},
                      [this] {
                          askForPlaybooks(tr("Open a playbook or a rulebook"),
                                          [this](const std::string& path) { session_.open({.path = path}); });
                      })),
      import(makeAction(view, {"importCopy", tr("Import a copy…"), tr("Ctrl+I")},
                        [this] {
                            askForPlaybooks(tr("Import playbooks or rulebooks"),
                                            [this](const std::string& path) { session_.createFrom(path); });
                        })),
      save(makeAction(view, {"save", tr("Save"), tr("Ctrl+S")}, [this] { session_.save(); })),
      history(makeAction(view, {"history", tr("Versions…"), tr("Ctrl+Shift+H"), "versions"},
                         [this, shell] { (new HistoryDialog(session_, shell, view_))->open(); })),
      revert(makeAction(view, {"revert", tr("Discard the edits"), tr("Ctrl+Shift+F5")},
                        [this] { session_.discardEdits(); })),
      duplicate(makeAction(view, {"duplicatePlaybook", tr("Duplicate"), tr("Ctrl+Shift+N")},
                           [this] { session_.duplicate(); })),
      exportCopy(
          makeAction(view, {"exportCopy", tr("Export a copy…"), tr("Ctrl+Shift+S")}, [this] { askWhereToExport(); })),
      unlink(
          makeAction(view, {"unlink", tr("Unlink from the file"), tr("Ctrl+Shift+K")}, [this] { session_.unlink(); })),
      remove(makeAction(view, {"deletePlaybook", tr("Delete…"), tr("Ctrl+Shift+Del")}, [this] { askToDelete(); })),
      session_(session),
      view_(view) {
    history->setIconText(u' ' + tr("Versions"));
    connect(&session, &DesignSession::changed, this, &LibraryActions::enable);
    enable();
}

void LibraryActions::enable() {
    const workspace::Draft& draft = session_.draft();
    for (QAction* action : {save, duplicate, exportCopy}) {
        action->setEnabled(session_.isOpen());
    }
    history->setEnabled(session_.entry() != nullptr);
    revert->setEnabled(draft.isEdited() && !draft.base.empty());
    unlink->setEnabled(!draft.linkedPath.empty());
    remove->setEnabled(session_.entry() != nullptr || draft.isEdited());
}

QWidget* LibraryActions::makePanel() {
    auto* list = new LibraryList(session_);
    list->addActions({history, revert, duplicate, exportCopy, unlink, remove});

    QToolButton* newButton = makeMenuButton({"new", tr("New"), tr("Alt+N")}, "picker");
    newButton->menu()->setToolTipsVisible(true);
    newButton->menu()->addActions({create, createRulebook, duplicate});
    newButton->menu()->addSeparator();
    newButton->menu()->addAction(tr("From an example"))->setEnabled(false);
    std::vector<workspace::Example> examples = workspace::examples();
    std::ranges::copy(workspace::exampleRulebooks(), std::back_inserter(examples));
    for (const workspace::Example& example : examples) {
        QAction* item = newButton->menu()->addAction(captionText(toQt(example.name)));
        item->setObjectName(QStringLiteral("new-") + toQt(example.id));
        item->setToolTip(tipText(toQt(example.description)));
        connect(item, &QAction::triggered, this, [this, path = example.path] { session_.createFrom(path); });
    }
    QToolButton* fileButton = makeMenuButton({"playbookFile", tr("File"), tr("Alt+F")}, "picker");
    fileButton->menu()->addActions({open, import, exportCopy, unlink});
    fileButton->menu()->addSeparator();
    fileButton->menu()->addActions({revert, remove});

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 6, 3);
    for (QToolButton* button : {newButton, fileButton}) {
        setPicked(button, button->accessibleName());
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(list, 1);
    column->addLayout(row);
    return panel;
}

void LibraryActions::fillMenu(QMenu& menu) const {
    menu.addActions(
        {create, createRulebook, open, import, save, history, revert, duplicate, exportCopy, unlink, remove});
}

void LibraryActions::askForPlaybooks(const QString& title, const std::function<void(const std::string&)>& use) {
    askForFiles(view_->window(), {title, tr("Playbooks and rulebooks (*.json *.yaml *.yml);;All files (*)"), folder_},
                true, [this, use](const QStringList& paths) {
                    for (const QString& path : paths) {
                        folder_ = QFileInfo(path).path();
                        use(path.toStdString());
                    }
                });
}

void LibraryActions::askWhereToExport() {
    const QString name = toQt(workspace::idFor(LibraryList::titleOf(session_.draft().name, {}).toStdString()));
    const QString start = QDir(folder_).filePath(name.isEmpty() ? tr("playbook") : name);
    askWhereToSave(view_->window(),
                   session_.isRulebook()
                       ? FileQuestion{tr("Export the rulebook"), tr("Rulebooks (*.yaml *.yml)"), start + ".yaml"}
                       : FileQuestion{tr("Export the playbook"), tr("Playbooks (*.json)"), start + ".json"},
                   [this](const QString& path) {
                       folder_ = QFileInfo(path).path();
                       session_.exportTo(path.toStdString());
                   });
}

void LibraryActions::askToDelete() {
    const workspace::Draft& draft = session_.draft();
    const QString title = LibraryList::titleOf(draft.name, draft.linkedPath);
    QString question = session_.entry() != nullptr
                           ? tr("Delete “%1” with all its versions (%2) and any unsaved edits? This cannot be undone.")
                                 .arg(title, QString::number(session_.entry()->versionCount))
                           : tr("Delete the unsaved “%1”? This cannot be undone.").arg(title);
    if (!draft.linkedPath.empty()) {
        question += QStringLiteral("\n\n") + tr("The file %1 stays as it is.").arg(toQt(draft.linkedPath));
    }
    askToConfirm(
        view_->window(),
        {session_.isRulebook() ? tr("Delete the rulebook") : tr("Delete the playbook"), question, tr("Delete")},
        [this, id = draft.id] { session_.remove(id); });
}

} // namespace gb::ui
