#pragma once

#include "ui/design/playbook_document.h"

#include <QWidget>

class QVBoxLayout;

namespace gb::ui {

/// Findings in words, each with a button for its quick fix if it has one. With none, it hides.
class FindingNotes : public QWidget {
    Q_OBJECT

public:
    explicit FindingNotes(PlaybookDocument& document);

    /// They must be of the document's present text.
    void setFindings(std::vector<document::Finding> findings);
    /// Makes the first quick fix; false if there is none.
    bool fixFirst();

    /// What a finding's quick fix does; empty if it has none.
    static QString fixName(const document::Finding& finding, const PlaybookDocument& document);
    /// It takes a copy, since the edit brings new findings.
    static void fix(document::Finding finding, PlaybookDocument& document);

private:
    PlaybookDocument& document_;
    std::vector<document::Finding> findings_;
    QStringList shown_;
    QVBoxLayout* column_;
};

} // namespace gb::ui
