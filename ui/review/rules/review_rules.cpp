#include "core/base/strings.h"
#include "core/rulebook/changes.h"
#include "core/workspace/regime.h"
#include "ui/review/notes/bookmarks_panel.h"
#include "ui/review/replay/run_chart.h"
#include "ui/review/review_view.h"
#include "ui/review/rules/rules_watch.h"
#include "ui/runs/finished_run.h"
#include "ui/runs/rules_picker.h"
#include "ui/runs/settings_form.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/banner.h"

namespace gb::ui {

void ReviewView::addRulesTo(QToolBar* bar) {
    rules_ = new RulesPicker(choice_, shell_, bar);
    connect(rules_, &RulesPicker::chosen, this, &ReviewView::runChanged);
    connect(rules_, &RulesPicker::calendarWanted, form_, &SettingsForm::askForCalendar);
    connect(rules_, &RulesPicker::failed, this,
            [this](const Problem& problem) { showProblem(tr("The library could not be read."), problem); });
    rulesWatch_ = new RulesWatch(shell_.jobs.storage(), this);
    connect(rulesWatch_, &RulesWatch::changed, this, &ReviewView::takeRules);
    connect(rulesWatch_, &RulesWatch::refused, this, [this](const Problem& problem) {
        showProblem(tr("The rulebook was not reloaded, and the rules in force stay."), problem);
    });
}

void ReviewView::takeSavedRulebook(const RulesChoice& saved) {
    const RulesChoice& own = choice_.rules;
    const bool isOwn = own.draftId == saved.draftId || (own.libraryKey != 0 && own.libraryKey == saved.libraryKey);
    // One that has a file is heard of through it.
    if (isOwn && choice_.runFile.isEmpty() && (own.file().isEmpty() || saved.linkedFile.isEmpty())) {
        rulesWatch_->offer(saved.source.toStdString(), own.path);
    }
}

void ReviewView::takeRules(const std::string& source) {
    if (!choice_.rules.source.isEmpty()) {
        choice_.rules.source = toQt(source);
    }
    const std::optional<engine::Tick> tick = showsChoice_ ? cursor_->horizon() : std::nullopt;
    if (!tick) {
        start();
        return;
    }
    // The replay waits, so that the first tick it shows after the save is under the new rules.
    playsAfterReload_ |= cursor_->playing();
    cursor_->pause();
    problem_.reset();
    errorBanner_->hide();
    const auto change = [run = cursor_->run(), tick, source, symbol = cursor_->symbol(),
                         timeframe = chart_->timeframe()](const Progress& progress) {
        return workspace::changeRules(run, *tick, source, progress.part(0, 0.8)).and_then([&](const auto& changed) {
            return buildScene(changed, symbol, timeframe, progress.part(0.8, 1));
        });
    };
    runJob_->start(change, [this, tick](const Result<RunScene>& scene) {
        if (scene) {
            showReloaded(*scene, *tick);
        } else {
            showProblem(tr("The rulebook was not reloaded, and the rules in force stay."), scene.error());
        }
        if (std::exchange(playsAfterReload_, false)) {
            cursor_->play();
        }
    });
}

void ReviewView::showReloaded(const RunScene& scene, engine::Tick lastOldTick) {
    const rulebook::Regime& regime = *scene.run->rules;
    const sim::Ticker& ticker = *scene.run->replay;
    const std::vector<std::string> changes =
        rulebook::changesBetween(regime.at(ticker.timeOf(lastOldTick)), regime.at(ticker.timeOf(lastOldTick + 1)));
    if (scene.run != cursor_->run()) {
        bookmarks_->finishEditing();
        chart_->setRun(scene);
        cursor_->replaceRun(scene.run);
        keeper_->setRun({scene.run}, {});
        showNotices();
    }
    emit announced(changes.empty() ? tr("The rulebook was saved with no rule changed.")
                                   : tr("New rules from the next tick: %1").arg(toQt(joined(changes, "; "))));
}

} // namespace gb::ui
