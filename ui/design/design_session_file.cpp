#include "core/workspace/design/editing.h"
#include "ui/design/design_session.h"
#include "ui/design/playbook_document.h"

// How a session keeps in step with the linked file.
namespace gb::ui {

void DesignSession::checkFile() {
    if (!open_.linkedPath.empty()) {
        store(
            tr("The linked file could not be read."),
            [path = open_.linkedPath] { return workspace::readLinkedFile(path); },
            [this](const std::optional<std::string>& text) { meetFile(text); });
    }
}

void DesignSession::meetFile(const std::optional<std::string>& text) {
    if (!text) {
        // With no version in the library this is the last copy, so it counts as unsaved.
        if (entry() == nullptr && !open_.isEdited()) {
            setBase({});
        }
        fileState_ = FileState::Missing;
        return;
    }
    if (*text == open_.base) {
        fileState_ = FileState::InStep;
        return;
    }
    document_.flush();
    if (!open_.isEdited() || *text == open_.text) {
        if (entry() != nullptr) {
            keepVersion(*text, tr("Changed on disk"));
        }
        if (*text != open_.text) {
            replaceText(tr("Reload the file"), *text);
            emit announced(tr("The file changed on disk and was reloaded. Undo brings back the text before."));
        }
        setBase(*text);
    } else if (fileState_ != FileState::Conflict || *text != fileText_) {
        fileState_ = FileState::Conflict;
        fileText_ = *text;
        keepVersion(*text, tr("Changed on disk"));
    }
}

void DesignSession::keepEdits() {
    inTurn([this] {
        if (fileState_ == FileState::Conflict) {
            keepVersion(fileText_, tr("Changed on disk"), [this] { setBase(fileText_); });
        }
    });
}

void DesignSession::useFile() {
    inTurn([this] {
        if (fileState_ != FileState::Conflict) {
            return;
        }
        document_.flush();
        keepVersion(open_.text, tr("Unsaved edits, set aside"), [this] {
            replaceText(tr("Use the file's text"), fileText_);
            setBase(fileText_);
            keepVersion(fileText_, tr("Changed on disk"));
        });
    });
}

void DesignSession::unlink() {
    const auto endLink = [this](const std::string& saved) {
        store(
            tr("The file is still linked."),
            [folder = folder_, key = open_.key] { return workspace::linkLibraryEntry(folder, key, {}); },
            [this, saved](const workspace::LibraryEntry& unlinked) {
                *std::ranges::find(library_, unlinked.key, &workspace::LibraryEntry::key) = unlinked;
                open_.linkedPath.clear();
                watch_.watch({});
                setBase(saved);
            });
    };
    inTurn([this, endLink] {
        const std::string saved = open_.base.empty() ? open_.text : open_.base;
        keepVersion(saved, {}, [endLink, saved] { endLink(saved); });
    });
}

} // namespace gb::ui
