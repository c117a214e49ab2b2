#include "ui/live/playbooks/recorded_days.h"

#include "core/workspace/live/days.h"
#include "ui/live/desk_table.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace gb::ui {

void RecordedDays::ask(const Shell& shell, QWidget* parent, Chosen chosen) {
    (new RecordedDays(shell, parent, std::move(chosen)))->open();
}

RecordedDays::RecordedDays(const Shell& shell, QWidget* parent, Chosen chosen)
    : QDialog(parent),
      shell_(shell),
      chosen_(std::move(chosen)),
      table_(new DeskTable("recordedDays", tr("Recorded days"),
                           {{tr("First bar (UTC)"), Qt::AlignLeft},
                            {tr("Last bar"), Qt::AlignLeft},
                            {tr("Playbook"), Qt::AlignLeft},
                            {tr("Symbol"), Qt::AlignLeft},
                            {tr("Market"), Qt::AlignLeft}})),
      slot_(new ContentSlot(table_)),
      state_(makeLabel({})) {
    setObjectName(QStringLiteral("recordedDaysDialog"));
    setWindowTitle(tr("Recorded days"));
    setAttribute(Qt::WA_DeleteOnClose);
    state_->setObjectName(QStringLiteral("recordedDayState"));
    state_->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    open_ = buttons->addButton(tr("Open in Review"), QDialogButtonBox::AcceptRole);
    open_->setObjectName(QStringLiteral("openDayButton"));
    open_->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(slot_, 1);
    column->addWidget(state_);
    column->addWidget(buttons);
    open_->setDefault(true);
    resize(44 * fontMetrics().height(), 22 * fontMetrics().height());
    connect(buttons, &QDialogButtonBox::accepted, this, [this] { openDay(table_->selectedKey()); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    slot_->showHint(tr("Reading…"), nullptr);
    job_.start([folder = shell.preferences.workspaceFolder()](const Progress& /*progress*/) { return read(folder); },
               [this](const Result<Days>& days) { list(days); });
}

Result<RecordedDays::Days> RecordedDays::read(const std::string& folder) {
    Days all;
    for (const workspace::Book book : {workspace::Book::Terminal, workspace::Book::Paper}) {
        const auto days = workspace::recordedDays(folder, book);
        if (!days) {
            return fail(days.error());
        }
        for (const workspace::RecordedDay& day : *days) {
            all.emplace_back(book, day);
        }
    }
    std::ranges::stable_sort(all, std::greater(), [](const auto& each) { return each.second.first; });
    return all;
}

void RecordedDays::list(const Result<Days>& days) {
    if (!days || days->empty()) {
        slot_->showHint(days ? tr("No day has been recorded here. A playbook records each day that it is armed on "
                                  "MetaTrader's prices.")
                             : toQt(days.error().describe()),
                        nullptr);
        return;
    }
    days_ = *days;
    std::vector<DeskTable::Row> rows;
    const DisplayZone utc;
    for (const auto& [book, day] : days_) {
        rows.push_back({QString::number(rows.size()),
                        {{utc.text(day.first)},
                         {utc.text(day.last)},
                         {toQt(day.playbookId), Tone::Plain, toQt(day.playbookId)},
                         {toQt(day.symbol)},
                         {book == workspace::Book::Paper ? tr("Paper") : tr("Account"), Tone::Dim}}});
    }
    table_->setRows(std::move(rows));
    table_->selectRow(0);
    slot_->showContent();
    table_->setFocus();
    open_->setEnabled(true);
}

void RecordedDays::openDay(const QString& key) {
    if (key.isEmpty()) {
        return;
    }
    state_->setText(tr("Running the day again…"));
    setTone(state_, Tone::Dim);
    job_.start([folder = shell_.preferences.workspaceFolder(), day = days_.at(key.toULong())](
                   const Progress& progress) { return workspace::fileOfDay(folder, day.first, day.second, progress); },
               [this](const Result<std::string>& path) {
                   if (path) {
                       accept();
                       chosen_(toQt(*path));
                   } else {
                       state_->setText(toQt(path.error().describe()));
                       setTone(state_, Tone::Down);
                   }
               });
}

} // namespace gb::ui
