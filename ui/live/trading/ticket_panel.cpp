#include "ui/live/trading/ticket_panel.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/order_button.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/figures.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLineEdit>
#include <QRandomGenerator>

namespace gb::ui {
namespace {

using engine::OrderType;
using engine::Side;

constexpr QLatin1String ticketSizesKey("live/ticketSizes");
constexpr QLatin1String ticketSizingKey("live/ticketSizing");

std::uint64_t freshNonce() {
    return QRandomGenerator::global()->generate64() | 1U;
}

/// The mean height of the latest candles on the symbol's first chart; 0 without one.
double usualCandle(const live::Status& status, const std::string& symbol) {
    const auto chart = std::ranges::find(status.charts, symbol, &live::ChartStatus::symbol);
    if (chart == status.charts.end() || !chart->closed || chart->closed->empty()) {
        return 0;
    }
    const Bars& bars = *chart->closed;
    const std::size_t count = std::min<std::size_t>(bars.size(), 20);
    double sum = 0;
    for (std::size_t bar = bars.size() - count; bar < bars.size(); ++bar) {
        sum += bars.high[bar] - bars.low[bar];
    }
    return sum / static_cast<double>(count);
}

} // namespace

TicketPanel::TicketPanel(LiveDesk& desk, Preferences& preferences, QWidget* view)
    : desk_(desk),
      preferences_(preferences),
      grid_(new QGridLayout(this)),
      title_(makeLabel({}, Tone::Plain, scaledFont(1.1, QFont::DemiBold))),
      spread_(makeLabel({}, Tone::Dim)),
      loss_(makeLabel({})),
      gain_(makeLabel({})),
      verdict_(makeLabel({})),
      send_(new OrderButton("sendOrderButton", {})),
      sizes_{"0.01", "0.5", "100"},
      nonce_(freshNonce()) {
    setObjectName(QStringLiteral("ticketForm"));
    grid_->setContentsMargins(10, 6, 10, 4);
    grid_->setHorizontalSpacing(6);
    grid_->setVerticalSpacing(4);
    grid_->addWidget(title_, 0, 0, 1, 2);
    grid_->addWidget(spread_, 0, 2);
    sides_ = addChoices(1, "side", {{"sellButton", tr("Sell")}, {"buyButton", tr("Buy")}});
    setTone(sides_->button(0), Tone::Down);
    setTone(sides_->button(1), Tone::Up);
    sides_->button(1)->setChecked(true);
    types_ = addChoices(2, "chip",
                        {{"marketButton", tr("Market")}, {"limitButton", tr("Limit")}, {"stopButton", tr("Stop")}});
    price_ = addField(3, "ticketPrice", makeLabel(tr("Price"), Tone::Dim), nullptr);
    stop_ = addField(4, "ticketStop", makeLabel(tr("Stop loss"), Tone::Dim), loss_);
    target_ = addField(5, "ticketTarget", makeLabel(tr("Target"), Tone::Dim), gain_);
    size_ = addField(6, "ticketSize", makeLabel(tr("Size"), Tone::Dim), nullptr);
    sizings_ = addChoices(6, "chip",
                          {{"byLotsButton", tr("Lots")}, {"byPercentButton", tr("%")}, {"byMoneyButton", tr("Cash")}});
    sizings_->button(1)->setToolTip(tr("Lose this share of the balance at the stop"));
    sizings_->button(2)->setToolTip(tr("Lose this much money at the stop"));
    for (const auto& [label, name] :
         {std::pair(loss_, "ticketLoss"), {gain_, "ticketGain"}, {spread_, "ticketSpread"}}) {
        label->setObjectName(QLatin1String(name));
        label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    send_->setFont(scaledFont(1, QFont::DemiBold));
    send_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    verdict_->setObjectName(QStringLiteral("ticketVerdict"));
    verdict_->setWordWrap(true);
    verdict_->setAlignment(Qt::AlignTop);
    verdict_->setFont(scaledFont(0.92));
    // However long a reason is, the button stays where it is.
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verdict_->setMinimumHeight(3 * verdict_->fontMetrics().lineSpacing());
    grid_->addWidget(send_, 7, 0, 1, 3);
    grid_->addWidget(verdict_, 8, 0, 1, 3);
    grid_->setRowStretch(8, 1);
    grid_->setColumnStretch(1, 4);
    grid_->setColumnStretch(2, 5);
    addCommands(view);

    if (const QStringList sizes = preferences.value(ticketSizesKey).toStringList(); sizes.size() == 3) {
        std::ranges::copy(sizes, sizes_.begin());
    }
    sizing_ = static_cast<Sizing>(std::clamp(preferences.value(ticketSizingKey).toInt(), 0, 2));
    sizings_->button(static_cast<int>(sizing_))->setChecked(true);
    size_->setText(sizes_[static_cast<std::size_t>(sizing_)]);
    pause_.setSingleShot(true);
    outcomeShown_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, [this] {
        nonce_ = freshNonce();
        refresh();
    });
    connect(&outcomeShown_, &QTimer::timeout, this, [this] {
        outcome_.reset();
        refresh();
    });
    connect(sides_, &QButtonGroup::idClicked, this, &TicketPanel::noteEdit);
    connect(types_, &QButtonGroup::idClicked, this, [this] {
        if (types_->checkedId() != 0 && price_->text().isEmpty()) {
            suggestLevel(ChartLevel::Kind::Entry);
        }
        noteEdit();
    });
    connect(sizings_, &QButtonGroup::idClicked, this, [this](int id) { chooseSizing(static_cast<Sizing>(id)); });
    connect(send_, &QAbstractButton::clicked, this, &TicketPanel::send);
    connect(&desk, &LiveDesk::changed, this, &TicketPanel::refresh);
    connect(&desk, &LiveDesk::restarted, this, &TicketPanel::clearPrices);
    refresh();
}

/// In a row of their own, or beside the field that is there.
QButtonGroup* TicketPanel::addChoices(int row, const char* role,
                                      const std::vector<std::pair<const char*, QString>>& choices) {
    const int column = grid_->itemAtPosition(row, 0) != nullptr ? 2 : 0;
    auto* group = new QButtonGroup(this);
    auto* line = new QHBoxLayout;
    line->setSpacing(3);
    for (const auto& [name, text] : choices) {
        auto* button = new QToolButton;
        button->setObjectName(QLatin1String(name));
        button->setText(text);
        button->setAccessibleName(text);
        button->setCheckable(true);
        button->setChecked(group->buttons().empty());
        button->setFocusPolicy(Qt::TabFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setRole(button, role);
        group->addButton(button, static_cast<int>(group->buttons().size()));
        line->addWidget(button, column == 0 ? 1 : 5 + static_cast<int>(text.size()));
    }
    grid_->addLayout(line, row, column, 1, 3 - column);
    return group;
}

QLineEdit* TicketPanel::addField(int row, const char* name, QLabel* title, QWidget* beside) {
    auto* field = new QLineEdit;
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(title->text());
    field->setAlignment(Qt::AlignRight);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setMinimumWidth(6 * fontMetrics().height());
    grid_->addWidget(title, row, 0);
    grid_->addWidget(field, row, 1);
    if (beside != nullptr) {
        grid_->addWidget(beside, row, 2);
    }
    connect(field, &QLineEdit::textEdited, this, &TicketPanel::noteEdit);
    return field;
}

void TicketPanel::addCommands(QWidget* view) {
    const auto choose = [this](int side) {
        sides_->button(side)->click();
        size_->setFocus();
    };
    QAction* suggest =
        makeAction(view, {"suggestLevels", tr("Put a stop and a target on the chart"), tr("Ctrl+T"), "levels"}, [this] {
            suggestLevel(ChartLevel::Kind::Stop);
            suggestLevel(ChartLevel::Kind::Target);
            noteEdit();
        });
    QAction* clear =
        makeAction(view, {"clearTicket", tr("Clear the ticket's prices"), tr("Ctrl+Shift+T"), "draw-delete"},
                   [this] { clearPrices(); });
    QAction* sendNow = makeAction(view, {"sendTicket", tr("Send the ticket's order"), tr("Ctrl+Return")}, [this] {
        if (!send_->visibleRegion().isEmpty()) {
            send();
        }
    });
    sendNow->setAutoRepeat(false);
    commands_ = {makeAction(view, {"ticketBuys", tr("Ticket: buy"), tr("Alt+B")}, [choose] { choose(1); }),
                 makeAction(view, {"ticketSells", tr("Ticket: sell"), tr("Alt+S")}, [choose] { choose(0); }), suggest,
                 clear, sendNow};
    suggest->setIconText(tr("SL + TP"));
    auto* line = new QHBoxLayout;
    line->setSpacing(3);
    QToolButton* wide = makeButton(suggest, "chip", Qt::ToolButtonTextOnly);
    wide->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    line->addWidget(wide, 1);
    line->addWidget(makeButton(clear, "chip"));
    grid_->addLayout(line, 3, 2);
}

void TicketPanel::remember() const {
    QStringList sizes(sizes_.begin(), sizes_.end());
    sizes[static_cast<int>(sizing_)] = size_->text();
    preferences_.setValue(ticketSizesKey, sizes);
    preferences_.setValue(ticketSizingKey, static_cast<int>(sizing_));
}

void TicketPanel::setSymbol(const std::string& symbol) {
    if (std::exchange(symbol_, symbol) != symbol) {
        clearPrices();
    }
}

void TicketPanel::clearPrices() {
    for (QLineEdit* field : {price_, stop_, target_}) {
        field->clear();
    }
    types_->button(0)->setChecked(true);
    noteEdit();
}

void TicketPanel::fill(const live::OpenOrder& order) {
    const live::SymbolInfo* info = infoOf(desk_.status(), symbol_);
    const auto text = [info](double price) { return price > 0 ? DeskWords::price(info, price) : QString(); };
    sides_->button(order.side == Side::Buy ? 1 : 0)->setChecked(true);
    types_->button(static_cast<int>(order.type))->setChecked(true);
    price_->setText(order.type == OrderType::Market ? QString() : text(order.price));
    stop_->setText(text(order.levels.stop));
    target_->setText(text(order.levels.target));
    chooseSizing(Sizing::Lots);
    size_->setText(DeskWords::lots(order.lots));
    noteEdit();
}

void TicketPanel::setLevel(ChartLevel::Kind kind, double price) {
    const std::array fields{price_, stop_, target_};
    fields.at(static_cast<std::size_t>(kind))->setText(DeskWords::price(infoOf(desk_.status(), symbol_), price));
    types_->button(static_cast<int>(draftWith(kind, price).type))->setChecked(true);
    noteEdit();
}

void TicketPanel::suggestLevel(ChartLevel::Kind kind) {
    const live::QuoteStatus* quote = desk_.status().findQuote(symbol_);
    if (quote == nullptr || !quote->info || quote->bid == 0) {
        return;
    }
    const live::ManualOrder order = read().order;
    const double least = 2 * (quote->ask - quote->bid + quote->info->spec.toPrice(quote->info->spec.stopsLevel));
    const double candle = usualCandle(desk_.status(), symbol_);
    const double reach = signOf(order.side) * std::max(candle > 0 ? 2 * candle : quote->bid / 500, least);
    const std::array prices{quote->bid + (order.type == OrderType::Stop ? reach : -reach), entryOf(order) - reach,
                            entryOf(order) + 2 * reach};
    const std::array fields{price_, stop_, target_};
    const auto index = static_cast<std::size_t>(kind);
    fields.at(index)->setText(DeskWords::price(quote->info.get(), onTick(*quote->info, prices.at(index))));
}

void TicketPanel::chooseSizing(Sizing sizing) {
    sizes_[static_cast<std::size_t>(sizing_)] = size_->text();
    sizing_ = sizing;
    sizings_->button(static_cast<int>(sizing))->setChecked(true);
    size_->setText(sizes_[static_cast<std::size_t>(sizing)]);
    noteEdit();
}

void TicketPanel::noteEdit() {
    nonce_ = freshNonce();
    sent_ = false;
    pause_.stop();
    outcome_.reset();
    refresh();
    emit edited();
}

std::optional<live::ManualOrder> TicketPanel::draft() const {
    return sent_ ? std::nullopt : std::optional(shown_.order);
}

live::ManualOrder TicketPanel::draftWith(ChartLevel::Kind kind, double price) const {
    live::ManualOrder order = shown_.order;
    if (kind != ChartLevel::Kind::Entry) {
        (kind == ChartLevel::Kind::Stop ? order.levels.stop : order.levels.target) = price;
    } else if (const live::QuoteStatus* quote = desk_.status().findQuote(symbol_)) {
        const bool isBetter = order.side == Side::Buy ? price < quote->ask : price > quote->bid;
        order.type = isBetter ? OrderType::Limit : OrderType::Stop;
        order.price = price;
    }
    order.lots = lotsFor(order).value_or(0);
    return order;
}

double TicketPanel::entryOf(const live::ManualOrder& order) const {
    const live::QuoteStatus* quote = desk_.status().findQuote(symbol_);
    if (order.price > 0 || quote == nullptr) {
        return order.price;
    }
    return order.side == Side::Buy ? quote->ask : quote->bid;
}

Result<double> TicketPanel::lotsFor(const live::ManualOrder& order) const {
    const live::Status& status = desk_.status();
    const live::SymbolInfo* info = infoOf(status, symbol_);
    auto typed = DeskWords::read(size_->text(), sizing_ == Sizing::Lots ? tr("The size") : tr("The risk"));
    if (!typed || sizing_ == Sizing::Lots || info == nullptr) {
        return typed;
    }
    const auto refuse = [](const QString& cause, const QString& remedy) {
        return fail(cause.toStdString(), remedy.toStdString());
    };
    const double balance = toMoney(status.balance.value_or(0));
    const double risk = sizing_ == Sizing::Percent ? balance * *typed / 100 : *typed;
    if (order.levels.stop == 0) {
        return refuse(tr("Sizing by risk needs a stop."), tr("Type one, or size it in lots."));
    }
    if (risk >= balance) {
        return refuse(tr("That risks the whole balance."), tr("Type a smaller risk."));
    }
    const double least = info->spec.toLots(info->spec.minimumLots);
    const double entry = entryOf(order);
    if (signOf(order.side) * (entry - order.levels.stop) <= 0) {
        return least; // The check of the order says what is wrong with the stop.
    }
    const double lots = live::lotsForRisk(*info, status.currency, roundCents(100 * risk), entry, order.levels.stop);
    if (lots < least) {
        const Cents loss = live::profitAt(*info, status.currency, order.side, least, entry, order.levels.stop);
        return refuse(tr("The least size, %1 lots, makes %2 at this stop.")
                          .arg(DeskWords::lots(least), DeskWords::money(status, loss)),
                      tr("Risk more, or bring the stop closer."));
    }
    return lots;
}

TicketPanel::Reading TicketPanel::read() const {
    const live::Status& status = desk_.status();
    const live::QuoteStatus* quote = status.findQuote(symbol_);
    Reading reading{{.symbol = quote != nullptr ? quote->symbol : symbol_,
                     .side = sides_->checkedId() == 1 ? Side::Buy : Side::Sell,
                     .type = static_cast<OrderType>(types_->checkedId()),
                     .nonce = nonce_}};
    if (quote == nullptr || !quote->info) {
        const bool isKnown = quote != nullptr && !quote->problem.empty();
        reading.problem =
            Problem{.cause = isKnown ? quote->problem : tr("There is no price to trade at yet.").toStdString()};
        return reading;
    }
    const auto take = [&reading](const Result<double>& value, QLineEdit* field) {
        if (!value && !reading.problem) {
            reading.problem = value.error();
            reading.atFault = field;
        }
        return value.value_or(0);
    };
    live::ManualOrder& order = reading.order;
    if (order.type != OrderType::Market) {
        order.price = take(DeskWords::read(price_->text(), tr("The price"), quote->info->spec.digits), price_);
    }
    order.levels.stop = take(DeskWords::readLevel(stop_->text(), tr("The stop"), *quote->info), stop_);
    order.levels.target = take(DeskWords::readLevel(target_->text(), tr("The target"), *quote->info), target_);
    order.lots = take(lotsFor(order), size_);
    if (!reading.problem) {
        if (const auto checked = live::checkOrder(status, order); !checked) {
            reading.problem = checked.error();
        }
    }
    return reading;
}

void TicketPanel::refresh() {
    shown_ = read();
    const bool atMarket = shown_.order.type == OrderType::Market;
    price_->setEnabled(!atMarket);
    price_->setPlaceholderText(atMarket ? tr("Market") : QString());
    if (atMarket && !price_->text().isEmpty()) {
        price_->clear();
    }
    for (QLineEdit* field : {price_, stop_, target_, size_}) {
        setTone(field, field == shown_.atFault ? Tone::Down : Tone::Plain);
    }
    showQuote();
    showStakes();
    showVerdict();
}

void TicketPanel::showQuote() {
    const live::QuoteStatus none;
    const live::QuoteStatus* found = desk_.status().findQuote(symbol_);
    const live::QuoteStatus& quote = found != nullptr ? *found : none;
    const live::SymbolInfo* info = quote.info.get();
    title_->setText(toQt(quote.symbol.empty() ? symbol_ : quote.symbol));
    sides_->button(0)->setText(tr("Sell  %1").arg(DeskWords::price(info, quote.bid)));
    sides_->button(1)->setText(tr("Buy  %1").arg(DeskWords::price(info, quote.ask)));
    const bool isQuoted = info != nullptr && quote.bid > 0;
    spread_->setText(!isQuoted     ? QString()
                     : quote.stale ? tr("STALE PRICE")
                                   : tr("Spread %1").arg(info->spec.toTicks(quote.ask - quote.bid)));
    setTone(spread_, quote.stale ? Tone::Down : Tone::Dim);
}

void TicketPanel::showStakes() {
    const live::Status& status = desk_.status();
    const live::SymbolInfo* info = infoOf(status, symbol_);
    const live::ManualOrder& order = shown_.order;
    for (const auto& [label, level] : {std::pair(loss_, order.levels.stop), {gain_, order.levels.target}}) {
        const bool isKnown = info != nullptr && level > 0 && order.lots > 0 && entryOf(order) > 0;
        const Cents stake =
            isKnown ? live::profitAt(*info, status.currency, order.side, order.lots, entryOf(order), level) : 0;
        label->setText(isKnown ? DeskWords::money(status, stake) : QString());
        setTone(label, toneOf(toMoney(stake)));
    }
}

void TicketPanel::showVerdict() {
    const live::Status& status = desk_.status();
    const live::ManualOrder& order = shown_.order;
    const live::SymbolInfo* info = infoOf(status, symbol_);
    const QString kind = DeskWords::kind(order.side, order.type);
    const QString what =
        shown_.problem ? kind : tr("%1 %2 %3").arg(kind, DeskWords::lots(order.lots), toQt(order.symbol));
    send_->setText(captionText(sending_ ? tr("Sending…") : desk_.isReal() ? tr("%1 · REAL").arg(what) : what));
    send_->setEnabled(!shown_.problem && !sending_ && !pause_.isActive());
    setTone(send_, toneOf(order.side));

    std::pair verdict(tr("With no stop, nothing limits the loss."), Tone::Warning);
    if (outcome_ && !status.killSwitch) {
        verdict = *outcome_;
    } else if (shown_.problem || info == nullptr) {
        verdict = {DeskWords::sentence(shown_.problem.value_or(Problem{})), info != nullptr ? Tone::Down : Tone::Dim};
    } else if (order.levels.stop > 0) {
        const double entry = entryOf(order);
        const Cents loss = live::profitAt(*info, status.currency, order.side, order.lots, entry, order.levels.stop);
        const QString reward = numberText((order.levels.target - entry) / (entry - order.levels.stop), 1);
        verdict = {tr("At the stop: %1, before costs.").arg(DeskWords::stake(status, loss)) +
                       (order.levels.target > 0 ? u' ' + tr("The target pays %1 times that.").arg(reward) : QString()),
                   Tone::Dim};
    }
    verdict_->setText(verdict.first);
    verdict_->setToolTip(tipText(verdict.first));
    setTone(verdict_, verdict.second);
}

void TicketPanel::send() {
    if (!send_->isEnabled()) {
        return;
    }
    constexpr int pauseMilliseconds = 1'000;
    constexpr int outcomeMilliseconds = 6'000;
    const live::ManualOrder order = shown_.order;
    const QString what =
        tr("%1 %2 %3").arg(DeskWords::kind(order.side, order.type), DeskWords::lots(order.lots), toQt(order.symbol));
    sending_ = true;
    outcome_.reset();
    desk_.ask([order](LiveDesk::Session& session) { return session.place(order); },
              [this, what, nonce = order.nonce](const Result<void>& answer) {
                  sending_ = false;
                  sent_ = answer && nonce == nonce_;
                  pause_.start(pauseMilliseconds);
                  if (answer) {
                      outcome_ = {tr("Done: %1.").arg(what), Tone::Up};
                  } else {
                      outcome_ = {DeskWords::sentence(answer.error()), Tone::Down};
                      desk_.refuse(tr("The order was not confirmed: %1.").arg(what), answer.error());
                  }
                  outcomeShown_.start(outcomeMilliseconds);
              });
    refresh();
}

} // namespace gb::ui
