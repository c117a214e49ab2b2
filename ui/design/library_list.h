#pragma once

#include "ui/design/design_session.h"

#include <QCoreApplication>
#include <QListWidget>

namespace gb::ui {

/// The playbooks that can be opened: unsaved ones, the library's, then the examples. Choosing one opens it.
class LibraryList : public QListWidget {
    Q_DECLARE_TR_FUNCTIONS(LibraryList)

public:
    explicit LibraryList(DesignSession& session);

    /// What a playbook is called, also when it has no name.
    static QString titleOf(const std::string& name, const std::string& linkedPath);

private:
    struct Row {
        PlaybookPlace place;
        QString title;
        QString detail;
        QString tip;
        bool isOpen = false;

        bool operator==(const Row&) const = default;
    };

    [[nodiscard]] std::vector<Row> listRows() const;
    [[nodiscard]] Row entryRow(const workspace::LibraryEntry& entry, std::vector<workspace::Draft>& drafts) const;
    void refresh();
    void choose(const QModelIndex& index);

    DesignSession& session_;
    std::vector<Row> rows_;
};

} // namespace gb::ui
