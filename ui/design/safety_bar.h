#pragma once

#include <QCoreApplication>
#include <QFrame>

class QLabel;

namespace gb::ui {

class DesignSession;
class LibraryActions;

/// A strip that stays for as long as the open playbook needs a decision: its file changed or went, or its edits cannot
/// be written. It offers the ways out.
class SafetyBar : public QFrame {
    Q_DECLARE_TR_FUNCTIONS(SafetyBar)

public:
    SafetyBar(DesignSession& session, const LibraryActions& actions);

private:
    QWidget* addButton(const char* name, const QString& text, const std::function<void()>& clicked);
    void refresh();

    DesignSession& session_;
    QLabel* text_;
    QList<QWidget*> forConflict_;
    QWidget* forMissingFile_ = nullptr;
    QWidget* forFullDisk_ = nullptr;
};

} // namespace gb::ui
