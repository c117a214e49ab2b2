#include "ui/live/playbooks/instance_panels.h"

#include "charts/graph/phase_graph.h"
#include "ui/live/desk_table.h"
#include "ui/live/live_desk.h"
#include "ui/runs/conversation_list.h"
#include "ui/runs/why_page.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/sheet.h"

#include <QBoxLayout>
#include <QScrollBar>

namespace gb::ui {

InstancePanels::InstancePanels(const Shell& shell, LiveDesk& desk, QWidget* view)
    : QObject(view),
      shell_(shell),
      desk_(desk),
      graph_(new charts::PhaseGraph),
      variables_(new DeskTable("liveVariables", tr("Variables"), {{tr("Name"), Qt::AlignLeft}, {tr("Value")}})),
      sheet_(new Sheet("liveWhySheet", tr("Why"))),
      onPaper_(
          makeLabel(tr("Signals only: no order is sent. These trades are on paper."), Tone::Warning, scaledFont(0.92))),
      list_(new ConversationList),
      follow_(makeAction(view, {"followLatest", tr("Follow the latest decision"), tr("Ctrl+End")},
                         [this] { followLatest(); })),
      followButton_(makeButton(follow_, "link", Qt::ToolButtonTextOnly)),
      variablesSlot_(new ContentSlot(variables_)),
      listSlot_(new ContentSlot(list_)) {
    graph_->setObjectName(QStringLiteral("liveGraph"));
    auto* why = new QWidget;
    why->setObjectName(QStringLiteral("liveWhy"));
    auto* column = new QVBoxLayout(why);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    onPaper_->setObjectName(QStringLiteral("signalsOnlyNote"));
    onPaper_->setWordWrap(true);
    onPaper_->setContentsMargins(10, 6, 10, 0);
    column->addWidget(onPaper_);
    column->addWidget(sheet_, 1);
    column->addWidget(followButton_, 0, Qt::AlignHCenter);
    whySlot_ = new ContentSlot(why);
    connect(list_, &ConversationList::rowChosen, this, [this](const ConversationList::Row& row) {
        explain(row.ticks.first, row.ticks.end);
        emit whyWanted();
    });
    connect(&shell.preferences, &Preferences::themeChanged, this, &InstancePanels::restyle);
    connect(&shell.zone, &ZonePicker::changed, this, &InstancePanels::restyle);
    variablesSlot_->showHint(tr("An armed playbook's variables are listed here."), nullptr);
    describeEmptyGraph();
    restyle();
}

void InstancePanels::describeEmptyGraph() {
    graph_->setEmptyText(playbook_ ? tr("A rulebook's model has no phases. Its setups are drawn on the chart.")
                                   : tr("An armed playbook's phases are drawn here, with the present one lit."));
}

QWidget* InstancePanels::graph() const {
    return graph_;
}

QWidget* InstancePanels::variables() const {
    return variablesSlot_;
}

QWidget* InstancePanels::why() const {
    return whySlot_;
}

QWidget* InstancePanels::conversation() const {
    return listSlot_;
}

DisplayZone InstancePanels::zone() const {
    const auto& clock = desk_.status().clock;
    return shell_.zone.zoneFor(clock ? *clock : ZoneClock());
}

void InstancePanels::restyle() {
    graph_->setColors(colors());
    showWhy();
    showConversation();
}

void InstancePanels::show(const live::InstanceStatus* instance) {
    static const live::InstanceStatus none;
    const live::InstanceStatus& now = instance != nullptr ? *instance : none;
    const bool isOther = now.playbook != playbook_ || now.symbol.name != symbol_;
    onPaper_->setVisible(now.autonomy == playbook::Autonomy::SignalOnly && !isUsers(now.standing));
    if (isOther) {
        playbook_ = now.playbook;
        symbol_ = now.symbol.name;
        source_ = playbook_ ? PlaybookGraph(*playbook_) : PlaybookGraph();
        graph_->setGraph(source_.graph());
        graph_->fit();
        describeEmptyGraph();
    }
    if (std::exchange(remarks_, now.remarks) != now.remarks || isOther) {
        if (isOther || !held_) {
            followLatest();
        }
        showConversation();
    }
    showVariables(now);
    if (const playbook::Phase* phase = playbook_ ? findPhase(*playbook_, now.place.phase) : nullptr) {
        const auto& change = now.lastChange;
        graph_->setLitPhase(phase - playbook_->phases.data());
        graph_->setLitEdge(change ? source_.edgeOf(change->from, change->cause, change->transition) : std::nullopt);
    }
}

void InstancePanels::showVariables(const live::InstanceStatus& instance) {
    std::vector<DeskTable::Row> rows;
    for (const auto& [name, value] : instance.place.variables) {
        const double* number = std::get_if<double>(&value);
        const QString text = number == nullptr     ? toQt(std::get<std::string>(value))
                             : std::isnan(*number) ? tr("no value")
                                                   : QString::number(*number, 'g', 8);
        rows.push_back({toQt(name), {{toQt(name), Tone::Dim, toQt(name)}, {text}}});
    }
    if (rows.empty()) {
        variablesSlot_->showHint(playbook_ ? tr("This playbook has no variables.")
                                           : tr("An armed playbook's variables are listed here."),
                                 nullptr);
    } else {
        variablesSlot_->showContent();
    }
    variables_->setRows(std::move(rows));
}

void InstancePanels::followLatest() {
    held_ = false;
    explained_ = remarks_ ? remarks_->all.back() : nullptr;
    showWhy();
}

void InstancePanels::explain(UtcSeconds from, UtcSeconds until) {
    held_ = true;
    heldUntil_ = until;
    explained_.reset();
    for (const auto& remark : remarks_ ? remarks_->all : live::Remarks().all) {
        const bool tellsMore = !explained_ || explained_->why.events.empty();
        if (remark->exchange.time >= from && remark->exchange.time < until && tellsMore) {
            explained_ = remark;
        }
    }
    showWhy();
    sheet_->verticalScrollBar()->setValue(0);
}

void InstancePanels::showWhy() {
    followButton_->setVisible(held_);
    follow_->setEnabled(held_);
    if (explained_) {
        sheet_->setPage(whyPage(explained_->why, zone()));
        whySlot_->showContent();
    } else if (!playbook_) {
        whySlot_->showHint(tr("Each decision of an armed playbook is explained here, rule by rule."), nullptr);
    } else if (held_) {
        const bool isEarlier = !remarks_ || heldUntil_ <= remarks_->all.front()->exchange.time;
        whySlot_->showHint(isEarlier ? tr("That candle is before the first decision that is kept here.")
                                     : tr("Nothing was evaluated in that candle: the phase was waiting for a close."),
                           follow_);
    } else {
        whySlot_->showHint(tr("It decides at the next close that its phase waits for."), nullptr);
    }
}

/// A row's tick is its time, which unlike a tick never starts again.
void InstancePanels::showConversation() {
    using Row = ConversationList::Row;
    constexpr std::size_t mostBarsTold = 24;
    if (!remarks_) {
        listSlot_->showHint(tr("What an armed playbook thinks is told here as it happens."), nullptr);
        return;
    }
    const DisplayZone shown = zone();
    std::vector<Row> rows;
    for (const auto& remark : std::span(remarks_->all).last(std::min(remarks_->all.size(), mostBarsTold))) {
        const research::TickSpan span{remark->exchange.time, remark->exchange.time + 1};
        rows.push_back({Row::Kind::Heading, span, shown.text(span.first), toQt(remark->phase)});
        for (const research::Message& message : remark->exchange.messages) {
            rows.push_back(
                {Row::Kind::Message, span, toQt(message.summary), toQt(message.rationale), kindOf(message.type).role});
        }
    }
    const UtcSeconds latest = remarks_->all.back()->exchange.time;
    const bool isHeld = held_ && explained_ && list_->count() > 0;
    const UtcSeconds cursor = isHeld ? explained_->exchange.time : latest;
    listSlot_->showContent();
    list_->setRows(std::move(rows), cursor, isHeld ? list_->anchorAt(cursor) : ConversationList::Anchor{latest, 0});
}

} // namespace gb::ui
