#include "ui/data/reading_form.h"

#include "core/base/numbers.h"
#include "core/base/strings.h"
#include "ui/data/price_preview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/suggestions.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace gb::ui {
namespace {
constexpr int fieldsInRow = 4;
} // namespace

ReadingForm::ReadingForm() : grid_(new QGridLayout(this)), rows_(new QTableWidget) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setHorizontalSpacing(12);
    grid_->setVerticalSpacing(4);
    addEdit("--symbol", tr("Symbol"), tr("from the file"));
    QLineEdit* clock = addEdit("--tz", tr("Feed clock"), tr("automatic"));
    suggestZones(clock);
    clock->setToolTip(
        tr("The clock of the file's times: ny+7 (most MetaTrader servers), UTC, +02:00 or Europe/Athens"));
    addChoice("--date-order", tr("Dates"),
              {{tr("Automatic")}, {tr("Day first"), "dmy"}, {tr("Month first"), "mdy"}, {tr("Year first"), "ymd"}});
    addChoice("--stamps", tr("A time is"),
              {{tr("Automatic")}, {tr("Its bar's opening"), "open"}, {tr("Its bar's end"), "close"}});
    addEdit("--contract-size", tr("Contract"), tr("the symbol's size"));
    addEdit("--digits", tr("Digits"), tr("the data's"));
    addChoice("--times", tr("Zones in the file"), {{tr("Are right")}, {tr("Are ignored"), "local"}});
    addChoice("--bad-rows", tr("Bad rows"), {{tr("Refuse the file")}, {tr("Leave them out"), "skip"}});

    rows_->setObjectName(QStringLiteral("--columns"));
    rows_->setAccessibleName(tr("The first rows"));
    rows_->setEditTriggers(QTableWidget::NoEditTriggers);
    rows_->setSelectionMode(QTableWidget::NoSelection);
    rows_->setHorizontalScrollMode(QTableWidget::ScrollPerPixel);
    rows_->setTabKeyNavigation(false);
    rows_->setFocusPolicy(Qt::NoFocus);
    rows_->setShowGrid(false);
    rows_->setWordWrap(false);
    rows_->verticalHeader()->hide();
    rows_->horizontalHeader()->hide();
    rows_->verticalHeader()->setMinimumSectionSize(1);
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    rows_->setFixedHeight(6 * (fontMetrics().height() + 4) + 24);
    grid_->setRowMinimumHeight(grid_->rowCount(), 2);
    grid_->addWidget(onCard({rows_}), grid_->rowCount(), 0, 1, fieldsInRow);
}

QStringList ReadingForm::flags() {
    return {"--symbol", "--tz",    "--date-order", "--stamps", "--contract-size",
            "--digits", "--times", "--bad-rows",   "--columns"};
}

void ReadingForm::addField(const char* flag, const QString& label, QWidget* editor) {
    editor->setObjectName(QLatin1String(flag));
    editor->setAccessibleName(label);
    auto* names = new QHBoxLayout;
    names->addWidget(makeLabel(label), 1);
    names->addWidget(makeLabel(editor->objectName(), Tone::Dim, scaledFont(0.85)));
    const int row = fieldCount_ / fieldsInRow * 2;
    const int column = fieldCount_++ % fieldsInRow;
    grid_->addLayout(names, row, column);
    grid_->addWidget(editor, row + 1, column);
    grid_->setColumnStretch(column, 1);
}

QLineEdit* ReadingForm::addEdit(const char* flag, const QString& label, const QString& whenEmpty) {
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(whenEmpty);
    connect(edit, &QLineEdit::textChanged, this, &ReadingForm::changed);
    addField(flag, label, edit);
    return edit;
}

QComboBox* ReadingForm::makePicker(const std::vector<Choice>& choices) {
    auto* picker = new QComboBox;
    setRole(picker, "pick");
    picker->setMaxVisibleItems(static_cast<int>(choices.size()));
    for (const Choice& choice : choices) {
        picker->addItem(choice.label, QString::fromLatin1(choice.word));
    }
    return picker;
}

void ReadingForm::addChoice(const char* flag, const QString& label, const std::vector<Choice>& choices) {
    QComboBox* picker = makePicker(choices);
    connect(picker, &QComboBox::activated, this, &ReadingForm::changed);
    addField(flag, label, picker);
}

std::string ReadingForm::typed(const char* flag) const {
    const auto* edit = findChild<QLineEdit*>(QLatin1String(flag));
    return (edit != nullptr ? edit->text().trimmed()
                            : findChild<QComboBox*>(QLatin1String(flag))->currentData().toString())
        .toStdString();
}

Result<workspace::DataRequest> ReadingForm::request() const {
    workspace::DataRequest request{
        .symbol = typed("--symbol"),
        .zone = typed("--tz"),
        .reading = {columns_, typed("--date-order"), typed("--stamps"), typed("--times"), typed("--bad-rows")}};
    if (const std::string digits = typed("--digits"); !digits.empty()) {
        const std::optional<double> number = parseNumber(digits);
        if (!number || !isSmallWhole(*number)) {
            return fail(tr("--digits cannot be %1.").arg(toQt(inQuotes(digits))).toStdString(),
                        tr("Write it like 2.").toStdString());
        }
        request.digits[""] = static_cast<int>(*number);
    }
    if (const std::string size = typed("--contract-size"); !size.empty()) {
        const std::optional<double> number = parseNumber(size);
        if (!number) {
            return fail(tr("--contract-size cannot be %1.").arg(toQt(inQuotes(size))).toStdString(),
                        tr("Write it like 100000, with no commas.").toStdString());
        }
        request.contractSize[""] = *number;
    }
    return request;
}

void ReadingForm::showRows(const workspace::FileStart& start) {
    const std::vector<Choice> choices{{tr("Not read"), "-"},  {tr("Date"), "date"},     {tr("Time"), "time"},
                                      {tr("Open"), "open"},   {tr("High"), "high"},     {tr("Low"), "low"},
                                      {tr("Close"), "close"}, {tr("Volume"), "volume"}, {tr("Spread"), "spread"},
                                      {tr("Bid"), "bid"},     {tr("Ask"), "ask"},       {tr("Symbol"), "symbol"}};
    constexpr int mostColumns = 100;
    constexpr std::size_t shownLines = 5;
    const bool hasHeader = !std::ranges::all_of(start.header, &std::string::empty);
    std::vector<std::vector<std::string>> lines = start.rows;
    if (hasHeader) {
        lines.insert(lines.begin(), start.header);
        lines.resize(std::min(lines.size(), shownLines));
    }
    rows_->setRowCount(static_cast<int>(lines.size()) + 1);
    rows_->setColumnCount(std::min(static_cast<int>(start.header.size()), mostColumns));
    for (int column = 0; column < rows_->columnCount(); ++column) {
        QComboBox* picker = roles_.emplace_back(makePicker(choices));
        picker->setObjectName(QStringLiteral("column%1").arg(column + 1));
        picker->setAccessibleName(tr("What column %1 holds").arg(column + 1));
        picker->setCurrentIndex(column < std::ssize(start.columns) ? picker->findData(toQt(start.columns[column])) : 0);
        connect(picker, &QComboBox::activated, this, [this, picker] { chooseRole(picker); });
        rows_->setCellWidget(0, column, picker);
        for (int row = 0; row < std::ssize(lines); ++row) {
            auto* cell = new QTableWidgetItem(toQt(lines[row][column]));
            cell->setForeground(colorOf(hasHeader && row == 0 ? Tone::Dim : Tone::Plain));
            rows_->setItem(row + 1, column, cell);
        }
        rows_->resizeColumnToContents(column);
        const int least = picker->sizeHint().width() + 4;
        rows_->setColumnWidth(column, std::clamp(rows_->columnWidth(column) + 8, least, 3 * least));
        rows_->setRowHeight(0, picker->sizeHint().height() + 2);
    }
}

void ReadingForm::chooseRole(const QComboBox* picker) {
    QStringList words;
    for (QComboBox* other : std::as_const(roles_)) {
        if (other != picker && other->currentIndex() == picker->currentIndex()) {
            other->setCurrentIndex(0);
        }
        words.append(other->currentData().toString());
    }
    columns_ = words.join(u',').toStdString();
    emit changed();
}

void ReadingForm::focusField(const QString& flag) {
    (flag == rows_->objectName() && !roles_.empty() ? roles_.front() : findChild<QWidget*>(flag))->setFocus();
}

} // namespace gb::ui
