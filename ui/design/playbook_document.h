#pragma once

#include "core/document/edit.h"
#include "core/document/splice.h"
#include "core/playbook/load.h"
#include "core/workspace/design/measurements.h"

#include <QObject>

#include <functional>

class QUndoStack;

namespace gb::rulebook {
struct Rulebook;
}

namespace gb::ui {

struct EditOptions {
    /// Successive edits with the same key, such as a spin box's pointer, are one undo step.
    std::string mergeKey;
    /// What to select afterwards. Undoing selects what was selected before.
    std::optional<std::string> select;
    /// Passed on with the signals, so that a panel can tell its own changes. It is null on undo and redo.
    const QObject* origin = nullptr;
};

/// The one playbook or rulebook under the graph, the inspector and the source, with the one undo stack. The text is the
/// truth, and all else is derived from it before any signal is sent. Offsets count bytes of UTF-8. Do not edit from its
/// signals.
class PlaybookDocument : public QObject {
    Q_OBJECT

public:
    using TextEdit = std::function<Result<std::string>(const std::string& text)>;

    explicit PlaybookDocument(std::string text = {}, QObject* parent = nullptr);
    ~PlaybookDocument() override;

    /// Another playbook altogether: the undo stack, the selection and the measurements start afresh. `path` is its
    /// file's, if it has one. That and the `saved` text tell a rulebook when the text is too far edited to.
    void reset(std::string text, std::string_view path = {}, std::string_view saved = {});
    /// It changes only on a reset. A rulebook's text is YAML, its `playbook()` is null, and its `asRead()` has only a
    /// name.
    [[nodiscard]] bool isRulebook() const { return isRulebook_; }
    /// Null while there is an error, and for a playbook.
    [[nodiscard]] const std::shared_ptr<const rulebook::Rulebook>& rulebook() const { return rulebook_; }
    /// As `asRead`; for a playbook, the defaults.
    [[nodiscard]] const rulebook::Rulebook& rulesAsRead() const { return *rulesAsRead_; }
    [[nodiscard]] bool isValid() const { return loaded_.playbook || rulebook_; }

    /// Any text, valid or not.
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] bool parses() const { return loaded_.asRead != nullptr; }
    /// The last text that parsed, with its tree; the root is null if none has. Keep no node across a change.
    [[nodiscard]] const document::Document& tree() const { return *lastParsed_->document; }
    [[nodiscard]] const document::Node* find(std::string_view pointer) const;
    /// As much as could be read from `tree()`, errors or not. Never null, and never to be run.
    [[nodiscard]] const std::shared_ptr<const playbook::Playbook>& asRead() const { return lastParsed_; }
    /// Null while there is an error.
    [[nodiscard]] const std::shared_ptr<const playbook::Playbook>& playbook() const { return loaded_.playbook; }
    /// Of the present text. Those that need a backtest join them when it is done.
    [[nodiscard]] const std::vector<document::Finding>& findings() const { return loaded_.findings; }

    /// One undo step called `name`, such as "Add phase". False, with `editRefused`, if `change` fails or the text does
    /// not parse. A change that changes nothing is no step.
    bool edit(const QString& name, const TextEdit& change, const EditOptions& options = {});
    bool editJson(const QString& name, const std::function<void(document::JsonEdit&)>& change,
                  const EditOptions& options = {});
    /// A named step that works on any text, as for a quick fix or a restored version.
    void replace(const QString& name, document::Span span, std::string_view text, const EditOptions& options = {});
    /// A keystroke, cut or paste. Neighbouring ones merge into steps of about a word.
    void type(document::Span span, std::string_view text, const QObject* origin = nullptr);
    /// The next edit starts a new undo step, whatever it is.
    void endMerging() { ++mergeRound_; }
    [[nodiscard]] QUndoStack& undoStack() const { return *undoStack_; }
    /// Before saving, switching or closing: asks the panels to enter whatever is typed but not yet in the text.
    void flush() { emit flushRequested(); }

    /// A JSON pointer into `tree()`; empty for the playbook as a whole. If its value goes, it moves to the parent.
    [[nodiscard]] const std::string& selection() const { return selection_; }
    void select(std::string pointer, const QObject* origin = nullptr);
    /// Selects what is at these bytes of the present text, and asks the source to show them.
    void reveal(document::Span span);

    /// From the latest backtest. Null for what it did not measure, or what has since become something else.
    [[nodiscard]] const workspace::Measure* measure(std::string_view pointer) const;
    void setMeasurements(std::shared_ptr<const workspace::Measurements> measurements);
    /// In place of the present findings, until the text changes.
    void setMeasuredFindings(std::vector<document::Finding> findings);

signals:
    /// First of the signals of a change. A reset sends it too, and `wasReset` last.
    void textChanged(const gb::document::Splice& splice, const QObject* origin);
    /// The text changed and parses, so `tree()` is new.
    void treeChanged();

    /// After every change of the text, and when measured findings arrive.
    void findingsChanged();
    void selectionChanged(const QObject* origin);
    void measurementsChanged();
    void wasReset();
    void revealRequested(gb::document::Span span);
    void flushRequested();
    /// The view shows it, so a panel need not.
    void editRefused(const gb::Problem& problem);

private:
    class Step;

    void push(const QString& name, document::Splice splice, const EditOptions& options, bool typed);
    void apply(const document::Splice& splice, const std::optional<std::string>& selection, const QObject* origin);
    void read();

    std::string text_;
    playbook::Loaded loaded_;
    std::shared_ptr<const playbook::Playbook> lastParsed_;
    bool isRulebook_ = false;
    std::shared_ptr<const rulebook::Rulebook> rulebook_;
    std::shared_ptr<const rulebook::Rulebook> rulesAsRead_;
    std::string selection_;
    std::shared_ptr<const workspace::Measurements> measurements_;
    std::unique_ptr<QUndoStack> undoStack_;
    int mergeRound_ = 0;
};

} // namespace gb::ui
