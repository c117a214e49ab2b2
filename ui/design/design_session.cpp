#include "ui/design/design_session.h"

#include "core/workspace/design/editing.h"
#include "core/workspace/examples.h"
#include "core/workspace/exports.h"
#include "ui/design/playbook_document.h"
#include "ui/widgets/controls.h"

#include <QDateTime>

namespace gb::ui {

using workspace::Draft;
using workspace::LibraryEntry;

DesignSession::DesignSession(PlaybookDocument& document, std::string workspaceFolder, workspace::JobQueue& storage)
    : document_(document), folder_(std::move(workspaceFolder)), storage_(storage), keeper_(folder_, storage) {
    connect(&document, &PlaybookDocument::textChanged, this, &DesignSession::noteEdit);
    connect(&watch_, &FileWatch::touched, this, [this] { inTurn([this] { checkFile(); }); });
    connect(&keeper_, &DraftKeeper::troubleChanged, this, &DesignSession::changed);
    connect(&keeper_, &DraftKeeper::recoveryRefused, this,
            [this](const Problem& problem) { emit failed(tr("Some unsaved work was not recovered."), problem); });
}

void DesignSession::inTurn(std::function<void()> command) {
    commands_.push_back(std::move(command));
    takeTurns();
}

void DesignSession::takeTurns() {
    while (storing_ == 0 && !commands_.empty()) {
        const auto command = std::move(commands_.front());
        commands_.pop_front();
        command();
    }
}

bool DesignSession::isRulebook() const {
    return document_.isRulebook();
}

PlaybookPlace DesignSession::place() const {
    return {open_.id, open_.key, example_.empty() ? open_.linkedPath : example_};
}

const LibraryEntry* DesignSession::entry() const {
    const auto found = std::ranges::find(library_, open_.key, &LibraryEntry::key);
    return found == library_.end() ? nullptr : &*found;
}

void DesignSession::noteEdit() {
    if (open_.text != document_.text()) {
        open_.text = document_.text();
        open_.editedAtMilliseconds = QDateTime::currentMSecsSinceEpoch();
    }
    if (document_.parses()) {
        open_.name = document_.asRead()->name;
    }
    if (!isOpen()) {
        open_.id = workspace::newDraftId();
    }
    keeper_.update(open_);
    emit changed();
}

void DesignSession::listAll() {
    keeper_.recover();
    store(
        tr("The library could not be read."), [folder = folder_] { return workspace::listLibrary(folder); },
        [this](const std::vector<LibraryEntry>& library) { library_ = library; });
}

void DesignSession::refresh() {
    inTurn([this] { listAll(); });
    inTurn([this] { checkFile(); });
}

void DesignSession::resume(const PlaybookPlace& last, std::int64_t leftAtMilliseconds) {
    inTurn([this, last, leftAtMilliseconds] {
        const std::vector<Draft>& drafts = keeper_.drafts();
        const auto newest = std::ranges::max_element(drafts, {}, &Draft::editedAtMilliseconds);
        if (isOpen()) {
            return;
        }
        if (newest != drafts.end() && newest->editedAtMilliseconds > leftAtMilliseconds) {
            show(*newest);
            emit announced(tr("Your unsaved edits were recovered."));
        } else if (std::ranges::count(drafts, last.draftId, &Draft::id) > 0 ||
                   std::ranges::count(library_, last.key, &LibraryEntry::key) > 0) {
            load(last);
        } else if (!last.path.empty()) {
            load({.path = last.path});
        }
    });
    inTurn([this] { showFirst(); });
}

void DesignSession::showFirst() {
    if (!isOpen()) {
        load(library_.empty() ? PlaybookPlace{.path = workspace::examples().front().path}
                              : PlaybookPlace{.key = library_.front().key});
    }
}

void DesignSession::open(const PlaybookPlace& place) {
    inTurn([this, place] { load(place); });
}

void DesignSession::load(const PlaybookPlace& place) {
    document_.flush();
    const std::vector<Draft>& drafts = keeper_.drafts();
    if (const auto draft = std::ranges::find(drafts, place.draftId, &Draft::id); draft != drafts.end()) {
        show(*draft);
        return;
    }
    const auto read = [folder = folder_, place] {
        return place.key != 0 ? workspace::openEntry(folder, place.key) : workspace::openFile(folder, place.path);
    };
    store(tr("The playbook could not be opened."), read, [this, place](const Draft& saved) {
        const auto isSame = [&saved](const Draft& other) {
            return (saved.key != 0 && other.key == saved.key) ||
                   (!saved.linkedPath.empty() && other.linkedPath == saved.linkedPath);
        };
        document_.flush();
        const auto edited = std::ranges::find_if(keeper_.drafts(), isSame);
        show(isSame(open_)                      ? open_
             : edited != keeper_.drafts().end() ? *edited
                                                : saved,
             place.path.starts_with(':') ? place.path : std::string());
    });
}

void DesignSession::show(Draft draft, std::string example) {
    if (draft.id != open_.id) {
        open_ = std::move(draft);
        example_ = std::move(example);
        fileState_ = FileState::InStep;
        watch_.watch(toQt(open_.linkedPath));
        document_.reset(open_.text, open_.linkedPath, open_.base);
        emit opened();
    }
    checkFile();
}

std::string DesignSession::freeName(const std::string& wanted) const {
    std::string name = wanted;
    // A playbook keeps its id when it is renamed, and chats, journals and arming go by that.
    const auto takes = [&name](const LibraryEntry& each) {
        return each.name == name || each.id == workspace::idFor(name);
    };
    for (int number = 2; std::ranges::any_of(library_, takes); ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

void DesignSession::add(const std::string& text, const QString& note) {
    document_.flush();
    show({.id = workspace::newDraftId(), .text = text, .editedAtMilliseconds = QDateTime::currentMSecsSinceEpoch()});
    keepVersion(text, note, [this, text] { setBase(text); });
}

void DesignSession::createBlank() {
    inTurn([this] { add(workspace::blankPlaybook(freeName(tr("New playbook").toStdString())), tr("Created")); });
}

void DesignSession::createBlankRulebook() {
    inTurn([this] { add(workspace::blankRulebook(freeName(tr("New rulebook").toStdString())), tr("Created")); });
}

void DesignSession::createFrom(const std::string& path) {
    const QString note =
        path.starts_with(':') ? tr("From the example") : tr("Imported from %1").arg(toQt(path).section(u'/', -1));
    inTurn([this, path, note] {
        store(
            tr("The playbook could not be imported."), [path] { return workspace::readPlaybookText(path); },
            [this, note, path](const std::string& text) {
                const auto example = std::ranges::find(workspace::examples(), path, &workspace::Example::path);
                const bool isRepeat = example != workspace::examples().end() &&
                                      std::ranges::count(library_, example->id, &LibraryEntry::id) > 0;
                add(isRepeat ? workspace::renamedPlaybook(text, freeName(example->name)) : text, note);
            });
    });
}

void DesignSession::duplicate() {
    inTurn([this] {
        document_.flush();
        const QString name = toQt(open_.name);
        add(workspace::renamedPlaybook(open_.text, freeName(tr("%1 copy").arg(name).trimmed().toStdString())),
            tr("Copied from %1").arg(name));
    });
}

void DesignSession::keepVersion(const std::string& text, const QString& note, const std::function<void()>& kept) {
    const auto write = [folder = folder_, draft = open_, text, note] {
        return workspace::keepVersion(folder, draft, text, note.toStdString());
    };
    store(tr("No version was added to the library."), write, [this, kept](const LibraryEntry& saved) {
        std::erase_if(library_,
                      [&](const LibraryEntry& each) { return each.key == saved.key || each.key == open_.key; });
        library_.insert(library_.begin(), saved);
        open_.key = saved.key;
        example_.clear();
        keeper_.update(open_);
        if (kept) {
            kept();
        }
    });
}

void DesignSession::setBase(const std::string& text) {
    open_.base = text;
    fileState_ = FileState::InStep;
    keeper_.update(open_);
    keeper_.writeNow();
    emit changed();
}

void DesignSession::replaceText(const QString& stepName, const std::string& text) {
    document_.replace(stepName, {0, document_.text().size()}, text);
}

void DesignSession::save() {
    inTurn([this] {
        document_.flush();
        document_.endMerging();
        const std::string text = open_.text;
        const auto conclude = [this, text] {
            setBase(text);
            QString message = tr("Saved as version %1.").arg(entry()->version);
            const auto namesake = std::ranges::find_if(library_, [own = entry()](const LibraryEntry& each) {
                return each.key != own->key && each.id == own->id && !each.id.empty();
            });
            if (namesake != library_.end()) {
                message += u' ' + tr("“%1” has the same id, so the two share a chat and a journal.")
                                      .arg(toQt(namesake->name).left(60).simplified());
            }
            emit announced(message);
            emit saved();
        };
        if (open_.linkedPath.empty()) {
            keepVersion(text, {}, conclude);
            return;
        }
        store(
            tr("Nothing was saved. To save in the library alone, choose Unlink from the file."),
            [draft = open_] { return workspace::writeLinkedFile(draft); },
            [this, text, conclude](bool written) {
                if (written) {
                    keepVersion(text, {}, conclude);
                    setBase(text);
                } else {
                    emit announced(tr("Not saved: the file has changed on disk."));
                    checkFile();
                }
            });
    });
}

void DesignSession::exportTo(const std::string& path) {
    inTurn([this, path] {
        document_.flush();
        store(
            tr("Nothing was exported."), [path, text = open_.text] { return workspace::saveFile(path, text); },
            [this, path] { emit announced(tr("Exported to %1").arg(toQt(path))); });
    });
}

void DesignSession::remove(const std::string& draftId) {
    inTurn([this, draftId] {
        if (draftId != open_.id) {
            return;
        }
        const auto erase = [folder = folder_, key = entry() != nullptr ? open_.key : 0] {
            return key == 0 ? Result<void>() : workspace::deleteLibraryEntry(folder, key);
        };
        store(tr("Nothing was deleted."), erase, [this] {
            document_.flush();
            keeper_.forget(open_.id);
            keeper_.writeNow();
            std::erase_if(library_, [this](const LibraryEntry& each) { return each.key == open_.key; });
            open_ = {};
            showFirst();
        });
    });
}

void DesignSession::discardEdits() {
    inTurn([this] {
        document_.flush();
        replaceText(tr("Discard the edits"), open_.base);
        emit announced(tr("The edits were discarded. Undo brings them back."));
    });
}

void DesignSession::restore(const QString& stepName, std::string text) {
    inTurn([this, stepName, text = std::move(text)] {
        document_.flush();
        if (!open_.isEdited() || open_.text == text) {
            replaceText(stepName, text);
            return;
        }
        keepVersion(open_.text, tr("Unsaved edits, set aside"), [this, stepName, text, aside = open_.text] {
            replaceText(stepName, text);
            if (open_.linkedPath.empty()) {
                setBase(aside);
            }
        });
    });
}

} // namespace gb::ui
