#include "ui/design/source/find_bar.h"

#include "ui/design/source/code_editor.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace gb::ui {
namespace {

using document::Span;

QLineEdit* makeEntry(const char* name, const QString& purpose) {
    auto* entry = new QLineEdit;
    entry->setObjectName(QLatin1String(name));
    entry->setAccessibleName(purpose);
    entry->setPlaceholderText(purpose);
    return entry;
}

} // namespace

FindBar::FindBar(CodeEditor& editor)
    : editor_(editor),
      wanted_(makeEntry("findText", tr("Find"))),
      replacement_(makeEntry("replacementText", tr("Replace with"))),
      count_(makeLabel({}, Tone::Dim)),
      matchCase_(makeAction(this, {"matchCase", tr("Match case")})) {
    count_->setObjectName(QStringLiteral("findCount"));
    count_->setMinimumWidth(count_->fontMetrics().horizontalAdvance(tr("No match")));
    matchCase_->setCheckable(true);
    matchCase_->setIconText(tr("Aa"));
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(6, 4, 6, 4);
    line->setSpacing(4);
    const auto addButton = [&](const ActionSpec& spec, const std::function<void()>& work) {
        line->addWidget(spec.icon != nullptr
                            ? makeButton(makeAction(this, spec, work), "tiny")
                            : makeButton(makeAction(this, spec, work), "plain", Qt::ToolButtonTextOnly));
    };
    line->addWidget(wanted_, 1);
    line->addWidget(makeButton(matchCase_, "quiet", Qt::ToolButtonTextOnly));
    addButton({"previousMatch", tr("Previous match"), {}, "chevron-up"}, [this] { step(false); });
    addButton({"nextMatch", tr("Next match"), {}, "chevron-down"}, [this] { step(true); });
    line->addWidget(count_);
    line->addWidget(replacement_, 1);
    addButton({"replaceOne", tr("Replace")}, [this] { replaceOne(); });
    addButton({"replaceAll", tr("Replace all")}, [this] { replaceAll(); });
    addButton({"closeFind", tr("Close"), {}, "close"}, [this] { dismiss(); });

    const auto searchAnew = [this] {
        search();
        showFrom(editor_.selectedSpan().begin);
    };
    connect(wanted_, &QLineEdit::textEdited, this, searchAnew);
    connect(matchCase_, &QAction::toggled, this, searchAnew);
    hide();
}

void FindBar::open(bool toReplace) {
    if (const QString selected = editor_.selectedText(); !selected.isEmpty() && !selected.contains(u'\n')) {
        wanted_->setText(selected);
    }
    show();
    search();
    QLineEdit* entry = toReplace && !wanted_->text().isEmpty() ? replacement_ : wanted_;
    entry->setFocus();
    entry->selectAll();
}

void FindBar::dismiss() {
    editor_.setFocus();
    hide();
    editor_.markMatches({});
}

void FindBar::search() {
    if (!isHidden()) {
        matches_ = editor_.occurrences(wanted_->text().toStdString(), matchCase_->isChecked());
        editor_.markMatches(matches_);
        showCount();
    }
}

void FindBar::showCount() {
    const auto current = std::ranges::find(matches_, editor_.selectedSpan());
    count_->setText(wanted_->text().isEmpty() ? QString()
                    : matches_.empty()        ? tr("No match")
                    : current == matches_.end()
                        ? tr("%1 found").arg(matches_.size())
                        : tr("%1 of %2").arg(current - matches_.begin() + 1).arg(matches_.size()));
}

void FindBar::showFrom(std::size_t at) {
    if (!matches_.empty()) {
        const auto next = std::ranges::lower_bound(matches_, at, {}, &Span::begin);
        editor_.showSpan(next != matches_.end() ? *next : matches_.front());
        editor_.flush();
    }
    showCount();
}

void FindBar::step(bool forward) {
    if (isHidden()) {
        open(false);
    }
    const Span selected = editor_.selectedSpan();
    if (forward || matches_.empty()) {
        showFrom(selected.end);
    } else {
        const auto next = std::ranges::lower_bound(matches_, selected.begin, {}, &Span::begin);
        showFrom((next != matches_.begin() ? next : matches_.end())[-1].begin);
    }
}

void FindBar::replaceOne() {
    const Span selected = editor_.selectedSpan();
    const std::string text = replacement_->text().toStdString();
    const bool onMatch = std::ranges::count(matches_, selected) > 0;
    if (onMatch) {
        emit replaceRequested(selected, text);
    }
    showFrom(selected.begin + (onMatch ? text.size() : 0));
}

void FindBar::replaceAll() {
    if (matches_.empty()) {
        return;
    }
    const std::string_view source = editor_.bytes();
    const std::string with = replacement_->text().toStdString();
    const std::size_t replaced = matches_.size();
    Span all{matches_.front().begin, matches_.front().begin};
    std::string text;
    for (const Span& match : matches_) {
        text.append(source.substr(all.end, match.begin - all.end)).append(with);
        all.end = match.end;
    }
    emit replaceRequested(all, text);
    count_->setText(tr("%1 replaced").arg(replaced));
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QWidget::keyPressEvent(event);
    } else if (focusWidget() == replacement_) {
        replaceOne();
    } else {
        step(!event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

} // namespace gb::ui
