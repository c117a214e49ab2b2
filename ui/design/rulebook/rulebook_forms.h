#pragma once

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabBar;

namespace gb::ui {

class PlaybookDocument;
class RulebookPage;

/// What the inspector shows for a rulebook: its keys as forms, on the tab that holds the selection.
class RulebookForms : public QWidget {
    Q_OBJECT

public:
    explicit RulebookForms(PlaybookDocument& document);
    ~RulebookForms() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void follow();
    void rebuild();
    void dropPage();
    void showSelection();

    PlaybookDocument& document_;
    QTabBar* tabs_;
    QScrollArea* scroll_;
    QLabel* notice_;
    RulebookPage* page_ = nullptr; ///< Null for a playbook.
};

} // namespace gb::ui
