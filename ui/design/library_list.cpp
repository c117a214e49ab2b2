#include "ui/design/library_list.h"

#include "core/workspace/examples.h"
#include "ui/design/two_line_delegate.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/figures.h"

namespace gb::ui {
namespace {

using workspace::Draft;
using workspace::LibraryEntry;

QString fileName(const std::string& path) {
    return toQt(path).section(u'/', -1);
}

} // namespace

LibraryList::LibraryList(DesignSession& session) : session_(session) {
    setObjectName(QStringLiteral("libraryList"));
    setAccessibleName(tr("Playbooks"));
    setContextMenuPolicy(Qt::ActionsContextMenu);
    TwoLineDelegate::installIn(this);
    connect(this, &QListWidget::pressed, this, &LibraryList::choose);
    connect(this, &QListWidget::activated, this, &LibraryList::choose);
    connect(&session, &DesignSession::changed, this, &LibraryList::refresh);
}

QString LibraryList::titleOf(const std::string& name, const std::string& linkedPath) {
    const QString title = toQt(name).left(200).simplified();
    return !title.isEmpty() ? title : !linkedPath.empty() ? fileName(linkedPath) : tr("Untitled");
}

/// It takes the entry's first draft out of `drafts`.
LibraryList::Row LibraryList::entryRow(const LibraryEntry& entry, std::vector<Draft>& drafts) const {
    Draft draft{.key = entry.key, .name = entry.name};
    if (const auto own = std::ranges::find(drafts, entry.key, &Draft::key); own != drafts.end()) {
        draft = std::move(*own);
        drafts.erase(own);
    }
    return {{draft.id, entry.key},
            titleOf(draft.name, entry.linkedPath),
            dotted({entry.isRulebook ? tr("rulebook") : QString(), tr("v%1").arg(entry.version),
                    draft.isEdited() ? tr("edited") : QString(), fileName(entry.linkedPath)}),
            toQt(entry.linkedPath),
            session_.isOpen() && draft.id == session_.draft().id};
}

std::vector<LibraryList::Row> LibraryList::listRows() const {
    const Draft& open = session_.draft();
    const bool isPlainExample = !session_.example().empty() && !open.isEdited();
    std::vector<Draft> drafts = session_.keeper().drafts();
    if (session_.isOpen() && !open.isEdited() && !isPlainExample) {
        drafts.insert(drafts.begin(), open);
    }
    std::vector<Row> rows;
    for (const LibraryEntry& entry : session_.library()) {
        rows.push_back(entryRow(entry, drafts));
    }
    // By the saved name, so that a row stays in its place while it is renamed or saved.
    const auto savedName = [this](const Row& row) {
        const LibraryEntry& entry = *std::ranges::find(session_.library(), row.place.key, &LibraryEntry::key);
        return std::pair(titleOf(entry.name, entry.linkedPath).toCaseFolded(), entry.key);
    };
    std::ranges::sort(rows, {}, savedName);
    for (const Draft& draft : drafts) {
        const QString state = !draft.isEdited() ? QString()
                              : std::ranges::count(session_.library(), draft.key, &LibraryEntry::key) > 0
                                  ? tr("edited in another window")
                                  : tr("not saved");
        rows.insert(rows.begin(), {{draft.id, 0, draft.linkedPath},
                                   titleOf(draft.name, draft.linkedPath),
                                   dotted({state, fileName(draft.linkedPath)}),
                                   toQt(draft.linkedPath),
                                   draft.id == open.id});
    }
    const auto addExamples = [&](const std::vector<workspace::Example>& examples, const QString& detail) {
        for (const workspace::Example& example : examples) {
            rows.push_back({{.path = example.path},
                            toQt(example.name),
                            detail,
                            toQt(example.description),
                            isPlainExample && session_.example() == example.path});
        }
    };
    addExamples(workspace::examples(), tr("example"));
    addExamples(workspace::exampleRulebooks(), tr("rulebook · example"));
    return rows;
}

void LibraryList::refresh() {
    if (std::vector<Row> rows = listRows(); rows != rows_) {
        rows_ = std::move(rows);
        while (count() > std::ssize(rows_)) {
            delete takeItem(count() - 1);
        }
        for (int index = 0; index < std::ssize(rows_); ++index) {
            const Row& row = rows_[index];
            QListWidgetItem* shown = index < count() ? item(index) : new QListWidgetItem(this);
            shown->setText(row.title);
            shown->setData(TwoLineDelegate::detailRole, row.detail);
            shown->setToolTip(tipText((row.title + u'\n' + row.tip).trimmed()));
        }
    }
    const auto open = std::ranges::find_if(rows_, &Row::isOpen);
    setCurrentRow(open == rows_.end() ? -1 : static_cast<int>(open - rows_.begin()));
}

void LibraryList::choose(const QModelIndex& index) {
    if (const Row row = rows_[index.row()]; !row.isOpen) {
        session_.open(row.place);
    }
}

} // namespace gb::ui
