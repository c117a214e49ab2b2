#include "ui/design/safety_bar.h"

#include "ui/design/design_session.h"
#include "ui/design/library_actions.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>

namespace gb::ui {

SafetyBar::SafetyBar(DesignSession& session, const LibraryActions& actions) : session_(session), text_(makeLabel({})) {
    setObjectName(QStringLiteral("safetyBar"));
    setRole(this, "banner");
    text_->setObjectName(QStringLiteral("safetyText"));
    text_->setWordWrap(true);
    text_->setMinimumWidth(120);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 5, 6, 5);
    row->addWidget(text_, 1);
    forConflict_ = {addButton("compareFile", tr("Compare"), [&actions] { actions.history->trigger(); }),
                    addButton("useFile", tr("Use the file"), [&session] { session.useFile(); }),
                    addButton("keepEdits", tr("Keep my edits"), [&session] { session.keepEdits(); })};
    forMissingFile_ = addButton("writeFile", tr("Write it again"), [&session] { session.save(); });
    forFullDisk_ = addButton("exportElsewhere", tr("Export a copy…"), [&actions] { actions.exportCopy->trigger(); });
    connect(&session, &DesignSession::changed, this, &SafetyBar::refresh);
    hide();
}

QWidget* SafetyBar::addButton(const char* name, const QString& text, const std::function<void()>& clicked) {
    QWidget* button = makeButton(makeAction(this, {name, text}, clicked), "plain", Qt::ToolButtonTextOnly);
    layout()->addWidget(button);
    return button;
}

void SafetyBar::refresh() {
    const QString file = toQt(session_.draft().linkedPath).section(u'/', -1);
    const bool conflict = session_.fileState() == DesignSession::FileState::Conflict;
    const bool missing = session_.fileState() == DesignSession::FileState::Missing;
    const std::optional<Problem>& trouble = session_.keeper().trouble();
    QStringList sentences;
    if (trouble) {
        sentences.append(tr("Your edits are only in memory. %1 %2 Glassbox keeps trying.")
                             .arg(toQt(trouble->cause), toQt(trouble->remedy)));
    }
    if (conflict) {
        sentences.append(tr("%1 changed on disk, and you have edits too. The text that you do not choose is kept as a "
                            "version.")
                             .arg(file));
    }
    if (missing) {
        sentences.append(tr("%1 was moved or deleted. Its text is kept here.").arg(file));
    }
    text_->setText(sentences.join(u'\n'));
    for (QWidget* button : std::as_const(forConflict_)) {
        button->setVisible(conflict);
    }
    forMissingFile_->setVisible(missing);
    forFullDisk_->setVisible(trouble.has_value());
    setVisible(!sentences.empty());
}

} // namespace gb::ui
