#include "ui/research/numbers_form.h"

#include "ui/research/analysis_page.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/figures.h"
#include "ui/widgets/retire.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace gb::ui {
namespace {

constexpr QLatin1String varyKey("research/vary");

QString knobName(const research::Knob& knob) {
    return toQt(knob.path.starts_with('/') ? knob.context : knob.path);
}

/// Up to three round steps to each side of the value, which keep its sign.
QString rangeAround(const research::Knob& knob) {
    const double size = std::abs(knob.value);
    const double wanted = size == 0 ? 0.1 : size / 5;
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    const double round = power * (wanted >= 5 * power ? 5 : wanted >= 2 * power ? 2 : 1);
    const double step = knob.whole ? std::max(round, 1.0) : round;
    const double below = std::clamp(std::ceil(size / step) - 1, 0.0, 3.0);
    const auto text = [](double number) { return QString::number(number, 'g', 10); };
    const double near = size - below * step;
    const double far = size + 3 * step;
    return QStringLiteral("%1:%2:%3")
        .arg(text(knob.value < 0 ? -far : near), text(knob.value < 0 ? -near : far), text(step));
}

} // namespace

NumbersForm::NumbersForm(QWidget* view)
    : addNumber(makeAction(view, {"addNumber", tr("Vary another number"), tr("Ctrl+N")}, [this] { addUnused(); })),
      rowBox_(new QVBoxLayout),
      sample_(new QLineEdit),
      seed_(new QLineEdit(QStringLiteral("1"))),
      count_(makeLabel({}, Tone::Dim)) {
    setObjectName(QStringLiteral("numbersForm"));
    setRole(this, "form");
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    count_->setObjectName(QStringLiteral("combinationCount"));
    count_->setWordWrap(true);
    sample_->setObjectName(QStringLiteral("sampleSize"));
    sample_->setPlaceholderText(tr("all"));
    seed_->setObjectName(QStringLiteral("sampleSeed"));
    auto* sampling = new QHBoxLayout;
    for (const auto& [field, label] : {std::pair(sample_, tr("At random")), std::pair(seed_, tr("Seed"))}) {
        field->setAccessibleName(label);
        sampling->addWidget(makeLabel(label, Tone::Dim));
        sampling->addWidget(field);
        connect(field, &QLineEdit::textChanged, this, &NumbersForm::showCount);
        connect(field, &QLineEdit::returnPressed, this, &NumbersForm::runRequested);
    }
    auto* body = new QWidget;
    auto* column = new QVBoxLayout(body);
    column->setContentsMargins(10, 8, 10, 6);
    rowBox_->setSpacing(10);
    column->addLayout(rowBox_);
    column->addWidget(makeButton(addNumber, "link", Qt::ToolButtonTextOnly), 0, Qt::AlignLeft);
    column->addLayout(sampling);
    column->addWidget(count_);
    column->addStretch();
    setWidget(body);
    body->setAutoFillBackground(false);
    showCount();
}

void NumbersForm::setKnobs(std::vector<research::Knob> knobs) {
    if (!knobs.empty() && std::ranges::equal(knobs, knobs_, {}, &research::Knob::path, &research::Knob::path) &&
        std::ranges::equal(knobs, knobs_, {}, &research::Knob::value, &research::Knob::value)) {
        return;
    }
    waiting_ = typed();
    retireAll(*rowBox_);
    rows_.clear();
    knobs_ = std::move(knobs);
    for (const QString& each : std::as_const(waiting_)) {
        const auto knob = std::ranges::find(knobs_, each.section(u'=', 0, -2).toStdString(), &research::Knob::path);
        if (knob != knobs_.end()) {
            addRow(static_cast<std::size_t>(knob - knobs_.begin()), each.section(u'=', -1));
        }
    }
    if (rows_.empty()) {
        addUnused();
        addUnused();
    }
    showCount();
}

void NumbersForm::addUnused() {
    for (std::size_t knob = 0; knob < knobs_.size(); ++knob) {
        if (std::ranges::none_of(rows_, [&](const Row& row) { return &knobOf(row) == &knobs_[knob]; })) {
            addRow(knob, rangeAround(knobs_[knob]));
            showCount();
            return;
        }
    }
}

void NumbersForm::addRow(std::size_t knob, const QString& range) {
    const Row row{new QWidget, new QComboBox, new QLineEdit(range)};
    row.knob->setObjectName(QStringLiteral("variedNumber"));
    row.knob->setAccessibleName(tr("Number to vary"));
    setRole(row.knob, "pick");
    row.knob->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.knob->setMaxVisibleItems(24);
    row.knob->view()->setMinimumWidth(30 * fontMetrics().height());
    for (const research::Knob& each : knobs_) {
        row.knob->addItem(knobName(each));
        row.knob->setItemData(row.knob->count() - 1, tipText(toQt(each.context + '\n' + each.path)), Qt::ToolTipRole);
    }
    row.knob->setCurrentIndex(static_cast<int>(knob));
    row.range->setObjectName(QStringLiteral("variedRange"));
    row.range->setAccessibleName(tr("Its values"));
    row.range->setPlaceholderText(tr("from:to:step, or a,b,c"));
    row.range->setToolTip(row.range->placeholderText());
    QLabel* now = makeLabel({}, Tone::Dim);
    const auto showNow = [this, row, now] { now->setText(tr("now %1").arg(valueText(knobOf(row).value))); };
    showNow();
    QAction* remove = makeAction(row.box, {"removeNumber", tr("Stop varying it"), {}, "close"}, [this, row] {
        std::erase_if(rows_, [&row](const Row& each) { return each.box == row.box; });
        retire(row.box);
        showCount();
    });
    auto* grid = new QGridLayout(row.box);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->addWidget(row.knob, 0, 0, 1, 3);
    grid->addWidget(row.range, 1, 0);
    grid->addWidget(now, 1, 1);
    grid->addWidget(makeButton(remove, "tiny"), 1, 2);
    connect(row.knob, &QComboBox::currentIndexChanged, this, [this, row, showNow] {
        showNow();
        row.range->setText(rangeAround(knobOf(row)));
    });
    connect(row.range, &QLineEdit::textChanged, this, &NumbersForm::showCount);
    connect(row.range, &QLineEdit::returnPressed, this, &NumbersForm::runRequested);
    rowBox_->addWidget(row.box);
    rows_.push_back(row);
}

const research::Knob& NumbersForm::knobOf(const Row& row) const {
    return knobs_[static_cast<std::size_t>(row.knob->currentIndex())];
}

QStringList NumbersForm::typed() const {
    QStringList all;
    for (const Row& row : rows_) {
        all.append(toQt(knobOf(row).path) + u'=' + row.range->text().remove(u'='));
    }
    return knobs_.empty() ? waiting_ : all;
}

Result<workspace::StudyRequest> NumbersForm::study() const {
    workspace::StudyRequest request;
    for (const QString& each : knobs_.empty() ? QStringList() : typed()) {
        auto axis = research::parseAxis(each.toStdString());
        if (!axis) {
            return fail(axis.error());
        }
        request.axes.push_back(std::move(*axis));
    }
    if (!sample_->text().trimmed().isEmpty()) {
        const auto count = readCount(sample_, 1);
        const auto seed = readCount(seed_, 0);
        if (!count || !seed) {
            return fail(count ? seed.error() : count.error());
        }
        request.sample = {*count, *seed};
    }
    return request;
}

void NumbersForm::showCount() {
    addNumber->setEnabled(rows_.size() < knobs_.size());
    const auto request = study();
    setTone(count_, request ? Tone::Dim : Tone::Down);
    if (!request || request->axes.empty()) {
        count_->setText(request ? tr("No number is chosen to vary.") : toQt(request.error().describe()));
        return;
    }
    double cells = 1;
    for (const research::Axis& axis : request->axes) {
        cells *= static_cast<double>(axis.values.size());
    }
    const double tried = request->sample ? std::min(static_cast<double>(request->sample->count), cells) : cells;
    count_->setText(tried < cells ? tr("Combinations: %1 of %2").arg(numberText(tried, 0), numberText(cells, 0))
                                  : tr("Combinations: %1").arg(numberText(cells, 0)));
}

Result<Experiment> NumbersForm::experimentOn(const Candidate& subject) const {
    if (!subject.choice.runFile.isEmpty()) {
        return fail(tr("A saved run's numbers cannot be varied.").toStdString(),
                    tr("Choose a playbook and price data.").toStdString());
    }
    const auto run = subject.choice.request();
    auto request = study();
    if (!run || !request) {
        return fail(run ? request.error() : run.error());
    }
    request->run = *run;
    Experiment experiment{subject, std::move(*request)};
    for (const Row& row : rows_) {
        experiment.names.append(knobName(knobOf(row)));
    }
    return experiment;
}

void NumbersForm::remember(Preferences& preferences) const {
    preferences.setValue(varyKey, typed());
}

void NumbersForm::restore(const Preferences& preferences) {
    waiting_ = preferences.value(varyKey).toStringList();
}

} // namespace gb::ui
