#include "ui/review/headline.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QBoxLayout>

namespace gb::ui {

Headline::Headline() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 7, 12, 3);
    row->setSpacing(14);
    const auto title = [](const QString& text) { return makeLabel(text, Tone::Dim, scaledFont(0.92)); };
    profitTitle_ = title(tr("Net profit"));
    profit_ = addFigure("netProfit", profitTitle_);
    trades_ = addFigure("tradeCount", title(tr("Trades")));
    winRate_ = addFigure("winRate", title(tr("Win rate")));
    profitFactor_ = addFigure("profitFactor", title(tr("Profit factor")));
    drawdown_ = addFigure("maxDrawdown", title(tr("Max drawdown")));
}

QLabel* Headline::addFigure(const char* name, QLabel* title) {
    QLabel* value = makeLabel(numberText({}, 0), Tone::Plain, scaledFont(1.35, QFont::DemiBold));
    value->setObjectName(QLatin1String(name));
    value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    value->setAccessibleDescription(title->text());
    auto* column = new QVBoxLayout;
    column->setSpacing(1);
    column->addWidget(title);
    column->addWidget(value);
    static_cast<QBoxLayout*>(layout())->addLayout(column, 1);
    return value;
}

void Headline::setCurrency(const QString& currency) {
    profitTitle_->setText(tr("Net profit, %1").arg(currency));
}

void Headline::setMetrics(const sim::Metrics* metrics) {
    if (metrics == nullptr) {
        for (QLabel* figure : {profit_, trades_, winRate_, profitFactor_, drawdown_}) {
            figure->setText(numberText({}, 0));
        }
        setTone(profit_, Tone::Plain);
        return;
    }
    profit_->setText(signedText(toMoney(metrics->netProfit()), 2));
    setTone(profit_, toneOf(toMoney(metrics->netProfit())));
    trades_->setText(countText(metrics->trades));
    winRate_->setText(shareText(metrics->winRate()));
    profitFactor_->setText(numberText(metrics->profitFactor(), 2));
    drawdown_->setText(percentText(metrics->maxDrawdownPercent, 2));
}

} // namespace gb::ui
