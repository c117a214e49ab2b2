#include "ui/review/blockers_panel.h"

#include "core/sim/wording.h"
#include "ui/shell/job_bar.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace gb::ui {
namespace {

enum BlockerColumn : int { Rule, Checked, True, Alone };

QTreeWidgetItem* makeRow(const QStringList& cells) {
    auto* row = new QTreeWidgetItem(cells);
    row->setToolTip(Rule, tipText(cells.front()));
    for (const int column : {Checked, True, Alone}) {
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    return row;
}

QString trueText(std::int64_t passed, std::int64_t evaluations) {
    return evaluations == 0
               ? numberText({}, 0)
               : QStringLiteral("%1 (%2)").arg(
                     countText(passed), shareText(static_cast<double>(passed) / static_cast<double>(evaluations)));
}

} // namespace

QTreeWidget* BlockersPanel::makeTree() {
    auto* tree = new QTreeWidget;
    tree->setObjectName(QStringLiteral("blockersTree"));
    tree->setAccessibleName(tr("Blockers"));
    tree->setHeaderItem(makeRow({tr("Rule"), tr("Checked"), tr("True"), tr("Stopped it alone")}));
    tree->headerItem()->setToolTip(Alone, tr("How often the condition would have held but for this rule."));
    tree->setUniformRowHeights(true);
    tree->setIndentation(16);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(Rule, QHeaderView::Stretch);
    return tree;
}

BlockersPanel::BlockersPanel(RunCursor& cursor, JobBar& jobs, QTreeWidget* tree)
    : ContentSlot(tree),
      cursor_(cursor),
      job_(jobs.addBriefJob("blockersJob", tr("Counting the rules"),
                            [this] { showHint(tr("The count was cancelled. Run again to repeat it."), nullptr); })),
      tree_(tree) {
    showHint(tr("How often each rule of a run was true, and how often it alone was in the way, is counted here."),
             nullptr);
    connect(&cursor, &RunCursor::runChanged, this, [this] {
        job_->cancel();
        census_.reset();
        tree_->clear();
        uncounted_ = cursor_.run()->replay != nullptr;
    });
    connect(&cursor, &RunCursor::rested, this, &BlockersPanel::showState);
}

void BlockersPanel::paintEvent(QPaintEvent* event) {
    // A panel behind another in its stack is never hidden, but neither is it painted.
    if (uncounted_ && !cursor_.horizon()) {
        uncounted_ = false;
        count();
    }
    ContentSlot::paintEvent(event);
}

void BlockersPanel::resizeEvent(QResizeEvent* event) {
    // The figures would leave the rules' names no room.
    const bool narrow = width() < 80 * fontMetrics().averageCharWidth();
    tree_->setColumnHidden(Checked, narrow);
    tree_->headerItem()->setText(Alone, narrow ? tr("Alone") : tr("Stopped it alone"));
    ContentSlot::resizeEvent(event);
}

void BlockersPanel::showState() {
    if (!cursor_.run()->replay) {
        showHint(tr("This run no longer reproduces, so its rules cannot be counted."), nullptr);
    } else if (cursor_.horizon()) {
        showHint(tr("These counts cover the whole run, so they are hidden during a replay."), nullptr);
    } else if (census_ || uncounted_ || job_->running()) {
        showContent();
        update();
    }
}

void BlockersPanel::count() {
    job_->start([run = cursor_.run()](
                    const Progress& progress) { return research::takeCensus(run->replay->scenario(), progress); },
                [this](Result<research::Census> census) {
                    if (!census) {
                        showHint(toQt(census.error().describe()), nullptr);
                        return;
                    }
                    census_ = std::move(*census);
                    restyle();
                });
}

void BlockersPanel::restyle() {
    if (!census_) {
        return;
    }
    tree_->clear();
    const workspace::Backtest& run = *cursor_.run();
    const playbook::Playbook& playbook = *run.playbook;
    for (const playbook::Phase& phase : playbook.phases) {
        const QString name = toQt(phase.name);
        for (const playbook::Transition& transition : phase.transitions) {
            addCondition(QStringLiteral("%1 → %2").arg(name, toQt(playbook.phases[transition.to].name)),
                         transition.condition);
        }
        for (const playbook::ManagementRule& rule : phase.management) {
            addCondition(tr("%1: management %2").arg(name, toQt(rule.name)), rule.when);
        }
        for (const playbook::HoldRule& rule : phase.holdRules) {
            addCondition(tr("%1: hold %2").arg(name, toQt(playbook.holdNames[rule.name])), rule.when);
        }
    }
    if (!census_->refusals.empty()) {
        QTreeWidgetItem* group = makeRow({tr("Entries that were refused after their rules held")});
        group->setFont(Rule, scaledFont(1, QFont::DemiBold));
        for (const research::Census::RefusalCounts& refusal : census_->refusals) {
            const QString first = toQt(sim::refusalSentence(refusal.first, run.report.symbols[refusal.symbol]));
            group->addChild(makeRow(
                {tr("%1. The first: %2").arg(toQt(refusal.first.code), first), {}, {}, countText(refusal.count)}));
        }
        tree_->addTopLevelItem(group);
    }
    tree_->expandAll();
}

void BlockersPanel::addCondition(const QString& title, const playbook::Condition& condition) {
    const research::Census::ConditionCounts& counts = census_->conditions[condition.id];
    QTreeWidgetItem* group =
        makeRow({title, countText(counts.evaluations), trueText(counts.passed, counts.evaluations)});
    group->setFont(Rule, scaledFont(1, QFont::DemiBold));
    std::int64_t most = 1;
    for (std::size_t index = condition.firstRule; index < condition.endRule; ++index) {
        most = std::max(most, census_->rules[index].soleBlocker);
    }
    for (std::size_t index = condition.firstRule; index < condition.endRule; ++index) {
        const playbook::Rule& rule = cursor_.run()->playbook->rules[index];
        const research::Census::RuleCounts& tally = census_->rules[index];
        const std::string words = rule.description.empty() ? rule.text() : rule.description + " · " + rule.text();
        QTreeWidgetItem* row = makeRow({toQt(words).simplified(), countText(tally.evaluations),
                                        trueText(tally.passed, tally.evaluations), countText(tally.soleBlocker)});
        if (tally.soleBlocker == most) {
            row->setForeground(Alone, colorOf(Tone::Warning));
        }
        if (tally.passed == 0 && tally.evaluations > 0) {
            row->setForeground(True, colorOf(Tone::Down));
        }
        group->addChild(row);
    }
    tree_->addTopLevelItem(group);
}

} // namespace gb::ui
