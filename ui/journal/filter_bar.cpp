#include "ui/journal/filter_bar.h"

#include "core/journal/wording.h"
#include "ui/journal/journal_words.h"

#include <QDateEdit>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QWidgetAction>

#include <set>
#include <span>

namespace gb::ui {
namespace {

using journal::Outcome;

const QDate epoch(1970, 1, 1);

/// A picker that filters shows its choice, and is lit.
void showChoice(QToolButton* picker, const std::optional<QString>& choice) {
    constexpr int mostPixels = 105;
    const QString words = choice.value_or(picker->accessibleName());
    setPicked(picker, picker->fontMetrics().elidedText(words.left(200), Qt::ElideRight, mostPixels),
              choice.value_or(QString()));
    setTone(picker, choice ? Tone::Accent : Tone::Plain);
}

void emptyMenu(QMenu* menu) {
    for (QAction* old : menu->actions()) {
        menu->removeAction(old);
        old->deleteLater(); // It may be the one whose click led here.
    }
}

} // namespace

FilterBar::FilterBar()
    : clearFilters(makeAction(this, {"clearFilters", tr("Clear the filters"), tr("Ctrl+Shift+X"), "close"})),
      find(makeAction(this, {"findInJournal", tr("Search the journal"), QKeySequence::Find})),
      text_(new QLineEdit) {
    clear(); // The two actions have no place of their own in the bar.
    setObjectName(QStringLiteral("journalBar"));
    setWindowTitle(tr("Filters"));
    setMovable(false);
    setIconSize(buttonIconSize);
    setContentsMargins(0, 0, 0, 6);
    sources_ = addPicker({"filterSource", tr("Source"), tr("Alt+U")});
    sourcesPlace_ = actions().constLast();
    offerSources({});
    playbook_ = addPicker({"filterPlaybook", tr("Playbook"), tr("Alt+P")});
    run_ = addPicker({"filterRun", tr("Run"), tr("Alt+R")});
    symbol_ = addPicker({"filterSymbol", tr("Symbol"), tr("Alt+Y")});
    currency_ = addPicker({"filterCurrency", tr("Currency"), tr("Alt+C")});
    currencyPlace_ = actions().constLast();
    side_ = addPicker({"filterSide", tr("Side"), tr("Alt+I")});
    outcome_ = addPicker({"filterOutcome", tr("Outcome"), tr("Alt+O")});
    addDates();
    tag_ = addPicker({"filterTag", tr("Tag"), tr("Alt+T")});
    text_->setObjectName(QStringLiteral("filterText"));
    text_->setAccessibleName(find->text());
    text_->setPlaceholderText(tr("Search notes, tags, exits…"));
    text_->setMinimumWidth(80);
    text_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    addWidget(text_);
    addWidget(makeButton(clearFilters, "quiet"));

    connect(find, &QAction::triggered, this, [this] {
        text_->setFocus();
        text_->selectAll();
    });
    connect(text_, &QLineEdit::textEdited, this, [this](const QString& typed) {
        filter_.text = typed.toStdString();
        change();
    });
    connect(clearFilters, &QAction::triggered, this, [this] {
        filter_ = {};
        change();
    });
    showChoices();
}

QToolButton* FilterBar::addPicker(const ActionSpec& spec) {
    QToolButton* picker = makeMenuButton(spec, "picker");
    addWidget(picker);
    return picker;
}

void FilterBar::addDates() {
    dates_ = addPicker({"filterDates", tr("Dates"), tr("Alt+D")});
    QMenu* menu = dates_->menu();
    menu->addAction(tr("All dates"), this, [this] { chooseDays(std::nullopt); });
    menu->addSeparator();
    auto* form = new QWidget;
    auto* rows = new QFormLayout(form);
    const auto addDate = [rows](const char* name, const QString& label) {
        auto* edit = new QDateEdit;
        edit->setObjectName(QLatin1String(name));
        edit->setAccessibleName(label);
        edit->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
        edit->setCalendarPopup(true);
        rows->addRow(makeLabel(label), edit);
        return edit;
    };
    QDateEdit* from = addDate("filterFrom", tr("Closed from"));
    QDateEdit* to = addDate("filterTo", tr("To"));
    auto* apply = new QPushButton(tr("Show these days"));
    apply->setObjectName(QStringLiteral("filterDatesApply"));
    apply->setDefault(true);
    rows->addRow(apply);
    auto* holder = new QWidgetAction(menu);
    holder->setDefaultWidget(form);
    menu->addAction(holder);
    connect(menu, &QMenu::aboutToShow, this, [this, from, to] {
        from->setDate(epoch.addDays(filter_.days.value_or(allDays_).first));
        to->setDate(epoch.addDays(filter_.days.value_or(allDays_).second));
    });
    connect(apply, &QPushButton::clicked, this, [this, menu, from, to] {
        menu->close();
        chooseDays(std::minmax<std::int64_t>({epoch.daysTo(from->date()), epoch.daysTo(to->date())}));
    });
}

void FilterBar::offerSources(const std::vector<journal::Source>& inUse) {
    emptyMenu(sources_->menu());
    for (const journal::Source source : inUse) {
        QAction* action =
            sources_->menu()->addAction(toQt(labelOf(source)), this, [this, source] { chooseSource(source); });
        action->setCheckable(true);
        action->setChecked(source == source_);
    }
    showChoice(sources_, toQt(labelOf(source_)));
    sourcesPlace_->setVisible(!inUse.empty() && inUse.back() != journal::Source::Backtest);
}

void FilterBar::chooseSource(journal::Source source) {
    source_ = source;
    filter_ = {};
    showChoices();
    emit sourceChanged();
}

bool FilterBar::offer(const workspace::Journal& journal, const std::vector<workspace::KeptRun>& runs) {
    std::map<std::string, QString> playbooks;
    std::map<std::string, QString> symbols;
    std::map<std::string, QString> currencies;
    std::map<std::string, QString> tags;
    std::set<const journal::Setup*> seen;
    const UtcSeconds first =
        journal.entries->empty() ? QDateTime::currentSecsSinceEpoch() : journal.entries->front().lastTime();
    std::pair times(first, first);
    for (const journal::Entry& entry : *journal.entries) {
        times = {std::min(times.first, entry.lastTime()), std::max(times.second, entry.lastTime())};
        if (const journal::Setup& setup = *entry.setup; seen.insert(&setup).second) {
            playbooks[setup.playbookId] = toQt(setup.playbookName.empty() ? setup.playbookId : setup.playbookName);
            symbols[setup.symbol] = toQt(setup.symbol);
            currencies[setup.currency] = toQt(setup.currency);
        }
    }
    allDays_ = {dayOf(times.first), dayOf(times.second)};
    for (const auto& [entry, annotation] : journal.annotations) {
        for (const std::string& tag : annotation.tags) {
            tags[tag] = toQt(tag);
        }
    }
    playbooks_.assign(playbooks.begin(), playbooks.end());
    symbols_.assign(symbols.begin(), symbols.end());
    currencies_.assign(currencies.begin(), currencies.end());
    tags_.assign(tags.begin(), tags.end());
    offerSources(journal.sourcesInUse);
    runs_.clear();
    for (const workspace::KeptRun& run :
         std::span(runs).first(source_ == journal::Source::Backtest ? runs.size() : 0)) {
        runs_.emplace_back(
            run.key, tr("Run %1 · %2 · %3").arg(QString::number(run.key), toQt(run.playbookName), toQt(run.symbols)));
    }
    return showChoices();
}

template <typename Value>
bool FilterBar::fill(QToolButton* picker, std::optional<Value>& chosen, const Choices<Value>& choices,
                     const QString& all) {
    const auto found = std::ranges::find_if(choices, [&chosen](const auto& choice) { return choice.first == chosen; });
    const bool dropped = chosen && found == choices.end();
    chosen = dropped ? std::nullopt : chosen;
    showChoice(picker, chosen ? std::optional(found->second) : std::nullopt);
    picker->setEnabled(!choices.empty());
    QMenu* menu = picker->menu();
    emptyMenu(menu);
    const auto add = [&](const QString& words, const std::optional<Value>& value) {
        QAction* action = menu->addAction(captionText(words), this, [this, &chosen, value] {
            chosen = value;
            change();
        });
        action->setCheckable(true);
        action->setChecked(value == chosen);
    };
    add(all, std::nullopt);
    menu->addSeparator();
    for (const auto& [value, words] : choices) {
        add(words, value);
    }
    return dropped;
}

bool FilterBar::showChoices() {
    using engine::Side;
    Choices<Outcome> outcomes;
    for (const Outcome outcome : {Outcome::Win, Outcome::Loss, Outcome::Breakeven}) {
        outcomes.emplace_back(outcome, toQt(journal::labelOf(nameOf(outcome))));
    }
    const std::array dropped{fill(playbook_, filter_.playbookId, playbooks_, tr("All playbooks")),
                             fill(run_, filter_.run, runs_, tr("All runs")),
                             fill(symbol_, filter_.symbol, symbols_, tr("All symbols")),
                             fill(currency_, filter_.currency, currencies_, tr("All account currencies")),
                             fill(side_, filter_.side,
                                  {{Side::Buy, sideText(Side::Buy)}, {Side::Sell, sideText(Side::Sell)}},
                                  tr("Both sides")),
                             fill(outcome_, filter_.outcome, outcomes, tr("All outcomes")),
                             fill(tag_, filter_.tag, tags_, tr("With or without tags"))};
    currencyPlace_->setVisible(currencies_.size() > 1 || filter_.currency);
    if (const auto& days = filter_.days) {
        showChoice(dates_,
                   dayText(days->first) + (days->first == days->second ? QString() : u'–' + dayText(days->second)));
    } else {
        showChoice(dates_, std::nullopt);
    }
    if (text_->text().toStdString() != filter_.text) {
        text_->setText(toQt(filter_.text));
    }
    clearFilters->setEnabled(filter_.playbookId || filter_.run || filter_.symbol || filter_.currency || filter_.side ||
                             filter_.outcome || filter_.tag || filter_.days || !filter_.text.empty());
    return std::ranges::count(dropped, true) > 0;
}

void FilterBar::chooseDays(const decltype(workspace::JournalFilter::days)& days) {
    filter_.days = days;
    change();
}

void FilterBar::chooseRun(std::int64_t run) {
    filter_ = {.run = run};
    if (std::exchange(source_, journal::Source::Backtest) == journal::Source::Backtest) {
        change();
    } else {
        emit sourceChanged();
    }
}

void FilterBar::change() {
    showChoices();
    emit changed();
}

} // namespace gb::ui
