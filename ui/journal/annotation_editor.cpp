#include "ui/journal/annotation_editor.h"

#include "core/base/strings.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace gb::ui {
namespace {
constexpr int typingPauseMilliseconds = 400;
constexpr int noteRetryMilliseconds = 5'000;
} // namespace

AnnotationEditor::AnnotationEditor(const Shell& shell, workspace::Journal& journal)
    : editNote(makeAction(this, {"editNote", tr("Write a note"), tr("Ctrl+N")}, [this] { note_->setFocus(); })),
      editTags(makeAction(this, {"editTags", tr("Edit the tags"), tr("Ctrl+T")}, [this] { tags_->setFocus(); })),
      shell_(shell),
      journal_(journal),
      tags_(new QLineEdit),
      note_(new QPlainTextEdit),
      state_(makeLabel({}, Tone::Dim, scaledFont(0.92))) {
    tags_->setObjectName(QStringLiteral("journalTags"));
    tags_->setAccessibleName(tr("Tags"));
    tags_->setPlaceholderText(tr("Tags, with commas between"));
    note_->setObjectName(QStringLiteral("journalNote"));
    note_->setAccessibleName(tr("Note"));
    note_->setPlaceholderText(tr("A note on this trade"));
    note_->setTabChangesFocus(true);
    note_->setFixedHeight(4 * fontMetrics().lineSpacing() + 14);
    state_->setObjectName(QStringLiteral("journalSaveState"));
    auto* top = new QHBoxLayout;
    top->addWidget(tags_, 1);
    top->addWidget(state_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 10, 6);
    column->addLayout(top);
    column->addWidget(note_);
    state_->hide();

    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &AnnotationEditor::saveNow);
    connect(note_, &QPlainTextEdit::textChanged, this, [this] {
        currentEdit().note = note_->toPlainText().toStdString();
        noteEdit();
    });
    connect(tags_, &QLineEdit::textEdited, this, [this](const QString& typed) {
        currentEdit().tags = workspace::parseTags(typed.toStdString());
        noteEdit();
    });
    connect(tags_, &QLineEdit::editingFinished, this, &AnnotationEditor::tagsSettled);
    showEntry(nullptr);
}

void AnnotationEditor::showEntry(const journal::Entry* entry) {
    const auto key = entry != nullptr ? std::optional(entry->key) : std::nullopt;
    const bool another = std::exchange(entry_, key) != key;
    run_ = entry != nullptr ? entry->run : std::nullopt;
    const workspace::Annotation annotation = entry != nullptr ? journal_.annotationOf(*entry) : workspace::Annotation();
    // Setting the same text again would move the cursor under the user's hands.
    if (another || note_->toPlainText().toStdString() != annotation.note) {
        const QSignalBlocker quiet(note_);
        note_->setPlainText(toQt(annotation.note));
    }
    if (another || workspace::parseTags(tags_->text().toStdString()) != annotation.tags) {
        tags_->setText(toQt(joined(annotation.tags)));
    }
    if (another) {
        state_->setVisible(hasUnsaved());
    }
    setEnabled(entry != nullptr);
    editNote->setEnabled(entry != nullptr);
    editTags->setEnabled(entry != nullptr);
}

AnnotationEditor::Edit& AnnotationEditor::currentEdit() {
    return unsaved_.try_emplace(entry_.value(), Edit{run_}).first->second;
}

void AnnotationEditor::noteEdit() {
    restoreUnsaved();
    state_->setText(tr("Saving…"));
    setTone(state_, Tone::Dim);
    state_->show();
    // It is not put off by more typing, so a crash costs a moment's words at most.
    if (!pause_.isActive() || pause_.remainingTime() > typingPauseMilliseconds) {
        pause_.start(typingPauseMilliseconds);
    }
    emit edited();
}

void AnnotationEditor::restoreUnsaved() {
    for (const auto& [entry, edit] : unsaved_) {
        workspace::Annotation& annotation = journal_.annotations[entry];
        annotation = {edit.note.value_or(annotation.note), edit.tags.value_or(annotation.tags)};
    }
}

void AnnotationEditor::forgetDeleted(const std::vector<workspace::KeptRun>& runs) {
    std::erase_if(unsaved_, [&runs](const auto& each) {
        return each.second.run && std::ranges::find(runs, *each.second.run, &workspace::KeptRun::key) == runs.end();
    });
    if (unsaved_.empty()) {
        emit saved();
    }
}

void AnnotationEditor::saveNow() {
    pause_.stop();
    for (const auto& unsaved : unsaved_) {
        const auto write = [folder = shell_.preferences.workspaceFolder(), unsaved] {
            const auto& [entry, edit] = unsaved;
            const Result<void> noted = edit.note ? workspace::saveNote(folder, entry, *edit.note) : Result<void>();
            return noted && edit.tags ? workspace::saveTags(folder, entry, *edit.tags) : noted;
        };
        shell_.jobs.storage().add(this, write, [this, unsaved](const Result<void>& result) {
            finishSave(unsaved.first, unsaved.second, result);
        });
    }
}

void AnnotationEditor::finishSave(std::int64_t entry, const Edit& sent, const Result<void>& result) {
    const auto latest = unsaved_.find(entry);
    if (latest == unsaved_.end()) {
        return;
    }
    if (!result) {
        state_->setText(tr("Not saved"));
        setTone(state_, Tone::Down);
        state_->show();
        pause_.start(noteRetryMilliseconds);
        emit failed(result.error());
        return;
    }
    if (latest->second == sent) {
        unsaved_.erase(latest);
    }
    if (unsaved_.empty()) {
        state_->setText(tr("Saved"));
        setTone(state_, Tone::Dim);
        emit saved();
    }
}

} // namespace gb::ui
