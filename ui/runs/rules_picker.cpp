#include "ui/runs/rules_picker.h"

#include "core/rulebook/load.h"
#include "core/rulebook/regime.h"
#include "core/workspace/examples.h"
#include "core/workspace/stored/library.h"
#include "ui/runs/picker_menus.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QToolBar>

namespace gb::ui {
namespace {

constexpr QLatin1String recentRulebooksKey("recent/rulebooks");

} // namespace

RulesPicker::RulesPicker(RunChoice& choice, const Shell& shell, QToolBar* bar)
    : QObject(bar),
      openRules(makeAction(bar->parentWidget(), {"openRules", tr("Open a rulebook…"), tr("Ctrl+U")},
                           [this] { askForRules(); })),
      openCalendar(makeAction(bar->parentWidget(), {"openCalendar", tr("Open a news calendar…"), tr("Ctrl+Shift+N")},
                              [this] { emit calendarWanted(); })),
      choice_(choice),
      shell_(shell),
      button_(makeMenuButton({"rulebook", tr("Rulebook"), tr("Alt+U"), "clock"}, "picker")),
      none_(
          makeAction(bar->parentWidget(), {"noRules", tr("No rulebook"), tr("Ctrl+Shift+F4")}, [this] { choose({}); })),
      gate_(makeAction(bar->parentWidget(),
                       {"gatePlaybook", tr("Gate the playbook, in place of the models"), tr("Ctrl+Shift+G")}, [this] {
                           choice_.rules.gates = !choice_.rules.gates;
                           emit chosen();
                       })) {
    gate_->setCheckable(true);
    button_->menu()->setToolTipsVisible(true);
    bar->addWidget(button_);
    connect(button_->menu(), &QMenu::aboutToShow, this, &RulesPicker::fillMenu);
    refresh();
}

void RulesPicker::refresh() {
    const RulesChoice& rules = choice_.rules;
    const bool inUse = !rules.path.isEmpty() && choice_.runFile.isEmpty();
    none_->setEnabled(inUse);
    gate_->setEnabled(inUse);
    gate_->setChecked(rules.gates);
    if (!inUse) {
        setPicked(button_, choice_.runFile.isEmpty() ? tr("No rulebook") : tr("As saved"), {});
        return;
    }
    const auto known = names_.find(rules.path);
    const QString name = known != names_.end()    ? known->second
                         : rules.source.isEmpty() ? QFileInfo(rules.path).fileName()
                                                  : rules.path;
    const QString calendar = choice_.calendar.isEmpty() ? tr("No calendar") : tr("Calendar: %1").arg(choice_.calendar);
    setPicked(button_, name, name + u'\n' + (rules.file() + u'\n' + calendar).trimmed());
    // Narrower than other pickers, or a laptop's toolbar would lose its last buttons.
    const QKeySequence shortcut = button_->shortcut();
    button_->setText(u' ' + captionText(name, 100));
    button_->setShortcut(shortcut);
}

void RulesPicker::noteSuccess(const workspace::Backtest& run) {
    if (!run.rules || !choice_.runFile.isEmpty()) {
        return;
    }
    const QString path = toQt(run.rules->first().file);
    if (const QString title = toQt(rulebook::titleOf(run.rules->first())); !title.isEmpty()) {
        // A sweep's combination is called by the title and its values.
        names_[path] = path.startsWith(title + QStringLiteral(" (")) && !choice_.rules.source.isEmpty() ? path : title;
    } else {
        names_.erase(path);
    }
    if (const QString file = choice_.rules.file(); !file.isEmpty()) {
        noteRecent(shell_.preferences, recentRulebooksKey, file.toStdString());
    }
    refresh();
}

void RulesPicker::fillMenu() {
    QMenu* menu = button_->menu();
    menu->clear();
    menu->addActions({openRules, none_, gate_, openCalendar});
    addRecent(menu, tr("Recent"), shell_.preferences, recentRulebooksKey,
              [this](const QString& path) { choose({path}); });
    addHeading(menu, tr("Examples"));
    for (const workspace::Example& example : workspace::exampleRulebooks()) {
        menu->addAction(captionText(toQt(example.name)), this, [this, &example] { choose({toQt(example.path)}); })
            ->setObjectName(toQt(example.id));
    }
    const auto add = [this, menu](const workspace::LibraryEntry& entry) {
        menu->addAction(captionText(libraryNameOf(entry)), this, [this, entry] { chooseFromLibrary(entry); });
    };
    addLibrary(menu, shell_.jobs, shell_.preferences.workspaceFolder(), true, add,
               [this](const Problem& problem) { emit failed(problem); });
}

void RulesPicker::chooseFromLibrary(const workspace::LibraryEntry& entry) {
    if (!entry.linkedPath.empty()) {
        choose({toQt(entry.linkedPath)});
        return;
    }
    shell_.jobs.storage().add(
        this,
        [folder = shell_.preferences.workspaceFolder(), entry] {
            return workspace::readVersion(folder, entry.key, entry.version);
        },
        [this, entry](const Result<std::string>& source) {
            if (source) {
                choose({.path = libraryNameOf(entry), .source = toQt(*source), .libraryKey = entry.key});
            } else {
                emit failed(source.error());
            }
        });
}

void RulesPicker::askForRules() {
    const QString folder = recentFolder(shell_.preferences, recentRulebooksKey);
    askForFiles(button_->window(), {tr("Open a rulebook"), tr("Rulebooks (*.yaml *.yml);;All files (*)"), folder},
                false, [this](const QStringList& paths) { choose({paths.front()}); });
}

void RulesPicker::choose(RulesChoice rules) {
    choice_.useRules(std::move(rules));
    emit chosen();
}

} // namespace gb::ui
