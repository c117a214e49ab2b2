#pragma once

#include "ui/design/inspector/form_pane.h"

class QLabel;

namespace gb::ui {

class PlaybookDocument;
class RulebookPage;

/// What the inspector shows for a rulebook: its keys as forms, on the tab that holds the selection.
class RulebookForms : public FormPane {
    Q_OBJECT

public:
    explicit RulebookForms(PlaybookDocument& document);
    ~RulebookForms() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void rebuild();
    void dropPage();
    void showSelection();

    PlaybookDocument& document_;
    QLabel* notice_;
    RulebookPage* page_ = nullptr; ///< Null for a playbook.
};

} // namespace gb::ui
