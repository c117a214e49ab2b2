#include "ui/live/playbooks/armed_panel.h"

#include "core/rulebook/words.h"
#include "core/sim/wording.h"
#include "ui/live/desk_table.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>

namespace gb::ui {
namespace {

using ArmedInstances = std::vector<std::pair<QString, const live::InstanceStatus*>>;

/// Each with its row's key. A playbook can be on a symbol twice, with a position that was handed to it.
ArmedInstances armedInstances(const live::Status& status) {
    ArmedInstances all;
    std::map<QString, int> seen;
    for (const live::InstanceStatus& each : status.instances) {
        const QString name = toQt(each.playbookId + '\n' + each.symbol.name + '\n');
        all.emplace_back(name + QString::number(seen[name]++), &each);
    }
    return all;
}

/// A rulebook's model rests in the phase of its own name.
bool isRulebookModel(const live::InstanceStatus& instance) {
    return instance.rulebook && instance.rulebook->document == instance.playbook->document;
}

DeskTable::Cell standingCell(const live::InstanceStatus& instance) {
    switch (instance.standing) {
    case live::Standing::Suspended:
        return {ArmedPanel::tr("Suspended"), Tone::Warning,
                ArmedPanel::tr("The terminal has been on another account. Arm it again for it to enter.")};
    case live::Standing::Leaving:
        return {ArmedPanel::tr("Disarmed"), Tone::Dim, ArmedPanel::tr("It manages its position to the end.")};
    case live::Standing::Handed:
        return {ArmedPanel::tr("Handed over"), Tone::Accent,
                ArmedPanel::tr("It manages your position, and opens nothing.")};
    case live::Standing::Armed:
    case live::Standing::ByHand: break;
    }
    const QString autonomy = DeskWords::autonomy(instance.autonomy);
    if (!instance.obstacle.empty() && !instance.order) {
        return {ArmedPanel::tr("Held back"), Tone::Warning,
                autonomy + u'\n' + toQt(sim::refusalLabel(instance.obstacle))};
    }
    return {autonomy, instance.autonomy == playbook::Autonomy::SignalOnly ? Tone::Dim : Tone::Up};
}

} // namespace

ArmedPanel::ArmedPanel(LiveDesk& desk, QAction* arm, QAction* openDay, QWidget* view)
    : desk_(desk),
      arm_(arm),
      disarm_(makeAction(view, {"disarm", tr("Disarm the selected playbook"), tr("Ctrl+Shift+A")})),
      resume_(
          makeAction(view, {"resumePlaybook", tr("Lift its circuit breaker and drawdown pause"), tr("Ctrl+Shift+R")})),
      table_(new DeskTable("armedTable", tr("Armed playbooks"),
                           {{tr("Playbook"), Qt::AlignLeft},
                            {tr("Symbol"), Qt::AlignLeft},
                            {tr("Phase"), Qt::AlignLeft, 1},
                            {tr("State"), Qt::AlignLeft}})) {
    disarm_->setIconText(tr("Disarm"));
    resume_->setIconText(tr("Resume"));
    for (const auto& [action, summary, command] :
         {std::tuple(disarm_, tr("%1 was not disarmed."), &LiveDesk::Session::disarm),
          {resume_, tr("%1 was not resumed."), &LiveDesk::Session::resume}}) {
        connect(action, &QAction::triggered, this, [this, words = summary, send = command] {
            if (const live::InstanceStatus* instance = selected()) {
                desk_.ask(words.arg(toQt(instance->playbookId)),
                          [&](LiveDesk::Session& session) { return (session.*send)(instance->playbookId); });
            }
        });
    }
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 2, 6, 1);
    openDay->setIconText(tr("Recorded days…"));
    row->addWidget(makeButton(openDay, "link", Qt::ToolButtonTextOnly));
    row->addStretch();
    row->addWidget(makeButton(resume_, "link", Qt::ToolButtonTextOnly));
    row->addWidget(makeButton(disarm_, "link", Qt::ToolButtonTextOnly));
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("armed"));
    auto* inside = new QVBoxLayout(content);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->setSpacing(0);
    inside->addWidget(table_, 1);
    inside->addLayout(row);
    slot_ = new ContentSlot(content);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(slot_);
    connect(table_, &DeskTable::rowChosen, this, [this] {
        refresh();
        emit chosen();
    });
    connect(&desk, &LiveDesk::changed, this, &ArmedPanel::refresh);
    refresh();
}

const live::InstanceStatus* ArmedPanel::selected() const {
    const ArmedInstances all = armedInstances(desk_.status());
    const auto found = std::ranges::find(all, table_->selectedKey(), &ArmedInstances::value_type::first);
    return found != all.end() ? found->second : nullptr;
}

void ArmedPanel::selectOn(const std::string& symbol) {
    if (const live::InstanceStatus* now = selected(); now != nullptr && now->symbol.name == symbol) {
        return;
    }
    for (const auto& [key, instance] : armedInstances(desk_.status())) {
        if (instance->symbol.name == symbol) {
            table_->selectKey(key);
            refresh();
            return;
        }
    }
}

void ArmedPanel::refresh() {
    const live::Status& status = desk_.status();
    std::vector<DeskTable::Row> rows;
    for (const auto& [key, each] : armedInstances(status)) {
        const bool isModel = isRulebookModel(*each);
        const std::string model = isModel ? rulebook::sessionLabel(each->place.phase) + " · " : "";
        const QString phase = isModel ? QString() : toQt(each->place.phase);
        rows.push_back({key,
                        {{toQt(model + each->playbookId), Tone::Plain, toQt(each->playbook->name)},
                         {toQt(each->symbol.name)},
                         {phase, Tone::Accent, phase},
                         standingCell(*each)}});
    }
    table_->setRows(std::move(rows));
    if (table_->rows().empty()) {
        const QString waiting = status.link.clockAgrees && status.link.state != live::LinkStatus::State::Offline
                                    ? tr("Loading its history…")
                                    : tr("It is not armed yet: see the notice above the chart.");
        slot_->showHint(status.arming > 0 ? waiting : tr("No playbook trades until you arm it."),
                        status.arming > 0 ? nullptr : arm_);
    } else {
        slot_->showContent();
        if (table_->selectedKey().isEmpty()) {
            table_->selectKey(table_->rows().front().key);
        }
    }
    const live::InstanceStatus* instance = selected();
    const bool isArmed = instance != nullptr && instance->standing == live::Standing::Armed;
    disarm_->setEnabled(isArmed || (instance != nullptr && instance->standing == live::Standing::Suspended));
    resume_->setEnabled(isArmed && !isRulebookModel(*instance) &&
                        (instance->obstacle == engine::refusals::circuitBreaker ||
                         instance->obstacle == engine::refusals::drawdownPause));
}

} // namespace gb::ui
