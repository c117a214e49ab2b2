#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>

namespace gb::ui {
namespace {

QFileDialog* makeDialog(QWidget* parent, const FileQuestion& question) {
    auto* dialog = new QFileDialog(parent, question.title, question.start, question.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

void askForFiles(QWidget* parent, const FileQuestion& question, bool several,
                 const std::function<void(const QStringList&)>& chosen) {
    QFileDialog* dialog = makeDialog(parent, question);
    dialog->setFileMode(several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    dialog->open();
}

void askWhereToSave(QWidget* parent, const FileQuestion& question, const std::function<void(const QString&)>& chosen) {
    QFileDialog* dialog = makeDialog(parent, question);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QFileInfo(question.start).suffix());
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    dialog->open();
}

} // namespace gb::ui
