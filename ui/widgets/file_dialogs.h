#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// These return at once, and call back only if the user chooses something.
namespace gb::ui {

struct FileQuestion {
    QString title;
    QString filter;
    QString start; ///< A folder to open from, or a file name to save under.
};

void askForFiles(QWidget* parent, const FileQuestion& question, bool several,
                 const std::function<void(const QStringList&)>& chosen);
void askWhereToSave(QWidget* parent, const FileQuestion& question, const std::function<void(const QString&)>& chosen);

} // namespace gb::ui
