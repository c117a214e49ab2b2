#pragma once

#include <QTimer>
#include <QWidget>

namespace gb::ui {

class LiveDesk;

/// A card for each entry or rulebook that waits for the user's word. It is hidden while there is none.
class ApprovalCards : public QWidget {
    Q_OBJECT

public:
    explicit ApprovalCards(LiveDesk& desk);

private:
    class Card;

    void refresh();

    LiveDesk& desk_;
    std::vector<Card*> cards_;
    /// While it runs, nothing can be approved: a card may just have taken the place of the one that was aimed at.
    QTimer settling_;
};

} // namespace gb::ui
