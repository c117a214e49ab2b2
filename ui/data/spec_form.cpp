#include "ui/data/spec_form.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gb::ui {

SpecForm::SpecForm() : tripleSwap_(new QComboBox) {
    auto* rows = new QFormLayout(this);
    rows->setContentsMargins(12, 6, 12, 4);
    rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    contractSize_ = addEdit("contractSize", tr("Contract size"));
    contractSize_->setPlaceholderText(tr("needed to trade"));
    pipSize_ = addEdit("pipSize", tr("Pip"));
    pipSize_->setPlaceholderText(tr("none"));
    lotStep_ = addEdit("lotStep", tr("Lot step"));
    leastLot_ = addEdit("leastLot", tr("Least lot"));
    stopsLevel_ = addEdit("stopsLevel", tr("Stops level, points"));
    currency_ = addEdit("profitCurrency", tr("Profit currency"));
    currency_->setPlaceholderText(tr("the account's"));
    tripleSwap_->setObjectName(QStringLiteral("tripleSwap"));
    tripleSwap_->setAccessibleName(tr("Triple swap"));
    setRole(tripleSwap_, "pick");
    tripleSwap_->addItems(
        {tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday"), tr("Friday"), tr("Saturday"), tr("Sunday")});
    rows->addRow(makeLabel(tripleSwap_->accessibleName()), tripleSwap_);
    connect(tripleSwap_, &QComboBox::activated, this, &SpecForm::edited);
}

QLineEdit* SpecForm::addEdit(const char* name, const QString& label) {
    auto* edit = new QLineEdit;
    edit->setObjectName(QLatin1String(name));
    edit->setAccessibleName(label);
    edit->setAlignment(Qt::AlignRight);
    connect(edit, &QLineEdit::textEdited, this, &SpecForm::edited);
    connect(edit, &QLineEdit::returnPressed, this, &SpecForm::entered);
    static_cast<QFormLayout*>(layout())->addRow(makeLabel(label), edit);
    return edit;
}

void SpecForm::showSpec(const std::optional<SymbolSpec>& spec) {
    spec_ = spec.value_or(SymbolSpec());
    setEnabled(spec.has_value());
    for (const auto& [edit, number] : {std::pair{contractSize_, spec_.contractSize},
                                       {pipSize_, spec_.pipSize},
                                       {lotStep_, spec_.lotStep},
                                       {leastLot_, spec_.toLots(spec_.minimumLots)}}) {
        edit->setText(spec && number > 0 ? QString::number(number, 'f', QLocale::FloatingPointShortest) : QString());
    }
    stopsLevel_->setText(spec ? QString::number(spec_.stopsLevel) : QString());
    currency_->setText(toQt(spec_.quoteCurrency));
    tripleSwap_->setCurrentIndex(spec_.tripleSwapWeekday);
}

Result<SymbolSpec> SpecForm::typedSpec() const {
    SymbolSpec spec = spec_;
    double leastLot = 0;
    double stopsLevel = 0;
    const auto refuse = [](const QLineEdit* edit, const QString& cause, const QString& remedy) {
        return fail({.file = edit->accessibleName().toStdString(),
                     .cause = cause.arg(toQt(inQuotes(edit->text().toStdString()))).toStdString(),
                     .remedy = remedy.toStdString()});
    };
    for (const auto& [edit, target] : {std::pair{contractSize_, &spec.contractSize},
                                       {pipSize_, &spec.pipSize},
                                       {lotStep_, &spec.lotStep},
                                       {leastLot_, &leastLot},
                                       {stopsLevel_, &stopsLevel}}) {
        const std::string typed = edit->text().trimmed().toStdString();
        const std::optional<double> number = typed.empty() ? 0 : parseNumber(typed);
        if (!number) {
            return refuse(edit, tr("%1 is not a number."), tr("Write it like 2500.5, with a point and no commas."));
        }
        *target = *number;
    }
    if (!isSmallWhole(stopsLevel)) {
        return refuse(stopsLevel_, tr("%1 is not a whole number of points."), tr("Write it like 20."));
    }
    spec.stopsLevel = static_cast<Ticks>(stopsLevel);
    spec.minimumLots = spec.lotStep > 0 ? spec.toLotSteps(leastLot) : 1;
    if (spec.lotStep > 0 && above(leastLot, spec.toLots(spec.minimumLots))) {
        return refuse(leastLot_, tr("%1 is not a whole number of lot steps."), tr("Correct it, or the lot step."));
    }
    spec.quoteCurrency = currency_->text().trimmed().toUpper().toStdString();
    spec.tripleSwapWeekday = tripleSwap_->currentIndex();
    return spec;
}

} // namespace gb::ui
