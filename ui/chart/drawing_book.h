#pragma once

#include "core/workspace/stored/drawings.h"

#include <QObject>

#include <map>
#include <memory>
#include <optional>

namespace gb::ui {

class JobBar;
class Preferences;

/// Adds a drawing, removes one, or replaces one with another.
struct DrawingChange {
    std::optional<workspace::Drawing> removed;
    std::optional<workspace::Drawing> added;

    [[nodiscard]] DrawingChange reversed() const { return {added, removed}; }
    void applyTo(std::vector<workspace::Drawing>& drawings) const;
};

/// Every symbol's drawings, shared by all the charts of a window. A change shows at once, and is saved by applying it
/// to what the workspace holds at that moment. So what could not be read, or another window added, is never replaced.
class DrawingBook : public QObject {
    Q_OBJECT

public:
    struct Page {
        std::vector<workspace::Drawing> drawings;
        std::optional<Problem> problem; ///< Why the last read or save failed.
        bool unsaved = false;
    };

    static DrawingBook& of(const Preferences& preferences, JobBar& jobs);

    [[nodiscard]] const Page& page(const QString& symbol) { return entries_[symbol].page; }
    void change(const QString& symbol, const DrawingChange& change);
    /// Reads the symbol's drawings, and saves the changes that could not be saved before.
    void refresh(const QString& symbol) { store(symbol, std::nullopt); }

signals:
    void changed(const QString& symbol);

private:
    struct Entry {
        Page page;
        int jobs = 0;
        /// Changes that are not saved yet. Only the storage thread touches them, so quitting cannot strand one.
        std::shared_ptr<std::vector<DrawingChange>> backlog = std::make_shared<std::vector<DrawingChange>>();
    };

    DrawingBook(const Preferences& preferences, JobBar& jobs);
    void store(const QString& symbol, const std::optional<DrawingChange>& change);

    JobBar& jobs_;
    std::string folder_;
    std::map<QString, Entry> entries_;
};

} // namespace gb::ui
