#include "ui/design/source/finding_notes.h"

#include "core/playbook/assist/shape.h"
#include "core/playbook/codes.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/retire.h"

#include <QBoxLayout>

namespace gb::ui {
namespace {

using document::Finding;

constexpr std::size_t mostNotes = 5;

/// A remedy may list dozens of names, which would push the rest of a form out of sight.
QString briefMessage(Finding finding) {
    if (const QString remedy = toQt(finding.remedy); remedy.count(u',') > 8) {
        finding.remedy = (remedy.section(u',', 0, 4) + u'…').toStdString();
    }
    return toQt(finding.message());
}

/// Whether the finding is about a key that the format does not have in that place.
bool isStrayKey(const Finding& finding, const PlaybookDocument& document) {
    const document::Node* node = document.parses() && !document.isRulebook() ? document.find(finding.pointer) : nullptr;
    if (node == nullptr || finding.pointer.empty() || node->keySpan != finding.span) {
        return false;
    }
    const auto& parent = playbook::assist::shapeAt(document::parentPointer(finding.pointer));
    return finding.code == playbook::codes::unknownParam ||
           (parent.holds == playbook::assist::Holds::Object && parent.find(node->key) == nullptr);
}

} // namespace

FindingNotes::FindingNotes(PlaybookDocument& document) : document_(document), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins({});
    column_->setSpacing(4);
    hide();
}

QString FindingNotes::fixName(const Finding& finding, const PlaybookDocument& document) {
    if (!finding.replacement) {
        return isStrayKey(finding, document) ? tr("Remove %1").arg(toQt(document.find(finding.pointer)->key))
                                             : QString();
    }
    const QString text = toQt(*finding.replacement).trimmed();
    if (text.isEmpty()) {
        return tr("Remove it");
    }
    return (finding.span.begin == finding.span.end ? tr("Insert %1") : tr("Change to %1")).arg(text);
}

void FindingNotes::setFindings(std::vector<Finding> findings) {
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    const auto repeated = std::ranges::unique(findings, {}, &Finding::message);
    findings.erase(repeated.begin(), repeated.end());
    findings.resize(std::min(findings.size(), mostNotes));
    findings_ = std::move(findings);
    QStringList words;
    for (const Finding& finding : findings_) {
        const bool isError = finding.severity == document::Severity::Error;
        words << (isError ? tr("Error: %1") : tr("Warning: %1")).arg(briefMessage(finding))
              << fixName(finding, document_);
    }
    if (words == std::exchange(shown_, words)) {
        return;
    }
    retireAll(*column_);
    // NOLINTNEXTLINE(modernize-loop-convert): a button outlives these findings, and takes the newest by its index.
    for (std::size_t index = 0; index < findings_.size(); ++index) {
        const bool isError = findings_[index].severity == document::Severity::Error;
        QLabel* label = makeLabel(words.takeFirst(), isError ? Tone::Down : Tone::Warning);
        label->setToolTip(tipText(toQt(findings_[index].message())));
        label->setObjectName(QStringLiteral("finding"));
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        column_->addWidget(label);
        label->show();
        if (const QString name = words.takeFirst(); !name.isEmpty()) {
            auto* action = new QAction(captionText(name, 240), label);
            action->setObjectName(QStringLiteral("quickFix"));
            action->setToolTip(
                tr("Quick fix (%1)").arg(QKeySequence(Qt::CTRL | Qt::Key_Period).toString(QKeySequence::NativeText)));
            connect(action, &QAction::triggered, this, [this, index] { fix(findings_[index], document_); });
            QToolButton* button = makeButton(action, "primary", Qt::ToolButtonTextOnly);
            column_->addWidget(button, 0, Qt::AlignLeft);
            button->show();
        }
    }
    setVisible(!findings_.empty());
}

bool FindingNotes::fixFirst() {
    const auto first =
        std::ranges::find_if(findings_, [this](const Finding& each) { return !fixName(each, document_).isEmpty(); });
    if (first == findings_.end()) {
        return false;
    }
    fix(*first, document_);
    return true;
}

void FindingNotes::fix(Finding finding, PlaybookDocument& document) {
    if (const std::optional<std::string> text = std::move(finding.replacement)) {
        document.replace(tr("Quick fix"), finding.span, *text);
    } else {
        document.editJson(tr("Quick fix"), [&](document::JsonEdit& json) { json.remove(finding.pointer); });
    }
}

} // namespace gb::ui
