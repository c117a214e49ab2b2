#pragma once

#include "ui/review/replay/run_cursor.h"
#include "ui/shell/zone_picker.h"
#include "ui/widgets/controls.h"

#include <QFrame>

class QMenu;

namespace gb::ui {

class Scrubber;

/// The strip that plays a run: step, play, speed, the scrubber, and jumps to trades and refusals.
class Transport : public QFrame {
    Q_OBJECT

public:
    /// The shortcuts work in `view`.
    Transport(RunCursor& cursor, QWidget* view);

    [[nodiscard]] Scrubber& scrubber() const { return *scrubber_; }
    [[nodiscard]] QAction* endReplay() const { return endReplay_; }
    /// Space plays and pauses while this widget has the focus.
    void listenTo(QWidget* widget);
    void fillMenu(QMenu& menu) const;
    void restyle(const DisplayZone& zone);

signals:
    void tradeChosen(std::size_t index);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addButton(const ActionSpec& spec, const char* role, const std::function<void()>& triggered);
    void addPlayButtons();
    void addSpeeds();
    void addJumps();
    void showClock();
    void showState();

    RunCursor& cursor_;
    QWidget* view_;
    DisplayZone zone_;
    Scrubber* scrubber_;
    QLabel* clock_;
    QList<QAction*> actions_;
    QAction* play_ = nullptr;
    QAction* hideFuture_ = nullptr;
    QAction* endReplay_ = nullptr;
    std::array<QAction*, 2> trades_{}; ///< These two are by direction.
    std::array<QAction*, 2> refusals_{};
    int speed_ = 8; ///< Ticks a second; 0 is the most.
};

} // namespace gb::ui
