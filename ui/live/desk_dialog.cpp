#include "ui/live/desk_dialog.h"

#include "ui/live/desk_words.h"
#include "ui/live/live_desk.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace gb::ui {

DeskDialog::DeskDialog(const char* name, const QString& title, const QString& verb, LiveDesk& desk, QWidget* parent)
    : QDialog(parent), form_(new QFormLayout), words_(makeLabel({})) {
    setObjectName(QLatin1String(name));
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    words_->setObjectName(QStringLiteral("dialogVerdict"));
    words_->setWordWrap(true);
    words_->setAlignment(Qt::AlignTop);
    words_->setMinimumSize(27 * fontMetrics().height(), 4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    go_ = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    go_->setObjectName(QStringLiteral("dialogGoButton"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 12);
    column->setSpacing(10);
    column->addLayout(form_);
    column->addWidget(words_, 1);
    column->addWidget(buttons);
    go_->setDefault(true); // Only once it is in the dialog, or Enter would press Cancel.
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&desk, &LiveDesk::changed, this, &DeskDialog::judge);
    connect(&desk, &LiveDesk::restarted, this, &QDialog::reject);
}

QLineEdit* DeskDialog::addField(const char* name, const QString& title, const QString& text) {
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1String(name));
    field->selectAll();
    form_->addRow(title, field);
    connect(field, &QLineEdit::textChanged, this, &DeskDialog::judge);
    return field;
}

void DeskDialog::ask(std::function<Result<QString>()> verdict, std::function<void()> confirmed) {
    verdict_ = std::move(verdict);
    connect(this, &QDialog::accepted, this, std::move(confirmed), Qt::SingleShotConnection);
    judge();
    open();
}

void DeskDialog::judge() {
    if (verdict_) {
        const Result<QString> verdict = verdict_();
        words_->setText(verdict ? *verdict : DeskWords::sentence(verdict.error()));
        setTone(words_, verdict ? Tone::Plain : Tone::Down);
        go_->setEnabled(verdict.has_value());
    }
}

} // namespace gb::ui
