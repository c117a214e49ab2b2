#include "ui/chart/drawing_book.h"

#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"

namespace gb::ui {
namespace {

using Drawings = std::vector<workspace::Drawing>;

Result<Drawings> loadAndApply(const std::string& folder, const std::string& symbol,
                              std::vector<DrawingChange>& backlog) {
    auto drawings = workspace::loadDrawings(folder, symbol);
    if (!drawings || backlog.empty()) {
        return drawings;
    }
    for (const DrawingChange& change : backlog) {
        change.applyTo(*drawings);
    }
    if (const auto saved = workspace::replaceDrawings(folder, symbol, *drawings); !saved) {
        return fail(saved.error());
    }
    backlog.clear();
    return drawings;
}

} // namespace

void DrawingChange::applyTo(Drawings& drawings) const {
    auto place = std::ranges::find(drawings, removed);
    if (place != drawings.end()) {
        place = drawings.erase(place);
    }
    if (added) {
        drawings.insert(place, *added);
    }
}

DrawingBook& DrawingBook::of(const Preferences& preferences, JobBar& jobs) {
    auto* book = jobs.findChild<DrawingBook*>();
    return book != nullptr ? *book : *new DrawingBook(preferences, jobs);
}

DrawingBook::DrawingBook(const Preferences& preferences, JobBar& jobs)
    : QObject(&jobs), jobs_(jobs), folder_(preferences.workspaceFolder()) {}

void DrawingBook::change(const QString& symbol, const DrawingChange& change) {
    Page& page = entries_[symbol].page;
    change.applyTo(page.drawings);
    page.unsaved = true;
    store(symbol, change);
    emit changed(symbol);
}

void DrawingBook::store(const QString& symbol, const std::optional<DrawingChange>& change) {
    Entry& entry = entries_[symbol];
    ++entry.jobs;
    const auto work = [folder = folder_, name = symbol.toStdString(), backlog = entry.backlog, change] {
        if (change) {
            backlog->push_back(*change);
        }
        return loadAndApply(folder, name, *backlog);
    };
    jobs_.storage().add(this, work, [this, symbol, &entry](Result<Drawings> stored) {
        if (--entry.jobs > 0) {
            return;
        }
        if (stored) {
            entry.page = {std::move(*stored)};
        } else {
            entry.page.problem = stored.error();
        }
        emit changed(symbol);
    });
}

} // namespace gb::ui
