#include "ui/live/playbooks/approval_cards.h"

#include "core/base/strings.h"
#include "core/live/ticket.h"
#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"
#include "ui/live/order_button.h"
#include "ui/widgets/retire.h"

#include <QGridLayout>

namespace gb::ui {

class ApprovalCards::Card final : public QFrame {
public:
    Card(LiveDesk& desk, std::int64_t number, const QString& why) : desk_(desk), number_(number) {
        setObjectName(QStringLiteral("approvalCard"));
        setRole(this, "banner");
        reasons_->setText(why);
        reasons_->setToolTip(tipText(why));
        reasons_->setObjectName(QStringLiteral("proposalReasons"));
        title_->setObjectName(QStringLiteral("proposalTitle"));
        terms_->setObjectName(QStringLiteral("proposalTerms"));
        countdown_->setObjectName(QStringLiteral("proposalCountdown"));
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(12, 6, 10, 6);
        grid->setVerticalSpacing(1);
        for (int row = 0; QLabel* line : {title_, terms_, reasons_}) {
            line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(line, row++, 0);
        }
        for (int column = 1; QWidget* part : std::initializer_list<QWidget*>{countdown_, reject_, approve_}) {
            grid->addWidget(part, 0, column++, 3, 1);
        }
        grid->setColumnStretch(0, 1);
        connect(approve_, &QAbstractButton::clicked, this,
                [this] { answer(ApprovalCards::tr("The proposal was not sent."), &LiveDesk::Session::approve); });
        connect(reject_, &QAbstractButton::clicked, this,
                [this] { answer(ApprovalCards::tr("The proposal was not rejected."), &LiveDesk::Session::reject); });
    }

    [[nodiscard]] std::int64_t number() const { return number_; }

    void fill(const live::WaitingRules& waiting) {
        title_->setText(ApprovalCards::tr("The saved rulebook of %1 allows more").arg(toQt(waiting.playbookId)));
        terms_->setText(ApprovalCards::tr("The rules in force stay until you approve it."));
        constexpr std::size_t mostLines = 10;
        QStringList lines;
        for (const std::string& change :
             std::span(waiting.changes).first(std::min(waiting.changes.size(), mostLines))) {
            lines.append(toQt(change));
        }
        if (waiting.changes.size() > mostLines) {
            lines.append(ApprovalCards::tr("Further changes: %1. Point here to read them.")
                             .arg(waiting.changes.size() - mostLines));
        }
        reasons_->setText(lines.join(u'\n'));
        setTone(reasons_, Tone::Plain);
    }

    void enable(bool settled) {
        approve_->setText(desk_.isReal() ? ApprovalCards::tr("Approve · REAL") : ApprovalCards::tr("Approve"));
        approve_->setEnabled(settled && !answered_);
        reject_->setEnabled(settled && !answered_);
    }

    void fill(const live::InstanceStatus& instance) {
        const live::Status& status = desk_.status();
        const engine::Order order = instance.order.value_or(engine::Order{});
        const SymbolSpec& spec = instance.symbol;
        const live::QuoteStatus* quote = status.findQuote(spec.name);
        const double lots = spec.toLots(order.lots);
        // A market order is filled at the price of the approval, and not at that of the signal.
        const bool atMarket = order.type == engine::OrderType::Market && quote != nullptr && quote->bid > 0;
        const double entry = !atMarket                         ? spec.toPrice(order.price)
                             : order.side == engine::Side::Buy ? quote->ask
                                                               : quote->bid;
        const auto level = [&](const std::optional<Ticks>& ticks) {
            if (!ticks || quote == nullptr || !quote->info) {
                return ticks ? toQt(spec.formatPrice(spec.toPrice(*ticks))) : ApprovalCards::tr("none");
            }
            const double price = spec.toPrice(*ticks);
            const Cents stake = live::profitAt(*quote->info, status.currency, order.side, lots, entry, price);
            return ApprovalCards::tr("%1 (%2)").arg(toQt(spec.formatPrice(price)), DeskWords::money(status, stake));
        };
        title_->setText(ApprovalCards::tr("%1 %2 %3 at %4 · %5")
                            .arg(DeskWords::kind(order.side, order.type), DeskWords::lots(lots), toQt(spec.name),
                                 toQt(spec.formatPrice(entry)), toQt(instance.playbookId)));
        terms_->setText(
            ApprovalCards::tr("Stop %1 · Target %2").arg(level(order.levels.stop), level(order.levels.target)));
        countdown_->setText(DeskWords::duration((instance.proposalExpires - status.now + 999) / 1'000));
        setTone(approve_, toneOf(order.side));
    }

private:
    void answer(const QString& summary, LiveDesk::Session::Answer (LiveDesk::Session::*word)(std::int64_t)) {
        if (!std::exchange(answered_, true)) {
            desk_.ask(summary, [&](LiveDesk::Session& session) { return (session.*word)(number_); });
        }
    }

    LiveDesk& desk_;
    std::int64_t number_;
    bool answered_ = false;
    QLabel* title_ = makeLabel({}, Tone::Plain, scaledFont(1.05, QFont::DemiBold));
    QLabel* terms_ = makeLabel({});
    QLabel* reasons_ = makeLabel({}, Tone::Dim, scaledFont(0.92));
    QLabel* countdown_ = makeLabel({}, Tone::Warning, scaledFont(1.3, QFont::DemiBold));
    QAbstractButton* reject_ = new OrderButton("rejectButton", ApprovalCards::tr("Reject"));
    QAbstractButton* approve_ = new OrderButton("approveButton", {});
};

ApprovalCards::ApprovalCards(LiveDesk& desk) : desk_(desk) {
    setObjectName(QStringLiteral("approvalCards"));
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
    settling_.setSingleShot(true);
    settling_.setInterval(600);
    connect(&settling_, &QTimer::timeout, this, &ApprovalCards::refresh);
    connect(&desk, &LiveDesk::changed, this, &ApprovalCards::refresh);
    hide();
}

void ApprovalCards::refresh() {
    constexpr std::size_t mostCards = 3; // The charts keep some room; the others follow as these go.
    struct Waiting {
        std::int64_t number = 0;
        const live::InstanceStatus* entry = nullptr; ///< One of these two.
        const live::WaitingRules* rules = nullptr;
    };
    std::vector<Waiting> waiting;
    for (const live::InstanceStatus& instance : desk_.status().instances) {
        if (instance.proposal != 0) {
            waiting.push_back({instance.proposal, &instance});
        }
    }
    std::ranges::sort(waiting, {}, &Waiting::number);
    // These come last, since they do not expire.
    for (const live::WaitingRules& rules : desk_.status().waitingRules) {
        waiting.push_back({rules.number, nullptr, &rules});
    }
    waiting.resize(std::min(waiting.size(), mostCards));
    if (!std::ranges::equal(waiting, cards_, {}, &Waiting::number, &Card::number)) {
        retireAll(*layout());
        cards_.clear();
        for (const Waiting& each : waiting) {
            const std::string why = each.entry != nullptr ? each.entry->reasons : joined(each.rules->changes, "\n");
            layout()->addWidget(cards_.emplace_back(new Card(desk_, each.number, toQt(why))));
        }
        settling_.start();
        setVisible(!cards_.empty());
    }
    for (std::size_t index = 0; index < cards_.size(); ++index) {
        if (const Waiting& each = waiting[index]; each.entry != nullptr) {
            cards_[index]->fill(*each.entry);
        } else {
            cards_[index]->fill(*each.rules);
        }
        cards_[index]->enable(!settling_.isActive());
    }
}

} // namespace gb::ui
