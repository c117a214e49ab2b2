#include "ui/chat/prompt_dialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace gb::ui {
namespace {

class PromptDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PromptDialog)

public:
    PromptDialog(QWidget* parent, const QString& prompt, const QString& note,
                 const std::function<void(const QString&)>& pasted)
        : QDialog(parent), column_(new QVBoxLayout(this)) {
        setObjectName(QStringLiteral("promptDialog"));
        setWindowTitle(pasted ? tr("What is sent") : tr("What was sent"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(QSize(820, 640).boundedTo(parent->window()->size()));
        // JSON and figures come to about three characters a token.
        addNote(tr("%1 characters, or roughly %2 tokens. A local model needs a context of more than that, and may cut "
                   "the prompt without a word: for Ollama, set OLLAMA_CONTEXT_LENGTH.")
                    .arg(countText(prompt.size()), countText(prompt.size() / 3'000 * 1'000 + 1'000)) +
                u' ' + note);
        QPlainTextEdit* text = addBox("promptText", tr("The prompt"), 3);
        text->setReadOnly(true);
        text->setPlainText(prompt);

        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        QPushButton* copy = buttons->addButton(tr("Copy the prompt"), QDialogButtonBox::ResetRole);
        copy->setObjectName(QStringLiteral("copyPromptButton"));
        connect(copy, &QPushButton::clicked, this, [copy, prompt] {
            QApplication::clipboard()->setText(prompt);
            copy->setText(tr("Copied"));
        });
        if (pasted) {
            addNote(tr("To use any other chat, give it the prompt and paste its whole reply here. It is checked and "
                       "tested like any other."));
            QPlainTextEdit* reply = addBox("pastedReply", tr("The other chat's reply"), 1);
            QPushButton* check = buttons->addButton(tr("Check the reply"), QDialogButtonBox::AcceptRole);
            check->setObjectName(QStringLiteral("checkReplyButton"));
            check->setEnabled(false);
            connect(reply, &QPlainTextEdit::textChanged, this,
                    [check, reply] { check->setEnabled(!reply->toPlainText().trimmed().isEmpty()); });
            connect(check, &QPushButton::clicked, this, [this, pasted, reply] {
                pasted(reply->toPlainText());
                accept();
            });
        }
        column_->addWidget(buttons);
    }

private:
    void addNote(const QString& text) {
        QLabel* label = makeLabel(text.trimmed(), Tone::Dim);
        label->setWordWrap(true);
        column_->addWidget(label);
    }

    QPlainTextEdit* addBox(const char* name, const QString& accessibleName, int stretch) {
        auto* box = new QPlainTextEdit;
        box->setObjectName(QLatin1String(name));
        box->setAccessibleName(accessibleName);
        box->setFont(fixedWidthFont());
        box->setTabChangesFocus(true);
        setRole(box, "box");
        column_->addWidget(box, stretch);
        return box;
    }

    QBoxLayout* column_;
};

} // namespace

void showPrompt(QWidget* parent, const QString& prompt, const QString& note,
                const std::function<void(const QString&)>& pasted) {
    (new PromptDialog(parent, prompt, note, pasted))->open();
}

} // namespace gb::ui
