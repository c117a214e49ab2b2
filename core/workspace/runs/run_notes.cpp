#include "core/workspace/runs/run_notes.h"

namespace gb::workspace {
namespace {

template <typename Note>
void insertByTick(std::vector<Note>& notes, Note note) {
    const auto place = std::ranges::upper_bound(notes, note.tick, {}, &Note::tick);
    notes.insert(place, std::move(note));
}

} // namespace

void RunNotes::add(Bookmark bookmark) {
    insertByTick(bookmarks, std::move(bookmark));
}

void RunNotes::add(Checkpoint checkpoint) {
    std::erase_if(checkpoints, [&](const Checkpoint& each) { return each.name == checkpoint.name; });
    insertByTick(checkpoints, std::move(checkpoint));
}

} // namespace gb::workspace
