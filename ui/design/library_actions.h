#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace gb::ui {

class DesignSession;
struct Shell;

/// What can be done with playbooks as a whole, with the questions that each needs, and the panel that offers it.
class LibraryActions : public QObject {
    Q_OBJECT

public:
    /// The shortcuts work while `view` is in sight.
    LibraryActions(DesignSession& session, const Shell& shell, QWidget* view);

    [[nodiscard]] QWidget* makePanel();
    void fillMenu(QMenu& menu) const;

    QAction* const create;
    QAction* const createRulebook;
    QAction* const open;
    QAction* const import;
    QAction* const save;
    QAction* const history;
    QAction* const revert;
    QAction* const duplicate;
    QAction* const exportCopy;
    QAction* const unlink;
    QAction* const remove;

private:
    void enable();
    void askForPlaybooks(const QString& title, const std::function<void(const std::string&)>& use);
    void askWhereToExport();
    void askToDelete();

    DesignSession& session_;
    QWidget* view_;
    QString folder_; ///< Of the last file that was chosen.
};

} // namespace gb::ui
