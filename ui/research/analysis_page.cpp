#include "ui/research/analysis_page.h"

#include "core/base/strings.h"
#include "core/document/edit.h"
#include "core/workspace/files.h"
#include "ui/widgets/content_slot.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/file_dialogs.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QSplitter>

namespace gb::ui {

AnalysisPage::AnalysisPage(View* view, const Shell& shell, ResearchSources sources, Spec spec)
    : shell_(shell),
      sources_(std::move(sources)),
      spec_(std::move(spec)),
      start_(makeAction(view, spec_.start,
                        [this] {
                            emit starting();
                            start();
                        })),
      job_(shell.jobs.addJob(spec_.start.name, spec_.doing)),
      controls_(new QHBoxLayout) {
    setWindowTitle(spec_.title);
    start_->setIcon(themedIcon(QStringLiteral("run"), Tone::Accent));
    start_->setIconVisibleInMenu(false);
    start_->setIconText(u' ' + start_->text());
    controls_->setContentsMargins(10, 8, 8, 6);
    controls_->setSpacing(6);
    controls_->addWidget(makeButton(start_, "primary", Qt::ToolButtonTextBesideIcon));
}

void AnalysisPage::addControl(const QString& label, QWidget* control) {
    if (!label.isEmpty()) {
        controls_->addSpacing(8);
        control->setAccessibleName(label);
        controls_->addWidget(makeLabel(label, Tone::Dim));
    }
    controls_->addWidget(control);
}

QLineEdit* AnalysisPage::addField(const char* name, const QString& label, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1String(name));
    field->setFixedWidth(5 * fontMetrics().height());
    connect(field, &QLineEdit::returnPressed, start_, &QAction::trigger);
    addControl(label, field);
    return field;
}

void AnalysisPage::setBody(QWidget* body, const QList<QAction*>& tools) {
    controls_->addStretch();
    tools_ = tools;
    for (QAction* tool : tools) {
        tool->setEnabled(false);
        controls_->addWidget(makeButton(tool, "quiet"));
    }
    body->setObjectName(start_->objectName() + QStringLiteral("Body"));
    slot_ = new ContentSlot(body);
    slot_->showHint(spec_.hint, start_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(controls_);
    column->addWidget(slot_, 1);
}

void AnalysisPage::showBody() {
    slot_->showContent();
    for (QAction* tool : std::as_const(tools_)) {
        tool->setEnabled(true);
    }
}

void AnalysisPage::showWarnings(const std::vector<std::string>& warnings) {
    QStringList sentences;
    std::ranges::transform(warnings, std::back_inserter(sentences), toQt);
    emit warned(sentences);
}

void AnalysisPage::exportCsv(const QString& name, const std::function<std::string()>& text) {
    askWhereToSave(window(), {tr("Export as CSV"), tr("CSV files (*.csv)"), name}, [this, text](const QString& path) {
        shell_.jobs.storage().add(
            this, [text, file = path.toStdString()] { return workspace::saveFile(file, text()); },
            [this, path](const Result<void>& saved) {
                if (saved) {
                    emit announced(tr("Saved %1").arg(path));
                } else {
                    emit failed(tr("Nothing was saved."), saved.error());
                }
            });
    });
}

Result<std::size_t> readCount(const QLineEdit* field, int least) {
    const std::string typed = field->text().trimmed().toStdString();
    const auto number = parseNumber(typed);
    if (!number || !isSmallWhole(*number) || *number < least) {
        const QString cause = AnalysisPage::tr("%1 is not a whole number from %2 to a billion.")
                                  .arg(toQt(inQuotes(typed)), QString::number(least));
        return fail(inField(
            field, {.cause = cause.toStdString(), .remedy = AnalysisPage::tr("Write it like 200.").toStdString()}));
    }
    return static_cast<std::size_t>(*number);
}

Problem inField(const QWidget* field, Problem problem) {
    problem.file = field->accessibleName().toStdString();
    return problem;
}

RecordTable::Column figureColumn(const QString& title, const std::function<std::optional<double>(std::size_t)>& figure,
                                 int decimals, bool isGain) {
    return {title,
            [=](std::size_t record) {
                return isGain ? signedText(figure(record), decimals) : numberText(figure(record), decimals);
            },
            [figure](std::size_t record) { return figure(record).value_or(NAN); }, isGain};
}

void addScore(Page& page, const research::Score& score) {
    const double profit = toMoney(score.netProfit);
    page.figure(AnalysisPage::tr("Net profit"), signedText(profit, 2), toneOf(profit));
    page.figure(AnalysisPage::tr("Max drawdown"), numberText(toMoney(score.maxDrawdown), 2));
    page.figure(AnalysisPage::tr("Trades"), countText(score.trades));
    page.figure(AnalysisPage::tr("Profit factor"), numberText(score.profitFactor, 2));
    page.figure(AnalysisPage::tr("Sharpe ratio"), numberText(valueOf(score, research::Objective::Sharpe), 2));
}

QWidget* splitOf(Qt::Orientation orientation, std::pair<QWidget*, int> first, std::pair<QWidget*, int> second) {
    auto* split = new QSplitter(orientation);
    setRole(split, "split");
    split->setChildrenCollapsible(false);
    split->addWidget(first.first);
    split->addWidget(second.first);
    split->setSizes({1'000 * first.second, 1'000 * second.second});
    return split;
}

QString valueText(double value) {
    return toQt(document::jsonNumber(value));
}

QString objectiveText(std::optional<double> value, research::Objective objective) {
    return objective == research::Objective::ProfitFactor
               ? numberText(value, 2)
               : signedText(value, objective == research::Objective::NetProfit ? 0 : 2);
}

QString Experiment::describe(std::span<const double> values) const {
    QStringList parts;
    for (const double value : values) {
        parts.append(names[parts.size()] + u' ' + valueText(value));
    }
    return parts.join(QStringLiteral(" · "));
}

Candidate Experiment::candidate(const workspace::Variants& variants, std::span<const double> values) const {
    QStringList spelt;
    std::ranges::transform(values, std::back_inserter(spelt), valueText);
    Candidate varied{QStringLiteral("%1 (%2)").arg(subject.title, spelt.join(QStringLiteral(", "))), subject.choice};
    const workspace::BacktestRequest run = variants.with(values);
    if (run.hasPlaybook()) {
        varied.choice.playbook = varied.title;
        varied.choice.playbookSource = toQt(run.playbookSource);
    }
    if (std::ranges::any_of(request.axes, [](const research::Axis& axis) { return axis.path.starts_with("rules."); })) {
        varied.choice.useRules({.path = varied.title, .source = toQt(run.rules->source)});
    }
    return varied;
}

} // namespace gb::ui
