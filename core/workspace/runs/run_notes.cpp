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

bool RunNotes::fit(engine::Tick ticks, std::size_t symbols) const {
    const auto inRun = [ticks](const auto& note) { return note.tick >= 0 && note.tick < ticks; };
    return std::ranges::all_of(checkpoints, inRun) &&
           std::ranges::all_of(bookmarks, [&](const Bookmark& each) { return inRun(each) && each.symbol < symbols; });
}

} // namespace gb::workspace
