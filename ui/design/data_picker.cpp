#include "ui/design/data_picker.h"

#include "ui/runs/picker_menus.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMenu>

namespace gb::ui {
namespace {
constexpr QLatin1String group("design");
} // namespace

DataPicker::DataPicker(const Shell& shell, QWidget* view)
    : QObject(view),
      preferences_(shell.preferences),
      button_(makeMenuButton({"designData", tr("Price data"), tr("Alt+D"), "candles"}, "picker")) {
    preferences_.within(group, [this] { choice_ = RunChoice::remembered(preferences_); });
    const auto use = [this](const QStringList& paths) {
        choice_.useData(paths);
        confirm();
    };
    const auto copyReview = [this] {
        emit reviewChoiceWanted();
        choice_ = RunChoice::remembered(preferences_);
        choice_.usePlaybook({});
        choice_.rules = {};
        confirm();
    };
    const QList<QAction*> fixed{
        makeAction(view, {"openDesignData", tr("Open price files…"), tr("Ctrl+Shift+O")},
                   [this, use] { askForData(use); }),
        makeAction(view, {"useDesignDemo", tr("Demo market (synthetic)"), tr("Ctrl+Shift+D")}, [use] { use({}); }),
        makeAction(view, {"useReviewData", tr("Review's data and settings"), tr("Ctrl+Shift+R")}, copyReview)};
    QMenu* menu = button_->menu();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed, use, &jobs = shell.jobs] {
        menu->clear();
        menu->addActions(fixed);
        addImportedHistory(menu, jobs, preferences_.workspaceFolder(), [use](const QString& path) { use({path}); });
    });
    showChoice();
}

void DataPicker::confirm() {
    showChoice();
    emit chosen();
}

void DataPicker::showChoice() {
    QStringList paths;
    for (const workspace::DataFile& file : choice_.files) {
        paths.append(toQt(file.path));
    }
    const QString several = paths.empty() ? tr("Demo market (synthetic)") : tr("%1 files").arg(paths.size());
    setPicked(button_, paths.size() == 1 ? QFileInfo(paths.front()).fileName() : several, paths.join(u'\n'));
}

void DataPicker::remember() const {
    preferences_.within(group, [this] { choice_.remember(preferences_); });
}

void DataPicker::addFiles(bool rateFiles) {
    askForData([this, rateFiles](const QStringList& paths) {
        if (!rateFiles && choice_.files.empty()) {
            choice_.useData({});
        }
        std::ranges::transform(paths, std::back_inserter(rateFiles ? choice_.rateFiles : choice_.files),
                               [](const QString& path) { return workspace::DataFile{path.toStdString()}; });
        confirm();
    });
}

void DataPicker::askForData(const std::function<void(const QStringList&)>& picked) {
    const QString folder = choice_.files.empty() ? QString() : QFileInfo(toQt(choice_.files.front().path)).path();
    askForFiles(button_->window(),
                {tr("Open price files"), tr("Price files (*.csv *.tsv *.txt);;All files (*)"), folder}, true, picked);
}

} // namespace gb::ui
