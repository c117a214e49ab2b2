#include "ui/design/playbook_document.h"

#include "core/base/strings.h"
#include "core/workspace/playbooks.h"
#include "core/workspace/rulebooks.h"

#include <QUndoStack>

namespace gb::ui {
namespace {

using document::Node;
using document::Splice;

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

/// Whether `next` carries on the word, or the run of deleting, that `sofar` is.
bool continuesTyping(const Splice& sofar, const Splice& next) {
    const std::size_t end = sofar.at + sofar.inserted.size();
    if (next.inserted.empty()) {
        return characterCount(next.removed) == 1 &&
               (next.at + next.removed.size() == end || (sofar.inserted.empty() && next.at == end));
    }
    if (next.at != end || !next.removed.empty()) {
        return false;
    }
    // An editor reports typing over a selection as a removal and then an insertion.
    if (sofar.inserted.empty() || std::ranges::all_of(next.inserted, isSpace)) {
        return true;
    }
    return characterCount(next.inserted) == 1 && !isSpace(sofar.inserted.back());
}

/// Whether figures measured on `then` still describe `now`. A rule must be the same; the rest must lead the same way.
bool standsFor(const Node& then, const Node& now) {
    const auto same = [&](std::string_view key) {
        const Node* a = then.find(key);
        const Node* b = now.find(key);
        return a && b ? document::sameContent(*a, *b) : a == b;
    };
    return same("left") && same("operator") && same("right") && same("to") && same("name");
}

std::shared_ptr<const playbook::Playbook> nothingRead() {
    return std::make_shared<playbook::Playbook>(
        playbook::Playbook{.document = std::make_shared<document::Document>(std::string())});
}

} // namespace

class PlaybookDocument::Step : public QUndoCommand {
public:
    Step(PlaybookDocument& owner, const QString& name, Splice splice, EditOptions options, bool typed)
        : QUndoCommand(name),
          owner_(owner),
          splice_(std::move(splice)),
          options_(std::move(options)),
          selectionBefore_(owner.selection_),
          round_(owner.mergeRound_),
          typed_(typed) {}

    [[nodiscard]] int id() const override { return 0; }

    void redo() override { owner_.apply(splice_, options_.select, std::exchange(options_.origin, nullptr)); }

    void undo() override {
        owner_.endMerging();
        owner_.apply(splice_.inverse(), typed_ ? std::nullopt : std::optional(selectionBefore_), nullptr);
    }

    bool mergeWith(const QUndoCommand* command) override {
        const auto& next = *static_cast<const Step*>(command);
        const bool belongs = typed_ ? next.typed_ && continuesTyping(splice_, next.splice_)
                                    : !options_.mergeKey.empty() && options_.mergeKey == next.options_.mergeKey;
        if (!belongs || round_ != next.round_) {
            return false;
        }
        const std::size_t begin = std::min(splice_.at, next.splice_.at);
        const std::size_t end =
            std::max(splice_.at + splice_.inserted.size(), next.splice_.at + next.splice_.removed.size());
        std::string text = owner_.text_;
        next.splice_.inverse().applyTo(text);
        const std::size_t tail = text.size() - end;
        splice_.inverse().applyTo(text);
        splice_ = {begin, text.substr(begin, text.size() - tail - begin),
                   owner_.text_.substr(begin, owner_.text_.size() - tail - begin)};
        options_.select = next.options_.select ? next.options_.select : options_.select;
        setObsolete(splice_.empty());
        return true;
    }

private:
    PlaybookDocument& owner_;
    Splice splice_;
    EditOptions options_;
    std::string selectionBefore_;
    int round_;
    bool typed_;
};

PlaybookDocument::PlaybookDocument(std::string text, QObject* parent)
    : QObject(parent), undoStack_(std::make_unique<QUndoStack>()) {
    reset(std::move(text));
}

PlaybookDocument::~PlaybookDocument() {
    undoStack_->disconnect();
}

void PlaybookDocument::reset(std::string text, std::string_view path, std::string_view saved) {
    const bool isJson = lowered(path).ends_with(".json") || trimmed(saved).starts_with('{');
    isRulebook_ = workspace::isRulebookPath(path) ||
                  (!isJson && (workspace::isRulebookText(saved) || workspace::isRulebookText(text)));
    rulesAsRead_ = std::make_shared<rulebook::Rulebook>();
    undoStack_->clear();
    lastParsed_ = nothingRead();
    measurements_ = nullptr;
    apply({0, text_, std::move(text)}, std::string(), nullptr);
    if (!parses()) {
        emit treeChanged();
    }
    emit measurementsChanged();
    emit wasReset();
}

const Node* PlaybookDocument::find(std::string_view pointer) const {
    return document::findNode(tree().root(), pointer);
}

bool PlaybookDocument::edit(const QString& name, const TextEdit& change, const EditOptions& options) {
    const Result<std::string> changed =
        parses() ? change(text_)
                 : fail((isRulebook_ ? tr("The source is not valid YAML just now, so only it can be edited.")
                                     : tr("The source is not valid JSON just now, so only it can be edited."))
                            .toStdString(),
                        tr("Mend the error that Findings shows, or undo.").toStdString());
    if (!changed) {
        emit editRefused(changed.error());
        return false;
    }
    push(name, document::difference(text_, *changed), options, false);
    return true;
}

bool PlaybookDocument::editJson(const QString& name, const std::function<void(document::JsonEdit&)>& change,
                                const EditOptions& options) {
    const auto onText = [&](const std::string& text) -> Result<std::string> {
        if (isRulebook_) {
            return fail(tr("That edit is for a playbook, and this is a rulebook.").toStdString(),
                        tr("Open a playbook first.").toStdString());
        }
        document::JsonEdit json(text);
        change(json);
        return json.result();
    };
    return edit(name, onText, options);
}

void PlaybookDocument::replace(const QString& name, document::Span span, std::string_view text,
                               const EditOptions& options) {
    const std::string changed = std::string(text_).replace(span.begin, span.end - span.begin, text);
    push(name, document::difference(text_, changed), options, false);
}

void PlaybookDocument::type(document::Span span, std::string_view text, const QObject* origin) {
    push(tr("Typing"), {span.begin, text_.substr(span.begin, span.end - span.begin), std::string(text)},
         {.origin = origin}, true);
}

void PlaybookDocument::push(const QString& name, Splice splice, const EditOptions& options, bool typed) {
    if (!splice.empty()) {
        undoStack_->push(new Step(*this, name, std::move(splice), options, typed));
    } else if (options.select) {
        select(*options.select, options.origin);
    }
}

void PlaybookDocument::apply(const Splice& splice, const std::optional<std::string>& selection, const QObject* origin) {

    // Whoever is told of the change may still hold nodes of the tree before it.
    const auto previous = lastParsed_;
    splice.applyTo(text_);
    read();
    if (parses()) {
        lastParsed_ = loaded_.asRead;
    }
    const std::string selected =
        std::exchange(selection_, document::nearestPointer(tree().root(), selection.value_or(selection_)));

    emit textChanged(splice, origin);

    if (parses()) {
        emit treeChanged();
    }
    emit findingsChanged();
    if (selection_ != selected) {
        emit selectionChanged(origin);
    }
}

void PlaybookDocument::read() {
    if (!isRulebook_) {
        loaded_ = workspace::loadPlaybook(text_, {});
        rulebook_ = nullptr;
        return;
    }
    rulebook::Loaded rules = workspace::loadRulebook(text_, {});
    loaded_ = {rules.document, std::move(rules.findings)};
    rulebook_ = rules.rulebook;
    if (rules.asRead) {
        rulesAsRead_ = rules.asRead;
        loaded_.asRead = std::make_shared<playbook::Playbook>(
            playbook::Playbook{.document = rules.document, .name = rulebook::titleOf(*rules.asRead)});
    }
}

void PlaybookDocument::select(std::string pointer, const QObject* origin) {
    pointer = document::nearestPointer(tree().root(), pointer);
    if (pointer != selection_) {
        selection_ = std::move(pointer);
        emit selectionChanged(origin);
    }
}

void PlaybookDocument::reveal(document::Span span) {
    if (parses()) {
        select(tree().pointerTo(span));
    }
    emit revealRequested(span);
}

const workspace::Measure* PlaybookDocument::measure(std::string_view pointer) const {
    if (!measurements_) {
        return nullptr;
    }
    const auto part = measurements_->parts.find(pointer);
    const Node* then = document::findNode(measurements_->document->root(), pointer);
    const Node* now = find(pointer);
    return part != measurements_->parts.end() && then && now && standsFor(*then, *now) ? &part->second : nullptr;
}

void PlaybookDocument::setMeasurements(std::shared_ptr<const workspace::Measurements> measurements) {
    measurements_ = std::move(measurements);
    emit measurementsChanged();
}

void PlaybookDocument::setMeasuredFindings(std::vector<document::Finding> findings) {
    loaded_.findings = std::move(findings);
    emit findingsChanged();
}

} // namespace gb::ui
