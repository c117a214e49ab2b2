#include "ui/journal/totals.h"

#include "core/base/strings.h"
#include "core/journal/wording.h"
#include "core/sim/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QGridLayout>

namespace gb::ui {

Totals::Totals() : notices_(makeLabel({}, Tone::Warning, scaledFont(0.92))) {
    const std::array<std::pair<const char*, QString>, FigureCount> figures{{{"journalNet", tr("Net profit")},
                                                                            {"journalCount", tr("Trades")},
                                                                            {"journalWinRate", tr("Win rate")},
                                                                            {"journalAverageR", tr("Average R")},
                                                                            {"journalFactor", tr("Profit factor")},
                                                                            {"journalHeld", tr("Average time held")}}};
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(10, 7, 10, 2);
    grid->setVerticalSpacing(1);
    for (int column = 0; const auto& [name, title] : figures) {
        QLabel* value = values_[column] = makeLabel({}, Tone::Plain, scaledFont(1.35, QFont::DemiBold));
        value->setObjectName(QLatin1String(name));
        value->setAccessibleDescription(title);
        QLabel* caption = makeLabel(title, Tone::Dim, scaledFont(0.92));
        netTitle_ = column == Net ? caption : netTitle_;
        grid->addWidget(caption, 0, column);
        grid->addWidget(value, 1, column++);
    }
    notices_->setObjectName(QStringLiteral("journalNotices"));
    notices_->setWordWrap(true);
    grid->addWidget(notices_, 2, 0, 1, FigureCount);
}

void Totals::setFigures(const journal::Analytics& analytics) {
    const journal::Tally& total = analytics.total;
    const bool summed = analytics.byCurrency.size() == 1;
    const auto net = summed ? std::optional(toMoney(total.netProfit())) : std::nullopt;
    netTitle_->setText(summed ? tr("Net profit, %1").arg(toQt(analytics.byCurrency.front().name)) : tr("Net profit"));
    values_[Net]->setText(signedText(net, 2));
    setTone(values_[Net], toneOf(net));
    values_[Trades]->setText(countText(total.trades));
    values_[WinRate]->setText(shareText(total.winRate()));
    values_[AverageR]->setText(signedText(total.averageR(), 2));
    values_[ProfitFactor]->setText(numberText(summed ? total.profitFactor() : std::nullopt, 2));
    values_[Held]->setText(total.trades > 0 ? toQt(sim::durationLabel(total.seconds / total.trades))
                                            : numberText({}, 0));
    notices_->setText(toQt(joined(noticesFor(analytics), " ")));
    notices_->setVisible(!notices_->text().isEmpty());
}

} // namespace gb::ui
