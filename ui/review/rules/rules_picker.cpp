#include "ui/review/rules/rules_picker.h"

#include "core/rulebook/load.h"
#include "core/rulebook/regime.h"
#include "core/workspace/examples.h"
#include "core/workspace/stored/library.h"
#include "ui/review/picker_menus.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QToolBar>

namespace gb::ui {
namespace {

constexpr QLatin1String recentRulebooksKey("recent/rulebooks");

QString rulebookTitle(const workspace::LibraryEntry& entry) {
    return entry.name.empty() ? RulesPicker::tr("Untitled") : toQt(entry.name);
}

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
    if (const std::string title = rulebook::titleOf(run.rules->first()); !title.empty()) {
        names_[path] = toQt(title);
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
    const QStringList recent = shell_.preferences.value(recentRulebooksKey).toStringList();
    if (!recent.empty()) {
        addHeading(menu, tr("Recent"));
    }
    for (const QString& path : recent) {
        menu->addAction(captionText(path.section(u'/', -2)), this, [this, path] { choose({path}); })
            ->setToolTip(tipText(path));
    }
    addHeading(menu, tr("Examples"));
    for (const workspace::Example& example : workspace::exampleRulebooks()) {
        menu->addAction(captionText(toQt(example.name)), this, [this, &example] { choose({toQt(example.path)}); })
            ->setObjectName(toQt(example.id));
    }
    addLibrary();
}

void RulesPicker::addLibrary() {
    QMenu* menu = button_->menu();
    // The separator goes when the menu is next filled, and a late answer with it.
    shell_.jobs.storage().add(
        menu->addSeparator(),
        [folder = shell_.preferences.workspaceFolder()] { return workspace::listLibrary(folder); },
        [this, menu](const Result<std::vector<workspace::LibraryEntry>>& entries) {
            if (!entries) {
                emit failed(entries.error());
                return;
            }
            if (std::ranges::any_of(*entries, &workspace::LibraryEntry::isRulebook)) {
                addHeading(menu, tr("Library"));
            }
            for (const workspace::LibraryEntry& entry : *entries) {
                if (entry.isRulebook) {
                    menu->addAction(captionText(rulebookTitle(entry)), this,
                                    [this, entry] { chooseFromLibrary(entry); });
                }
            }
        });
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
                choose({.path = rulebookTitle(entry), .source = toQt(*source), .libraryKey = entry.key});
            } else {
                emit failed(source.error());
            }
        });
}

void RulesPicker::askForRules() {
    const QString folder = shell_.preferences.value(recentRulebooksKey).toStringList().value(0).section(u'/', 0, -2);
    askForFiles(button_->window(), {tr("Open a rulebook"), tr("Rulebooks (*.yaml *.yml);;All files (*)"), folder},
                false, [this](const QStringList& paths) { choose({paths.front()}); });
}

void RulesPicker::choose(RulesChoice rules) {
    choice_.useRules(std::move(rules));
    emit chosen();
}

} // namespace gb::ui
