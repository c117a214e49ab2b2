#include "ui/live/chart/chart_indicators.h"

#include "core/base/text.h"
#include "ui/widgets/controls.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMetaProperty>
#include <QPushButton>

namespace gb::ui {
namespace {

using indicators::ParamKind;
using indicators::ParamSpec;

QString paramValueText(const ParamSpec& param, double value) {
    if (param.kind == ParamKind::Choice) {
        return toQt(param.choices[static_cast<std::size_t>(value)]);
    }
    return param.kind == ParamKind::Flag ? QLatin1String(value != 0 ? "true" : "false")
                                         : QString::number(value, 'g', 12);
}

class IndicatorDialog final : public QDialog {
public:
    IndicatorDialog(QWidget* parent, std::function<void(const ChartIndicatorChoice&)> chosen)
        : QDialog(parent), chosen_(std::move(chosen)) {
        setObjectName(QStringLiteral("indicatorDialog"));
        setWindowTitle(ChartIndicatorChoice::tr("Add an indicator"));
        setAttribute(Qt::WA_DeleteOnClose);
        kind_->setObjectName(QStringLiteral("indicatorKind"));
        setRole(kind_, "pick");
        kind_->setMaxVisibleItems(20);
        for (const indicators::IndicatorSpec* spec : indicators::catalog()) {
            kind_->addItem(toQt(spec->name));
        }
        problem_->setObjectName(QStringLiteral("indicatorProblem"));
        for (QLabel* label : {summary_, problem_}) {
            label->setWordWrap(true);
            label->setFixedWidth(24 * fontMetrics().height());
        }
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(ChartIndicatorChoice::tr("Add"), QDialogButtonBox::AcceptRole)
            ->setObjectName(QStringLiteral("addIndicatorButton"));
        form_->addRow(ChartIndicatorChoice::tr("Indicator"), kind_);
        form_->addRow(summary_);
        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addLayout(form_);
        column->addWidget(problem_);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { add(); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(kind_, &QComboBox::currentIndexChanged, this, [this] { showParams(); });
        showParams();
    }

private:
    [[nodiscard]] const indicators::IndicatorSpec& spec() const {
        return *indicators::catalog()[kind_->currentIndex()];
    }

    void showParams() {
        for (QWidget* field : std::exchange(fields_, {})) {
            form_->removeRow(field);
        }
        summary_->setText(toQt(Text::tr(spec().summary)));
        problem_->hide();
        for (const ParamSpec& param : spec().params) {
            fields_.push_back(fieldFor(param));
            fields_.back()->setObjectName(toQt(param.name));
            form_->addRow(toQt(param.name), fields_.back());
        }
    }

    static QWidget* fieldFor(const ParamSpec& param) {
        if (param.kind == ParamKind::Flag) {
            auto* box = new QCheckBox;
            box->setChecked(param.defaultValue != 0);
            return box;
        }
        if (param.kind != ParamKind::Choice) {
            return new QLineEdit(paramValueText(param, param.defaultValue));
        }
        auto* pick = new QComboBox;
        setRole(pick, "pick");
        for (const std::string_view choice : param.choices) {
            pick->addItem(toQt(choice));
        }
        pick->setCurrentIndex(static_cast<int>(param.defaultValue));
        return pick;
    }

    void add() {
        ChartIndicatorChoice choice{&spec()};
        for (std::size_t index = 0; index < fields_.size(); ++index) {
            const QWidget* field = fields_[index];
            const QString typed = field->property(field->metaObject()->userProperty().name()).toString().trimmed();
            const auto value = indicators::readParam(spec().params[index], typed.toStdString());
            if (!value) {
                problem_->setText(toQt(value.error().describe()));
                problem_->show();
                fields_[index]->setFocus();
                return;
            }
            choice.params.push_back(*value);
        }
        accept();
        chosen_(choice);
    }

    std::function<void(const ChartIndicatorChoice&)> chosen_;
    QFormLayout* form_ = new QFormLayout;
    QComboBox* kind_ = new QComboBox;
    QLabel* summary_ = makeLabel({}, Tone::Dim);
    QLabel* problem_ = makeLabel({}, Tone::Down);
    std::vector<QWidget*> fields_;
};

} // namespace

QString ChartIndicatorChoice::title() const {
    QStringList words{toQt(spec->name)};
    for (std::size_t index = 0; index < params.size(); ++index) {
        const ParamSpec& param = spec->params[index];
        if (params[index] != param.defaultValue || (index == 0 && param.kind == ParamKind::Whole)) {
            words.append(paramValueText(param, params[index]));
        }
    }
    return words.join(u' ');
}

QString ChartIndicatorChoice::stored() const {
    QStringList words{toQt(spec->name)};
    for (std::size_t index = 0; index < params.size(); ++index) {
        words.append(toQt(spec->params[index].name) + u'=' + paramValueText(spec->params[index], params[index]));
    }
    return words.join(u' ');
}

std::optional<ChartIndicatorChoice> ChartIndicatorChoice::fromStored(const QString& text) {
    const QStringList words = text.split(u' ');
    const indicators::IndicatorSpec* known = indicators::findIndicator(words.front().toStdString());
    if (known == nullptr) {
        return std::nullopt;
    }
    ChartIndicatorChoice choice{known, known->defaults()};
    for (const QString& word : words.mid(1)) {
        const auto index = known->findParam(word.section(u'=', 0, 0).toStdString());
        if (!index) {
            return std::nullopt;
        }
        const auto value = indicators::readParam(known->params[*index], word.section(u'=', 1).toStdString());
        if (!value) {
            return std::nullopt;
        }
        choice.params[*index] = *value;
    }
    return choice;
}

void ChartIndicatorChoice::ask(QWidget* parent, const std::function<void(const ChartIndicatorChoice&)>& chosen) {
    (new IndicatorDialog(parent, chosen))->open();
}

} // namespace gb::ui
