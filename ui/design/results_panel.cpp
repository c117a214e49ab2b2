#include "ui/design/results_panel.h"

#include "core/base/strings.h"
#include "ui/design/equity_spark.h"
#include "ui/runs/run_choice.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/sheet.h"

#include <QGridLayout>

namespace gb::ui {
namespace {

void setText(QLabel* label, const QString& text, Tone tone) {
    label->setText(text);
    setTone(label, tone);
}

/// Each keystroke comes here, mostly with nothing new to lay out.
void showPage(Sheet* sheet, const Page& page) {
    if (const QString html = page.html(); sheet->property("shown") != html) {
        sheet->setProperty("shown", html);
        sheet->setHtml(html);
    }
}

} // namespace

ResultsPanel::ResultsPanel()
    : grid_(new QGridLayout),
      profit_(addFigure(QStringLiteral("editProfit"), tr("Net profit"))),
      trades_(addFigure(QStringLiteral("editTrades"), tr("Trades"))),
      winRate_(addFigure(QStringLiteral("editWinRate"), tr("Win rate"))),
      drawdown_(addFigure(QStringLiteral("editDrawdown"), tr("Drawdown"))),
      spark_(new EquitySpark),
      whyNoTrade_(makeSheet("editWhyNoTrade", tr("Why no trade was made"))),
      sparkOrWhy_(new QStackedWidget),
      problem_(makeSheet("editProblem", tr("Why it could not run"))),
      note_(makeLabel({}, Tone::Dim, scaledFont(0.9))) {
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(0);
    note_->setObjectName(QStringLiteral("editNote"));
    note_->setWordWrap(true);
    whyNoTrade_->document()->setDocumentMargin(0);
    sparkOrWhy_->addWidget(spark_);
    sparkOrWhy_->addWidget(whyNoTrade_);
    auto* content = new QWidget;
    content->setObjectName(QStringLiteral("editResults"));
    // A long figure must not push the other panels aside.
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 6, 12, 3);
    column->setSpacing(2);
    column->addLayout(grid_);
    column->addWidget(sparkOrWhy_, 1);
    column->addWidget(note_);
    slot_ = new ContentSlot(content);
    slot_->addWidget(problem_);
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins(0, 0, 0, 0);
    outer->addWidget(slot_);
}

ResultsPanel::Figure ResultsPanel::addFigure(const QString& name, const QString& title) {
    const Figure figure{makeLabel(title, Tone::Dim, scaledFont(0.92)),
                        makeLabel({}, Tone::Plain, scaledFont(1.25, QFont::DemiBold)),
                        makeLabel({}, Tone::Dim, scaledFont(0.92))};
    figure.value->setObjectName(name);
    figure.value->setAccessibleDescription(title);
    figure.value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    figure.change->setObjectName(name + QStringLiteral("Change"));
    figure.change->setAccessibleDescription(tr("%1: the change from the saved version").arg(title));
    const int column = grid_->count() / 3;
    grid_->addWidget(figure.title, 0, column);
    grid_->addWidget(figure.value, 1, column);
    grid_->addWidget(figure.change, 2, column);
    return figure;
}

Sheet* ResultsPanel::makeSheet(const char* name, const QString& title) {
    auto* sheet = new Sheet(name, title);
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(sheet, &Sheet::linkClicked, this, &ResultsPanel::flagClicked);
    return sheet;
}

void ResultsPanel::showHint(const QString& hint, QAction* action) {
    spark_->setRuns(nullptr, nullptr);
    slot_->showHint(hint, action);
}

void ResultsPanel::showProblem(const Problem& problem) {
    const QString place = problem.file.empty() && problem.line > 0 ? tr("Line %1").arg(problem.line)
                                                                   : toQt(problem.place()).section(u'/', -1);
    Page page(runFlags());
    page.sentence(place.isEmpty() ? tr("It could not run.") : tr("It could not run: %1").arg(place), Tone::Down);
    page.sentence(toQt(problem.cause + ' ' + problem.remedy));
    showPage(problem_, page);
    spark_->setRuns(nullptr, nullptr);
    slot_->setCurrentWidget(problem_);
}

void ResultsPanel::showRun(const std::shared_ptr<const workspace::Backtest>& edited,
                           const std::shared_ptr<const workspace::Backtest>& saved, const DisplayZone& zone) {
    const sim::Metrics& metrics = edited->report.metrics;
    const double profit = toMoney(metrics.netProfit());
    profit_.title->setText(tr("Net profit, %1").arg(toQt(edited->report.settings.account.currency)));
    setText(profit_.value, signedText(profit, 2), toneOf(profit));
    trades_.value->setText(countText(metrics.trades));
    winRate_.value->setText(shareText(metrics.winRate()));
    drawdown_.value->setText(percentText(metrics.maxDrawdownPercent, 2));
    if (saved) {
        showChanges(metrics, saved->report.metrics);
    } else {
        // Emptied and not hidden, so that the first edit moves nothing.
        for (const Figure& figure : {profit_, trades_, winRate_, drawdown_}) {
            figure.change->setText({});
        }
    }
    spark_->setRuns(edited, saved);
    if (metrics.trades == 0) {
        Page page(runFlags());
        page.sentence(tr("No trade was made."));
        for (const std::string& reason : edited->whyNoTrade) {
            page.sentence(toQt(reason), Tone::Dim);
        }
        showPage(whyNoTrade_, page);
        sparkOrWhy_->setCurrentWidget(whyNoTrade_);
    } else {
        sparkOrWhy_->setCurrentWidget(spark_);
    }
    showNote(*edited, zone);
    slot_->showContent();
}

void ResultsPanel::showChanges(const sim::Metrics& edited, const sim::Metrics& saved) {
    const auto show = [](const Figure& figure, std::optional<double> change, int decimals, double goodWay) {
        const bool same = change == 0.0;
        setText(figure.change, same ? tr("same") : signedText(change, decimals),
                same || !change || goodWay == 0 ? Tone::Dim : toneOf(*change * goodWay));
    };
    show(profit_, toMoney(edited.netProfit() - saved.netProfit()), 2, 1);
    show(trades_, static_cast<double>(edited.trades - saved.trades), 0, 0);
    const bool bothTraded = edited.winRate() && saved.winRate();
    show(winRate_, bothTraded ? std::optional(100 * (*edited.winRate() - *saved.winRate())) : std::nullopt, 1, 1);
    show(drawdown_, edited.maxDrawdownPercent - saved.maxDrawdownPercent, 2, -1);
}

void ResultsPanel::showNote(const workspace::Backtest& run, const DisplayZone& zone) {
    const sim::Report& report = run.report;
    QStringList parts;
    if (report.drawdownReached) {
        parts.append(tr("The drawdown pause would have tripped on %1").arg(zone.text(report.drawdownReached->time)));
    }
    if (report.synthetic) {
        parts.append(tr("Synthetic data"));
    }
    if (!report.warnings.empty()) {
        parts.append(tr("Warnings: %1 (point here to read)").arg(report.warnings.size()));
    }
    std::vector<std::string> sentences = report.notices;
    sentences.insert(sentences.end(), report.warnings.begin(), report.warnings.end());
    setText(note_, parts.join(QStringLiteral(" · ")), report.drawdownReached ? Tone::Warning : Tone::Dim);
    note_->setToolTip(tipText(toQt(joined(sentences, "\n\n"))));
    note_->setVisible(!parts.empty());
}

} // namespace gb::ui
