#include "ui/live/trading/ticket_panel.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/order_button.h"
#include "ui/shell/preferences.h"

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
            suggestLevel(TypedOrder::Price);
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
            suggestLevel(TypedOrder::Stop);
            suggestLevel(TypedOrder::Target);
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
    fields().at(static_cast<std::size_t>(kind))->setText(DeskWords::price(infoOf(desk_.status(), symbol_), price));
    types_->button(static_cast<int>(draftWith(kind, price).type))->setChecked(true);
    noteEdit();
}

void TicketPanel::suggestLevel(TypedOrder::Field kind) {
    if (const auto price = typed().usualLevel(desk_.status(), kind)) {
        fields().at(kind)->setText(DeskWords::price(infoOf(desk_.status(), symbol_), *price));
    }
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
    pause_.stop();
    outcome_.reset();
    refresh();
    emit edited();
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
    order.lots = typed().lotsFor(desk_.status(), order).value_or(0);
    return order;
}

TypedOrder TicketPanel::typed() const {
    return {symbol_,
            sides_->checkedId() == 1 ? Side::Buy : Side::Sell,
            static_cast<OrderType>(types_->checkedId()),
            {price_->text(), stop_->text(), target_->text(), size_->text()},
            sizing_};
}

void TicketPanel::refresh() {
    shown_ = typed().read(desk_.status());
    const bool atMarket = shown_.order.type == OrderType::Market;
    price_->setEnabled(!atMarket);
    price_->setPlaceholderText(atMarket ? tr("Market") : QString());
    if (atMarket && !price_->text().isEmpty()) {
        price_->clear();
    }
    for (std::size_t index = 0; QLineEdit* field : fields()) {
        setTone(field, index++ == shown_.atFault ? Tone::Down : Tone::Plain);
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
    const double entry = entryOf(status, order);
    for (const auto& [label, level] : {std::pair(loss_, order.levels.stop), {gain_, order.levels.target}}) {
        const bool isKnown = info != nullptr && level > 0 && order.lots > 0 && entry > 0;
        const Cents stake = isKnown ? live::profitAt(*info, status.currency, order.side, order.lots, entry, level) : 0;
        label->setText(isKnown ? DeskWords::money(status, stake) : QString());
        setTone(label, toneOf(toMoney(stake)));
    }
}

void TicketPanel::showVerdict() {
    const live::Status& status = desk_.status();
    const live::ManualOrder& order = shown_.order;
    const QString kind = DeskWords::kind(order.side, order.type);
    const QString what =
        shown_.problem ? kind : tr("%1 %2 %3").arg(kind, DeskWords::lots(order.lots), toQt(order.symbol));
    send_->setText(captionText(sending_ ? tr("Sending…") : desk_.isReal() ? tr("%1 · REAL").arg(what) : what));
    send_->setEnabled(!shown_.problem && !sending_ && !pause_.isActive());
    setTone(send_, toneOf(order.side));

    const auto verdict = outcome_ && !status.killSwitch ? *outcome_ : TypedOrder::verdictOn(status, shown_);
    verdict_->setText(verdict.first);
    verdict_->setToolTip(tipText(verdict.first));
    setTone(verdict_, verdict.second);
}

void TicketPanel::send() {
    if (!send_->isEnabled()) {
        return;
    }
    live::ManualOrder order = shown_.order;
    order.nonce = nonce_;
    const QString what =
        tr("%1 %2 %3").arg(DeskWords::kind(order.side, order.type), DeskWords::lots(order.lots), toQt(order.symbol));
    sending_ = true;
    outcome_.reset();
    desk_.ask([order](LiveDesk::Session& session) { return session.place(order); },
              [this, what, sent = typed()](const Result<void>& answer) { takeAnswer(sent, what, answer); });
    refresh();
}

void TicketPanel::takeAnswer(const TypedOrder& sent, const QString& what, const Result<void>& answer) {
    constexpr int pauseMilliseconds = 1'000;
    constexpr int doneMilliseconds = 3'000;
    constexpr int refusalMilliseconds = 6'000;
    sending_ = false;
    if (answer) {
        // Its levels must not pass to the next order. What has been typed since is the next order's own.
        for (const auto field : {TypedOrder::Price, TypedOrder::Stop, TypedOrder::Target}) {
            if (fields().at(field)->text() == sent.texts.at(field)) {
                fields().at(field)->clear();
            }
        }
        outcome_ = {tr("Done: %1.").arg(what), Tone::Up};
    } else {
        outcome_ = {DeskWords::sentence(answer.error()), Tone::Down};
        desk_.refuse(tr("The order was not confirmed: %1.").arg(what), answer.error());
    }
    // The button wakes only once the ticket says again what it would send.
    pause_.start(answer ? doneMilliseconds : pauseMilliseconds);
    outcomeShown_.start(answer ? doneMilliseconds : refusalMilliseconds);
}

} // namespace gb::ui
