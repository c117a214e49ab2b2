#include "ui/review/notes/bookmarks_panel.h"

#include "core/research/conversation/message.h"
#include "ui/widgets/confirmation.h"
#include "ui/widgets/content_slot.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace gb::ui {
namespace {

using workspace::RunNotes;
using Entry = std::variant<RunNotes::Bookmark, RunNotes::Checkpoint>;

enum BookmarkColumn : int { Time, Words };

engine::Tick tickOf(const Entry& entry) {
    return std::visit([](const auto& each) { return each.tick; }, entry);
}

template <typename AnyEntry>
auto& wordsOf(AnyEntry& entry) {
    auto* bookmark = std::get_if<RunNotes::Bookmark>(&entry);
    return bookmark != nullptr ? bookmark->note : std::get<RunNotes::Checkpoint>(entry).name;
}

void takeOut(RunNotes& notes, const Entry& entry) {
    if (const auto* bookmark = std::get_if<RunNotes::Bookmark>(&entry)) {
        std::erase(notes.bookmarks, *bookmark);
    } else {
        std::erase(notes.checkpoints, std::get<RunNotes::Checkpoint>(entry));
    }
}

void putIn(RunNotes& notes, const Entry& entry) {
    takeOut(notes, entry);
    std::visit([&notes](const auto& each) { notes.add(each); }, entry);
}

} // namespace

BookmarksPanel::BookmarksPanel(RunCursor& cursor, RunKeeper& keeper, QWidget* view)
    : addBookmark(makeAction(view, {"addBookmark", tr("Bookmark this tick"), tr("Ctrl+B"), "bookmark"},
                             [this] { add(Bookmark{cursor_.tick(), cursor_.symbol()}); })),
      addCheckpoint(makeAction(view, {"addCheckpoint", tr("Name a checkpoint here"), tr("Ctrl+K"), "flag"},
                               [this] {
                                   const QString name = tr("Tick %1").arg(research::numberOf(cursor_.tick()));
                                   add(Checkpoint{cursor_.tick(), name.toStdString()});
                               })),
      cursor_(cursor),
      keeper_(keeper),
      note_(new QLineEdit),
      list_(new QTreeWidget),
      slot_(new ContentSlot(list_)),
      remove_(makeAction(this, {"removeBookmark", tr("Delete the selected one"), {}, "draw-delete"},
                         [this] { removeCurrent(); })) {
    note_->setObjectName(QStringLiteral("bookmarkNote"));
    note_->setPlaceholderText(tr("A note on this tick"));
    note_->setAccessibleName(note_->placeholderText());
    list_->setObjectName(QStringLiteral("bookmarkList"));
    list_->setAccessibleName(tr("Bookmarks and checkpoints"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->header()->setSectionResizeMode(Time, QHeaderView::ResizeToContents);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 5, 6, 4);
    row->setSpacing(2);
    row->addWidget(note_, 1);
    for (QAction* action : {addBookmark, addCheckpoint, remove_}) {
        action->setEnabled(false);
        row->addWidget(makeButton(action, "quiet"));
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(slot_, 1);

    connect(note_, &QLineEdit::returnPressed, addBookmark, &QAction::trigger);
    connect(list_, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item) { goTo(entryOf(item)); });
    connect(list_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) { goTo(entryOf(item)); });
    connect(list_, &QTreeWidget::itemDoubleClicked, this,
            [this](QTreeWidgetItem* item) { list_->editItem(item, Words); });
    connect(list_, &QTreeWidget::itemChanged, this, &BookmarksPanel::rename);
    connect(list_, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* item) { remove_->setEnabled(item != nullptr); });
    connect(list_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, &BookmarksPanel::fill,
            Qt::QueuedConnection);
    connect(&keeper, &RunKeeper::notesChanged, this, &BookmarksPanel::fill);
    fill();
}

void BookmarksPanel::restyle(const DisplayZone& zone) {
    zone_ = zone;
    const QSignalBlocker quiet(list_);
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        list_->topLevelItem(row)->setText(Time, zone_.text(cursor_.ticker().timeOf(tickOf(entries_[row]))));
    }
}

void BookmarksPanel::finishEditing() {
    if (QLineEdit* open = editor()) {
        emit list_->itemDelegate()->commitData(open);
        emit list_->itemDelegate()->closeEditor(open);
    }
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

QLineEdit* BookmarksPanel::editor() const {
    return qobject_cast<QLineEdit*>(list_->indexWidget(list_->currentIndex().siblingAtColumn(Words)));
}

void BookmarksPanel::keyPressEvent(QKeyEvent* event) {
    if (list_->hasFocus() && event->key() == Qt::Key_Delete) {
        remove_->trigger();
    } else if (list_->hasFocus() && event->key() == Qt::Key_F2) {
        list_->editItem(list_->currentItem(), Words);
    } else {
        event->ignore();
    }
}

void BookmarksPanel::add(const Entry& entry) {
    finishEditing();
    Entry added = entry;
    const QString typed = note_->text().trimmed();
    if (!typed.isEmpty()) {
        wordsOf(added) = typed.toStdString();
    }
    note_->clear();
    cursor_.pause();
    keeper_.edit([added](RunNotes& notes) { putIn(notes, added); });
    emit wanted();
    list_->setCurrentItem(list_->topLevelItem(static_cast<int>(std::ranges::find(entries_, added) - entries_.begin())));
    if (typed.isEmpty()) {
        list_->editItem(list_->currentItem(), Words);
    }
}

void BookmarksPanel::fill() {
    if (editor() != nullptr) {
        return; // Another reviewer's notes must not take away what is being typed.
    }
    const RunNotes& notes = keeper_.notes();
    list_->clear();
    entries_.assign(notes.bookmarks.begin(), notes.bookmarks.end());
    entries_.insert(entries_.end(), notes.checkpoints.begin(), notes.checkpoints.end());
    std::ranges::stable_sort(entries_, {}, tickOf);
    for (const Entry& entry : entries_) {
        const bool isBookmark = std::holds_alternative<Bookmark>(entry);
        auto* item = new QTreeWidgetItem({QString(), toQt(wordsOf(entry))});
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setIcon(Time, isBookmark ? themedIcon(QStringLiteral("bookmark"), Tone::Warning)
                                       : themedIcon(QStringLiteral("flag"), Tone::Accent));
        item->setToolTip(Time, isBookmark ? tr("Go to this bookmark") : tr("Replay from this checkpoint"));
        item->setToolTip(Words, tipText(item->text(Words)));
        list_->addTopLevelItem(item);
    }
    restyle(zone_);
    for (QAction* action : {addBookmark, addCheckpoint}) {
        action->setEnabled(cursor_.run() != nullptr);
    }
    if (entries_.empty()) {
        slot_->showHint(tr("Bookmarks and their notes are saved in the run's file, for the next reviewer."),
                        addBookmark);
    } else {
        slot_->showContent();
    }
}

void BookmarksPanel::goTo(const Entry& entry) {
    if (const auto* bookmark = std::get_if<Bookmark>(&entry)) {
        cursor_.inspect(bookmark->tick, bookmark->symbol);
    } else {
        cursor_.seek(tickOf(entry));
    }
}

void BookmarksPanel::rename(QTreeWidgetItem* item) {
    const Entry before = entryOf(item);
    Entry after = before;
    if (const QString typed = item->text(Words).trimmed();
        !typed.isEmpty() || std::holds_alternative<Bookmark>(after)) {
        wordsOf(after) = typed.toStdString();
    }
    // The edit refills the list, which must not happen under its editor.
    const auto apply = [this, before, after, run = cursor_.run()] {
        if (run == cursor_.run()) {
            keeper_.edit([before, after](RunNotes& notes) {
                takeOut(notes, before);
                putIn(notes, after);
            });
        }
    };
    QMetaObject::invokeMethod(this, apply, Qt::QueuedConnection);
}

void BookmarksPanel::removeCurrent() {
    const Entry entry = entryOf(list_->currentItem());
    const auto remove = [this, entry] { keeper_.edit([entry](RunNotes& notes) { takeOut(notes, entry); }); };
    if (wordsOf(entry).empty()) {
        remove();
    } else {
        askToConfirm(this,
                     {tr("Delete the note"), tr("“%1” will be deleted from the run's file.").arg(toQt(wordsOf(entry))),
                      tr("Delete")},
                     remove);
    }
}

const BookmarksPanel::Entry& BookmarksPanel::entryOf(QTreeWidgetItem* item) const {
    return entries_[list_->indexOfTopLevelItem(item)];
}

} // namespace gb::ui
