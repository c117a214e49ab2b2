#pragma once

#include "ui/review/notes/run_keeper.h"
#include "ui/review/replay/run_cursor.h"
#include "ui/shell/zone_picker.h"

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace gb::ui {

class ContentSlot;

/// A run's bookmarks, which lead to a tick, and its named checkpoints, from which a replay goes on.
class BookmarksPanel : public QWidget {
    Q_OBJECT

public:
    /// The shortcuts work in `view`.
    BookmarksPanel(RunCursor& cursor, RunKeeper& keeper, QWidget* view);

    void restyle(const DisplayZone& zone);
    /// Saves the words that are being typed into a row.
    void finishEditing();

    QAction* const addBookmark;
    QAction* const addCheckpoint;

signals:
    /// Something was added, so the panel should be in sight.
    void wanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    using Bookmark = workspace::RunNotes::Bookmark;
    using Checkpoint = workspace::RunNotes::Checkpoint;
    using Entry = std::variant<Bookmark, Checkpoint>;

    void add(const Entry& entry);
    void fill();
    [[nodiscard]] QLineEdit* editor() const;
    void goTo(const Entry& entry);
    void rename(QTreeWidgetItem* item);
    void removeCurrent();
    [[nodiscard]] const Entry& entryOf(QTreeWidgetItem* item) const;

    RunCursor& cursor_;
    RunKeeper& keeper_;
    DisplayZone zone_;
    QLineEdit* note_;
    QTreeWidget* list_;
    ContentSlot* slot_;
    QAction* remove_;
    std::vector<Entry> entries_;
};

} // namespace gb::ui
