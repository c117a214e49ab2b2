#include "ui/live/watchlist.h"

#include "core/base/strings.h"
#include "ui/live/desk_table.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/widgets/figures.h"

#include <QBoxLayout>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>

namespace gb::ui {
namespace {

DeskTable::Row watchedRow(const live::Status& status, const std::string& name) {
    const live::QuoteStatus none;
    const live::QuoteStatus* found = status.findQuote(name);
    const live::QuoteStatus& quote = found != nullptr ? *found : none;
    const QString doubt = quote.problem.empty() ? DeskWords::distrust(status, quote) : toQt(quote.problem);
    const QString bid = DeskWords::price(quote.info.get(), quote.bid);
    if (!doubt.isEmpty()) {
        const QString word = !quote.problem.empty() ? Watchlist::tr("unknown")
                             : quote.bid > 0        ? Watchlist::tr("STALE")
                                                    : Watchlist::tr("waiting");
        return {toQt(name),
                {{toQt(name), Tone::Dim, doubt},
                 {bid, Tone::Dim, doubt},
                 {word, quote.bid > 0 ? Tone::Down : Tone::Dim, doubt},
                 {}}};
    }
    const auto change = quote.dayOpen > 0 ? std::optional(100 * (quote.bid / quote.dayOpen - 1)) : std::nullopt;
    return {toQt(name),
            {{toQt(name), Tone::Plain, toQt(quote.symbol)},
             {bid},
             {DeskWords::price(quote.info.get(), quote.ask)},
             {signedText(change, 2), toneOf(change)}}};
}

} // namespace

Watchlist::Watchlist(LiveDesk& desk)
    : desk_(desk),
      table_(
          new DeskTable("watchTable", tr("Watchlist"),
                        {{tr("Symbol"), Qt::AlignLeft}, {tr("Bid")}, {tr("Ask")}, {tr("Day %"), Qt::AlignRight, 1}})),
      entry_(new QLineEdit),
      names_(new QStringListModel(this)) {
    entry_->setObjectName(QStringLiteral("watchEntry"));
    entry_->setPlaceholderText(tr("Add a symbol"));
    entry_->setAccessibleName(entry_->placeholderText());
    auto* completer = new QCompleter(names_, this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setFilterMode(Qt::MatchContains);
    entry_->setCompleter(completer);
    QAction* remove = makeAction(table_, {"unwatch", tr("Remove the selected symbol"), Qt::Key_Delete, "draw-delete"},
                                 [this] { removeSelected(); });
    remove->setShortcutContext(Qt::WidgetShortcut);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 4, 2);
    row->setSpacing(2);
    row->addWidget(entry_, 1);
    row->addWidget(makeButton(remove, "quiet"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(table_, 1);
    column->addLayout(row);

    connect(table_, &DeskTable::rowChosen, this, [this](const QString& key) { emit symbolChosen(key.toStdString()); });
    connect(entry_, &QLineEdit::returnPressed, this, [this] { add(entry_->text()); }, Qt::QueuedConnection);
    connect(
        completer, qOverload<const QString&>(&QCompleter::activated), this, [this] { add(entry_->text()); },
        Qt::QueuedConnection);
    connect(&desk, &LiveDesk::changed, this, &Watchlist::refresh);
}

void Watchlist::select(const std::string& symbol) {
    table_->selectKey(toQt(symbol));
}

void Watchlist::refresh() {
    const live::Status& status = desk_.status();
    std::vector<DeskTable::Row> rows;
    rows.reserve(status.watched.size());
    for (const std::string& name : status.watched) {
        rows.push_back(watchedRow(status, name));
    }
    table_->setRows(std::move(rows));
    if (status.brokerSymbols == offered_) {
        return;
    }
    offered_ = status.brokerSymbols;
    QStringList names;
    if (offered_) {
        std::ranges::transform(*offered_, std::back_inserter(names), toQt);
        offerFirstSymbols();
    }
    names_->setStringList(names);
}

/// A new workspace starts with the usual symbols that its broker has.
void Watchlist::offerFirstSymbols() {
    if (!desk_.status().watched.empty() || offered_->empty()) {
        return;
    }
    std::vector<std::string> first;
    for (const char* usual : {"XAUUSD", "EURUSD", "GBPUSD", "USDJPY"}) {
        const auto isIt = [usual](const std::string& name) { return sameInstrument(name, usual); };
        if (std::ranges::count_if(*offered_, isIt) == 1 || std::ranges::count(*offered_, usual) > 0) {
            first.emplace_back(usual);
        }
    }
    watch(first.empty() ? std::vector{offered_->front()} : first);
}

void Watchlist::add(const QString& typed) {
    std::string name = typed.trimmed().toStdString();
    if (name.empty()) {
        return;
    }
    if (offered_ && std::ranges::count(*offered_, name) == 0) {
        const auto same =
            std::ranges::find_if(*offered_, [&](const auto& each) { return sameIgnoringCase(each, name); });
        name = same != offered_->end() ? *same : uppered(name);
    }
    entry_->clear();
    if (std::vector<std::string> symbols = desk_.status().watched; std::ranges::count(symbols, name) == 0) {
        symbols.push_back(name);
        watch(symbols);
    }
    emit symbolChosen(name);
}

void Watchlist::removeSelected() {
    if (std::vector<std::string> symbols = desk_.status().watched;
        std::erase(symbols, table_->selectedKey().toStdString()) > 0) {
        watch(symbols);
    }
}

void Watchlist::watch(const std::vector<std::string>& symbols) {
    desk_.ask(tr("The watchlist was not changed."), [&](LiveDesk::Session& session) { return session.watch(symbols); });
}

} // namespace gb::ui
