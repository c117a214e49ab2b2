#include "ui/design/history_dialog.h"

#include "ui/design/design_session.h"
#include "ui/design/library_list.h"
#include "ui/design/two_line_delegate.h"
#include "ui/shell/job_bar.h"
#include "ui/shell/preferences.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDateTime>
#include <QPlainTextEdit>

namespace gb::ui {
namespace {

using workspace::DiffLine;
using workspace::PlaybookVersion;

constexpr std::size_t contextLines = 3;
constexpr int mostShownLines = 5'000;

bool isNearAChange(const std::vector<DiffLine>& lines, std::size_t index) {
    const auto at = [&lines](std::size_t each) { return lines.begin() + static_cast<std::ptrdiff_t>(each); };
    return std::any_of(at(index - std::min(index, contextLines)), at(std::min(index + contextLines + 1, lines.size())),
                       [](const DiffLine& line) { return line.kind != DiffLine::Kind::Same; });
}

void appendLine(QTextCursor& cursor, const QString& margin, const QString& text, Tone tone) {
    QTextBlockFormat block;
    if (tone == Tone::Up || tone == Tone::Down) {
        block.setBackground(charts::blended(colors().panel, colorOf(tone), 0.16F));
    }
    if (cursor.atStart()) {
        cursor.setBlockFormat(block);
    } else {
        cursor.insertBlock(block);
    }
    QTextCharFormat ink;
    ink.setForeground(colorOf(tone == Tone::Plain ? Tone::Dim : tone));
    cursor.insertText(margin, ink);
    ink.setForeground(colors().text);
    cursor.insertText(text, ink);
}

} // namespace

HistoryDialog::HistoryDialog(DesignSession& session, const Shell& shell, QWidget* parent)
    : QDialog(parent),
      session_(session),
      shell_(shell),
      list_(new QListWidget),
      diff_(new QPlainTextEdit),
      summary_(makeLabel({}, Tone::Dim)),
      withPresent_(
          makeAction(this, {"withPresent", tr("Against the present text"), tr("Alt+P")}, [this] { compare(); })),
      restore_(makeAction(this, {"restore", tr("Restore this version"), tr("Alt+R")}, [this] { restore(); })) {
    setObjectName(QStringLiteral("history"));
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Versions of %1").arg(LibraryList::titleOf(session.draft().name, session.draft().linkedPath)));
    resize(parent->size() * 0.85);
    list_->setObjectName(QStringLiteral("versionList"));
    list_->setAccessibleName(tr("Versions"));
    list_->setFixedWidth(16 * fontMetrics().height());
    TwoLineDelegate::installIn(list_);
    diff_->setObjectName(QStringLiteral("versionDiff"));
    diff_->setAccessibleName(tr("Difference"));
    diff_->setReadOnly(true);
    diff_->setUndoRedoEnabled(false);
    diff_->setFont(fixedWidthFont());
    setRole(diff_, "sheet");
    summary_->setObjectName(QStringLiteral("versionSummary"));
    summary_->setWordWrap(true);
    restore_->setEnabled(false);

    auto* buttons = new QHBoxLayout;
    auto* sides = new QActionGroup(this);
    for (QAction* side :
         {withPresent_,
          makeAction(this, {"withPrevious", tr("Against the version before"), tr("Alt+B")}, [this] { compare(); })}) {
        side->setCheckable(true);
        buttons->addWidget(makeButton(sides->addAction(side), "tab", Qt::ToolButtonTextOnly));
    }
    (session.draft().isEdited() ? withPresent_ : sides->actions().back())->setChecked(true);
    buttons->addSpacing(12);
    buttons->addWidget(summary_, 1);
    buttons->addWidget(makeButton(restore_, "primary", Qt::ToolButtonTextOnly));
    buttons->addWidget(makeButton(makeAction(this, {"closeHistory", tr("Close")}, [this] { close(); }), "plain",
                                  Qt::ToolButtonTextOnly));
    auto* panes = new QHBoxLayout;
    panes->addWidget(onCard({list_}));
    panes->addWidget(onCard({diff_}), 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(panes, 1);
    column->addLayout(buttons);

    connect(list_, &QListWidget::currentRowChanged, this, &HistoryDialog::compare);
    connect(&session, &DesignSession::opened, this, &QDialog::close);
    shell.jobs.storage().add(
        this,
        [folder = shell.preferences.workspaceFolder(), key = session.draft().key] {
            return workspace::listVersions(folder, key);
        },
        [this](const Result<std::vector<PlaybookVersion>>& versions) {
            if (versions) {
                showVersions(*versions);
            } else {
                diff_->setPlainText(toQt(versions.error().describe()));
            }
        });
}

void HistoryDialog::showVersions(const std::vector<PlaybookVersion>& versions) {
    versions_ = versions;
    // A version belongs to no trade server, so that choice of zone gives this computer's time.
    const DisplayZone zone = shell_.zone.zoneFor(ZoneClock({}, QDateTime::currentDateTime().offsetFromUtc()));
    for (const PlaybookVersion& version : versions) {
        const QString number = tr("v%1").arg(version.number);
        const QString note =
            version.note.empty() && version.fromRun ? tr("From a kept run") : toQt(version.note).simplified();
        auto* item = new QListWidgetItem(note.isEmpty() ? number : tr("%1 · %2").arg(number, note), list_);
        item->setData(TwoLineDelegate::detailRole, zone.text(version.savedAt));
        item->setToolTip(tipText(note));
    }
    list_->setCurrentRow(0);
}

void HistoryDialog::compare() {
    if (list_->currentRow() < 0) {
        return;
    }
    const auto row = static_cast<std::size_t>(list_->currentRow());
    const int chosen = versions_[row].number;
    const int before = row + 1 < versions_.size() ? versions_[row + 1].number : 0;
    const bool withPresent = withPresent_->isChecked();
    const auto work = [folder = shell_.preferences.workspaceFolder(), draft = session_.draft(), chosen, before,
                       withPresent]() -> Result<Comparison> {
        const auto text = workspace::readVersion(folder, draft.key, chosen);
        const auto earlier =
            withPresent || before == 0 ? Result<std::string>() : workspace::readVersion(folder, draft.key, before);
        if (!text || !earlier) {
            return fail(text ? earlier.error() : text.error());
        }
        return Comparison{*text, withPresent ? workspace::diffLines(*text, draft.text)
                                             : workspace::diffLines(*earlier, *text)};
    };
    const auto name = [](int number) { return number == 0 ? tr("nothing") : tr("v%1").arg(number); };
    restore_->setEnabled(false);
    shell_.jobs.storage().add(
        this, work,
        [this, asked = ++comparisons_, from = name(withPresent ? chosen : before),
         to = withPresent ? tr("the present text") : name(chosen)](const Result<Comparison>& comparison) {
            if (!comparison) {
                diff_->setPlainText(toQt(comparison.error().describe()));
            } else if (asked == comparisons_) {
                showComparison(*comparison, from, to);
            }
        });
}

void HistoryDialog::showComparison(const Comparison& comparison, const QString& from, const QString& to) {
    const std::vector<DiffLine>& lines = comparison.lines;
    chosenText_ = comparison.text;
    restore_->setEnabled(chosenText_ != session_.draft().text);
    const auto added = std::ranges::count(lines, DiffLine::Kind::Added, &DiffLine::kind);
    const auto removed = std::ranges::count(lines, DiffLine::Kind::Removed, &DiffLine::kind);
    summary_->setText(tr("From %1 to %2: lines added %3, removed %4").arg(from, to).arg(added).arg(removed));
    diff_->clear();
    QTextCursor cursor(diff_->document());
    cursor.beginEditBlock();
    if (added + removed == 0) {
        appendLine(cursor, tr("No line differs."), {}, Tone::Dim);
    }
    int shown = 0;
    for (std::size_t index = 0; added + removed > 0 && index < lines.size(); ++index) {
        const DiffLine& line = lines[index];
        if (shown == mostShownLines) {
            appendLine(cursor, tr("The rest is too long to show."), {}, Tone::Dim);
            break;
        }
        if (isNearAChange(lines, index)) {
            const auto kind = static_cast<std::size_t>(line.kind);
            appendLine(
                cursor,
                QStringLiteral("%1 %2 ").arg(line.number, 5).arg(QStringLiteral(" −+")[static_cast<qsizetype>(kind)]),
                toQt(line.text), std::array{Tone::Plain, Tone::Down, Tone::Up}[kind]);
            ++shown;
        } else if (index == 0 || isNearAChange(lines, index - 1)) {
            appendLine(cursor, QStringLiteral("    …"), {}, Tone::Dim);
        }
    }
    cursor.endEditBlock();
    diff_->moveCursor(QTextCursor::Start);
}

void HistoryDialog::restore() {
    session_.restore(tr("Restore v%1").arg(versions_[list_->currentRow()].number), chosenText_);
    close();
}

} // namespace gb::ui
